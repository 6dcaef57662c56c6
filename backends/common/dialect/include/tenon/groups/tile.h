// Tiles whose size is known at compile time, from one thread to 512.
#ifndef TENON_DIALECT_GROUPS_TILE_H
#define TENON_DIALECT_GROUPS_TILE_H

#include <tenon/groups/block.h>

namespace cooperative_groups {
namespace __detail {

// A tile inside one warp.
template <unsigned Threads, bool Wide = (Threads > warp_threads)>
class tile : public thread_group {
 public:
  using thread_group::thread_group;

  static void sync() { __syncwarp(mask()); }

  template <class T>
  static T shfl(T value, int rank) {
    return from_lane(mask(), value, first_lane() + rank % Threads);
  }
  template <class T>
  static T shfl_up(T value, unsigned delta) {
    return shfl(value, delta <= rank() ? rank() - delta : rank());
  }
  template <class T>
  static T shfl_down(T value, unsigned delta) {
    return shfl(value, delta < Threads - rank() ? rank() + delta : rank());
  }
  template <class T>
  static T shfl_xor(T value, unsigned bits) {
    return shfl(value, rank() ^ bits);
  }

  static int any(int predicate) { return __any_sync(mask(), predicate) != 0; }
  static int all(int predicate) { return __all_sync(mask(), predicate) != 0; }
  static unsigned ballot(int predicate) { return __ballot_sync(mask(), predicate) >> first_lane(); }

  template <class T>
  static unsigned match_any(T value) {
    return __match_any_sync(mask(), value) >> first_lane();
  }
  template <class T>
  static unsigned match_all(T value, int &predicate) {
    return __match_all_sync(mask(), value, &predicate) >> first_lane();
  }

 private:
  static unsigned mask() { return run_mask(Threads); }
  static unsigned rank() { return lane() % Threads; }
  static unsigned first_lane() { return lane() - rank(); }
};

// A tile of several warps, which exchange values through shared memory.
template <unsigned Threads>
class tile<Threads, true> : public thread_group {
 public:
  using thread_group::thread_group;
  static constexpr unsigned __warps = Threads / warp_threads;

  static void sync() { sync_wide_tile(Threads); }

  template <class T>
  static T shfl(T value, int rank) {
    const unsigned source = rank % Threads;
    return __gather(value, source % warp_threads)[source / warp_threads];
  }

  static int any(int predicate) {
    auto votes = __gather(__any_sync(all_lanes, predicate), 0);
    for (unsigned warp = 0; warp < __warps; warp++)
      if (votes[warp]) return 1;
    return 0;
  }
  static int all(int predicate) { return !any(!predicate); }

  // The `value` of lane `source` in each warp of the tile.
  template <class T>
  static slots<T, __warps> __gather(T value, unsigned source) {
    static_assert(sizeof(T) <= sizeof(double), "as on the GPU, a tile above 32 threads exchanges at most 8 bytes");
    __shared__ slots<T, max_block_threads / warp_threads> posted;
    const unsigned own = block_rank() / warp_threads;
    if (lane() == source) posted[own] = value;
    sync();
    slots<T, __warps> values;
    for (unsigned warp = 0; warp < __warps; warp++) values[warp] = posted[own - own % __warps + warp];
    sync();
    return values;
  }
};

} // namespace __detail

template <unsigned Threads, class Parent = void>
class thread_block_tile;

template <unsigned Threads>
class thread_block_tile<Threads, void> : public __detail::tile<Threads> {
  static_assert(__detail::is_power_of_two(Threads) && Threads < __detail::max_block_threads,
                "a tile's size is a power of two, at most 512");

 public:
  explicit thread_block_tile(__detail::members members) : __detail::tile<Threads>(members) {}

  static constexpr unsigned num_threads() { return Threads; }
  static constexpr unsigned size() { return Threads; }
  static unsigned thread_rank() { return __detail::block_rank() % Threads; }
  unsigned meta_group_rank() const { return this->__members.meta_rank; }
  unsigned meta_group_size() const { return this->__members.meta_size; }
};

template <unsigned Threads, class Parent>
class thread_block_tile : public thread_block_tile<Threads, void> {
 public:
  explicit thread_block_tile(__detail::members members) : thread_block_tile<Threads, void>(members) {}

  static unsigned meta_group_rank() { return Parent::thread_rank() / Threads; }
  static unsigned meta_group_size() { return (Parent::size() + Threads - 1) / Threads; }
};

template <unsigned Threads, class Parent>
thread_block_tile<Threads, Parent> tiled_partition(const Parent &parent) {
  if constexpr (!__is_same(Parent, thread_block))
    static_assert(Threads <= Parent::size(), "a tile is no larger than its parent");
  else if constexpr (Threads > __detail::warp_threads)
    __detail::reset_wide_tiles();
  return thread_block_tile<Threads, Parent>(__detail::tile_of(Threads, parent.thread_rank(), parent.size()));
}

inline thread_block_tile<1> this_thread() { return tiled_partition<1>(this_thread_block()); }

} // namespace cooperative_groups

#endif
