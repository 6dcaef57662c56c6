/* How far every stream in the process has got, so that nothing is released under work that may use it. */
#ifndef TN_RUNTIME_PROGRESS_H
#define TN_RUNTIME_PROGRESS_H

#include <stdatomic.h>
#include <stdint.h>
#include <tenon/stream.h>

#include "core/base/list.h"

typedef struct {
  atomic_uint_fast64_t queued_count, done_count;
  atomic_bool exposed; /* the user has its native handle, so it may have work that was never counted */
  /* Under TN_LOCK_STREAMS: */
  tn_link link;
  size_t visitor_count; /* threads that wait for it, having let go of the lock */
} tn_progress;

void tn_progress_enrol(tenon_stream *stream);

/* Waits for the stream's work, and for its visitors. */
void tn_progress_retire(tenon_stream *stream);

void tn_progress_note_done(tenon_stream *stream, uint64_t queued_count);

/* Waits for all the work that is queued on any stream. Work that ends in a fault has ended too. */
void tn_wait_for_all_streams(void);

#endif
