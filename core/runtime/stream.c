/* Making, syncing and destroying streams. */
#include "core/runtime/stream.h"

#include <stdlib.h>

tenon_status tn_stream_open(tenon_device *device, tenon_stream **stream_out) {
  tenon_stream *stream = calloc(1, sizeof *stream);
  if (!stream) return tn_out_of_memory();
  stream->device = device;

  tenon_status status = device->ops->stream_create(device->native, &stream->native);
  if (status != TENON_OK) {
    free(stream);
    return status;
  }
  tn_progress_enrol(stream);
  *stream_out = stream;
  return TENON_OK;
}

void tn_stream_close(tenon_stream *stream) {
  tn_progress_retire(stream);
  stream->device->ops->stream_destroy(stream->native);
  free(stream);
}

tenon_status tn_stream_sync(tenon_stream *stream) {
  uint64_t queued_count = atomic_load_explicit(&stream->progress.queued_count, memory_order_acquire);
  tenon_status status = stream->device->ops->stream_sync(stream->native);
  if (status == TENON_OK) tn_progress_note_done(stream, queued_count);
  return status;
}

tenon_stream *tenon_device_stream(tenon_device *device) { return device ? device->stream : NULL; }

static tenon_status create(tenon_device *device, tenon_stream **stream) {
  TN_REQUIRE_OUT(stream);
  TN_REQUIRE_DEVICE(device);
  tenon_status status = tn_stream_open(device, stream);
  if (status == TENON_OK) tn_device_retain(device);
  return status;
}

tenon_status tenon_stream_create(tenon_device *device, tenon_stream **stream) {
  return TN_PUBLIC(create(device, stream));
}

void tenon_stream_destroy(tenon_stream *stream) {
  if (!stream || tn_device_is_inherited(stream->device) || stream == stream->device->stream) return;
  tenon_device *device = stream->device;
  tn_stream_close(stream);
  tn_device_release(device);
}

static tenon_status sync_checked(tenon_stream *stream) {
  TN_REQUIRE_OBJECT(stream);
  return tn_stream_sync(stream);
}

tenon_status tenon_sync(tenon_stream *stream) { return TN_PUBLIC(sync_checked(stream)); }

void *tenon_stream_native(tenon_stream *stream) {
  if (!stream || tn_device_is_inherited(stream->device) || !stream->device->ops->stream_native) return NULL;
  void *handle = stream->device->ops->stream_native(stream->native);
  if (handle) atomic_store(&stream->progress.exposed, true);
  return handle;
}
