/* Files of suppressions. Each line is KIND:PATTERN, as for AddressSanitizer. */
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "support/encoding.h"
#include "support/file.h"
#include "tools/check/parts.h"

enum { MOST_FILE_BYTES = 1024 * 1024, MOST_SHOWN_BYTES = 60 };

static const char SPACES[] = " \t";

bool check_add_kind(const char *where, const char *name, unsigned *kinds) {
  tn_text names = {0};
  for (tn_check_kind kind = 0; kind < TN_CHECK_KIND_COUNT; kind++) {
    /* A finding of `check = on` ends with its setting. */
    if (strcasecmp(name + (tn_starts_with(name, "check_") ? strlen("check_") : 0), tn_check_kind_name(kind)) == 0) {
      *kinds |= 1U << kind;
      tn_text_free(&names);
      return true;
    }
    tn_text_add_item(&names, ", ", tn_check_kind_name(kind));
  }
  fprintf(stderr, "tenon: %s: \"%.*s\" is no kind of finding; they are %s\n", where, MOST_SHOWN_BYTES, name,
          check_keep_text(&names));
  return false;
}

static char *trim(char *text) {
  text += strspn(text, SPACES);
  for (size_t bytes = strlen(text); bytes && strchr(SPACES, text[bytes - 1]); bytes--) text[bytes - 1] = '\0';
  return text;
}

/* Files that have been joined have a byte order mark at the start of each. */
static char *without_comment(char *line) {
  line += tn_byte_order_mark_bytes(line);
  for (char *mark = strchr(line, '#'); mark; mark = strchr(mark + 1, '#')) {
    if (mark > line && !strchr(SPACES, mark[-1])) continue;
    *mark = '\0';
    break;
  }
  return trim(line);
}

static bool read_line(const char *where, char *line, const check_suppression **list) {
  const char *kind = trim(strsep(&line, ":"));
  check_suppression added = {.pattern = line ? trim(line) : "", .next = *list};
  if (!*added.pattern) {
    fprintf(stderr, "tenon: %s: write KIND:PATTERN, such as races:my_kernel or *:old.cu\n", where);
    return false;
  }
  if (strcmp(kind, "*") == 0) added.kinds = ~0U;
  if (!added.kinds && !check_add_kind(where, kind, &added.kinds)) return false;
  *list = check_keep(&added, sizeof added);
  return true;
}

bool check_read_suppressions(const char *path, const check_suppression **list) {
  tn_text raw = {0};
  tn_text text = {0};
  const int error = tn_file_read(path, MOST_FILE_BYTES, &raw);
  const size_t bad_line = error ? 0 : tn_decode_text(&raw, &text);
  tn_text_free(&raw);
  char *rest = check_keep_text(&text);
  if (error)
    fprintf(stderr, "tenon: cannot read %s: %s\n", path, error == EFBIG ? "it has more than 1 MiB" : strerror(error));
  if (bad_line) fprintf(stderr, "tenon: %s:%zu: " TN_NOT_TEXT "\n", path, bad_line);
  bool is_right = !error && !bad_line;
  for (size_t number = 1; rest && is_right; number++) {
    char *line = without_comment(strsep(&rest, "\n"));
    is_right = !*line || read_line(check_format("%s:%zu", path, number), line, list);
  }
  return is_right;
}

/* The pattern may leave out folders and namespaces. */
static bool matches_end(const char *pattern, const char *name) {
  for (const char *rest = name; *rest; rest++) {
    const bool starts_part = rest == name || rest[-1] == '/' || (rest - name > 1 && tn_starts_with(rest - 2, "::"));
    if (starts_part && (strcmp(pattern, rest) == 0 || fnmatch(pattern, rest, 0) == 0)) return true;
  }
  return false;
}

/* Whole, without its parameters, and without the arguments of its template. */
static void add_function_names(tn_text *names, const char *function) {
  tn_text_printf(names, "%s%c%.*s%c%.*s%c", function, '\0', (int)strcspn(function, "("), function, '\0',
                 (int)strcspn(function, "<("), function, '\0');
}

static void add_frames_names(tn_text *names, const check_frame *frame) {
  add_function_names(names, frame->function);
  tn_text_printf(names, "%s%c%s:%u%c%s:%u:%u%c", frame->file, '\0', frame->file, frame->line, '\0', frame->file,
                 frame->line, frame->column, '\0');
}

static bool is_suppressed(const check_finding *finding, const check_suppression *list) {
  tn_text names = {0};
  add_function_names(&names, finding->kernel);
  if (check_place_of(finding)) add_frames_names(&names, check_place_of(finding));
  const check_section *sides[] = {finding->sections, check_section_of(finding, TN_SECTION_OTHER_SIDE)};
  for (size_t side = 0; side < TN_COUNT(sides); side++) {
    for (size_t i = 0; sides[side] && i < sides[side]->frame_count; i++)
      add_frames_names(&names, &sides[side]->frames[i]);
  }
  bool is_found = false;
  for (; list && !is_found; list = list->next) {
    for (size_t at = 0; list->kinds >> finding->kind & 1 && at < names.bytes && !is_found;
         at += strlen(names.data + at) + 1)
      is_found = matches_end(list->pattern, names.data + at);
  }
  tn_text_free(&names);
  return is_found;
}

void check_suppress(check_findings *all, const check_suppression *list) {
  for (size_t i = 0; list && i < all->count; i++) all->items[i].is_suppressed = is_suppressed(&all->items[i], list);
}
