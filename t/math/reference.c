/* The true values of the measured functions. */
#include "t/math/reference.h"

#include <float.h>
#include <math.h>

#include "t/math/accuracy.h"

static const long double pi = 3.14159265358979323846264338327950288L, half = 0.5L;

static long double true_sinpi(long double x) {
  const long double rest = remainderl(x, 1);
  if (rest == 0) return copysignl(0, x);
  return fmodl(x - rest, 2) == 0 ? sinl(pi * rest) : -sinl(pi * rest);
}

static long double true_cospi(long double x) { return true_sinpi(half - fabsl(remainderl(x, 2))); }

static long double true_erfcx(long double x) {
  enum { ASYMPTOTIC_FROM = 50, ASYMPTOTIC_TERMS = 10 };
  if (x < -ASYMPTOTIC_FROM) return HUGE_VALL;
  if (x < ASYMPTOTIC_FROM) return erfcl(x) * expl(x * x) * (1 + fmal(x, x, -(x * x)));
  long double sum = 1;
  for (int k = ASYMPTOTIC_TERMS; k > 0; k--) sum = 1 - sum * (k - half) / (x * x);
  return sum / (sqrtl(pi) * x);
}

/* The last term makes up for the rounding of erfc's argument, which the far tail magnifies. */
static long double true_normcdf(long double x) {
  const long double a = -x * sqrtl(half);
  if (x == 0 || isinf(x)) return erfcl(a) / 2;
  const long double lost = (fmal(-a, a, half * x * x) + fmal(half * x, x, -(half * x * x))) / (2 * a);
  return erfcl(a) / 2 - lost * expl(-a * a) / sqrtl(pi);
}

/* The root of erf r = x, where rest is 1 - |x|. Newton's method is on erf, or in the tail on log erfc. */
static long double inverse_of_erf(long double x, long double rest) {
  enum { STEPS = 7 };
  if (!(rest > 0)) return rest == 0 ? x * HUGE_VALL : (long double)NAN;
  long double root = rest > half ? 0 : sqrtl(-logl(rest));
  for (int i = 0; i < STEPS; i++) {
    const long double miss = rest > half ? fabsl(x) - erfl(root) : logl(erfcl(root) / rest) * erfcl(root);
    root += miss * expl(root * root) * sqrtl(pi) / 2;
  }
  return copysignl(root, x);
}

static long double true_erfcinv(long double y) { return inverse_of_erf(1 - y, y < 1 ? y : 2 - y); }

static long double true_bessel_i(int order, long double x) {
  enum { OVERFLOWS_ABOVE = 1000 };
  if (!(fabsl(x) < OVERFLOWS_ABOVE)) return (order ? x : fabsl(x)) * HUGE_VALL;
  long double term = order ? x / 2 : 1;
  long double sum = term;
  for (int k = 1; fabsl(term) > LDBL_EPSILON * fabsl(sum); k++) {
    term = term * x * x / (4 * k * (k + order));
    sum += term;
  }
  return sum;
}

long double reference(int function, long double x, long double y) {
  switch (function) {
    case FUNCTION_exp: return expl(x);
    case FUNCTION_exp2: return exp2l(x);
    case FUNCTION_exp10: return powl(10, x);
    case FUNCTION_expm1: return expm1l(x);
    case FUNCTION_sinh: return sinhl(x);
    case FUNCTION_cosh: return coshl(x);
    case FUNCTION_tanh: return tanhl(x);
    case FUNCTION_log: return logl(x);
    case FUNCTION_log2: return log2l(x);
    case FUNCTION_log10: return log10l(x);
    case FUNCTION_log1p: return log1pl(x);
    case FUNCTION_pow: return powl(x, y);
    case FUNCTION_sin: return sinl(x);
    case FUNCTION_cos: return cosl(x);
    case FUNCTION_tan: return tanl(x);
    case FUNCTION_sinpi: return true_sinpi(x);
    case FUNCTION_cospi: return true_cospi(x);
    case FUNCTION_asin: return asinl(x);
    case FUNCTION_acos: return acosl(x);
    case FUNCTION_atan: return atanl(x);
    case FUNCTION_atan2: return atan2l(x, y);
    case FUNCTION_cbrt: return cbrtl(x);
    case FUNCTION_rcbrt: return 1 / cbrtl(x);
    case FUNCTION_round: return roundl(x);
    case FUNCTION_rsqrt: return 1 / sqrtl(x);
    case FUNCTION_hypot: return hypotl(x, y);
    case FUNCTION_rhypot: return 1 / hypotl(x, y);
    case FUNCTION_norm3d: return hypotl(hypotl(x, y), x);
    case FUNCTION_rnorm4d: return sqrtl(half) / hypotl(x, y);
    case FUNCTION_erf: return erfl(x);
    case FUNCTION_erfc: return erfcl(x);
    case FUNCTION_erfcx: return true_erfcx(x);
    case FUNCTION_normcdf: return true_normcdf(x);
    case FUNCTION_erfinv: return inverse_of_erf(x, 1 - fabsl(x));
    case FUNCTION_erfcinv: return true_erfcinv(x);
    case FUNCTION_normcdfinv: return 0 - sqrtl(2) * true_erfcinv(2 * x);
    case FUNCTION_cyl_bessel_i0: return true_bessel_i(0, x);
    default: return true_bessel_i(1, x);
  }
}
