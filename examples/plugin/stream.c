/* Streams and events. A stream is a thread with a queue. Any entry may be called from any thread, so one lock guards
 * every queue and event. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "simple.h"

enum { QUEUE_LIMIT = 4096 };

typedef struct command {
  struct command *next;
  simple_work *work;
  max_align_t state[];
} command;

typedef struct {
  pthread_t thread;
  void *in_engine;
  command *first, **last;
  size_t queued_count, done_count;
  bool closing, has_faulted;
} simple_stream;

/* One record of an event. An event may be recorded again, or destroyed, while streams still wait for this. */
typedef struct {
  int holders;
  bool reached;
  struct timespec time;
} mark;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;

static void unlock_and_tell(void) {
  pthread_cond_broadcast(&changed);
  pthread_mutex_unlock(&lock);
}

static void *serve(void *handle) {
  simple_stream *stream = handle;
  pthread_mutex_lock(&lock);
  while (stream->first || !stream->closing) {
    command *next = stream->first;
    if (!next) {
      pthread_cond_wait(&changed, &lock);
      continue;
    }
    stream->first = next->next;
    if (!stream->first) stream->last = &stream->first;
    pthread_mutex_unlock(&lock);
    const tenon_status status = next->work(stream->in_engine, next->state);
    free(next);
    pthread_mutex_lock(&lock);
    stream->has_faulted |= status != TENON_OK;
    stream->done_count++;
    pthread_cond_broadcast(&changed);
  }
  pthread_mutex_unlock(&lock);
  return NULL;
}

tenon_status simple_queue(void *handle, simple_work *work, const void *state, size_t state_bytes) {
  simple_stream *stream = handle;
  command *added = malloc(sizeof *added + state_bytes);
  if (!added) return OUT_OF_MEMORY();
  added->next = NULL;
  added->work = work;
  memcpy(added->state, state, state_bytes);

  pthread_mutex_lock(&lock);
  while (stream->queued_count - stream->done_count >= QUEUE_LIMIT) pthread_cond_wait(&changed, &lock);
  *stream->last = added;
  stream->last = &added->next;
  stream->queued_count++;
  unlock_and_tell();
  return TENON_OK;
}

static tenon_status stream_create(void *handle, void **stream_out) {
  const simple_device *device = handle;
  simple_stream *stream = calloc(1, sizeof *stream);
  if (!stream) return OUT_OF_MEMORY();
  stream->last = &stream->first;
  tenon_status status = engine->stream_create(device->in_engine, &stream->in_engine);
  if (status == TENON_OK && pthread_create(&stream->thread, NULL, serve, stream) != 0) {
    engine->stream_destroy(stream->in_engine);
    status = OUT_OF_MEMORY();
  }
  if (status == TENON_OK) {
    *stream_out = stream;
  } else {
    free(stream);
  }
  return status;
}

static void stream_destroy(void *handle) {
  simple_stream *stream = handle;
  pthread_mutex_lock(&lock);
  stream->closing = true;
  unlock_and_tell();
  pthread_join(stream->thread, NULL);
  engine->stream_destroy(stream->in_engine);
  free(stream);
}

/* A failure's reason belongs to one thread, so the engine is asked for it again on the caller's. */
static tenon_status stream_sync(void *handle) {
  const simple_stream *stream = handle;
  pthread_mutex_lock(&lock);
  for (size_t wanted = stream->queued_count; stream->done_count < wanted;) pthread_cond_wait(&changed, &lock);
  const bool has_faulted = stream->has_faulted;
  pthread_mutex_unlock(&lock);
  if (!has_faulted) return TENON_OK;
  const tenon_status status = engine->stream_sync(stream->in_engine);
  return status != TENON_OK ? status : core->fail(TENON_ERR_LAUNCH, "a kernel on this stream could not start");
}

/* ---- Events: each is a pointer to its latest mark ---- */

