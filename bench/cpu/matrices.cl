// The twins of matrices.cu.
#include "sizes.h"

kernel void transpose(ulong n, global const float *in, global float *out) {
  size_t column = get_global_id(0);
  size_t row = get_global_id(1);
  if (column < n && row < n) out[column * n + row] = in[row * n + column];
}

kernel void transpose_tiled(int n, global const float *restrict in, global float *restrict out) {
  local float tile[TRANSPOSE_TILE][TRANSPOSE_TILE + 1];
  int x = get_group_id(0) * TRANSPOSE_TILE + get_local_id(0), y = get_group_id(1) * TRANSPOSE_TILE + get_local_id(1);
  for (int j = 0; j < TRANSPOSE_TILE; j += TRANSPOSE_ROWS) {
    if (x < n && y + j < n) tile[get_local_id(1) + j][get_local_id(0)] = in[(y + j) * n + x];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  x = get_group_id(1) * TRANSPOSE_TILE + get_local_id(0);
  y = get_group_id(0) * TRANSPOSE_TILE + get_local_id(1);
  for (int j = 0; j < TRANSPOSE_TILE; j += TRANSPOSE_ROWS) {
    if (x < n && y + j < n) out[(y + j) * n + x] = tile[get_local_id(0)][get_local_id(1) + j];
  }
}

kernel void product(int n, global const float *a, global const float *b, global float *c) {
  int row = get_global_id(1);
  int column = get_global_id(0);
  if (row >= n || column >= n) return;
  float sum = 0;
  for (int k = 0; k < n; k++) sum += a[row * n + k] * b[k * n + column];
  c[row * n + column] = sum;
}

kernel void product_tiled(int n, global const float *a, global const float *b, global float *c) {
  local float left[TILE][TILE], right[TILE][TILE];
  int tx = get_local_id(0), ty = get_local_id(1);
  int row = get_group_id(1) * TILE + ty, column = get_group_id(0) * TILE + tx;
  float sum = 0;
  for (int start = 0; start < n; start += TILE) {
    left[ty][tx] = row < n && start + tx < n ? a[row * n + start + tx] : 0.0f;
    right[ty][tx] = column < n && start + ty < n ? b[(start + ty) * n + column] : 0.0f;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < TILE; k++) sum += left[ty][k] * right[k][tx];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (row < n && column < n) c[row * n + column] = sum;
}
