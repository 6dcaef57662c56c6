/* Decides whether two accesses that nothing orders are a bug. */
#include "backends/cpu/check/conflicts.h"

#include <string.h>

#include "backends/cpu/check/order.h"

enum { MOST_COMPARED_BYTES = 512, ACCESS_KIND = TN_CHECK_STRONG | TN_CHECK_WRITES };

/* A task's `deferred` hold one for each line. */
typedef struct {
  unsigned line;
  bool is_allowed;
  tn_text finding;
} deferred_race;

static struct {
  tn_check_access access;
  tn_check_record earlier;
  size_t bytes;
  char before[MOST_COMPARED_BYTES];
} pending;

static bool report(const tn_check_access *access, tn_check_record earlier, tn_check_kind kind) {
  tn_text finding = tn_check_word_race(access, earlier);
  return tn_check_finding_end(kind, &finding);
}

static void defer_write(const tn_check_access *access, tn_check_record earlier) {
  if (tn_check_state.has_pending_write) return;
  tn_check_state.has_pending_write = true;
  pending.access = *access;
  pending.earlier = earlier;
  pending.bytes = access->bytes < sizeof pending.before ? access->bytes : sizeof pending.before;
  memcpy(pending.before, access->region->base + access->offset, pending.bytes);
}

bool tn_check_pending_write(void) {
  if (!tn_check_state.has_pending_write) return true;
  tn_check_state.has_pending_write = false;
  return memcmp(pending.before, pending.access.region->base + pending.access.offset, pending.bytes) == 0 ||
         report(&pending.access, pending.earlier, TN_CHECK_RACES);
}

static size_t deferred_count(void) { return tn_check_running->deferred.bytes / sizeof(deferred_race); }
static deferred_race *deferred_at(size_t index) {
  return (deferred_race *)(void *)tn_check_running->deferred.data + index;
}

/* NULL if memory ran out. */
static deferred_race *deferred_of(unsigned line) {
  size_t i = 0;
  while (i < deferred_count() && deferred_at(i)->line != line) i++;
  if (i == deferred_count())
    tn_text_add_bytes(&tn_check_running->deferred, &(deferred_race){.line = line}, sizeof(deferred_race));
  return i < deferred_count() ? deferred_at(i) : NULL;
}

static bool defer_read(const tn_check_access *access, tn_check_record earlier, tn_check_record read) {
  deferred_race *item = deferred_of(tn_check_line_of(read));
  if (!item) return tn_check_report_no_memory();
  if (!item->is_allowed && !item->finding.data) item->finding = tn_check_word_race(access, earlier);
  return true;
}

void tn_check_allow_reads_at(unsigned line) {
  deferred_race *item = deferred_of(line);
  if (item) item->is_allowed = true;
}

void tn_check_report_deferred(void) {
  for (size_t i = 0; i < deferred_count(); i++) {
    deferred_race *item = deferred_at(i);
    if (item->finding.data && !item->is_allowed) tn_check_finding_end(TN_CHECK_RACES, &item->finding);
    tn_text_free(&item->finding);
  }
}

bool tn_check_conflict(const tn_check_access *access, tn_check_record earlier, tn_check_record write) {
  if (!tn_check_is_of_this_task(earlier))
    return !tn_check_finds(TN_CHECK_STREAMS) || report(access, earlier, TN_CHECK_STREAMS);
  if (!tn_check_finds(TN_CHECK_RACES)) return true;
  const tn_check_record mine = access->record;
  if (!(mine & ACCESS_KIND) && earlier & TN_CHECK_STRONG) return defer_read(access, earlier, mine);
  if (!(earlier & ACCESS_KIND) && mine & TN_CHECK_STRONG) return defer_read(access, earlier, earlier);

  /* A thread may read back what all of them write. */
  const bool repeats_write =
      earlier == write || (!(earlier & TN_CHECK_WRITES) && write && tn_check_line_of(write) == tn_check_line_of(mine));
  if ((mine & ACCESS_KIND) != TN_CHECK_WRITES || !repeats_write) return report(access, earlier, TN_CHECK_RACES);
  defer_write(access, earlier);
  return true;
}
