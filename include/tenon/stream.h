/* Streams, which run work in order, and events, which mark a place in one. */
#ifndef TENON_STREAM_H
#define TENON_STREAM_H

#include <stdbool.h>
#include <tenon/device.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tenon_stream tenon_stream;
typedef struct tenon_event tenon_event;

/* The device's own stream, which the caller never destroys. */
tenon_stream *tenon_device_stream(tenon_device *device);

tenon_status tenon_stream_create(tenon_device *device, tenon_stream **stream);

/* A device prefers the waiting work of a stream with a higher priority. Other streams have 0, which on the CPU is also
 * the most; more than the most is TENON_ERR_INVALID. */
tenon_status tenon_stream_max_priority(tenon_device *device, unsigned *priority);
tenon_status tenon_stream_create_with_priority(tenon_device *device, unsigned priority, tenon_stream **stream);

/* The handle that the stream was made through. NULL for a NULL stream. */
tenon_device *tenon_stream_device(tenon_stream *stream);

/* Waits for the stream's work first. */
void tenon_stream_destroy(tenon_stream *stream);

/* Waits until the work queued so far is done. */
tenon_status tenon_sync(tenon_stream *stream);

/* The same for every stream of this handle. One that is recording a graph is waited for up to where that began. */
tenon_status tenon_device_sync(tenon_device *device);

/* Whether the work queued so far is done, without waiting. */
tenon_status tenon_stream_done(tenon_stream *stream, bool *done);

typedef void tenon_host_function(void *context);

/* Calls `function` on another thread, after the stream's earlier work and before its later work; after a fault,
 * perhaps never. The function may not call CUDA or Tenon: there a call is TENON_ERR_INVALID, and a release does
 * nothing. */
tenon_status tenon_stream_call(tenon_stream *stream, tenon_host_function *function, void *context);

/* A non-blocking CUstream of the primary context, or NULL on the CPU. Work put on it counts as the stream's. */
void *tenon_stream_native(tenon_stream *stream);

tenon_status tenon_event_create(tenon_device *device, tenon_event **event);

/* An event that costs less to record, and that tenon_event_elapsed refuses. */
tenon_status tenon_event_create_untimed(tenon_device *device, tenon_event **event);

/* The stream and the event belong to one device. */
tenon_status tenon_event_record(tenon_stream *stream, tenon_event *event);

/* Later work on the stream waits for the event's latest record at the time of the call; an event never recorded
 * holds nothing up. For an event of another backend, the call itself waits. */
tenon_status tenon_stream_wait(tenon_stream *stream, tenon_event *event);

tenon_status tenon_event_sync(tenon_event *event);

/* Whether the work before the event's latest record is done, without waiting; true if it was never recorded. */
tenon_status tenon_event_done(tenon_event *event, bool *done);

/* Waits for both events, which have been recorded on one device. */
tenon_status tenon_event_elapsed(tenon_event *start, tenon_event *stop, double *seconds);

void tenon_event_destroy(tenon_event *event);

#ifdef __cplusplus
}
#endif

#endif
