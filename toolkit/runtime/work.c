/* Submitting a piece of work, and the two kinds that need no describing: events and host functions. */
#include "toolkit/runtime/internal.h"

cudaError_t tn_submit(tn_stream *stream, const tn_work *work) {
  if (stream->capture) return tn_capture_work(stream, work);
  TN_TRY(tn_stream_before_work(stream));
  const cudaError_t error = tn_work_run(work, stream->device, stream->queue);
  tn_stream_after_work(stream);
  return error;
}

static cudaError_t record(tn_event *event, cudaStream_t handle, unsigned flags) {
  tn_stream *stream = NULL;
  TN_VALID(flags <= cudaEventRecordExternal);
  TN_TRY(tn_event_check(event));
  TN_TRY(tn_stream_find(handle, &stream));
  if (event->device != stream->device) return cudaErrorInvalidResourceHandle;
  if (stream->capture && !flags) return tn_capture_record(stream, event);
  if (!stream->capture && flags) return cudaErrorIllegalState;
  return tn_submit(stream, &(tn_work){cudaGraphNodeTypeEventRecord, stream->device, .event = event});
}

static cudaError_t wait_on_stream(cudaStream_t handle, tn_event *event, unsigned flags) {
  tn_stream *stream = NULL;
  TN_VALID(flags <= cudaEventWaitExternal);
  TN_TRY(tn_event_check(event));
  TN_TRY(tn_stream_find(handle, &stream));
  if (!flags && (stream->capture || event->capture_id)) return tn_capture_wait(stream, event);
  if (!stream->capture && flags) return cudaErrorIllegalState;
  return tn_submit(stream, &(tn_work){cudaGraphNodeTypeWaitEvent, stream->device, .event = event});
}

static cudaError_t launch_host_function(cudaStream_t handle, cudaHostFn_t function, void *context) {
  tn_stream *stream = NULL;
  TN_VALID(function);
  TN_TRY(tn_stream_find(handle, &stream));
  return tn_submit(stream, &(tn_work){cudaGraphNodeTypeHost, stream->device, .host = {function, context}});
}

typedef struct {
  cudaStreamCallback_t function;
  cudaStream_t stream;
  void *context;
} callback;

static void call_back(void *context) {
  const callback queued = *(callback *)context;
  free(context);
  queued.function(queued.stream, cudaSuccess, queued.context);
}

static cudaError_t add_callback(cudaStream_t handle, callback wanted, unsigned flags) {
  tn_stream *stream = NULL;
  TN_VALID(wanted.function && flags == 0);
  TN_TRY(tn_stream_find(handle, &stream));
  TN_TRY(tn_capture_refuse_stream(stream));
  callback *queued = malloc(sizeof *queued);
  if (!queued) return cudaErrorMemoryAllocation;
  *queued = wanted;
  const cudaError_t error = launch_host_function(handle, call_back, queued);
  if (error) free(queued);
  return error; /* NOLINT(clang-analyzer-unix.Malloc): call_back frees it */
}

/* clang-format off */
TN_DEFINE_BY_STREAM(cudaLaunchHostFunc, (cudaStream_t stream, cudaHostFn_t function, void *userData),
                    launch_host_function(TN_STREAM(stream), function, userData))
TN_DEFINE_BY_STREAM(cudaStreamAddCallback,
                    (cudaStream_t stream, cudaStreamCallback_t function, void *userData, unsigned flags),
                    add_callback(TN_STREAM(stream), (callback){function, stream, userData}, flags))
TN_DEFINE_BY_STREAM(cudaEventRecord, (cudaEvent_t event, cudaStream_t stream), record(event, TN_STREAM(stream), 0))
TN_DEFINE_BY_STREAM(cudaEventRecordWithFlags, (cudaEvent_t event, cudaStream_t stream, unsigned flags),
                    record(event, TN_STREAM(stream), flags))
TN_DEFINE_BY_STREAM(cudaStreamWaitEvent, (cudaStream_t stream, cudaEvent_t event, unsigned flags),
                    wait_on_stream(TN_STREAM(stream), event, flags))
