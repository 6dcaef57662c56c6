/* Doubles the percent signs that Clang refuses in an asm. */
#include "backends/cpu/compile/escapes.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/file.h"

#define BAD_ESCAPE ": error: invalid % escape in inline assembly string"
#define BAD_NUMBER ": error: invalid operand number in inline asm string" /* of %r5, with r for a modifier */

bool tn_cpu_blames_escape(const tn_text *log) {
  return strstr(tn_text_string(log), BAD_ESCAPE) || strstr(tn_text_string(log), BAD_NUMBER);
}

/* The last percent sign before the place that a message, "FILE:LINE:COLUMN: ...", blames. NULL if it blames none. */
static const char *find_sign(const tn_text *source, const char *message) {
  char *rest = NULL;
  const char *numbers = strchr(message, ':');
  if (!numbers) return NULL;
  unsigned long line = strtoul(numbers + 1, &rest, 10);
  const unsigned long column = *rest == ':' ? strtoul(rest + 1, &rest, 10) : 0;
  if (!column || !(tn_starts_with(rest, BAD_ESCAPE) || tn_starts_with(rest, BAD_NUMBER))) return NULL;

  const char *start = source->data;
  for (; start && line > 1; line--) {
    start = strchr(start, '\n');
    if (start) start++;
  }
  if (!start || column > strcspn(start, "\n")) return NULL;
  return memrchr(source->data, '%', (size_t)(start - source->data) + column - 1);
}

/* Clang stops at an asm's first mistake, so this goes on to the end of the adjacent string literals. */
static void mark_signs(const char *source, const char *next, bool *is_doubled) {
  for (; *next; next++) {
    if (*next == '%' && next[1] != '%') {
      is_doubled[next - source] = !strchr("0123456789[={|}", next[1]);
    } else if ((*next == '%' || *next == '\\') && next[1]) {
      next++;
    } else if (*next == '"') {
      next += 1 + strspn(next + 1, " \t\n");
      if (*next != '"') return;
    }
  }
}

static tn_text mend(const tn_text *source, const char *log) {
  tn_text mended = {0};
  bool *is_doubled = calloc(source->bytes, sizeof *is_doubled);
  if (!is_doubled) return mended;
  for (const char *message = log; message && *message; message = strchr(message + 1, '\n')) {
    const char *sign = find_sign(source, message);
    if (sign) mark_signs(source->data, sign, is_doubled);
  }
  for (size_t i = 0; i < source->bytes; i++) {
    if (is_doubled[i]) tn_text_add(&mended, "%");
    tn_text_add_bytes(&mended, &source->data[i], 1);
  }
  free(is_doubled);
  return mended;
}

bool tn_cpu_mend_escapes(const char *folder, const tn_text *log) {
  char *path = tn_format("%s/" TN_CPU_PREPROCESSED_FILE, folder);
  tn_text source = {0};
  tn_text mended = {0};
  if (path && tn_file_read(path, SIZE_MAX, &source) == 0 && source.bytes) mended = mend(&source, tn_text_string(log));
  const bool has_changed = !mended.failed && mended.bytes > source.bytes && unlink(path) == 0 &&
                           tn_file_write_new(path, S_IRUSR | S_IWUSR, mended.data, mended.bytes) == 0;
  tn_text_free(&mended);
  tn_text_free(&source);
  free(path);
  return has_changed;
}
