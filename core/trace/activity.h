/* What a trace is made of. */
#ifndef TN_TRACE_ACTIVITY_H
#define TN_TRACE_ACTIVITY_H

#include <tenon/kernel.h>

typedef enum {
  TN_TRACE_KERNEL,
  TN_TRACE_COPY,
  TN_TRACE_FILL,
  TN_TRACE_GRAPH,
  TN_TRACE_CALL,
  TN_TRACE_RANGE, /* this one and those after it take a host thread's time, not a stream's */
  TN_TRACE_OPEN,
  TN_TRACE_MODULE,
  TN_TRACE_COMPILE,
  TN_TRACE_ALLOC,
  TN_TRACE_FREE,
  TN_TRACE_WAIT
} tn_trace_kind;

static inline const char *tn_trace_kind_name(tn_trace_kind kind) {
  static const char *const names[] = {"kernel", "copy",   "fill",    "graph", "call", "range",
                                      "open",   "module", "compile", "alloc", "free", "wait"};
  return names[kind];
}

typedef struct {
  tn_trace_kind kind;
  const char *name;
  size_t bytes;             /* 0 where it has no size */
  const tenon_shape *shape; /* of a kernel */
} tn_activity;

/* When something happened, by the host's monotonic clock, and on which line of the timeline. */
typedef struct {
  long lane;
  double start_seconds, stop_seconds;
  bool is_untimed; /* the device gave no times, so these are when it was queued */
} tn_interval;

#endif
