/* tenon config: prints each setting, with where it came from, in the form of a tenon.conf. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tools/command.h"

enum { ORIGIN_COLUMN = 40, SECTION_BYTES = 128 };

/* The quote that keeps a value whole when the output is read again. */
static const char *quote_for(const char *value) {
  size_t bytes = strlen(value);
  bool is_plain = !bytes || (!strpbrk(value, "#;") && !strchr(" \t\"'", value[0]) && !strchr(" \t", value[bytes - 1]));
  if (is_plain) return "";
  return strchr(value, '"') ? "'" : "\"";
}

static void print_entry(const tenon_config_entry *entry, void *context) {
  char *section = context;
  if (strcmp(section, entry->section) != 0) {
    printf("%s[%s]\n", section[0] ? "\n" : "", entry->section);
    snprintf(section, SECTION_BYTES, "%s", entry->section);
  }
  if (entry->help[0]) printf("# %s\n", entry->help);
  const char *quote = quote_for(entry->value);
  int width = printf("%s = %s%s%s", entry->key, quote, entry->value, quote);
  printf("%*s # %s\n", width < ORIGIN_COLUMN ? ORIGIN_COLUMN - width : 0, "", entry->origin);
}

int command_config(const char *spec, char **words) {
  if (words[0]) return fail_usage("config does not take \"%s\"", words[0]);
  char section[SECTION_BYTES] = "";
  return tenon_config_list(spec, print_entry, section) == TENON_OK ? EXIT_SUCCESS : fail_in_library();
}
