// Kernels for block.c. The second reaches a barrier only through a pointer that the first one stores.

__device__ unsigned reversed(unsigned value) {
  extern __shared__ unsigned slots[];
  slots[threadIdx.x] = value;
  __syncthreads();
  return slots[blockDim.x - 1 - threadIdx.x];
}

__device__ unsigned (*chosen)(unsigned);

__global__ void choose() { chosen = reversed; }
__global__ void call_chosen(unsigned *out) { out[threadIdx.x] = chosen(threadIdx.x); }
