/* Compares an access with the records of its bytes, and records it. */
#include "backends/cpu/check/races.h"

#include <string.h>

#include "backends/cpu/check/conflicts.h"
#include "backends/cpu/check/order.h"
#include "backends/cpu/check/releases.h"
#include "backends/cpu/check/shadow.h"

enum {
  WORD = TN_CHECK_WORD_BYTES,
  LANES = TN_CPU_WARP_LANES,
  STRONG = TN_CHECK_STRONG,
  WRITES = TN_CHECK_WRITES,
  BYTES = TN_CHECK_BYTES_BITS
};

/* Volatile makes an access happen, and makes no thread wait. Data may pass through it between the warps of a block only
 * once the later one has polled something that was written since; between blocks it needs a fence too. */
static bool lacks_barrier(tn_check_record mine, tn_check_record earlier) {
  if (mine & earlier & WRITES || tn_check_role_in(mine) != TN_CHECK_VOLATILE_DATA ||
      tn_check_role_in(earlier) != TN_CHECK_VOLATILE_DATA) {
    return false;
  }
  if (!tn_check_is_of_this_block(earlier)) return tn_check_is_of_this_task(earlier);
  const unsigned warp = tn_check_thread_of(mine) / LANES;
  return warp != tn_check_thread_of(earlier) / LANES &&
         tn_check_running_block->warps[warp].polled < tn_check_time_of(earlier);
}

static bool lacks_scope(tn_check_record mine, tn_check_record earlier) {
  return (tn_check_role_in(mine) == TN_CHECK_BLOCKS_ATOMIC || tn_check_role_in(earlier) == TN_CHECK_BLOCKS_ATOMIC) &&
         !tn_check_is_of_this_block(earlier);
}

static bool conflicts(tn_check_record mine, tn_check_record earlier) {
  const bool reads_plain_write =
      mine & earlier & BYTES && !(mine & (STRONG | WRITES)) && (earlier & (STRONG | WRITES)) == WRITES;
  if (reads_plain_write && tn_check_lacks_fence_after_lock(earlier)) return true;
  return mine & earlier & BYTES && (mine | earlier) & WRITES &&
         (!(mine & earlier & STRONG) || lacks_barrier(mine, earlier) || lacks_scope(mine, earlier)) &&
         !tn_check_is_ordered(earlier);
}

/* Strong writes of two warps, one of them volatile, leave whichever value came last. That is what a flag is for, and a
 * bug in data. */
static bool overwrites(const tn_check_access *access, tn_check_record mine, tn_check_record earlier) {
  if ((mine & earlier & (STRONG | WRITES)) != (STRONG | WRITES) || !(mine & earlier & BYTES) ||
      (tn_check_role_in(mine) != TN_CHECK_VOLATILE_DATA && tn_check_role_in(earlier) != TN_CHECK_VOLATILE_DATA) ||
      !tn_check_is_of_this_task(earlier) || tn_check_is_flag(access)) {
    return false;
  }
  const unsigned warp = tn_check_thread_of(mine) / LANES;
  if (tn_check_is_of_this_block(earlier) && warp == tn_check_thread_of(earlier) / LANES) return false;
  /* A block's shared memory keeps writes in order, so a flag there needs no fence. */
  if (tn_check_is_shared(access->region) && tn_check_running_block->warps[warp].polled >= tn_check_time_of(earlier))
    return false;
  return !tn_check_is_ordered(earlier);
}

/* A fence covers what comes before the flag, and not the flag. Whoever has seen the flag's last value may still read or
 * reset it, as the last block of a reduction does with its counter. */
static bool is_seen_flag(const tn_check_access *access, tn_check_record earlier) {
  if (!(earlier & STRONG && earlier & WRITES) || access->site_flags & TN_CHECK_SITE_ATOMIC) return false;
  const tn_check_record reader = tn_check_last_acquirer(access->region, access->offset);
  return reader >= tn_check_time_of(earlier) && tn_check_is_of_this_task(earlier) &&
         tn_check_is_plainly_ordered(reader);
}

