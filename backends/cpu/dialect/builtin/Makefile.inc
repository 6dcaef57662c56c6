# The built-ins that need no cooperation between threads.
CPU_BUILTIN_FILES = \
  backends/cpu/dialect/builtin/all.cuh \
  backends/cpu/dialect/builtin/cast.cuh \
  backends/cpu/dialect/builtin/integer.cuh \
  backends/cpu/dialect/builtin/language.cuh \
  backends/cpu/dialect/builtin/libm.cuh \
  backends/cpu/dialect/builtin/memory.cuh \
  backends/cpu/dialect/builtin/minmax.cuh \
  backends/cpu/dialect/builtin/rounding.cuh \
  backends/cpu/dialect/builtin/simd.cuh \
  backends/cpu/dialect/builtin/special.cuh \
  backends/cpu/dialect/builtin/types.cuh
