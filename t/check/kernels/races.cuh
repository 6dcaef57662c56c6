// Races within a warp, within a block, between blocks and between streams.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>

#include <cuda_pipeline.h>

#include "common.cuh"

KERNEL(shared_read_too_early) {
  __shared__ int tile[count];
  tile[here()] = x[here()]; // shared_read_too_early, earlier
  if (!BUG) __syncthreads();
  if (here() >= lanes) y[here()] = tile[here() - lanes]; // shared_read_too_early
}

KERNEL(shared_overwritten_too_early) {
  __shared__ int tile[count];
  for (int round = 0; round < x[2]; round++) {
    tile[here()] = x[here()] + round; // shared_overwritten_too_early, earlier
    __syncthreads();
    y[here()] += tile[n - 1 - here()]; // shared_overwritten_too_early
    if (!BUG) __syncthreads();
  }
}

KERNEL(shared_written_by_all) {
  __shared__ int winner;
  if (BUG || here() == 0) winner = x[here()]; // shared_written_by_all
  __syncthreads();
  y[here()] = winner;
}

KERNEL(shared_sum_without_atomics) {
  __shared__ int sum;
  if (here() == 0) sum = 0;
  __syncthreads();
  BUG ? sum += x[here()] : atomicAdd(&sum, x[here()]); // shared_sum_without_atomics
  __syncthreads();
  y[here()] = sum;
}

KERNEL(shared_cleared_under_atomics) {
  __shared__ int sum;
  if (here() == 0) sum = 0; // shared_cleared_under_atomics, earlier
  if (!BUG) __syncthreads();
  atomicAdd(&sum, x[here()]); // shared_cleared_under_atomics
  __syncthreads();
  y[here()] = sum;
}

KERNEL(shared_read_under_atomics) {
  __shared__ int sum;
  if (here() == 0) sum = 0;
  __syncthreads();
  atomicAdd(&sum, x[here()] + 1); // shared_read_under_atomics, earlier
  if (!BUG) __syncthreads();
  if (here() == n - 1) *y = sum; // shared_read_under_atomics
}

KERNEL(shared_bytes_overlap) {
  __shared__ unsigned char bytes[count];
  if (here() < 4) bytes[here()] = x[here()];       // shared_bytes_overlap, earlier
  if (here() == n - 1) bytes[x[BUG ? 0 : 4]] = -1; // shared_bytes_overlap
  __syncthreads();
  y[here()] = bytes[here() % 4];
}

KERNEL(tree_without_barrier) {
  __shared__ int sums[count];
  sums[here()] = x[here()];
  __syncthreads();
  for (int half = n / 2; half; half /= 2) {
    if (here() < half) sums[here()] += sums[here() + half]; // tree_without_barrier
    if (!BUG) __syncthreads();
  }
  if (here() == 0) *y = sums[0];
}

KERNEL(warp_exchange_without_sync) {
  __shared__ int tile[lanes];
  tile[here()] = x[here()]; // warp_exchange_without_sync, earlier
  if (!BUG) __syncwarp();
  if (here() % 2) y[here()] = tile[here() - 1]; // warp_exchange_without_sync
}

KERNEL(warp_sync_of_half) {
  __shared__ int tile[lanes];
  tile[here()] = x[here()]; // warp_sync_of_half, earlier
  __syncwarp(!BUG ? full_mask : here() < lanes / 2 ? low_mask : ~low_mask);
  y[here()] = tile[lanes - 1 - here()]; // warp_sync_of_half
}

KERNEL(warp_sync_across_warps) {
  __shared__ int tile[count];
  tile[here()] = x[here()]; // warp_sync_across_warps, earlier
  BUG ? __syncwarp() : __syncthreads();
  y[here()] = tile[here() % lanes]; // warp_sync_across_warps
}

// Correct only while the lanes of a warp kept in step.
KERNEL(warp_sum_through_volatile) {
  __shared__ volatile int sums[count];
  sums[here()] = x[here()], sums[here() + lanes] = 0;
  __syncwarp();
  for (int half = lanes / 2; half; half /= 2) {
    if (BUG || here() < half) sums[here()] += sums[here() + half]; // warp_sum_through_volatile
    if (!BUG) __syncwarp();
  }
  if (here() == 0) *y = sums[0];
}

KERNEL(global_shift_in_place) {
  const int next = x[(here() + 1) % n]; // global_shift_in_place, earlier
  if (!BUG) __syncthreads();
  x[here()] = next; // global_shift_in_place
}

KERNEL(global_count_without_atomics) {
  BUG ? y[x[here()] % 4]++ : atomicAdd(&y[x[here()] % 4], 1); // global_count_without_atomics
}

KERNEL(blocks_write_one_place) {
  y[BUG ? here() : everywhere()] = everywhere(); // blocks_write_one_place
}

