/* Opening, syncing and closing streams. */
#include "core/runtime/stream.h"

#include <stdlib.h>
#include <tenon/native.h>

#include "core/runtime/deferred.h"
#include "core/runtime/traced.h"

/* `borrowed` is NULL, or points to the handle of the application's own stream. */
static tenon_status open_native(const tenon_device *device, void *const *borrowed, unsigned priority, void **native) {
  if (borrowed) return device->ops->stream_wrap(device->native, *borrowed, native);
  if (priority) return device->ops->stream_create_with_priority(device->native, priority, native);
  return device->ops->stream_create(device->native, native);
}

static tenon_status open_stream(tenon_device *device, void *const *borrowed, unsigned priority,
                                tenon_stream **stream_out) {
  tenon_stream *stream = calloc(1, sizeof *stream);
  if (!stream) return tn_out_of_memory();
  stream->device = device;

  tenon_status status = open_native(device, borrowed, priority, &stream->native);
  if (status != TENON_OK) goto free_stream;
  if (device->timer) status = tn_track_open(device->timer, stream->native, &stream->track);
  if (status != TENON_OK) goto destroy_native;
  status = tn_progress_enrol(stream);
  if (status != TENON_OK) goto close_track;

  pthread_mutex_init(&stream->lock, NULL);
  device->stream_count++;
  if (borrowed) tn_progress_expose(stream);
  *stream_out = stream;
  return TENON_OK;

close_track:
  if (stream->track) tn_track_close(stream->track);
destroy_native:
  device->ops->stream_destroy(stream->native);
free_stream:
  free(stream);
  return status;
}

tenon_status tn_stream_open(tenon_device *device, tenon_stream **stream_out) {
  return open_stream(device, NULL, 0, stream_out);
}

void tn_stream_close(tenon_stream *stream) {
  if (tn_is_recording(stream)) (void)tn_recording_end(stream, NULL);
  tn_progress_retire(stream);
  if (stream->track) tn_track_close(stream->track);
  tn_part_release(&stream->scratch);
  stream->device->ops->stream_destroy(stream->native);
  stream->device->stream_count--;
  pthread_mutex_destroy(&stream->lock);
  free(stream);
}

tenon_status tn_stream_sync(tenon_stream *stream) {
  tenon_status status = tn_require_not_recording(stream, "a wait");
  if (status == TENON_OK) status = tn_stream_wait_idle(stream);
  void (*after_sync)(tenon_device *) = stream->device->after_sync;
  if (status == TENON_OK && after_sync) after_sync(stream->device);
  return status;
}

tenon_status tn_stream_sync_for_caller(tenon_stream *stream) {
  const uint64_t queued_count = stream->progress.queued_count;
  const tenon_status status = tn_stream_sync(stream);
  if (status == TENON_OK && !stream->device->traits.host_addressable) stream->awaited_count = queued_count;
  return status;
}

static bool was_just_awaited(tenon_stream *stream) {
  return stream->awaited_count && atomic_exchange(&stream->awaited_count, 0) == stream->progress.queued_count &&
         !stream->progress.exposed && !stream->track && !tn_is_recording(stream);
}

tenon_stream *tenon_device_stream(tenon_device *device) { return device ? device->stream : NULL; }

tenon_device *tenon_stream_device(tenon_stream *stream) { return stream ? stream->device : NULL; }

static tenon_status find_max_priority(const tenon_device *device, unsigned *priority) {
  TN_REQUIRE_OUT(priority);
  TN_REQUIRE_DEVICE(device);
  return device->ops->stream_max_priority ? device->ops->stream_max_priority(device->native, priority) : TENON_OK;
}

static tenon_status check_priority(const tenon_device *device, unsigned priority) {
  unsigned most = 0;
  const tenon_status status = priority ? find_max_priority(device, &most) : TENON_OK;
  if (status != TENON_OK || priority <= most) return status;
  return tn_fail(TENON_ERR_INVALID, "the priority is %u, but the device's highest is %u; ask tenon_stream_max_priority",
                 priority, most);
}

