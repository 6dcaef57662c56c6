# The libraries that kernels include: cooperative groups, cuda::std and CUB.
CPU_GROUPS_FILES = \
  backends/cpu/dialect/include/cooperative_groups.h \
  backends/cpu/dialect/include/cooperative_groups/memcpy_async.h \
  backends/cpu/dialect/include/cooperative_groups/reduce.h \
  backends/cpu/dialect/include/cooperative_groups/scan.h \
  backends/cpu/dialect/include/cub/block/block_reduce.cuh \
  backends/cpu/dialect/include/cub/block/block_scan.cuh \
  backends/cpu/dialect/include/cub/warp/warp_reduce.cuh \
  backends/cpu/dialect/include/cub/warp/warp_scan.cuh \
  backends/cpu/dialect/include/cuda/atomic \
  backends/cpu/dialect/include/cuda/functional \
  backends/cpu/dialect/include/cuda/std/array \
  backends/cpu/dialect/include/cuda/std/atomic \
  backends/cpu/dialect/include/cuda/std/cassert \
  backends/cpu/dialect/include/cuda/std/climits \
  backends/cpu/dialect/include/cuda/std/cmath \
  backends/cpu/dialect/include/cuda/std/complex \
  backends/cpu/dialect/include/cuda/std/cstddef \
  backends/cpu/dialect/include/cuda/std/cstdint \
  backends/cpu/dialect/include/cuda/std/functional \
  backends/cpu/dialect/include/cuda/std/limits \
  backends/cpu/dialect/include/cuda/std/type_traits \
  backends/cpu/dialect/include/cuda/std/utility \
  backends/cpu/dialect/include/tenon/cub/absent.h \
  backends/cpu/dialect/include/tenon/cub/common.h \
  backends/cpu/dialect/include/tenon/groups/block.h \
  backends/cpu/dialect/include/tenon/groups/coalesced.h \
  backends/cpu/dialect/include/tenon/groups/group.h \
  backends/cpu/dialect/include/tenon/groups/operators.h \
  backends/cpu/dialect/include/tenon/groups/tile.h \
  backends/cpu/dialect/include/tenon/lanes.h \
  backends/cpu/dialect/include/tenon/std/atomic_operations.h \
  backends/cpu/dialect/include/tenon/std/complex_class.h \
  backends/cpu/dialect/include/tenon/std/transform_traits.h
