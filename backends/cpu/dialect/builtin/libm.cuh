// The functions that the C library has too.
#pragma once

#define TENON_LIBM1(name)          \
  extern "C" double name(double);  \
  extern "C" float name##f(float); \
  float name(float) __asm__(#name "f");
#define TENON_LIBM2(name)                 \
  extern "C" double name(double, double); \
  extern "C" float name##f(float, float); \
  float name(float, float) __asm__(#name "f");
#define TENON_SIMPLE1(name)        \
  extern "C" double name(double);  \
  extern "C" float name##f(float); \
  TENON_INLINE float name(float x) { return __builtin_##name##f(x); }

TENON_SIMPLE1(sqrt)
TENON_SIMPLE1(fabs)
TENON_SIMPLE1(floor)
TENON_SIMPLE1(ceil)
TENON_SIMPLE1(trunc)
TENON_SIMPLE1(rint)
TENON_SIMPLE1(nearbyint)
TENON_SIMPLE1(round)
TENON_LIBM1(sin)
TENON_LIBM1(cos)
TENON_LIBM1(tan)
TENON_LIBM1(asin)
TENON_LIBM1(acos)
TENON_LIBM1(atan)
TENON_LIBM1(sinh)
TENON_LIBM1(cosh)
TENON_LIBM1(tanh)
TENON_LIBM1(exp)
TENON_LIBM1(exp2)
TENON_LIBM1(expm1)
TENON_LIBM1(log)
TENON_LIBM1(log2)
TENON_LIBM1(log10)
TENON_LIBM1(log1p)
TENON_LIBM1(cbrt)
TENON_LIBM1(erf)
TENON_LIBM1(erfc)
TENON_LIBM2(pow)
TENON_LIBM2(atan2)
TENON_LIBM2(fmod)
TENON_LIBM2(hypot)
TENON_LIBM2(copysign)

extern "C" {
double fma(double, double, double);
float fmaf(float, float, float);
void *memcpy(void *, const void *, size_t);
void *memset(void *, int, size_t);
}
TENON_INLINE float fma(float x, float y, float z) { return __builtin_fmaf(x, y, z); }
