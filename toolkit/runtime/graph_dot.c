/* Printing a graph in Graphviz's language. */
#include <stdio.h>
#include "toolkit/runtime/internal.h"

static const char *label_of(const tn_work *work) {
  switch (work->type) {
    case cudaGraphNodeTypeKernel: return tn_kernel_name(work->launch.kernel);
    case TN_WORK_OF_LIBRARY: return tn_library_work_name(work->library);
    case cudaGraphNodeTypeMemcpy: return "memcpy";
    case cudaGraphNodeTypeMemset: return "memset";
    case cudaGraphNodeTypeHost: return "host";
    case cudaGraphNodeTypeGraph: return "child graph";
    case cudaGraphNodeTypeWaitEvent: return "event wait";
    case cudaGraphNodeTypeEventRecord: return "event record";
    case cudaGraphNodeTypeMemAlloc: return "alloc";
    case cudaGraphNodeTypeMemFree: return "free";
    default: return "empty";
  }
}

static cudaError_t print_dot(const tn_graph *graph, const char *path) {
  TN_VALID(graph && path);
  FILE *file = fopen(path, "we");
  if (!file) return cudaErrorOperatingSystem;
  fputs("digraph dot {\n", file);
  for (size_t i = 0; i < graph->nodes.count; i++) {
    const tn_node *node = graph->nodes.items[i];
    fprintf(file, "  %zu [label=\"%s\"];\n", i, label_of(&node->work));
    for (size_t j = 0; j < node->dependencies.count; j++)
      fprintf(file, "  %zu -> %zu;\n", node->dependencies.items[j]->index, i);
  }
  fputs("}\n", file);
  const bool has_failed = ferror(file);
  return fclose(file) != 0 || has_failed ? cudaErrorOperatingSystem : cudaSuccess;
}

cudaError_t cudaGraphDebugDotPrint(cudaGraph_t graph, const char *path, unsigned flags) {
  (void)flags;
  return tn_result(print_dot(graph, path));
}
