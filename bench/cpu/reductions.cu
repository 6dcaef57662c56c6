// Histograms, and the sums and running sums of each block's elements.
#include "sizes.h"

__global__ void histogram_global(int n, const unsigned char *bytes, unsigned *counts) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(&counts[bytes[i]], 1u);
}

__global__ void histogram_shared(int n, const unsigned char *__restrict__ bytes, unsigned *counts) {
  __shared__ unsigned partial[BINS];
  for (int bin = threadIdx.x; bin < BINS; bin += blockDim.x) partial[bin] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) {
    atomicAdd(&partial[bytes[i]], 1u);
  }
  __syncthreads();
  for (int bin = threadIdx.x; bin < BINS; bin += blockDim.x) atomicAdd(&counts[bin], partial[bin]);
}

// Hillis and Steele's inclusive scan.
__global__ void block_scan(int n, const float *x, float *out) {
  __shared__ float sums[BLOCK_THREADS];
  int thread = threadIdx.x, i = blockIdx.x * blockDim.x + thread;
  sums[thread] = i < n ? x[i] : 0.0f;
  __syncthreads();
  for (int offset = 1; offset < blockDim.x; offset *= 2) {
    float before = thread >= offset ? sums[thread - offset] : 0.0f;
    __syncthreads();
    sums[thread] += before;
    __syncthreads();
  }
  if (i < n) out[i] = sums[thread];
}

__device__ inline float warp_sum(float value) {
  for (int offset = warpSize / 2; offset > 0; offset /= 2) value += __shfl_down_sync(0xffffffff, value, offset);
  return value;
}

__global__ void shuffle_sum(int n, const float *__restrict__ x, float *__restrict__ out) {
  __shared__ float sums[WARP_THREADS];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int lane = threadIdx.x % warpSize, warp = threadIdx.x / warpSize;
  float sum = warp_sum(i < n ? x[i] : 0.0f);
  if (lane == 0) sums[warp] = sum;
  __syncthreads();
  if (warp == 0) {
    sum = warp_sum(lane < blockDim.x / warpSize ? sums[lane] : 0.0f);
    if (lane == 0) out[blockIdx.x] = sum;
  }
}

__global__ void tree_sum(unsigned n, const float *x, float *out) {
  extern __shared__ float tree[];
  unsigned thread = threadIdx.x, i = blockIdx.x * blockDim.x + threadIdx.x;
  tree[thread] = i < n ? x[i] : 0.0f;
  __syncthreads();
  for (unsigned span = blockDim.x / 2; span > 0; span >>= 1) {
    if (thread < span) tree[thread] += tree[thread + span];
    __syncthreads();
  }
  if (thread == 0) out[blockIdx.x] = tree[0];
}
