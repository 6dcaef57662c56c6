/* The launch, copy or fill that has the turn, and the block of it that runs. */
#include "backends/cpu/check/task.h"

#include "backends/cpu/check/history.h"
#include "backends/cpu/check/protect.h"
#include "backends/cpu/check/releases.h"
#include "backends/cpu/check/shadow.h"

/* Time starts again between two tasks once half of it has gone. */
static const tn_check_time restart_time = (tn_check_time)1 << 63;
static const tn_check_time last_time = -TN_CHECK_TICK;

tn_check_globals tn_check_state;
tn_check_cache tn_check_caches[TN_CHECK_CACHE_COUNT];
tn_check_task *tn_check_running;
tn_check_block *tn_check_running_block;

tn_check_time tn_check_tick(void) {
  tn_check_globals *state = &tn_check_state;
  if (state->now == last_time) {
    tn_cpu_device_fault(tn_check_running->stream->device,
                        "%s has passed too many barriers and fences to be checked; make it shorter",
                        tn_check_running->name);
    return state->now;
  }
  state->now += TN_CHECK_TICK;
  state->self = state->now | (state->self & TN_CHECK_THREAD_BITS);
  return state->now;
}

static void restart(void) {
  tn_check_regions_lock();
  for (tn_check_region *region = tn_check_regions_first(); region; region = region->next)
    tn_check_shadow_forget(region);
  tn_check_regions_unlock();
  tn_check_forget_history();
  tn_check_forget_releases();
  tn_check_forget_acquired();
  tn_check_state.now = 0;
}

static void begin_slice(tn_check_task *task) {
  tn_check_running = task;
  tn_check_running_block = NULL;
  tn_check_state.has_pending_write = false;
  tn_check_state.self = tn_check_state.since = tn_check_state.barrier = tn_check_state.launch_since = tn_check_tick();
  if (!task->floor) task->floor = tn_check_state.now;
  tn_check_note_slice();
  task->settled = tn_check_first_unordered(task->floor);
}

void tn_check_task_begin(tn_check_task *task) {
  if (tn_check_state.now >= restart_time && tn_check_is_alone(task->stream)) restart();
  task->acquired = task->most_acquired = task->stream->clock.acquired;
  begin_slice(task);
}

void tn_check_task_end(void) {
  tn_check_task *task = tn_check_running;
  tn_check_close_all();
  if (task->listens) tn_check_learn_from_host(task->stream);
  tn_check_stream_acquires(task->stream, task->most_acquired);
  tn_text_free(&task->deferred);
}

void tn_check_task_give_way(void) {
  tn_check_task *task = tn_check_running;
  tn_check_close_all();
  if (tn_check_give_way(task->stream)) begin_slice(task);
}

void tn_check_task_pass_barrier(void) {
  tn_check_running->floor = 0;
  tn_check_running->acquired = tn_check_running->most_acquired;
  begin_slice(tn_check_running);
}
