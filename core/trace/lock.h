/* The trace's lock, and the state that a fork resets. */
#ifndef TN_TRACE_LOCK_H
#define TN_TRACE_LOCK_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
  unsigned fork_count, exit_hook_count;
  size_t handle_count;
  bool has_writer, is_exiting;
} tn_trace_life;

extern tn_trace_life tn_trace_state; /* under the lock */

/* TN_LOCK_TRACE. Unlocking sees to it that what was added reaches the file. */
void tn_trace_lock(void);
void tn_trace_unlock(void);

/* Whether this thread holds the lock, or is taking it. */
bool tn_trace_is_locking(void);

#endif
