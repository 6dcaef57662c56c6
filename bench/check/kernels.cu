// The kernels that bench/check/cost.c times, with and without the checker.
#include "../cpu/sizes.h"

__global__ void triad(int n, float s, const float *x, const float *y, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = x[i] + s * y[i];
}

__global__ void product(int n, float, const float *x, const float *y, float *out) {
  __shared__ float left[TILE][TILE], right[TILE][TILE];
  int column = blockIdx.x * TILE + threadIdx.x, row = blockIdx.y * TILE + threadIdx.y;
  float sum = 0;
  for (int start = 0; start < n; start += TILE) {
    left[threadIdx.y][threadIdx.x] = x[row * n + start + threadIdx.x];
    right[threadIdx.y][threadIdx.x] = y[(start + threadIdx.y) * n + column];
    __syncthreads();
    for (int k = 0; k < TILE; k++) sum += left[threadIdx.y][k] * right[k][threadIdx.x];
    __syncthreads();
  }
  out[row * n + column] = sum;
}
