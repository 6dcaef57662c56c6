// Kernels for executor.c.

__global__ void nothing() {}

__global__ void barrier_against_shuffle(unsigned *out) {
  if (threadIdx.x % 2) {
    __syncthreads();
  } else {
    *out = __shfl_sync(0xffffffff, 1, 0);
  }
}

__global__ void masks_disagree(unsigned *out) { *out = __ballot_sync(threadIdx.x ? 0xffffffff : 3, 1); }

__device__ __noinline__ void note_active(unsigned *out) { *out = __activemask(); }

__global__ void one_function_in_two_branches(unsigned *out) {
  if (threadIdx.x % 2) {
    note_active(&out[threadIdx.x]);
    out[threadIdx.x] >>= 1;
  } else {
    out[warpSize] = 0;
    note_active(&out[threadIdx.x]);
  }
}

// Each block reads what the next one wrote before the sync.
__global__ void pass_around(unsigned *out, unsigned leaving_block) {
  if (blockIdx.x == leaving_block) return;
  unsigned value = blockIdx.x;
  for (int step = 0; step < 3; step++) {
    if (threadIdx.x == 0) out[blockIdx.x] = value;
    __tenon_grid_sync();
    value = out[(blockIdx.x + 1) % gridDim.x];
    __tenon_grid_sync();
  }
  out[blockIdx.x] = value;
}

__global__ void wait_for(unsigned *flag) {
  while (atomicAdd(flag, 0) == 0) __nanosleep(1000);
}

__global__ void trap_while_others_spin(unsigned *flag) {
  if (blockIdx.x == 0 && threadIdx.x == 40) __trap();
  while (atomicAdd(flag, 0) == 0) {
  }
}

__global__ void trap_at(size_t index) {
  if ((size_t)blockIdx.x * blockDim.x + threadIdx.x == index) __trap();
}

__global__ void note_last(size_t *out, size_t n) {
  const size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
  if (i == n - 1) *out = i;
}

__global__ void divide(float *x) { x[0] = x[0] / x[1]; }

__device__ __noinline__ unsigned descend(unsigned depth) {
  unsigned frame[256];
  for (unsigned i = 0; i < 256; i++) frame[i] = depth;
  if (depth == 0) return __syncthreads_count(1);
  const unsigned below = descend(depth - 1);
  return below + frame[below % 256] - depth + 1;
}

__global__ void recurse(unsigned *out, unsigned depth) { out[threadIdx.x] = descend(depth); }

struct alignas(64) wide {
  double values[40];
};

__global__ void mixed_arguments(char first, wide many, short last, double *out) {
  *out = first + many.values[39] + last;
}
