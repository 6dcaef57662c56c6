/* Queueing a function of the user's on a stream. */
#include <stdlib.h>

#include "core/runtime/traced.h"

typedef struct {
  tenon_host_function *function;
  void *context;
} call;

static void run(void *argument) {
  const call *queued = argument;
  tn_run_host_function(queued->function, queued->context);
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
