/* Order through memory: a fence and then a strong write release, and a strong read of that word acquires. */
#include "backends/cpu/check/releases.h"

#include <string.h>

#include "backends/cpu/check/history.h"

enum { LANES = TN_CPU_WARP_LANES, RELEASE_COUNT = 128 * 1024, MOST_LOOKS = 8192, MULTIPLIER = 40503 };

typedef struct {
  tn_check_time time, block_start, acquired;
  tn_check_cover cover;
  unsigned thread, scope;
} release;

static release releases[RELEASE_COUNT];
static uint64_t release_count;
static tn_check_time last_writes[TN_CHECK_HASH_COUNT]; /* by a hash of the word */
static tn_check_record last_reads[TN_CHECK_HASH_COUNT];

/* Addresses differ from run to run, so they have no part in it. */
size_t tn_check_hash_of(const tn_check_region *region, size_t offset) {
  const uint64_t identity = (region->label.number * TN_CHECK_DYNAMIC_SHARED + region->label.space) * MULTIPLIER;
  return (identity + offset / TN_CHECK_WORD_BYTES) % TN_CHECK_HASH_COUNT;
}

static tn_check_warp *running_warp(void) {
  return &tn_check_running_block->warps[tn_check_thread_of(tn_check_state.common.self) / LANES];
}

void tn_check_fence(bool is_for_block) {
  tn_check_block *block = tn_check_running_block;
  tn_check_thread *thread = tn_check_running_thread();
  const tn_check_cover cover = {tn_check_tick(), thread->met, block->barrier};
  for (unsigned scope = is_for_block ? TN_CHECK_FOR_BLOCK : 0; scope < TN_CHECK_SCOPE_COUNT; scope++) {
    thread->fenced[scope] = cover;
    running_warp()->has_fence[scope] = block->has_fence[scope] = true;
  }
  thread->volatile_read = NULL;
  if (!is_for_block) tn_check_note_sync(thread);
  block->has_synced = block->has_fenced = true;
}

static tn_check_cover cover_of(unsigned scope) {
  const tn_check_cover own = tn_check_running_thread()->fenced[scope];
  const tn_check_cover warps = running_warp()->fenced[scope];
  return (tn_check_cover){
      own.own, tn_check_later(own.warp, warps.warp),
      tn_check_later(tn_check_later(own.block, warps.block), tn_check_running_block->fenced[scope])};
}

bool tn_check_has_fenced(void) { return cover_of(TN_CHECK_FOR_DEVICE).block > tn_check_running_block->start; }

static void log_release(unsigned scope) {
  const tn_check_block *block = tn_check_running_block;
  tn_check_thread *thread = tn_check_running_thread();
  const tn_check_cover cover = cover_of(scope);
  if (cover.block <= block->start || memcmp(&cover, &thread->released[scope], sizeof cover) == 0) return;
  thread->released[TN_CHECK_FOR_BLOCK] = thread->released[scope] = cover;
  releases[release_count++ % RELEASE_COUNT] = (release){tn_check_tick(),
                                                        block->start,
                                                        tn_check_acquired_time(),
                                                        cover,
                                                        tn_check_thread_of(tn_check_state.common.self),
                                                        scope};
}

void tn_check_release(const tn_check_region *region, size_t offset, bool is_signal) {
  if (tn_check_running_block && tn_check_running_block->has_fenced) {
    for (unsigned scope = 0; scope < TN_CHECK_SCOPE_COUNT; scope++) log_release(scope);
  }
  tn_check_slice *slice = tn_check_slice_now();
  if (!slice->first_signal) slice->first_signal = tn_check_state.now;
  last_writes[tn_check_hash_of(region, offset)] = tn_check_state.now;
  if (is_signal) tn_check_host_may_learn(tn_check_state.now);
}

void tn_check_acquire(const tn_check_region *region, size_t offset, bool is_signal) {
  tn_check_task *task = tn_check_running;
  tn_check_block *block = tn_check_running_block;
  const tn_check_time acquired = is_signal ? tn_check_state.now : last_writes[tn_check_hash_of(region, offset)];
  task->listens |= is_signal;
  task->most_acquired = tn_check_later(task->most_acquired, acquired);
  if (!block) return;
  last_reads[tn_check_hash_of(region, offset)] = tn_check_state.common.self;
  tn_check_thread *thread = tn_check_running_thread();
  thread->acquired = tn_check_later(thread->acquired, acquired);
  block->most_acquired = tn_check_later(block->most_acquired, acquired);
  block->has_synced = true;
}

