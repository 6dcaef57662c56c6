/* The public calls of a capture, which name their stream by a handle. */
#include "toolkit/runtime/internal.h"

/* `graph` is NULL for a new one. */
static cudaError_t begin(cudaStream_t handle, tn_graph *graph, tn_node *const *dependencies, size_t count,
                         enum cudaStreamCaptureMode mode) {
  tn_stream *stream = NULL;
  TN_VALID((unsigned)mode <= cudaStreamCaptureModeRelaxed);
  TN_TRY(tn_stream_find(handle, &stream));
  if (handle == cudaStreamLegacy) return cudaErrorStreamCaptureUnsupported;
  return tn_capture_begin(stream, graph, dependencies, count, mode);
}

static cudaError_t end(cudaStream_t handle, tn_graph **graph) {
  tn_stream *stream = NULL;
  if (graph) *graph = NULL;
  TN_TRY(tn_stream_find(handle, &stream));
  return tn_capture_end(stream, graph);
}

static cudaError_t get_info(cudaStream_t handle, tn_capture_info info) {
  tn_stream *stream = NULL;
  TN_VALID(info.status);
  TN_TRY(tn_stream_find(handle, &stream));
  return tn_capture_describe(stream, &info);
}

static cudaError_t update(cudaStream_t handle, tn_node *const *dependencies, size_t count, unsigned flags) {
  tn_stream *stream = NULL;
  TN_VALID(flags <= cudaStreamSetCaptureDependencies);
  TN_TRY(tn_stream_find(handle, &stream));
  return tn_capture_change_tail(stream, dependencies, count, flags);
}

/* clang-format off */
TN_DEFINE_BY_STREAM(cudaStreamBeginCapture, (cudaStream_t stream, enum cudaStreamCaptureMode mode),
                    begin(TN_STREAM(stream), NULL, NULL, 0, mode))
TN_DEFINE_BY_STREAM(cudaStreamBeginCaptureToGraph,
                    (cudaStream_t stream, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                     __attribute__((unused)) const cudaGraphEdgeData *edges, size_t count,
                     enum cudaStreamCaptureMode mode),
                    tn_graph_check_nodes(graph, dependencies, count)
                        ? cudaErrorInvalidValue : begin(TN_STREAM(stream), graph, dependencies, count, mode))
TN_DEFINE_BY_STREAM(cudaStreamEndCapture, (cudaStream_t stream, cudaGraph_t *graph), end(TN_STREAM(stream), graph))
TN_DEFINE_BY_STREAM(cudaStreamIsCapturing, (cudaStream_t stream, enum cudaStreamCaptureStatus *status),
                    get_info(TN_STREAM(stream), (tn_capture_info){.status = status}))
TN_DEFINE_BY_STREAM(cudaStreamGetCaptureInfo,
                    (cudaStream_t stream, enum cudaStreamCaptureStatus *status, unsigned long long *id,
                     cudaGraph_t *graph, const cudaGraphNode_t **dependencies, const cudaGraphEdgeData **edges,
                     size_t *count),
                    get_info(TN_STREAM(stream), (tn_capture_info){status, id, graph, dependencies, edges, count}))
TN_DEFINE_BY_STREAM(cudaStreamUpdateCaptureDependencies,
                    (cudaStream_t stream, cudaGraphNode_t *dependencies,
                     __attribute__((unused)) const cudaGraphEdgeData *edges, size_t count, unsigned flags),
                    update(TN_STREAM(stream), dependencies, count, flags))
