// Correct kernels that look like bugs. Each asserts its own result.
#include <assert.h>
#include <cooperative_groups.h>

#include "common.cuh"

KERNEL(all_write_the_same) {
  __shared__ int limit;
  __shared__ int3 corner;
  limit = n, *y = x[1], corner = *(int3 *)x;
  assert(limit == n && *y == 1 && corner.z == 2);
}

KERNEL(bytes_side_by_side) {
  __shared__ char staged[count];
  staged[here()] = x[here()];
  __syncthreads();
  ((char *)z)[everywhere()] = staged[n - 1 - here()];
  assert(((char *)z)[everywhere()] == n - 1 - here());
}

KERNEL(struct_with_padding) {
  __shared__ padded staged[4];
  padded *items = (padded *)z;
  staged[here()].tag = 1, staged[here()].value = 2, staged[here()].weight = 3;
  items[here()].tag = 1, items[here()].value = 2, items[here()].weight = 3;
  __syncthreads();
  padded first = staged[3 - here()], second = items[3 - here()];
  first.tag += second.tag, second.weight = n;
  ((padded *)y)[here()] = first;
  items[4 + here()] = second;
  assert(first.tag == 2 && items[4 + here()].value == 2);
}

KERNEL(every_thread_takes_a_lock) {
  lock(z);
  ++*y, ++z[1];
  assert(*y == z[1]);
  unlock(z);
}

KERNEL(a_leader_locks_for_its_block) {
  if (here() == 0) lock(z);
  __syncthreads();
  y[here()]++;
  assert(y[here()] <= gridDim.x);
  __syncthreads();
  if (here() == 0) unlock(z);
}

KERNEL(a_lock_in_shared_memory) {
  __shared__ int word, sum;
  if (here() == 0) word = sum = 0;
  __syncthreads();
  while (atomicCAS(&word, 0, 1)) {
  }
  __threadfence_block();
  sum++;
  __threadfence_block();
  atomicExch(&word, 0);
  __syncthreads();
  assert(sum == blockDim.x);
}

KERNEL(the_last_block_finishes) {
  __shared__ bool is_last;
  y[everywhere()] = x[everywhere()];
  __threadfence();
  __syncthreads();
  if (here() == 0) is_last = atomicInc((unsigned *)z, gridDim.x) == gridDim.x - 1;
  __syncthreads();
  for (int i = here(); is_last && i < n; i += blockDim.x) y[i] -= i;
  assert(!is_last || y[here()] == 0);
  if (is_last && here() == 1) *z = 0;
}

KERNEL(a_block_waits_for_a_later_one) {
  volatile int *flag = z;
  if (blockIdx.x == gridDim.x - 1) {
    y[here()] = n;
    __syncthreads();
    __threadfence();
    if (here() == 0) *flag = 1;
  } else {
    while (here() == 0 && !*flag) {
    }
    __threadfence();
    __syncthreads();
    assert(y[blockDim.x - 1 - here()] == n);
  }
}

KERNEL(threads_take_turns) {
  volatile int *turn = z;
  const int mine = blockDim.x - 1 - here();
  while (*turn != mine) {
  }
  __threadfence();
  assert(*y == mine);
  *y += 1;
  __threadfence();
  *turn = mine + 1;
}

KERNEL(release_and_acquire) {
  if (blockIdx.x == 0) {
    *y = n;
    __nv_atomic_store_n(z, 1, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_DEVICE);
  } else {
    while (!__nv_atomic_load_n(z, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_DEVICE)) {
    }
    assert(*y == n);
  }
}

KERNEL(a_compare_and_swap_loop) {
  if (everywhere() == 0) atomicAdd(y, 1);
  for (int old = *y, assumed = old + 1; old != assumed;) old = atomicCAS(y, assumed = old, old + 1);
  if (x[here()] > *z) atomicMax(z, x[here()]);
}

KERNEL(exchange_into_fresh_memory) {
  atomicExch(z, n);
  assert(atomicAdd(z, 0) == n);
}

KERNEL(lanes_sync_in_pairs) {
  __shared__ int tile[lanes];
  tile[here()] = x[here()];
  __syncwarp(3U << (here() & ~1));
  assert(tile[here() ^ 1] == (here() ^ 1));
  if (here() == 1 || here() == 2) __syncwarp(3U << 1);
  if (here() == 2) assert(tile[0] == 0);
}

KERNEL(threads_return_before_a_barrier) {
  __shared__ int tile[count];
  if (here() >= lanes + 4) return;
  tile[here()] = x[here()];
  __syncthreads();
  assert(__shfl_sync(full_mask, tile[here() ^ 1], 0) == here() / lanes * lanes + 1);
}

KERNEL(rounds_of_a_whole_grid) {
  const cooperative_groups::grid_group grid = cooperative_groups::this_grid();
  for (int round = 1; round <= 3; round++) {
    y[everywhere()] = round;
    grid.sync();
    assert(y[n - 1 - everywhere()] == round);
    grid.sync();
  }
}

KERNEL(the_library_writes_shared_memory) {
  __shared__ int exponents[count];
  __shared__ float wholes[count];
  y[here()] = (int)(frexpf((float)n, &exponents[here()]) + modff(x[here()] + 0.5F, &wholes[here()]));
  assert(1 << exponents[here()] == 2 * n && wholes[here()] == here());
}

KERNEL(conversions_that_saturate) {
  const char *text = "0123";
  const int digit = text[here() % 4] - '0';
  assert(__float2int_rn(1e30F * n) == 0x7fffffff && __float2uint_rz(-1.0F * digit) == 0);
}

