/* A growing buffer of text or bytes. */
#include "support/text.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 64, FIRST_NON_ASCII = 0x80 };

static bool make_room(tn_text *text, size_t more_bytes) {
  if (more_bytes > SIZE_MAX / 4 - text->bytes) text->failed = true;
  if (text->failed) return false;
  size_t needed = text->bytes + more_bytes + 1;
  if (needed <= text->capacity) return true;

  size_t capacity = text->capacity ? 2 * text->capacity : FIRST_CAPACITY;
  if (capacity < needed) capacity = needed;
  char *data = realloc(text->data, capacity);
  text->failed = !data;
  if (!data) return false;
  text->data = data;
  text->capacity = capacity;
  return true;
}

char *tn_text_room(tn_text *text, size_t bytes) {
  if (!make_room(text, bytes)) return NULL;
  text->data[text->bytes] = '\0';
  return text->data + text->bytes;
}

void tn_text_add_bytes(tn_text *text, const void *data, size_t bytes) {
  if (!make_room(text, bytes)) return;
  if (bytes) memcpy(text->data + text->bytes, data, bytes);
  text->bytes += bytes;
  text->data[text->bytes] = '\0';
}

void tn_text_add(tn_text *text, const char *string) { tn_text_add_bytes(text, string, strlen(string)); }

void tn_text_vprintf(tn_text *text, const char *format, va_list values) {
  va_list measured;
  va_copy(measured, values);
  int bytes = vsnprintf(NULL, 0, format, measured);
  va_end(measured);
  if (bytes < 0) text->failed = true;
  if (!make_room(text, (size_t)bytes)) return;
  (void)vsnprintf(text->data + text->bytes, (size_t)bytes + 1, format, values);
  text->bytes += (size_t)bytes;
}

void tn_text_printf(tn_text *text, const char *format, ...) {
  va_list values;
  va_start(values, format);
  tn_text_vprintf(text, format, values);
  va_end(values);
}

void tn_text_add_item(tn_text *text, const char *separator, const char *item) {
  if (text->bytes) tn_text_add(text, separator);
  tn_text_add(text, item);
}

const char *tn_text_string(const tn_text *text) { return text->data ? text->data : ""; }

char *tn_text_take(tn_text *text) {
  tn_text_add(text, "");
  if (text->failed) tn_text_free(text);
  char *data = text->data;
  *text = (tn_text){0};
  return data;
}

void tn_text_free(tn_text *text) {
  free(text->data);
  *text = (tn_text){0};
}

char *tn_format(const char *format, ...) {
  tn_text text = {0};
  va_list values;
  va_start(values, format);
  tn_text_vprintf(&text, format, values);
  va_end(values);
  return tn_text_take(&text);
}

bool tn_starts_with(const char *string, const char *prefix) { return strncmp(string, prefix, strlen(prefix)) == 0; }

bool tn_ends_with(const char *string, const char *suffix) {
  size_t bytes = strlen(string);
  size_t suffix_bytes = strlen(suffix);
  return bytes >= suffix_bytes && strcmp(string + bytes - suffix_bytes, suffix) == 0;
}

bool tn_is_word_byte(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') || byte == '_' ||
         (unsigned char)byte >= FIRST_NON_ASCII;
}
