/* Cases of streams and events: what waits for what, and which calls block. */
#include "suite.h"

/* In per_thread.cu, whose default stream is the thread's own. */
void append_on_default_stream_of_other_file(int *number, int digit);
cudaError_t sync_default_stream_of_other_file();

static void the_legacy_stream_and_blocking_streams_wait_for_each_other() {
  number order;
  stream first, second;
  delay(first);
  append<<<1, 1, 0, first>>>(order.at, 1);
  append<<<1, 1>>>(order.at, 2);
  delay(0);
  append<<<1, 1>>>(order.at, 3);
  append<<<1, 1, 0, second>>>(order.at, 4);
  delay(second);
  append<<<1, 1, 0, second>>>(order.at, 5);
  append<<<1, 1>>>(order.at, 6);
  OK(cudaStreamSynchronize(0));
  EXPECT(order.now() == 123456);
}

static void the_legacy_stream_is_busy_while_a_blocking_one_is() {
  number order;
  stream blocking;
  gate closed(blocking);
  append<<<1, 1, 0, blocking>>>(order.at, 1);
  EXPECT(cudaStreamQuery(blocking) == cudaErrorNotReady && cudaStreamQuery(0) == cudaErrorNotReady);
  EXPECT(cudaPeekAtLastError() == cudaSuccess);
  closed.open();
  OK(cudaStreamSynchronize(0));
  EXPECT(order.now() == 1);
}

static void a_non_blocking_stream_passes_the_legacy_one() {
  number order;
  stream apart(cudaStreamNonBlocking);
  gate closed(0);
  append<<<1, 1>>>(order.at, 2);
  append<<<1, 1, 0, apart>>>(order.at, 1);
  OK(cudaStreamSynchronize(apart));
  closed.open();
  OK(cudaDeviceSynchronize());
  EXPECT(order.now() == 12);
}

static void a_file_may_have_the_threads_own_default_stream() {
  number order;
  stream blocking;
  append_on_default_stream_of_other_file(order.at, 0);
  OK(sync_default_stream_of_other_file());
  {
    gate closed(blocking);
    append<<<1, 1, 0, blocking>>>(order.at, 2);
    append_on_default_stream_of_other_file(order.at, 1);
    OK(sync_default_stream_of_other_file());
  }
  delay(0);
  append<<<1, 1>>>(order.at, 3);
  append_on_default_stream_of_other_file(order.at, 4);
  OK(cudaStreamSynchronize(cudaStreamPerThread));
  EXPECT(order.now() == 1234);
}

static void threads_launch_at_once() {
  enum { THREADS = 4, LAUNCHES = 200 };
  int *numbers = NULL;
  MUST(cudaMalloc(&numbers, THREADS * sizeof *numbers));
  OK(cudaMemset(numbers, 0, THREADS * sizeof *numbers));
  std::vector<std::thread> threads;
  threads.reserve(THREADS);
  for (int t = 0; t < THREADS; t++) {
    threads.emplace_back([=] {
      for (int i = 0; i < LAUNCHES; i++)
        append<<<1, 1, 0, i % 2 ? cudaStreamPerThread : cudaStreamLegacy>>>(numbers + t, i < LAUNCHES - 4 ? 0 : i % 10);
    });
  }
  for (std::thread &each : threads) each.join();
  for (int t = 0; t < THREADS; t++) EXPECT(read(numbers + t) == 6789);
  OK(cudaFree(numbers));
}

static void these_calls_return_before_their_work() {
  number pinned;
  int *memory = NULL;
  cudaStream_t doomed = NULL;
  MUST(cudaMalloc(&memory, 2 * sizeof *memory));
  MUST(cudaStreamCreate(&doomed));
  for (int is_gated = 0; is_gated < 2; is_gated++) { /* the first round loads whatever the driver needs */
    std::unique_ptr<gate> closed(is_gated ? new gate(0) : NULL);
    OK(cudaMemset(memory, 0, sizeof *memory));
    OK(cudaMemcpy(memory + 1, memory, sizeof *memory, cudaMemcpyDeviceToDevice));
    OK(cudaMemcpyAsync(pinned.at, memory + 1, sizeof *memory, cudaMemcpyDeviceToHost));
    append<<<1, 1, 0, doomed>>>(pinned.at, 7);
    if (is_gated) OK(cudaStreamDestroy(doomed));
  }
  EXPECT(pinned.now() == 7);
  OK(cudaFree(memory));
}

static void these_calls_wait_for_earlier_work() {
  number order, pinned;
  stream apart(cudaStreamNonBlocking);
  int *memory = NULL;
  MUST(cudaMalloc(&memory, sizeof *memory));
  delay(0);
  append<<<1, 1>>>(order.at, 1);
  OK(cudaMemcpy(memory, pinned.at, sizeof *memory, cudaMemcpyHostToDevice));
  EXPECT(order.now() == 1);
  delay(0);
  OK(cudaMemset(pinned.at, 1, 1));
  EXPECT(pinned.now() != 0);
  delay(apart);
  append<<<1, 1, 0, apart>>>(order.at, 2);
  OK(cudaFree(memory));
  EXPECT(order.now() == 12);
}

static void events_order_streams_and_time_them() {
  number order;
  stream first(cudaStreamNonBlocking), second(cudaStreamNonBlocking);
  event start, stop, untimed(cudaEventDisableTiming);
  float milliseconds = 0;
  OK(cudaEventQuery(stop));
  FAILS(cudaErrorInvalidResourceHandle, cudaEventElapsedTime(&milliseconds, start, stop));
  gate closed(first);
  OK(cudaEventRecord(start, first));
  delay(first);
  append<<<1, 1, 0, first>>>(order.at, 1);
  OK(cudaEventRecord(stop, first));
  OK(cudaStreamWaitEvent(second, stop));
  append<<<1, 1, 0, second>>>(order.at, 2);
  OK(cudaEventRecord(untimed, second));
  FAILS(cudaErrorNotReady, cudaEventQuery(untimed));
  FAILS(cudaErrorNotReady, cudaEventElapsedTime(&milliseconds, start, stop));
  closed.open();
  OK(cudaEventSynchronize(untimed));
  OK(cudaEventElapsedTime(&milliseconds, start, stop));
  EXPECT(order.now() == 12 && milliseconds > 15);
  FAILS(cudaErrorInvalidResourceHandle, cudaEventElapsedTime(&milliseconds, start, untimed));
}

static void a_callback_runs_in_order_and_a_priority_is_clamped() {
  number order;
  cudaStream_t urgent = NULL;
  int least = 1, greatest = 1, priority = 1;
  unsigned flags = 0;
  OK(cudaDeviceGetStreamPriorityRange(&least, &greatest));
  MUST(cudaStreamCreateWithPriority(&urgent, cudaStreamNonBlocking, -100));
  OK(cudaStreamGetPriority(urgent, &priority));
  OK(cudaStreamGetFlags(urgent, &flags));
  EXPECT(least == 0 && priority == greatest && flags == cudaStreamNonBlocking);
  append<<<1, 1, 0, urgent>>>(order.at, 1);
  OK(cudaStreamAddCallback(
      urgent, [](cudaStream_t, cudaError_t status, void *at) { *(int *)at = *(int *)at * 10 + 2 + status; }, order.at,
      0));
  append<<<1, 1, 0, urgent>>>(order.at, 3);
  OK(cudaStreamSynchronize(urgent));
  EXPECT(order.now() == 123);
  OK(cudaStreamDestroy(urgent));
}
