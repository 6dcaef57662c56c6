/* Timing the work of streams. The lock is never held while a stream is given anything, since that may block. */
#include "core/trace/timer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/error.h"
#include "core/base/list.h"
#include "core/base/process.h"
#include "core/trace/destination.h"
#include "core/trace/lock.h"
#include "support/clock.h"

enum {
  MOST_RUNNING_SPANS = 4096, /* of one stream; a backend's queue is shorter */
  FIRST_LANE = 1 << 23,      /* past the number of any thread */
  LABEL_BYTES = 96
};

struct tn_span {
  tn_link link; /* among its track's running spans, or its timer's spare ones */
  tn_track *track;
  void *start, *stop;
  double queued_seconds;
  tn_activity activity; /* points to the next two */
  tn_text name;
  tenon_shape shape;
};

struct tn_timer {
  const tenon_backend *ops;
  void *device;
  char label[LABEL_BYTES];
  /* A recent event and its time on the host's clock. It moves on, because a GPU gives intervals as a float. */
  void *anchor;
  double anchor_seconds;
  tn_link spare;
};

/* A closed track is kept for the device's next stream, so that short-lived streams share a lane. */
struct tn_track {
  tn_link link;
  tn_timer *timer; /* NULL while it is closed */
  void *stream;
  char label[LABEL_BYTES];
  size_t number, running_count;
  long lane;
  unsigned fork_count, named_in;
  double latest_seconds;
  tn_link running;
};

static tn_link tracks = {&tracks, &tracks};
static _Thread_local bool is_within_span;

static double later(double first, double second) { return first > second ? first : second; }

static void free_span(const tn_timer *timer, tn_span *span) {
  if (span->start) timer->ops->event_destroy(span->start);
  if (span->stop) timer->ops->event_destroy(span->stop);
  tn_text_free(&span->name);
  free(span);
}

/* ---- Under TN_LOCK_TRACE ---- */

static void report(tn_track *track, const tn_activity *activity, tn_interval interval) {
  if (track->named_in != tn_output_serial()) {
    track->named_in = tn_output_serial();
    char name[2 * LABEL_BYTES];
    snprintf(name, sizeof name, "%s stream %zu", track->label, track->number);
    tn_output_name_lane(track->lane, name);
  }
  /* The spans of threads that share a stream can cross, which a lane cannot show. */
  interval.lane = track->lane;
  interval.start_seconds = later(interval.start_seconds, track->latest_seconds);
  track->latest_seconds = interval.stop_seconds = later(interval.stop_seconds, interval.start_seconds);
  tn_output_add(activity, &interval);
}

static tn_interval untimed_at(double seconds) { return (tn_interval){0, seconds, seconds, true}; }

/* The two clocks drift. Work cannot start before it was queued, or end after now, and those bounds keep them in step.
 */
static tn_interval measure(tn_timer *timer, tn_span *span) {
  double offset_seconds = 0;
  double seconds = 0;
  if (timer->ops->event_elapsed(timer->anchor, span->start, &offset_seconds) != TENON_OK ||
      timer->ops->event_elapsed(span->start, span->stop, &seconds) != TENON_OK) {
    return untimed_at(span->queued_seconds);
  }
  double start_seconds = timer->anchor_seconds + offset_seconds;
  start_seconds -= later(0, start_seconds + seconds - tn_now_seconds());
  start_seconds = later(start_seconds, span->queued_seconds);

  void *used = timer->anchor;
  timer->anchor = span->start;
  timer->anchor_seconds = start_seconds;
  span->start = used;
  return (tn_interval){0, start_seconds, start_seconds + seconds, false};
}

/* With `is_last`, work that the device cannot account for is reported without its time. */
static void collect(tn_track *track, bool is_last) {
  tn_timer *timer = track->timer;
  while (track->running_count) {
    tn_span *span = TN_OWNER(track->running.next, tn_span, link);
    bool done = false;
    const tenon_status status = timer->ops->event_query(span->stop, &done);
    if (status == TENON_OK && !done && !is_last) return;
    report(track, &span->activity,
           status == TENON_OK && done ? measure(timer, span) : untimed_at(span->queued_seconds));
    tn_list_remove(&span->link);
    tn_list_insert_before(&timer->spare, &span->link);
    track->running_count--;
  }
}

size_t tn_tracks_collect_all(bool is_last) {
  if (is_within_span) return 0; /* a signal's handler has called exit, perhaps from inside the driver */
  size_t running_count = 0;
  for (tn_link *link = tracks.next; link != &tracks; link = link->next) {
    tn_track *track = TN_OWNER(link, tn_track, link);
    if (!track->timer || track->fork_count != tn_fork_count) continue;
    collect(track, is_last);
    running_count += track->running_count;
  }
  return running_count;
}

/* NULL if the work cannot be timed. */
static tn_span *take_span(tn_track *track) {
  tn_timer *timer = track->timer;
  if (tn_list_is_empty(&timer->spare)) collect(track, false);
  if (!tn_list_is_empty(&timer->spare)) {
    tn_span *span = TN_OWNER(timer->spare.next, tn_span, link);
    tn_list_remove(&span->link);
    return span;
  }
  tn_span *span = track->running_count < MOST_RUNNING_SPANS ? calloc(1, sizeof *span) : NULL;
  if (!span) return NULL;
  if (timer->ops->event_create(timer->device, true, &span->start) == TENON_OK &&
      timer->ops->event_create(timer->device, true, &span->stop) == TENON_OK) {
    return span;
  }
  free_span(timer, span);
  return NULL;
}

