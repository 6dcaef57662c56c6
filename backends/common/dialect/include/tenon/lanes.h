// What cooperative groups and CUB share: a thread's place in its block and warp, and shuffles of any type.
#ifndef TENON_DIALECT_LANES_H
#define TENON_DIALECT_LANES_H

// On the CPU, a copy of the switch between threads at each step of each scan makes a kernel slow to compile.
#ifdef TENON_BACKEND_CUDA
#define __TENON_SHUFFLING
#else
#define __TENON_SHUFFLING __attribute__((noinline))
#endif

namespace __tenon_lanes {

#ifdef TENON_BACKEND_CUDA
using lane_word = unsigned;
inline unsigned count(unsigned mask) { return __popc(mask); }
inline unsigned first_of(unsigned mask) { return __ffs(mask) - 1; }
inline void copy_bytes(void *to, const void *from, size_t bytes) { memcpy(to, from, bytes); }
#else
using lane_word = unsigned long long;
inline unsigned count(unsigned mask) { return __builtin_popcount(mask); }
inline unsigned first_of(unsigned mask) { return __builtin_ctz(mask); }
__attribute__((always_inline)) inline void copy_bytes(void *to, const void *from, decltype(sizeof 0) bytes) {
  __builtin_memcpy(to, from, bytes);
}
#endif

constexpr unsigned warp_threads = 32, max_block_threads = 1024, all_lanes = 0xffffffffU;

constexpr bool is_power_of_two(unsigned n) { return n != 0 && (n & (n - 1)) == 0; }
constexpr unsigned lowest(unsigned count) { return count < warp_threads ? (1U << count) - 1 : all_lanes; }

inline unsigned block_threads() { return blockDim.x * blockDim.y * blockDim.z; }
inline unsigned block_rank() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }
inline unsigned lane() { return block_rank() % warp_threads; }

// The lanes of the caller's run of `width`, which is a power of two.
inline unsigned run_mask(unsigned width) { return lowest(width) << (lane() & ~(width - 1)); }

inline unsigned rank_in(unsigned mask) { return count(mask & lowest(lane())); }

inline unsigned lane_of_rank(unsigned mask, unsigned rank) {
  while (rank--) mask &= mask - 1;
  return first_of(mask);
}

__TENON_SHUFFLING inline lane_word word_from_lane(unsigned mask, lane_word word, unsigned source) {
  return __shfl_sync(mask, word, source);
}

// The `value` of lane `source`.
template <class T>
T from_lane(unsigned mask, T value, unsigned source) {
  lane_word words[(sizeof(T) + sizeof(lane_word) - 1) / sizeof(lane_word)] = {};
  copy_bytes(words, &value, sizeof value);
  for (auto &word : words) word = word_from_lane(mask, word, source);
  copy_bytes(static_cast<void *>(&value), words, sizeof value);
  return value;
}

// Room for values in shared memory, where no constructor may run.
template <class T, unsigned Count>
struct slots {
  alignas(T) unsigned char bytes[Count * sizeof(T)];
  T &operator[](unsigned index) { return reinterpret_cast<T *>(bytes)[index]; }
};

} // namespace __tenon_lanes

// A using-directive would put these names level with the user's globals, which may have the same ones.
#define __TENON_USING_LANES                                                                                           \
  using __tenon_lanes::warp_threads, __tenon_lanes::max_block_threads, __tenon_lanes::all_lanes,                      \
      __tenon_lanes::is_power_of_two, __tenon_lanes::lowest, __tenon_lanes::block_threads, __tenon_lanes::block_rank, \
      __tenon_lanes::lane, __tenon_lanes::run_mask, __tenon_lanes::count, __tenon_lanes::rank_in,                     \
      __tenon_lanes::lane_of_rank, __tenon_lanes::from_lane, __tenon_lanes::slots

#endif
