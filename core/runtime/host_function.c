/* Functions of the user's that a stream calls on the host. */
#include <stdlib.h>

#include "core/runtime/traced.h"
#include "support/sanitizer.h"

typedef struct {
  tenon_host_function *function;
  void *context;
} call;

atomic_uint tn_running_host_function_count;
static _Thread_local bool inside;

/* ThreadSanitizer is told that host functions come after all that queued them, and before every later wait. */
static char before_functions, after_functions;

bool tn_this_thread_runs_host_function(void) { return inside; }

void tn_precede_host_functions(void) { tn_sanitizer_release(&before_functions); }
void tn_follow_host_functions(void) { tn_sanitizer_acquire(&after_functions); }

static void run(void *argument) {
  const call *queued = argument;
  tn_running_host_function_count++;
  inside = true;
  tn_sanitizer_acquire(&before_functions);
  tn_follow_host_functions();
  queued->function(queued->context);
  tn_sanitizer_release(&after_functions);
  inside = false;
  tn_running_host_function_count--;
}

static void run_once(void *argument) {
  run(argument);
  free(argument);
}

static tenon_status queue_call(tenon_stream *stream, tenon_host_function *function, void *context) {
  TN_REQUIRE_OBJECT(stream);
  TN_REQUIRE(function);
  if (!stream->device->ops->stream_call) {
    return tn_fail(TENON_ERR_UNSUPPORTED, "the %s backend runs no host functions", stream->device->info.backend);
  }
  call *queued = malloc(sizeof *queued);
  if (!queued) return tn_out_of_memory();
  *queued = (call){function, context};
  tn_precede_host_functions();

  if (tn_is_recording(stream)) {
    tenon_status status = tn_recording_keep(stream, (tn_part){queued, free});
    return status == TENON_OK ? tn_submit(stream, &(tn_command){TN_CALL, .call = {run, queued}}) : status;
  }
  tn_span *span = TN_WORK_BEGIN(stream, TN_TRACE_CALL, .name = "host function");
  tenon_status status = tn_work_end(span, tn_submit(stream, &(tn_command){TN_CALL, .call = {run_once, queued}}));
  if (status != TENON_OK) free(queued);
  return status; /* NOLINT(clang-analyzer-unix.Malloc): run_once frees it */
}

tenon_status tenon_stream_call(tenon_stream *stream, tenon_host_function *function, void *context) {
  return TN_PUBLIC(queue_call(stream, function, context));
}
