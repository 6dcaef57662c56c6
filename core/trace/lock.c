/* The trace's lock, and the state that a fork resets. */
#include "core/trace/lock.h"
#include "core/base/process.h"
#include "core/trace/destination.h"

tn_trace_life tn_trace_state;
static _Thread_local volatile bool is_locking;

void tn_trace_lock(void) {
  is_locking = true;
  tn_lock(TN_LOCK_TRACE);
  if (tn_trace_state.fork_count == tn_fork_count) return;
  tn_trace_state.fork_count = tn_fork_count;
  tn_trace_state.handle_count = 0;
  tn_trace_state.has_writer = false;
}

void tn_trace_unlock(void) {
  if (tn_output_serial() && (!tn_trace_state.has_writer || tn_trace_state.is_exiting)) tn_output_flush();
  tn_unlock(TN_LOCK_TRACE);
  is_locking = false;
}

bool tn_trace_is_locking(void) { return is_locking; }
