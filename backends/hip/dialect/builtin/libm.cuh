// The math functions that the C library has too, and the fast intrinsics, from AMD's device library.
#pragma once

// clang-format off
// Defines name(double), name(float) and namef(float) as the library's `theirs`. `real` stands for their type.
#define TENON_FORM(result, name, theirs, parameters, ...)                        \
  extern "C" result theirs parameters;                                           \
  TENON_INLINE result name parameters { return theirs(__VA_ARGS__); }
#define TENON_FORMS(define, name, theirs)                                        \
  define(double, name, __ocml_##theirs##_f64)                                    \
  define(float, name, __ocml_##theirs##_f32)                                     \
  define(float, name##f, __ocml_##theirs##_f32)
#define TENON_OF_1(real, name, theirs) TENON_FORM(real, name, theirs, (real x), x)
#define TENON_OF_2(real, name, theirs) TENON_FORM(real, name, theirs, (real x, real y), x, y)
#define TENON_OF_3(real, name, theirs) TENON_FORM(real, name, theirs, (real x, real y, real z), x, y, z)
#define TENON_OF_4(real, name, theirs) TENON_FORM(real, name, theirs, (real x, real y, real z, real w), x, y, z, w)
#define TENON_UNARY(name) TENON_FORMS(TENON_OF_1, name, name)
#define TENON_BINARY(name) TENON_FORMS(TENON_OF_2, name, name)

// With --fast-math, these floats take the hardware's instructions.
#ifdef __TENON_FAST_MATH
#define TENON_HASTY(name)                                                        \
  TENON_OF_1(double, name, __ocml_##name##_f64)                                  \
  TENON_OF_1(float, name, __ocml_native_##name##_f32)                            \
  TENON_OF_1(float, name##f, __ocml_native_##name##_f32)                         \
  TENON_OF_1(float, __##name##f, __ocml_native_##name##_f32)
#else
#define TENON_HASTY(name) TENON_UNARY(name) TENON_OF_1(float, __##name##f, __ocml_native_##name##_f32)
#endif

TENON_HASTY(sin) TENON_HASTY(cos) TENON_HASTY(exp) TENON_HASTY(exp10)
TENON_HASTY(log) TENON_HASTY(log2) TENON_HASTY(log10)
TENON_UNARY(fabs) TENON_UNARY(logb) TENON_UNARY(cbrt) TENON_UNARY(exp2) TENON_UNARY(expm1) TENON_UNARY(log1p)
TENON_UNARY(floor) TENON_UNARY(ceil) TENON_UNARY(trunc) TENON_UNARY(rint) TENON_UNARY(nearbyint) TENON_UNARY(round)
TENON_UNARY(tan) TENON_UNARY(asin) TENON_UNARY(acos) TENON_UNARY(atan)
TENON_UNARY(sinh) TENON_UNARY(cosh) TENON_UNARY(tanh) TENON_UNARY(asinh) TENON_UNARY(acosh) TENON_UNARY(atanh)
TENON_UNARY(erf) TENON_UNARY(erfc) TENON_UNARY(tgamma) TENON_UNARY(lgamma)
TENON_UNARY(j0) TENON_UNARY(j1) TENON_UNARY(y0) TENON_UNARY(y1)
TENON_BINARY(pow) TENON_BINARY(atan2) TENON_BINARY(hypot) TENON_BINARY(fmod) TENON_BINARY(remainder)
TENON_BINARY(fdim) TENON_BINARY(copysign) TENON_BINARY(nextafter)
TENON_FORMS(TENON_OF_3, fma, fma)

// The library takes the address of a second result in the thread's own memory.
#define TENON_PRIVATE(type) __attribute__((address_space(5))) type *
extern "C" double __ocml_remquo_f64(double x, double y, TENON_PRIVATE(int) quotient);
extern "C" float __ocml_remquo_f32(float x, float y, TENON_PRIVATE(int) quotient);

// `f` ends the function's name, and `g` that of the compiler's built-in.
#define TENON_EACH_FORM(define) define(double, , , 64) define(float, , f, 32) define(float, f, f, 32)
#define TENON_DEFINE(real, f, g, bits)                                                                        \
  TENON_INLINE real sqrt##f(real x) { return __builtin_sqrt##g(x); }                                          \
  TENON_INLINE real ldexp##f(real x, int power) { return __builtin_ldexp##g(x, power); }                      \
  TENON_INLINE real scalbn##f(real x, int power) { return ldexp(x, power); }                                  \
  TENON_LAZY real scalbln##f(real x, long power) { return ldexp(x, tenon_math::saturate<int>((double)power)); } \
  TENON_INLINE real frexp##f(real x, int *power) { return __builtin_frexp##g(x, power); }                     \
  TENON_LAZY real modf##f(real x, real *whole) {                                                              \
    *whole = trunc(x);                                                                                        \
    return copysign(__builtin_isinf(x) ? (real)0 : x - *whole, x);                                            \
  }                                                                                                           \
  TENON_LAZY real remquo##f(real x, real y, int *quotient) {                                                  \
    int own;                                                                                                  \
    const real rest = __ocml_remquo_f##bits(x, y, (TENON_PRIVATE(int))&own);                                  \
    *quotient = own;                                                                                          \
    return rest;                                                                                              \
  }
TENON_EACH_FORM(TENON_DEFINE)
#undef TENON_DEFINE
#undef TENON_PRIVATE
#undef TENON_HASTY

#include "derived.cuh"

TENON_LAZY double nan(const char *) { return __builtin_nan(""); }
TENON_LAZY float nanf(const char *) { return __builtin_nanf(""); }
TENON_INLINE float pow(float x, int power) { return pow(x, (float)power); }

TENON_LAZY float __tanf(float x) { return __sinf(x) * __builtin_amdgcn_rcpf(__cosf(x)); }
TENON_LAZY float __tanhf(float x) { return tanhf(x); }
TENON_LAZY void __sincosf(float x, float *sine, float *cosine) { *sine = __sinf(x), *cosine = __cosf(x); }
TENON_LAZY float __saturatef(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }
TENON_LAZY float __powf(float x, float y) { return exp2f(y * __log2f(x)); }
TENON_LAZY float __fdividef(float x, float y) { return x * __builtin_amdgcn_rcpf(y); }
// clang-format on
