// CUB's reductions and scans against plain loops.
#include <cub/cub.cuh>

#include "check.cuh"

constexpr int items = 3;

// The map before position 0 serves as a scan's initial value.
__device__ affine initial() { return map_at(-1); }

// Runs one of CUB's calls, after which its storage may be used again.
#define WARP_CALL(...) (__VA_ARGS__, __syncwarp(mask))
#define BLOCK_CALL(...) (__VA_ARGS__, __syncthreads())

template <int Size>
__device__ void check_warp_reduce(unsigned *tally) {
  __shared__ typename cub::WarpReduce<int, Size>::TempStorage ints[32];
  __shared__ typename cub::WarpReduce<affine, Size>::TempStorage maps[32];
  const int own = threadIdx.x, rank = own % Size, first = own - rank, end = first + Size, value = input(own);
  const unsigned mask = ~0U >> (32 - Size) << first;
  if (end > 32 || (32 % Size != 0 && first != 0)) return;
  cub::WarpReduce<int, Size> of_ints(ints[own / Size]);
  cub::WarpReduce<affine, Size> of_maps(maps[own / Size]);

  int sum, part, most, headed, tailed;
  affine all, segment;
  WARP_CALL(sum = of_ints.Sum(value));
  WARP_CALL(part = of_ints.Sum(value, 5));
  WARP_CALL(most = of_ints.Reduce(value, cuda::maximum<>(), Size - 1));
  WARP_CALL(all = of_maps.Reduce(map_at(own), compose()));
  if (rank == 0) {
    CHECK(sum == sum_of(first, end) && part == sum_of(first, first + 5) && most == max_of(first, end - 1));
    CHECK(all == maps_of(first, end));
  }

  WARP_CALL(headed = of_ints.HeadSegmentedSum(value, int(rank % 5 == 0)));
  WARP_CALL(tailed = of_ints.TailSegmentedSum(value, int(rank % 5 == 4)));
  WARP_CALL(segment = of_maps.HeadSegmentedReduce(map_at(own), int(rank % 5 == 0), compose()));
  if (rank % 5 == 0) {
    CHECK(headed == sum_of(own, min(own + 5, end)) && tailed == headed);
    CHECK(segment == maps_of(own, min(own + 5, end)));
  }
}

__global__ void warp_reduce(unsigned *tally) {
  check_warp_reduce<32>(tally);
  check_warp_reduce<8>(tally);
  check_warp_reduce<13>(tally);
}

template <int Size>
__device__ void check_warp_scan(unsigned *tally) {
  __shared__ typename cub::WarpScan<int, Size>::TempStorage ints[32];
  __shared__ typename cub::WarpScan<affine, Size>::TempStorage maps[32];
  const int own = threadIdx.x, rank = own % Size, first = own - rank, end = first + Size;
  const unsigned mask = ~0U >> (32 - Size) << first;
  if (end > 32 || (32 % Size != 0 && first != 0)) return;
  cub::WarpScan<int, Size> of_ints(ints[own / Size]);
  cub::WarpScan<affine, Size> of_maps(maps[own / Size]);

  int sum, total;
  WARP_CALL(of_ints.InclusiveSum(input(own), sum));
  CHECK(sum == sum_of(first, own + 1));
  WARP_CALL(of_ints.ExclusiveSum(input(own), sum, total));
  CHECK(sum == sum_of(first, own) && total == sum_of(first, end));
  WARP_CALL(sum = of_ints.Broadcast(own, 2));
  CHECK(sum == first + 2);

  const affine map = map_at(own), before = maps_of(first, own), through = maps_of(first, own + 1);
  affine inclusive, exclusive, all;
  WARP_CALL(of_maps.InclusiveScan(map, inclusive, compose(), all));
  CHECK(inclusive == through && all == maps_of(first, end));
  WARP_CALL(of_maps.InclusiveScan(map, inclusive, initial(), compose()));
  CHECK(inclusive == compose()(initial(), through));
  WARP_CALL(of_maps.ExclusiveScan(map, exclusive, compose(), all));
  CHECK((rank == 0 || exclusive == before) && all == maps_of(first, end));
  WARP_CALL(of_maps.ExclusiveScan(map, exclusive, initial(), compose(), all));
  CHECK(exclusive == compose()(initial(), before) && all == maps_of(first, end));
  WARP_CALL(of_maps.Scan(map, inclusive, exclusive, initial(), compose()));
  CHECK(inclusive == compose()(initial(), through) && exclusive == compose()(initial(), before));
}

