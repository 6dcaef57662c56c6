// The rest of the math functions that CUDA adds to the C library's.
#pragma once

namespace tenon_math {

// The power series, whose terms all have one sign. Hundreds of them can count, so they and their sum are pairs.
TENON_LAZY double bessel_i(int order, double x) {
  constexpr double overflows_above = 720, headroom = 0x1p32, negligible = 0x1p-60;
  if (!(fabs(x) < overflows_above)) return (order ? x : fabs(x)) * __builtin_inf();
  const double half = x / 2;
  elementary::pair<double> term = {1 / headroom, 0}, sum = term;
  for (int k = 1; term.head > negligible * sum.head; k++) {
    const double divisor = k * (k + order), ratio = half / divisor, ratio_tail = fma(-ratio, divisor, half) / divisor;
    term = elementary::multiply(elementary::multiply(term, {half, 0}), {ratio, ratio_tail});
    const auto next = elementary::two_sum(sum.head, term.head);
    sum = {next.head, sum.tail + term.tail + next.tail};
  }
  return (sum.head + sum.tail) * (order ? x * (headroom / 2) : headroom);
}

} // namespace tenon_math

TENON_LAZY double cyl_bessel_i0(double x) { return tenon_math::bessel_i(0, x); }
TENON_LAZY double cyl_bessel_i1(double x) { return tenon_math::bessel_i(1, x); }

// clang-format off
#define TENON_FLOAT_FORMS(name)                                          \
  TENON_LAZY float name##f(float x) { return (float)name((double)x); }   \
  TENON_LAZY float name(float x) { return name##f(x); }
TENON_FLOAT_FORMS(cyl_bessel_i0) TENON_FLOAT_FORMS(cyl_bessel_i1)

#define TENON_SINCOSPI(real, f) \
  TENON_LAZY void sincospi##f(real x, real *sine, real *cosine) { *sine = sinpi(x), *cosine = cospi(x); }
TENON_EACH_FORM(TENON_SINCOSPI)

#define TENON_NORMS(real, f)                                                                                        \
  TENON_LAZY real norm##f(int count, const real *v) { return tenon_math::elementary::length(count, v, false); }     \
  TENON_LAZY real rnorm##f(int count, const real *v) { return tenon_math::elementary::length(count, v, true); }     \
  TENON_LAZY real rhypot##f(real x, real y) { real v[] = {x, y}; return rnorm##f(2, v); }                           \
  TENON_LAZY real norm3d##f(real x, real y, real z) { real v[] = {x, y, z}; return norm##f(3, v); }                 \
  TENON_LAZY real rnorm3d##f(real x, real y, real z) { real v[] = {x, y, z}; return rnorm##f(3, v); }               \
  TENON_LAZY real norm4d##f(real x, real y, real z, real w) { real v[] = {x, y, z, w}; return norm##f(4, v); }      \
  TENON_LAZY real rnorm4d##f(real x, real y, real z, real w) { real v[] = {x, y, z, w}; return rnorm##f(4, v); }
TENON_NORMS(double, ) TENON_NORMS(float, f)

#undef TENON_FLOAT_FORMS
#undef TENON_SINCOSPI
#undef TENON_NORMS
#undef TENON_EACH_FORM
#undef TENON_FLOAT_OVERLOAD
#undef TENON_FLOAT_WIDENED
