/* Cases of graphs, by capture and by nodes. */
#include "suite.h"

static int run(cudaGraphExec_t exec, const number &order) {
  *order.at = 0;
  OK(cudaGraphLaunch(exec, 0));
  OK(cudaStreamSynchronize(0));
  return order.now();
}

static cudaGraph_t capture_digits(const number &order, std::initializer_list<int> digits) {
  stream queue;
  cudaGraph_t graph = NULL;
  OK(cudaStreamBeginCapture(queue, cudaStreamCaptureModeGlobal));
  for (int digit : digits) append<<<1, 1, 0, queue>>>(order.at, digit);
  OK(cudaStreamEndCapture(queue, &graph));
  return graph;
}

struct append_node {
  int *at, digit;
  void *values[2] = {&at, &digit};
  cudaKernelNodeParams params = {(void *)append, dim3(1), dim3(1), 0, values, NULL};
  append_node(int *number, int appended) : at(number), digit(appended) {}
};

static void a_capture_forks_and_joins_across_streams() {
  number order, aside;
  stream origin, other;
  event forked, joined;
  cudaGraph_t graph = NULL;
  cudaGraphExec_t exec = NULL;
  cudaStreamCaptureStatus status;
  size_t node_count = 0, edge_count = 0, root_count = 0;
  MUST(cudaStreamBeginCapture(origin, cudaStreamCaptureModeGlobal));
  append<<<1, 1, 0, origin>>>(order.at, 1);
  OK(cudaEventRecord(forked, origin));
  OK(cudaStreamWaitEvent(other, forked));
  append<<<1, 1, 0, other>>>(order.at, 2);
  append<<<1, 1, 0, origin>>>(aside.at, 9);
  OK(cudaStreamIsCapturing(other, &status));
  OK(cudaEventRecord(joined, other));
  OK(cudaStreamWaitEvent(origin, joined));
  OK(cudaLaunchHostFunc(
      origin, [](void *at) { *(int *)at = *(int *)at * 10 + 3; }, order.at));
  MUST(cudaStreamEndCapture(origin, &graph));
  OK(cudaGraphGetNodes(graph, NULL, &node_count));
  OK(cudaGraphGetRootNodes(graph, NULL, &root_count));
  OK(cudaGraphGetEdges(graph, NULL, NULL, NULL, &edge_count));
  EXPECT(status == cudaStreamCaptureStatusActive && node_count == 4 && root_count == 1 && edge_count == 4 &&
         order.now() == 0);
  MUST(cudaGraphInstantiate(&exec, graph));
  OK(cudaGraphDestroy(graph));
  EXPECT(run(exec, order) == 123 && run(exec, order) == 123 && aside.now() == 99);
  OK(cudaGraphExecDestroy(exec));
}

static void what_a_capture_forbids_invalidates_it() {
  number order;
  stream origin, other;
  event mark;
  cudaGraph_t graph = NULL;
  void *memory = NULL;
  const auto expect_spoilt = [&](cudaError_t wanted, auto call) {
    OK(cudaStreamBeginCapture(origin, cudaStreamCaptureModeGlobal));
    FAILS(wanted, call());
    FAILS(cudaErrorStreamCaptureInvalidated, cudaStreamEndCapture(origin, &graph));
  };
  expect_spoilt(cudaErrorStreamCaptureUnsupported, [&] { return cudaStreamSynchronize(origin); });
  expect_spoilt(cudaErrorStreamCaptureUnsupported, [&] { return cudaDeviceSynchronize(); });
  expect_spoilt(cudaErrorStreamCaptureUnsupported, [&] { return cudaMalloc(&memory, 1); });
  expect_spoilt(cudaErrorStreamCaptureImplicit, [&] { return append<<<1, 1>>>(order.at, 1), cudaGetLastError(); });
  FAILS(cudaErrorStreamCaptureUnsupported, cudaStreamBeginCapture(0, cudaStreamCaptureModeGlobal));
  FAILS(cudaErrorIllegalState, cudaStreamEndCapture(origin, &graph));

  OK(cudaStreamBeginCapture(origin, cudaStreamCaptureModeRelaxed));
  OK(cudaMalloc(&memory, 1));
  OK(cudaEventRecord(mark, origin));
  OK(cudaStreamWaitEvent(other, mark));
  append<<<1, 1, 0, other>>>(order.at, 1);
  FAILS(cudaErrorStreamCaptureUnjoined, cudaStreamEndCapture(origin, &graph));
  OK(cudaFree(memory));
  EXPECT(order.now() == 0);
}

