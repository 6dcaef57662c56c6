/* Opening, syncing and closing a stream. */
#ifndef TN_RUNTIME_STREAM_H
#define TN_RUNTIME_STREAM_H

#include "core/runtime/progress.h"

/* These two take and drop no reference to the device. Closing waits for the stream's work. */
tenon_status tn_stream_open(tenon_device *device, tenon_stream **stream_out);
void tn_stream_close(tenon_stream *stream);

/* TENON_ERR_INVALID during a recording. */
tenon_status tn_stream_sync(tenon_stream *stream);

/* The same, as the end of a call. A tenon_sync that comes straight after it then spares the driver. */
tenon_status tn_stream_sync_for_caller(tenon_stream *stream);

/* As tenon_stream_wait_native. */
tenon_status tn_stream_wait_native(tenon_stream *stream, void *native_event);

#endif
