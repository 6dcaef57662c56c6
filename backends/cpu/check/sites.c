/* Finds the user's line behind a call of the checker. */
#include "backends/cpu/check/sites.h"

#include <string.h>

#include "backends/cpu/compile/workspace.h"

enum { MULTIPLIER = 1000003 };

/* A hash table that never forgets, since a record may outlive its module. */
static struct {
  char *file;
  unsigned line;
} sites[TN_CHECK_SITE_COUNT];

unsigned tn_check_site_at(const char *file, unsigned line) {
  size_t hash = line;
  for (const char *at = file; *at; at++) hash = hash * MULTIPLIER + (unsigned char)*at;
  for (size_t tried = 0; tried < TN_CHECK_SITE_COUNT; tried++) {
    const unsigned site = (unsigned)((hash + tried) % (TN_CHECK_SITE_COUNT - 1) + 1);
    if (!sites[site].file) {
      sites[site].file = strdup(file);
      sites[site].line = line;
    }
    if (!sites[site].file) return 0;
    if (sites[site].line == line && strcmp(sites[site].file, file) == 0) return site;
  }
  return 0;
}

void tn_check_site_print(unsigned site, tn_text *out) {
  if (site) {
    tn_text_printf(out, "%s:%u", sites[site].file, sites[site].line);
  } else {
    tn_text_add(out, "an unknown line");
  }
}

static unsigned origin_of(const char *file) {
  if (strstr(file, TN_CPU_DIALECT_FOLDER)) return TN_CHECK_IN_DIALECT;
  if (strstr(file, TN_CPU_HEADER_FOLDER "tenon_array/")) return TN_CHECK_IN_ARRAY_KERNEL;
  return strstr(file, TN_CPU_HEADER_FOLDER "tenon/") ? TN_CHECK_IN_HEADERS : TN_CHECK_IN_SOURCE;
}

bool tn_check_is_users_file(const char *file) { return origin_of(file) == TN_CHECK_IN_SOURCE; }

/* Such a function has the line of its struct's definition, and the user wants the line that makes the copy. */
static bool is_in_copier(const tn_check_image *image, size_t offset) {
  const tn_check_function *copiers = (const void *)image->copiers.data;
  for (size_t i = 0; i < image->copiers.bytes / sizeof *copiers; i++) {
    if (offset - copiers[i].offset < copiers[i].bytes) return true;
  }
  return false;
}

static const tn_check_line *look_up(tn_check_image *image, const void *code, tn_check_line *line) {
  *line = (tn_check_line){.code = code, .origin = TN_CHECK_IN_DIALECT};
  const size_t offset = (uintptr_t)code - 1 - (uintptr_t)image->start;
  const tn_check_row *row = tn_check_lines_find(&image->lines, offset);
  if (!row || is_in_copier(image, offset)) return line;
  const char *file = image->lines.names.data + row->file;
  line->origin = origin_of(file);
  line->column = row->column;
  line->is_recipes_frame = strcmp(file, "params") == 0;
  /* Headers that the program gave as text go by the names that it gave. */
  if (tn_starts_with(file, TN_CPU_HEADER_FOLDER)) file += strlen(TN_CPU_HEADER_FOLDER);
  if (line->origin == TN_CHECK_IN_SOURCE) line->site = tn_check_site_at(file, row->line);
  return line;
}

static inline const tn_check_line *line_at(tn_check_image *image, const void *code) {
  tn_check_line *line = &image->known[(uintptr_t)code % TN_CHECK_KNOWN_LINES];
  return line->code == code ? line : look_up(image, code, line);
}

/* A frame starts with its caller's frame and its return address. A thread's first frame has no caller. */
static bool step_out(__tenon_place *place) {
  const void *const *frame = place->frame;
  if (!frame || (uintptr_t)frame - (uintptr_t)tn_check_state.stack > tn_check_state.stack_bytes - sizeof *place)
    return false;
  *place = (__tenon_place){frame[1], (uintptr_t)frame[0] > (uintptr_t)frame ? frame[0] : NULL};
  return true;
}

tn_check_caller tn_check_caller_of(tn_check_image *image, __tenon_place place) {
  const tn_check_line *line = line_at(image, place.code);
  tn_check_caller caller = {.is_steady = line->origin == TN_CHECK_IN_SOURCE,
                            .is_dialects = line->origin == TN_CHECK_IN_DIALECT};
  while (line->origin != TN_CHECK_IN_SOURCE && step_out(&place)) {
    caller.is_arrays |= line->origin == TN_CHECK_IN_ARRAY_KERNEL;
    line = line_at(image, place.code);
  }
  caller.is_arrays |= line->is_recipes_frame;
  caller.is_steady |= caller.is_arrays && !caller.is_dialects;
  caller.site = line->site;
  return caller;
}

uint64_t tn_check_path_of(tn_check_image *image, __tenon_place place, unsigned *site) {
  uint64_t path = 0;
  *site = 0;
  do {
    const tn_check_line *line = line_at(image, place.code);
    if (!*site) *site = line->site;
    if (line->site) path = (path * MULTIPLIER + line->site) * MULTIPLIER + line->column;
  } while (step_out(&place));
  return path;
}
