# The built-ins that need no cooperation between threads.
CPU_BUILTIN_FILES = \
  backends/cpu/dialect/builtin/all.cuh \
  backends/cpu/dialect/builtin/cast.cuh \
  backends/cpu/dialect/builtin/libm.cuh \
  backends/cpu/dialect/builtin/minmax.cuh \
  backends/cpu/dialect/builtin/types.cuh
