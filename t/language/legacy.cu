// Names that programs written for nvcc use with no include: short type names, and warp functions without _sync.

template <class A, class B>
constexpr bool same = false;
template <class A>
constexpr bool same<A, A> = true;
static_assert(same<uint, unsigned> && same<ushort, unsigned short> && same<ulong, unsigned long>);
static_assert(same<u_char, unsigned char> && same<u_int32_t, unsigned> && same<ssize_t, long> && sizeof(int64_t) == 8);

// The headers that declare some of them again.
#include <cuda_fp16.h>
#include <stdint.h>
#include <sys/types.h>

constexpr uint results_per_thread = 8;

__global__ void whole_warps(uint *results) {
  const ushort own = threadIdx.x;
  results += own * results_per_thread;
  results[0] = __shfl(own, 5);
  results[1] = __shfl_up(own + 0.5f, 3, 8);
  results[2] = __shfl_down(ulong(own) << 32, 2) >> 32;
  results[3] = __shfl_xor(double(own), 9, 16);
  results[4] = __ballot(own % 3 == 0);
  results[5] = __any(own == 40) != 0;
  results[6] = __all(own != 40) != 0;
  results[7] = __half2float(__shfl_xor(__float2half(own), 1));
}

// Whichever lanes are active, they are among those that took the branch, and the caller is one of them.
__global__ void in_a_branch(uint *results) {
  const int lane = threadIdx.x % warpSize;
  if (lane % 2 == 0) return;
  const uint voters = __ballot(1);
  results[threadIdx.x] =
      (voters & 0x55555555U) == 0 && (voters >> lane & 1) && __all(lane % 2) && !__any(lane % 2 == 0);
}
