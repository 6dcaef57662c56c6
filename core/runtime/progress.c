/* How far every stream in the process has got. */
#include "core/runtime/progress.h"

#include <unistd.h>

#include "core/runtime/stream.h"

/* A driver that fails this often in a row is broken or shutting down, and runs nothing. */
enum { VISITOR_POLL_MICROSECONDS = 50, WAIT_ATTEMPTS = 3 };

static tn_link streams = {&streams, &streams};
static _Atomic tn_epoch last_epoch; /* written under TN_LOCK_STREAMS */

static tenon_stream *stream_at(tn_link *link) { return TN_OWNER(link, tenon_stream, progress.link); }

static void raise_to(_Atomic uint64_t *value, uint64_t least) {
  for (uint64_t known = atomic_load(value); known < least;) {
    if (atomic_compare_exchange_weak(value, &known, least)) return;
  }
}

tn_moment tn_progress_now(const tenon_stream *stream) {
  tn_epoch epoch = last_epoch; /* first, so that the count takes in all that came before it closed */
  return (tn_moment){stream->progress.queued_count, epoch};
}

void tn_progress_reached(tenon_stream *stream, tn_moment moment) {
  raise_to(&stream->progress.done_count, moment.queued_count);
  raise_to(&stream->progress.clear_epoch, moment.epoch);
}

static bool is_known_idle(const tenon_stream *stream) {
  const tn_progress *progress = &stream->progress;
  if (tn_device_is_inherited(stream->device)) return true;
  if (progress->frozen) return !progress->marker_pending;
  return !progress->exposed && progress->done_count >= progress->queued_count;
}

/* The rest of this file's static functions are called under TN_LOCK_STREAMS. */
static tn_epoch clear_epoch_of(tenon_stream *stream) {
  tn_epoch epoch = atomic_load_explicit(&last_epoch, memory_order_relaxed);
  if (!is_known_idle(stream)) return stream->progress.clear_epoch;
  atomic_store_explicit(&stream->progress.clear_epoch, epoch, memory_order_release);
  return epoch;
}

static tenon_status mark(tenon_stream *stream) {
  tn_moment now = tn_progress_now(stream);
  tenon_status status = stream->device->ops->event_record(stream->native, stream->progress.marker);
  if (status == TENON_OK) {
    stream->progress.marked = now;
    stream->progress.marker_pending = true;
  }
  return status;
}

static bool has_ended(tenon_status status, bool done) { return status == TENON_OK ? done : status == TENON_ERR_FAULT; }

static bool poll_stream(tenon_stream *stream) {
  const tenon_backend *ops = stream->device->ops;
  tn_progress *progress = &stream->progress;
  bool done = false;
  if (progress->marker_pending) {
    tenon_status status = ops->event_query(progress->marker, &done);
    if (!has_ended(status, done)) return false;
    tn_progress_reached(stream, progress->marked);
    progress->marker_pending = false;
  }
  if (is_known_idle(stream)) return true;

  tn_moment now = tn_progress_now(stream);
  done = false;
  tenon_status status = ops->stream_query ? ops->stream_query(stream->native, &done) : TENON_OK;
  done = has_ended(status, done);
  if (done) tn_progress_reached(stream, now);
  if (progress->clear_epoch < now.epoch) (void)mark(stream);
  return done;
}

/* Waits on the marker, not on the stream, which another thread may start to record meanwhile. */
static tenon_status wait_once(tenon_stream *stream, tn_epoch epoch) {
  tn_progress *progress = &stream->progress;
  if (!progress->frozen && !(progress->marker_pending && progress->marked.epoch >= epoch)) {
    tenon_status status = mark(stream);
    if (status != TENON_OK) return status;
  }
  tn_moment awaited = progress->frozen ? tn_progress_now(stream) : progress->marked;
  progress->visitor_count++;
  tn_unlock(TN_LOCK_STREAMS);
  tenon_status status = stream->device->ops->event_sync(progress->marker);
  tn_lock(TN_LOCK_STREAMS);
  progress->visitor_count--;
  if (status == TENON_OK) tn_progress_reached(stream, awaited);
  return status;
}

