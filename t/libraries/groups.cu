// Cooperative groups against plain loops.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include "check.cuh"

namespace cg = cooperative_groups;

// Takes the kind of group from its argument, at run time.
__device__ int sum_through_memory(cg::thread_group group, int *cells, int value) {
  cells[group.thread_rank()] = value;
  group.sync();
  int sum = 0;
  for (unsigned rank = 0; rank < group.size(); rank++) sum += cells[rank];
  cg::sync(group);
  return sum;
}

__global__ void block_and_grid(unsigned *tally) {
  __shared__ int cells[1024];
  const int rank = rank_in_block(), threads = blockDim.x * blockDim.y * blockDim.z;
  const cg::thread_block block = cg::this_thread_block();
  CHECK(block.thread_rank() == rank && block.num_threads() == threads && cg::group_size(block) == threads);
  CHECK(block.group_index().x == blockIdx.x && block.thread_index().z == threadIdx.z);
  CHECK(block.dim_threads().y == blockDim.y && block.group_dim().z == blockDim.z);
  CHECK(sum_through_memory(block, cells, input(rank)) == sum_of(0, threads));

  cells[rank] = -rank;
  block.barrier_wait(block.barrier_arrive());
  CHECK(cells[threads - 1 - rank] == rank + 1 - threads);

  const cg::grid_group grid = cg::this_grid();
  CHECK(!grid.is_valid());
  CHECK(grid.thread_rank() == blockIdx.x * threads + rank && grid.size() == gridDim.x * threads);
  CHECK(grid.block_rank() == blockIdx.x && grid.num_blocks() == gridDim.x && grid.dim_blocks().x == gridDim.x);
  CHECK(cg::this_thread().size() == 1 && cg::this_thread().thread_rank() == 0);
}

__device__ int ring[1024];

__global__ void grid_sync(unsigned *tally) {
  constexpr int rounds = 5;
  const cg::grid_group grid = cg::this_grid();
  const int rank = grid.thread_rank(), threads = grid.size(), stride = blockDim.x + 1;
  CHECK(grid.is_valid());
  int value = rank;
  for (int round = 0; round < rounds; round++) {
    ring[rank] = value;
    grid.sync();
    value = ring[(rank + stride) % threads];
    cg::sync(grid);
  }
  CHECK(value == (rank + rounds * stride) % threads);
}

struct add_pairs {
  __device__ int2 operator()(int2 a, int2 b) const { return make_int2(a.x + b.x, max(a.y, b.y)); }
};

// For a group of the threads from `first` on.
template <class Group>
__device__ void check_collectives(unsigned *tally, const Group &group, int first) {
  const int own = rank_in_block(), size = group.size(), end = first + size, value = input(own);
  CHECK(group.thread_rank() == own - first);
  CHECK(group.shfl(0.5 * own, size - 1) == 0.5 * (end - 1));
  CHECK(group.any(own == end - 1) && !group.any(0) && group.all(1) && !group.all(own != first));
  CHECK(cg::reduce(group, value, cg::plus<int>()) == sum_of(first, end));
  CHECK(cg::reduce(group, -value, cg::less<int>()) == -max_of(first, end));
  const int2 both = cg::reduce(group, make_int2(value, value), add_pairs());
  CHECK(both.x == sum_of(first, end) && both.y == max_of(first, end));
  CHECK(cg::inclusive_scan(group, value) == sum_of(first, own + 1));
  CHECK(cg::exclusive_scan(group, value) == sum_of(first, own));
  CHECK(cg::inclusive_scan(group, value, cg::greater<int>()) == max_of(first, own + 1));
  CHECK(cg::exclusive_scan(group, value, cg::greater<int>()) == (own == first ? 0 : max_of(first, own)));
  CHECK(cg::invoke_one_broadcast(
            group, [&](int extra) { return first + extra; }, 3) == first + 3);
}

template <int Size>
__device__ void check_small_tile(unsigned *tally) {
  const cg::thread_block_tile<Size> tile = cg::tiled_partition<Size>(cg::this_thread_block());
  const int own = rank_in_block(), rank = own % Size, first = own - rank;
  const unsigned everyone = ~0U >> (32 - Size), odd = 0xaaaaaaaaU & everyone;
  CHECK(tile.meta_group_rank() == own / Size && tile.meta_group_size() == cg::this_thread_block().size() / Size);
  CHECK(tile.shfl(map_at(own), rank + 1) == map_at(first + (rank + 1) % Size));
  CHECK(tile.shfl_up(own, 3) == (rank >= 3 ? own - 3 : own));
  CHECK(tile.shfl_down(0.5 * own, 2) == 0.5 * (rank + 2 < Size ? own + 2 : own));
  CHECK(tile.shfl_xor(own, Size - 1) == first + Size - 1 - rank);
  CHECK(tile.ballot(rank % 2) == odd);
  CHECK(tile.match_any(rank % 2) == (rank % 2 ? odd : everyone & ~odd));
  int alike = 0;
  CHECK(tile.match_all(first, alike) == everyone && alike);
  check_collectives(tally, tile, first);
}

__global__ void small_tiles(unsigned *tally) {
  check_small_tile<1>(tally);
  check_small_tile<8>(tally);
  check_small_tile<32>(tally);

  const int own = rank_in_block();
  const auto quad = cg::tiled_partition<4>(cg::tiled_partition<16>(cg::this_thread_block()));
  CHECK(quad.meta_group_rank() == own % 16 / 4 && quad.meta_group_size() == 4);
  CHECK(cg::reduce(quad, 1U << own % 4, cg::bit_or<unsigned>()) == 15);
  CHECK(cg::reduce(quad, 16U + own % 4, cg::bit_and<unsigned>()) == 16);
  CHECK(cg::reduce(quad, 3U << own % 4, cg::bit_xor<unsigned>()) == 17);
}

