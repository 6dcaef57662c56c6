// Kernels for compiler.c. Each writes a number that tells it from the others.

namespace {
struct count {
  int value;
};
__global__ void hidden(int *out) { *out = 1; }
} // namespace

namespace outer::inner {
static __global__ void nested(int *out);
static __global__ void nested(int *out) { *out = 2; }
} // namespace outer::inner

extern "C" {
void __global__ in_c(int *out) { *out = 3; }
}

// Each shares its name: with a built-in, and with a function of the source.
__global__ void norm(int *out) { *out = 4; }
__device__ void twin(int &out) { out = 5; }
__global__ void twin(int *out) { twin(*out); }

template <class T, int value>
__global__ void instance(T *out) {
  *out = value;
}
template __global__ void instance<int, 6>(int *);

// The C library has these names, and the source's own definitions count.
__device__ int index = 7;
__device__ int tex2D(int x) { return x; }
__global__ void time(int *out) { *out = tex2D(index); }

// PTX that the CPU lacks is an error only where a kernel can reach it.
__device__ inline unsigned unused() {
  unsigned count;
  asm("mov.u32 %0, %%pm0;" : "=r"(count));
  return count;
}

#define UNROLL 2
__global__ void odd_tokens(int *out) {
  const char *text = R"x(__shared__ )" asm("{)x";
  asm volatile("" ::: "memory");
#pragma unroll UNROLL
  for (int i = 0; i < 2; i++) *out = 1'000 - 992 + (text[0] != '_') + ('"' == '{');
}

__global__ void architecture(int *out) { *out = __CUDA_ARCH__; }

// Cooperative groups use these names inside.
__device__ int all_lanes = 1, warp_threads = 2, lane = 3, lowest = 3, block_rank, block_threads, run_mask, rank_in,
               slots;
__device__ int max_block_threads, is_power_of_two, lane_of_rank, from_lane;

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

__global__ void beside_libraries(int *out) { *out = all_lanes + warp_threads + lane + lowest; }
