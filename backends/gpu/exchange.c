/* Lists of strings, in memory and in files. */
#include "backends/gpu/exchange.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/descriptor.h"
#include "support/file.h"

void tn_strings_add(tn_strings *strings, const char *format, ...) {
  va_list values;
  va_start(values, format);
  tn_text_vprintf(strings, format, values);
  va_end(values);
  tn_text_add_bytes(strings, "", 1);
}

const char *tn_strings_next(const tn_strings *strings, const char *previous) {
  size_t offset = previous ? (size_t)(previous - strings->data) + strlen(previous) + 1 : 0;
  return offset < strings->bytes ? strings->data + offset : NULL;
}

int tn_strings_write(const tn_strings *strings, const char *path) {
  char *draft = strings->failed ? NULL : tn_format("%s.XXXXXX", path);
  if (!draft) return ENOMEM;
  int descriptor = tn_descriptor_adopt(mkostemp(draft, O_CLOEXEC));
  int error = descriptor < 0 ? errno : tn_file_write_all(descriptor, strings->data, strings->bytes);
  if (descriptor >= 0 && close(descriptor) != 0 && !error) error = errno;
  if (!error && rename(draft, path) != 0) error = errno;
  free(draft);
  return error;
}
