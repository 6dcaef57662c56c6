// The kernels of kernels.cu that have barriers, in OpenCL.
#include "sizes.h"

kernel void product(int n, float unused, global const float *x, global const float *y, global float *out) {
  local float left[TILE][TILE], right[TILE][TILE];
  int column = get_global_id(0), row = get_global_id(1);
  float sum = 0;
  for (int start = 0; start < n; start += TILE) {
    left[get_local_id(1)][get_local_id(0)] = x[row * n + start + get_local_id(0)];
    right[get_local_id(1)][get_local_id(0)] = y[(start + get_local_id(1)) * n + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < TILE; k++) sum += left[get_local_id(1)][k] * right[k][get_local_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[row * n + column] = sum;
}

kernel void tree_sum(int n, float unused, global const float *x, global const float *y, global float *out) {
  local float sums[BLOCK_THREADS];
  int thread = get_local_id(0), i = get_global_id(0);
  sums[thread] = i < n ? x[i] : 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int span = get_local_size(0) / 2; span > 0; span /= 2) {
    if (thread < span) sums[thread] += sums[thread + span];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (thread == 0) out[get_group_id(0)] = sums[0];
}
