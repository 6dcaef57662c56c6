/* Running a function of the user's for a stream, and knowing when one runs. */
#include "core/runtime/host_function.h"
#include "support/sanitizer.h"

atomic_uint tn_running_host_function_count;
static _Thread_local bool inside;

/* ThreadSanitizer is told that host functions come after all that queued them, and before every later wait. */
static char before_functions, after_functions;

bool tn_this_thread_runs_host_function(void) { return inside; }

void tn_precede_host_functions(void) { tn_sanitizer_release(&before_functions); }
void tn_follow_host_functions(void) { tn_sanitizer_acquire(&after_functions); }

void tn_run_host_function(tenon_host_function *function, void *context) {
  tn_running_host_function_count++;
  inside = true;
  tn_sanitizer_acquire(&before_functions);
  tn_follow_host_functions();
  function(context);
  tn_sanitizer_release(&after_functions);
  inside = false;
  tn_running_host_function_count--;
}