static tenon_status create(tenon_device *device, void *const *borrowed, unsigned priority, tenon_stream **stream) {
  TN_REQUIRE_OUT(stream);
  TN_REQUIRE_DEVICE(device);
  if (borrowed && !device->ops->stream_wrap) {
    return tn_fail(TENON_ERR_UNSUPPORTED, "the %s backend has no native streams; use tenon_stream_create",
                   device->info.backend);
  }
  tenon_status status = check_priority(device, priority);
  if (status == TENON_OK) status = open_stream(device, borrowed, priority, stream);
  if (status != TENON_OK) return status;
  tn_device_retain(device);
  if (device->after_new_stream) device->after_new_stream(device);
  return TENON_OK;
}

tenon_status tenon_stream_create(tenon_device *device, tenon_stream **stream) {
  return TN_PUBLIC(create(device, NULL, 0, stream));
}

tenon_status tenon_stream_max_priority(tenon_device *device, unsigned *priority) {
  return TN_PUBLIC(find_max_priority(device, priority));
}

tenon_status tenon_stream_create_with_priority(tenon_device *device, unsigned priority, tenon_stream **stream) {
  return TN_PUBLIC(create(device, NULL, priority, stream));
}

tenon_status tenon_stream_wrap(tenon_device *device, void *native, tenon_stream **stream) {
  return TN_PUBLIC(create(device, &native, 0, stream));
}

static tenon_status sync_checked(tenon_stream *stream) {
  TN_REQUIRE_OBJECT(stream);
  const double start_seconds = tn_traced_since(stream->device);
  const tenon_status status = was_just_awaited(stream) ? TENON_OK : tn_stream_sync(stream);
  if (status == TENON_OK && stream->track) {
    tn_trace_note(&(tn_activity){TN_TRACE_WAIT, .name = "tenon_sync"}, start_seconds);
    tn_track_collect(stream->track);
  }
  if (status == TENON_OK) tn_deferred_sweep();
  return status;
}

tenon_status tenon_sync(tenon_stream *stream) { return TN_PUBLIC(sync_checked(stream)); }

/* The handle's own stream comes last, since a sync of it gives the reason for any fault. */
static tenon_status sync_handle(tenon_device *device) {
  TN_REQUIRE_DEVICE(device);
  tn_wait_for_handle(device);
  const tenon_status status = tn_is_recording(device->stream) ? TENON_OK : sync_checked(device->stream);
  return status == TENON_OK ? tn_check_for_fault(device) : status;
}

tenon_status tenon_device_sync(tenon_device *device) { return TN_PUBLIC(sync_handle(device)); }

static tenon_status ask_if_done(tenon_stream *stream, bool *done) {
  TN_REQUIRE_OUT(done);
  TN_REQUIRE_OBJECT(stream);
  tenon_status status = tn_require_not_recording(stream, "asking whether the stream is done");
  if (status != TENON_OK) return status;
  if (!stream->device->ops->stream_query) {
    return tn_fail(TENON_ERR_UNSUPPORTED, "the %s backend cannot say; ask of an event", stream->device->info.backend);
  }
  tn_moment now = tn_progress_now(stream);
  status = stream->device->ops->stream_query(stream->native, done);
  if (status == TENON_OK && *done) tn_progress_reached(stream, now);
  tn_follow_host_functions();
  return status;
}

tenon_status tenon_stream_done(tenon_stream *stream, bool *done) { return TN_PUBLIC(ask_if_done(stream, done)); }

void *tenon_stream_native(tenon_stream *stream) {
  if (!stream || !tn_device_is_usable(stream->device) || !stream->device->ops->stream_native) return NULL;
  void *handle = stream->device->ops->stream_native(stream->native);
  if (handle) tn_progress_expose(stream);
  return handle;
}
