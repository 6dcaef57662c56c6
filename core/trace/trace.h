/* The life of the process's trace: when it starts, and when it is written.
 *
 * Each thing that takes time is an activity (activity.h). The host's are timed directly, and a stream's between two
 * events (timer.h). They go to the one destination of the process (destination.h): a timeline's file (timeline.h), or
 * totals (summary.h). range.c and nvtx.c add the ranges that a program names. */
#ifndef TN_TRACE_TRACE_H
#define TN_TRACE_TRACE_H

#include "core/config/config.h"
#include "core/trace/activity.h"
#include "support/clock.h"

static inline bool tn_trace_is_wanted(const tn_config *config) {
  return tn_setting_text(tn_config_core(config), "trace")[0] != '\0';
}

/* A handle whose configuration wants a trace joins it when it opens, and leaves when the program closes it. */
tenon_status tn_trace_join(const tn_config *config);
void tn_trace_leave(const tn_config *config);

/* Whether a trace has been started. The first call starts the one that the environment or a file asks for, so that a
 * range may come before any device. */
bool tn_trace_is_on(void);

/* Notes what this thread has done since `start_seconds`. */
void tn_trace_note(const tn_activity *activity, double start_seconds);

tenon_status tn_trace_write(void);

#endif
