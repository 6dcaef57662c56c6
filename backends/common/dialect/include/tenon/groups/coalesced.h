// Groups of any lanes of one warp, and the partitions that are chosen at run time.
#ifndef TENON_DIALECT_GROUPS_COALESCED_H
#define TENON_DIALECT_GROUPS_COALESCED_H

#include <tenon/groups/group.h>

namespace cooperative_groups {

class coalesced_group : public thread_group {
 public:
  coalesced_group(unsigned mask, unsigned meta_rank, unsigned meta_size)
      : thread_group({__detail::kind::lanes, mask, __detail::count(mask), meta_rank, meta_size}) {}

  void sync() const { __syncwarp(mask()); }
  unsigned thread_rank() const { return __detail::rank_in(mask()); }
  unsigned num_threads() const { return __members.threads; }
  unsigned size() const { return num_threads(); }
  unsigned meta_group_rank() const { return __members.meta_rank; }
  unsigned meta_group_size() const { return __members.meta_size; }

  template <class T>
  T shfl(T value, int rank) const {
    return __detail::from_lane(mask(), value, __detail::lane_of_rank(mask(), rank % size()));
  }
  template <class T>
  T shfl_up(T value, unsigned delta) const {
    const unsigned rank = thread_rank();
    return shfl(value, delta <= rank ? rank - delta : rank);
  }
  template <class T>
  T shfl_down(T value, unsigned delta) const {
    const unsigned rank = thread_rank();
    return shfl(value, delta < size() - rank ? rank + delta : rank);
  }

  int any(int predicate) const { return __any_sync(mask(), predicate) != 0; }
  int all(int predicate) const { return __all_sync(mask(), predicate) != 0; }
  unsigned ballot(int predicate) const { return by_rank(__ballot_sync(mask(), predicate)); }

  template <class T>
  unsigned match_any(T value) const {
    return by_rank(__match_any_sync(mask(), value));
  }
  template <class T>
  unsigned match_all(T value, int &predicate) const {
    return by_rank(__match_all_sync(mask(), value, &predicate));
  }

 private:
  unsigned mask() const { return __members.mask; }

  unsigned by_rank(unsigned lanes) const {
    unsigned ranks = 0;
    for (unsigned rest = mask(), rank = 0; rest; rest &= rest - 1, rank++)
      ranks |= (lanes >> __builtin_ctz(rest) & 1) << rank;
    return ranks;
  }
};

// Inlined, since threads are active together when they wait at one place in the code.
__attribute__((always_inline)) inline coalesced_group coalesced_threads(int line = __builtin_LINE()) {
  return {__activemask(line), 0, 1};
}

namespace __detail {

inline void require_tile_size(unsigned threads) {
  if (!is_power_of_two(threads) || threads > warp_threads)
    __tenon_fail("tiled_partition takes a power of two up to 32 at run time", nullptr, 0);
}

inline unsigned require_one_warp(const thread_group &group) {
  if (group.__members.kind != kind::lanes)
    __tenon_fail("a partition by label needs a group within one warp", nullptr, 0);
  return group.__members.mask;
}

} // namespace __detail

inline coalesced_group tiled_partition(const coalesced_group &parent, unsigned threads) {
  __detail::require_tile_size(threads);
  const unsigned tile = parent.thread_rank() / threads;
  unsigned mask = 0;
  for (unsigned rest = parent.__members.mask, rank = 0; rest; rest &= rest - 1, rank++)
    if (rank / threads == tile) mask |= rest & -rest;
  return {mask, tile, (parent.size() + threads - 1) / threads};
}

inline thread_group tiled_partition(const thread_group &parent, unsigned threads) {
  if (parent.__members.kind == __detail::kind::lanes)
    return tiled_partition(coalesced_group(parent.__members.mask, 0, 1), threads);

  __detail::require_tile_size(threads);
  const unsigned in_warp = __detail::block_threads() - (__detail::block_rank() - __detail::lane());
  const unsigned mask = __detail::run_mask(threads) & __detail::lowest(in_warp);
  return coalesced_group(mask, parent.thread_rank() / threads, (parent.size() + threads - 1) / threads);
}

template <class Label>
coalesced_group labeled_partition(const thread_group &parent, Label label) {
  const unsigned lanes = __detail::require_one_warp(parent);
  const unsigned mask = __match_any_sync(lanes, (unsigned long long)label);
  const unsigned leader = __builtin_ctz(mask);
  const unsigned leaders = __ballot_sync(lanes, __detail::lane() == leader);
  return {mask, __detail::count(leaders & __detail::lowest(leader)), __detail::count(leaders)};
}

inline coalesced_group binary_partition(const thread_group &parent, bool predicate) {
  const unsigned lanes = __detail::require_one_warp(parent);
  const unsigned chosen = __ballot_sync(lanes, predicate);
  if (chosen == 0 || chosen == lanes) return {lanes, 0, 1};
  return {predicate ? chosen : lanes & ~chosen, predicate, 2};
}

} // namespace cooperative_groups

#endif
