// Reductions over a tile or a coalesced group. They combine in the GPU's order, so floating-point results have its
// bits.
#ifndef TENON_DIALECT_COOPERATIVE_GROUPS_REDUCE_H
#define TENON_DIALECT_COOPERATIVE_GROUPS_REDUCE_H

#include <cooperative_groups/scan.h>

namespace cooperative_groups {

template <unsigned Threads, class T, class Operator>
T reduce(const thread_block_tile<Threads> &tile, T value, Operator combine) {
  if constexpr (Threads <= __detail::warp_threads) {
    for (unsigned step = Threads / 2; step > 0; step /= 2) value = combine(value, tile.shfl_xor(value, step));
    return value;
  } else {
    auto totals = tile.__gather(reduce(tiled_partition<__detail::warp_threads>(tile), value, combine), 0);
    for (unsigned step = tile.__warps / 2; step > 0; step /= 2)
      for (unsigned warp = 0; warp < step; warp++) totals[warp] = combine(totals[warp], totals[warp + step]);
    return totals[0];
  }
}

template <class T, class Operator>
T reduce(const coalesced_group &group, T value, Operator combine) {
  if (group.size() == __detail::warp_threads) return reduce(__detail::whole_warp(group.__members), value, combine);
  return group.shfl(inclusive_scan(group, value, combine), group.size() - 1);
}

template <class Group, class Atomic, class T, class Operator>
void reduce_update_async(const Group &group, Atomic &&atomic, T value, Operator combine) {
  value = reduce(group, value, combine);
  if (group.thread_rank() == 0) __detail::update(atomic, value, combine);
}

template <class Group, class Atomic, class T, class Operator>
auto reduce_store_async(const Group &group, Atomic &&atomic, T value, Operator combine)
    -> decltype(atomic.store(value)) {
  value = reduce(group, value, combine);
  if (group.thread_rank() == 0) atomic.store(value);
}

template <class Group, class Result, class T, class Operator>
void reduce_store_async(const Group &group, Result *result, T value, Operator combine) {
  value = reduce(group, value, combine);
  if (group.thread_rank() == 0) *result = value;
}

} // namespace cooperative_groups

#endif
