// Kernels for atomic.c that wait on bare volatile variables.

// Each thread waits for the one after it, in its own warp or the next.
__global__ void chain_of_volatiles(unsigned *out) {
  volatile unsigned *flag = out;
  const unsigned turn = blockDim.x - 1 - threadIdx.x;
  while (*flag != turn) {
  }
  out[1 + turn] = threadIdx.x;
  __threadfence();
  *flag = turn + 1;
}

// The sum that older codes end a reduction with. It counts on the lanes of a warp keeping in step.
__global__ void sum_in_step(unsigned *out) {
  __shared__ unsigned storage[64];
  storage[threadIdx.x] = threadIdx.x;
  __syncthreads();
  if (threadIdx.x >= warpSize) return;
  volatile unsigned *sums = storage;
  for (int half = warpSize; half; half /= 2) sums[threadIdx.x] += sums[threadIdx.x + half];
  if (threadIdx.x == 0) *out = sums[0];
}

// The last block to finish adds up what the others left.
__global__ void last_block_sums(unsigned *out) {
  volatile unsigned *parts = out + 2;
  parts[blockIdx.x] = blockIdx.x;
  __threadfence();
  if (atomicInc(&out[0], gridDim.x) != gridDim.x - 1) return;
  for (unsigned i = 0; i < gridDim.x; i++) out[1] += parts[i];
}
