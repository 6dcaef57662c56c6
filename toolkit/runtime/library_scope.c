/* The work of a library on one of the runtime's streams: a routine on the CPU, or a native scope on a GPU.
 *
 * A capture keeps a routine by its arguments. What NVIDIA's library queues can only be seen by the driver, so during a
 * capture the library is given another stream, which records a graph of Tenon's, and the node launches that. */
#include "toolkit/runtime/internal.h"

enum { STREAM, RECORDER }; /* what a scope's reserved words hold */

/* It takes over `recorded`. */
static cudaError_t capture(tn_stream *stream, const tenon_routine *routine, tenon_graph *recorded) {
  tn_library_work *work = tn_library_work_create(routine, recorded);
  if (!work) return cudaErrorMemoryAllocation;
  const cudaError_t error = tn_submit(stream, &(tn_work){TN_WORK_OF_LIBRARY, stream->device, .library = work});
  tn_library_work_release(work);
  return error;
}

static cudaError_t run_routine(cudaStream_t handle, const tenon_routine *routine) {
  tn_stream *stream = NULL;
  TN_VALID(routine && (routine->arguments || !routine->argument_bytes) && routine->argument_bytes <= SIZE_MAX / 2);
  TN_TRY(tn_stream_find(handle, &stream));
  if (stream->capture) return capture(stream, routine, NULL);
  TN_TRY(tn_stream_before_work(stream));
  const tenon_status status = tenon_stream_run(stream->queue, routine);
  tn_stream_after_work(stream);
  return tn_check(stream->device, status);
}

static cudaError_t get_routine_threads(unsigned *count) {
  tn_device *device = NULL;
  TN_VALID(count);
  TN_TRY(tn_device_of_thread(&device));
  *count = tenon_device_routine_threads(device->handle);
  return cudaSuccess;
}

static cudaError_t begin_recording(const tn_stream *stream, tenon_cuda_scope *scope) {
  tenon_stream *recorder = NULL;
  tenon_status status = tenon_stream_create(stream->device->handle, &recorder);
  if (status == TENON_OK) status = tenon_graph_begin(recorder);
  if (status == TENON_OK) status = tenon_native_scope_begin(recorder, &scope->inner);
  if (status == TENON_OK) {
    scope->reserved[RECORDER] = recorder;
    return cudaSuccess;
  }
  const cudaError_t error = tn_check(stream->device, status);
  tenon_stream_destroy(recorder);
  return error;
}

static cudaError_t begin_scope(cudaStream_t handle, bool has_work, tenon_cuda_scope *scope) {
  tn_stream *stream = NULL;
  TN_VALID(scope);
  *scope = (tenon_cuda_scope){0};
  TN_TRY(tn_stream_find(handle, &stream));
  if (has_work) scope->reserved[STREAM] = stream;
  if (has_work && stream->capture) return begin_recording(stream, scope);
  if (has_work) TN_TRY(tn_stream_before_work(stream));
  return tn_check(stream->device, tenon_native_scope_begin(stream->queue, &scope->inner));
}

static cudaError_t end_scope(tenon_cuda_scope *scope) {
  TN_VALID(scope);
  tn_stream *stream = scope->reserved[STREAM];
  tenon_stream *recorder = scope->reserved[RECORDER];
  tenon_native_scope_end(&scope->inner);
  if (!recorder) {
    if (stream) tn_stream_after_work(stream);
    return cudaSuccess;
  }
  tenon_graph *recorded = NULL;
  const tenon_status status = tenon_graph_end(recorder, &recorded);
  tenon_stream_destroy(recorder);
  if (status == TENON_OK) return capture(stream, &(tenon_routine){0}, recorded);
  /* The library did what the driver cannot record, such as waiting for a result. */
  return tn_capture_refuse_stream(stream);
}

cudaError_t tenon_cuda_get_routine_threads(unsigned *count) { return tn_result(get_routine_threads(count)); }
cudaError_t tenon_cuda_end_scope(tenon_cuda_scope *scope) { return tn_result(end_scope(scope)); }

/* clang-format off */
TN_DEFINE_BY_STREAM(tenon_cuda_run, (cudaStream_t stream, const tenon_routine *routine),
                    run_routine(TN_STREAM(stream), routine))
TN_DEFINE_BY_STREAM(tenon_cuda_begin_scope, (cudaStream_t stream, bool has_work, tenon_cuda_scope *scope),
                    begin_scope(TN_STREAM(stream), has_work, scope))