__global__ void wide_tiles(unsigned *tally) {
  __shared__ cg::block_tile_memory<256> memory;
  __shared__ int cells[256];
  const int own = rank_in_block();
  const cg::thread_block block = cg::this_thread_block(memory);
  const auto half = cg::tiled_partition<128>(block);
  const auto quarter = cg::tiled_partition<64>(half);
  CHECK(half.meta_group_rank() == own / 128 && half.meta_group_size() == 2);
  CHECK(quarter.meta_group_rank() == own / 64 % 2 && quarter.meta_group_size() == 2);
  check_collectives(tally, half, own / 128 * 128);
  check_collectives(tally, quarter, own / 64 * 64);

  // Each tile passes a different number of barriers.
  const int first = own / 64 * 64;
  for (int round = 0; round < own / 64; round++) {
    cells[own] = own + round;
    quarter.sync();
    CHECK(cells[first + 63 - own % 64] == first + 63 - own % 64 + round);
    quarter.sync();
  }
}

__global__ void dynamic_tiles(unsigned *tally) {
  __shared__ int cells[1024];
  const int own = rank_in_block();
  for (int size = 2; size <= 32; size *= 4) {
    const cg::thread_group tile = cg::tiled_partition(cg::this_thread_block(), size);
    const int first = own / size * size;
    CHECK(tile.size() == size && tile.thread_rank() == own - first);
    CHECK(sum_through_memory(tile, cells + first, input(own)) == sum_of(first, first + size));
    const cg::thread_group half = cg::tiled_partition(tile, size / 2);
    CHECK(half.size() == size / 2 && half.thread_rank() == own % (size / 2));
    __syncthreads();
  }
}

// For a group of every third lane of a warp.
__device__ void check_every_third(unsigned *tally, const cg::coalesced_group &group) {
  const int lane = rank_in_block() % 32, first = lane % 3, rank = lane / 3, size = (32 - first + 2) / 3;
  CHECK(group.size() == size && group.thread_rank() == rank);
  CHECK(group.shfl(lane, 2) == first + 6);
  CHECK(group.shfl_up(lane, 2) == (rank >= 2 ? lane - 6 : lane));
  CHECK(group.shfl_down(lane, 1) == (rank + 1 < size ? lane + 3 : lane));
  CHECK(group.ballot(rank < 4) == 15 && group.match_any(rank / 2) == (3U << rank / 2 * 2 & (1U << size) - 1));
  CHECK(cg::reduce(group, input(rank), cg::plus<int>()) == sum_of(0, size));
  CHECK(cg::exclusive_scan(group, input(rank)) == sum_of(0, rank));

  const cg::coalesced_group four = cg::tiled_partition(group, 4);
  CHECK(four.thread_rank() == rank % 4 && four.size() == min(4, size - rank / 4 * 4));
  CHECK(four.meta_group_rank() == rank / 4 && four.meta_group_size() == 3);
  CHECK(four.shfl(rank, 0) == rank / 4 * 4);
}

__global__ void coalesced(unsigned *tally) {
  const int own = rank_in_block();
  if (own % 32 % 3 == 1) {
    const cg::coalesced_group active = cg::coalesced_threads();
    CHECK(active.meta_group_rank() == 0 && active.meta_group_size() == 1);
    check_every_third(tally, active);
  }
}

__global__ void partitions(unsigned *tally) {
  const int own = rank_in_block(), lane = own % 32;
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  const cg::coalesced_group labeled = cg::labeled_partition(warp, 7 - lane % 3);
  CHECK(labeled.meta_group_size() == 3 && labeled.meta_group_rank() == lane % 3);
  check_every_third(tally, labeled);

  const cg::coalesced_group side = cg::binary_partition(warp, lane < 11);
  CHECK(side.meta_group_size() == 2 && side.meta_group_rank() == (lane < 11));
  check_collectives(tally, side, own - lane + (lane < 11 ? 0 : 11));
  const cg::coalesced_group whole = cg::binary_partition(warp, true);
  CHECK(whole.meta_group_size() == 1 && whole.meta_group_rank() == 0);
  check_collectives(tally, whole, own - lane);
}

__device__ int originals[2][300];

__global__ void copies(unsigned *tally) {
  __shared__ int cells[300];
  const cg::thread_block block = cg::this_thread_block();
  int *source = originals[blockIdx.x];
  for (int i = block.thread_rank(); i < 300; i += block.size()) source[i] = input(i), cells[i] = 999;
  block.sync();
  cg::memcpy_async(block, cells, source, 101 * sizeof(int));
  cg::memcpy_async(block, cells + 200, 50, source + 200, 70);
  cg::wait(block);
  for (int i = block.thread_rank(); i < 300; i += block.size())
    CHECK(cells[i] == (i < 101 || (i >= 200 && i < 250) ? input(i) : 999));
}

template <class Group>
__device__ void write_float_results(const Group &group, float *out) {
  const int own = rank_in_block();
  out += 3 * own;
  out[0] = cg::reduce(group, uneven(own), cg::plus<float>());
  out[1] = cg::inclusive_scan(group, uneven(own));
  out[2] = cg::exclusive_scan(group, uneven(own));
}

__global__ void tile_floats(float *out) { write_float_results(cg::tiled_partition<32>(cg::this_thread_block()), out); }
__global__ void wide_floats(float *out) { write_float_results(cg::tiled_partition<256>(cg::this_thread_block()), out); }
__global__ void coalesced_floats(float *out) {
  write_float_results(cg::labeled_partition(cg::tiled_partition<32>(cg::this_thread_block()), threadIdx.x % 3), out);
}
