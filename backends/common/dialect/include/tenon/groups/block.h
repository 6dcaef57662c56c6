// The groups that a launch defines: the block and the grid.
#ifndef TENON_DIALECT_GROUPS_BLOCK_H
#define TENON_DIALECT_GROUPS_BLOCK_H

#include <tenon/groups/group.h>

namespace cooperative_groups {

// A GPU before compute capability 8.0 keeps the state of tiles above 32 threads here. These headers keep their own.
template <unsigned MaxBlockThreads = __detail::max_block_threads>
struct block_tile_memory {};

// In both groups the whole barrier is in barrier_wait(): a thread that has arrived may still be waited for.
class thread_block : public thread_group {
 public:
  struct arrival_token {};

  thread_block() : thread_group({__detail::kind::block, 0, 0, 0, 1}) {}

  static void sync() { __syncthreads(); }
  static arrival_token barrier_arrive() { return {}; }
  static void barrier_wait(arrival_token &&) { sync(); }

  static unsigned thread_rank() { return __detail::block_rank(); }
  static unsigned num_threads() { return __detail::block_threads(); }
  static unsigned size() { return num_threads(); }
  static dim3 group_index() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
  static dim3 thread_index() { return dim3(threadIdx.x, threadIdx.y, threadIdx.z); }
  static dim3 dim_threads() { return dim3(blockDim.x, blockDim.y, blockDim.z); }
  static dim3 group_dim() { return dim_threads(); }
};

inline thread_block this_thread_block() { return {}; }

template <unsigned MaxBlockThreads>
thread_block this_thread_block(block_tile_memory<MaxBlockThreads> &) {
  return {};
}

class grid_group : public thread_group {
 public:
  struct arrival_token {};

  grid_group() : thread_group({__detail::kind::grid, 0, 0, 0, 1}) {}

  static bool is_valid() { return __tenon_grid_is_cooperative(); }
  static void sync() { __tenon_grid_sync(); }
  static arrival_token barrier_arrive() { return {}; }
  static void barrier_wait(arrival_token &&) { sync(); }

  static unsigned long long block_rank() { return __detail::grid_block_rank(); }
  static unsigned long long num_blocks() { return __detail::grid_blocks(); }
  static unsigned long long thread_rank() { return block_rank() * __detail::block_threads() + __detail::block_rank(); }
  static unsigned long long num_threads() { return num_blocks() * __detail::block_threads(); }
  static unsigned long long size() { return num_threads(); }
  static dim3 block_index() { return thread_block::group_index(); }
  static dim3 dim_blocks() { return dim3(gridDim.x, gridDim.y, gridDim.z); }
  static dim3 group_dim() { return dim_blocks(); }
  static dim3 dim_threads() { return dim3(gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z); }
  static dim3 thread_index() {
    return dim3(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
                blockIdx.z * blockDim.z + threadIdx.z);
  }
};

inline grid_group this_grid() { return {}; }

} // namespace cooperative_groups

#endif
