// Warp operations. Each is one exchange, in which every lane offers a word and then sees what the others offered.

struct __tenon_exchange {
  const unsigned long long *values; // by lane
  unsigned lane, group, ballot;     // `group` took part; `ballot` offered something other than 0
};

extern "C" {
inline __tenon_exchange __tenon_wait_for_lanes(unsigned mask, unsigned long long value);
inline unsigned __tenon_wait_for_active(int line);
}

template <class T>
inline __tenon_exchange __tenon_offer(unsigned mask, T value) {
  unsigned long long bits = 0;
  __builtin_memcpy(&bits, &value, sizeof value);
  return __tenon_wait_for_lanes(mask, bits);
}

template <class T>
inline T __tenon_value_of(const __tenon_exchange &exchange, unsigned lane) {
  T value;
  __builtin_memcpy(&value, &exchange.values[lane], sizeof value);
  return value;
}

// source(lane, first, last) is the lane to read, given the ends of this lane's segment. What a lane outside the group
// holds is undefined in CUDA; it reads as 0 here.
template <class T, class Source>
inline T __tenon_shuffle(unsigned mask, T value, int width, Source source) {
  const __tenon_exchange exchange = __tenon_offer(mask, value);
  const int last_lane = warpSize - 1, segment_bits = (warpSize - width) & last_lane;
  const int first = exchange.lane & segment_bits;
  const int from = source(int(exchange.lane), first, first | (last_lane & ~segment_bits));
  return exchange.group >> from & 1 ? __tenon_value_of<T>(exchange, from) : T(0);
}

template <class T>
inline unsigned __tenon_match(const __tenon_exchange &exchange, T) {
  unsigned same = 0;
  for (int lane = 0; lane < warpSize; lane++) {
    same |= unsigned(exchange.values[lane] == exchange.values[exchange.lane]) << lane;
  }
  return same & exchange.group;
}

template <class T, class Combine>
inline T __tenon_reduce(unsigned mask, T value, Combine combine) {
  const __tenon_exchange exchange = __tenon_offer(mask, value);
  for (unsigned rest = exchange.group & ~(1u << exchange.lane); rest; rest &= rest - 1) {
    value = combine(value, __tenon_value_of<T>(exchange, __builtin_ctz(rest)));
  }
  return value;
}

#define __TENON_SHUFFLE(T, name, Operand, ...)                                                              \
  inline T name(unsigned mask, T value, Operand operand, int width = warpSize) {                            \
    const int by = operand & (warpSize - 1);                                                                \
    return __tenon_shuffle(mask, value, width, [=](int lane, int first, int last) { return __VA_ARGS__; }); \
  }
#define __TENON_WARP_OPERATIONS(T)                                                     \
  __TENON_SHUFFLE(T, __shfl_sync, int, first | (by & (last - first)))                  \
  __TENON_SHUFFLE(T, __shfl_up_sync, unsigned, lane - by >= first ? lane - by : lane)  \
  __TENON_SHUFFLE(T, __shfl_down_sync, unsigned, lane + by <= last ? lane + by : lane) \
  __TENON_SHUFFLE(T, __shfl_xor_sync, int, (lane ^ by) <= last ? lane ^ by : lane)     \
  inline unsigned __match_any_sync(unsigned mask, T value) {                           \
    return __tenon_match(__tenon_offer(mask, value), value);                           \
  }                                                                                    \
  inline unsigned __match_all_sync(unsigned mask, T value, int *all_same) {            \
    const __tenon_exchange exchange = __tenon_offer(mask, value);                      \
    *all_same = __tenon_match(exchange, value) == exchange.group;                      \
    return *all_same ? exchange.group : 0;                                             \
  }
#define __TENON_REDUCE(T, name, ...)                                               \
  inline T name(unsigned mask, T value) {                                          \
    return __tenon_reduce(mask, value, [](T a, T b) -> T { return __VA_ARGS__; }); \
  }
#define __TENON_ARITHMETIC_REDUCTIONS(T)                          \
  __TENON_REDUCE(T, __reduce_add_sync, unsigned(a) + unsigned(b)) \
  __TENON_REDUCE(T, __reduce_min_sync, a < b ? a : b)             \
  __TENON_REDUCE(T, __reduce_max_sync, a > b ? a : b)

// clang-format off
__TENON_WARP_OPERATIONS(int)
__TENON_WARP_OPERATIONS(unsigned)
__TENON_WARP_OPERATIONS(long)
__TENON_WARP_OPERATIONS(unsigned long)
__TENON_WARP_OPERATIONS(long long)
__TENON_WARP_OPERATIONS(unsigned long long)
__TENON_WARP_OPERATIONS(float)
__TENON_WARP_OPERATIONS(double)
__TENON_ARITHMETIC_REDUCTIONS(int)
__TENON_ARITHMETIC_REDUCTIONS(unsigned)
__TENON_REDUCE(unsigned, __reduce_and_sync, a & b)
__TENON_REDUCE(unsigned, __reduce_or_sync, a | b)
__TENON_REDUCE(unsigned, __reduce_xor_sync, a ^ b)

inline void __syncwarp(unsigned mask = ~0u) { __tenon_wait_for_lanes(mask, 0); }
// clang-format on
inline unsigned __ballot_sync(unsigned mask, int predicate) { return __tenon_wait_for_lanes(mask, predicate).ballot; }
inline int __any_sync(unsigned mask, int predicate) { return __ballot_sync(mask, predicate) != 0; }
inline int __all_sync(unsigned mask, int predicate) { return __ballot_sync(mask, !predicate) == 0; }

inline int __uni_sync(unsigned mask, int predicate) {
  const __tenon_exchange exchange = __tenon_wait_for_lanes(mask, predicate);
  return exchange.ballot == 0 || exchange.ballot == exchange.group;
}

__attribute__((always_inline)) inline unsigned __activemask(int line = __builtin_LINE()) {
  return __tenon_wait_for_active(line);
}
