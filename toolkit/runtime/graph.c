/* A graph's nodes and edges. As in CUDA, the caller keeps two threads from using one graph at once. */
#include "support/sizes.h"
#include "toolkit/runtime/internal.h"

static _Atomic uint64_t node_count;

static cudaError_t append(tn_nodes *nodes, tn_node *node) {
  if (nodes->count == nodes->capacity) {
    const size_t capacity = nodes->capacity ? 2 * nodes->capacity : 2;
    tn_node **items = realloc((void *)nodes->items, capacity * sizeof *items);
    if (!items) return cudaErrorMemoryAllocation;
    *nodes = (tn_nodes){items, nodes->count, capacity};
  }
  nodes->items[nodes->count++] = node;
  return cudaSuccess;
}

/* The count, if it is not there. */
static size_t position_of(const tn_nodes *nodes, const tn_node *node) {
  size_t at = 0;
  while (at < nodes->count && nodes->items[at] != node) at++;
  return at;
}

static bool contains(const tn_nodes *nodes, const tn_node *node) { return position_of(nodes, node) < nodes->count; }

static void take_out(tn_nodes *nodes, const tn_node *node) {
  const size_t at = position_of(nodes, node);
  if (at < nodes->count)
    memmove((void *)(nodes->items + at), (void *)(nodes->items + at + 1), (--nodes->count - at) * sizeof *nodes->items);
}

cudaError_t tn_nodes_add_all(tn_nodes *nodes, tn_node *const *added, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (!contains(nodes, added[i])) TN_TRY(append(nodes, added[i]));
  }
  return cudaSuccess;
}

void tn_nodes_free(tn_nodes *nodes) {
  free((void *)nodes->items);
  *nodes = (tn_nodes){0};
}

static cudaError_t connect(tn_node *from, tn_node *to) {
  TN_VALID(from != to && !contains(&to->dependencies, from));
  TN_TRY(append(&to->dependencies, from));
  const cudaError_t error = append(&from->dependents, to);
  if (error) to->dependencies.count--;
  return error;
}

/* One allocation: the pointers, and then each value, aligned for a program that reads it back. */
static cudaError_t clone_values(const tn_launch *launch, void ***values_out) {
  const size_t alignment = _Alignof(max_align_t);
  const size_t count = launch->loaded->info.parameter_count;
  const tenon_kernel *kernel = launch->loaded->found;
  const size_t list_bytes = tn_round_up((count + 1) * sizeof(void *), alignment);
  size_t bytes = list_bytes;
  for (size_t i = 0; i < count; i++) bytes += tn_round_up(tenon_kernel_parameter_bytes(kernel, i), alignment);
  void **values = malloc(bytes);
  if (!values) return cudaErrorMemoryAllocation;
  char *value = (char *)values + list_bytes;
  for (size_t i = 0; i < count; i++) {
    const size_t value_bytes = tenon_kernel_parameter_bytes(kernel, i);
    values[i] = memcpy(value, launch->values[i], value_bytes);
    value += tn_round_up(value_bytes, alignment);
  }
  *values_out = values;
  return cudaSuccess;
}

cudaError_t tn_work_clone(const tn_work *work, tn_work *clone) {
  *clone = *work;
  switch (work->type) {
    case cudaGraphNodeTypeKernel: return clone_values(&work->launch, &clone->launch.values);
    case cudaGraphNodeTypeMemAlloc:
    case cudaGraphNodeTypeMemFree: return tn_graph_memory_retain(work->memory);
    case TN_WORK_OF_LIBRARY: tn_library_work_retain(work->library); return cudaSuccess;
    case cudaGraphNodeTypeGraph:
      TN_TRY(tn_graph_clone(work->child, &clone->child));
      clone->child->is_child = true;
      return cudaSuccess;
    default: return cudaSuccess;
  }
}

void tn_work_release(tn_work *work) {
  switch (work->type) {
    case cudaGraphNodeTypeKernel: free((void *)work->launch.values); break;
    case cudaGraphNodeTypeMemAlloc:
    case cudaGraphNodeTypeMemFree: tn_graph_memory_release(work->memory); break;
    case TN_WORK_OF_LIBRARY: tn_library_work_release(work->library); break;
    case cudaGraphNodeTypeGraph: tn_graph_destroy(work->child); break;
    default: break;
  }
}

