// The math functions that CUDA adds to the C library's. A float is worked on as a double.
#pragma once

namespace tenon_math {

constexpr double pi = 3.141592653589793, pi_remainder = 1.2246467991473532e-16;
constexpr long double half_root_pi = 0.886226925452758013649083741671L, root_half = 0.707106781186547524400844362105L;
// Each step doubles the digits of a first guess that has two or three.
constexpr int newton_steps = 3;

// sin(pi x + quarters pi / 2). The reduction to an eighth of a turn is exact.
TENON_LAZY double sine_of_half_turns(double x, int quarters) {
  if (!isfinite(x)) return x - x;
  const double within_turn = x - 2 * trunc(x / 2), nearest = rint(2 * within_turn), rest = within_turn - nearest / 2;
  const int quadrant = (int)nearest + quarters;
  if (rest == 0 && quadrant % 2 == 0) return quarters ? 0 : copysign(0.0, x);
  const double angle = fma(rest, pi, 0.0), lost = fma(rest, pi, -angle) + rest * pi_remainder;
  const double value = quadrant & 1 ? cos(angle) - lost * angle : sin(angle) + lost * (1 - angle * angle / 2);
  return quadrant & 2 ? -value : value;
}

// x is at most a half in size.
TENON_LAZY double central_erfinv(double x) {
  double root = (double)half_root_pi * x * (1 + pi / 12 * x * x);
  for (int i = 0; i < newton_steps; i++) root -= (erf(root) - x) * (double)half_root_pi * exp(root * root);
  return copysign(root, x);
}

TENON_LAZY double scaled_erfc(double x) {
  constexpr double asymptotic_from = 25, overflows_below = -27;
  constexpr int asymptotic_terms = 9;
  const double square = fma(x, x, 0.0);
  if (x < overflows_below) return __builtin_inf();
  if (x < asymptotic_from) return (double)(__builtin_erfcl(x) * exp(square) * (1.0L + fma(x, x, -square)));
  long double sum = 1;
  for (int k = asymptotic_terms; k > 0; k--) sum = 1 - sum * (k - 0.5L) / square;
  return (double)(sum / (2 * half_root_pi * x));
}

// y is at most a half. Newton's method on log erfc, which is nearly a parabola, from Winitzki's approximation.
TENON_LAZY double tail_erfcinv(double y) {
  constexpr double winitzki = 0.147, far_tail = 1e-100;
  if (y == 0) return __builtin_inf();
  const double logarithm = log(y * (2 - y)), middle = 2 / (pi * winitzki) + logarithm / 2;
  double root = sqrt(sqrt(middle * middle - logarithm / winitzki) - middle);
  for (int i = 0; i < newton_steps; i++) {
    if (y < far_tail) {
      const double scaled = scaled_erfc(root);
      root += (log(scaled) - fma(root, root, log(y))) * scaled * (double)half_root_pi;
    } else {
      const double tail = erfc(root);
      root += log1p((tail - y) / y) * tail * exp(root * root) * (double)half_root_pi;
    }
  }
  return root;
}

// The power series, whose terms all have one sign.
TENON_LAZY double bessel_i(int order, double x) {
  constexpr double overflows_above = 720;
  if (!(fabs(x) < overflows_above)) return (order ? x : fabs(x)) * __builtin_inf();
  const long double half = x / 2.0L;
  long double term = order ? half : 1, sum = term;
  for (int k = 1; __builtin_fabsl(term) > 0x1p-64L * __builtin_fabsl(sum); k++)
    sum += term *= half * half / (k * (k + order));
  return (double)sum;
}

// The wide type holds any square. An infinite coordinate wins over a NaN.
template <class Wide, class Real>
inline Wide length(int count, const Real *coordinates) {
  Wide sum = 0;
  bool infinite = false;
  for (int i = 0; i < count; i++) {
    sum += (Wide)coordinates[i] * coordinates[i];
    infinite |= isinf(coordinates[i]);
  }
  if (infinite) return __builtin_inf();
  return sizeof(Wide) > sizeof(double) ? __builtin_sqrtl(sum) : sqrt((double)sum);
}

} // namespace tenon_math

