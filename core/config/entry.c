/* A config's entries, and the memory that lives as long as they do. */
#include <stdlib.h>
#include <string.h>

#include "core/config/internal.h"

struct tn_block {
  struct tn_block *next;
  max_align_t data[];
};

void *tn_config_alloc(tn_config *config, size_t bytes) {
  struct tn_block *block = calloc(1, sizeof *block + bytes);
  if (!block) return NULL;
  block->next = config->blocks;
  config->blocks = block;
  return block->data;
}

void tn_config_free_blocks(tn_config *config) {
  while (config->blocks) {
    struct tn_block *next = config->blocks->next;
    free(config->blocks);
    config->blocks = next;
  }
}

char *tn_config_copy(tn_config *config, const char *text, size_t bytes) {
  char *copy = tn_config_alloc(config, bytes + 1);
  if (copy) memcpy(copy, text, bytes);
  return copy;
}

char *tn_config_take(tn_config *config, tn_text *text) {
  char *copy = text->failed ? NULL : tn_config_copy(config, tn_text_string(text), text->bytes);
  tn_text_free(text);
  return copy;
}

char *tn_config_format(tn_config *config, const char *format, ...) {
  tn_text text = {0};
  va_list values;
  va_start(values, format);
  tn_text_vprintf(&text, format, values);
  va_end(values);
  return tn_config_take(config, &text);
}

tenon_status tn_config_add(tn_config *config, tn_entry entry) {
  tn_entry *added = tn_config_alloc(config, sizeof *added);
  if (!added) return tn_out_of_memory();
  *added = entry;
  *(config->last_entry ? &config->last_entry->next : &config->first_entry) = added;
  config->last_entry = added;
  return TENON_OK;
}

char tn_lower(char byte) {
  if (byte < 'A' || byte > 'Z') return byte;
  return (char)(byte - 'A' + 'a');
}

char tn_key_byte(char byte) {
  if (byte == '-' || byte == ' ') return '_';
  return tn_lower(byte);
}

bool tn_spells(const char *text, size_t bytes, const char *word) {
  if (strlen(word) != bytes) return false;
  for (size_t i = 0; i < bytes; i++) {
    if (tn_key_byte(text[i]) != tn_key_byte(word[i])) return false;
  }
  return true;
}

void tn_entry_set_key(tn_entry *entry, char *written) {
  entry->optional = written[0] == '?';
  if (entry->optional) written += 1 + strspn(written + 1, " \t");
  for (char *at = written; *at; at++) *at = tn_key_byte(*at);

  char *dot = strchr(written, '.');
  bool names_section = dot && dot != written && (!entry->section || strcmp(entry->section, TN_CORE_SECTION) == 0);
  entry->key = names_section ? dot + 1 : written;
  if (!names_section) return;
  *dot = '\0';
  entry->section = written;
}

void tn_entry_draft(const tn_entry *entry, const char *format, ...) {
  tn_text text = {0};
  va_list values;
  va_start(values, format);
  tn_text_vprintf(&text, format, values);
  va_end(values);
  const char *problem = text.failed ? "this setting is wrong" : tn_text_string(&text);
  if (entry->line) {
    tn_draft("%s:%zu: %s", entry->layer->name, entry->line, problem);
  } else {
    tn_draft("%s: %s", entry->layer->name, problem);
  }
  tn_text_free(&text);
}
