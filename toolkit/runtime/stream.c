/* Streams, and the order between the legacy stream and the blocking ones.
 *
 * Work on either side comes after all earlier work on the other. Tenon's streams never wait for each other unasked, so
 * each side counts its work, and a stream notes how much of the other side's it has waited for. Only when the two
 * differ is an event recorded and waited for. A program that keeps to one side pays for one comparison. */
#include "toolkit/runtime/internal.h"

static pthread_mutex_t spare_lock = PTHREAD_MUTEX_INITIALIZER;
static tn_stream *spare;
static _Atomic unsigned long long stream_count;

static tn_stream *new_stream(void) {
  pthread_mutex_lock(&spare_lock);
  tn_stream *stream = spare;
  if (stream) spare = stream->next;
  pthread_mutex_unlock(&spare_lock);
  return stream ? stream : malloc(sizeof *stream);
}

static void start_stream(tn_stream *stream, tn_device *device, tenon_stream *queue, bool is_blocking) {
  *stream = (tn_stream){.device = device,
                        .queue = queue,
                        .is_live = true,
                        .is_blocking = is_blocking,
                        .id = ++stream_count,
                        .sync_policy = cudaSyncPolicyAuto};
}

cudaError_t tn_stream_open_legacy(tn_device *device, tenon_device *handle) {
  if (!device->legacy) device->legacy = new_stream();
  if (!device->legacy) return cudaErrorMemoryAllocation;
  start_stream(device->legacy, device, tenon_device_stream(handle), true);
  return cudaSuccess;
}

/* Under the device's lock, as are all the functions that walk its streams. It waits for the stream's work. */
static void dispose(tn_stream **link) {
  tn_stream *stream = *link;
  *link = stream->next;
  stream->is_live = false;
  stream->device->retired_count -= stream->is_retired;
  stream->device->irregular_count -= stream->is_exposed;
  tenon_event_destroy(stream->marker);
  if (!stream->is_wrapped) tenon_stream_destroy(stream->queue);
  tn_nodes_free(&stream->tail);
  pthread_mutex_lock(&spare_lock);
  stream->next = spare;
  spare = stream;
  pthread_mutex_unlock(&spare_lock);
}

/* A stream that cannot be asked, as after a fault or a fork, has nothing to wait for. */
static bool is_done(const tn_stream *stream) {
  bool done = false;
  return tenon_stream_done(stream->queue, &done) != TENON_OK || done;
}

/* cudaStreamDestroy does not wait, so a stream with work stays on its device's list until a later call finds it done.
 */
void tn_streams_sweep(tn_device *device) {
  if (!device->retired_count) return;
  pthread_mutex_lock(&device->lock);
  for (tn_stream **link = &device->streams; *link;) {
    bool done = false;
    if ((*link)->is_retired &&
        ((*link)->is_wrapped || (tenon_stream_done((*link)->queue, &done) == TENON_OK && done))) {
      dispose(link);
    } else {
      link = &(*link)->next;
    }
  }
  pthread_mutex_unlock(&device->lock);
}

void tn_stream_retire(tn_stream *stream) {
  tn_device *device = stream->device;
  tn_capture_leave(stream);
  pthread_mutex_lock(&device->lock);
  stream->is_live = false;
  stream->is_retired = true;
  device->retired_count++;
  pthread_mutex_unlock(&device->lock);
  tn_streams_sweep(device);
}

void tn_streams_destroy(tn_device *device) {
  for (tn_stream *stream = device->streams; stream; stream = stream->next) tn_capture_leave(stream);
  pthread_mutex_lock(&device->lock);
  while (device->streams) dispose(&device->streams);
  tenon_event_destroy(device->legacy->marker);
  device->legacy->marker = NULL;
  pthread_mutex_unlock(&device->lock);
}

cudaError_t tn_stream_enlist(tn_device *device, tenon_stream *queue, bool is_blocking, tn_stream **stream_out) {
  tn_stream *stream = new_stream();
  if (!stream) return cudaErrorMemoryAllocation;
  start_stream(stream, device, queue, is_blocking);
  pthread_mutex_lock(&device->lock);
  stream->next = device->streams;
  device->streams = stream;
  pthread_mutex_unlock(&device->lock);
  *stream_out = stream;
  return cudaSuccess;
}

static bool may_have_work(const tn_stream *stream) {
  return stream->is_exposed || stream->work_count != stream->done_count;
}

/* Under the device's lock. */
static tenon_status wait_for(const tn_stream *stream, tn_stream *other) {
  if (!may_have_work(other)) return TENON_OK;
  const uint64_t work_count = other->work_count;
  if (!other->marker || other->marked_count != work_count || other->is_exposed) {
    tenon_status status = other->marker ? TENON_OK : tenon_event_create_untimed(other->device->handle, &other->marker);
    if (status == TENON_OK) status = tenon_event_record(other->queue, other->marker);
    if (status != TENON_OK) return status;
    other->marked_count = work_count;
  } else if (stream == stream->device->legacy) {
    return TENON_OK; /* only the legacy stream has this marker recorded, and it has waited for it */
  }
  return tenon_stream_wait(stream->queue, other->marker);
}

