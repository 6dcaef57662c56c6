/* What cuComplex.h and the 16-bit types need of the built-ins, in a file that is not CUDA. */
#pragma once
#pragma GCC system_header

#include <math.h>
#include <vector_types.h>

#ifdef __cplusplus
/* clang-format off */
#include <algorithm>
#include <tenon/dialect/builtin/inline.cuh>

namespace tenon_math {
using std::max;
using std::min;
}
#include <tenon/dialect/builtin/cast.cuh>
#include <tenon/dialect/builtin/rounding.cuh>

TENON_LAZY float __saturatef(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }
TENON_LAZY float rsqrtf(float x) { return 1 / sqrtf(x); }
#else
#define TENON_INLINE static __inline__
#endif
