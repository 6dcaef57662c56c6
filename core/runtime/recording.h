/* A stream between tenon_graph_begin and tenon_graph_end, and the graph that it is filling. */
#ifndef TN_RUNTIME_RECORDING_H
#define TN_RUNTIME_RECORDING_H

#include <tenon/graph.h>

#include "core/runtime/progress.h"
#include "core/runtime/stream_command.h"

typedef struct {
  tn_part *items;
  size_t count, capacity;
} tn_parts;

struct tenon_graph {
  tenon_device *device;
  void *native;      /* NULL where the backend has no graphs */
  tn_parts commands; /* what is replayed then */
  tn_parts kept;
  tn_part scratch;             /* under the lock of the stream that records it */
  tn_part loans;               /* the memory that it names; under `lock` */
  uint64_t lent_count;         /* it has looked at this many lent objects; under TN_LOCK_LENT */
  atomic_bool has_lost_memory; /* it names memory that could not be kept */
  pthread_mutex_t lock;
  void *finished;         /* an event after the latest launch */
  bool launched;          /* the event has been recorded */
  bool has_unmarked_work; /* a launch failed, perhaps after queueing some of its work */
};

static inline bool tn_is_recording(const tenon_stream *stream) {
  return atomic_load_explicit(&stream->recording, memory_order_acquire) != NULL;
}

static inline bool tn_has_native_graphs(const tenon_device *device) { return device->ops->graph_begin != NULL; }

/* TENON_ERR_INVALID during a recording, saying that `what` ("a wait") cannot be part of a graph. */
tenon_status tn_require_not_recording(const tenon_stream *stream, const char *what);

/* Takes the part, whatever the status, and releases it when the graph goes. */
tenon_status tn_recording_keep(tenon_stream *stream, tn_part part);

/* The same, but after a failure the part is still the caller's. */
tenon_status tn_recording_try_keep(tenon_stream *stream, tn_part part);

/* Gives the command to the backend, or to the stream's recording. */
tenon_status tn_submit(tenon_stream *stream, const tn_command *command);

tenon_status tn_recording_begin(tenon_stream *stream);

/* Ends the recording whatever the status. With no `graph_out`, what was recorded is dropped. */
tenon_status tn_recording_end(tenon_stream *stream, tenon_graph **graph_out);

/* No launch of it is running. */
void tn_graph_free(tenon_graph *graph);

#endif