TENON_INLINE double rsqrt(double x) { return 1 / sqrt(x); }
TENON_INLINE float rsqrtf(float x) { return 1 / sqrtf(x); }
TENON_FLOAT_OVERLOAD(rsqrt)

TENON_LAZY double rcbrt(double x) { return (double)(1 / __builtin_cbrtl(x)); }
TENON_LAZY double sinpi(double x) { return tenon_math::sine_of_half_turns(x, 0); }
TENON_LAZY double cospi(double x) { return tenon_math::sine_of_half_turns(x, 1); }
TENON_LAZY double erfcx(double x) { return tenon_math::scaled_erfc(x); }
TENON_LAZY double erfinv(double x) {
  return fabs(x) <= 0.5 ? tenon_math::central_erfinv(x) : copysign(tenon_math::tail_erfcinv(1 - fabs(x)), x);
}
TENON_LAZY double erfcinv(double y) { return y < 0.5 ? tenon_math::tail_erfcinv(y) : erfinv(1 - y); }
TENON_LAZY double normcdf(double x) { return (double)(__builtin_erfcl(-x * tenon_math::root_half) / 2); }
TENON_LAZY double normcdfinv(double p) { return (double)(0 - erfcinv(2 * p) / tenon_math::root_half); }
TENON_LAZY double cyl_bessel_i0(double x) { return tenon_math::bessel_i(0, x); }
TENON_LAZY double cyl_bessel_i1(double x) { return tenon_math::bessel_i(1, x); }

TENON_LAZY float normcdff(float x) { return (float)(erfc(-x * (double)tenon_math::root_half) / 2); }
TENON_LAZY float normcdf(float x) { return normcdff(x); }

// clang-format off
#define TENON_FLOAT_FORMS(name)                                          \
  TENON_LAZY float name##f(float x) { return (float)name((double)x); }   \
  TENON_LAZY float name(float x) { return name##f(x); }
TENON_FLOAT_FORMS(rcbrt) TENON_FLOAT_FORMS(sinpi) TENON_FLOAT_FORMS(cospi)
TENON_FLOAT_FORMS(erfcx) TENON_FLOAT_FORMS(erfinv) TENON_FLOAT_FORMS(erfcinv) TENON_FLOAT_FORMS(normcdfinv)
TENON_FLOAT_FORMS(cyl_bessel_i0) TENON_FLOAT_FORMS(cyl_bessel_i1)

#define TENON_SINCOSPI(real, f) \
  TENON_LAZY void sincospi##f(real x, real *sine, real *cosine) { *sine = sinpi(x), *cosine = cospi(x); }
TENON_EACH_FORM(TENON_SINCOSPI)

#define TENON_NORMS(real, wide, f)                                                                                  \
  TENON_LAZY real norm##f(int count, const real *v) { return (real)tenon_math::length<wide>(count, v); }            \
  TENON_LAZY real rnorm##f(int count, const real *v) { return (real)(1 / tenon_math::length<wide>(count, v)); }     \
  TENON_LAZY real rhypot##f(real x, real y) { real v[] = {x, y}; return rnorm##f(2, v); }                           \
  TENON_LAZY real norm3d##f(real x, real y, real z) { real v[] = {x, y, z}; return norm##f(3, v); }                 \
  TENON_LAZY real rnorm3d##f(real x, real y, real z) { real v[] = {x, y, z}; return rnorm##f(3, v); }               \
  TENON_LAZY real norm4d##f(real x, real y, real z, real w) { real v[] = {x, y, z, w}; return norm##f(4, v); }      \
  TENON_LAZY real rnorm4d##f(real x, real y, real z, real w) { real v[] = {x, y, z, w}; return rnorm##f(4, v); }
    // clang-format on
    TENON_NORMS(double, long double, ) TENON_NORMS(float, double, f)

#undef TENON_FLOAT_FORMS
#undef TENON_SINCOSPI
#undef TENON_NORMS
#undef TENON_EACH_FORM
#undef TENON_FLOAT_OVERLOAD
#undef TENON_FLOAT_WIDENED