cudaError_t tn_stream_join(tn_stream *stream) {
  tn_device *device = stream->device;
  const bool is_legacy = stream == device->legacy;
  if (is_legacy && tn_capture_refuse_device(device, true)) return cudaErrorStreamCaptureImplicit;
  pthread_mutex_lock(&device->lock);
  const uint64_t others = is_legacy ? device->blocking_work_count : device->legacy->work_count;
  tenon_status status = is_legacy ? TENON_OK : wait_for(stream, device->legacy);
  for (tn_stream *other = device->streams; is_legacy && other && status == TENON_OK; other = other->next) {
    if (other->is_blocking) status = wait_for(stream, other);
  }
  if (status == TENON_OK) stream->seen_count = others;
  pthread_mutex_unlock(&device->lock);
  return tn_check(device, status);
}

static cudaError_t sync_alone(tn_stream *stream) {
  const uint64_t work_count = stream->work_count;
  TN_TRY(tn_check(stream->device, tenon_sync(stream->queue)));
  stream->done_count = work_count;
  return cudaSuccess;
}

/* Whether the legacy stream has work that this one has yet to wait for. */
static bool is_behind_legacy(const tn_stream *stream) {
  const tn_stream *legacy = stream->device->legacy;
  return stream != legacy && stream->is_blocking && may_have_work(legacy) &&
         (stream->seen_count != legacy->work_count || legacy->is_exposed);
}

cudaError_t tn_stream_sync(tn_stream *stream) {
  TN_TRY(tn_capture_refuse_stream(stream));
  if (stream == stream->device->legacy) TN_TRY(tn_stream_before_work(stream));
  if (is_behind_legacy(stream)) TN_TRY(sync_alone(stream->device->legacy));
  return sync_alone(stream);
}

/* A wrapped stream may be of another handle, which tenon_device_sync passes over. No lock is held across its wait. */
static cudaError_t sync_wrapped(tn_device *device) {
  for (unsigned long long below_id = ULLONG_MAX;;) {
    pthread_mutex_lock(&device->lock);
    tn_stream *stream = device->streams;
    while (stream && !(stream->is_wrapped && stream->is_live && stream->id < below_id)) stream = stream->next;
    if (stream) below_id = stream->id;
    pthread_mutex_unlock(&device->lock);
    if (!stream) return cudaSuccess;
    TN_TRY(sync_alone(stream));
  }
}

static bool has_only_legacy(tn_device *device) {
  pthread_mutex_lock(&device->lock);
  const bool has_others = device->streams || device->is_handle_shared || device->legacy->is_exposed;
  pthread_mutex_unlock(&device->lock);
  return !has_others;
}

cudaError_t tn_streams_sync(tn_device *device) {
  tn_stream *legacy = device->legacy;
  if (has_only_legacy(device)) return may_have_work(legacy) ? sync_alone(legacy) : cudaSuccess;
  const uint64_t legacy_count = legacy->work_count;
  const uint64_t blocking_count = device->blocking_work_count;
  TN_TRY(sync_wrapped(device));
  TN_TRY(tn_check(device, tenon_device_sync(device->handle)));
  legacy->done_count = legacy_count;
  legacy->seen_count = blocking_count;
  tn_streams_sweep(device);
  return cudaSuccess;
}

static bool others_are_done(tn_device *device, bool only_blocking) {
  bool done = true;
  pthread_mutex_lock(&device->lock);
  for (const tn_stream *other = device->streams; other && done; other = other->next) {
    if (!other->is_wrapped && (other->is_blocking || !only_blocking) && may_have_work(other)) done = is_done(other);
  }
  pthread_mutex_unlock(&device->lock);
  return done;
}

bool tn_streams_are_done(tn_device *device) { return is_done(device->legacy) && others_are_done(device, false); }

cudaError_t tn_stream_query(tn_stream *stream) {
  TN_TRY(tn_capture_refuse_stream(stream));
  tn_device *device = stream->device;
  if (stream == device->legacy && tn_capture_refuse_device(device, true)) return cudaErrorStreamCaptureImplicit;
  const bool is_held_up =
      stream == device->legacy ? !others_are_done(device, true) : is_behind_legacy(stream) && !is_done(device->legacy);
  bool done = false;
  TN_TRY(tn_check(device, tenon_stream_done(stream->queue, &done)));
  return done && !is_held_up ? cudaSuccess : cudaErrorNotReady;
}
