// Part of <tenon/device.cuh>: a thread, a warp or a block that acts as one, and the copy that it does together.
#ifndef TENON_DEVICE_GROUP_CUH
#define TENON_DEVICE_GROUP_CUH

#include <stddef.h>
#include <stdint.h>

enum tenon_level { TENON_THREAD, TENON_WARP, TENON_BLOCK };

namespace tenon_detail {

template <tenon_level L>
struct group {
  unsigned rank = 0, size = 1;

  __device__ group() {
    if constexpr (L != TENON_THREAD) {
      rank = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
      size = blockDim.x * blockDim.y * blockDim.z;
    }
    if constexpr (L == TENON_WARP) {
      const unsigned lanes = warpSize;
      const unsigned from_this_warp_on = size - rank / lanes * lanes;
      size = from_this_warp_on < lanes ? from_this_warp_on : lanes;
      rank %= lanes;
    }
  }

  __device__ bool leads() const { return rank == 0; }

  // The last warp of a block may be short.
  __device__ unsigned long long lane_mask() const { return ~0ULL >> (64 - size); }

  __device__ void sync() const {
    if constexpr (L == TENON_WARP) __syncwarp(lane_mask());
    if constexpr (L == TENON_BLOCK) __syncthreads();
  }

  // These two also sync.
  __device__ bool any(bool vote) const {
    if constexpr (L == TENON_WARP) {
      sync();
      return __any_sync(lane_mask(), vote);
    }
    if constexpr (L == TENON_BLOCK) return __syncthreads_or(vote);
    return vote;
  }

  __device__ uint64_t from_leader(uint64_t value) const {
    if constexpr (L == TENON_WARP) {
      sync();
      value = __shfl_sync(lane_mask(), value, 0);
    }
    if constexpr (L == TENON_BLOCK) {
      __shared__ uint64_t handed_over;
      if (leads()) handed_over = value;
      sync();
      value = handed_over;
      sync();
    }
    return value;
  }
};

#ifdef TENON_BACKEND_CPU

// One core runs all the threads of a block, in turn.
template <tenon_level L>
__device__ inline void copy(const group<L> &threads, char *dst, const char *src, size_t bytes) {
  if (threads.leads() && bytes) memcpy(dst, src, bytes);
}

#else

// `dst` and `src` are equally far from a multiple of the word's size.
template <class Word, tenon_level L>
__device__ inline void copy_words(const group<L> &threads, char *dst, const char *src, size_t bytes) {
  constexpr unsigned in_flight = 4;
  const size_t gap_bytes = -(uintptr_t)dst % sizeof(Word);
  const size_t head_bytes = gap_bytes < bytes ? gap_bytes : bytes;
  const size_t count = (bytes - head_bytes) / sizeof(Word);
  Word *to = (Word *)(dst + head_bytes);
  const Word *from = (const Word *)(src + head_bytes);

#pragma unroll 1
  for (size_t i = threads.rank; i < count; i += in_flight * threads.size) {
    Word words[in_flight];
#pragma unroll
    for (unsigned k = 0; k < in_flight; k++) {
      if (i + k * threads.size < count) words[k] = from[i + k * threads.size];
    }
#pragma unroll
    for (unsigned k = 0; k < in_flight; k++) {
      if (i + k * threads.size < count) to[i + k * threads.size] = words[k];
    }
  }
  const size_t body_bytes = count * sizeof(Word);
#pragma unroll 1
  for (unsigned i = threads.rank; i < (unsigned)(bytes - body_bytes); i += threads.size) {
    const size_t at = i < head_bytes ? i : i + body_bytes;
    dst[at] = src[at];
  }
}

template <tenon_level L>
__device__ inline void copy(const group<L> &threads, char *dst, const char *src, size_t bytes) {
  const uintptr_t skew = (uintptr_t)dst ^ (uintptr_t)src;
  if (skew % sizeof(uint4) == 0) return copy_words<uint4>(threads, dst, src, bytes);
  if (skew % sizeof(uint2) == 0) return copy_words<uint2>(threads, dst, src, bytes);
  if (skew % sizeof(unsigned) == 0) return copy_words<unsigned>(threads, dst, src, bytes);
  copy_words<unsigned char>(threads, dst, src, bytes);
}

#endif

} // namespace tenon_detail

#endif
