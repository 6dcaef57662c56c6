// Grid-stride loops.
#include "sizes.h"

__global__ void axpy(int n, float a, const float *x, const float *y, float *out) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) out[i] = a * x[i] + y[i];
}

__device__ inline size_t thread_rank() { return (size_t)blockIdx.x * blockDim.x + threadIdx.x; }
__device__ inline size_t thread_count() { return (size_t)gridDim.x * blockDim.x; }

__global__ void axpy_wide(size_t n, float a, const float *__restrict__ x, const float *__restrict__ y,
                          float *__restrict__ out) {
  for (size_t i = thread_rank(); i < n; i += thread_count()) out[i] = a * x[i] + y[i];
}

__global__ void axpy_unsigned(unsigned n, float a, const float *x, const float *y, float *out) {
  unsigned i = threadIdx.x + blockIdx.x * blockDim.x;
  const unsigned stride = blockDim.x * gridDim.x;
  while (i < n) {
    out[i] = a * x[i] + y[i];
    i += stride;
  }
}

__global__ void sum(int n, const float *x, float *total) {
  float partial = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) partial += x[i];
  atomicAdd(total, partial);
}

__global__ void dot(size_t n, const double *__restrict__ x, const double *__restrict__ y, double *total) {
  __shared__ double partials[BLOCK_THREADS];
  double partial = 0;
  for (size_t i = thread_rank(); i < n; i += thread_count()) partial += x[i] * y[i];
  partials[threadIdx.x] = partial;
  __syncthreads();
  for (int span = BLOCK_THREADS / 2; span > 0; span /= 2) {
    if (threadIdx.x < span) partials[threadIdx.x] += partials[threadIdx.x + span];
    __syncthreads();
  }
  if (threadIdx.x == 0) atomicAdd(total, partials[0]);
}