KERNEL(blocks_sum_without_atomics) {
  if (here() == 0) BUG ? *y += x[everywhere()] : atomicAdd(y, x[everywhere()]); // blocks_sum_without_atomics
}

KERNEL(blocks_share_a_barrier) {
  z[everywhere()] = x[everywhere()]; // blocks_share_a_barrier, earlier
  BUG ? __syncthreads() : cooperative_groups::this_grid().sync();
  y[everywhere()] = z[here()]; // blocks_share_a_barrier
}

__device__ int steps;

KERNEL(blocks_share_a_variable) {
  if (here() == 0 && (BUG || blockIdx.x == 0)) steps++; // blocks_share_a_variable
}

KERNEL(flag_without_fence) {
  if (blockIdx.x == 0) {
    z[1] = x[1]; // flag_without_fence, earlier
    if (!BUG) __threadfence();
    atomicExch(z, 1);
  } else {
    while (!atomicAdd(z, 0)) {
    }
    __threadfence();
    *y = z[1]; // flag_without_fence
  }
}

KERNEL(fence_of_too_small_a_scope) {
  z[1 + blockIdx.x] = x[blockIdx.x]; // fence_of_too_small_a_scope, earlier
  BUG ? __threadfence_block() : __threadfence();
  if (atomicAdd(z, 1) != gridDim.x - 1) return;
  __threadfence();
  for (int block = 0; block < gridDim.x; block++) *y += z[1 + block]; // fence_of_too_small_a_scope
}

KERNEL(counter_reset_by_the_wrong_block) {
  y[blockIdx.x] = x[blockIdx.x];
  __threadfence();
  const bool is_last = atomicAdd(z, 1) == gridDim.x - 1; // counter_reset_by_the_wrong_block
  if (BUG ? blockIdx.x == 0 : is_last) *z = 0;           // counter_reset_by_the_wrong_block, earlier
}

KERNEL(sum_added_after_the_fence) {
  if (!BUG) atomicAdd(z + 1, x[1]);
  __threadfence();
  if (BUG && blockIdx.x == 0) atomicAdd(z + 1, x[1]); // sum_added_after_the_fence, earlier
  if (atomicAdd(z, 1) == gridDim.x - 1) *y = z[1];    // sum_added_after_the_fence
}

__device__ inline int2 operator+(int2 a, int2 b) { return {a.x + b.x, a.y + b.y}; }

KERNEL(operand_read_too_early) {
  __shared__ int2 pairs[count];
  pairs[here()] = make_int2(x[here()], n); // operand_read_too_early, earlier
  if (!BUG) __syncthreads();
  y[here()] = (pairs[here()] + pairs[0]).x; // operand_read_too_early
}

KERNEL(sum_read_by_the_highest_block) {
  atomicAdd(z, x[here()]); // sum_read_by_the_highest_block, earlier
  __syncthreads();
  if (BUG && everywhere() == n - 1) *y = *z; // sum_read_by_the_highest_block
}

KERNEL(write_after_unlock) {
  lock(z);
  if (BUG) unlock(z);
  *y += x[1]; // write_after_unlock
  if (!BUG) unlock(z);
}

KERNEL(two_locks_for_one_sum) {
  lock(z + BUG * blockIdx.x);
  *y += x[1]; // two_locks_for_one_sum
  unlock(z + BUG * blockIdx.x);
}

KERNEL(write_z) {
  z[here()] = x[here()]; // stream_reads_too_early, earlier // streams_both_write, earlier
}

KERNEL(read_z) {
  y[here()] = z[here()]; // stream_writes_too_early, earlier
}

KERNEL(stream_reads_too_early) {
  y[here()] = z[here()]; // stream_reads_too_early
}

KERNEL(stream_writes_too_early) {
  z[here()] = x[here()]; // stream_writes_too_early
}

KERNEL(streams_both_write) {
  z[here()] = x[here()]; // streams_both_write
}

KERNEL(stream_overtakes_a_fill) {
  z[here()] += x[here()]; // stream_overtakes_a_fill
}

KERNEL(copy_not_awaited) {
  __shared__ int tile[count];
  __pipeline_memcpy_async(&tile[here()], &x[here()], sizeof *x); // copy_not_awaited, earlier
  __pipeline_commit();
  if (!BUG) __pipeline_wait_prior(0);
  __syncthreads();
  y[here()] = tile[n - 1 - here()]; // copy_not_awaited
}

KERNEL(later_copy_not_awaited) {
  __shared__ int tiles[2][count];
  for (int stage = 0; stage < 2; stage++) {
    __pipeline_memcpy_async(&tiles[stage][here()], &x[here()], sizeof *x);
    __pipeline_commit();
  }
  __pipeline_wait_prior(1);
  y[here()] = tiles[BUG][here()]; // later_copy_not_awaited
  __pipeline_wait_prior(0);
}

