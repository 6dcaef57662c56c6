// Kernels that make each call of <tenon/device.cuh>, at the level that they are told.
#include <tenon/device.cuh>

#include "calls.h"

static_assert(AT_THREAD == (int)TENON_THREAD && AT_WARP == (int)TENON_WARP && AT_BLOCK == (int)TENON_BLOCK);
static_assert(IS_DONE == (int)TENON_DONE && IS_PENDING == (int)TENON_PENDING && IS_FAILED == (int)TENON_FAILED);

__device__ unsigned thread_number() { return threadIdx.y * blockDim.x + threadIdx.x; }

template <tenon_level L>
__device__ unsigned group_of(unsigned thread) {
  if (L == TENON_THREAD) return thread;
  return L == TENON_WARP ? thread / warpSize : 0;
}

// Each group has its own pieces. Only the last one makes a full write, so that no byte is written twice.
template <tenon_level L>
__device__ tenon_progress start(const tenon_route *route, const tenon_piece *pieces, call what,
                                tenon_request *request) {
  const unsigned group = group_of<L>(thread_number());
  const bool is_last = group == group_of<L>(blockDim.x * blockDim.y - 1);
  const tenon_piece *own = pieces + group * PIECES_PER_GROUP;
  if (what.operation == PUT) return tenon_put<L>(route, *own, request);
  if (what.operation == PUT_SOME) return tenon_put_some<L>(route, own, PIECES_PER_GROUP, what.add, request);
  if (what.operation == PUT_ALL && is_last) return tenon_put_all<L>(route, what.add, request);
  return tenon_post<L>(route, what.add, request);
}

template <tenon_level L>
__device__ tenon_progress finish(const tenon_route *route, const tenon_piece *pieces, call what) {
  tenon_request request;
  tenon_progress progress = start<L>(route, pieces, what, what.with_request ? &request : nullptr);
  if (!what.with_request) return progress;
  do progress = tenon_test<L>(&request);
  while (progress == TENON_PENDING);
  return progress;
}

__global__ void make_calls(const tenon_route *route, const tenon_piece *pieces, call what, int *answers) {
  int &answer = answers[thread_number()];
  for (int i = 0; i < what.repeats; i++) {
    if (what.level == TENON_THREAD) answer = finish<TENON_THREAD>(route, pieces, what);
    if (what.level == TENON_WARP) answer = finish<TENON_WARP>(route, pieces, what);
    if (what.level == TENON_BLOCK) answer = finish<TENON_BLOCK>(route, pieces, what);
  }
}

// Each group has its own signal. A thread's answer is what it read, if its waits gave the right answers too.
template <tenon_level L>
__device__ uint64_t write_and_read(uint64_t *signals, uint64_t base) {
  const unsigned group = group_of<L>(thread_number());
  uint64_t *signal = signals + group;
  const uint64_t value = base + group;
  tenon_signal_write<L>(signal, value);
  const bool has_value = tenon_signal_wait<L>(signal, value, 0);
  const bool has_less = tenon_signal_wait<L>(signal, value - 1, 1);
  const bool has_more = tenon_signal_wait<L>(signal, value + 1, 0);
  const uint64_t read = tenon_signal_read<L>(signal);
  return has_value && has_less && !has_more ? read : 0;
}

__global__ void use_signals(int level, uint64_t *signals, uint64_t base, uint64_t *answers) {
  uint64_t &answer = answers[thread_number()];
  if (level == TENON_THREAD) answer = write_and_read<TENON_THREAD>(signals, base);
  if (level == TENON_WARP) answer = write_and_read<TENON_WARP>(signals, base);
  if (level == TENON_BLOCK) answer = write_and_read<TENON_BLOCK>(signals, base);
}

// Says that it runs, waits for the question, and answers with ten times it; with 2 if it never came.
__global__ void answer_host(const uint64_t *question, uint64_t *answer, double timeout_seconds) {
  tenon_signal_write<TENON_BLOCK>(answer, 1);
  const bool was_asked = tenon_signal_wait<TENON_BLOCK>(question, 1, timeout_seconds);
  const uint64_t value = tenon_signal_read<TENON_BLOCK>(question);
  tenon_signal_write<TENON_BLOCK>(answer, was_asked ? 10 * value : 2);
}

struct wrapped_route {
  const tenon_route *route;
};

__global__ void put_all_wrapped(wrapped_route wrapped) { tenon_put_all<TENON_BLOCK>(wrapped.route, 1); }
