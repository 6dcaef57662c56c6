// The twins of reductions.cu. OpenCL 1.2 has no shuffles, so tree_sum is the twin of both sums.
#include "sizes.h"

kernel void histogram_global(int n, global const uchar *bytes, global uint *counts) {
  int i = get_global_id(0);
  if (i < n) atomic_add(&counts[bytes[i]], 1u);
}

kernel void histogram_shared(int n, global const uchar *restrict bytes, global uint *counts) {
  local uint partial[BINS];
  for (int bin = get_local_id(0); bin < BINS; bin += get_local_size(0)) partial[bin] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) atomic_add(&partial[bytes[i]], 1u);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int bin = get_local_id(0); bin < BINS; bin += get_local_size(0)) atomic_add(&counts[bin], partial[bin]);
}

kernel void block_scan(int n, global const float *x, global float *out) {
  local float sums[BLOCK_THREADS];
  int thread = get_local_id(0), i = get_global_id(0);
  sums[thread] = i < n ? x[i] : 0.0f;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int offset = 1; offset < get_local_size(0); offset *= 2) {
    float before = thread >= offset ? sums[thread - offset] : 0.0f;
    barrier(CLK_LOCAL_MEM_FENCE);
    sums[thread] += before;
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (i < n) out[i] = sums[thread];
}

kernel void tree_sum(uint n, global const float *x, global float *out) {
  local float tree[BLOCK_THREADS];
  uint thread = get_local_id(0), i = get_global_id(0);
  tree[thread] = i < n ? x[i] : 0.0f;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (uint span = get_local_size(0) / 2; span > 0; span >>= 1) {
    if (thread < span) tree[thread] += tree[thread + span];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (thread == 0) out[get_group_id(0)] = tree[0];
}
