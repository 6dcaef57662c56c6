// Complex numbers as float2 and double2. A host's C includes this too.
#pragma once

typedef float2 cuFloatComplex, cuComplex;
typedef double2 cuDoubleComplex;

// clang-format off
#define TENON_COMPLEX(type, real, f)                                                                                 \
  TENON_INLINE type make_##type(real re, real im) { return make_##real##2(re, im); }                                 \
  TENON_INLINE real cuCreal##f(type a) { return a.x; }                                                               \
  TENON_INLINE real cuCimag##f(type a) { return a.y; }                                                               \
  TENON_INLINE real cuCabs##f(type a) { return isnan(a.x) || isnan(a.y) ? a.x + a.y : hypot##f(a.x, a.y); }          \
  TENON_INLINE type cuConj##f(type a) { return make_##type(a.x, -a.y); }                                             \
  TENON_INLINE type cuCadd##f(type a, type b) { return make_##type(a.x + b.x, a.y + b.y); }                          \
  TENON_INLINE type cuCsub##f(type a, type b) { return make_##type(a.x - b.x, a.y - b.y); }                          \
  TENON_INLINE type cuCmul##f(type a, type b) { return make_##type(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }  \
  TENON_INLINE type cuCfma##f(type a, type b, type c) {                                                              \
    return make_##type(a.x * b.x + c.x - a.y * b.y, a.x * b.y + c.y + a.y * b.x);                                    \
  }                                                                                                                  \
  /* Scaled by the divisor's size, so that its squares neither overflow nor vanish. */                               \
  TENON_INLINE type cuCdiv##f(type a, type b) {                                                                      \
    const real scale = 1 / (fabs##f(b.x) + fabs##f(b.y));                                                            \
    a = make_##type(a.x * scale, a.y * scale), b = make_##type(b.x * scale, b.y * scale);                            \
    const real inverse = 1 / (b.x * b.x + b.y * b.y);                                                                \
    return make_##type((a.x * b.x + a.y * b.y) * inverse, (a.y * b.x - a.x * b.y) * inverse);                        \
  }
// clang-format on
TENON_COMPLEX(cuFloatComplex, float, f)
TENON_COMPLEX(cuDoubleComplex, double, )
#undef TENON_COMPLEX

TENON_INLINE cuComplex make_cuComplex(float re, float im) { return make_float2(re, im); }
TENON_INLINE cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex a) { return make_double2(a.x, a.y); }
TENON_INLINE cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex a) { return make_float2((float)a.x, (float)a.y); }