KERNEL(volatile_for_a_barrier) {
  __shared__ volatile int tile[count];
  tile[here()] = 0;
  __syncthreads();
  tile[here()] = x[here()]; // volatile_for_a_barrier
  if (!BUG) __syncthreads();
  y[here()] = tile[n - 1 - here()]; // volatile_for_a_barrier, earlier
}

KERNEL(volatile_for_a_fence) {
  volatile int *partial = y;
  partial[blockIdx.x] = x[blockIdx.x]; // volatile_for_a_fence, earlier
  if (!BUG) __threadfence();
  if (atomicAdd(z, 1) == gridDim.x - 1) z[1] = partial[0] + partial[1]; // volatile_for_a_fence
}

KERNEL(atomic_for_too_few) {
  atomicAdd_block(&y[BUG ? 0 : blockIdx.x], 1); // atomic_for_too_few
}

// The reader runs first, so what it reads has not been written yet.
KERNEL(barrier_missing_before_fresh_read) {
  __shared__ int tile[count];
  tile[here()] = x[here()]; // barrier_missing_before_fresh_read
  if (!BUG) __syncthreads();
  y[here()] = tile[(here() + 1) % n]; // barrier_missing_before_fresh_read, earlier
}

KERNEL(narrow_read_under_wide_write) {
  int4 *quads = (int4 *)x;
  const int sum = __reduce_add_sync(full_mask, quads[here() % 16].x);
  __syncthreads();
  if (here() == 0) *y = sum + ((short *)x)[41]; // narrow_read_under_wide_write, earlier
  if (!BUG) __syncthreads();
  if (here() >= 16) return;
  int4 quad = quads[here()];
  quad.x += n;
  __stcs(&quads[here()], quad); // narrow_read_under_wide_write
}

KERNEL(group_copy_not_awaited) {
  __shared__ unsigned char text[101];
  const cooperative_groups::thread_block block = cooperative_groups::this_thread_block();
  const auto *source = (const unsigned char *)x;
  cooperative_groups::memcpy_async(block, text, source, sizeof text); // group_copy_not_awaited, earlier
  BUG ? block.sync() : cooperative_groups::wait(block);
  y[here()] = text[here()]; // group_copy_not_awaited
}

KERNEL(copy_of_unwritten_memory) {
  __shared__ int tile[count];
  __pipeline_memcpy_async(&tile[here()], &z[here()], sizeof *z); // copy_of_unwritten_memory, earlier
  __pipeline_commit();
  __pipeline_wait_prior(0);
  y[here()] = tile[here()]; // copy_of_unwritten_memory
}

KERNEL(volatile_compared_too_early) {
  __shared__ volatile int tile[count];
  tile[here()] = 0;
  __syncthreads();
  tile[here()] = x[here()]; // volatile_compared_too_early
  if (!BUG) __syncthreads();
  if (here() < lanes && tile[here() + lanes] > n / 2) y[here()] = 1; // volatile_compared_too_early, earlier
}

KERNEL(volatile_result_of_every_block) {
  *(volatile int *)y = BUG ? blockIdx.x : n; // volatile_result_of_every_block
}

KERNEL(volatile_cleared_under_atomics) {
  __shared__ int sum;
  if (here() == n - 1) *(volatile int *)&sum = 0; // volatile_cleared_under_atomics
  if (!BUG) __syncthreads();
  atomicAdd(&sum, 1); // volatile_cleared_under_atomics, earlier
}

KERNEL(volatile_unlocked_without_fence) {
  lock(z);
  *(volatile int *)y = blockIdx.x; // volatile_unlocked_without_fence
  if (!BUG) __threadfence();
  atomicExch(z, 0);
}

KERNEL(lock_taken_without_fence) {
  while (atomicCAS(z, 0, 1) != 0) continue;
  if (!BUG) __threadfence();
  *y += x[1]; // lock_taken_without_fence
  unlock(z);
}

KERNEL(short_read_too_early) {
  short *halves = (short *)x;
  for (int round = 0; round < x[n - 1] / 31; round++) {
    const short other = halves[here() ^ round]; // short_read_too_early, earlier
    if (!BUG) __syncthreads();
    halves[here()] = other + n; // short_read_too_early
    __syncthreads();
  }
}

KERNEL(volatile_count_read_too_early) {
  __shared__ volatile int taken;
  if (here() == 0) taken = x[n / 2]; // volatile_count_read_too_early, earlier
  if (!BUG) __syncthreads();
  if (here() >= lanes && here() < taken) y[here()] = 1; // volatile_count_read_too_early
}
