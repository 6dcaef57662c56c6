# Names that programs written for nvcc use and NVRTC lacks, for every backend.
COMMON_NVCC_FILES = \
  backends/common/dialect/language/legacy_warp.cuh \
  backends/common/dialect/language/short_types.cuh

# The part of CUDA's built-ins and libraries that needs nothing of the processor, for backends without the toolkit.
COMMON_DIALECT_FILES = $(COMMON_NVCC_FILES) \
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
  backends/common/dialect/include/tenon/generators.h \
  backends/common/dialect/include/tenon/groups/block.h \
  backends/common/dialect/include/tenon/groups/coalesced.h \
  backends/common/dialect/include/tenon/groups/copy.h \
  backends/common/dialect/include/tenon/groups/group.h \
  backends/common/dialect/include/tenon/groups/operators.h \
  backends/common/dialect/include/tenon/groups/tile.h \
  backends/common/dialect/include/tenon/groups/copy.h \
  backends/common/dialect/include/tenon/copy_steps.h \
  backends/common/dialect/include/tenon/lanes.h \
  backends/common/dialect/include/tenon_narrow/arithmetic.cuh \
  backends/common/dialect/include/tenon_narrow/family.cuh \
  backends/common/dialect/include/tenon_narrow/format.cuh \
  backends/common/dialect/include/tenon_narrow/types.cuh \
  backends/common/dialect/include/vector_functions.h \
  backends/common/dialect/include/vector_types.h \
  backends/common/dialect/language/absent.cuh \
  backends/common/dialect/language/common_qualifiers.cuh \
  backends/common/dialect/language/ordered_atomic.cuh \
  backends/common/dialect/language/sampler.cuh \
  backends/common/dialect/language/std.cuh \
  backends/common/dialect/language/texture.cuh \
  backends/common/dialect/language/texture_ptx.cuh \
  include/tenon/sampler.h
EXTRA_DIST += $(COMMON_DIALECT_FILES)
