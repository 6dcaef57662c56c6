// The math functions that the C library does, the names of those that are inline, and the fast intrinsics.
#pragma once

// clang-format off
// Only NVRTC's names are declared: a kernel may use the C library's others for its own ends.
#define TENON_FLOAT_OVERLOAD(name) TENON_INLINE float name(float x) { return name##f(x); }
#define TENON_UNARY(name)                                                       \
  extern "C" __TENON_LIBC double name(double);                                  \
  extern "C" __TENON_LIBC float name##f(float);                                 \
  TENON_FLOAT_OVERLOAD(name)
#define TENON_BINARY(name, second_double, second_float)                         \
  extern "C" __TENON_LIBC double name(double, second_double);                   \
  extern "C" __TENON_LIBC float name##f(float, second_float);                   \
  TENON_INLINE float name(float x, second_float y) { return name##f(x, y); }
#define TENON_FLOAT_WIDENED(name)                                               \
  TENON_INLINE float name##f(float x) { return (float)name((double)x); }        \
  TENON_FLOAT_OVERLOAD(name)

TENON_UNARY(sqrt) TENON_UNARY(fabs) TENON_UNARY(logb)
TENON_UNARY(floor) TENON_UNARY(ceil) TENON_UNARY(trunc) TENON_UNARY(rint) TENON_UNARY(nearbyint)
TENON_UNARY(asinh) TENON_UNARY(acosh) TENON_UNARY(atanh)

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
__TENON_LIBC double __tenon_libm_sin(double) __asm__("sin");
__TENON_LIBC double __tenon_libm_cos(double) __asm__("cos");
__TENON_LIBC double __tenon_libm_tan(double) __asm__("tan");
}
// clang-format on

namespace tenon_math {
extern "C" __TENON_LIBC double jn(int, double);
extern "C" __TENON_LIBC double yn(int, double);
} // namespace tenon_math

#include "erf.cuh"
#include "exponential.cuh"
#include "roots.cuh"
#include "trigonometric.cuh"

// clang-format off
#define TENON_EACH_ELEMENTARY(unary, binary)                                                                        \
  unary(exp) unary(exp2) unary(exp10) unary(expm1) unary(sinh) unary(cosh) unary(tanh)                              \
  unary(log) unary(log2) unary(log10) unary(log1p) binary(pow) unary(cbrt) unary(rcbrt) binary(hypot) unary(rsqrt)  \
  unary(sin) unary(cos) unary(tan) unary(sinpi) unary(cospi) unary(asin) unary(acos) unary(atan) binary(atan2)      \
  unary(erf) unary(erfc) unary(erfcx) unary(normcdf) unary(erfinv) unary(erfcinv) unary(normcdfinv)     \
  unary(round)

// These are not templates, since a source may declare them again or take their addresses. They are static and have
// symbols of their own, so that the compiler never takes them for the C library's.
#define TENON_DECLARE(name, doubles, floats)                                \
  extern "C" {                                                              \
  static TENON_INLINE double name doubles __asm__("__tenon_" #name);        \
  static TENON_INLINE float name##f floats __asm__("__tenon_" #name "f");   \
  }                                                                         \
  TENON_INLINE float name floats;
#define TENON_DECLARE_UNARY(name) TENON_DECLARE(name, (double), (float))
#define TENON_DECLARE_BINARY(name) TENON_DECLARE(name, (double, double), (float, float))
TENON_EACH_ELEMENTARY(TENON_DECLARE_UNARY, TENON_DECLARE_BINARY)
TENON_INLINE float pow(float, int);

// A function that is defined as a template's friend is compiled only if a kernel uses it.
#define TENON_DEFINE(name, doubles, floats, ...)                                    \
  friend double name doubles { return tenon_math::elementary::name(__VA_ARGS__); }  \
  friend float name##f floats { return tenon_math::elementary::name(__VA_ARGS__); } \
  friend float name floats { return tenon_math::elementary::name(__VA_ARGS__); }
#define TENON_DEFINE_UNARY(name) TENON_DEFINE(name, (double x), (float x), x)
#define TENON_DEFINE_BINARY(name) TENON_DEFINE(name, (double x, double y), (float x, float y), x, y)
template <int>
struct __tenon_elementary {
  TENON_EACH_ELEMENTARY(TENON_DEFINE_UNARY, TENON_DEFINE_BINARY)

  friend float pow(float x, int power) {
    constexpr int exact_up_to = 1 << 24; // as a float
    if (__builtin_expect(power < -exact_up_to || power > exact_up_to, 0)) return (float)pow((double)x, (double)power);
    return powf(x, (float)power);
  }
};
static_assert(sizeof(__tenon_elementary<0>) != 0, "instantiating the class defines its friends");
#undef TENON_EACH_ELEMENTARY
#undef TENON_DECLARE
#undef TENON_DECLARE_UNARY
#undef TENON_DECLARE_BINARY
#undef TENON_DEFINE
#undef TENON_DEFINE_UNARY
#undef TENON_DEFINE_BINARY

TENON_FLOAT_WIDENED(tgamma) TENON_FLOAT_WIDENED(lgamma)
TENON_FLOAT_WIDENED(j0) TENON_FLOAT_WIDENED(j1) TENON_FLOAT_WIDENED(y0) TENON_FLOAT_WIDENED(y1)

// What follows comes as name(double), name(float) and namef(float).
#define TENON_EACH_FORM(define) define(double, ) define(float, ) define(float, f)

#define TENON_DEFINE(real, f)                                                                                       \
  TENON_LAZY real jn##f(int order, real x) { return order < 0 ? __builtin_nan("") : tenon_math::jn(order, x); }     \
  TENON_LAZY real yn##f(int order, real x) { return order < 0 ? __builtin_nan("") : tenon_math::yn(order, x); }
TENON_EACH_FORM(TENON_DEFINE)
#undef TENON_DEFINE

#include "derived.cuh"
#undef TENON_UNARY
#undef TENON_BINARY

TENON_INLINE float fma(float x, float y, float z) { return fmaf(x, y, z); }
// clang-format on
TENON_INLINE float remquo(float x, float y, int *quotient) { return remquof(x, y, quotient); }

TENON_LAZY float __expf(float x) { return expf(x); }
TENON_LAZY float __exp10f(float x) { return exp10f(x); }
TENON_LAZY float __logf(float x) { return logf(x); }
TENON_LAZY float __log2f(float x) { return log2f(x); }
TENON_LAZY float __log10f(float x) { return log10f(x); }
TENON_LAZY float __sinf(float x) { return tenon_math::elementary::fast_sine(x, false); }
TENON_LAZY float __cosf(float x) { return tenon_math::elementary::fast_sine(x, true); }
TENON_LAZY float __tanf(float x) { return __sinf(x) / __cosf(x); }
TENON_LAZY float __tanhf(float x) { return tanhf(x); }
TENON_LAZY void __sincosf(float x, float *sine, float *cosine) { *sine = __sinf(x), *cosine = __cosf(x); }
TENON_LAZY float __saturatef(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }
// These two keep the GPU's limits: no negative base, and a huge divisor has a reciprocal of zero.
TENON_LAZY float __powf(float x, float y) { return exp2f(y * log2f(x)); }
TENON_LAZY float __fdividef(float x, float y) { return fabsf(y) > 0x1p126f ? x * copysignf(0, y) : x / y; }
