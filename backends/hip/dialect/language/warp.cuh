// Warps of 32 with 32-bit masks. A wave of 64 holds two, and neither sees anything of the other.
//
// It stands on the four functions of wave.cuh alone, so that a test can give it a wave that a CPU simulates.

inline unsigned __tenon_lane() { return __tenon_wave_lane() % warpSize; }
inline unsigned __tenon_warp_start() { return __tenon_wave_lane() - __tenon_lane(); }

inline void __syncwarp(unsigned = ~0U) { __tenon_wave_sync(); }
inline unsigned __ballot_sync(unsigned mask, int predicate) {
  return unsigned(__tenon_wave_ballot(predicate != 0) >> __tenon_warp_start()) & mask;
}
inline unsigned __activemask(int = 0) { return __ballot_sync(~0U, true); }
inline int __any_sync(unsigned mask, int predicate) { return __ballot_sync(mask, predicate) != 0; }
inline int __all_sync(unsigned mask, int predicate) { return __ballot_sync(mask, !predicate) == 0; }
inline int __uni_sync(unsigned mask, int predicate) {
  const bool all = __all_sync(mask, predicate), any = __any_sync(mask, predicate);
  return all == any;
}

template <class T>
inline T __tenon_from_lane(T value, unsigned lane) {
  unsigned words[sizeof value > sizeof(unsigned) ? 2 : 1];
  __builtin_memcpy(words, &value, sizeof value);
  for (unsigned &word : words) word = __tenon_wave_read(word, __tenon_warp_start() + lane);
  __builtin_memcpy(&value, words, sizeof value);
  return value;
}

// source(lane, first, last) is the lane to read, given the ends of this lane's segment.
template <class T, class Source>
inline T __tenon_from_segment(T value, int width, Source source) {
  const int lane = __tenon_lane(), first = lane & -width;
  return __tenon_from_lane(value, source(lane, first, first + width - 1));
}

// Keeps the lanes that agree with this one on each bit in turn.
template <class T>
inline unsigned __tenon_lanes_with(unsigned mask, T value) {
  unsigned long long bits = 0;
  __builtin_memcpy(&bits, &value, sizeof value);
  unsigned same = __ballot_sync(mask, true);
  for (unsigned bit = 0; bit < 8 * sizeof value; bit++) {
    const bool mine = bits >> bit & 1;
    const unsigned ones = __ballot_sync(mask, mine);
    same &= mine ? ones : ~ones;
  }
  return same;
}

// Whole warps take five steps. Otherwise every lane is read, so that all the lanes of the wave stay together.
template <class T, class Combine>
inline T __tenon_over_lanes(unsigned mask, T value, Combine combine) {
  const unsigned lane = __tenon_lane(), group = __ballot_sync(mask, true);
  T result = value;
  if (!__tenon_wave_ballot(group != ~0U)) {
    for (int step = 1; step < warpSize; step *= 2) result = combine(result, __tenon_from_lane(result, lane ^ step));
    return result;
  }
  for (unsigned other = 0; other < warpSize; other++) {
    const T theirs = __tenon_from_lane(value, other);
    if (other != lane && (group >> other & 1)) result = combine(result, theirs);
  }
  return result;
}

// clang-format off
#define __TENON_FROM(T, name, Operand, ...)                                                                \
  TENON_LAZY T name(unsigned, T value, Operand operand, int width = warpSize) {                            \
    const int by = operand & (warpSize - 1);                                                               \
    return __tenon_from_segment(value, width, [=](int lane, int first, int last) { return __VA_ARGS__; }); \
  }
#define __TENON_EXCHANGES(T)                                                                               \
  __TENON_FROM(T, __shfl_sync, int, first + (by & (last - first)))                                         \
  __TENON_FROM(T, __shfl_up_sync, unsigned, lane - by >= first ? lane - by : lane)                         \
  __TENON_FROM(T, __shfl_down_sync, unsigned, lane + by <= last ? lane + by : lane)                        \
  __TENON_FROM(T, __shfl_xor_sync, int, (lane ^ by) <= last ? lane ^ by : lane)                            \
  TENON_LAZY unsigned __match_any_sync(unsigned mask, T value) { return __tenon_lanes_with(mask, value); } \
  TENON_LAZY unsigned __match_all_sync(unsigned mask, T value, int *all_same) {                            \
    const unsigned group = __ballot_sync(mask, true);                                                      \
    *all_same = __tenon_lanes_with(mask, value) == group;                                                  \
    return *all_same ? group : 0;                                                                          \
  }
#define __TENON_OVER(T, name, ...)                                                                         \
  TENON_LAZY T name(unsigned mask, T value) {                                                              \
    return __tenon_over_lanes(mask, value, [](T a, T b) -> T { return __VA_ARGS__; });                     \
  }

__TENON_EXCHANGES(int) __TENON_EXCHANGES(unsigned) __TENON_EXCHANGES(long) __TENON_EXCHANGES(unsigned long)
__TENON_EXCHANGES(long long) __TENON_EXCHANGES(unsigned long long) __TENON_EXCHANGES(float) __TENON_EXCHANGES(double)
__TENON_OVER(int, __reduce_add_sync, unsigned(a) + unsigned(b)) __TENON_OVER(unsigned, __reduce_add_sync, a + b)
__TENON_OVER(int, __reduce_min_sync, a < b ? a : b) __TENON_OVER(unsigned, __reduce_min_sync, a < b ? a : b)
__TENON_OVER(int, __reduce_max_sync, a > b ? a : b) __TENON_OVER(unsigned, __reduce_max_sync, a > b ? a : b)
__TENON_OVER(unsigned, __reduce_and_sync, a & b)
__TENON_OVER(unsigned, __reduce_or_sync, a | b)
__TENON_OVER(unsigned, __reduce_xor_sync, a ^ b)
    // clang-format on