KERNEL(unwritten_values_are_dropped) {
  __shared__ int tile[count + 1];
  tile[here()] = x[here()];
  __syncthreads();
  const int next = tile[here() + 1], larger = next > n ? next : n;
  const float root = sqrtf((float)next);
  y[here()] = here() < n - 1 ? next + larger + (int)root : 0;
  z[here()] = next & x[0];
  assert(z[here()] == 0);
}

struct flags {
  unsigned is_set : 1, level : 3, spare : 20;
};

KERNEL(bit_fields_are_set_one_by_one) {
  flags own;
  own.is_set = 1, own.level = here() % 8;
  flags *all = (flags *)z;
  all[here()].level = own.level;
  all[here()].is_set = own.is_set;
  assert(all[here()].is_set && all[here()].level == here() % 8);
}

KERNEL(a_partial_warp_drops_what_it_lacks) {
  int sum = 1;
  for (int step = lanes / 2; step; step /= 2) {
    const int other = __shfl_down_sync(full_mask, sum, step);
    if (here() + step < blockDim.x) sum += other;
  }
  assert(here() != 0 || sum == blockDim.x);
}

KERNEL(a_hash_wraps_on_purpose) {
  const int hash = x[here()] * 1103515245 + 12345;
  assert(x[hash & (count - 1)] < n && x[(unsigned)hash % n] < n);
}

KERNEL(the_last_block_reads_volatile_results) {
  __shared__ bool is_last;
  volatile int *partial = y;
  if (here() == 0) {
    partial[blockIdx.x] = blockIdx.x;
    __threadfence();
    is_last = atomicInc((unsigned *)z, gridDim.x) == gridDim.x - 1;
  }
  __syncthreads();
  if (!is_last) return;
  x[here()] = partial[here() % gridDim.x];
  __syncthreads();
  if (here() == 0) partial[0] = x[1], *z = 0;
  assert(x[here()] == here() % gridDim.x);
}

KERNEL(the_last_block_is_voted) {
  y[everywhere()] = 1;
  __threadfence();
  __syncthreads();
  if (!__syncthreads_or(here() == 0 && atomicAdd(z, 1) == gridDim.x - 1)) return;
  assert(y[here()] == 1);
  if (here() == 0) *z = 0;
}

KERNEL(the_last_warp_counts_down) {
  y[everywhere()] = 1;
  __syncwarp();
  int left = 0;
  if (here() % lanes == 0) __threadfence(), left = atomicSub(&x[2], 1);
  if (__shfl_sync(full_mask, left, 0) == 1) assert(y[here() % lanes] == 1 && y[n - 1 - here() % lanes] == 1);
}

KERNEL(a_scan_looks_back) {
  volatile int *status = z, *sums = y;
  __shared__ int before;
  if (here() == 0) {
    const int tile = atomicAdd(&z[count - 1], 1);
    sums[2 * tile] = tile;
    __threadfence();
    status[tile] = 1;
    before = 0;
    for (int other = tile - 1, state = 1; other >= 0 && state == 1; other--) {
      while ((state = status[other]) == 0) {
      }
      __threadfence();
      before += sums[2 * other + state - 1];
    }
    sums[2 * tile + 1] = before + tile;
    __threadfence();
    status[tile] = 2;
    assert(before == tile * (tile - 1) / 2);
  }
}

KERNEL(arrays_and_values_cross_barriers) {
  __shared__ int tile[count];
  int seen[3], sum = 0;
  for (int round = 0; round < x[3]; round++) {
    tile[here()] = here() + round;
    __syncthreads();
    sum += seen[round] = tile[n - 1 - here()];
    __syncthreads();
  }
  assert(seen[x[here()] % 3] == n - 1 - here() + here() % 3 && sum == 3 * (n - here()));
}

__device__ int triangle(int side) { return side ? side + triangle(side - 1) : here(); }

KERNEL(blocks_of_threads_that_recurse) { assert(triangle(x[3]) == 6 + here()); }

KERNEL(a_shared_address_goes_through_an_integer) {
  __shared__ int first[count], second[count];
  first[here()] = 1;
  *(int *)__cvta_shared_to_generic((unsigned)__cvta_generic_to_shared(&second[here()])) = 2;
  assert(first[here()] + second[here()] == 3);
}

KERNEL(threads_exit_before_a_barrier) {
  if (here() % 2) asm volatile("exit;");
  assert(__syncthreads_count(1) == blockDim.x / 2);
}

KERNEL(a_warp_passes_on_what_another_wrote) {
  if (everywhere() == 0) {
    *y = n;
    __threadfence_block();
    atomicExch(z, 1);
  } else if (everywhere() == lanes) {
    while (atomicAdd(z, 0) != 1) continue;
    __threadfence();
    atomicExch(z, 2);
  } else if (everywhere() == blockDim.x) {
    while (atomicAdd(z, 0) != 2) continue;
    assert(*y == n);
  }
}

KERNEL(any_finder_raises_the_flag) {
  volatile int *found = z;
  if (!*found && x[here()] % 4 == 3) *found = everywhere();
  __syncthreads();
  assert(*found);
}

KERNEL(a_flag_is_polled_after_its_writes) {
  volatile int *last = z;
  if (blockIdx.x < gridDim.x - 1) *last = blockIdx.x + 1;
  while (blockIdx.x == gridDim.x - 1 && !*last) continue;
}

KERNEL(a_lock_of_tickets) {
  volatile int *serving = z + 1;
  if (here() % lanes) return;
  const int ticket = atomicAdd(z, 1);
  while (*serving != ticket) continue;
  __threadfence();
  assert(*y == ticket);
  ++*y;
  __threadfence();
  *serving += 1;
}

KERNEL(the_last_block_claims_a_word) {
  y[blockIdx.x] = n;
  __threadfence();
  if (atomicAdd(z, 1) == gridDim.x - 1 && atomicCAS(z + 1, 0, 1) == 0) assert(*y == n);
}