static void free_node(tn_node *node) {
  tn_work_release(&node->work);
  tn_nodes_free(&node->dependencies);
  tn_nodes_free(&node->dependents);
  free(node);
}

static void destroy_node(tn_node *node) {
  tn_nodes *all = &node->graph->nodes;
  for (size_t i = 0; i < node->dependencies.count; i++) take_out(&node->dependencies.items[i]->dependents, node);
  for (size_t i = 0; i < node->dependents.count; i++) take_out(&node->dependents.items[i]->dependencies, node);
  take_out(all, node);
  for (size_t i = node->index; i < all->count; i++) all->items[i]->index = i;
  free_node(node);
}

cudaError_t tn_graph_create(tn_graph **graph) {
  *graph = calloc(1, sizeof **graph);
  return *graph ? cudaSuccess : cudaErrorMemoryAllocation;
}

void tn_graph_destroy(tn_graph *graph) {
  for (size_t i = 0; i < graph->nodes.count; i++) free_node(graph->nodes.items[i]);
  tn_nodes_free(&graph->nodes);
  free(graph);
}

cudaError_t tn_graph_check_nodes(const tn_graph *graph, tn_node *const *nodes, size_t count) {
  TN_VALID(graph && (nodes || !count));
  for (size_t i = 0; i < count; i++) TN_VALID(nodes[i] && nodes[i]->graph == graph);
  return cudaSuccess;
}

cudaError_t tn_graph_add(tn_graph *graph, tn_node *const *dependencies, size_t count, const tn_work *work,
                         tn_node **node_out) {
  TN_VALID(node_out);
  TN_TRY(tn_graph_check_nodes(graph, dependencies, count));
  tn_node *node = malloc(sizeof *node);
  if (!node) return cudaErrorMemoryAllocation;
  *node = (tn_node){.graph = graph, .id = ++node_count, .index = graph->nodes.count};
  cudaError_t error = tn_work_clone(work, &node->work);
  if (error) {
    free(node);
    return error;
  }
  error = append(&graph->nodes, node);
  for (size_t i = 0; i < count && !error; i++) error = connect(dependencies[i], node);
  if (error) {
    destroy_node(node);
    return error;
  }
  *node_out = node;
  return cudaSuccess;
}

static cudaError_t clone_into(const tn_graph *graph, tn_graph *clone) {
  for (size_t i = 0; i < graph->nodes.count; i++) {
    tn_node *node = NULL;
    TN_TRY(tn_graph_add(clone, NULL, 0, &graph->nodes.items[i]->work, &node));
    node->original_id = graph->nodes.items[i]->id;
  }
  for (size_t i = 0; i < graph->nodes.count; i++) {
    const tn_nodes *before = &graph->nodes.items[i]->dependencies;
    for (size_t j = 0; j < before->count; j++)
      TN_TRY(connect(clone->nodes.items[before->items[j]->index], clone->nodes.items[i]));
  }
  return cudaSuccess;
}

cudaError_t tn_graph_clone(const tn_graph *graph, tn_graph **clone) {
  TN_VALID(graph && clone);
  TN_TRY(tn_graph_create(clone));
  const cudaError_t error = clone_into(graph, *clone);
  if (error) tn_graph_destroy(*clone);
  return error;
}

static cudaError_t find_in_clone(tn_node **node, const tn_node *original, const tn_graph *clone) {
  TN_VALID(node && original && clone);
  for (size_t i = 0; i < clone->nodes.count; i++) {
    if (clone->nodes.items[i]->original_id != original->id) continue;
    *node = clone->nodes.items[i];
    return cudaSuccess;
  }
  return cudaErrorInvalidValue;
}

/* The queries' convention: with no array, the count is set to what there is. Else the array's rest is cleared. */
static void end_list(tn_node **nodes, cudaGraphEdgeData *edges, size_t *count, size_t found_count) {
  for (size_t i = found_count; nodes && i < *count; i++) nodes[i] = NULL;
  if (nodes && edges) memset(edges, 0, *count * sizeof *edges);
  *count = nodes ? tn_smaller(*count, found_count) : found_count;
}

