// The math functions that the C library has too, and the fast intrinsics, which are no less exact here.
#pragma once

// clang-format off
// Only NVRTC's names are declared: a kernel may use the C library's others for its own ends.
#define TENON_FLOAT_OVERLOAD(name) TENON_INLINE float name(float x) { return name##f(x); }
#define TENON_UNARY(name)                                                       \
  extern "C" __TENON_LIBC double name(double);                                               \
  extern "C" __TENON_LIBC float name##f(float);                                              \
  TENON_FLOAT_OVERLOAD(name)
#define TENON_BINARY(name, second_double, second_float)                         \
  extern "C" __TENON_LIBC double name(double, second_double);                                \
  extern "C" __TENON_LIBC float name##f(float, second_float);                                \
  TENON_INLINE float name(float x, second_float y) { return name##f(x, y); }
// Where the C library's error is past CUDA's bound, the next wider type does the work.
#define TENON_DOUBLE_WIDENED(name)                                              \
  TENON_INLINE double name(double x) { return (double)__builtin_##name##l(x); } \
  extern "C" __TENON_LIBC float name##f(float);                                              \
  TENON_FLOAT_OVERLOAD(name)
#define TENON_FLOAT_WIDENED(name)                                               \
  TENON_INLINE float name##f(float x) { return (float)name((double)x); }        \
  TENON_FLOAT_OVERLOAD(name)

TENON_UNARY(sqrt) TENON_UNARY(fabs) TENON_UNARY(logb)
TENON_UNARY(floor) TENON_UNARY(ceil) TENON_UNARY(trunc) TENON_UNARY(rint) TENON_UNARY(nearbyint)
TENON_UNARY(sin) TENON_UNARY(cos) TENON_UNARY(tan) TENON_UNARY(asin) TENON_UNARY(acos) TENON_UNARY(atan)
TENON_UNARY(sinh) TENON_UNARY(asinh) TENON_UNARY(acosh) TENON_UNARY(atanh)
TENON_UNARY(exp) TENON_UNARY(exp2) TENON_UNARY(expm1) TENON_UNARY(log) TENON_UNARY(log2) TENON_UNARY(log1p)
TENON_UNARY(erf) TENON_UNARY(erfc)
TENON_DOUBLE_WIDENED(cbrt) TENON_DOUBLE_WIDENED(cosh) TENON_DOUBLE_WIDENED(tanh) TENON_DOUBLE_WIDENED(log10)

TENON_BINARY(pow, double, float) TENON_BINARY(atan2, double, float) TENON_BINARY(hypot, double, float)
TENON_BINARY(fmod, double, float) TENON_BINARY(remainder, double, float) TENON_BINARY(fdim, double, float)
TENON_BINARY(copysign, double, float) TENON_BINARY(nextafter, double, float) TENON_BINARY(ldexp, int, int)
TENON_BINARY(scalbn, int, int) TENON_BINARY(scalbln, long, long) TENON_BINARY(frexp, int *, int *)
TENON_BINARY(modf, double *, float *)

extern "C" {
__TENON_LIBC double fma(double, double, double);
__TENON_LIBC float fmaf(float, float, float);
__TENON_LIBC double remquo(double, double, int *);
__TENON_LIBC float remquof(float, float, int *);
__TENON_LIBC double nan(const char *);
__TENON_LIBC float nanf(const char *);
__TENON_LIBC double tgamma(double);
__TENON_LIBC double lgamma(double);
__TENON_LIBC double j0(double);
__TENON_LIBC double j1(double);
__TENON_LIBC double y0(double);
__TENON_LIBC double y1(double);
}
// clang-format on

namespace tenon_math {
extern "C" __TENON_LIBC double jn(int, double);
extern "C" __TENON_LIBC double yn(int, double);
} // namespace tenon_math

// clang-format off
TENON_FLOAT_WIDENED(tgamma) TENON_FLOAT_WIDENED(lgamma)
TENON_FLOAT_WIDENED(j0) TENON_FLOAT_WIDENED(j1) TENON_FLOAT_WIDENED(y0) TENON_FLOAT_WIDENED(y1)

// What follows comes as name(double), name(float) and namef(float).
#define TENON_EACH_FORM(define) define(double, ) define(float, ) define(float, f)

// The C library's round is a call.
#define TENON_DEFINE(real, f)                                                                                       \
  TENON_INLINE real round##f(real x) {                                                                              \
    real whole = trunc(x);                                                                                          \
    return fabs(x - whole) >= (real)0.5 ? whole + copysign((real)1, x) : whole;                                     \
  }                                                                                                                 \
  TENON_INLINE real exp10##f(real x) { return pow((real)10, x); }                                                   \
  TENON_LAZY real jn##f(int order, real x) { return order < 0 ? __builtin_nan("") : tenon_math::jn(order, x); }     \
  TENON_LAZY real yn##f(int order, real x) { return order < 0 ? __builtin_nan("") : tenon_math::yn(order, x); }
TENON_EACH_FORM(TENON_DEFINE)
#undef TENON_DEFINE

#include "derived.cuh"
#undef TENON_UNARY
#undef TENON_BINARY
#undef TENON_DOUBLE_WIDENED

TENON_INLINE float fma(float x, float y, float z) { return fmaf(x, y, z); }
// clang-format on
TENON_INLINE float remquo(float x, float y, int *quotient) { return remquof(x, y, quotient); }
TENON_INLINE float pow(float x, int power) { return (float)pow((double)x, (double)power); }

TENON_LAZY float __expf(float x) { return expf(x); }
TENON_LAZY float __exp10f(float x) { return exp10f(x); }
TENON_LAZY float __logf(float x) { return logf(x); }
TENON_LAZY float __log2f(float x) { return log2f(x); }
TENON_LAZY float __log10f(float x) { return log10f(x); }
TENON_LAZY float __sinf(float x) { return sinf(x); }
TENON_LAZY float __cosf(float x) { return cosf(x); }
TENON_LAZY float __tanf(float x) { return tanf(x); }
TENON_LAZY float __tanhf(float x) { return tanhf(x); }
TENON_LAZY void __sincosf(float x, float *sine, float *cosine) { sincosf(x, sine, cosine); }
TENON_LAZY float __saturatef(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }
// These two keep the GPU's limits: no negative base, and a huge divisor has a reciprocal of zero.
TENON_LAZY float __powf(float x, float y) { return (float)exp2(y * log2((double)x)); }
TENON_LAZY float __fdividef(float x, float y) { return fabsf(y) > 0x1p126f ? x * copysignf(0, y) : x / y; }
