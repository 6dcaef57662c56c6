/* The parameters of each kind of node: adding one, setting them in a graph or an executable graph, and reading them. */
#include "toolkit/runtime/internal.h"

static cudaError_t describe_kernel(const struct cudaKernelNodeParams *params, tn_work *work) {
  tn_device *device = NULL;
  TN_VALID(params);
  if (params->extra) return cudaErrorNotSupported;
  TN_TRY(tn_device_current(&device));
  return tn_work_launch(device, params->func, params->gridDim, params->blockDim, params->sharedMemBytes,
                        params->kernelParams, work);
}

static cudaError_t describe_memset(const struct cudaMemsetParams *params, tn_work *work) {
  TN_VALID(params);
  return tn_work_fill(
      &(tn_fill){
          params->dst, {params->pitch, 0}, {params->width, params->height, 1}, params->value, params->elementSize},
      work);
}

static cudaError_t describe_host(const struct cudaHostNodeParams *params, tn_work *work) {
  TN_VALID(params && params->fn);
  *work = (tn_work){cudaGraphNodeTypeHost, .host = *params};
  return cudaSuccess;
}

static cudaError_t describe_event(enum cudaGraphNodeType type, tn_event *event, tn_work *work) {
  TN_TRY(tn_event_check(event));
  *work = (tn_work){type, event->device, .event = event};
  return cudaSuccess;
}

static cudaError_t describe_child(tn_graph *child, tn_work *work) {
  TN_VALID(child);
  *work = (tn_work){cudaGraphNodeTypeGraph, .child = child};
  return cudaSuccess;
}

static cudaError_t describe_any(const struct cudaGraphNodeParams *params, tn_work *work) {
  TN_VALID(params);
  *work = (tn_work){.type = params->type};
  switch (params->type) {
    case cudaGraphNodeTypeKernel: return describe_kernel(&params->kernel, work);
    case cudaGraphNodeTypeMemcpy: return tn_work_copy(&params->memcpy.copyParams, work);
    case cudaGraphNodeTypeMemset: return describe_memset(&params->memset, work);
    case cudaGraphNodeTypeHost: return describe_host(&params->host, work);
    case cudaGraphNodeTypeGraph:
      return params->graph.ownership ? cudaErrorNotSupported : describe_child(params->graph.graph, work);
    case cudaGraphNodeTypeWaitEvent: return describe_event(params->type, params->eventWait.event, work);
    case cudaGraphNodeTypeEventRecord: return describe_event(params->type, params->eventRecord.event, work);
    case cudaGraphNodeTypeMemFree: work->memory = params->free.dptr; return cudaSuccess;
    case cudaGraphNodeTypeEmpty: return cudaSuccess;
    default: return cudaErrorNotSupported;
  }
}

static cudaError_t set_work(tn_node *node, const tn_work *work) {
  tn_work clone;
  TN_VALID(node && node->work.type == work->type);
  TN_TRY(tn_work_clone(work, &clone));
  tn_work_release(&node->work);
  node->work = clone;
  return cudaSuccess;
}

/* Each defines a function whose last parameters are those given. `describe` turns them into `work`. */
#define DEFINE_ADD(name, describe, ...)                                                                         \
  cudaError_t name(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies, size_t count, \
                   __VA_ARGS__) {                                                                               \
    tn_work work;                                                                                               \
    const cudaError_t error = describe;                                                                         \
    return tn_result(error ? error : tn_graph_add(graph, dependencies, count, &work, node));                    \
  }
#define DEFINE_SET(name, describe, ...)                      \
  cudaError_t name(cudaGraphNode_t node, __VA_ARGS__) {      \
    tn_work work;                                            \
    const cudaError_t error = describe;                      \
    return tn_result(error ? error : set_work(node, &work)); \
  }
#define DEFINE_EXEC_SET(name, describe, ...)                                     \
  cudaError_t name(cudaGraphExec_t exec, cudaGraphNode_t node, __VA_ARGS__) {    \
    tn_work work;                                                                \
    const cudaError_t error = describe;                                          \
    return tn_result(error ? error : tn_executable_set_work(exec, node, &work)); \
  }
#define DEFINE_ALL(add, set, exec_set, ...) \
  DEFINE_ADD(add, __VA_ARGS__) DEFINE_SET(set, __VA_ARGS__) DEFINE_EXEC_SET(exec_set, __VA_ARGS__)