static void wait_for(tenon_stream *stream, tn_epoch epoch) {
  for (int attempt = 0; attempt < WAIT_ATTEMPTS && clear_epoch_of(stream) < epoch; attempt++) {
    if (wait_once(stream, epoch) == TENON_OK || stream->progress.frozen) continue;
    /* A faulted device may refuse the marker while its work is still ending. */
    stream->progress.visitor_count++;
    tn_unlock(TN_LOCK_STREAMS);
    (void)tn_stream_wait_idle(stream);
    tn_lock(TN_LOCK_STREAMS);
    stream->progress.visitor_count--;
  }
  raise_to(&stream->progress.clear_epoch, epoch);
}

static tn_epoch known_clear(const tenon_stream *except) {
  tn_epoch least = last_epoch;
  for (tn_link *link = streams.next; link != &streams; link = link->next) {
    tn_epoch clear = clear_epoch_of(stream_at(link));
    if (clear < least && stream_at(link) != except) least = clear;
  }
  return least;
}

tenon_status tn_progress_enrol(tenon_stream *stream) {
  const tenon_device *device = stream->device;
  tenon_status status = device->ops->event_create(device->native, false, &stream->progress.marker);
  if (status != TENON_OK) return status;
  tn_lock(TN_LOCK_STREAMS);
  stream->progress.clear_epoch = last_epoch;
  tn_list_insert_before(&streams, &stream->progress.link);
  tn_unlock(TN_LOCK_STREAMS);
  return TENON_OK;
}

void tn_progress_retire(tenon_stream *stream) {
  for (int attempt = 0; attempt < WAIT_ATTEMPTS && !is_known_idle(stream); attempt++) {
    if (tn_stream_wait_idle(stream) == TENON_OK) break;
  }
  tn_lock(TN_LOCK_STREAMS);
  while (stream->progress.visitor_count) {
    tn_unlock(TN_LOCK_STREAMS);
    usleep(VISITOR_POLL_MICROSECONDS);
    tn_lock(TN_LOCK_STREAMS);
  }
  tn_list_remove(&stream->progress.link);
  tn_unlock(TN_LOCK_STREAMS);
  stream->device->ops->event_destroy(stream->progress.marker);
}

tenon_status tn_progress_freeze(tenon_stream *stream) {
  tn_lock(TN_LOCK_STREAMS);
  tenon_status status = mark(stream);
  stream->progress.frozen = status == TENON_OK;
  tn_unlock(TN_LOCK_STREAMS);
  return status;
}

void tn_progress_thaw(tenon_stream *stream) {
  tn_lock(TN_LOCK_STREAMS);
  stream->progress.frozen = false;
  tn_unlock(TN_LOCK_STREAMS);
}

tn_epoch tn_epoch_close(bool *clear) {
  tn_lock(TN_LOCK_STREAMS);
  tn_epoch epoch = atomic_load_explicit(&last_epoch, memory_order_relaxed) + 1;
  atomic_store_explicit(&last_epoch, epoch, memory_order_release);
  *clear = known_clear(NULL) == epoch;
  tn_unlock(TN_LOCK_STREAMS);
  return epoch;
}

tn_epoch tn_epoch_known_clear(const tenon_stream *except) {
  tn_lock(TN_LOCK_STREAMS);
  tn_epoch epoch = known_clear(except);
  tn_unlock(TN_LOCK_STREAMS);
  return epoch;
}

bool tn_progress_poll(void) {
  bool all_idle = true;
  tn_lock(TN_LOCK_STREAMS);
  for (tn_link *link = streams.next; link != &streams; link = link->next) {
    if (!is_known_idle(stream_at(link))) all_idle &= poll_stream(stream_at(link));
  }
  tn_unlock(TN_LOCK_STREAMS);
  return all_idle;
}

void tn_epoch_wait(tn_epoch epoch) {
  tn_lock(TN_LOCK_STREAMS);
  for (tn_link *link = streams.next; link != &streams; link = link->next) wait_for(stream_at(link), epoch);
  tn_unlock(TN_LOCK_STREAMS);
}

void tn_wait_for_all_streams(void) {
  bool clear = false;
  tn_epoch epoch = tn_epoch_close(&clear);
  if (!clear) tn_epoch_wait(epoch);
}
