/* The math functions of a program's device code, by their names for doubles. Each has a twin for floats, whose name
 * ends in f. The CPU's are in the dialect, and a GPU's in libdevice.
 *
 * The macros take the result, the name and the parameters, for the type `real`. */
#define __TENON_OF_1(each, real, name) each(real, name, (real))
#define __TENON_OF_2(each, real, name) each(real, name, (real, real))

/* clang-format off */
/* Those that C++ has overloads for. */
#define __TENON_STANDARD_MATH(each, real)                                                                              \
  __TENON_OF_1(each, real, acos) __TENON_OF_1(each, real, acosh) __TENON_OF_1(each, real, asin)                        \
  __TENON_OF_1(each, real, asinh) __TENON_OF_1(each, real, atan) __TENON_OF_1(each, real, atanh)                       \
  __TENON_OF_1(each, real, cbrt) __TENON_OF_1(each, real, ceil) __TENON_OF_1(each, real, cos)                          \
  __TENON_OF_1(each, real, cosh) __TENON_OF_1(each, real, erf) __TENON_OF_1(each, real, erfc)                          \
  __TENON_OF_1(each, real, exp) __TENON_OF_1(each, real, exp2) __TENON_OF_1(each, real, expm1)                         \
  __TENON_OF_1(each, real, fabs) __TENON_OF_1(each, real, floor) __TENON_OF_1(each, real, lgamma)                      \
  __TENON_OF_1(each, real, log) __TENON_OF_1(each, real, log10) __TENON_OF_1(each, real, log1p)                        \
  __TENON_OF_1(each, real, log2) __TENON_OF_1(each, real, logb) __TENON_OF_1(each, real, nearbyint)                    \
  __TENON_OF_1(each, real, rint) __TENON_OF_1(each, real, round) __TENON_OF_1(each, real, sin)                         \
  __TENON_OF_1(each, real, sinh) __TENON_OF_1(each, real, sqrt) __TENON_OF_1(each, real, tan)                          \
  __TENON_OF_1(each, real, tanh) __TENON_OF_1(each, real, tgamma) __TENON_OF_1(each, real, trunc)                      \
  __TENON_OF_2(each, real, atan2) __TENON_OF_2(each, real, copysign) __TENON_OF_2(each, real, fdim)                    \
  __TENON_OF_2(each, real, fmax) __TENON_OF_2(each, real, fmin) __TENON_OF_2(each, real, fmod)                         \
  __TENON_OF_2(each, real, hypot) __TENON_OF_2(each, real, nextafter) __TENON_OF_2(each, real, pow)                    \
  __TENON_OF_2(each, real, remainder)                                                                                  \
  each(real, fma, (real, real, real)) each(real, ldexp, (real, int)) each(real, scalbn, (real, int))                   \
  each(real, frexp, (real, int *)) each(real, modf, (real, real *)) each(real, remquo, (real, real, int *))            \
  each(int, ilogb, (real)) each(long, lrint, (real)) each(long, lround, (real)) each(long long, llrint, (real))        \
  each(long long, llround, (real)) each(real, nan, (const char *))

/* Those that it has none for: CUDA's own, and some of the C library's. */
#define __TENON_OTHER_UNARY_MATH(each, real)                                                                           \
  __TENON_OF_1(each, real, cospi) __TENON_OF_1(each, real, cyl_bessel_i0) __TENON_OF_1(each, real, cyl_bessel_i1)      \
  __TENON_OF_1(each, real, erfcinv) __TENON_OF_1(each, real, erfcx) __TENON_OF_1(each, real, erfinv)                   \
  __TENON_OF_1(each, real, exp10) __TENON_OF_1(each, real, j0) __TENON_OF_1(each, real, j1)                            \
  __TENON_OF_1(each, real, normcdf) __TENON_OF_1(each, real, normcdfinv) __TENON_OF_1(each, real, rcbrt)               \
  __TENON_OF_1(each, real, rsqrt) __TENON_OF_1(each, real, sinpi) __TENON_OF_1(each, real, y0)                         \
  __TENON_OF_1(each, real, y1)

#define __TENON_MATH(each, real)                                                                                       \
  __TENON_STANDARD_MATH(each, real) __TENON_OTHER_UNARY_MATH(each, real) __TENON_OF_2(each, real, rhypot)              \
  each(void, sincos, (real, real *, real *)) each(void, sincospi, (real, real *, real *))                              \
  each(real, jn, (int, real)) each(real, yn, (int, real))                                                              \
  each(real, norm, (int, const real *)) each(real, rnorm, (int, const real *))                                         \
  each(real, norm3d, (real, real, real)) each(real, rnorm3d, (real, real, real))                                       \
  each(real, norm4d, (real, real, real, real)) each(real, rnorm4d, (real, real, real, real))

/* These have only the twin. */
#define __TENON_FAST_MATH(each)                                                                                        \
  __TENON_OF_1(each, float, __cos) __TENON_OF_1(each, float, __exp) __TENON_OF_1(each, float, __exp10)                 \
  __TENON_OF_1(each, float, __log) __TENON_OF_1(each, float, __log10) __TENON_OF_1(each, float, __log2)                \
  __TENON_OF_1(each, float, __saturate) __TENON_OF_1(each, float, __sin) __TENON_OF_1(each, float, __tan)              \
  __TENON_OF_1(each, float, __tanh) __TENON_OF_2(each, float, __fdivide) __TENON_OF_2(each, float, __pow)              \
  each(void, __sincos, (float, float *, float *))
/* clang-format on */