__global__ void warp_scan(unsigned *tally) {
  check_warp_scan<32>(tally);
  check_warp_scan<8>(tally);
  check_warp_scan<13>(tally);
}

template <int X, int Y, int Z, cub::BlockReduceAlgorithm Algorithm>
__device__ void check_block_reduce(unsigned *tally) {
  using ints = cub::BlockReduce<int, X, Algorithm, Y, Z>;
  using maps = cub::BlockReduce<affine, X, Algorithm, Y, Z>;
  using pair = cub::KeyValuePair<int, int>;
  __shared__ union {
    typename ints::TempStorage of_ints;
    typename maps::TempStorage of_maps;
  } storage;
  constexpr int threads = X * Y * Z, valid = threads / 2 + 1;
  const int own = rank_in_block();
  int values[items];
  for (int i = 0; i < items; i++) values[i] = input(own * items + i);

  int sum, part, many, most;
  affine all, some;
  BLOCK_CALL(sum = ints(storage.of_ints).Sum(input(own)));
  BLOCK_CALL(part = ints(storage.of_ints).Sum(input(own), valid));
  BLOCK_CALL(many = ints(storage.of_ints).Sum(values));
  BLOCK_CALL(most = ints(storage.of_ints).Reduce(values, cuda::maximum<>()));
  BLOCK_CALL(all = maps(storage.of_maps).Reduce(map_at(own), compose()));
  BLOCK_CALL(some = maps(storage.of_maps).Reduce(map_at(own), compose(), valid));
  const pair best = cub::BlockReduce<pair, X, Algorithm, Y, Z>().Reduce(pair(own, own % 7), cub::ArgMax());
  if (own != 0) return;
  CHECK(sum == sum_of(0, threads) && part == sum_of(0, valid));
  CHECK(many == sum_of(0, threads * items) && most == max_of(0, threads * items));
  CHECK(all == maps_of(0, threads) && some == maps_of(0, valid));
  CHECK(best.key == 6 && best.value == 6);
}

__global__ void block_reduce(unsigned *tally) {
  check_block_reduce<128, 1, 1, cub::BLOCK_REDUCE_WARP_REDUCTIONS>(tally);
}
__global__ void ragged_block_reduce(unsigned *tally) { check_block_reduce<5, 5, 3, cub::BLOCK_REDUCE_RAKING>(tally); }

// Carries a scan from one tile to the next.
template <class T, class Operator>
struct running {
  T so_far;
  __device__ T operator()(T total) {
    const T before = so_far;
    so_far = Operator()(so_far, total);
    return before;
  }
};

template <int X, int Y, int Z, cub::BlockScanAlgorithm Algorithm>
__device__ void check_block_sums(unsigned *tally) {
  using scan = cub::BlockScan<int, X, Algorithm, Y, Z>;
  __shared__ typename scan::TempStorage storage;
  constexpr int threads = X * Y * Z;
  const int own = rank_in_block();
  int sum = input(own), total, values[items];
  BLOCK_CALL(scan(storage).InclusiveSum(sum, sum));
  CHECK(sum == sum_of(0, own + 1));
  BLOCK_CALL(scan(storage).ExclusiveSum(input(own), sum, total));
  CHECK(sum == sum_of(0, own) && total == sum_of(0, threads));
  BLOCK_CALL(scan(storage).ExclusiveScan(input(own), sum, -999, cuda::maximum<>()));
  CHECK(sum == (own ? max_of(0, own) : -999));

  running<int, cuda::std::plus<>> carry = {0};
  for (int first = own * items; first < 2 * threads * items; first += threads * items) {
    for (int i = 0; i < items; i++) values[i] = input(first + i);
    BLOCK_CALL(scan(storage).ExclusiveSum(values, values, carry));
    for (int i = 0; i < items; i++) CHECK(values[i] == sum_of(0, first + i));
  }
}

