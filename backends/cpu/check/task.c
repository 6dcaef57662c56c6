/* The launch, copy or fill that has the turn, and the block of it that runs. */
#include "backends/cpu/check/task.h"

#include "backends/cpu/check/connection.h"

static const tn_check_time last_time = TN_CHECK_UNDEFINED - TN_CHECK_TICK;

tn_check_task *tn_check_running;
tn_check_block *tn_check_running_block;

/* The running block's earlier readers may be in order with the new one, and another task's are no use to it. */
void tn_check_set_review(void) {
  const tn_check_task *task = tn_check_running;
  tn_check_common *common = &tn_check_state.common;
  common->review_start = task->reader_budget || task->is_contested ? 0 : tn_check_state.since;
  common->review_span = task->reader_budget ? UINT64_MAX : tn_check_state.now - common->review_start;
  common->just_read = task->reader_budget ? UINT64_MAX : tn_check_state.now | TN_CHECK_BYTES_BITS;
}

bool tn_check_keep_reader(void) {
  if (!tn_check_running->reader_budget) return false;
  if (!--tn_check_running->reader_budget) tn_check_set_review();
  return true;
}

tn_check_time tn_check_tick(void) {
  tn_check_globals *state = &tn_check_state;
  if (state->now == last_time) {
    static const char what[] = "has passed too many barriers and fences to be checked; make it shorter";
    if (!tn_check_running->stream->device->faulted)
      tn_check_command_note_failure("a kernel has passed too many barriers and fences to be checked");
    tn_cpu_device_fault(tn_check_running->stream->device, "%s %s", tn_check_running->name, what);
    return state->now;
  }
  state->now += TN_CHECK_TICK;
  state->common.self = state->now | (state->common.self & TN_CHECK_THREAD_BITS);
  tn_check_set_review();
  return state->now;
}
