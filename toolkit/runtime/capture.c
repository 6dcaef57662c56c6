/* Capturing the work of streams as a graph. Another stream joins a capture by waiting for an event recorded in it. */
#include "toolkit/runtime/internal.h"

typedef struct member {
  tn_stream *stream;
  struct member *next;
} member;

typedef struct tn_capture {
  unsigned long long id;
  tn_graph *graph;
  bool owns_graph, is_invalidated;
  size_t earlier_node_count; /* that the graph had before */
  enum cudaStreamCaptureMode mode;
  pthread_t thread;
  tn_stream *origin;
  member *members;
  struct tn_capture *next;
} capture;

/* It guards every capture, and what streams and events hold of one. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static _Atomic(capture *) captures;
static unsigned long long capture_count;
static _Thread_local enum cudaStreamCaptureMode threads_mode;

static cudaError_t unlock_with(cudaError_t error) {
  pthread_mutex_unlock(&lock);
  return error;
}

#define LOCKED(call) (pthread_mutex_lock(&lock), unlock_with(call))

static cudaError_t invalidate(capture *spoilt, cudaError_t error) {
  if (spoilt) spoilt->is_invalidated = true;
  return error;
}

static capture *capture_of(const tn_event *event) {
  capture *found = captures;
  while (found && found->id != event->capture_id) found = found->next;
  return found;
}

static cudaError_t admit(capture *into, tn_stream *stream) {
  member *added = malloc(sizeof *added);
  if (!added) return cudaErrorMemoryAllocation;
  *added = (member){stream, into->members};
  into->members = added;
  stream->tail.count = 0;
  stream->capture = into;
  stream->device->irregular_count++;
  return cudaSuccess;
}

static void dismiss(member **link) {
  member *gone = *link;
  *link = gone->next;
  gone->stream->capture = NULL;
  gone->stream->device->irregular_count--;
  free(gone);
}

static void dissolve(capture *ended, bool keeps_graph) {
  while (ended->members) dismiss(&ended->members);
  capture *before = captures;
  while (before != ended && before->next != ended) before = before->next;
  if (before == ended) {
    captures = ended->next;
  } else {
    before->next = ended->next;
  }
  if (!keeps_graph && ended->owns_graph) tn_graph_destroy(ended->graph);
  free(ended);
}

void tn_capture_leave(tn_stream *stream) {
  if (!stream->capture) return;
  pthread_mutex_lock(&lock);
  capture *left = stream->capture;
  if (left && left->origin == stream) {
    dissolve(left, false);
  } else if (left) {
    member **link = &left->members;
    while ((*link)->stream != stream) link = &(*link)->next;
    dismiss(link);
  }
  pthread_mutex_unlock(&lock);
}

static cudaError_t check_active(const tn_stream *stream) {
  const capture *active = stream->capture;
  if (!active) return cudaErrorIllegalState;
  return active->is_invalidated ? cudaErrorStreamCaptureInvalidated : cudaSuccess;
}

static cudaError_t add_work(tn_stream *stream, const tn_work *work) {
  tn_node *node = NULL;
  TN_TRY(check_active(stream));
  TN_TRY(tn_graph_add(stream->capture->graph, stream->tail.items, stream->tail.count, work, &node));
  stream->tail.count = 0;
  return tn_nodes_add_all(&stream->tail, &node, 1);
}

static cudaError_t record(const tn_stream *stream, tn_event *event) {
  TN_TRY(check_active(stream));
  event->capture_id = stream->capture->id;
  event->captured.count = 0;
  return tn_nodes_add_all(&event->captured, stream->tail.items, stream->tail.count);
}

static cudaError_t wait_for(tn_stream *stream, const tn_event *event) {
  capture *own = stream->capture;
  capture *events = capture_of(event);
  if (!events && event->capture_id) return invalidate(own, cudaErrorInvalidValue); /* its capture has ended */
  if (!events) return event->is_recorded ? invalidate(own, cudaErrorStreamCaptureIsolation) : cudaSuccess;
  if (stream == stream->device->legacy) return invalidate(events, cudaErrorStreamCaptureImplicit);
  if (own && own != events) return invalidate(own, invalidate(events, cudaErrorStreamCaptureMerge));
  if (!own) TN_TRY(admit(events, stream));
  TN_TRY(check_active(stream));
  return tn_nodes_add_all(&stream->tail, event->captured.items, event->captured.count);
}

