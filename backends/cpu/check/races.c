/* Compares an access with the records of its bytes, and records it. */
#include "backends/cpu/check/races.h"

#include "backends/cpu/check/conflicts.h"
#include "backends/cpu/check/order.h"
#include "backends/cpu/check/releases.h"
#include "backends/cpu/check/shadow.h"

enum {
  WORD = TN_CHECK_WORD_BYTES,
  LINKED = TN_CHECK_LINKED,
  STRONG = TN_CHECK_STRONG,
  WRITES = TN_CHECK_WRITES,
  BYTES = TN_CHECK_BYTES_BITS
};

/* A cell taken apart. A record of the past is 0 here, unless it is the write. */
typedef struct {
  tn_check_record write, others[2];
} history;

static tn_check_record unlinked(tn_check_record record) { return record & ~(tn_check_record)LINKED; }

static history load(const tn_check_region *region, size_t index) {
  const tn_check_cell *cell = &region->cells[index];
  const tn_check_record first = unlinked(cell->other);
  const tn_check_record second = cell->other & LINKED ? unlinked(region->seconds[index]) : 0;
  history found = {unlinked(cell->write), {0}};
  if (first >= region->past) found.others[0] = first;
  if (second >= region->past) found.others[found.others[0] != 0] = second;
  return found;
}

static void store(tn_check_region *region, size_t index, const history *all) {
  const tn_check_record first = all->others[0];
  const tn_check_record second = all->others[1];
  const tn_check_time since = tn_check_state.launch_since;
  const bool is_mixed = (first | second) & STRONG || (second && (first < since || second < since));
  region->cells[index] = (tn_check_cell){all->write | is_mixed, first | (second != 0)};
  if (second) region->seconds[index] = second;
}

static bool conflicts(tn_check_record mine, tn_check_record earlier) {
  return mine & earlier & BYTES && (mine | earlier) & WRITES && !(mine & earlier & STRONG) &&
         !tn_check_is_ordered(earlier);
}

/* A fence covers what comes before the flag, and not the flag. Whoever has seen the flag's last value may still read or
 * reset it, as the last block of a reduction does with its counter. */
static bool is_seen_flag(const tn_check_access *access, tn_check_record earlier) {
  if (!(earlier & STRONG && earlier & WRITES)) return false;
  const tn_check_record reader = tn_check_last_acquirer(access->region, access->offset);
  return reader >= tn_check_time_of(earlier) && tn_check_is_of_this_task(earlier) &&
         tn_check_is_plainly_ordered(reader);
}

/* Whether every access that would conflict with `earlier` conflicts with `mine` too, order apart. */
static bool stands_for(tn_check_record mine, tn_check_record earlier) {
  return (mine & STRONG) == (earlier & STRONG) && (mine & WRITES) >= (earlier & WRITES);
}

/* Two records cannot hold every reader. The first stays, so that a later write finds one that is not its own; the
 * second is the latest, unless it is another stream's or of another kind. */
static void add_other(history *all, tn_check_record mine) {
  tn_check_record *others = all->others;
  for (size_t i = 0; i < 2; i++) {
    if (others[i] && !(stands_for(mine, others[i]) && tn_check_is_plainly_ordered(others[i]))) continue;
    others[i] = mine;
    return;
  }
  /* An atomic that changed nothing, as in adding 0, is a read, and says less than a write. */
  if (mine & WRITES && !(others[0] & WRITES) && stands_for(mine, others[0]) && tn_check_is_of_this_task(others[0])) {
    others[0] = mine;
    return;
  }
  const bool keeps_second =
      !stands_for(mine, others[1]) || (!tn_check_is_of_this_task(others[1]) && tn_check_is_of_this_task(others[0]));
  if (keeps_second && stands_for(mine, others[0])) {
    others[0] = mine;
  } else if (!keeps_second || !(mine & STRONG) || mine & WRITES) {
    others[1] = mine;
  }
}

static bool record_in_cell(const tn_check_access *access, size_t index, tn_check_record mine) {
  tn_check_region *region = access->region;
  history all = load(region, index);
  const bool has_write = all.write >= region->past;
  if (has_write && conflicts(mine, all.write) && !tn_check_conflict(access, all.write, all.write)) return false;
  for (size_t i = 0; i < 2; i++) {
    if (!conflicts(mine, all.others[i]) || is_seen_flag(access, all.others[i])) continue;
    if (!tn_check_conflict(access, all.others[i], has_write ? all.write : 0)) return false;
  }

  if (mine & WRITES && !(mine & STRONG)) {
    all.write = mine;
    if (!((all.others[0] | all.others[1]) & BYTES & ~mine)) all.others[0] = all.others[1] = 0;
  } else {
    /* A strong write leaves the last plain one, which the next strong one may race with. */
    if (mine & WRITES && !has_write) all.write = (tn_check_is_shared(region) ? region->past : 0) | TN_CHECK_ANCIENT;
    add_other(&all, mine);
  }
  store(region, index, &all);
  return true;
}

/* Most of a large copy: words that nothing recent has touched. Returns where it stopped. */
static size_t record_untouched(const tn_check_access *access, size_t at, size_t end) {
  const tn_check_record mine = access->record | BYTES;
  const tn_check_time past = access->region->past;
  for (tn_check_cell *cell = &access->region->cells[at / WORD]; at + WORD <= end; at += WORD, cell++) {
    if (cell->write >= past || cell->other >= past || cell->write & LINKED) break;
    *cell = mine & WRITES ? (tn_check_cell){mine, 0} : (tn_check_cell){cell->write, mine};
  }
  return at;
}

bool tn_check_record_access(const tn_check_access *access) {
  tn_check_region *region = access->region;
  const size_t end = access->offset + access->bytes;
  if (access->record & WRITES && !tn_check_shadow_prepare_write(region, access->offset, access->bytes)) {
    return tn_check_report_no_memory();
  }
  for (size_t at = access->offset; region->cell_bytes == 1 && at < end; at++) {
    if (!record_in_cell(access, at, access->record | BYTES)) return false;
  }
  for (size_t at = access->offset; region->cell_bytes == WORD && at < end; at = (at / WORD + 1) * WORD) {
    if (at % WORD == 0 && !(access->record & STRONG)) at = record_untouched(access, at, end);
    if (at < end && !record_in_cell(access, at / WORD, access->record | tn_check_bytes_in_word(at, end))) return false;
  }
  return true;
}

void tn_check_allow_earlier_read(const tn_check_access *access) {
  const history all = load(access->region, access->offset / access->region->cell_bytes);
  for (size_t i = 0; i < 2; i++) {
    const tn_check_record read = all.others[i];
    const bool is_own =
        read >= tn_check_running_block->barrier && tn_check_thread_of(read) == tn_check_thread_of(access->record);
    if (is_own && !(read & STRONG)) tn_check_allow_reads_at(tn_check_line_of(read));
  }
}
