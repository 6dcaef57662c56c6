// The twins of sparse.cu. Local memory takes the place of shuffles.
#include "sizes.h"

kernel void csr_thread(int rows, global const int *starts, global const int *columns, global const double *values,
                       global const double *x, global double *y) {
  int row = get_global_id(0);
  if (row < rows) {
    double sum = 0;
    for (int k = starts[row]; k < starts[row + 1]; k++) sum += values[k] * x[columns[k]];
    y[row] = sum;
  }
}

kernel void csr_warp(int rows, global const int *restrict starts, global const int *restrict columns,
                     global const double *restrict values, global const double *restrict x, global double *restrict y) {
  local double sums[BLOCK_THREADS];
  int row = get_global_id(0) / WARP_THREADS, thread = get_local_id(0), lane = thread & (WARP_THREADS - 1);
  double sum = 0;
  if (row < rows) {
    for (int k = starts[row] + lane; k < starts[row + 1]; k += WARP_THREADS) sum += values[k] * x[columns[k]];
  }
  sums[thread] = sum;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int offset = WARP_THREADS / 2; offset > 0; offset >>= 1) {
    if (lane < offset) sums[thread] += sums[thread + offset];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (lane == 0 && row < rows) y[row] = sums[thread];
}

kernel void ell(uint rows, uint width, global const int *columns, global const float *values, global const float *x,
                global float *y) {
  uint row = get_global_id(0);
  if (row >= rows) return;
  float sum = 0;
  for (uint k = 0; k < width; k++) {
    int column = columns[k * rows + row];
    if (column >= 0) sum += values[k * rows + row] * x[column];
  }
  y[row] = sum;
}
