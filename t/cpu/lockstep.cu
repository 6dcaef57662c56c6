// Kernels for executor.c that count on a warp's lanes running together. Each has a race or a mask that CUDA forbids.

constexpr unsigned lanes = 32, everyone = 0xffffffff;

__global__ void sum_without_waits(unsigned *out) {
  __shared__ unsigned sums[lanes];
  sums[threadIdx.x] = threadIdx.x;
  for (unsigned half = lanes / 2; half; half /= 2) {
    if (threadIdx.x < half) sums[threadIdx.x] += sums[threadIdx.x + half];
  }
  __syncthreads();
  out[threadIdx.x] = sums[0];
}

__global__ void scan_without_waits(unsigned *out) {
  __shared__ unsigned sums[lanes];
  sums[threadIdx.x] = 1;
  for (unsigned distance = 1; distance < lanes; distance *= 2) {
    if (threadIdx.x >= distance) sums[threadIdx.x] += sums[threadIdx.x - distance];
  }
  __syncthreads();
  out[threadIdx.x] = sums[threadIdx.x];
}

__global__ void reverse_in_place(unsigned *out) {
  __shared__ unsigned values[lanes];
  values[threadIdx.x] = threadIdx.x;
  __syncthreads();
  values[lanes - 1 - threadIdx.x] = values[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = values[threadIdx.x];
}

__global__ void all_write_and_one_reads(unsigned *out) {
  unsigned *of_warp = out + (1 + (blockIdx.x * blockDim.x + threadIdx.x) / lanes) * blockDim.x;
  for (unsigned i = threadIdx.x; i < blockDim.x; i += lanes) of_warp[i] = i;
  unsigned sum = 0;
  for (unsigned i = 0; threadIdx.x == 0 && i < blockDim.x; i++) sum += of_warp[i];
  out[threadIdx.x] = __shfl_sync(everyone, sum, 0);
}

// The last lane's write holds the lock bit, which the first lane clears.
__global__ void all_write_and_one_unlocks(unsigned *out) {
  const unsigned lock = 0x100;
  out[lanes - 1 - threadIdx.x] = __shfl_xor_sync(everyone, threadIdx.x, lanes - 1) | (threadIdx.x == lanes - 1) * lock;
  __threadfence();
  if (threadIdx.x == 0) atomicAnd(out, ~lock);
}

__global__ void count_earlier_lanes(unsigned *out) {
  const unsigned count = __popc(__ballot_sync((1U << threadIdx.x) - 1, true));
  __syncthreads();
  out[threadIdx.x] = count;
}
