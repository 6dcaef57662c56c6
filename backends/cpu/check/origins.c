/* Where undefined values come from, and the findings for their uses. */
#include "backends/cpu/check/origins.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "backends/cpu/check/libraries.h"

typedef enum { LOCAL, MEMORY, SHUFFLE } source;

typedef struct {
  const tn_check_frame *read, *branch;
  uintptr_t source;

  uint32_t number;
  /* The region is only compared, as it may have gone. */
  tn_check_access access;
  tn_check_label label;
  tn_check_time launch;
  unsigned lane;
  const char *why;
} origin_entry;

static void *entries;    /* a tree */
static tn_text numbered; /* a pointer to each */

static int compare(const void *one, const void *other) { return memcmp(one, other, offsetof(origin_entry, number)); }

static uint32_t intern(const origin_entry *wanted) {
  origin_entry **found = tfind(wanted, &entries, compare);
  uint32_t number = found ? (*found)->number : TN_CHECK_GIVEN_ORIGIN + (uint32_t)(numbered.bytes / sizeof(void *));
  if (!found) {
    origin_entry *entry = malloc(sizeof *entry);
    if (entry) *entry = *wanted;
    if (!entry || !tn_text_room(&numbered, sizeof(void *)) || !(found = tsearch(entry, &entries, compare))) {
      free(entry);
      return TN_CHECK_UNREAD;
    }
    tn_text_add_bytes(&numbered, (const void *)&entry, sizeof(void *));
  }
  **found = *wanted;
  (*found)->number = number;
  return number;
}

static const origin_entry *given(uint32_t origin) {
  const size_t index = origin - (size_t)TN_CHECK_GIVEN_ORIGIN;
  return index < numbered.bytes / sizeof(void *) ? ((const origin_entry **)(void *)numbered.data)[index] : NULL;
}

/* `here` is the first read of a local variable that has had none. */
static origin_entry describe(uint32_t origin, const tn_check_frame *here) {
  if (given(origin)) return *given(origin);
  tn_check_image *image = tn_check_running->image;
  const uint32_t site = origin - TN_CHECK_FIRST_READ;
  return (origin_entry){
      .read = image && site && site < image->tables->site_count ? tn_check_cache_at(image, site)->frame : here};
}

uint32_t tn_check_origin_of_read(const tn_check_access *access) {
  return intern(&(origin_entry){access->frame, NULL, MEMORY, .access = *access, .label = access->region->label,
                                .launch = tn_check_state.launch_since});
}

uint32_t tn_check_origin_of_shuffle(const tn_check_frame *frame, unsigned lane, const char *why) {
  return intern(&(origin_entry){frame, NULL, SHUFFLE, .lane = lane, .why = why});
}

uint32_t tn_check_origin_of_choice(const tn_check_frame *branch, uint32_t origin) {
  origin_entry entry = describe(origin, branch);
  if (!entry.branch) entry.branch = branch;
  return intern(&entry);
}

uint32_t tn_check_lasting_origin(uint32_t origin) {
  if (origin <= TN_CHECK_UNREAD) return 0;
  if (given(origin)) return origin;
  const origin_entry entry = describe(origin, NULL);
  return intern(&entry);
}

static void print_source(const origin_entry *entry, tn_text *out) {
  if (entry->source == SHUFFLE) {
    tn_text_add(out, "an uninitialised value, from a shuffle at ");
    tn_check_print_line(entry->read, out);
    tn_text_printf(out, " that reads lane %u, which %s", entry->lane, entry->why);
    return;
  }
  tn_text_add(out, "an uninitialised ");
  if (entry->source == MEMORY) {
    tn_check_print_verb(&entry->access, out);
    tn_check_print_place(&entry->label, entry->access.offset, out);
  } else {
    tn_text_add(out, "read of a local variable");
  }
  tn_text_add(out, " at ");
  tn_check_print_line(entry->read, out);
  tn_text_add(out, ", which nothing has written");
}

bool tn_check_may_use(const tn_check_frame *frame, uint32_t origin) {
  const origin_entry entry = describe(origin, frame);
  return tn_check_library_may_use(frame, entry.read,
                                  entry.source == MEMORY && entry.label.space < TN_CHECK_STATIC_SHARED);
}

void tn_check_report_use(const tn_check_frame *frame, uint32_t origin, unsigned purpose) {
  static const char *const users[] = {[TN_CHECK_FOR_BRANCH] = "a branch",
                                      [TN_CHECK_FOR_ADDRESS] = "an address",
                                      [TN_CHECK_FOR_RESULT] = "a stored result",
                                      [TN_CHECK_FOR_ARGUMENT] = "an argument"};
  if (purpose == TN_CHECK_FOR_ADDRESS) tn_check_excuse_access(frame);
  const origin_entry entry = describe(origin, frame);
  if (tn_check_may_use(frame, origin)) return;
  tn_check_finding *finding =
      tn_check_finding_start(&(tn_check_subject){TN_CHECK_UNINITIALISED, "use",
                                                 .frame = entry.branch ? entry.branch : frame, .other = entry.read},
                             tn_check_rank());
  if (!finding) return;
  tn_text_printf(&finding->message, "%s depends on ", users[entry.branch ? TN_CHECK_FOR_BRANCH : purpose]);
  print_source(&entry, &finding->message);
  if (entry.branch && frame && !tn_check_is_same_line(entry.branch, frame)) {
    tn_text_add(&finding->message, "; what the branch chose is used at ");
    tn_check_print_line(frame, &finding->message);
  }
  tn_check_finding_add_frames(finding, entry.source == SHUFFLE ? "the shuffle" : "the first read", entry.read);
  if (entry.source == MEMORY) tn_check_add_allocation(finding, &entry.label);
  /* A missing barrier lets a thread read before another has written. That shows as a race, but only later. */
  const bool may_be_race = entry.source == MEMORY && entry.launch == tn_check_state.launch_since;
  if (may_be_race) {
    tn_check_finding_defer(finding, entry.access.region);
  } else {
    tn_check_finding_end(finding);
  }
}
