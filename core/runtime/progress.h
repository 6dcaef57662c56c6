/* How far every stream in the process has got, so that nothing is reused or released under work that may use it.
 *
 * Each release of memory closes an epoch. An epoch is clear once all the work that was queued before it closed is
 * done. Queueing only counts, and closing calls no driver: the backend is asked when somebody needs the answer.
 *
 * The streams that may have work are in one list, sorted by the last epoch that is clear on each. Its head therefore
 * has the answer for the whole process, whatever the number of streams. */
#ifndef TN_RUNTIME_PROGRESS_H
#define TN_RUNTIME_PROGRESS_H

#include <stdatomic.h>
#include <stdint.h>
#include <tenon/stream.h>

#include "core/base/list.h"

typedef uint64_t tn_epoch;

/* The work that a stream had been given, and the last epoch that had closed, at some time. */
typedef struct {
  uint64_t queued_count;
  tn_epoch epoch;
} tn_moment;

/* What the next call that queues work on a stream has to see to. */
enum { TN_PROGRESS_UNLISTED = 1, TN_PROGRESS_WANTS_MARKER = 2 };

typedef struct {
  _Atomic uint64_t queued_count;
  atomic_uint requests; /* written under TN_LOCK_STREAMS */
  atomic_bool exposed;  /* the user has its native handle, so it may have work that was never counted */
  /* Under TN_LOCK_STREAMS: */
  tn_link link;
  uint64_t done_count;
  tn_epoch clear_epoch;
  size_t visitor_count; /* threads that use it, having let go of the lock */
  void *marker;         /* an event, recorded at `marked` */
  tn_moment marked;
  bool is_being_marked, marker_pending, frozen;
  tenon_stream *next_to_mark;
} tn_progress;

tenon_status tn_progress_enrol(tenon_stream *stream);

/* Waits for the stream's work, and for its visitors. */
void tn_progress_retire(tenon_stream *stream);

/* Sees to the stream's requests, after its count has grown. */
void tn_progress_serve(tenon_stream *stream);

/* From now on the stream may get work that is not counted. */
void tn_progress_expose(tenon_stream *stream);

/* Between these the stream gets no work, and is not touched: it is recording a graph. */
tenon_status tn_progress_freeze(tenon_stream *stream);
void tn_progress_thaw(tenon_stream *stream);

tn_moment tn_progress_now(const tenon_stream *stream);
void tn_progress_reached(tenon_stream *stream, tn_moment moment);

/* Closes an epoch, and says whether it is clear already. */
tn_epoch tn_epoch_close(bool *clear);

/* The last epoch that is known to be clear on every stream but `except`, which may be NULL. */
tn_epoch tn_epoch_known_clear(const tenon_stream *except);

/* Asks the backends how far they have got. It waits for no stream, not even for room in its queue. */
void tn_progress_poll(void);

/* Whether no stream of the device, through any handle, has work. It asks the backend, and does not wait. */
bool tn_device_is_idle(const tenon_device *device);

/* TENON_ERR_FAULT if work on a stream of this handle has faulted. It does not wait. */
tenon_status tn_check_for_fault(const tenon_device *handle);

/* Waits until the epoch is clear on the streams of the device, through any handle, or with NULL on all streams. Work
 * that ends in a fault has ended too. */
void tn_epoch_wait(tn_epoch epoch, const tenon_device *device);

/* The same for the work that is queued now. Returns the epoch that it closed. */
tn_epoch tn_wait_for_streams(const tenon_device *device);

/* The same for the streams of one handle. */
void tn_wait_for_handle(const tenon_device *handle);

#endif
