/* The hooks that put a handle's work in the trace. With no trace, each costs the test of one pointer. */
#ifndef TN_RUNTIME_TRACED_H
#define TN_RUNTIME_TRACED_H

#include "core/runtime/recording.h"
#include "core/trace/timer.h"
#include "core/trace/trace.h"

/* Work that is recorded for a graph does not run, and is timed with the graph. */
static inline bool tn_is_traced(const tenon_stream *stream) {
  return __builtin_expect(stream->track != NULL, 0) && !tn_is_recording(stream);
}

/* Go around the calls that give a stream one piece of work. The values are the fields of a tn_activity. */
#define TN_WORK_BEGIN(stream, ...) \
  (tn_is_traced(stream) ? tn_span_begin((stream)->track, &(tn_activity){__VA_ARGS__}) : NULL)

static inline tenon_status tn_work_end(tn_span *span, tenon_status status) {
  return span ? tn_span_end(span, status) : status;
}

static inline const char *tn_copy_name(bool to_device, bool from_device) {
  if (from_device) return to_device ? "copy device to device" : "copy device to host";
  return to_device ? "copy host to device" : "copy host to host";
}

/* The start of something that takes the host's time, for tn_trace_note; 0 if the handle is not traced. */
static inline double tn_traced_since(const tenon_device *device) { return device->timer ? tn_now_seconds() : 0; }

/* For a handle that is opening, and has its stream. Does nothing unless its configuration wants a trace. */
tenon_status tn_traced_open(tenon_device *device);

#endif
