// Kernels for atomic.c.
using ull = unsigned long long;

// Applies one operation to a cell that holds `start`, and notes what it returned and what it left.
template <class T, class Operation>
__device__ void once(double *&out, void *cell, T start, Operation operation) {
  *(T *)cell = start;
  *out++ = operation((T *)cell);
  *out++ = *(T *)cell;
}

#define ONCE(T, start, function, ...) once<T>(out, cell, start, [](T *at) { return function(at, __VA_ARGS__); })

// In the order of the table in atomic.c.
__device__ void each_once(double *out, void *cell) {
  ONCE(int, 5, atomicAdd, -7);
  ONCE(unsigned, 0xffffffff, atomicAdd_block, 3);
  ONCE(ull, 1ull << 40, atomicAdd_system, 1);
  ONCE(float, 0.5f, atomicAdd, 0.25f);
  ONCE(double, 0.5, atomicAdd, 1e9);
  ONCE(int, 5, atomicSub, 7);
  ONCE(unsigned, 5, atomicSub_system, 6);
  ONCE(int, 5, atomicExch, -1);
  ONCE(ull, 5, atomicExch_block, 1ull << 40);
  ONCE(float, 0.5f, atomicExch, 2.0f);
  ONCE(int, 5, atomicMin, -1);
  ONCE(unsigned, 5, atomicMin, 0xffffffff);
  ONCE(long long, 5, atomicMin_block, -(1ll << 40));
  ONCE(int, 5, atomicMax_system, -1);
  ONCE(ull, 5, atomicMax, 1ull << 63);
  ONCE(unsigned, 5, atomicInc, 6);
  ONCE(unsigned, 6, atomicInc, 6);
  ONCE(unsigned, 5, atomicDec, 6);
  ONCE(unsigned, 0, atomicDec, 6);
  ONCE(unsigned, 7, atomicDec_block, 6);
  ONCE(int, 5, atomicCAS, 5, 9);
  ONCE(unsigned, 5, atomicCAS_system, 4, 9);
  ONCE(ull, 1ull << 40, atomicCAS, 0, 9);
  ONCE(unsigned short, 5, atomicCAS, 5, 9);
  ONCE(int, 12, atomicAnd, 10);
  ONCE(unsigned, 12, atomicOr_block, 10);
  ONCE(ull, 12, atomicXor_system, 10);
}

__global__ void in_global(double *out) {
  static __device__ ull cell;
  each_once(out, &cell);
}

__global__ void in_shared(double *out) {
  __shared__ ull cell;
  each_once(out, &cell);
}

__global__ void subnormal_sums(float *out) {
  __shared__ float cell;
  cell = 0;
  atomicAdd(&cell, 1e-40f);
  atomicAdd(&out[0], 1e-40f);
  out[1] = cell;
}

__global__ void contended(unsigned *out) {
  __shared__ unsigned in_block;
  if (threadIdx.x == 0) in_block = 0;
  __syncthreads();
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  atomicAdd(&in_block, 1);
  atomicAdd(&out[0], 1);
  atomicMax(&out[1], i);
  atomicInc(&out[2], 999);
  atomicAdd((float *)&out[3], 1.0f);
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(&out[4], in_block);
}

// Each thread waits for the one after it.
__global__ void chain_of_atomics(unsigned *out) {
  const unsigned turn = blockDim.x - 1 - threadIdx.x;
  while (atomicAdd(&out[0], 0) != turn) {
  }
  out[1 + turn] = threadIdx.x;
  __threadfence();
  atomicExch(&out[0], turn + 1);
}

// The holder of the lock is suspended while it holds it.
__global__ void locked_count(unsigned *out) {
  while (atomicCAS(&out[0], 0, 1) != 0) {
  }
  __threadfence();
  const unsigned count = atomicAdd(&out[1], 0);
  __nanosleep(10);
  atomicExch(&out[1], count + 1);
  __threadfence();
  atomicExch(&out[0], 0);
}

// A barrier for a grid whose blocks are all resident.
__global__ void meet(unsigned *out) {
  if (threadIdx.x == 0) {
    atomicAdd(&out[0], 1);
    while (atomicAdd(&out[0], 0) < gridDim.x) {
    }
  }
  __syncthreads();
  atomicAdd(&out[1], 1);
}
