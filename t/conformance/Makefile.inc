# Written against the public headers alone, and run once for each backend that is present.
C_TESTS += \
  t/conformance/arguments.t \
  t/conformance/copy.t \
  t/conformance/device.t \
  t/conformance/graph.t \
  t/conformance/launch.t \
  t/conformance/lifetime.t \
  t/conformance/managed.t \
  t/conformance/memory.t \
  t/conformance/module.t \
  t/conformance/pool.t \
  t/conformance/stream.t
THREAD_TESTS += t/conformance/lifetime.t t/conformance/pool.t t/conformance/stream.t
EXTRA_DIST += t/conformance/common.h t/conformance/arguments.cu t/conformance/kernels.cu t/conformance/names.cu

C_TESTS += \
  t/conformance/array_elementwise.t \
  t/conformance/array_large.t \
  t/conformance/array_recipe.t \
  t/conformance/array_reduction.t \
  t/conformance/array_scan.t \
  t/conformance/array_streams.t
THREAD_TESTS += t/conformance/array_streams.t
EXTRA_DIST += t/conformance/array_common.h t/conformance/array_compiling.h
EXTRA_DIST += t/conformance/array_types.cuh t/conformance/array_types.h
