/* The public calls of streams, and the stream that a handle names: the legacy one, a thread's own, or any other. */
#include "toolkit/runtime/internal.h"

typedef struct {
  tn_stream *stream;
  unsigned long long id; /* differs from the stream's once a reset has destroyed that */
} threads_stream;

static pthread_key_t thread_key;
static _Thread_local threads_stream *threads_streams; /* one for each device */

static cudaError_t get_priority_range(int *least, int *greatest) {
  tn_device *device = NULL;
  unsigned most = 0;
  TN_TRY(tn_device_current(&device));
  TN_TRY(tn_check(device, tenon_stream_max_priority(device->handle, &most)));
  if (least) *least = 0;
  if (greatest) *greatest = -(int)most;
  return cudaSuccess;
}

static cudaError_t create(tn_stream **stream, unsigned flags, int priority) {
  tn_device *device = NULL;
  int greatest = 0;
  TN_VALID(stream && flags <= cudaStreamNonBlocking);
  TN_TRY(tn_device_current(&device));
  if (priority < 0) TN_TRY(get_priority_range(NULL, &greatest));
  if (priority > 0 || priority < greatest) priority = greatest;
  tn_streams_sweep(device);

  tenon_stream *queue = NULL;
  TN_TRY(tn_check(device, tenon_stream_create_with_priority(device->handle, (unsigned)-priority, &queue)));
  const cudaError_t error = tn_stream_enlist(device, queue, flags == cudaStreamDefault, stream);
  if (error) {
    tenon_stream_destroy(queue);
    return error;
  }
  (*stream)->priority = priority;
  return cudaSuccess;
}

static bool is_current(const threads_stream *own) {
  return own->stream && own->stream->is_live && own->stream->id == own->id;
}

static void end_thread(void *value) {
  threads_stream *own = value;
  for (int i = 0; i < tn_device_count; i++) {
    if (is_current(&own[i])) tn_stream_retire(own[i].stream);
  }
  free(own);
  threads_streams = NULL;
}

static void create_key(void) { pthread_key_create(&thread_key, end_thread); }

static cudaError_t find_threads_own(const tn_device *device, tn_stream **stream) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  if (!threads_streams) {
    threads_streams = calloc((size_t)tn_device_count, sizeof *threads_streams);
    if (!threads_streams) return cudaErrorMemoryAllocation;
    pthread_once(&once, create_key);
    pthread_setspecific(thread_key, threads_streams);
  }
  threads_stream *own = &threads_streams[device->ordinal];
  if (!is_current(own)) {
    TN_TRY(create(&own->stream, cudaStreamDefault, 0));
    own->id = own->stream->id;
  }
  *stream = own->stream;
  return cudaSuccess;
}

cudaError_t tn_stream_find(cudaStream_t handle, tn_stream **stream) {
  if (handle != cudaStreamLegacy && handle != cudaStreamPerThread) {
    *stream = handle;
    return handle->is_live ? handle->device->fault : cudaErrorInvalidResourceHandle;
  }
  tn_device *device = NULL;
  TN_TRY(tn_device_current(&device));
  *stream = device->legacy;
  return handle == cudaStreamLegacy ? cudaSuccess : find_threads_own(device, stream);
}

static cudaError_t query(cudaStream_t handle) {
  tn_stream *stream = NULL;
  TN_TRY(tn_stream_find(handle, &stream));
  return tn_stream_query(stream);
}

static cudaError_t synchronize(cudaStream_t handle) {
  tn_stream *stream = NULL;
  TN_TRY(tn_stream_find(handle, &stream));
  return tn_stream_sync(stream);
}

static cudaError_t destroy(tn_stream *stream) {
  if (!stream || stream == cudaStreamLegacy || stream == cudaStreamPerThread || !stream->is_live)
    return cudaErrorInvalidResourceHandle;
  const cudaError_t fault = stream->device->fault;
  tn_stream_retire(stream);
  return fault;
}

static cudaError_t expose(cudaStream_t handle, tenon_stream **behind) {
  tn_stream *stream = NULL;
  TN_VALID(behind);
  *behind = NULL;
  TN_TRY(tn_stream_find(handle, &stream));
  TN_TRY(tn_capture_refuse_stream(stream));
  TN_TRY(tn_stream_before_work(stream));
  pthread_mutex_lock(&stream->device->lock);
  stream->device->irregular_count += !stream->is_exposed;
  stream->is_exposed = true;
  pthread_mutex_unlock(&stream->device->lock);
  *behind = stream->queue;
  return cudaSuccess;
}

static cudaError_t wrap(tenon_stream *behind, tn_stream **stream) {
  int ordinal = 0;
  TN_VALID(behind && stream);
  TN_TRY(tenon_cuda_get_ordinal(tenon_stream_device(behind), &ordinal));
  TN_TRY(tn_stream_enlist(&tn_devices[ordinal], behind, false, stream));
  (*stream)->is_wrapped = true;
  return cudaSuccess;
}

cudaError_t cudaStreamCreate(cudaStream_t *stream) { return tn_result(create(stream, cudaStreamDefault, 0)); }
cudaError_t cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned flags) {
  return tn_result(create(stream, flags, 0));
}
cudaError_t cudaStreamCreateWithPriority(cudaStream_t *stream, unsigned flags, int priority) {
  return tn_result(create(stream, flags, priority));
}
cudaError_t cudaDeviceGetStreamPriorityRange(int *least, int *greatest) {
  return tn_result(get_priority_range(least, greatest));
}
cudaError_t cudaStreamDestroy(cudaStream_t stream) { return tn_result(destroy(stream)); }
cudaError_t tenon_cuda_wrap_stream(tenon_stream *behind, cudaStream_t *stream) {
  return tn_result(wrap(behind, stream));
}

/* clang-format off */
TN_DEFINE_BY_STREAM(cudaStreamSynchronize, (cudaStream_t stream), synchronize(TN_STREAM(stream)))
TN_DEFINE_BY_STREAM(cudaStreamQuery, (cudaStream_t stream), query(TN_STREAM(stream)))
TN_DEFINE_BY_STREAM(tenon_cuda_get_stream, (cudaStream_t stream, tenon_stream **behind),
                    expose(TN_STREAM(stream), behind))