/* A write that a read has replaced. It may have been released by a fence, of which nothing is known any more. */
static bool races_with_last_writer(const tn_check_access *access, size_t word) {
  const tn_check_record writer = tn_check_last_writer(access->region, word);
  if (writer < *access->region->past || writer & access->record & STRONG || tn_check_is_of_this_task(writer) ||
      writer < tn_check_acquired_time() || tn_check_is_ordered(writer)) {
    return false;
  }
  tn_check_finding *finding = tn_check_start_race(access, writer, false);
  if (finding) tn_check_finding_end(finding);
  return true;
}

static bool races(const tn_check_access *access, size_t word, tn_check_record mine, const tn_check_history *all) {
  tn_check_record write = 0;
  for (size_t i = 0; i < all->count; i++) {
    if ((all->records[i] & (STRONG | WRITES)) == WRITES && all->records[i] & mine & BYTES) write = all->records[i];
  }
  for (size_t i = 0; i < all->count; i++) {
    const tn_check_record earlier = all->records[i];
    if (conflicts(mine, earlier) && !is_seen_flag(access, earlier) && tn_check_conflict(access, earlier, write))
      return true;
    if (overwrites(access, mine, earlier)) tn_check_defer_write(access, earlier);
  }
  return access->region->is_contested && !write && races_with_last_writer(access, word);
}

/* Whether every access that would conflict with `other` conflicts with `one` too, order apart. */
static bool stands_for(tn_check_record one, tn_check_record other) {
  return !((one ^ other) & STRONG) && !(other & ~one & (WRITES | BYTES)) &&
         (!(one & STRONG) || tn_check_role_in(one) == tn_check_role_in(other));
}

static void remove_record(tn_check_history *all, size_t index) {
  memmove(&all->records[index], &all->records[index + 1], (--all->count - index) * sizeof *all->records);
}

/* The first and the latest of a kind say the most. */
static void make_room(tn_check_history *all, tn_check_record mine) {
  size_t index = all->count - 1;
  while (index > 1 && !stands_for(mine, all->records[index])) index--;
  remove_record(all, index);
}

/* False if the history says enough without it. */
static bool add_record(tn_check_history *all, tn_check_record mine) {
  const bool is_plain_write = (mine & (STRONG | WRITES)) == WRITES;
  bool is_stood_for = false;
  for (size_t i = all->count; i-- > 0;) {
    tn_check_record *earlier = &all->records[i];
    if (is_plain_write) {
      *earlier &= ~(mine & BYTES);
      if (!(*earlier & BYTES)) remove_record(all, i);
    } else if (stands_for(mine, *earlier) && tn_check_is_plainly_ordered(*earlier)) {
      remove_record(all, i);
    } else if (stands_for(*earlier, mine)) {
      if (*earlier >> TN_CHECK_THREAD_SHIFT == mine >> TN_CHECK_THREAD_SHIFT) return false;
      is_stood_for |=
          !((*earlier ^ mine) & WRITES) && tn_check_is_of_this_task(*earlier) && !tn_check_is_plainly_ordered(*earlier);
    }
  }
  if (is_stood_for && !tn_check_keep_reader()) return false;
  if (all->count == TN_CHECK_MOST_RECORDS) make_room(all, mine);
  all->records[all->count++] = mine;
  return true;
}

/* Most of a large copy: words that nothing recent has touched. Returns where it stopped. */
static size_t record_untouched(const tn_check_access *access, size_t at, size_t end) {
  const tn_check_time past = *access->region->past;
  for (tn_check_record *cell = &access->region->cells[at / WORD]; at + WORD <= end && *cell < past; at += WORD)
    *cell++ = access->record | BYTES;
  return at;
}

