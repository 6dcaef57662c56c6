/* Whether an earlier access must come before what the running thread does now, on any GPU. */
#include "backends/cpu/check/order.h"

#include "backends/cpu/check/history.h"
#include "backends/cpu/check/releases.h"

enum { LANES = TN_CPU_WARP_LANES };

static bool is_ordered_in_block(tn_check_record record) {
  const tn_check_block *block = tn_check_running_block;
  const unsigned self = tn_check_thread_of(tn_check_state.common.self);
  const unsigned other = tn_check_thread_of(record);
  if (record < block->barrier || self == other) return true;
  const tn_check_warp *warp = &block->warps[self / LANES];
  return self / LANES == other / LANES && (record < warp->barrier || record < warp->met[self % LANES][other % LANES]);
}

bool tn_check_is_of_this_block(tn_check_record record) {
  const tn_check_block *block = tn_check_running_block;
  if (record >= tn_check_state.since) return true;
  if (!block || record < block->start) return false;
  const tn_check_block_slice *slice = tn_check_block_slice_at(tn_check_time_of(record));
  return tn_check_is_of_this_task(record) && slice && slice->block_start == block->start;
}

bool tn_check_is_of_this_task(tn_check_record record) {
  if (record >= tn_check_state.launch_since) return true;
  const tn_check_slice *slice = tn_check_slice_at(tn_check_time_of(record));
  return slice && slice->task_number == tn_check_running->stream->task_number;
}

bool tn_check_is_plainly_ordered(tn_check_record record) {
  if (tn_check_is_of_this_block(record)) return !tn_check_running_block || is_ordered_in_block(record);
  const tn_check_slice *slice = tn_check_slice_at(tn_check_time_of(record));
  if (!slice) return true;
  return slice->task_number == tn_check_running->stream->task_number ? record < tn_check_running->floor
                                                                     : tn_check_comes_before(slice);
}

bool tn_check_is_ordered(tn_check_record record) {
  if (tn_check_is_plainly_ordered(record)) return true;
  const tn_check_time time = tn_check_time_of(record);
  const tn_check_slice *slice = tn_check_slice_at(time);
  if (slice->is_launch && tn_check_is_acquired(record)) return true;
  if (slice->task_number == tn_check_running->stream->task_number) {
    /* A block that has run for long may have outlived the record of its own start. */
    return record >= tn_check_running_block->start && !tn_check_block_slice_at(time);
  }
  if (tn_check_running->listens) tn_check_learn_from_host(tn_check_running->stream);
  return tn_check_comes_before(slice) || tn_check_was_signalled(slice, tn_check_acquired_time());
}

bool tn_check_lacks_fence_after_lock(tn_check_record write) {
  if (!tn_check_running_block) return false;
  const tn_check_locking *locking = &tn_check_running_thread()->locking;
  return locking->has_lock && write >= tn_check_later(locking->acquired_before, tn_check_running->floor) &&
         tn_check_is_of_this_task(write) && !tn_check_is_of_this_block(write);
}

void tn_check_find_past(tn_check_region *region) {
  tn_check_task *task = tn_check_running;
  if (region->touched == tn_check_state.launch_since) return;
  if (region->touched < task->settled) {
    region->is_contested = false;
  } else if (!tn_check_is_of_this_task(region->touched) && !tn_check_is_plainly_ordered(region->touched)) {
    region->is_contested = true;
  }
  region->own_past = region->is_contested ? task->settled : task->floor;
  region->touched = tn_check_state.launch_since;
  task->is_contested |= region->is_contested;
  tn_check_set_review();
}
