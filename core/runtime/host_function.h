/* Running a function of the user's for a stream, and knowing when one runs. */
#ifndef TN_RUNTIME_HOST_FUNCTION_H
#define TN_RUNTIME_HOST_FUNCTION_H

#include <stdatomic.h>
#include <stdbool.h>
#include <tenon/stream.h>

void tn_run_host_function(tenon_host_function *function, void *context);

extern atomic_uint tn_running_host_function_count __attribute__((visibility("hidden")));
bool tn_this_thread_runs_host_function(void);

/* For ThreadSanitizer. A call that may let a host function run makes the first, and one that waits the second. */
void tn_precede_host_functions(void);
void tn_follow_host_functions(void);

static inline bool tn_in_host_function(void) {
  return atomic_load_explicit(&tn_running_host_function_count, memory_order_relaxed) &&
         tn_this_thread_runs_host_function();
}

#endif