static void note_writer(const tn_check_access *access) {
  tn_check_region *region = access->region;
  const size_t end = access->offset + access->bytes;
  region->written = tn_check_state.launch_since;
  if (tn_check_is_shared(region)) return;
  if (access->bytes >= WORD) {
    memset(&region->writers[access->offset / WORD], tn_check_writer_number(region, access->record),
           access->bytes / WORD);
  }
  /* A number stands for a whole word. */
  if (access->offset % WORD) region->writers[access->offset / WORD] = 0;
  if (end % WORD) region->writers[end / WORD] = 0;
}

/* Whether a record of this launch, of a kind that needs no other look, may stand for a new one. See tn_check_common. */
static bool can_stand(const tn_check_region *region, tn_check_record earlier) {
  return !region->is_contested && earlier - tn_check_state.common.review_start >= tn_check_state.common.review_span;
}

/* Most atomics: the word's one record is of the same atomic, by another thread. */
static bool repeats_atomic(const tn_check_access *access) {
  if (access->bytes != WORD || !(access->site_flags & TN_CHECK_SITE_ATOMIC) ||
      access->site_flags & TN_CHECK_ATOMIC_FOR_BLOCK)
    return false;
  const tn_check_record cell = access->region->cells[access->offset / WORD];
  return !((cell ^ (access->record | BYTES)) & ((1U << TN_CHECK_THREAD_SHIFT) - 1)) &&
         cell >= tn_check_later(*access->region->past, tn_check_state.launch_since) && cell < TN_CHECK_UNDEFINED &&
         can_stand(access->region, cell);
}

bool tn_check_record_part(const tn_check_cache *cache, size_t offset, size_t bytes) {
  tn_check_region *region = cache->region;
  const size_t word = offset / WORD;
  const tn_check_record cell = region->cells[word];
  if (offset % WORD + bytes > WORD || cell < region->born || cell & TN_CHECK_UNDEFINED || region->is_contested)
    return false;
  const tn_check_record mine = tn_check_state.common.self | (cache->tag & ~(tn_check_record)BYTES) |
                               tn_check_bytes_in_word(offset, offset + bytes);
  tn_check_history all;
  tn_check_history_load(region, word, &all);
  bool is_stood_for = false;
  for (size_t i = 0; i < all.count; i++) {
    const tn_check_record earlier = all.records[i];
    if (!(earlier & mine & BYTES)) continue;
    if ((earlier | mine) & (STRONG | WRITES) || mine & ~earlier & BYTES || !can_stand(region, earlier)) return false;
    is_stood_for = true;
  }
  if (is_stood_for) return true;
  if (all.count == TN_CHECK_MOST_RECORDS) return false;
  all.records[all.count++] = mine;
  tn_check_history_store(region, word, &all);
  if (mine & WRITES && !tn_check_is_shared(region)) region->writers[word] = 0;
  return true;
}

void tn_check_record_access(const tn_check_access *access) {
  if (repeats_atomic(access)) return;
  const size_t end = access->offset + access->bytes;
  bool has_raced = false;
  for (size_t at = access->offset; at < end; at += tn_check_count_in_word(at, end)) {
    if (at % WORD == 0 && (at = record_untouched(access, at, end)) == end) break;
    const tn_check_record mine = access->record | tn_check_bytes_in_word(at, end);
    tn_check_history all;
    tn_check_history_load(access->region, at / WORD, &all);
    has_raced = has_raced || races(access, at / WORD, mine, &all);
    if (add_record(&all, mine)) tn_check_history_store(access->region, at / WORD, &all);
  }
  if (access->record & WRITES) note_writer(access);
}

void tn_check_allow_earlier_read(const tn_check_access *access) {
  tn_check_history all;
  tn_check_history_load(access->region, access->offset / WORD, &all);
  for (size_t i = 0; i < all.count; i++) {
    const tn_check_record read = all.records[i];
    /* Where readers are no longer kept, this thread's read may be one that another's stands for. */
    const bool is_own = !tn_check_running->reader_budget ||
                        (read >= tn_check_running_block->barrier && tn_check_thread_of(read) == tn_check_rank());
    if (is_own && !(read & (STRONG | WRITES))) tn_check_allow_reads_at(tn_check_frame_in(read));
  }
}
