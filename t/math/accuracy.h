/* The functions whose error is measured. The test and the kernels share this list.
 *
 * Each has its name, its arguments, CUDA's bounds in units in the last place for float and for double, and for each of
 * those types the size of argument up to which it has the most to do. */
#ifndef TN_T_MATH_ACCURACY_H
#define TN_T_MATH_ACCURACY_H

// clang-format off
#define MEASURED_FUNCTIONS(each)                                                                        \
  each(exp, (x), 2, 1, 105, 746) each(exp2, (x), 2, 1, 151, 1076) each(exp10, (x), 2, 1, 46, 324)       \
  each(expm1, (x), 1, 1, 90, 711) each(sinh, (x), 3, 2, 90, 711) each(cosh, (x), 2, 1, 90, 711)         \
  each(tanh, (x), 2, 1, 10, 20) each(log, (x), 1, 1, 8, 8) each(log2, (x), 1, 1, 8, 8)                  \
  each(log10, (x), 2, 1, 8, 8) each(log1p, (x), 1, 1, 8, 8) each(pow, (x, y), 4, 2, 8, 8)               \
  each(sin, (x), 2, 2, 2e4, 4e7) each(cos, (x), 2, 2, 2e4, 4e7) each(tan, (x), 4, 2, 2e4, 4e7)          \
  each(sinpi, (x), 1, 2, 4e7, 2e16) each(cospi, (x), 1, 2, 4e7, 2e16) each(asin, (x), 2, 2, 1, 1)       \
  each(acos, (x), 2, 2, 1, 1) each(atan, (x), 2, 2, 8, 8) each(atan2, (x, y), 3, 2, 8, 8)               \
  each(cbrt, (x), 1, 1, 8, 8) each(rcbrt, (x), 1, 1, 8, 8) each(round, (x), 0, 0, 2e7, 1e16)            \
  each(rsqrt, (x), 2, 1, 8, 8) each(hypot, (x, y), 3, 2, 8, 8) each(rhypot, (x, y), 2, 1, 8, 8)         \
  each(norm3d, (x, y, x), 3, 2, 8, 8) each(rnorm4d, (x, y, y, x), 2, 1, 8, 8)                           \
  each(erf, (x), 2, 2, 5, 7) each(erfc, (x), 4, 5, 11, 28) each(erfcx, (x), 4, 4, 11, 28)               \
  each(normcdf, (x), 5, 5, 15, 39) each(erfinv, (x), 2, 5, 1, 1) each(erfcinv, (x), 4, 6, 2, 2)         \
  each(normcdfinv, (x), 5, 8, 1, 1) each(cyl_bessel_i0, (x), 6, 6, 88, 709) each(cyl_bessel_i1, (x), 6, 6, 88, 709)
// clang-format on

#define AS_ENUMERATOR(name, ...) FUNCTION_##name,
enum { MEASURED_FUNCTIONS(AS_ENUMERATOR) FUNCTION_COUNT };

#endif
