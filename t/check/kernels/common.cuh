// What the kernels of the corpus share.
#pragma once

#define KERNEL(name) extern "C" __global__ void name(int *x, int *y, int *z, int n)

constexpr int count = 64, lanes = 32;
constexpr unsigned full_mask = 0xffffffff, low_mask = 0xffff;

__device__ inline int here() { return threadIdx.x; }
__device__ inline int everywhere() { return blockIdx.x * blockDim.x + threadIdx.x; }

struct padded {
  char tag;
  double value;
  int weight;
};

__device__ inline void lock(int *word) {
  while (atomicCAS(word, 0, 1) != 0) {
  }
  __threadfence();
}

__device__ inline void unlock(int *word) {
  __threadfence();
  atomicExch(word, 0);
}
