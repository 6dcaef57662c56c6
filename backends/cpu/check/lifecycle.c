/* The start and the end of a task, and its pauses. */
#include "backends/cpu/check/lifecycle.h"

#include "backends/cpu/check/findings.h"
#include "backends/cpu/check/history.h"
#include "backends/cpu/check/protect.h"
#include "backends/cpu/check/releases.h"
#include "backends/cpu/check/shadow.h"

/* Time starts again between two tasks once half of it has gone. */
static const tn_check_time restart_time = TN_CHECK_UNDEFINED / 2;

/* Keeping a reader takes several times as long as the rest of a read. */
enum { MOST_KEPT_READERS = 1 << 20 };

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
  tn_check_state.has_fine_sync = task->has_fine_sync;
  tn_check_state.common.self = tn_check_state.since = tn_check_state.launch_since = tn_check_tick();
  if (!task->floor) task->floor = tn_check_state.now;
  tn_check_note_slice();
  task->settled = tn_check_first_unordered(task->floor);
}

void tn_check_task_begin(tn_check_task *task) {
  if (tn_check_state.now >= restart_time && tn_check_is_alone(task->stream)) restart();
  task->kinds = task->is_left_out ? 0 : task->stream->device->kinds;
  task->is_shadowed = task->kinds & TN_CHECK_SHADOWED_KINDS && (!task->image || task->image->tables->is_shadowed);
  task->reader_budget = task->has_fine_sync ? MOST_KEPT_READERS : 0;
  task->acquired = task->most_acquired = task->stream->clock.acquired;
  begin_slice(task);
  task->start = task->floor;
}

void tn_check_task_end(void) {
  tn_check_task *task = tn_check_running;
  tn_check_end_deferred();
  tn_check_close_all(true);
  if (task->listens) tn_check_learn_from_host(task->stream);
  tn_check_stream_acquires(task->stream, task->most_acquired);
  tn_text_free(&task->excused);
}

void tn_check_task_give_way(void) {
  tn_check_task *task = tn_check_running;
  tn_check_close_all(false);
  if (tn_check_give_way(task->stream)) begin_slice(task);
}

void tn_check_task_pass_barrier(void) {
  tn_check_running->floor = 0;
  tn_check_running->acquired = tn_check_running->most_acquired;
  begin_slice(tn_check_running);
}
