/* Graphs, recorded by capturing a stream. */
#include "backends/gpu/entries.h"
#include "backends/gpu/visit.h"

/* The one mode in which another thread may end the capture, and memory may be allocated during it. */
enum { CAPTURE_RELAXED = 2 };

tenon_status tn_gpu_graph_begin(void *handle) {
  tn_gpu_object *stream = handle;
  tn_gpu_visit visit = tn_gpu_enter(stream->device);
  TN_GPU_CALL(&visit, capture_begin, stream->native, CAPTURE_RELAXED);
  if (!visit.error) stream->recording = true;
  return tn_gpu_leave(&visit);
}

tenon_status tn_gpu_graph_end(void *handle, void **graph_out) {
  tn_gpu_object *stream = handle;
  stream->recording = false;
  tn_gpu_object *graph = tn_gpu_object_new(stream->device);
  void *recording = NULL;

  tn_gpu_visit visit = tn_gpu_enter(stream->device);
  if (visit.error != TN_GPU_INHERITED) visit.error = 0; /* the capture must end, with or without the context */
  TN_GPU_CALL(&visit, capture_end, stream->native, &recording);
  if (graph) TN_GPU_CALL(&visit, graph_create, &graph->native, recording, 0);
  if (recording) TN_GPU_RELEASE(&visit, recording_destroy, recording);
  if (graph) return tn_gpu_leave_with(&visit, graph, graph_out);
  tn_gpu_leave_quietly(&visit);
  return tn_gpu_out_of_memory(visit.driver);
}

tenon_status tn_gpu_graph_launch(void *stream_handle, void *graph_handle) {
  const tn_gpu_object *stream = stream_handle;
  const tn_gpu_object *graph = graph_handle;
  tn_gpu_visit visit = tn_gpu_enter(stream->device);
  TN_GPU_CALL(&visit, graph_launch, graph->native, stream->native);
  return tn_gpu_leave(&visit);
}

void tn_gpu_graph_destroy(void *handle) {
  tn_gpu_object *graph = handle;
  tn_gpu_object_destroy(graph, graph->device->driver->calls.graph_destroy);
}
