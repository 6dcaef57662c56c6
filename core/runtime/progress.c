/* How far every stream in the process has got. */
#include "core/runtime/progress.h"

#include <unistd.h>

#include "core/runtime/stream.h"

enum { VISITOR_POLL_MICROSECONDS = 50 };

static tn_link streams = {&streams, &streams};

static tenon_stream *stream_at(tn_link *link) { return TN_OWNER(link, tenon_stream, progress.link); }

static bool may_be_busy(const tenon_stream *stream) {
  const tn_progress *progress = &stream->progress;
  return !tn_device_is_inherited(stream->device) &&
         (progress->exposed || progress->done_count < progress->queued_count);
}

/* A wait that fails has most likely met a fault, which ends the work. If not, a second one does the waiting. */
static void wait_for(tenon_stream *stream) {
  if (tn_stream_sync(stream) != TENON_OK) (void)tn_stream_sync(stream);
}

void tn_progress_enrol(tenon_stream *stream) {
  tn_lock(TN_LOCK_STREAMS);
  tn_list_insert_before(&streams, &stream->progress.link);
  tn_unlock(TN_LOCK_STREAMS);
}

void tn_progress_retire(tenon_stream *stream) {
  if (may_be_busy(stream)) wait_for(stream);
  tn_lock(TN_LOCK_STREAMS);
  while (stream->progress.visitor_count) {
    tn_unlock(TN_LOCK_STREAMS);
    usleep(VISITOR_POLL_MICROSECONDS);
    tn_lock(TN_LOCK_STREAMS);
  }
  tn_list_remove(&stream->progress.link);
  tn_unlock(TN_LOCK_STREAMS);
}

void tn_progress_note_done(tenon_stream *stream, uint64_t queued_count) {
  atomic_uint_fast64_t *done_count = &stream->progress.done_count;
  uint_fast64_t known = atomic_load(done_count);
  while (known < queued_count) {
    if (atomic_compare_exchange_weak(done_count, &known, queued_count)) return;
  }
}

void tn_wait_for_all_streams(void) {
  tn_lock(TN_LOCK_STREAMS);
  for (tn_link *link = streams.next; link != &streams; link = link->next) {
    tenon_stream *stream = stream_at(link);
    if (!may_be_busy(stream)) continue;
    stream->progress.visitor_count++;
    tn_unlock(TN_LOCK_STREAMS);
    wait_for(stream);
    tn_lock(TN_LOCK_STREAMS);
    stream->progress.visitor_count--;
  }
  tn_unlock(TN_LOCK_STREAMS);
}
