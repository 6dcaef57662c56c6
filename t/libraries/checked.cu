// What only the real CCCL has, and its idioms that the checker could take for bugs.
#include <cuda_fp16.h>

#include <cub/cub.cuh>
#include <cuda/atomic>
#include <cuda/std/tuple>

#include "check.cuh"

constexpr int threads = 64, items = 2, tile = threads * items;

__device__ int cells[2][tile];

// 37 is odd, so these are the numbers below `tile`, shuffled.
__device__ inline int shuffled(int position) { return position * 37 % tile; }

__global__ void sorts(unsigned *tally) {
  using load = cub::BlockLoad<int, threads, items, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
  using sort = cub::BlockRadixSort<int, threads, items>;
  __shared__ union {
    load::TempStorage loading;
    sort::TempStorage sorting;
  } storage;
  const int own = threadIdx.x;
  for (int i = own; i < tile; i += threads) cells[blockIdx.x][i] = shuffled(i);
  __syncthreads();
  int keys[items];
  load(storage.loading).Load(cells[blockIdx.x], keys);
  __syncthreads();
  sort(storage.sorting).Sort(keys);
  CHECK(keys[0] == own * items && keys[1] == own * items + 1);
}

__global__ void sums(unsigned *tally) {
  constexpr int valid = 45;
  using reduce = cub::BlockReduce<int, threads>;
  using raking_reduce = cub::BlockReduce<int, threads, cub::BLOCK_REDUCE_RAKING>;
  using scan = cub::BlockScan<int, threads>;
  using half_reduce = cub::WarpReduce<__half>;
  __shared__ reduce::TempStorage reducing;
  __shared__ raking_reduce::TempStorage raking;
  __shared__ scan::TempStorage scanning;
  __shared__ half_reduce::TempStorage halves[threads / 32];
  const int own = threadIdx.x;
  const int partial = reduce(reducing).Sum(input(own), valid), raked = raking_reduce(raking).Sum(input(own), valid);
  const __half most = half_reduce(halves[own / 32]).Reduce(__half(input(own)), cuda::maximum<>());
  int before;
  scan(scanning).ExclusiveSum(input(own), before);
  CHECK(before == sum_of(0, own));
  if (own == 0) CHECK(cuda::std::tie(partial, raked) == cuda::std::make_tuple(sum_of(0, valid), sum_of(0, valid)));
  if (own == 0) CHECK(float(most) == max_of(0, 32));
}

// For the first lane, this reads storage that no lane writes.
__global__ void scans_a_short_warp(unsigned *tally) {
  constexpr int lanes = 7;
  using scan = cub::WarpScan<affine, lanes>;
  __shared__ scan::TempStorage storage;
  if (threadIdx.x >= lanes) return;
  affine before;
  scan(storage).ExclusiveScan(map_at(threadIdx.x), before, compose());
  if (threadIdx.x > 0) CHECK(before == maps_of(0, threadIdx.x));
}

__global__ void reuses_storage(int *out) {
  using reduce = cub::BlockReduce<int, threads>;
  __shared__ reduce::TempStorage storage;
  const int first = reduce(storage).Sum(1), second = reduce(storage).Sum(2);
  if (threadIdx.x == 0) *out = first + second;
}

__device__ int message, is_sent;

__global__ void hands_over(unsigned *tally) {
  cuda::atomic_ref<int, cuda::thread_scope_device> flag(is_sent);
  if (blockIdx.x == 1 && threadIdx.x == 0) {
    message = tile;
    flag.store(1, cuda::memory_order_release);
  }
  flag.wait(0, cuda::memory_order_acquire);
  CHECK(message == tile);
}

// libcu++ updates a byte by swapping the word around it.
__global__ void counts_in_a_byte(unsigned *tally) {
  __shared__ __align__(4) unsigned char bytes[4];
  if (threadIdx.x == 0) bytes[0] = 0;
  __syncthreads();
  cuda::atomic_ref<unsigned char, cuda::thread_scope_block>(bytes[0]).fetch_add(1);
  __syncthreads();
  CHECK(bytes[0] == threads);
}
