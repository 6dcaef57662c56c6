/* Gives each line of source a number that is small enough for a record. */
#include "backends/cpu/check/lines.h"

#include <string.h>

#include "backends/cpu/check/record.h"

enum { MULTIPLIER = 1000003 };

/* A hash table that never forgets, since a record may outlive its module. */
static struct {
  char *file;
  unsigned line;
} lines[TN_CHECK_LINE_COUNT];

unsigned tn_check_line_number(const char *file, unsigned line) {
  size_t hash = line;
  for (const char *at = file; *at; at++) hash = hash * MULTIPLIER + (unsigned char)*at;
  for (size_t tried = 0; tried < TN_CHECK_LINE_COUNT; tried++) {
    const unsigned number = (unsigned)((hash + tried) % (TN_CHECK_LINE_COUNT - 1) + 1);
    if (!lines[number].file) {
      lines[number].file = strdup(file);
      lines[number].line = line;
    }
    if (!lines[number].file) return 0;
    if (lines[number].line == line && strcmp(lines[number].file, file) == 0) return number;
  }
  return 0;
}

void tn_check_line_print(unsigned number, tn_text *out) {
  if (number) {
    tn_text_printf(out, "%s:%u", lines[number].file, lines[number].line);
  } else {
    tn_text_add(out, "an unknown line");
  }
}
