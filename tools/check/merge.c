/* Where a finding is, and which findings are the same. Processes, kernels and chains of calls may share a place. */
#include <inttypes.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tools/check/parts.h"

static const check_frame *first_users(const check_section *section, bool needs_line) {
  for (size_t i = 0; i < section->frame_count; i++) {
    if (section->frames[i].is_users && (section->frames[i].line || !needs_line)) return &section->frames[i];
  }
  return NULL;
}

/* In a library's kernel it is the user's call of the library. */
const check_frame *check_place_of(const check_finding *finding) {
  if (!finding->section_count) return NULL;
  const check_section *first = &finding->sections[0];
  const check_frame *frame = first_users(first, true);
  if (!frame) frame = first_users(first, false);
  if (!frame) frame = first_users(&finding->sections[finding->section_count - 1], true);
  return frame || !first->frame_count ? frame : first->frames;
}

const check_section *check_section_of(const check_finding *finding, tn_section_tag tag) {
  for (size_t i = 0; i < finding->section_count; i++) {
    if (finding->sections[i].tag == tag) return &finding->sections[i];
  }
  return NULL;
}

/* A backend sees only allocations and frees. What they were for shows in the function that the program called. */
static bool is_leak(const check_finding *finding) {
  const check_section *made = check_section_of(finding, TN_SECTION_ALLOCATION);
  const check_section *freed = check_section_of(finding, TN_SECTION_FREE);
  return (!made || !*made->entry || strcasestr(made->entry, "alloc")) &&
         (!freed || strcmp(freed->entry, "tenon_device_close") == 0 || strcmp(freed->entry, "cudaDeviceReset") == 0);
}

static bool is_mistake(const check_finding *finding) {
  const check_section *access = check_section_of(finding, TN_SECTION_DEVICE_ACCESS);
  /* On a GPU, a CUDA-aware MPI would make a copy. */
  if (access && access->is_in_mpi) return false;
  return finding->kind != TN_CHECK_LEAKS || is_leak(finding);
}

static const char *name_of(const check_frame *frame, bool has_column) {
  if (!frame) return "";
  if (!frame->line) return check_format("%s %s+%" PRIu64, frame->file, frame->function, frame->offset);
  return check_format("%s:%u:%u", frame->file, frame->line, has_column ? frame->column : 0);
}

/* A race is the same whichever side came first, and whichever access of a line it was. */
static const char *key_of(const check_finding *finding) {
  const check_section *other_side = check_section_of(finding, TN_SECTION_OTHER_SIDE);
  const char *one = name_of(check_place_of(finding), !other_side);
  const char *other = other_side ? name_of(first_users(other_side, false), false) : "";
  const bool is_in_order = strcmp(one, other) < 0;
  return check_format("%d %d %s %s %s %s", finding->is_suppressed, finding->kind, finding->title,
                      is_in_order ? one : other, is_in_order ? other : one, *one ? "" : finding->message);
}

typedef struct {
  const char *key;
  size_t index;
} place;

static int compare_places(const void *one, const void *other) {
  return strcmp(((const place *)one)->key, ((const place *)other)->key);
}

static void leave(void *kept) { (void)kept; }

void check_merge_places(check_findings *all) {
  void *places = NULL;
  size_t count = 0;
  for (const check_finding *finding = all->items; finding < all->items + all->count; finding++) {
    if (!is_mistake(finding)) continue;
    place **known = tsearch(check_keep(&(place){key_of(finding), count}, sizeof(place)), &places, compare_places);
    if (known && (*known)->index < count) {
      all->items[(*known)->index].count += finding->count;
    } else {
      all->items[count++] = *finding;
    }
  }
  all->count = count;
  tdestroy(places, leave);
}
