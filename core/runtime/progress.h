/* How far every stream in the process has got, so that nothing is reused or released under work that may use it.
 *
 * Each release of memory closes an epoch. An epoch is clear once all the work that was queued before it closed is
 * done. Queueing only counts, and closing calls no driver: the backend is asked when somebody needs the answer.
 *
 * The streams that may have work are in one list, sorted by the last epoch that is clear on each. Its head therefore
 * has the answer for the whole process, whatever the number of streams. */
#ifndef TN_RUNTIME_PROGRESS_H
#define TN_RUNTIME_PROGRESS_H

#include "core/runtime/stream_state.h"

tenon_status tn_progress_enrol(tenon_stream *stream);

/* Waits for the stream's work, and for the threads that wait for it. */
void tn_progress_retire(tenon_stream *stream);

/* Sees to the stream's requests, after its count has grown. */
void tn_progress_serve(tenon_stream *stream);

/* Every call that gives the backend work for a stream returns through this, so that releases wait for the work. */
static inline tenon_status tn_queued(tenon_stream *stream, tenon_status status) {
  stream->progress.queued_count++;
  if (stream->progress.requests) tn_progress_serve(stream);
  return status;
}

/* From now on the stream may get work that is not counted. */
void tn_progress_expose(tenon_stream *stream);

/* Between these the stream gets no work, and is not touched: it is recording a graph. */
tenon_status tn_progress_freeze(tenon_stream *stream);
void tn_progress_thaw(tenon_stream *stream);

tn_moment tn_progress_now(const tenon_stream *stream);
void tn_progress_reached(tenon_stream *stream, tn_moment moment);

/* Waits for the work of a stream that is not recording. */
tenon_status tn_stream_wait_idle(tenon_stream *stream);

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