static mark *hold(void *event) {
  pthread_mutex_lock(&lock);
  mark *latest = *(mark **)event;
  if (latest) latest->holders++;
  pthread_mutex_unlock(&lock);
  return latest;
}

static void let_go(mark *held) {
  pthread_mutex_lock(&lock);
  if (held && --held->holders == 0) free(held);
  pthread_mutex_unlock(&lock);
}

static tenon_status run_record(void *engine_stream, void *state) {
  mark *held = *(mark **)state;
  (void)engine_stream;
  pthread_mutex_lock(&lock);
  clock_gettime(CLOCK_MONOTONIC, &held->time);
  held->reached = true;
  unlock_and_tell();
  let_go(held);
  return TENON_OK;
}

static tenon_status run_wait(void *engine_stream, void *state) {
  mark *held = *(mark **)state;
  (void)engine_stream;
  pthread_mutex_lock(&lock);
  while (held && !held->reached) pthread_cond_wait(&changed, &lock);
  pthread_mutex_unlock(&lock);
  let_go(held);
  return TENON_OK;
}

static tenon_status event_create(void *device, bool timed, void **event) {
  (void)device, (void)timed;
  *event = calloc(1, sizeof(mark *));
  return *event ? TENON_OK : OUT_OF_MEMORY();
}

static void event_destroy(void *event) {
  let_go(*(mark **)event);
  free(event);
}

static tenon_status event_record(void *stream, void *event) {
  mark *added = calloc(1, sizeof *added);
  if (!added) return OUT_OF_MEMORY();
  added->holders = 2; /* the event and the stream */
  tenon_status status = simple_queue(stream, run_record, (const void *)&added, sizeof(mark *));
  if (status != TENON_OK) {
    free(added);
    return status;
  }
  pthread_mutex_lock(&lock);
  mark *earlier = *(mark **)event;
  *(mark **)event = added;
  pthread_mutex_unlock(&lock);
  let_go(earlier);
  return TENON_OK;
}

static tenon_status stream_wait(void *stream, void *event) {
  mark *held = hold(event);
  tenon_status status = simple_queue(stream, run_wait, (const void *)&held, sizeof(mark *));
  if (status != TENON_OK) let_go(held);
  return status;
}

static tenon_status event_sync(void *event) { return run_wait(NULL, (void *)&(mark *){hold(event)}); }

static tenon_status event_query(void *event, bool *done) {
  pthread_mutex_lock(&lock);
  const mark *latest = *(mark **)event;
  *done = !latest || latest->reached;
  pthread_mutex_unlock(&lock);
  return TENON_OK;
}

static tenon_status event_elapsed(void *start, void *stop, double *seconds) {
  const double seconds_per_nanosecond = 1e-9;
  pthread_mutex_lock(&lock);
  const struct timespec from = (*(mark **)start)->time;
  const struct timespec to = (*(mark **)stop)->time;
  pthread_mutex_unlock(&lock);
  *seconds = (double)(to.tv_sec - from.tv_sec) + (double)(to.tv_nsec - from.tv_nsec) * seconds_per_nanosecond;
  return TENON_OK;
}

/* ---- One optional entry ---- */

typedef struct {
  void (*function)(void *context);
  void *context;
} calling;

static tenon_status run_call(void *engine_stream, void *state) {
  const calling *call = state;
  (void)engine_stream;
  call->function(call->context);
  return TENON_OK;
}

static tenon_status stream_call(void *stream, void (*function)(void *context), void *context) {
  return simple_queue(stream, run_call, &(calling){function, context}, sizeof(calling));
}

void add_stream_entries(tenon_backend *table) {
  table->stream_create = stream_create;
  table->stream_destroy = stream_destroy;
  table->stream_sync = stream_sync;
  table->stream_wait = stream_wait;
  table->event_create = event_create;
  table->event_destroy = event_destroy;
  table->event_record = event_record;
  table->event_sync = event_sync;
  table->event_query = event_query;
  table->event_elapsed = event_elapsed;
  table->stream_call = stream_call;
}
