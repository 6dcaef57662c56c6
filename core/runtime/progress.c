/* How far every stream in the process has got. */
#include "core/runtime/progress.h"

#include <unistd.h>

enum {
  POLL_MICROSECONDS = 50,
  WAIT_ATTEMPTS = 3,      /* a driver that fails this often in a row is broken or shutting down, and runs nothing */
  SURE_QUEUE_LENGTH = 512 /* every backend's queue takes this much work without making the caller wait */
};

static _Atomic tn_epoch last_epoch; /* written under TN_LOCK_STREAMS */

tn_moment tn_progress_now(const tenon_stream *stream) {
  tn_epoch epoch = last_epoch; /* first, so that the count takes in all that came before it closed */
  return (tn_moment){stream->progress.queued_count, epoch};
}

static tenon_stream *stream_at(tn_link *link) { return TN_OWNER(link, tenon_stream, progress.link); }

/* The static functions from here to the public ones are called under TN_LOCK_STREAMS. A child of fork starts with no
 * streams. */
static tn_link *busy_streams(void) {
  static tn_link streams = {&streams, &streams};
  static unsigned fork_count;
  if (fork_count != tn_fork_count) tn_list_start(&streams);
  fork_count = tn_fork_count;
  return &streams;
}

static bool is_listed(const tn_progress *progress) { return !(progress->requests & TN_PROGRESS_UNLISTED); }

static bool is_known_idle(const tn_progress *progress) {
  if (progress->frozen) return !progress->marker_pending;
  return !progress->exposed && progress->done_count >= progress->queued_count;
}

static void insert_in_order(tn_progress *progress) {
  tn_link *const streams = busy_streams();
  tn_link *place = streams;
  while (place->previous != streams && stream_at(place->previous)->progress.clear_epoch > progress->clear_epoch) {
    place = place->previous;
  }
  tn_list_insert_before(place, &progress->link);
}

static void list_if_busy(tn_progress *progress) {
  if (is_listed(progress) || is_known_idle(progress)) return;
  progress->clear_epoch = last_epoch;
  insert_in_order(progress);
  progress->requests &= ~(unsigned)TN_PROGRESS_UNLISTED;
}

/* A thread that queues work counts it and then reads the requests. So the count is read again after they are written:
 * one of the two sees the other. */
static bool try_to_unlist(tn_progress *progress) {
  if (!is_known_idle(progress)) return false;
  progress->requests = TN_PROGRESS_UNLISTED;
  if (!is_known_idle(progress)) {
    progress->requests = 0;
    return false;
  }
  tn_list_remove(&progress->link);
  return true;
}

static void note_reached(tn_progress *progress, tn_moment moment) {
  if (progress->done_count < moment.queued_count) progress->done_count = moment.queued_count;
  if (!is_listed(progress) || try_to_unlist(progress) || progress->clear_epoch >= moment.epoch) return;
  progress->clear_epoch = moment.epoch;
  tn_list_remove(&progress->link);
  insert_in_order(progress);
}

static void pause_unlocked(void) {
  tn_unlock(TN_LOCK_STREAMS);
  usleep(POLL_MICROSECONDS);
  tn_lock(TN_LOCK_STREAMS);
}

static void claim_marker(tn_progress *progress) {
  while (progress->is_being_marked) pause_unlocked();
  progress->is_being_marked = true;
}

/* Ends the claim. Recording waits if the stream's queue is full, so the lock is let go meanwhile. */
static tenon_status record_marker(tenon_stream *stream) {
  tn_progress *progress = &stream->progress;
  progress->requests &= ~(unsigned)TN_PROGRESS_WANTS_MARKER;
  const tn_moment now = tn_progress_now(stream);
  tn_unlock(TN_LOCK_STREAMS);
  const tenon_status status = stream->device->ops->event_record(stream->native, progress->marker);
  tn_lock(TN_LOCK_STREAMS);
  if (status == TENON_OK) {
    progress->marked = now;
    progress->marker_pending = true;
  }
  progress->is_being_marked = false;
  return status;
}

static bool has_ended(const tenon_stream *stream, tenon_status status, bool done) {
  if (status == TENON_ERR_FAULT) stream->device->has_faulted = true;
  return status == TENON_OK ? done : status == TENON_ERR_FAULT;
}

/* Asks the backend, where it can say and the stream may be touched. */
static bool is_done(const tenon_stream *stream) {
  const tenon_backend *ops = stream->device->ops;
  if (!ops->stream_query || stream->progress.frozen || stream->progress.is_being_marked) return false;
  bool done = false;
  const tenon_status status = ops->stream_query(stream->native, &done);
  return has_ended(stream, status, done);
}

/* False if the stream has yet to reach its marker. */
static bool poll_marker(tenon_stream *stream) {
  tn_progress *progress = &stream->progress;
  if (!progress->marker_pending) return true;
  bool done = false;
  const tenon_status status = stream->device->ops->event_query(progress->marker, &done);
  if (!has_ended(stream, status, done)) return false;
  progress->marker_pending = false;
  note_reached(progress, progress->marked);
  return true;
}

