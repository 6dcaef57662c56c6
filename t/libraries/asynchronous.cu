// Split barriers, pipelines and the built-in atomics with an order and a scope.
#include <cooperative_groups.h>
#include <cuda_pipeline.h>

#include <cuda/barrier>
#include <cuda/pipeline>

#include "check.cuh"

constexpr int threads = 64, batches = 7, stages = 2;

__device__ int originals[2][batches * threads];

__device__ const int *fill_originals() {
  for (int i = threadIdx.x; i < batches * threads; i += threads) originals[blockIdx.x][i] = input(i);
  __syncthreads();
  return originals[blockIdx.x];
}

// In each round eight more threads leave.
__global__ void split_barrier(unsigned *tally) {
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  __shared__ int cells[threads];
  const int own = threadIdx.x, *source = fill_originals();
  if (own == 0) init(&barrier, threads);
  __syncthreads();
  cuda::memcpy_async(cooperative_groups::this_thread_block(), cells, source, sizeof cells, barrier);
  barrier.arrive_and_wait();
  CHECK(cells[threads - 1 - own] == input(threads - 1 - own));
  barrier.arrive_and_wait();

  for (int left = threads - 8; own < left; left -= 8) {
    cells[own] = own + left;
    barrier.wait(barrier.arrive());
    CHECK(cells[left - 1 - own] == 2 * left - 1 - own);
    barrier.arrive_and_wait();
  }
  barrier.arrive_and_drop();
}

__global__ void block_pipeline(unsigned *tally) {
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, stages> state;
  __shared__ int cells[stages][threads];
  const int other = threads - 1 - threadIdx.x, *source = fill_originals();
  const auto block = cooperative_groups::this_thread_block();
  auto pipeline = cuda::make_pipeline(block, &state);
  for (int used = 0, fetched = 0; used < batches; used++) {
    for (; fetched < batches && fetched < used + stages; fetched++) {
      pipeline.producer_acquire();
      cuda::memcpy_async(block, cells[fetched % stages], source + fetched * threads, sizeof *cells, pipeline);
      pipeline.producer_commit();
    }
    pipeline.consumer_wait();
    CHECK(cells[used % stages][other] == input(used * threads + other));
    pipeline.consumer_release();
  }
}

__global__ void pipeline_roles(unsigned *tally) {
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, stages> state;
  __shared__ int cells[stages][threads / 2];
  const int lane = threadIdx.x % 32, *source = fill_originals();
  const bool produces = threadIdx.x >= threads / 2;
  auto pipeline = cuda::make_pipeline(cooperative_groups::this_thread_block(), &state,
                                      produces ? cuda::pipeline_role::producer : cuda::pipeline_role::consumer);
  for (int batch = 0; batch < batches; batch++) {
    int *cell = &cells[batch % stages][lane];
    if (produces) {
      pipeline.producer_acquire();
      cuda::memcpy_async(cell, source + batch * threads + lane, cuda::aligned_size_t<4>(sizeof *cell), pipeline);
      pipeline.producer_commit();
    } else {
      pipeline.consumer_wait();
      CHECK(*cell == input(batch * threads + lane));
      pipeline.consumer_release();
    }
  }
}

__global__ void thread_pipeline(unsigned *tally) {
  __shared__ int cells[threads];
  __shared__ int2 pairs[threads];
  const int own = threadIdx.x, *source = fill_originals();
  auto pipeline = cuda::make_pipeline();
  pipeline.producer_acquire();
  cuda::memcpy_async(cells + own, source + own, sizeof(int), pipeline);
  pipeline.producer_commit();
  cuda::pipeline_consumer_wait_prior<0>(pipeline);
  CHECK(cells[own] == input(own));

  pairs[own] = make_int2(999, 999);
  __pipeline_memcpy_async(pairs + own, source + 2 * own, sizeof(int2), sizeof(int));
  __pipeline_commit();
  __pipeline_wait_prior(0);
  CHECK(pairs[own].x == input(2 * own) && pairs[own].y == 0);
}

#define RELAXED __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE

__device__ int words[2][threads], flags[2];
__device__ double sums[2];

__global__ void ordered_atomics(unsigned *tally) {
  int *word = &words[blockIdx.x][threadIdx.x], *flag = &flags[blockIdx.x], value = 12, found = 0;
  __nv_atomic_store(word, &value, RELAXED);
  CHECK(__nv_atomic_fetch_add(word, 3, RELAXED) == 12 && __nv_atomic_fetch_sub(word, 1, RELAXED) == 15);
  CHECK(__nv_atomic_fetch_and(word, 7, RELAXED) == 14 && __nv_atomic_fetch_or(word, 8, RELAXED) == 6);
  CHECK(__nv_atomic_fetch_xor(word, 3, RELAXED) == 14 && __nv_atomic_fetch_min(word, -9, RELAXED) == 13);
  CHECK(__nv_atomic_fetch_max(word, 11, RELAXED) == -9 && __nv_atomic_exchange_n(word, 5, RELAXED) == 11);
  CHECK(!__nv_atomic_compare_exchange_n(word, &found, 1, false, __NV_ATOMIC_RELAXED, RELAXED) && found == 5);
  CHECK(__nv_atomic_compare_exchange(word, &found, &value, false, __NV_ATOMIC_RELAXED, RELAXED));
  __nv_atomic_max(word, 20, RELAXED);
  __nv_atomic_exchange(word, &value, &found, RELAXED);
  __nv_atomic_load(word, &value, RELAXED);
  CHECK(found == 20 && value == 12);

  __nv_atomic_add(&sums[blockIdx.x], 0.5, RELAXED);
  __syncthreads();
  __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_BLOCK);
  if (threadIdx.x == threads - 1) __nv_atomic_store_n(flag, 1, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_BLOCK);
  while (!__nv_atomic_load_n(flag, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_BLOCK)) {
  }
  CHECK(sums[blockIdx.x] == 0.5 * threads);
}
