// libcu++'s asynchronous copies. With `has_bug`, each kernel reads one that it has not waited for.
#include <cooperative_groups.h>

#include <cuda/barrier>
#include <cuda/pipeline>

#define KERNEL(name) __global__ void name(const int *source, int *out, int has_bug)

constexpr int threads = 64, stages = 2;
using block_barrier = cuda::barrier<cuda::thread_scope_block>;

__device__ block_barrier *make_barriers() {
  __shared__ block_barrier barriers[stages];
  if (threadIdx.x < stages) init(&barriers[threadIdx.x], threads);
  __syncthreads();
  return barriers;
}

KERNEL(group_on_barrier) {
  __shared__ unsigned char bytes[101];
  block_barrier &barrier = *make_barriers();
  cuda::memcpy_async(cooperative_groups::this_thread_block(), bytes, (const unsigned char *)source, sizeof bytes,
                     barrier);
  has_bug ? __syncthreads() : barrier.arrive_and_wait();
  out[threadIdx.x] = bytes[threadIdx.x];
}

KERNEL(read_between_arrival_and_wait) {
  __shared__ int cells[threads];
  block_barrier &barrier = *make_barriers();
  cuda::memcpy_async(cells + threadIdx.x, source, sizeof *cells, barrier);
  auto token = barrier.arrive();
  if (!has_bug) barrier.wait(cuda::std::move(token)); // NOLINT(performance-move-const-arg): wait takes an rvalue
  out[threadIdx.x] = cells[threadIdx.x];
}

KERNEL(wait_for_the_other_barrier) {
  __shared__ int cells[stages][threads];
  block_barrier *barriers = make_barriers();
  for (int stage = 0; stage < stages; stage++)
    cuda::memcpy_async(&cells[stage][threadIdx.x], source, sizeof(int), barriers[stage]);
  barriers[0].arrive_and_wait();
  out[threadIdx.x] = cells[has_bug][threadIdx.x];
}

KERNEL(later_stage_of_own_pipeline) {
  __shared__ int cells[stages + 1][threads];
  auto pipeline = cuda::make_pipeline();
  for (auto &stage : cells) {
    cuda::memcpy_async(&stage[threadIdx.x], source, sizeof(int), pipeline);
    pipeline.producer_commit();
  }
  pipeline.consumer_wait();
  out[threadIdx.x] = cells[has_bug][threadIdx.x];
  cuda::pipeline_consumer_wait_prior<1>(pipeline);
  out[threadIdx.x] += cells[1][threadIdx.x];
}

KERNEL(own_pipeline_on_barrier) {
  __shared__ int cells[threads];
  block_barrier &barrier = *make_barriers();
  auto pipeline = cuda::make_pipeline();
  cuda::memcpy_async(cells + threadIdx.x, source, sizeof *cells, pipeline);
  if (!has_bug) cuda::pipeline_producer_commit(pipeline, barrier);
  barrier.arrive_and_wait();
  out[threadIdx.x] = cells[threads - 1 - threadIdx.x];
}

KERNEL(pipeline_of_block) {
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, stages> state;
  __shared__ int cells[threads];
  const auto block = cooperative_groups::this_thread_block();
  auto pipeline = cuda::make_pipeline(block, &state);
  pipeline.producer_acquire();
  cuda::memcpy_async(block, cells, source, sizeof cells, pipeline);
  pipeline.producer_commit();
  has_bug ? block.sync() : pipeline.consumer_wait();
  out[threadIdx.x] = cells[threads - 1 - threadIdx.x];
}
