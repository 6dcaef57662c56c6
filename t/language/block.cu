// Kernels for block.c.
#include <assert.h>

__global__ void barrier_votes(unsigned *out) {
  if (threadIdx.x >= 70) return;
  const unsigned results[] = {(unsigned)__syncthreads_count(threadIdx.x % 3),
                              (unsigned)__syncthreads_and(threadIdx.x < 70), (unsigned)__syncthreads_and(threadIdx.x),
                              (unsigned)__syncthreads_or(threadIdx.x == 69), (unsigned)__syncthreads_or(0)};
  for (int i = 0; i < 5; i++) atomicAdd(&out[i], results[i]);
}

// Half of the threads that are left return at each step.
__global__ void shrinking_sum(unsigned *out) {
  __shared__ unsigned sums[1024];
  sums[threadIdx.x] = threadIdx.x + blockIdx.x;
  for (unsigned half = blockDim.x / 2; half; half /= 2) {
    __syncthreads();
    if (threadIdx.x >= half) return;
    sums[threadIdx.x] += sums[threadIdx.x + half];
  }
  out[blockIdx.x] = sums[0];
}

extern __shared__ float outside[];

template <class T>
__device__ T *dynamic_as() {
  extern __shared__ __align__(16) unsigned char bytes[];
  return reinterpret_cast<T *>(bytes);
}

__global__ void dynamic_aliases(unsigned *out) {
  extern __shared__ unsigned words[], rows[][4];
  __shared__ unsigned fixed;
  fixed = 7;
  words[5] = 0;
  __syncthreads(); // without these, NVRTC takes a float and an unsigned to be different objects
  outside[5] = 1.0f;
  __syncthreads();
  out[0] = words[5];
  out[1] = rows[1][1];
  out[2] = dynamic_as<unsigned>()[5];
  out[3] = fixed;
  out[4] = __isShared(words) + __isShared(&fixed) + 4 * __isShared(out);
}

struct pair {
  __device__ pair() {}
  unsigned first, second;
};

__shared__ unsigned at_file_scope;

__global__ void shared_spellings(unsigned *out) {
  static __shared__ unsigned a;
  __shared__ static unsigned b, c[2];
  unsigned __shared__ d;
#ifndef TENON_BACKEND_HIP
  __device__
#endif
      __shared__ pair e;
  __shared__ __align__(64) unsigned f;
  __shared__ alignas(32) unsigned g;
  if (threadIdx.x == blockDim.x - 1) a = b = c[1] = d = e.second = f = g = at_file_scope = blockIdx.x;
  __syncthreads();
  if (threadIdx.x == 0)
    out[blockIdx.x] = a + b + c[1] + d + e.second + f + g + at_file_scope + (size_t)&f % 64 + (size_t)&g % 32;
}

__device__ __noinline__ unsigned neighbour(unsigned value) {
  __shared__ unsigned slots[64];
  __syncthreads();
  slots[threadIdx.x] = value;
  __syncthreads();
  return slots[(threadIdx.x + 1) % blockDim.x];
}

__device__ unsigned rotate(unsigned value, int times) { return times ? neighbour(rotate(value, times - 1)) : value; }

__global__ void barrier_in_recursion(unsigned *out) { out[threadIdx.x] = rotate(threadIdx.x, 5 + out[threadIdx.x]); }

__global__ void large_locals(unsigned *out) {
#ifdef TENON_BACKEND_HIP
  constexpr unsigned count = 25000; // a thread has less than 128 KiB
#else
  constexpr unsigned count = 50000;
#endif
  unsigned local[count];
  for (unsigned i = 0; i < count; i++) local[i] = i + threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = local[out[threadIdx.x]] + local[count - 1 - out[threadIdx.x]];
}

__global__ void __launch_bounds__(4 * 16, 2) bounded(unsigned *out) { *out = blockDim.x; }

template <int threads>
__launch_bounds__(threads) __global__ void bounded_instance(unsigned *out) {
  *out = blockDim.x;
}

__device__ void note_place(unsigned *out) {
  const unsigned x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  const unsigned z = blockIdx.z * blockDim.z + threadIdx.z;
  out[(z * gridDim.y * blockDim.y + y) * gridDim.x * blockDim.x + x] +=
      1 + threadIdx.x + 10 * blockIdx.x + 1000 * threadIdx.y;
}

__global__ void places(unsigned *out) { note_place(out); }

__global__ void places_after_barrier(unsigned *out) {
  __syncthreads();
  note_place(out);
}

struct shape {
  __device__ virtual unsigned sides() const = 0;
  __device__ virtual ~shape() {}
};

struct square : shape {
  __device__ unsigned sides() const override { return 4; }
};

__global__ void heap(unsigned *out) {
  __shared__ unsigned *common;
  if (threadIdx.x == 0)
    common = (unsigned *)memset(malloc(blockDim.x * sizeof *common), 0, blockDim.x * sizeof *common);
  __syncthreads();
  shape *made = new square;
  common[threadIdx.x] += made->sides() * threadIdx.x;
  delete made;
  __syncthreads();
  memcpy(&out[threadIdx.x], &common[blockDim.x - 1 - threadIdx.x], sizeof *out);
  __syncthreads();
  if (threadIdx.x == 0) free(common);
}

__global__ void clocks(unsigned *out) {
  const long long start = clock64();
  __nanosleep(1000);
  while (clock64() - start < 10000) {
  }
  out[threadIdx.x] = clock64() - start >= 10000;
}

__global__ void greet(int n, double x) {
  int count = printf("thread %d of %s: %d %.2f %lld\n", threadIdx.x, "greet", n, x, 1ll << 40);
  printf("that took %d arguments\n", count);
}

__global__ void asserts(unsigned limit) {
  __syncthreads();
#line 500
  assert(threadIdx.x + blockIdx.x < limit);
  __syncthreads();
}

__global__ void traps(unsigned which) {
  if (blockIdx.x * blockDim.x + threadIdx.x == which) __trap();
}

__global__ void macros(unsigned *out) {
#if defined(__CUDACC__) && __CUDA_ARCH__ >= 700
  out[0] = 1;
#endif
#ifdef TENON_BACKEND_CPU
  out[1] = TENON_BACKEND_CPU;
#endif
}
