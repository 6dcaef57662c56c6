// thread_group: any group of threads, with its kind known only at run time.
#ifndef TENON_DIALECT_GROUPS_GROUP_H
#define TENON_DIALECT_GROUPS_GROUP_H

#include <tenon/lanes.h>

namespace cooperative_groups {
namespace __detail {

__TENON_USING_LANES;

template <class T>
T decayed(T);
template <class T>
T &&some();
template <class T>
using plain = decltype(decayed(some<T>()));

inline unsigned long long grid_blocks() { return 1ULL * gridDim.x * gridDim.y * gridDim.z; }
inline unsigned long long grid_block_rank() {
  return (1ULL * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
}

// Each tile of several warps counts the warps that have arrived at its barriers. The tiles of all sizes are numbered
// like the nodes of a binary heap.
constexpr unsigned wide_tile_count = max_block_threads / warp_threads;

inline unsigned *wide_tile_arrivals() {
  __shared__ unsigned arrivals[wide_tile_count];
  return arrivals;
}

inline void reset_wide_tiles() {
  __syncthreads();
  if (block_rank() == 0)
    for (unsigned tile = 0; tile < wide_tile_count; tile++) wide_tile_arrivals()[tile] = 0;
  __syncthreads();
}

__attribute__((noinline)) inline void sync_wide_tile(unsigned threads) {
  __syncwarp();
  if (lane() == 0) {
    unsigned *arrivals = wide_tile_arrivals() + (max_block_threads + block_rank()) / threads;
    const unsigned warps = threads / warp_threads;
    __threadfence_block();
    const unsigned round = atomicAdd(arrivals, 1U) / warps;
    while (atomicAdd(arrivals, 0U) / warps == round) __tenon_wait_if_spinning(__tenon_polls_per_yield);
    __threadfence_block();
  }
  __syncwarp();
}

enum class kind : unsigned char { lanes, wide_tile, block, grid };

struct members {
  __detail::kind kind;
  unsigned mask;    // of kind::lanes
  unsigned threads; // of kind::lanes and kind::wide_tile
  unsigned meta_rank, meta_size;
};

// The run of `threads` that holds the caller, who has `rank` in a parent of `parent_threads` consecutive threads.
inline members tile_of(unsigned threads, unsigned rank, unsigned parent_threads) {
  const bool wide = threads > warp_threads;
  return {wide ? kind::wide_tile : kind::lanes, wide ? all_lanes : run_mask(threads), threads, rank / threads,
          (parent_threads + threads - 1) / threads};
}

} // namespace __detail

class thread_group {
 public:
  explicit thread_group(__detail::members members) : __members(members) {}

  unsigned long long num_threads() const {
    switch (__members.kind) {
      case __detail::kind::block: return __detail::block_threads();
      case __detail::kind::grid: return __detail::grid_blocks() * __detail::block_threads();
      default: return __members.threads;
    }
  }
  unsigned long long size() const { return num_threads(); }

  unsigned long long thread_rank() const {
    switch (__members.kind) {
      case __detail::kind::lanes: return __detail::rank_in(__members.mask);
      case __detail::kind::wide_tile: return __detail::block_rank() % __members.threads;
      case __detail::kind::block: return __detail::block_rank();
      default: return __detail::grid_block_rank() * __detail::block_threads() + __detail::block_rank();
    }
  }

  void sync() const {
    switch (__members.kind) {
      case __detail::kind::lanes: return __syncwarp(__members.mask);
      case __detail::kind::wide_tile: return __detail::sync_wide_tile(__members.threads);
      case __detail::kind::block: return __syncthreads();
      default: return __tenon_grid_sync();
    }
  }

  __detail::members __members;
};

} // namespace cooperative_groups

#endif