template <int X, int Y, int Z, cub::BlockScanAlgorithm Algorithm>
__device__ void check_block_scan(unsigned *tally) {
  check_block_sums<X, Y, Z, Algorithm>(tally);
  using scan = cub::BlockScan<affine, X, Algorithm, Y, Z>;
  __shared__ typename scan::TempStorage storage;
  constexpr int threads = X * Y * Z;
  const int own = rank_in_block();
  affine result, total, maps[items], results[items];
  running<affine, compose> carry = {initial()};
  BLOCK_CALL(scan(storage).InclusiveScan(map_at(own), result, compose(), total));
  CHECK(result == maps_of(0, own + 1) && total == maps_of(0, threads));
  BLOCK_CALL(scan(storage).ExclusiveScan(map_at(own), result, initial(), compose(), total));
  CHECK(result == maps_of(-1, own) && total == maps_of(0, threads));
  BLOCK_CALL(scan(storage).InclusiveScan(map_at(own), result, compose(), carry));
  CHECK(result == maps_of(-1, own + 1) && (own != 0 || carry.so_far == maps_of(-1, threads)));

  for (int i = 0; i < items; i++) maps[i] = map_at(own * items + i);
  BLOCK_CALL(scan(storage).InclusiveScan(maps, results, compose()));
  for (int i = 0; i < items; i++) CHECK(results[i] == maps_of(0, own * items + i + 1));
  BLOCK_CALL(scan(storage).InclusiveScan(maps, results, initial(), compose()));
  for (int i = 0; i < items; i++) CHECK(results[i] == maps_of(-1, own * items + i + 1));
  BLOCK_CALL(scan(storage).ExclusiveScan(maps, results, initial(), compose(), total));
  for (int i = 0; i < items; i++) CHECK(results[i] == maps_of(-1, own * items + i));
  CHECK(total == maps_of(0, threads * items));
}

__global__ void block_scan(unsigned *tally) { check_block_scan<128, 1, 1, cub::BLOCK_SCAN_WARP_SCANS>(tally); }
__global__ void ragged_block_scan(unsigned *tally) { check_block_scan<5, 5, 3, cub::BLOCK_SCAN_RAKING>(tally); }
__global__ void short_block_scan(unsigned *tally) { check_block_sums<4, 4, 1, cub::BLOCK_SCAN_RAKING_MEMOIZE>(tally); }

constexpr int float_threads = 256;

__global__ void warp_floats(float *out) {
  __shared__ cub::WarpReduce<float>::TempStorage reduce[float_threads / 32];
  __shared__ cub::WarpScan<float>::TempStorage scan[float_threads / 32];
  const int own = threadIdx.x;
  const float sum = cub::WarpReduce<float>(reduce[own / 32]).Sum(uneven(own));
  if (own % 32 == 0) out[own] = sum;
  cub::WarpScan<float>(scan[own / 32]).InclusiveSum(uneven(own), out[float_threads + own]);
}

__global__ void block_reduce_floats(float *out) {
  __shared__ cub::BlockReduce<float, float_threads>::TempStorage storage;
  for (int round = 0; round < 16; round++) {
    float sum;
    BLOCK_CALL(sum = cub::BlockReduce<float, float_threads>(storage).Sum(uneven(threadIdx.x + 11 * round)));
    if (threadIdx.x == 0) out[round] = sum;
  }
}

__global__ void block_scan_floats(float *out) {
  using scan = cub::BlockScan<float, float_threads>;
  __shared__ scan::TempStorage storage;
  BLOCK_CALL(scan(storage).InclusiveSum(uneven(threadIdx.x), out[threadIdx.x]));
  BLOCK_CALL(scan(storage).ExclusiveSum(uneven(threadIdx.x), out[float_threads + threadIdx.x]));
}
