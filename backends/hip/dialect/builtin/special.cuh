// The math functions that CUDA adds to the C library's, and Bessel functions of any order.
#pragma once

namespace tenon_math {

// f(order) from f(0) and f(1), by the recurrence that both kinds of Bessel function obey.
TENON_LAZY double bessel_upwards(int order, double x, double lower, double upper) {
  for (int k = 1; k < order && !isinf(upper); k++) {
    const double next = 2.0 * k / x * upper - lower;
    lower = upper, upper = next;
  }
  return order ? upper : lower;
}

// Upwards is unstable past order |x|. There J(k) / J(k - 1) comes from a continued fraction, begun well above.
TENON_LAZY double bessel_j(int order, double x) {
  const int stable = fabs(x) < order ? (int)fabs(x) : order;
  double value = bessel_upwards(stable, x, j0(x), j1(x)), ratio = 0;
  if (stable == order) return value;
  for (long k = order + 16L + (long)sqrt(160.0 * order); k > stable; k--) {
    ratio = x / (2.0 * k - x * ratio);
    if (k <= order) value *= ratio;
  }
  return value;
}

template <class Real>
inline Real length(int count, const Real *coordinates) {
  Real sum = 0;
  for (int i = 0; i < count; i++) sum = hypot(sum, coordinates[i]);
  return sum;
}

} // namespace tenon_math

// clang-format off
TENON_UNARY(rsqrt) TENON_UNARY(rcbrt) TENON_UNARY(sinpi) TENON_UNARY(cospi)
TENON_UNARY(erfcx) TENON_UNARY(erfinv) TENON_UNARY(erfcinv) TENON_BINARY(rhypot)
TENON_FORMS(TENON_OF_1, normcdf, ncdf) TENON_FORMS(TENON_OF_1, normcdfinv, ncdfinv)
TENON_FORMS(TENON_OF_1, cyl_bessel_i0, i0) TENON_FORMS(TENON_OF_1, cyl_bessel_i1, i1)
TENON_FORMS(TENON_OF_3, norm3d, len3) TENON_FORMS(TENON_OF_3, rnorm3d, rlen3)
TENON_FORMS(TENON_OF_4, norm4d, len4) TENON_FORMS(TENON_OF_4, rnorm4d, rlen4)

#define TENON_DEFINE(real, f, g, bits)                                                                       \
  TENON_LAZY void sincospi##f(real x, real *sine, real *cosine) { *sine = sinpi(x), *cosine = cospi(x); }    \
  TENON_LAZY real norm##f(int count, const real *v) { return tenon_math::length(count, v); }                 \
  TENON_LAZY real rnorm##f(int count, const real *v) { return 1 / tenon_math::length(count, v); }            \
  TENON_LAZY real jn##f(int order, real x) { return order < 0 ? nan("") : tenon_math::bessel_j(order, x); }  \
  TENON_LAZY real yn##f(int order, real x) {                                                                 \
    return order < 0 ? nan("") : tenon_math::bessel_upwards(order, x, y0((double)x), y1((double)x));         \
  }
TENON_EACH_FORM(TENON_DEFINE)
// clang-format on

#undef TENON_DEFINE
#undef TENON_EACH_FORM
#undef TENON_FORM
#undef TENON_FORMS
#undef TENON_OF_1
#undef TENON_OF_2
#undef TENON_OF_3
#undef TENON_OF_4
#undef TENON_UNARY
#undef TENON_BINARY