/* Returns whether the caller, who then has the claim, is to record a marker. That of a queue which may be full is left
 * to the thread that fills it. */
static bool poll_queue(tenon_stream *stream) {
  tn_progress *progress = &stream->progress;
  if (!is_listed(progress)) return false;
  const tn_moment now = tn_progress_now(stream);
  if (is_done(stream)) note_reached(progress, now);
  if (!is_listed(progress) || progress->clear_epoch >= now.epoch) return false;

  if (now.queued_count - progress->done_count < SURE_QUEUE_LENGTH) return progress->is_being_marked = true;
  progress->requests |= TN_PROGRESS_WANTS_MARKER;
  return false;
}

/* Waits on the marker, not on the stream, which another thread may start to record meanwhile. */
static tenon_status wait_once(tenon_stream *stream, tn_epoch epoch) {
  tn_progress *progress = &stream->progress;
  while (progress->is_being_marked) pause_unlocked();
  if (!progress->frozen && !(progress->marker_pending && progress->marked.epoch >= epoch)) {
    claim_marker(progress);
    tenon_status status = record_marker(stream);
    if (status != TENON_OK) return status;
  }
  tn_moment awaited = progress->frozen ? tn_progress_now(stream) : progress->marked;
  tn_unlock(TN_LOCK_STREAMS);
  tenon_status status = stream->device->ops->event_sync(progress->marker);
  tn_lock(TN_LOCK_STREAMS);
  if (status == TENON_OK) note_reached(progress, awaited);
  return status;
}

static void wait_for(tenon_stream *stream, tn_epoch epoch) {
  tn_progress *progress = &stream->progress;
  progress->waiter_count++;
  for (int attempt = 0; attempt < WAIT_ATTEMPTS && is_listed(progress) && progress->clear_epoch < epoch; attempt++) {
    if (wait_once(stream, epoch) == TENON_OK || progress->frozen) continue;
    /* A faulted device may refuse the marker while its work is still ending. */
    tn_unlock(TN_LOCK_STREAMS);
    (void)tn_stream_wait_idle(stream);
    tn_lock(TN_LOCK_STREAMS);
  }
  note_reached(progress, (tn_moment){0, epoch});
  progress->waiter_count--;
}

typedef bool device_test(const tenon_device *device, const tenon_device *wanted);

static bool is_device_or_any(const tenon_device *device, const tenon_device *wanted) {
  return !wanted || tn_same_device(device, wanted);
}

static bool is_handle(const tenon_device *device, const tenon_device *wanted) { return device == wanted; }

/* The first stream that passes the test, and on which the epoch is not known to be clear. */
static tenon_stream *first_behind(tn_epoch epoch, device_test *passes, const tenon_device *wanted) {
  tn_link *const streams = busy_streams();
  for (tn_link *link = streams->next; link != streams; link = link->next) {
    tenon_stream *stream = stream_at(link);
    if (stream->progress.clear_epoch >= epoch) break;
    if (passes(stream->device, wanted)) return stream;
  }
  return NULL;
}

tenon_status tn_progress_enrol(tenon_stream *stream) {
  const tenon_device *device = stream->device;
  stream->progress.requests = TN_PROGRESS_UNLISTED;
  return device->ops->event_create(device->native, false, &stream->progress.marker);
}

void tn_progress_retire(tenon_stream *stream) {
  tn_progress *progress = &stream->progress;
  for (int attempt = 0; attempt < WAIT_ATTEMPTS && is_listed(progress); attempt++) {
    if (tn_stream_wait_idle(stream) == TENON_OK) break;
  }
  tn_lock(TN_LOCK_STREAMS);
  while (progress->waiter_count || progress->is_being_marked) pause_unlocked();
  if (is_listed(progress)) tn_list_remove(&progress->link);
  tn_unlock(TN_LOCK_STREAMS);
  stream->device->ops->event_destroy(progress->marker);
}

void tn_progress_serve(tenon_stream *stream) {
  tn_progress *progress = &stream->progress;
  tn_lock(TN_LOCK_STREAMS);
  list_if_busy(progress);
  if (progress->requests & TN_PROGRESS_WANTS_MARKER && !progress->is_being_marked && !progress->frozen) {
    claim_marker(progress);
    (void)record_marker(stream);
  }
  tn_unlock(TN_LOCK_STREAMS);
}

void tn_progress_expose(tenon_stream *stream) {
  if (stream->progress.exposed) return;
  tn_lock(TN_LOCK_STREAMS);
  stream->progress.exposed = true;
  list_if_busy(&stream->progress);
  tn_unlock(TN_LOCK_STREAMS);
}

tenon_status tn_progress_freeze(tenon_stream *stream) {
  tn_lock(TN_LOCK_STREAMS);
  claim_marker(&stream->progress);
  tenon_status status = record_marker(stream);
  stream->progress.frozen = status == TENON_OK;
  tn_unlock(TN_LOCK_STREAMS);
  return status;
}

