/* Timing the work of streams by their device's clock: each piece of work goes between two events. */
#ifndef TN_TRACE_TIMER_H
#define TN_TRACE_TIMER_H

#include <tenon/backend.h>

#include "core/trace/activity.h"

typedef struct tn_timer tn_timer; /* of a device's handle */
typedef struct tn_track tn_track; /* of a stream */
typedef struct tn_span tn_span;   /* of a piece of work */

/* `stream` is idle, and is used during the call only. */
tenon_status tn_timer_create(const tenon_backend *ops, void *device, const tenon_device_info *info, void *stream,
                             tn_timer **timer_out);

/* After its tracks are closed. */
void tn_timer_destroy(tn_timer *timer);

tenon_status tn_track_open(tn_timer *timer, void *stream, tn_track **track_out);

/* Waits for the stream. */
void tn_track_close(tn_track *track);

/* Hands the work that has finished to the trace. */
void tn_track_collect(tn_track *track);

/* NULL within another span of this thread, whose time covers it. The activity is needed only during the call. */
tn_span *tn_span_begin(tn_track *track, const tn_activity *activity);

/* Work that was refused is left out. Returns `status`, and leaves its reason alone. */
tenon_status tn_span_end(tn_span *span, tenon_status status);

/* Under TN_LOCK_TRACE: collects from every track, and returns how many spans are still running. With `is_last`, it
 * hands those over too, without their times. */
size_t tn_tracks_collect_all(bool is_last);

#endif
