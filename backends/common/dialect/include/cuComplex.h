// Complex numbers as float2 and double2.
#pragma once

typedef float2 cuFloatComplex, cuComplex;
typedef double2 cuDoubleComplex;

// clang-format off
#define TENON_COMPLEX(type, real, f)                                                                                 \
  TENON_INLINE type make_##type(real re, real im) { return {re, im}; }                                               \
  TENON_INLINE real cuCreal##f(type a) { return a.x; }                                                               \
  TENON_INLINE real cuCimag##f(type a) { return a.y; }                                                               \
  TENON_INLINE real cuCabs##f(type a) { return isnan(a.x) || isnan(a.y) ? a.x + a.y : hypot(a.x, a.y); }             \
  TENON_INLINE type cuConj##f(type a) { return {a.x, -a.y}; }                                                        \
  TENON_INLINE type cuCadd##f(type a, type b) { return {a.x + b.x, a.y + b.y}; }                                     \
  TENON_INLINE type cuCsub##f(type a, type b) { return {a.x - b.x, a.y - b.y}; }                                     \
  TENON_INLINE type cuCmul##f(type a, type b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }             \
  TENON_INLINE type cuCfma##f(type a, type b, type c) {                                                              \
    return {a.x * b.x + c.x - a.y * b.y, a.x * b.y + c.y + a.y * b.x};                                               \
  }                                                                                                                  \
  /* Scaled by the divisor's size, so that its squares neither overflow nor vanish. */                               \
  TENON_INLINE type cuCdiv##f(type a, type b) {                                                                      \
    const real scale = 1 / (fabs(b.x) + fabs(b.y));                                                                  \
    a = {a.x * scale, a.y * scale}, b = {b.x * scale, b.y * scale};                                                  \
    const real inverse = 1 / (b.x * b.x + b.y * b.y);                                                                \
    return {(a.x * b.x + a.y * b.y) * inverse, (a.y * b.x - a.x * b.y) * inverse};                                   \
  }
// clang-format on
TENON_COMPLEX(cuFloatComplex, float, f)
TENON_COMPLEX(cuDoubleComplex, double, )
#undef TENON_COMPLEX

TENON_INLINE cuComplex make_cuComplex(float re, float im) { return {re, im}; }
TENON_INLINE cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex a) { return {a.x, a.y}; }
TENON_INLINE cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex a) { return {(float)a.x, (float)a.y}; }
