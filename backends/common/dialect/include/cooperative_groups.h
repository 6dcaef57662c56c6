// Cooperative groups: the groups, their partitions, and the functions that take any group.
#ifndef TENON_DIALECT_COOPERATIVE_GROUPS_H
#define TENON_DIALECT_COOPERATIVE_GROUPS_H

#include <tenon/groups/block.h>
#include <tenon/groups/coalesced.h>
#include <tenon/groups/group.h>
#include <tenon/groups/tile.h>

namespace cooperative_groups {

template <class Group>
void sync(const Group &group) {
  group.sync();
}

template <class Group>
auto thread_rank(const Group &group) {
  return group.thread_rank();
}

template <class Group>
auto group_size(const Group &group) {
  return group.num_threads();
}

template <class Group, class Function, class... Arguments>
void invoke_one(const Group &group, Function &&function, Arguments &&...arguments) {
  if (group.thread_rank() == 0) function(static_cast<Arguments &&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
auto invoke_one_broadcast(const Group &group, Function &&function, Arguments &&...arguments) {
  using result = __detail::plain<decltype(function(static_cast<Arguments &&>(arguments)...))>;
  __tenon_lanes::slots<result, 1> value = {};
  if (group.thread_rank() == 0) value[0] = function(static_cast<Arguments &&>(arguments)...);
  return group.shfl(value[0], 0);
}

template <bool Supported = false>
auto this_cluster() {
  static_assert(Supported, "thread block clusters (this_cluster) cannot run on the CPU or HIP backend");
  return this_grid();
}

} // namespace cooperative_groups

#endif
