/* Prints sizes and JSON strings on stdout. */
#include "tools/print.h"

#include <stdio.h>

#include "support/json.h"

enum { KIBI = 1024 };

size_text spell_size(size_t bytes) {
  static const char *const units[] = {"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  double amount = (double)bytes;
  size_t unit = 0;
  for (; amount >= KIBI; unit++) amount /= KIBI;
  size_text size;
  if (snprintf(size.text, sizeof size.text, "%.*f %s", unit > 0, amount, units[unit]) < 0) size.text[0] = '\0';
  return size;
}

void print_json_string(const char *text) {
  tn_text quoted = {0};
  tn_text_add_json(&quoted, text);
  fputs(quoted.failed ? "null" : quoted.data, stdout);
  tn_text_free(&quoted);
}