void tn_check_poll(const tn_check_region *region, size_t offset) {
  running_warp()->polled = tn_check_later(running_warp()->polled, last_writes[tn_check_hash_of(region, offset)]);
}

tn_check_time tn_check_acquired_time(void) {
  const tn_check_block *block = tn_check_running_block;
  const tn_check_time of_block = block ? tn_check_later(block->acquired, tn_check_running_thread()->acquired) : 0;
  return tn_check_later(tn_check_running->acquired, of_block);
}

void tn_check_note_locking(bool may_lock, bool succeeds) {
  tn_check_locking *locking = &tn_check_running_thread()->locking;
  if (may_lock && !locking->has_tried) locking->acquired_before = tn_check_acquired_time();
  locking->has_tried = may_lock;
  locking->has_lock = may_lock && succeeds;
}

static bool covers(const release *item, tn_check_record record) {
  const unsigned thread = tn_check_thread_of(record);
  return record < item->cover.block || (record < item->cover.warp && thread / LANES == item->thread / LANES) ||
         (record < item->cover.own && thread == item->thread);
}

bool tn_check_is_acquired(tn_check_record record) {
  const tn_check_time time = tn_check_time_of(record);
  const tn_check_time acquired = tn_check_acquired_time();
  if (acquired <= time) return false;
  const tn_check_block_slice *slice = tn_check_block_slice_at(time);
  const uint64_t first = tn_check_ring_after(releases, sizeof *releases, RELEASE_COUNT, release_count, time);
  if (!slice || first + RELEASE_COUNT == release_count) return true;
  const bool is_in_block = tn_check_running_block && tn_check_running_block->start == slice->block_start;
  /* A thread that has acquired it within its block may pass it on to the others. */
  tn_check_time released_in_block = UINT64_MAX;
  for (uint64_t i = first; i < release_count; i++) {
    const release *item = &releases[i % RELEASE_COUNT];
    if (item->time > acquired) break;
    if (i == first + MOST_LOOKS) return true;
    if (item->block_start != slice->block_start || (!covers(item, record) && item->acquired < released_in_block))
      continue;
    if (is_in_block || item->scope == TN_CHECK_FOR_DEVICE) return true;
    if (item->time < released_in_block) released_in_block = item->time;
  }
  return false;
}

tn_check_record tn_check_last_acquirer(const tn_check_region *region, size_t offset) {
  const tn_check_block *block = tn_check_running_block;
  const unsigned scope = tn_check_is_shared(region) ? TN_CHECK_FOR_BLOCK : TN_CHECK_FOR_DEVICE;
  return block && cover_of(scope).block > block->start ? last_reads[tn_check_hash_of(region, offset)] : 0;
}

void tn_check_share_in_warp(unsigned warp, unsigned lanes) {
  tn_check_block *block = tn_check_running_block;
  if (!block->has_synced) return;
  for (unsigned scope = 0; scope < TN_CHECK_SCOPE_COUNT; scope++) {
    if (block->warps[warp].has_fence[scope])
      block->warps[warp].fenced[scope] = (tn_check_cover){0, tn_check_state.now, block->barrier};
    block->warps[warp].has_fence[scope] = false;
  }
  tn_check_thread *threads = &block->threads[(size_t)warp * LANES];
  tn_check_time acquired = 0;
  for (unsigned rest = lanes; rest; rest &= rest - 1)
    acquired = tn_check_later(acquired, threads[__builtin_ctz(rest)].acquired);
  for (unsigned rest = lanes; rest; rest &= rest - 1) threads[__builtin_ctz(rest)].acquired = acquired;
}

void tn_check_share_in_block(void) {
  tn_check_block *block = tn_check_running_block;
  block->acquired = block->most_acquired;
  for (unsigned scope = 0; scope < TN_CHECK_SCOPE_COUNT; scope++) {
    if (block->has_fence[scope]) block->fenced[scope] = block->barrier;
    block->has_fence[scope] = false;
  }
}

void tn_check_forget_releases(void) {
  release_count = 0;
  memset(last_writes, 0, sizeof last_writes);
  memset(last_reads, 0, sizeof last_reads);
}