static tn_track *take_track(const tn_timer *timer) {
  long lane = FIRST_LANE;
  size_t number = 0;
  for (tn_link *link = tracks.next; link != &tracks; link = link->next, lane++) {
    tn_track *track = TN_OWNER(link, tn_track, link);
    if (track->fork_count != tn_fork_count || strcmp(track->label, timer->label) != 0) continue;
    if (!track->timer) return track;
    number++;
  }
  tn_track *track = malloc(sizeof *track);
  if (!track) return NULL;
  *track = (tn_track){.number = number, .lane = lane, .fork_count = tn_fork_count};
  memcpy(track->label, timer->label, sizeof track->label);
  tn_list_start(&track->running);
  tn_list_insert_before(&tracks, &track->link);
  return track;
}

/* ---- Taking the lock ---- */

tn_span *tn_span_begin(tn_track *track, const tn_activity *activity) {
  if (is_within_span) return NULL;
  tn_trace_lock();
  tn_span *span = take_span(track);
  if (!span) tn_output_add(activity, &(tn_interval){tn_output_thread_lane(), tn_now_seconds(), tn_now_seconds(), true});
  tn_trace_unlock();
  if (!span) return NULL;

  span->track = track;
  span->name.bytes = 0;
  tn_text_add(&span->name, activity->name);
  if (activity->shape) span->shape = *activity->shape;
  span->activity = (tn_activity){activity->kind, tn_text_string(&span->name), activity->bytes, NULL};
  span->activity.shape = activity->shape ? &span->shape : NULL;
  span->queued_seconds = tn_now_seconds();
  if (track->timer->ops->event_record(track->stream, span->start) != TENON_OK) span->queued_seconds = 0;
  is_within_span = true;
  return span;
}

tenon_status tn_span_end(tn_span *span, tenon_status status) {
  is_within_span = false;
  tn_track *track = span->track;
  const bool is_timed = status == TENON_OK && span->queued_seconds > 0 &&
                        track->timer->ops->event_record(track->stream, span->stop) == TENON_OK;
  tn_trace_lock();
  if (status == TENON_OK && !is_timed) {
    collect(track, false);
    report(track, &span->activity, untimed_at(tn_now_seconds()));
  }
  tn_list_insert_before(is_timed ? &track->running : &track->timer->spare, &span->link);
  track->running_count += is_timed;
  tn_trace_unlock();
  return status;
}

tenon_status tn_track_open(tn_timer *timer, void *stream, tn_track **track_out) {
  tn_trace_lock();
  tn_track *track = *track_out = take_track(timer);
  if (track) {
    track->timer = timer;
    track->stream = stream;
  }
  tn_trace_unlock();
  return track ? TENON_OK : tn_out_of_memory();
}

void tn_track_collect(tn_track *track) {
  tn_trace_lock();
  collect(track, false);
  tn_trace_unlock();
}

void tn_track_close(tn_track *track) {
  (void)track->timer->ops->stream_sync(track->stream);
  tn_trace_lock();
  collect(track, true);
  track->timer = NULL;
  tn_trace_unlock();
}

/* The anchor is early by up to its round trip. That is long at first, and on a busy host, so it is tried again. */
static tenon_status drop_anchor(tn_timer *timer, void *stream) {
  enum { MOST_ROUNDS = 16 };
  const double close_enough_seconds = 50e-6;
  tenon_status status = timer->ops->event_create(timer->device, true, &timer->anchor);
  for (int round = 0; round < MOST_ROUNDS && status == TENON_OK; round++) {
    timer->anchor_seconds = tn_now_seconds();
    status = timer->ops->event_record(stream, timer->anchor);
    if (status == TENON_OK) status = timer->ops->event_sync(timer->anchor);
    if (tn_now_seconds() - timer->anchor_seconds < close_enough_seconds) break;
  }
  return status;
}

tenon_status tn_timer_create(const tenon_backend *ops, void *device, const tenon_device_info *info, void *stream,
                             tn_timer **timer_out) {
  tn_timer *timer = malloc(sizeof *timer);
  if (!timer) return tn_out_of_memory();
  *timer = (tn_timer){.ops = ops, .device = device};
  snprintf(timer->label, sizeof timer->label, "%s:%d", info->backend, info->index);
  tn_list_start(&timer->spare);

  const tenon_status status = drop_anchor(timer, stream);
  if (status != TENON_OK) tn_timer_destroy(timer);
  *timer_out = status == TENON_OK ? timer : NULL;
  return status;
}

void tn_timer_destroy(tn_timer *timer) {
  for (tn_link *link = timer->spare.next, *next = NULL; link != &timer->spare; link = next) {
    next = link->next;
    free_span(timer, TN_OWNER(link, tn_span, link));
  }
  if (timer->anchor) timer->ops->event_destroy(timer->anchor);
  free(timer);
}
