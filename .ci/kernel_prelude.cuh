// What lets clang-tidy parse a kernel: the CPU backend's dialect, with the words that its rewriter handles removed.
#include "language/qualifiers.cuh"

#undef __global__
#undef __device__
#undef __constant__
#undef __managed__
#undef __shared__
#undef __launch_bounds__
#undef __noinline__
#define __global__
#define __device__
#define __constant__
#define __managed__
#define __shared__ thread_local
#define __launch_bounds__(...)
#define __noinline__
#define assert(...) ((__VA_ARGS__) ? (void)0 : __builtin_trap())

// clang-format off
#include "builtin/all.cuh"
#include "language/threads.cuh"
#include "language/atomic.cuh"
#include "language/runtime.cuh"
#include "language/warp.cuh"
#include "language/short_types.cuh"
#include "language/legacy_warp.cuh"
