/* A stream. */
#ifndef TN_RUNTIME_STREAM_H
#define TN_RUNTIME_STREAM_H

#include "core/runtime/device.h"
#include "core/runtime/progress.h"

struct tenon_stream {
  tenon_device *device;
  void *native;
  struct tn_track *track; /* NULL unless the device is traced */
  tn_progress progress;
  _Atomic uint64_t awaited_count; /* its queued_count at the latest tn_stream_sync_for_caller, until a tenon_sync */
  struct tenon_graph *_Atomic recording;
  pthread_mutex_t lock; /* held across the launches of one array operation, and guards `scratch` */
  tn_part scratch;      /* released after the stream's work; holds no reference to the device */
};

/* These two take and drop no reference to the device. Closing waits for the stream's work. */
tenon_status tn_stream_open(tenon_device *device, tenon_stream **stream_out);
void tn_stream_close(tenon_stream *stream);

/* TENON_ERR_INVALID during a recording. */
tenon_status tn_stream_sync(tenon_stream *stream);

/* The same, as the end of a call. A tenon_sync that comes straight after it then spares the driver. */
tenon_status tn_stream_sync_for_caller(tenon_stream *stream);

/* As tenon_stream_wait_native. */
tenon_status tn_stream_wait_native(tenon_stream *stream, void *native_event);

/* The wait alone, for a stream that is not recording. */
tenon_status tn_stream_wait_idle(tenon_stream *stream);

/* Every call that gives the backend work for a stream returns through this, so that releases wait for the work. */
static inline tenon_status tn_queued(tenon_stream *stream, tenon_status status) {
  stream->progress.queued_count++;
  if (stream->progress.requests) tn_progress_serve(stream);
  return status;
}

#endif
