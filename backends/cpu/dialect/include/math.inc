# The toolkit's headers for number formats, random numbers and constants.
CPU_MATH_FILES = \
  backends/cpu/dialect/include/builtin_types.h \
  backends/cpu/dialect/include/cuComplex.h \
  backends/cpu/dialect/include/cuda.h \
  backends/cpu/dialect/include/cuda_bf16.h \
  backends/cpu/dialect/include/cuda_fp16.h \
  backends/cpu/dialect/include/cuda_runtime_api.h \
  backends/cpu/dialect/include/curand.h \
  backends/cpu/dialect/include/curand_kernel.h \
  backends/cpu/dialect/include/device_atomic_functions.h \
  backends/cpu/dialect/include/device_functions.h \
  backends/cpu/dialect/include/device_launch_parameters.h \
  backends/cpu/dialect/include/device_types.h \
  backends/cpu/dialect/include/driver_types.h \
  backends/cpu/dialect/include/host_defines.h \
  backends/cpu/dialect/include/math_constants.h \
  backends/cpu/dialect/include/math_functions.h \
  backends/cpu/dialect/include/tenon_narrow/arithmetic.cuh \
  backends/cpu/dialect/include/tenon_narrow/family.cuh \
  backends/cpu/dialect/include/tenon_narrow/format.cuh \
  backends/cpu/dialect/include/tenon_narrow/types.cuh \
  backends/cpu/dialect/include/vector_functions.h \
  backends/cpu/dialect/include/vector_types.h