cudaError_t tn_capture_work(tn_stream *stream, const tn_work *work) { return LOCKED(add_work(stream, work)); }
cudaError_t tn_capture_record(tn_stream *stream, tn_event *event) { return LOCKED(record(stream, event)); }
cudaError_t tn_capture_wait(tn_stream *stream, tn_event *event) { return LOCKED(wait_for(stream, event)); }

cudaError_t tn_capture_refuse_stream(tn_stream *stream) {
  return stream->capture ? LOCKED(invalidate(stream->capture, cudaErrorStreamCaptureUnsupported)) : cudaSuccess;
}

cudaError_t tn_capture_refuse_event(tn_event *event) {
  return event->capture_id ? LOCKED(invalidate(capture_of(event), cudaErrorCapturedEvent)) : cudaSuccess;
}

static cudaError_t refuse_unsafe(void) {
  cudaError_t error = cudaSuccess;
  for (capture *each = captures; each; each = each->next) {
    const bool forbids = pthread_equal(each->thread, pthread_self())
                             ? each->mode != cudaStreamCaptureModeRelaxed
                             : each->mode == cudaStreamCaptureModeGlobal && threads_mode == cudaStreamCaptureModeGlobal;
    if (forbids) error = invalidate(each, cudaErrorStreamCaptureUnsupported);
  }
  return error;
}

cudaError_t tn_capture_refuse_unsafe(void) {
  return captures && threads_mode != cudaStreamCaptureModeRelaxed ? LOCKED(refuse_unsafe()) : cudaSuccess;
}

static bool has_stream_on(const capture *active, const tn_device *device, bool only_blocking) {
  for (const member *each = active->members; each; each = each->next) {
    if (each->stream->device == device && (each->stream->is_blocking || !only_blocking)) return true;
  }
  return false;
}

static cudaError_t refuse_device(const tn_device *device, bool only_blocking) {
  cudaError_t error = cudaSuccess;
  for (capture *each = captures; each; each = each->next) {
    if (has_stream_on(each, device, only_blocking)) error = invalidate(each, cudaErrorStreamCaptureUnsupported);
  }
  return error;
}

cudaError_t tn_capture_refuse_device(const tn_device *device, bool only_blocking) {
  return captures ? LOCKED(refuse_device(device, only_blocking)) : cudaSuccess;
}

static cudaError_t start(tn_stream *stream, tn_graph *graph, tn_node *const *dependencies, size_t count,
                         enum cudaStreamCaptureMode mode) {
  if (stream->capture) return cudaErrorIllegalState;
  capture *made = malloc(sizeof *made);
  if (!made) return cudaErrorMemoryAllocation;
  *made = (capture){.id = ++capture_count,
                    .graph = graph,
                    .earlier_node_count = graph ? graph->nodes.count : 0,
                    .mode = mode,
                    .thread = pthread_self(),
                    .origin = stream,
                    .next = captures};
  captures = made;
  cudaError_t error = graph ? cudaSuccess : tn_graph_create(&made->graph);
  made->owns_graph = !graph && !error;
  if (!error) error = admit(made, stream);
  if (!error) error = tn_nodes_add_all(&stream->tail, dependencies, count);
  if (error) dissolve(made, false);
  return error;
}

/* Every node leads to one that nothing follows, so it is enough that the origin has waited for each of those. */
static bool is_joined(const capture *active) {
  const tn_nodes *all = &active->graph->nodes;
  const tn_nodes *tail = &active->origin->tail;
  if (!active->members->next) return true;
  size_t unjoined_count = 0;
  for (size_t i = active->earlier_node_count; i < all->count; i++) unjoined_count += !all->items[i]->dependents.count;
  for (size_t i = 0; i < tail->count; i++)
    unjoined_count -= tail->items[i]->index >= active->earlier_node_count && !tail->items[i]->dependents.count;
  return unjoined_count == 0;
}

