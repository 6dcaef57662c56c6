// Scans over a tile or a coalesced group. They combine in the GPU's order, so floating-point results have its bits.
#ifndef TENON_DIALECT_COOPERATIVE_GROUPS_SCAN_H
#define TENON_DIALECT_COOPERATIVE_GROUPS_SCAN_H

#include <tenon/groups/operators.h>

namespace cooperative_groups {
namespace __detail {

template <class Group, class T, class Operator>
T scan_lanes(const Group &group, T value, Operator &combine) {
  for (unsigned step = 1; step < group.size(); step *= 2) {
    const T earlier = group.shfl_up(value, step);
    if (step <= group.thread_rank()) value = combine(value, earlier);
  }
  return value;
}

template <class Group, class T>
T shift_lanes(const Group &group, T value) {
  value = group.shfl_up(value, 1);
  return group.thread_rank() == 0 ? T{} : value;
}

template <bool Inclusive, class T, class Operator>
T scan(const coalesced_group &group, T value, Operator &combine) {
  value = scan_lanes(group, value, combine);
  if constexpr (!Inclusive) value = shift_lanes(group, value);
  return value;
}

template <bool Inclusive, unsigned Threads, class T, class Operator>
T scan(const thread_block_tile<Threads> &tile, T value, Operator &combine) {
  if constexpr (Threads <= warp_threads) {
    value = scan_lanes(tile, value, combine);
    if constexpr (!Inclusive) value = shift_lanes(tile, value);
    return value;
  } else {
    const whole_warp warp = tiled_partition<warp_threads>(tile);
    value = scan_lanes(warp, value, combine);
    auto totals = tile.__gather(value, warp_threads - 1);
    for (unsigned step = 1; step < tile.__warps; step *= 2)
      for (unsigned to = tile.__warps - 1; to >= step; to--) totals[to] = combine(totals[to], totals[to - step]);

    if constexpr (!Inclusive) value = shift_lanes(warp, value);
    if (warp.meta_group_rank() == 0) return value;
    const T before = totals[warp.meta_group_rank() - 1];
    return !Inclusive && lane() == 0 ? before : combine(before, value);
  }
}

template <bool Inclusive, class Group, class Atomic, class T, class Operator>
T scan_update(const Group &group, Atomic &atomic, T value, Operator &combine) {
  const T scanned = scan<Inclusive>(group, value, combine);
  const bool holds_nothing = !Inclusive && group.thread_rank() == 0;
  const unsigned last = group.size() - 1;
  T before = value;
  if (group.thread_rank() == last)
    before = update<Atomic, T>(atomic, Inclusive ? scanned : holds_nothing ? value : combine(scanned, value), combine);
  before = group.shfl(before, last);
  return holds_nothing ? before : combine(before, scanned);
}

} // namespace __detail

template <class Group, class T, class Operator = plus<T>>
T inclusive_scan(const Group &group, T value, Operator combine = {}) {
  return __detail::scan<true>(group, value, combine);
}

template <class Group, class T, class Operator = plus<T>>
T exclusive_scan(const Group &group, T value, Operator combine = {}) {
  return __detail::scan<false>(group, value, combine);
}

template <class Group, class Atomic, class T, class Operator = plus<T>>
T inclusive_scan_update(const Group &group, Atomic &&atomic, T value, Operator combine = {}) {
  return __detail::scan_update<true>(group, atomic, value, combine);
}

template <class Group, class Atomic, class T, class Operator = plus<T>>
T exclusive_scan_update(const Group &group, Atomic &&atomic, T value, Operator combine = {}) {
  return __detail::scan_update<false>(group, atomic, value, combine);
}

} // namespace cooperative_groups

#endif
