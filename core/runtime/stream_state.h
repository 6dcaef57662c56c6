/* What a stream holds. progress.h explains its epochs. */
#ifndef TN_RUNTIME_STREAM_STATE_H
#define TN_RUNTIME_STREAM_STATE_H

#include <stdint.h>
#include "core/base/list.h"
#include "core/runtime/device_state.h"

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
  size_t waiter_count; /* threads that use it, having let go of the lock */
  void *marker;        /* an event, recorded at `marked` */
  tn_moment marked;
  bool is_being_marked, marker_pending, frozen;
  tenon_stream *next_to_mark;
} tn_progress;

struct tenon_stream {
  tenon_device *device;
  void *native;
  struct tn_track *track; /* NULL unless the device is traced */
  tn_progress progress;
  _Atomic uint64_t awaited_count; /* its queued_count at the latest tn_stream_sync_for_caller, until a tenon_sync */
  struct tenon_graph *_Atomic recording;
  pthread_mutex_t lock; /* held across the launches of one array operation, and guards `scratch` */
  tn_part scratch;      /* released after the stream's work; holds no reference to the device */
};

#endif
