/* The files that frames name, and their lines. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "support/encoding.h"
#include "support/file.h"
#include "tools/check/parts.h"

enum { MOST_SOURCE_BYTES = 64 * 1024 * 1024, TRAIL_MASK = 0xC0, TRAIL_MARK = 0x80 };

const char *check_real_path(const char *directory, const char *file) {
  char *path = realpath(*file == '/' || !*directory ? file : check_format("%s/%s", directory, file), NULL);
  if (path) file = check_format("%s", path);
  free(path);
  return file;
}

/* It lasts until the next call. */
static const char *text_of(const char *path) {
  static const char *last_path = "";
  static tn_text text;
  if (strcmp(path, last_path) == 0) return tn_text_string(&text);
  last_path = path;
  tn_text_free(&text);
  tn_text raw = {0};
  struct stat file;
  if (stat(path, &file) == 0 && S_ISREG(file.st_mode) && tn_file_read(path, MOST_SOURCE_BYTES, &raw) == 0)
    tn_decode_text(&raw, &text);
  tn_text_free(&raw);
  return tn_text_string(&text);
}

const char *check_source_line(const check_frame *frame) {
  if (!frame->line) return "";
  const char *line = *frame->text ? frame->text : text_of(frame->file);
  for (unsigned number = 1; !*frame->text && number < frame->line && *line; number++) {
    line += strcspn(line, "\n");
    line += *line != '\0';
  }
  line += tn_byte_order_mark_bytes(line);
  return check_keep(line, strcspn(line, "\r\n"));
}

size_t check_count_characters(const char *line, size_t bytes) {
  size_t count = bytes;
  for (size_t i = 0; i < bytes && line[i]; i++) count -= ((unsigned char)line[i] & TRAIL_MASK) == TRAIL_MARK;
  return count;
}
