/* The life of the process's trace. */
#include "core/trace/trace.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/base/process.h"
#include "core/trace/destination.h"
#include "core/trace/lock.h"
#include "core/trace/timer.h"
#include "support/thread.h"

enum { FLUSH_MICROSECONDS = 200000, POLL_MICROSECONDS = 200, MOST_EXIT_HOOKS = 16 };

/* A kernel that waits for the host must not hang a close or an exit that would return without the trace. */
static const double PATIENCE_SECONDS = 2;

static atomic_bool has_started;

/* Keeps the file fresh while the program is stuck in a wait, which is when jobs get killed. */
static void *write_now_and_then(void *unused) {
  for (bool goes_on = true; goes_on;) {
    usleep(FLUSH_MICROSECONDS);
    tn_trace_lock();
    goes_on = tn_trace_state.has_writer = tn_trace_state.handle_count && !tn_trace_state.is_exiting;
    if (goes_on) tn_tracks_collect_all(false);
    tn_output_flush();
    tn_trace_unlock();
  }
  return unused;
}

/* Under the lock, which it lets go of while work is still finishing. */
static void wait_for_tracks(void) {
  size_t fewest_count = SIZE_MAX;
  double deadline_seconds = 0;
  for (size_t count = 0; (count = tn_tracks_collect_all(false));) {
    if (count < fewest_count) {
      fewest_count = count;
      deadline_seconds = tn_now_seconds() + PATIENCE_SECONDS;
    }
    if (tn_now_seconds() > deadline_seconds) break;
    tn_trace_unlock();
    usleep(POLL_MICROSECONDS);
    tn_trace_lock();
  }
}

static void finish_at_exit(void) {
  if (tn_trace_is_locking()) return; /* a signal's handler has called exit; the file is whole as it is */
  tn_trace_lock();
  if (tn_output_serial() && !tn_trace_state.is_exiting) {
    wait_for_tracks();
    tn_tracks_collect_all(true);
  }
  if (tn_output_serial()) tn_output_print(false);
  tn_trace_state.is_exiting = true;
  tn_trace_unlock();
}

static tenon_status start(const tn_config *config) {
  const char *setting = tn_setting_text(tn_config_core(config), "trace");
  const char *running = tn_output_setting();
  if (strcmp(setting, running) != 0) {
    if (tn_trace_state.handle_count) {
      return tn_fail(TENON_ERR_CONFIG, "%s: trace is %s, but an open device is traced to %s; a process has one trace",
                     tn_setting_origin(tn_config_core(config), "trace"), setting, running);
    }
    if (running[0]) tn_output_flush();
    if (running[0]) tn_output_print(false);
    const tenon_status status = tn_output_start(setting, tn_job_rank());
    if (status != TENON_OK) return status;
  }
  /* Hooks run in reverse, and this one must come before that of a driver that has just started. */
  if (tn_trace_state.exit_hook_count < MOST_EXIT_HOOKS && atexit(finish_at_exit) == 0) tn_trace_state.exit_hook_count++;
  has_started = true;
  return TENON_OK;
}

tenon_status tn_trace_join(const tn_config *config) {
  tn_trace_lock();
  const tenon_status status = start(config);
  tn_trace_state.handle_count += status == TENON_OK;
  pthread_t writer;
  if (status == TENON_OK && !tn_trace_state.has_writer && strcmp(tn_output_setting(), TN_TRACE_SUMMARY) != 0) {
    tn_trace_state.has_writer = tn_thread_start(&writer, write_now_and_then, NULL) == 0;
    if (tn_trace_state.has_writer) pthread_detach(writer);
  }
  tn_trace_unlock();
  return status;
}

void tn_trace_leave(const tn_config *config) {
  tn_trace_lock();
  if (--tn_trace_state.handle_count == 0) {
    wait_for_tracks();
    tn_output_flush();
    tn_output_print(false);
    if (tn_output_status() != TENON_OK) tn_log(tn_config_core(config), "%s", tn_reason());
  }
  tn_trace_unlock();
}

/* Opening a device reports whatever goes wrong here. */
static void start_unasked(void) {
  tn_config *config = NULL;
  if (tn_config_read(NULL, &config) == TENON_OK && tn_trace_is_wanted(config)) {
    tn_trace_lock();
    if (!has_started) (void)start(config);
    tn_trace_unlock();
  }
  tn_config_free(config);
}

bool tn_trace_is_on(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  if (!has_started) pthread_once(&once, start_unasked);
  return has_started;
}

void tn_trace_note(const tn_activity *activity, double start_seconds) {
  const double stop_seconds = tn_now_seconds();
  tn_trace_lock();
  if (tn_output_serial()) {
    tn_output_add(activity, &(tn_interval){tn_output_thread_lane(), start_seconds, stop_seconds, false});
  }
  tn_trace_unlock();
}

tenon_status tn_trace_write(void) {
  tenon_status status = TENON_OK;
  tn_trace_lock();
  if (tn_output_serial()) {
    tn_tracks_collect_all(false);
    tn_output_flush();
    tn_output_print(true);
    status = tn_output_status();
  }
  tn_trace_unlock();
  return status;
}
