// Products of a sparse matrix and a vector.
#include "sizes.h"

__global__ void csr_thread(int rows, const int *starts, const int *columns, const double *values, const double *x,
                           double *y) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row < rows) {
    double sum = 0;
    for (int k = starts[row]; k < starts[row + 1]; k++) sum += values[k] * x[columns[k]];
    y[row] = sum;
  }
}

__global__ void csr_warp(int rows, const int *__restrict__ starts, const int *__restrict__ columns,
                         const double *__restrict__ values, const double *__restrict__ x, double *__restrict__ y) {
  int row = (blockIdx.x * blockDim.x + threadIdx.x) / WARP_THREADS;
  int lane = threadIdx.x & (WARP_THREADS - 1);
  if (row >= rows) return;
  double sum = 0;
  for (int k = starts[row] + lane; k < starts[row + 1]; k += WARP_THREADS) sum += values[k] * x[columns[k]];
  for (int offset = WARP_THREADS / 2; offset > 0; offset >>= 1) sum += __shfl_down_sync(0xffffffff, sum, offset);
  if (lane == 0) y[row] = sum;
}

// The matrix is stored by columns, and padded with the column -1.
__global__ void ell(unsigned rows, unsigned width, const int *columns, const float *values, const float *x, float *y) {
  unsigned row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  float sum = 0;
  for (unsigned k = 0; k < width; k++) {
    int column = columns[k * rows + row];
    if (column >= 0) sum += values[k * rows + row] * __ldg(&x[column]);
  }
  y[row] = sum;
}
