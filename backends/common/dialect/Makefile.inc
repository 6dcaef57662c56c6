# CUB, which the CUDA backend uses too where the toolkit has none that NVRTC can compile.
COMMON_CUB_FILES = \
  backends/common/dialect/include/cub/block/block_reduce.cuh \
  backends/common/dialect/include/cub/block/block_scan.cuh \
  backends/common/dialect/include/cub/warp/warp_reduce.cuh \
  backends/common/dialect/include/cub/warp/warp_scan.cuh \
  backends/common/dialect/include/tenon/cub/absent.h \
  backends/common/dialect/include/tenon/cub/common.h \
  backends/common/dialect/include/tenon/lanes.h

# Names that programs written for nvcc use and NVRTC lacks, for every backend.
COMMON_NVCC_FILES = \
  backends/common/dialect/language/legacy_warp.cuh \
  backends/common/dialect/language/short_types.cuh

# The part of CUDA's built-ins and libraries that needs nothing of the processor, for backends without the toolkit.
COMMON_DIALECT_FILES = $(COMMON_CUB_FILES) $(COMMON_NVCC_FILES) \
  backends/common/dialect/builtin/all.cuh \
  backends/common/dialect/builtin/cast.cuh \
  backends/common/dialect/builtin/derived.cuh \
  backends/common/dialect/builtin/inline.cuh \
  backends/common/dialect/builtin/integer.cuh \
  backends/common/dialect/builtin/language.cuh \
  backends/common/dialect/builtin/memory.cuh \
  backends/common/dialect/builtin/minmax.cuh \
  backends/common/dialect/builtin/rounding.cuh \
  backends/common/dialect/builtin/simd.cuh \
  backends/common/dialect/builtin/types.cuh \
  backends/common/dialect/builtin/vectors.h \
  backends/common/dialect/include/builtin_types.h \
  backends/common/dialect/include/cooperative_groups.h \
  backends/common/dialect/include/cooperative_groups/memcpy_async.h \
  backends/common/dialect/include/cooperative_groups/reduce.h \
  backends/common/dialect/include/cooperative_groups/scan.h \
  backends/common/dialect/include/cuComplex.h \
  backends/common/dialect/include/cuda.h \
  backends/common/dialect/include/cuda/atomic \
  backends/common/dialect/include/cuda/barrier \
  backends/common/dialect/include/cuda/functional \
  backends/common/dialect/include/cuda/pipeline \
  backends/common/dialect/include/cuda/std/array \
  backends/common/dialect/include/cuda/std/atomic \
  backends/common/dialect/include/cuda/std/cassert \
  backends/common/dialect/include/cuda/std/climits \
  backends/common/dialect/include/cuda/std/cmath \
  backends/common/dialect/include/cuda/std/complex \
  backends/common/dialect/include/cuda/std/cstddef \
  backends/common/dialect/include/cuda/std/cstdint \
  backends/common/dialect/include/cuda/std/functional \
  backends/common/dialect/include/cuda/std/limits \
  backends/common/dialect/include/cuda/std/type_traits \
  backends/common/dialect/include/cuda/std/utility \
  backends/common/dialect/include/cuda_bf16.h \
  backends/common/dialect/include/cuda_fp16.h \
  backends/common/dialect/include/cuda_pipeline.h \
  backends/common/dialect/include/cuda_runtime_api.h \
  backends/common/dialect/include/cufft.h \
  backends/common/dialect/include/curand.h \
  backends/common/dialect/include/curand_kernel.h \
  backends/common/dialect/include/device_atomic_functions.h \
  backends/common/dialect/include/device_functions.h \
  backends/common/dialect/include/device_launch_parameters.h \
  backends/common/dialect/include/device_types.h \
  backends/common/dialect/include/driver_types.h \
  backends/common/dialect/include/host_defines.h \
  backends/common/dialect/include/math_constants.h \
  backends/common/dialect/include/math_functions.h \
  backends/common/dialect/include/mma.h \
  backends/common/dialect/include/tenon/groups/block.h \
  backends/common/dialect/include/tenon/groups/coalesced.h \
  backends/common/dialect/include/tenon/groups/group.h \
  backends/common/dialect/include/tenon/groups/operators.h \
  backends/common/dialect/include/tenon/groups/tile.h \
  backends/common/dialect/include/tenon/std/atomic_operations.h \
  backends/common/dialect/include/tenon/std/complex_class.h \
  backends/common/dialect/include/tenon/std/copy.h \
  backends/common/dialect/include/tenon_narrow/arithmetic.cuh \
  backends/common/dialect/include/tenon_narrow/family.cuh \
  backends/common/dialect/include/tenon_narrow/format.cuh \
  backends/common/dialect/include/tenon_narrow/types.cuh \
  backends/common/dialect/include/vector_functions.h \
  backends/common/dialect/include/vector_types.h \
  backends/common/dialect/language/absent.cuh \
  backends/common/dialect/language/ordered_atomic.cuh \
  backends/common/dialect/language/std.cuh
EXTRA_DIST += $(COMMON_DIALECT_FILES)
