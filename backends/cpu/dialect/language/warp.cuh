// Warp operations.

template <int Operation, class T>
inline auto __tenon_exchange(unsigned mask, T value, unsigned operand = 0, unsigned width = 0) {
  if constexpr (sizeof value == sizeof(unsigned)) {
    return __tenon_wait(Operation, mask, __builtin_bit_cast(unsigned, value), operand, width);
  } else {
    return __tenon_wait_wide(Operation, mask, __builtin_bit_cast(unsigned long long, value), operand, width);
  }
}

#define __TENON_SHUFFLE_OF(T, name, Operand, operation)                                     \
  TENON_LAZY T name(unsigned mask, T value, Operand operand, int width = warpSize) {        \
    return __builtin_bit_cast(T, __tenon_exchange<operation>(mask, value, operand, width)); \
  }
#define __TENON_WARP_OPERATIONS(T)                                              \
  __TENON_SHUFFLE_OF(T, __shfl_sync, int, __TENON_SHUFFLE)                      \
  __TENON_SHUFFLE_OF(T, __shfl_up_sync, unsigned, __TENON_SHUFFLE_UP)           \
  __TENON_SHUFFLE_OF(T, __shfl_down_sync, unsigned, __TENON_SHUFFLE_DOWN)       \
  __TENON_SHUFFLE_OF(T, __shfl_xor_sync, int, __TENON_SHUFFLE_XOR)              \
  TENON_LAZY unsigned __match_any_sync(unsigned mask, T value) {                \
    return __tenon_exchange<__TENON_MATCH_ANY>(mask, value);                    \
  }                                                                             \
  TENON_LAZY unsigned __match_all_sync(unsigned mask, T value, int *all_same) { \
    const unsigned lanes = __tenon_exchange<__TENON_MATCH_ALL>(mask, value);    \
    *all_same = lanes != 0;                                                     \
    return lanes;                                                               \
  }
#define __TENON_REDUCE(T, name, operation) \
  inline T name(unsigned mask, T value) { return __tenon_wait(operation, mask, value); }

// clang-format off
__TENON_WARP_OPERATIONS(int)
__TENON_WARP_OPERATIONS(unsigned)
__TENON_WARP_OPERATIONS(long)
__TENON_WARP_OPERATIONS(unsigned long)
__TENON_WARP_OPERATIONS(long long)
__TENON_WARP_OPERATIONS(unsigned long long)
__TENON_WARP_OPERATIONS(float)
__TENON_WARP_OPERATIONS(double)
__TENON_REDUCE(int, __reduce_add_sync, __TENON_REDUCE_ADD)
__TENON_REDUCE(int, __reduce_min_sync, __TENON_REDUCE_MIN)
__TENON_REDUCE(int, __reduce_max_sync, __TENON_REDUCE_MAX)
__TENON_REDUCE(unsigned, __reduce_add_sync, __TENON_REDUCE_ADD)
__TENON_REDUCE(unsigned, __reduce_min_sync, __TENON_REDUCE_UNSIGNED_MIN)
__TENON_REDUCE(unsigned, __reduce_max_sync, __TENON_REDUCE_UNSIGNED_MAX)
__TENON_REDUCE(unsigned, __reduce_and_sync, __TENON_REDUCE_AND)
__TENON_REDUCE(unsigned, __reduce_or_sync, __TENON_REDUCE_OR)
__TENON_REDUCE(unsigned, __reduce_xor_sync, __TENON_REDUCE_XOR)

inline void __syncwarp(unsigned mask = ~0u) { __tenon_wait(__TENON_SYNC_WARP, mask); }
// clang-format on
inline unsigned __ballot_sync(unsigned mask, int predicate) { return __tenon_wait(__TENON_BALLOT, mask, predicate); }
inline int __any_sync(unsigned mask, int predicate) { return __ballot_sync(mask, predicate) != 0; }
inline int __all_sync(unsigned mask, int predicate) { return __ballot_sync(mask, !predicate) == 0; }
inline int __uni_sync(unsigned mask, int predicate) { return __tenon_wait(__TENON_MATCH_ALL, mask, !predicate) != 0; }
inline unsigned __activemask(int line = __builtin_LINE()) { return __tenon_wait(__TENON_ACTIVE_MASK, 0, line); }
