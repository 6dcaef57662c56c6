// The math functions that follow from others. A backend's libm.cuh includes this once it has those.
#pragma once

// clang-format off
// The C library's conversions to integers do not saturate.
#define TENON_DERIVE(real, f)                                                                         \
  TENON_LAZY long lrint##f(real x) { return tenon_math::saturate<long>(rint(x)); }                    \
  TENON_LAZY long long llrint##f(real x) { return tenon_math::saturate<long long>(rint(x)); }         \
  TENON_LAZY long lround##f(real x) { return tenon_math::saturate<long>(round(x)); }                  \
  TENON_LAZY long long llround##f(real x) { return tenon_math::saturate<long long>(round(x)); }       \
  TENON_LAZY int ilogb##f(real x) { return tenon_math::saturate<int>((double)logb(x)); }              \
  template <int = 0> TENON_INLINE void sincos##f(real x, real *sine, real *cosine) { *sine = sin(x), *cosine = cos(x); }
TENON_DERIVE(double, ) TENON_DERIVE(float, ) TENON_DERIVE(float, f)
#undef TENON_DERIVE

#define TENON_CLASSIFY(real, f)                                          \
  TENON_INLINE int isnan(real x) { return __builtin_isnan(x); }          \
  TENON_INLINE int isinf(real x) { return __builtin_isinf(x) != 0; }     \
  TENON_INLINE int isfinite(real x) { return __builtin_isfinite(x); }    \
  TENON_INLINE int signbit(real x) { return __builtin_signbit(x) != 0; } \
  TENON_LAZY int __isnan##f(real x) { return isnan(x); }                 \
  TENON_LAZY int __isinf##f(real x) { return isinf(x); }                 \
  TENON_LAZY int __finite##f(real x) { return isfinite(x); }             \
  TENON_LAZY int __signbit##f(real x) { return signbit(x); }
TENON_CLASSIFY(double, ) TENON_CLASSIFY(float, f)
#undef TENON_CLASSIFY

template <int = 0> TENON_INLINE double pow(double x, int power) { return pow(x, (double)power); }
TENON_INLINE double copysign(double x, float sign) { return copysign(x, (double)sign); }
TENON_INLINE double copysign(float x, double sign) { return copysign((double)x, sign); }
TENON_LAZY double fdivide(double x, double y) { return x / y; }
TENON_LAZY float fdividef(float x, float y) { return x / y; }
// clang-format on