void tn_progress_thaw(tenon_stream *stream) {
  tn_lock(TN_LOCK_STREAMS);
  stream->progress.frozen = false;
  list_if_busy(&stream->progress);
  tn_unlock(TN_LOCK_STREAMS);
}

void tn_progress_reached(tenon_stream *stream, tn_moment moment) {
  if (!is_listed(&stream->progress)) return;
  tn_lock(TN_LOCK_STREAMS);
  note_reached(&stream->progress, moment);
  tn_unlock(TN_LOCK_STREAMS);
}

tenon_status tn_stream_wait_idle(tenon_stream *stream) {
  tn_moment now = tn_progress_now(stream);
  tenon_status status = stream->device->ops->stream_sync(stream->native);
  if (status == TENON_ERR_FAULT) stream->device->has_faulted = true;
  if (status == TENON_OK || status == TENON_ERR_FAULT) tn_progress_reached(stream, now);
  tn_follow_host_functions();
  return status;
}

tn_epoch tn_epoch_close(bool *clear) {
  tn_lock(TN_LOCK_STREAMS);
  tn_epoch epoch = atomic_load_explicit(&last_epoch, memory_order_relaxed) + 1;
  atomic_store_explicit(&last_epoch, epoch, memory_order_release);
  *clear = tn_list_is_empty(busy_streams());
  tn_unlock(TN_LOCK_STREAMS);
  return epoch;
}

tn_epoch tn_epoch_known_clear(const tenon_stream *except) {
  tn_lock(TN_LOCK_STREAMS);
  tn_link *const streams = busy_streams();
  tn_link *first = streams->next;
  if (first != streams && stream_at(first) == except) first = first->next;
  const tn_epoch epoch = first == streams ? last_epoch : stream_at(first)->progress.clear_epoch;
  tn_unlock(TN_LOCK_STREAMS);
  return epoch;
}

/* A stream that has got further moves on in the list, and may be asked twice. Once one is found short of its marker, no
 * later marker can change the answer. */
void tn_progress_poll(void) {
  tenon_stream *to_mark = NULL;
  bool is_held_up = false;
  tn_lock(TN_LOCK_STREAMS);
  const tn_epoch closed = last_epoch;
  tn_link *const streams = busy_streams();
  for (tn_link *link = streams->next, *next = NULL; link != streams; link = next) {
    next = link->next;
    tenon_stream *stream = stream_at(link);
    tn_progress *progress = &stream->progress;
    if (progress->clear_epoch >= closed && progress->exposed) continue;
    if (progress->is_being_marked || (is_held_up && progress->marker_pending)) continue;
    if (!poll_marker(stream)) {
      is_held_up = true;
    } else if (!progress->frozen && poll_queue(stream)) {
      progress->next_to_mark = to_mark;
      to_mark = stream;
    }
  }
  while (to_mark) {
    tenon_stream *stream = to_mark;
    to_mark = stream->progress.next_to_mark;
    (void)record_marker(stream);
  }
  tn_unlock(TN_LOCK_STREAMS);
}

bool tn_device_is_idle(const tenon_device *device) {
  bool is_idle = true;
  tn_lock(TN_LOCK_STREAMS);
  tn_link *const streams = busy_streams();
  for (tn_link *link = streams->next; link != streams && is_idle; link = link->next) {
    const tenon_stream *stream = stream_at(link);
    is_idle = !tn_same_device(stream->device, device) || is_done(stream);
  }
  tn_unlock(TN_LOCK_STREAMS);
  return is_idle;
}

tenon_status tn_check_for_fault(const tenon_device *handle) {
  tenon_status status = TENON_OK;
  if (handle->has_faulted) {
    return tn_fail(TENON_ERR_FAULT, "earlier work on %s:%d has faulted; a sync says how", handle->info.backend,
                   handle->info.index);
  }
  tn_lock(TN_LOCK_STREAMS);
  tn_link *const streams = busy_streams();
  for (tn_link *link = streams->next; link != streams && status == TENON_OK; link = link->next) {
    if (stream_at(link)->device == handle && is_done(stream_at(link)) && handle->has_faulted) status = TENON_ERR_FAULT;
  }
  tn_unlock(TN_LOCK_STREAMS);
  return status;
}

static void wait_for_each(tn_epoch epoch, device_test *passes, const tenon_device *wanted) {
  tn_lock(TN_LOCK_STREAMS);
  for (tenon_stream *stream = NULL; (stream = first_behind(epoch, passes, wanted));) wait_for(stream, epoch);
  tn_unlock(TN_LOCK_STREAMS);
  tn_follow_host_functions();
}

void tn_epoch_wait(tn_epoch epoch, const tenon_device *device) { wait_for_each(epoch, is_device_or_any, device); }

void tn_wait_for_handle(const tenon_device *handle) {
  bool clear = false;
  wait_for_each(tn_epoch_close(&clear), is_handle, handle);
}

tn_epoch tn_wait_for_streams(const tenon_device *device) {
  bool clear = false;
  const tn_epoch epoch = tn_epoch_close(&clear);
  if (!clear) tn_epoch_wait(epoch, device);
  return epoch;
}
