/* Decides whether two accesses that nothing orders are a bug. */
#include "backends/cpu/check/verdict.h"

#include <string.h>

#include "backends/cpu/check/order.h"

enum { MOST_COMPARED_BYTES = 512, ACCESS_KIND = __TENON_RECORD_STRONG | __TENON_RECORD_WRITES };

/* A task's `suspicions` hold one for each site. */
typedef struct {
  unsigned site;
  bool is_excused;
  tn_text finding;
} suspicion;

static struct {
  tn_check_access access;
  tn_check_record earlier;
  size_t bytes;
  char before[MOST_COMPARED_BYTES];
} doubt;

static bool report(const tn_check_access *access, tn_check_record earlier, tn_check_kind kind) {
  tn_text finding = tn_check_word_race(access, earlier);
  return tn_check_finding_end(kind, &finding);
}

static void start_doubt(const tn_check_access *access, tn_check_record earlier) {
  if (tn_check_state.has_doubt) return;
  tn_check_state.has_doubt = true;
  doubt.access = *access;
  doubt.earlier = earlier;
  doubt.bytes = access->bytes < sizeof doubt.before ? access->bytes : sizeof doubt.before;
  memcpy(doubt.before, access->region->base + access->offset, doubt.bytes);
}

int tn_check_settle(void) {
  if (!tn_check_state.has_doubt) return true;
  tn_check_state.has_doubt = false;
  return memcmp(doubt.before, doubt.access.region->base + doubt.access.offset, doubt.bytes) == 0 ||
         report(&doubt.access, doubt.earlier, TN_CHECK_RACES);
}

static size_t suspicion_count(void) { return tn_check_running->suspicions.bytes / sizeof(suspicion); }
static suspicion *suspicion_at(size_t index) { return (suspicion *)(void *)tn_check_running->suspicions.data + index; }

/* NULL if memory ran out. */
static suspicion *suspicion_of(unsigned site) {
  size_t i = 0;
  while (i < suspicion_count() && suspicion_at(i)->site != site) i++;
  if (i == suspicion_count())
    tn_text_add_bytes(&tn_check_running->suspicions, &(suspicion){.site = site}, sizeof(suspicion));
  return i < suspicion_count() ? suspicion_at(i) : NULL;
}

static bool suspect(const tn_check_access *access, tn_check_record earlier, tn_check_record read) {
  suspicion *item = suspicion_of(tn_check_site_of(read));
  if (!item) return tn_check_report_no_memory();
  if (!item->is_excused && !item->finding.data) item->finding = tn_check_word_race(access, earlier);
  return true;
}

void tn_check_excuse_site(unsigned site) {
  suspicion *item = suspicion_of(site);
  if (item) item->is_excused = true;
}

void tn_check_report_suspicions(void) {
  for (size_t i = 0; i < suspicion_count(); i++) {
    suspicion *item = suspicion_at(i);
    if (item->finding.data && !item->is_excused) tn_check_finding_end(TN_CHECK_RACES, &item->finding);
    tn_text_free(&item->finding);
  }
}

bool tn_check_judge(const tn_check_access *access, tn_check_record earlier, tn_check_record write) {
  if (!tn_check_is_of_this_task(earlier))
    return !tn_check_finds(TN_CHECK_STREAMS) || report(access, earlier, TN_CHECK_STREAMS);
  if (!tn_check_finds(TN_CHECK_RACES)) return true;
  const tn_check_record mine = access->record;
  if (!(mine & ACCESS_KIND) && earlier & __TENON_RECORD_STRONG) return suspect(access, earlier, mine);
  if (!(earlier & ACCESS_KIND) && mine & __TENON_RECORD_STRONG) return suspect(access, earlier, earlier);

  /* A thread may read back what all of them write. */
  const bool repeats_write = earlier == write || (!(earlier & __TENON_RECORD_WRITES) && write &&
                                                  tn_check_site_of(write) == tn_check_site_of(mine));
  if ((mine & ACCESS_KIND) != __TENON_RECORD_WRITES || !repeats_write) return report(access, earlier, TN_CHECK_RACES);
  start_doubt(access, earlier);
  return true;
}
