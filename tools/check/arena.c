/* Memory that lasts as long as the command. */
#include <stdlib.h>
#include <string.h>

#include "tools/check/parts.h"
#include "tools/command.h"

typedef struct piece {
  struct piece *earlier;
  _Alignas(max_align_t) char data[];
} piece;

void *check_keep(const void *data, size_t bytes) {
  static piece *latest;
  piece *added = calloc(1, sizeof *added + bytes + 1);
  if (!added) exit(fail_in_system());
  added->earlier = latest;
  latest = added;
  return memcpy(added->data, data, bytes);
}

char *check_keep_text(tn_text *text) {
  if (text->failed) exit(fail_in_system());
  char *copy = check_keep(tn_text_string(text), text->bytes);
  tn_text_free(text);
  return copy;
}

char *check_format(const char *format, ...) {
  tn_text text = {0};
  va_list values;
  va_start(values, format);
  tn_text_vprintf(&text, format, values);
  va_end(values);
  return check_keep_text(&text);
}
