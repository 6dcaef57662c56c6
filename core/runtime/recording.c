/* Filling a graph from a stream. */
#include "core/runtime/recording.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 16 };

static tenon_status append(tn_parts *parts, tn_part part) {
  if (parts->count == parts->capacity) {
    size_t capacity = parts->capacity ? 2 * parts->capacity : FIRST_CAPACITY;
    tn_part *items = realloc(parts->items, capacity * sizeof *items);
    if (!items) return tn_out_of_memory();
    *parts = (tn_parts){items, parts->count, capacity};
  }
  parts->items[parts->count++] = part;
  return TENON_OK;
}

static tenon_status offer(tenon_graph *graph, tn_parts *parts, tn_part part) {
  pthread_mutex_lock(&graph->lock);
  tenon_status status = append(parts, part);
  pthread_mutex_unlock(&graph->lock);
  return status;
}

static tenon_status give(tenon_graph *graph, tn_parts *parts, tn_part part) {
  tenon_status status = offer(graph, parts, part);
  if (status != TENON_OK) tn_part_release(&part);
  return status;
}

static void release_all(tn_parts *parts) {
  for (size_t i = 0; i < parts->count; i++) tn_part_release(&parts->items[i]);
  free(parts->items);
}

tenon_status tn_require_not_recording(const tenon_stream *stream, const char *what) {
  if (!tn_is_recording(stream)) return TENON_OK;
  return tn_fail(TENON_ERR_INVALID, "%s cannot be part of a graph, and the stream is recording one; call %s first",
                 what, "tenon_graph_end");
}

tenon_status tn_recording_keep(tenon_stream *stream, tn_part part) {
  tenon_graph *graph = stream->recording;
  return give(graph, &graph->kept, part);
}

tenon_status tn_recording_try_keep(tenon_stream *stream, tn_part part) {
  tenon_graph *graph = stream->recording;
  return offer(graph, &graph->kept, part);
}

static tenon_status add_command(tenon_stream *stream, const tn_command *command) {
  tenon_graph *graph = stream->recording;
  tn_command *clone = tn_command_clone(command);
  return clone ? give(graph, &graph->commands, (tn_part){clone, free}) : tn_out_of_memory();
}

tenon_status tn_submit(tenon_stream *stream, const tn_command *command) {
  if (!tn_is_recording(stream)) return tn_queued(stream, tn_command_queue(stream, command));
  return tn_has_native_graphs(stream->device) ? tn_command_queue(stream, command) : add_command(stream, command);
}

void tn_graph_free(tenon_graph *graph) {
  tenon_device *device = graph->device;
  if (graph->native) device->ops->graph_destroy(graph->native);
  if (graph->finished) device->ops->event_destroy(graph->finished);
  release_all(&graph->commands);
  tn_part_release(&graph->scratch);
  tn_part_release(&graph->loans);
  release_all(&graph->kept);
  pthread_mutex_destroy(&graph->lock);
  free(graph);
}

tenon_status tn_recording_begin(tenon_stream *stream) {
  const tenon_backend *ops = stream->device->ops;
  tenon_graph *graph = calloc(1, sizeof *graph);
  if (!graph) return tn_out_of_memory();
  graph->device = stream->device;
  pthread_mutex_init(&graph->lock, NULL);

  tenon_status status = tn_progress_freeze(stream);
  if (status != TENON_OK) goto free_graph;
  if (tn_has_native_graphs(stream->device)) status = ops->graph_begin(stream->native);
  if (status != TENON_OK) goto thaw;
  stream->recording = graph;
  return TENON_OK;

thaw:
  tn_progress_thaw(stream);
free_graph:
  tn_graph_free(graph);
  return status;
}

tenon_status tn_recording_end(tenon_stream *stream, tenon_graph **graph_out) {
  tenon_device *device = stream->device;
  tenon_graph *graph = stream->recording;
  void *native = NULL;
  tenon_status status = tn_has_native_graphs(device) ? device->ops->graph_end(stream->native, &native) : TENON_OK;
  stream->recording = NULL;
  tn_progress_thaw(stream);
  if (status == TENON_OK) graph->native = native;

  void *finished = NULL;
  if (status == TENON_OK && graph_out) status = device->ops->event_create(device->native, false, &finished);
  if (status != TENON_OK || !graph_out) {
    tn_graph_free(graph);
    return status;
  }
  graph->finished = finished;
  *graph_out = graph;
  return TENON_OK;
}
