/* Changes a preprocessed source at the places that Clang refuses. */
#include "compiler/repairs.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/file.h"

/* What the dialect makes of __shared__, and a spelling that Clang does not check. shared_memory.cpp knows it. */
#define SHARED "__attribute__((shared))"
#define UNCHECKED_SHARED "static __attribute__((annotate(\"tenon.shared\"), no_destroy))"

/* The dialect's main.cuh makes each static variable a __device__ one, which may have no constructor either. */
#define DEVICE_PRAGMA \
  "_Pragma(\"clang attribute __tenon.push(__attribute__((device)), apply_to = variable(is_global))\")"

/* What happens at a byte of the source. */
enum { DOUBLES_SIGN = 1, RESPELLS_SHARED = 2, ENDS_DEVICE_PRAGMA = 4, RESUMES_DEVICE_PRAGMA = 8, ADDS_HOST = 16 };

typedef struct {
  const char *text;
  size_t bytes;
  uint8_t *edits; /* for each byte */
} source;

/* Clang stops at an asm's first mistake, so this goes on to the end of the adjacent string literals. */
static void mark_signs(const source *file, size_t place) {
  for (const char *next = memrchr(file->text, '%', place); next && *next; next++) {
    if (*next == '%' && next[1] != '%') {
      if (!strchr("0123456789[={|}", next[1])) file->edits[next - file->text] |= DOUBLES_SIGN;
    } else if ((*next == '%' || *next == '\\') && next[1]) {
      next++;
    } else if (*next == '"') {
      next += 1 + strspn(next + 1, " \t\n");
      if (*next != '"') return;
    }
  }
}

/* The last place before `place` at which `words` start; 0 if there is none. */
static size_t find_before(const source *file, size_t place, const char *words) {
  while (place && strncmp(file->text + place, words, strlen(words)) != 0) place--;
  return place;
}

/* An initialiser that the source has written stays an error, as it is on a GPU. */
static void mark_shared(const source *file, size_t place) {
  const char *name = file->text + place;
  const size_t keyword = find_before(file, place, SHARED);
  if (name[strcspn(name, "={;")] != ';' || name[strcspn(name, "([,;")] == '(') return;
  if (keyword > find_before(file, place, UNCHECKED_SHARED)) file->edits[keyword] |= RESPELLS_SHARED;
}

/* Where UNCHECKED_SHARED is in the declaration of the name at `place`; 0 if it is not. */
static size_t find_respelling(const source *file, size_t place) {
  const size_t start = find_before(file, place, UNCHECKED_SHARED);
  return memchr(file->text + start, ';', place - start) ? 0 : start;
}

static void mark_constructor(const source *file, size_t place) {
  size_t start = find_respelling(file, place);
  const size_t end = place + strcspn(file->text + place, ";");
  if (!start || !file->text[end]) return;
  while (start && !strchr(";{}", file->text[start - 1])) start--;
  if (tn_starts_with(file->text + end + 1, DEVICE_PRAGMA)) return;
  file->edits[start] |= ENDS_DEVICE_PRAGMA;
  file->edits[end] |= RESUMES_DEVICE_PRAGMA;
}

/* In a program, Clang takes the respelled variable for the host's, and so wants a constructor that the host may call.
 */
#define NEEDS_HOST_CONSTRUCTOR ": error: reference to __device__ function"

static const struct {
  const char *error;
  void (*mark)(const source *file, size_t place);
} repairs[] = {{": error: invalid % escape in inline assembly string", mark_signs},
               {": error: invalid operand number in inline asm string", mark_signs}, /* %r5, with r for a modifier */
               {": error: initialization is not supported for __shared__", mark_shared},
               {": error: dynamic initialization is not supported for __device__", mark_constructor}};

bool tn_repair_may_help(const tn_text *log) {
  for (size_t i = 0; i < TN_COUNT(repairs); i++) {
    if (strstr(tn_text_string(log), repairs[i].error)) return true;
  }
  return strstr(tn_text_string(log), NEEDS_HOST_CONSTRUCTOR) && strstr(tn_text_string(log), " in global initializer");
}

/* The place that a message, "FILE:LINE:COLUMN: ...", is about, with what follows that in `*rest`. 0 if there is none.
 */
static size_t find_place(const source *file, const char *message, char **rest) {
  const char *numbers = strchr(message, ':');
  if (!numbers) return 0;
  unsigned long line = strtoul(numbers + 1, rest, 10);
  const unsigned long column = **rest == ':' ? strtoul(*rest + 1, rest, 10) : 0;
  const char *start = column ? file->text : NULL;
  for (; start && line > 1; line--) {
    start = strchr(start, '\n');
    if (start) start++;
  }
  return start && column <= strcspn(start, "\n") ? (size_t)(start - file->text) + column - 1 : 0;
}

static void mark_all(const source *file, const char *log) {
  bool awaits_constructor = false;
  for (const char *message = log; message && *message; message = strchr(message + 1, '\n')) {
    char *rest = NULL;
    const size_t place = find_place(file, message, &rest);
    if (!place) continue;
    for (size_t i = 0; i < TN_COUNT(repairs); i++) {
      if (tn_starts_with(rest, repairs[i].error)) repairs[i].mark(file, place);
    }
    if (awaits_constructor && tn_starts_with(rest, ": note: '")) file->edits[place] |= ADDS_HOST;
    if (tn_starts_with(rest, ": error: ")) {
      awaits_constructor = tn_starts_with(rest, NEEDS_HOST_CONSTRUCTOR) && find_respelling(file, place);
    }
  }
}

static tn_text apply(const source *file) {
  tn_text repaired = {0};
  for (size_t i = 0; i < file->bytes; i++) {
    const unsigned edits = file->edits[i];
    if (edits & ENDS_DEVICE_PRAGMA) tn_text_add(&repaired, "_Pragma(\"clang attribute __tenon.pop\")");
    if (edits & ADDS_HOST) tn_text_add(&repaired, "__attribute__((host)) ");
    if (edits & DOUBLES_SIGN) tn_text_add(&repaired, "%");
    if (edits & RESPELLS_SHARED) {
      tn_text_add(&repaired, UNCHECKED_SHARED);
      i += strlen(SHARED) - 1;
    } else {
      tn_text_add_bytes(&repaired, &file->text[i], 1);
    }
    if (edits & RESUMES_DEVICE_PRAGMA) tn_text_add(&repaired, DEVICE_PRAGMA);
  }
  return repaired;
}

bool tn_repair(const char *path, const tn_text *log) {
  tn_text text = {0};
  tn_text repaired = {0};
  const bool is_read = tn_file_read(path, SIZE_MAX, &text) == 0 && text.bytes;
  const source file = {text.data, text.bytes, is_read ? calloc(text.bytes, sizeof *file.edits) : NULL};
  if (file.edits) {
    mark_all(&file, tn_text_string(log));
    repaired = apply(&file);
  }
  const bool has_changed = !repaired.failed && repaired.bytes > text.bytes && unlink(path) == 0 &&
                           tn_file_write_new(path, S_IRUSR | S_IWUSR, repaired.data, repaired.bytes) == 0;
  free(file.edits);
  tn_text_free(&repaired);
  tn_text_free(&text);
  return has_changed;
}