static void nodes_run_in_the_order_of_their_edges() {
  number order;
  int *memory = NULL, result = 0;
  cudaGraph_t graph = NULL, child = capture_digits(order, {4, 5});
  cudaGraphNode_t copy, kernel, set, nested;
  cudaGraphExec_t exec = NULL;
  MUST(cudaMalloc(&memory, sizeof *memory));
  const cudaMemsetParams fill = {memory, 0, 12, sizeof(int), 1, 1};
  append_node three(memory, 3);
  MUST(cudaGraphCreate(&graph, 0));
  MUST(cudaGraphAddMemcpyNode1D(&copy, graph, NULL, 0, &result, memory, sizeof result, cudaMemcpyDeviceToHost));
  MUST(cudaGraphAddMemsetNode(&set, graph, NULL, 0, &fill));
  MUST(cudaGraphAddKernelNode(&kernel, graph, &set, 1, &three.params));
  OK(cudaGraphAddDependencies(graph, &kernel, &copy, NULL, 1));
  FAILS(cudaErrorInvalidValue, cudaGraphAddDependencies(graph, &kernel, &copy, NULL, 1));
  OK(cudaGraphAddChildGraphNode(&nested, graph, &copy, 1, child));
  OK(cudaGraphDestroy(child));
  three.digit = 8;
  MUST(cudaGraphInstantiate(&exec, graph, NULL, NULL, 0));
  EXPECT(run(exec, order) == 45 && result == 123);
  OK(cudaGraphExecDestroy(exec));
  OK(cudaGraphDestroy(graph));
  OK(cudaFree(memory));
}

static void an_executable_graph_is_changed_apart_from_its_graph() {
  number order;
  cudaGraph_t graph = capture_digits(order, {1, 2}), same_shape = capture_digits(order, {3, 4}),
              longer = capture_digits(order, {1, 2, 3}), clone = NULL;
  cudaGraphExec_t exec = NULL;
  cudaGraphNode_t root = NULL, cloned_root = NULL;
  cudaGraphExecUpdateResultInfo info;
  cudaKernelNodeParams params;
  size_t count = 1;
  append_node seven(order.at, 7);
  MUST(cudaGraphGetRootNodes(graph, &root, &count));
  MUST(cudaGraphInstantiate(&exec, graph));
  OK(cudaGraphExecKernelNodeSetParams(exec, root, &seven.params));
  for (int i = 0; i < 3; i++) EXPECT(run(exec, order) == 72);
  OK(cudaGraphNodeSetEnabled(exec, root, 0));
  EXPECT(run(exec, order) == 2);
  OK(cudaGraphNodeSetEnabled(exec, root, 1));
  OK(cudaGraphExecUpdate(exec, same_shape, &info));
  FAILS(cudaErrorGraphExecUpdateFailure, cudaGraphExecUpdate(exec, longer, &info));
  EXPECT(info.result == cudaGraphExecUpdateErrorTopologyChanged && run(exec, order) == 34);
  MUST(cudaGraphClone(&clone, graph));
  MUST(cudaGraphNodeFindInClone(&cloned_root, root, clone));
  MUST(cudaGraphKernelNodeGetParams(cloned_root, &params));
  EXPECT(*(int *)params.kernelParams[1] == 1);
  OK(cudaGraphExecDestroy(exec));
  for (cudaGraph_t each : {graph, same_shape, longer, clone}) OK(cudaGraphDestroy(each));
}

static void launches_of_one_graph_follow_each_other_and_outlive_it() {
  number order;
  stream first(cudaStreamNonBlocking), second(cudaStreamNonBlocking);
  cudaGraph_t graph = capture_digits(order, {1, 2});
  cudaGraphExec_t exec = NULL;
  MUST(cudaGraphInstantiate(&exec, graph));
  delay(first);
  OK(cudaGraphLaunch(exec, first));
  OK(cudaGraphLaunch(exec, second));
  OK(cudaGraphExecDestroy(exec));
  OK(cudaGraphDestroy(graph));
  OK(cudaStreamSynchronize(second));
  EXPECT(order.now() == 1212);
}

static void a_graph_allocates_and_frees_its_own_memory() {
  number order;
  stream queue;
  cudaGraph_t graph = NULL;
  cudaGraphExec_t exec = NULL;
  int *memory = NULL;
  MUST(cudaStreamBeginCapture(queue, cudaStreamCaptureModeGlobal));
  OK(cudaMallocAsync(&memory, sizeof *memory, queue));
  OK(cudaMemsetAsync(memory, 0, sizeof *memory, queue));
  append<<<1, 1, 0, queue>>>(memory, 6);
  OK(cudaMemcpyAsync(order.at, memory, sizeof *memory, cudaMemcpyDeviceToHost, queue));
  OK(cudaFreeAsync(memory, queue));
  MUST(cudaStreamEndCapture(queue, &graph));
  MUST(cudaGraphInstantiate(&exec, graph));
  OK(cudaGraphDestroy(graph));
  EXPECT(run(exec, order) == 6 && run(exec, order) == 6);
  OK(cudaGraphExecDestroy(exec));
}
