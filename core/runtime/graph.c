/* The public calls of graphs: the backend's own where it has them, else a list that is replayed. */
#include "core/runtime/device.h"
#include "core/runtime/traced.h"

static tenon_status begin(tenon_stream *stream) {
  TN_REQUIRE_OBJECT(stream);
  tenon_status status = tn_require_not_recording(stream, "another recording");
  return status == TENON_OK ? tn_recording_begin(stream) : status;
}

static tenon_status end(tenon_stream *stream, tenon_graph **graph) {
  if (graph) *graph = NULL;
  TN_REQUIRE_OBJECT(stream);
  if (!tn_is_recording(stream)) {
    return tn_fail(TENON_ERR_INVALID, "the stream is not recording; call tenon_graph_begin first");
  }
  tenon_status status = tn_recording_end(stream, graph);
  TN_REQUIRE(graph);
  if (status == TENON_OK) tn_device_retain(stream->device);
  return status;
}

/* A launch follows the one before, as a native graph's does, since both use the graph's scratch memory. */
static tenon_status replay(tenon_stream *stream, const tenon_graph *graph) {
  tenon_status status = graph->launched ? stream->device->ops->stream_wait(stream->native, graph->finished) : TENON_OK;
  for (size_t i = 0; i < graph->commands.count && status == TENON_OK; i++) {
    status = tn_submit(stream, graph->commands.items[i].object);
  }
  return status;
}

static tenon_status queue_launch(tenon_stream *stream, tenon_graph *graph) {
  const tenon_backend *ops = stream->device->ops;
  tn_precede_host_functions();
  pthread_mutex_lock(&graph->lock);
  tenon_status status = graph->native ? ops->graph_launch(stream->native, graph->native) : replay(stream, graph);
  if (status == TENON_OK) status = ops->event_record(stream->native, graph->finished);
  graph->launched |= status == TENON_OK;
  graph->has_unmarked_work |= status != TENON_OK;
  pthread_mutex_unlock(&graph->lock);
  return status;
}

static tenon_status launch(tenon_stream *stream, tenon_graph *graph) {
  TN_REQUIRE_OBJECT(stream);
  TN_REQUIRE_OBJECT(graph);
  tenon_status status = tn_require_same_device(stream->device, graph->device, "graph");
  if (status != TENON_OK) return status;
  if (tn_require_not_recording(stream, "another graph") != TENON_OK) return TENON_ERR_UNSUPPORTED;
  if (graph->has_lost_memory) {
    return tn_fail(TENON_ERR_INVALID, "the graph uses memory that tenon_unpin has since let go of; record it again");
  }
  tn_span *span = TN_WORK_BEGIN(stream, TN_TRACE_GRAPH, .name = "graph");
  return tn_work_end(span, tn_queued(stream, queue_launch(stream, graph)));
}

tenon_status tenon_graph_begin(tenon_stream *stream) { return TN_PUBLIC(begin(stream)); }

tenon_status tenon_graph_end(tenon_stream *stream, tenon_graph **graph) { return TN_PUBLIC(end(stream, graph)); }

tenon_status tenon_graph_launch(tenon_stream *stream, tenon_graph *graph) { return TN_PUBLIC(launch(stream, graph)); }

void tenon_graph_destroy(tenon_graph *graph) {
  if (!graph || !tn_device_is_usable(graph->device)) return;
  tenon_device *device = graph->device;
  const bool has_ended = !graph->launched || device->ops->event_sync(graph->finished) == TENON_OK;
  if (!has_ended || graph->has_unmarked_work) tn_wait_for_streams(device);
  tn_follow_host_functions();
  tn_graph_free(graph);
  tn_device_release(device);
}
