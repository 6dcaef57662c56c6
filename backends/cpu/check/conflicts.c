/* Decides whether two accesses that nothing orders are a bug. */
#include "backends/cpu/check/conflicts.h"

#include <string.h>

#include "backends/cpu/check/libraries.h"
#include "backends/cpu/check/order.h"
#include "backends/cpu/check/releases.h"
#include "support/sizes.h"

enum { MOST_COMPARED_BYTES = 512, ACCESS_KIND = TN_CHECK_STRONG | TN_CHECK_WRITES };

static struct {
  tn_check_access access; /* without a region if there is none */
  tn_check_record earlier;
  char before[MOST_COMPARED_BYTES];
} pending;

static tn_check_time *last_poll_of(const tn_check_access *access) {
  static tn_check_time last_polls[TN_CHECK_HASH_COUNT];
  return &last_polls[tn_check_hash_of(access->region, access->offset)];
}

/* It explains the launch's reads of what was not yet written there. */
static tn_check_finding *start_race(const tn_check_access *access, tn_check_record earlier) {
  if (tn_check_finds(TN_CHECK_RACES) && tn_check_is_of_this_task(earlier)) tn_check_excuse(access->region);
  return tn_check_start_race(access, earlier, true);
}

static void report(const tn_check_access *access, tn_check_record earlier) {
  tn_check_finding *finding = start_race(access, earlier);
  if (finding) tn_check_finding_end(finding);
}

void tn_check_defer_write(const tn_check_access *access, tn_check_record earlier) {
  if (pending.access.region) return;
  tn_check_running->before_finding = tn_check_pending_write;
  pending.access = *access;
  pending.earlier = earlier;
  memcpy(pending.before, access->region->base + access->offset, tn_smaller(access->bytes, MOST_COMPARED_BYTES));
}

void tn_check_pending_write(void) {
  if (!pending.access.region) return;
  const tn_check_access access = pending.access;
  pending.access.region = NULL;
  if (memcmp(pending.before, access.region->base + access.offset, tn_smaller(access.bytes, MOST_COMPARED_BYTES)) == 0)
    return;
  if (!(access.record & TN_CHECK_STRONG)) {
    report(&access, pending.earlier);
    return;
  }
  tn_check_finding *finding = start_race(&access, pending.earlier);
  if (finding) tn_check_finding_defer(finding, last_poll_of(&access));
}

void tn_check_note_flag(const tn_check_access *access) {
  *last_poll_of(access) = tn_check_state.now;
  tn_check_excuse_deferred(last_poll_of(access));
}

bool tn_check_is_flag(const tn_check_access *access) {
  const unsigned space = access->region->label.space;
  const tn_check_time last_poll = *last_poll_of(access);
  return space == TENON_MEM_PINNED || space == TN_CHECK_PINNED_BY_USER ||
         (last_poll >= tn_check_running->start && last_poll <= tn_check_state.now);
}

/* One address for all the frames of a line. It is only compared. */
static const void *line_of(const tn_check_frame *frame) {
  enum { LINE_SHIFT = 40 };
  return frame ? (const void *)((uintptr_t)frame->file ^ (uintptr_t)frame->line << LINE_SHIFT) : NULL;
}

static void defer_read(const tn_check_access *access, tn_check_record earlier, const tn_check_frame *read) {
  tn_check_finding *finding = tn_check_start_race(access, earlier, true);
  if (finding) tn_check_finding_defer(finding, line_of(read));
}

void tn_check_allow_reads_at(const tn_check_frame *frame) { tn_check_excuse(line_of(frame)); }

bool tn_check_conflict(const tn_check_access *access, tn_check_record earlier, tn_check_record write) {
  const tn_check_record mine = access->record;
  /* A thread may read back what all of them write. */
  const bool repeats_write = earlier == write || (!(earlier & TN_CHECK_WRITES) && write &&
                                                  tn_check_is_same_line(tn_check_frame_in(write), access->frame));
  const bool is_own = tn_check_is_of_this_task(earlier);
  if (tn_check_library_may_race(access, earlier)) return false;
  if (is_own && !(mine & ACCESS_KIND) && earlier & TN_CHECK_STRONG) {
    defer_read(access, earlier, access->frame);
  } else if (is_own && !(earlier & ACCESS_KIND) && mine & TN_CHECK_STRONG) {
    defer_read(access, earlier, tn_check_frame_in(earlier));
  } else if (is_own && (mine & ACCESS_KIND) == TN_CHECK_WRITES && repeats_write) {
    tn_check_defer_write(access, earlier);
  } else {
    report(access, earlier);
    return true;
  }
  return false;
}