static cudaError_t finish(const tn_stream *stream, tn_graph **graph) {
  capture *active = stream->capture;
  if (!active) return cudaErrorIllegalState;
  if (active->origin != stream) return invalidate(active, cudaErrorStreamCaptureUnmatched);
  if (active->mode != cudaStreamCaptureModeRelaxed && !pthread_equal(active->thread, pthread_self()))
    return cudaErrorStreamCaptureWrongThread;
  cudaError_t error = check_active(stream);
  if (!error && !is_joined(active)) error = cudaErrorStreamCaptureUnjoined;
  if (!error && graph) *graph = active->graph;
  dissolve(active, !error && graph);
  return error;
}

/* Every edge has the default data, which is zeros. They stay, as callers may still hold an earlier, shorter array. */
static const cudaGraphEdgeData *default_edges(size_t count) {
  static struct edge_list {
    struct edge_list *shorter;
    size_t count;
    cudaGraphEdgeData items[];
  } * longest;
  if (longest && longest->count >= count) return longest->items;
  struct edge_list *made = calloc(1, sizeof *made + 2 * count * sizeof *made->items);
  if (!made) return NULL;
  made->shorter = longest;
  made->count = 2 * count;
  longest = made;
  return made->items;
}

static cudaError_t read_info(const tn_stream *stream, const tn_capture_info *info) {
  const capture *active = stream->capture;
  *info->status = cudaStreamCaptureStatusNone;
  for (const capture *each = captures; each && stream == stream->device->legacy; each = each->next) {
    if (has_stream_on(each, stream->device, true)) return cudaErrorStreamCaptureImplicit;
  }
  if (!active) return cudaSuccess;
  *info->status = active->is_invalidated ? cudaStreamCaptureStatusInvalidated : cudaStreamCaptureStatusActive;
  if (info->id) *info->id = active->id;
  if (info->graph) *info->graph = active->graph;
  if (info->dependencies) *info->dependencies = stream->tail.items;
  if (info->count) *info->count = stream->tail.count;
  if (info->edges) *info->edges = default_edges(stream->tail.count);
  return info->edges && !*info->edges ? cudaErrorMemoryAllocation : cudaSuccess;
}

/* `dependencies` may be the tail itself, from cudaStreamGetCaptureInfo. */
static cudaError_t change_tail(tn_stream *stream, tn_node *const *dependencies, size_t count, unsigned flags) {
  TN_TRY(check_active(stream));
  TN_TRY(tn_graph_check_nodes(stream->capture->graph, dependencies, count));
  if (flags == cudaStreamSetCaptureDependencies) stream->tail.count = 0;
  return tn_nodes_add_all(&stream->tail, dependencies, count);
}

cudaError_t tn_capture_begin(tn_stream *stream, tn_graph *graph, tn_node *const *dependencies, size_t count,
                             enum cudaStreamCaptureMode mode) {
  return LOCKED(start(stream, graph, dependencies, count, mode));
}

cudaError_t tn_capture_end(const tn_stream *stream, tn_graph **graph) { return LOCKED(finish(stream, graph)); }

cudaError_t tn_capture_describe(const tn_stream *stream, const tn_capture_info *info) {
  return LOCKED(read_info(stream, info));
}

cudaError_t tn_capture_change_tail(tn_stream *stream, tn_node *const *dependencies, size_t count, unsigned flags) {
  return LOCKED(change_tail(stream, dependencies, count, flags));
}

cudaError_t cudaThreadExchangeStreamCaptureMode(enum cudaStreamCaptureMode *mode) {
  if (!mode || (unsigned)*mode > cudaStreamCaptureModeRelaxed) return tn_result(cudaErrorInvalidValue);
  const enum cudaStreamCaptureMode earlier = threads_mode;
  threads_mode = *mode;
  *mode = earlier;
  return cudaSuccess;
}