static cudaError_t list(const tn_nodes *from, bool only_roots, tn_node **nodes, cudaGraphEdgeData *edges,
                        size_t *count) {
  TN_VALID(from && count);
  size_t found_count = 0;
  for (size_t i = 0; i < from->count; i++) {
    if (only_roots && from->items[i]->dependencies.count) continue;
    if (nodes && found_count < *count) nodes[found_count] = from->items[i];
    found_count++;
  }
  end_list(nodes, edges, count, found_count);
  return cudaSuccess;
}

static cudaError_t list_edges(const tn_graph *graph, tn_node **from, tn_node **to, cudaGraphEdgeData *edges,
                              size_t *count) {
  TN_VALID(graph && count && !from == !to);
  size_t found_count = 0;
  for (size_t i = 0; i < graph->nodes.count; i++) {
    tn_node *node = graph->nodes.items[i];
    for (size_t j = 0; j < node->dependencies.count; j++, found_count++) {
      if (!from || found_count >= *count) continue;
      from[found_count] = node->dependencies.items[j];
      to[found_count] = node;
    }
  }
  size_t capacity = *count;
  end_list(from, NULL, &capacity, found_count);
  end_list(to, edges, count, found_count);
  return cudaSuccess;
}

static cudaError_t change_edges(const tn_graph *graph, tn_node *const *from, tn_node *const *to, size_t count,
                                bool adds) {
  TN_TRY(tn_graph_check_nodes(graph, from, count));
  TN_TRY(tn_graph_check_nodes(graph, to, count));
  for (size_t i = 0; i < count; i++) {
    if (adds) {
      TN_TRY(connect(from[i], to[i]));
      continue;
    }
    TN_VALID(contains(&to[i]->dependencies, from[i]));
    take_out(&to[i]->dependencies, from[i]);
    take_out(&from[i]->dependents, to[i]);
  }
  return cudaSuccess;
}

cudaError_t cudaGraphCreate(cudaGraph_t *graph, unsigned flags) {
  return tn_result(graph && !flags ? tn_graph_create(graph) : cudaErrorInvalidValue);
}

cudaError_t cudaGraphDestroy(cudaGraph_t graph) {
  if (!graph || graph->is_child) return tn_result(cudaErrorInvalidValue);
  tn_graph_destroy(graph);
  return cudaSuccess;
}

cudaError_t cudaGraphDestroyNode(cudaGraphNode_t node) {
  if (!node) return tn_result(cudaErrorInvalidValue);
  destroy_node(node);
  return cudaSuccess;
}

cudaError_t cudaGraphNodeGetType(cudaGraphNode_t node, enum cudaGraphNodeType *type) {
  if (!node || !type) return tn_result(cudaErrorInvalidValue);
  *type = node->work.type == TN_WORK_OF_LIBRARY ? cudaGraphNodeTypeKernel : node->work.type;
  return cudaSuccess;
}

cudaError_t cudaGraphClone(cudaGraph_t *clone, cudaGraph_t graph) { return tn_result(tn_graph_clone(graph, clone)); }
cudaError_t cudaGraphNodeFindInClone(cudaGraphNode_t *node, cudaGraphNode_t original, cudaGraph_t clone) {
  return tn_result(find_in_clone(node, original, clone));
}
cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t *nodes, size_t *count) {
  return tn_result(list(graph ? &graph->nodes : NULL, false, nodes, NULL, count));
}
cudaError_t cudaGraphGetRootNodes(cudaGraph_t graph, cudaGraphNode_t *nodes, size_t *count) {
  return tn_result(list(graph ? &graph->nodes : NULL, true, nodes, NULL, count));
}
cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to, cudaGraphEdgeData *edges,
                              size_t *count) {
  return tn_result(list_edges(graph, from, to, edges, count));
}
cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t *nodes, cudaGraphEdgeData *edges,
                                         size_t *count) {
  return tn_result(list(node ? &node->dependencies : NULL, false, nodes, edges, count));
}
cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t *nodes, cudaGraphEdgeData *edges,
                                           size_t *count) {
  return tn_result(list(node ? &node->dependents : NULL, false, nodes, edges, count));
}

/* An edge's data can only allow a node to start early, so every edge is a full one. */
cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
                                     const cudaGraphEdgeData *edges, size_t count) {
  (void)edges;
  return tn_result(change_edges(graph, from, to, count, true));
}

cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
                                        const cudaGraphEdgeData *edges, size_t count) {
  (void)edges;
  return tn_result(change_edges(graph, from, to, count, false));
}