/* clang-format off */
DEFINE_ALL(cudaGraphAddKernelNode, cudaGraphKernelNodeSetParams, cudaGraphExecKernelNodeSetParams,
           describe_kernel(params, &work), const struct cudaKernelNodeParams *params)
DEFINE_ALL(cudaGraphAddMemcpyNode, cudaGraphMemcpyNodeSetParams, cudaGraphExecMemcpyNodeSetParams,
           tn_work_copy(params, &work), const struct cudaMemcpy3DParms *params)
DEFINE_ALL(cudaGraphAddMemcpyNode1D, cudaGraphMemcpyNodeSetParams1D, cudaGraphExecMemcpyNodeSetParams1D,
           tn_work_copy_bytes(dst, src, bytes, kind, &work),
           void *dst, const void *src, size_t bytes, enum cudaMemcpyKind kind)
DEFINE_ALL(cudaGraphAddMemcpyNodeToSymbol, cudaGraphMemcpyNodeSetParamsToSymbol,
           cudaGraphExecMemcpyNodeSetParamsToSymbol, tn_work_copy_to_symbol(symbol, src, bytes, offset, kind, &work),
           const void *symbol, const void *src, size_t bytes, size_t offset, enum cudaMemcpyKind kind)
DEFINE_ALL(cudaGraphAddMemcpyNodeFromSymbol, cudaGraphMemcpyNodeSetParamsFromSymbol,
           cudaGraphExecMemcpyNodeSetParamsFromSymbol, tn_work_copy_from_symbol(dst, symbol, bytes, offset, kind, &work),
           void *dst, const void *symbol, size_t bytes, size_t offset, enum cudaMemcpyKind kind)
DEFINE_ALL(cudaGraphAddMemsetNode, cudaGraphMemsetNodeSetParams, cudaGraphExecMemsetNodeSetParams,
           describe_memset(params, &work), const struct cudaMemsetParams *params)
DEFINE_ALL(cudaGraphAddHostNode, cudaGraphHostNodeSetParams, cudaGraphExecHostNodeSetParams,
           describe_host(params, &work), const struct cudaHostNodeParams *params)
DEFINE_ALL(cudaGraphAddEventRecordNode, cudaGraphEventRecordNodeSetEvent, cudaGraphExecEventRecordNodeSetEvent,
           describe_event(cudaGraphNodeTypeEventRecord, event, &work), cudaEvent_t event)
DEFINE_ALL(cudaGraphAddEventWaitNode, cudaGraphEventWaitNodeSetEvent, cudaGraphExecEventWaitNodeSetEvent,
           describe_event(cudaGraphNodeTypeWaitEvent, event, &work), cudaEvent_t event)
DEFINE_ADD(cudaGraphAddChildGraphNode, describe_child(child, &work), cudaGraph_t child)
DEFINE_EXEC_SET(cudaGraphExecChildGraphNodeSetParams, describe_child(child, &work), cudaGraph_t child)
DEFINE_SET(cudaGraphNodeSetParams, describe_any(params, &work), struct cudaGraphNodeParams *params)
DEFINE_EXEC_SET(cudaGraphExecNodeSetParams, describe_any(params, &work), struct cudaGraphNodeParams *params)

static cudaError_t add_allocation(tn_node **node, tn_graph *graph, tn_node *const *dependencies, size_t count,
                                  struct cudaMemAllocNodeParams *params) {
  /* clang-format on */
  tn_device *device = NULL;
  TN_VALID(params && params->poolProps.location.type == cudaMemLocationTypeDevice);
  TN_TRY(tn_device_at(params->poolProps.location.id, &device));
  for (size_t i = 0; i < params->accessDescCount; i++) {
    tn_device *peer = NULL;
    TN_TRY(tn_device_at(params->accessDescs[i].location.id, &peer));
    TN_TRY(tn_check(peer, tenon_device_enable_peer(peer->handle, device->ordinal)));
  }
  TN_TRY(tn_graph_memory_create(device, params->bytesize, &params->dptr));
  const cudaError_t error =
      tn_graph_add(graph, dependencies, count, &(tn_work){cudaGraphNodeTypeMemAlloc, .memory = params->dptr}, node);
  tn_graph_memory_release(params->dptr);
  return error;
}

cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                                     size_t count, struct cudaMemAllocNodeParams *params) {
  return tn_result(add_allocation(node, graph, dependencies, count, params));
}

cudaError_t cudaGraphAddMemFreeNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                                    size_t count, void *pointer) {
  return tn_result(
      tn_graph_add(graph, dependencies, count, &(tn_work){cudaGraphNodeTypeMemFree, .memory = pointer}, node));
}

cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                                  size_t count) {
  return tn_result(tn_graph_add(graph, dependencies, count, &(tn_work){.type = cudaGraphNodeTypeEmpty}, node));
}

cudaError_t cudaGraphAddNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                             const cudaGraphEdgeData *edges, size_t count, struct cudaGraphNodeParams *params) {
  (void)edges;
  if (params && params->type == cudaGraphNodeTypeMemAlloc)
    return tn_result(add_allocation(node, graph, dependencies, count, &params->alloc));
  tn_work work;
  cudaError_t error = describe_any(params, &work);
  if (!error) error = tn_graph_add(graph, dependencies, count, &work, node);
  if (!error && work.type == cudaGraphNodeTypeGraph) params->graph.graph = (*node)->work.child;
  return tn_result(error);
}

static cudaError_t check_read(const tn_node *node, enum cudaGraphNodeType type, const void *output) {
  return tn_result(node && output && node->work.type == type ? cudaSuccess : cudaErrorInvalidValue);
}

static dim3 narrow(tenon_dim size) { return (dim3){(unsigned)size.x, (unsigned)size.y, (unsigned)size.z}; }

cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t node, struct cudaKernelNodeParams *params) {
  TN_TRY(check_read(node, cudaGraphNodeTypeKernel, params));
  const tn_launch *launch = &node->work.launch;
  *params = (struct cudaKernelNodeParams){(void *)tn_kernel_host(launch->kernel),
                                          narrow(launch->shape.grid),
                                          narrow(launch->shape.block),
                                          (unsigned)launch->shape.shared_bytes,
                                          launch->values,
                                          NULL};
  return cudaSuccess;
}

cudaError_t cudaGraphMemcpyNodeGetParams(cudaGraphNode_t node, struct cudaMemcpy3DParms *params) {
  TN_TRY(check_read(node, cudaGraphNodeTypeMemcpy, params));
  *params = node->work.copy;
  return cudaSuccess;
}

cudaError_t cudaGraphMemsetNodeGetParams(cudaGraphNode_t node, struct cudaMemsetParams *params) {
  TN_TRY(check_read(node, cudaGraphNodeTypeMemset, params));
  const tn_fill *fill = &node->work.fill;
  *params = (struct cudaMemsetParams){fill->dst,           fill->pitch.row_bytes, fill->value,
                                      fill->element_bytes, fill->size.x,          fill->size.y};
  return cudaSuccess;
}

cudaError_t cudaGraphHostNodeGetParams(cudaGraphNode_t node, struct cudaHostNodeParams *params) {
  TN_TRY(check_read(node, cudaGraphNodeTypeHost, params));
  *params = node->work.host;
  return cudaSuccess;
}

cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t node, cudaEvent_t *event) {
  TN_TRY(check_read(node, cudaGraphNodeTypeEventRecord, event));
  *event = node->work.event;
  return cudaSuccess;
}

cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t node, cudaEvent_t *event) {
  TN_TRY(check_read(node, cudaGraphNodeTypeWaitEvent, event));
  *event = node->work.event;
  return cudaSuccess;
}

cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t node, cudaGraph_t *child) {
  TN_TRY(check_read(node, cudaGraphNodeTypeGraph, child));
  *child = node->work.child;
  return cudaSuccess;
}

cudaError_t cudaGraphMemAllocNodeGetParams(cudaGraphNode_t node, struct cudaMemAllocNodeParams *params) {
  TN_TRY(check_read(node, cudaGraphNodeTypeMemAlloc, params));
  tn_allocations_lock();
  const tn_allocation *record = tn_allocation_find(node->work.memory);
  *params =
      (struct cudaMemAllocNodeParams){.poolProps = {.allocType = cudaMemAllocationTypePinned,
                                                    .location = {cudaMemLocationTypeDevice, record->device->ordinal}},
                                      .bytesize = record->bytes,
                                      .dptr = record->base};
  tn_allocations_unlock();
  return cudaSuccess;
}

cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void *pointer) {
  TN_TRY(check_read(node, cudaGraphNodeTypeMemFree, pointer));
  *(void **)pointer = node->work.memory;
  return cudaSuccess;
}
