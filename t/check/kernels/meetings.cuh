// Barriers and warp operations that not all of their threads come to.
#include "common.cuh"

KERNEL(barrier_in_each_branch) {
  if (here() < lanes) {
    y[here()] = 1;
    if (BUG) __syncthreads(); // barrier_in_each_branch
    z[here()] = x[here()];
  } else {
    z[here()] = 2;
    if (BUG) __syncthreads(); // barrier_in_each_branch, earlier
    y[here()] += 2;
  }
  if (!BUG) __syncthreads();
}

KERNEL(barrier_for_half_a_warp) {
  if (!BUG || here() < lanes / 2) __syncthreads(); // barrier_for_half_a_warp
  y[here()] = x[here()];
}

KERNEL(barrier_skipped_by_a_warp) {
  y[here()] = x[here()];
  if (!BUG || here() < lanes) __syncthreads(); // barrier_skipped_by_a_warp
  z[here()] = x[here()];
  __syncthreads(); // barrier_skipped_by_a_warp, earlier
}

KERNEL(barrier_in_uneven_loop) {
  for (int round = 0; round < (BUG ? 1 + x[here()] % 2 : 2); round++) {
    y[here()]++;
    __syncthreads(); // barrier_in_uneven_loop
  }
  z[here()] = y[here()];
}

KERNEL(mask_leaves_out_caller) {
  y[here()] = __ballot_sync(BUG ? low_mask : full_mask, x[here()] % 2); // mask_leaves_out_caller
}

KERNEL(mask_names_absent_lanes) {
  int value = x[here()];
  if (here() < lanes / 2) value += __shfl_xor_sync(BUG ? full_mask : low_mask, value, 1); // mask_names_absent_lanes
  y[here()] = value;
}

KERNEL(masks_differ) {
  __syncwarp(BUG && here() == 0 ? low_mask : full_mask); // masks_differ
  y[here()] = x[here()];
}

KERNEL(mask_names_lanes_at_a_barrier) {
  if (here() < lanes / 2) __syncwarp(BUG ? full_mask : low_mask); // mask_names_lanes_at_a_barrier
  __syncthreads();                                                // mask_names_lanes_at_a_barrier, earlier
  y[here()] = x[here()];
}
