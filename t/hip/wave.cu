// The HIP backend's warp functions, on a wave that a block simulates, beside those of the device that runs this.
namespace simulated {

// Every thread of the block makes each call. One that is `absent` stands for a lane that took another branch.
__shared__ unsigned long long absent;
__shared__ unsigned offered[64];

__device__ unsigned __tenon_wave_lane() { return threadIdx.x; }
__device__ void __tenon_wave_sync() { __syncthreads(); }

__device__ __noinline__ void offer(unsigned word) {
  __syncthreads();
  offered[threadIdx.x] = absent >> threadIdx.x & 1 ? 0 : word;
  __syncthreads();
}

__device__ __noinline__ unsigned long long __tenon_wave_ballot(bool vote) {
  offer(vote);
  unsigned long long votes = 0;
  for (unsigned lane = 0; lane < blockDim.x; lane++) votes |= (unsigned long long)offered[lane] << lane;
  return votes;
}

__device__ unsigned __tenon_wave_read(unsigned word, unsigned lane) {
  offer(word);
  return offered[lane % blockDim.x];
}

#ifndef TENON_LAZY
#define TENON_LAZY   \
  template <int = 0> \
  inline
#endif
#include "../../backends/hip/dialect/language/warp.cuh"

} // namespace simulated

__device__ unsigned scrambled(unsigned long long x) { return (x + 1) * 0x9e3779b97f4a7c15 * (x | 1) >> 32; }

// Each warp has its own random absentees, and the rest of it splits into two random groups. The first rounds have
// whole warps. tally[0] counts the comparisons, and tally[line] the differences.
__global__ void compare(unsigned *tally) {
  const unsigned round = blockIdx.x, lane = threadIdx.x % 32, warp = threadIdx.x / 32, seed = 8 * round;
  const bool whole = round < 12;
  const unsigned gone = whole ? 0 : scrambled(seed + warp) & scrambled(seed + 2 + warp);
  const unsigned split = whole ? ~0U : scrambled(seed + 4 + warp);
  const bool here = !(gone >> lane & 1);
  const unsigned mask = ~gone & (split >> lane & 1 ? split : ~split);
  if (lane == 0) reinterpret_cast<unsigned *>(&simulated::absent)[warp] = gone;
  __syncthreads();

  const unsigned mine = scrambled(1000 * round + threadIdx.x);
  const int width = 1 << round % 6, by = scrambled(seed + 6) % 40, few = mine % 3, uniform = warp;
  const unsigned long long wide = (unsigned long long)mine << 31 | lane;
  int same = 0;

#define SAME_IF(defined, call)                                      \
  {                                                                 \
    const auto got = simulated::call;                               \
    if (here) {                                                     \
      const auto wanted = ::call;                                   \
      if (defined) atomicAdd(&tally[0], 1);                         \
      if (defined && got != wanted) atomicAdd(&tally[__LINE__], 1); \
    }                                                               \
  }
#define SAME(call) SAME_IF(true, call)
  // What a shuffle takes from a lane outside the mask is undefined, so the mask goes with the value.
#define SAME_SHUFFLE(name, operand)                                      \
  {                                                                      \
    const unsigned theirs = simulated::name(mask, mask, operand, width); \
    SAME_IF(theirs == mask, name(mask, wide, operand, width))            \
    SAME_IF(theirs == mask, name(mask, mine, operand, width))            \
  }

  SAME_SHUFFLE(__shfl_sync, int(mine))
  SAME_SHUFFLE(__shfl_up_sync, by)
  SAME_SHUFFLE(__shfl_down_sync, by)
  SAME_SHUFFLE(__shfl_xor_sync, by)
  SAME(__ballot_sync(mask, few))
  SAME(__any_sync(mask, mine % 16 == 0))
  SAME(__all_sync(mask, mine % 16 != 0))
  SAME(__uni_sync(mask, round % 2 ? uniform : few))
  SAME(__match_any_sync(mask, few))
  SAME(__match_any_sync(mask, (unsigned long long)few << 40))
  SAME(__match_all_sync(mask, round % 2 ? uniform : few, &same))
  SAME(__reduce_add_sync(mask, mine))
  SAME(__reduce_min_sync(mask, int(mine)))
  SAME(__reduce_max_sync(mask, mine))
  SAME(__reduce_and_sync(mask, ~(1U << lane)))
  SAME(__reduce_or_sync(mask, 1U << lane))
  SAME(__reduce_xor_sync(mask, mine))
  if (simulated::__activemask() != ~gone) atomicAdd(&tally[__LINE__], 1);
}
