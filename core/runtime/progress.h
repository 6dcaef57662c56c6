/* How far every stream in the process has got, so that nothing is reused or released under work that may use it.
 *
 * Each release of memory closes an epoch. An epoch is clear once all the work that was queued before it closed is
 * done. Queueing only counts, and closing calls no driver: the backend is asked when somebody needs the answer. */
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

typedef struct {
  _Atomic uint64_t queued_count, done_count;
  _Atomic tn_epoch clear_epoch;
  atomic_bool exposed; /* the user has its native handle, so it may have work that was never counted */
  /* Under TN_LOCK_STREAMS: */
  tn_link link;
  size_t visitor_count; /* threads that wait for it, having let go of the lock */
  void *marker;         /* an event, recorded at `marked` */
  tn_moment marked;
  bool marker_pending, frozen;
} tn_progress;

tenon_status tn_progress_enrol(tenon_stream *stream);

/* Waits for the stream's work, and for its visitors. */
void tn_progress_retire(tenon_stream *stream);

/* Between these the stream gets no work, and is not touched: it is recording a graph. */
tenon_status tn_progress_freeze(tenon_stream *stream);
void tn_progress_thaw(tenon_stream *stream);

tn_moment tn_progress_now(const tenon_stream *stream);
void tn_progress_reached(tenon_stream *stream, tn_moment moment);

/* Closes an epoch, and says whether it is clear already. */
tn_epoch tn_epoch_close(bool *clear);

/* The last epoch that is known to be clear on every stream but `except`, which may be NULL. */
tn_epoch tn_epoch_known_clear(const tenon_stream *except);

/* Asks the backends how far they have got. Returns whether every stream is idle. */
bool tn_progress_poll(void);

/* Work that ends in a fault has ended too. */
void tn_epoch_wait(tn_epoch epoch);
void tn_wait_for_all_streams(void);

#endif
