// The operators of the groups' reductions and scans, and how one is applied to an atomic.
#ifndef TENON_DIALECT_GROUPS_OPERATORS_H
#define TENON_DIALECT_GROUPS_OPERATORS_H

#include <cooperative_groups.h>

namespace cooperative_groups {

#define __TENON_GROUP_OPERATOR(name, result)        \
  template <class T>                                \
  struct name {                                     \
    T operator()(T a, T b) const { return result; } \
  };
__TENON_GROUP_OPERATOR(plus, a + b)
__TENON_GROUP_OPERATOR(less, b < a ? b : a)
__TENON_GROUP_OPERATOR(greater, a < b ? b : a)
__TENON_GROUP_OPERATOR(bit_and, a &b)
__TENON_GROUP_OPERATOR(bit_or, a | b)
__TENON_GROUP_OPERATOR(bit_xor, a ^ b)
#undef __TENON_GROUP_OPERATOR

namespace __detail {

using whole_warp = thread_block_tile<warp_threads>;

// Returns what the atomic held before. The default order of its operations is stronger than the relaxed one promised.
template <class Atomic, class T, class Operator>
T update(Atomic &atomic, T value, Operator &combine) {
  auto before = atomic.load();
  while (!atomic.compare_exchange_weak(before, combine(before, value))) {
  }
  return before;
}

} // namespace __detail
} // namespace cooperative_groups

#endif
