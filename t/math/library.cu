// The math library, for float or for double (-DDOUBLE). The bounds are those of the CUDA programming guide.
#include "probe.cuh"

#ifdef DOUBLE
typedef double real;
#define F(name) name
#define PER_TYPE(for_float, for_double) for_double
#else
typedef float real;
#define F(name) name##f
#define PER_TYPE(for_float, for_double) for_float
#endif

// The overload without the suffix gives the same type and value.
template <class Value>
__device__ bool same(Value overloaded, Value suffixed) {
  return bits_of(overloaded) == bits_of(suffixed);
}
#define OVERLOADED(name, ...) out.write("overload of " #name, same(name(__VA_ARGS__), F(name)(__VA_ARGS__)))
#define ROUNDED(name, ...) EXACT(F(name)(__VA_ARGS__)), OVERLOADED(name, __VA_ARGS__)
#define BOUNDED(float_ulps, double_ulps, name, ...) \
  WITHIN(PER_TYPE(float_ulps, double_ulps), F(name)(__VA_ARGS__)), OVERLOADED(name, __VA_ARGS__)
#define BESSEL(name, ...) \
  NEAR(PER_TYPE(9, 7), PER_TYPE(2.2e-6, 5e-12), F(name)(__VA_ARGS__)), OVERLOADED(name, __VA_ARGS__)

__device__ __noinline__ void exact_functions(prober &out, real x, real y, real z, int n) {
  EXACT(x + y), EXACT(x - y), EXACT(x * y), EXACT(x / y), EXACT(x * y + z);
  ROUNDED(sqrt, x), ROUNDED(fabs, x), ROUNDED(fma, x, y, z), ROUNDED(floor, x);
  ROUNDED(ceil, x), ROUNDED(trunc, x), ROUNDED(round, x), ROUNDED(rint, x);
  ROUNDED(nearbyint, x), ROUNDED(lrint, x), ROUNDED(llrint, x), ROUNDED(lround, x);
  ROUNDED(llround, x), ROUNDED(fmin, x, y), ROUNDED(fmax, x, y), ROUNDED(fdim, x, y);
  ROUNDED(fmod, x, y), ROUNDED(remainder, x, y), ROUNDED(copysign, x, y), ROUNDED(nextafter, x, y);
  ROUNDED(logb, x), ROUNDED(ilogb, x), ROUNDED(ldexp, x, n), ROUNDED(scalbn, x, n);
  ROUNDED(scalbln, x, n * 3L);
  EXACT(min(x, y)), EXACT(max(x, y)), EXACT(abs(x)), EXACT(F(fdivide)(x, y)), EXACT(F(nan)(""));
  EXACT(min((float)x, (double)y)), EXACT(max((double)x, (float)y));
  EXACT(copysign((float)x, (double)y)), EXACT(copysign((double)x, (float)y));
  EXACT(together(!isnan(x), !isinf(x), !isfinite(x), x == x && signbit(x)));
  EXACT(together(!F(__isnan)(x), !F(__isinf)(x), !F(__finite)(x), x == x && F(__signbit)(x)));

  int exponent, quotient;
  real whole;
  ROUNDED(frexp, x, &exponent);
  EXACT(exponent);
  ROUNDED(modf, x, &whole);
  EXACT(whole);
  ROUNDED(remquo, x, y, &quotient);
  EXACT(isnan(remainder(x, y)) ? 0 : quotient % 8);
}

__device__ __noinline__ void elementary_functions(prober &out, real a, real b, int n) {
  BOUNDED(2, 1, rsqrt, a), BOUNDED(1, 1, cbrt, a), BOUNDED(1, 1, rcbrt, a), BOUNDED(2, 1, exp, a);
  BOUNDED(2, 1, exp2, a), BOUNDED(2, 1, exp10, a), BOUNDED(1, 1, expm1, a), BOUNDED(1, 1, log, a);
  BOUNDED(1, 1, log2, a), BOUNDED(2, 1, log10, a), BOUNDED(1, 1, log1p, a), BOUNDED(2, 2, sin, a);
  BOUNDED(2, 2, cos, a), BOUNDED(4, 2, tan, a), BOUNDED(1, 2, sinpi, a), BOUNDED(1, 2, cospi, a);
  BOUNDED(2, 2, asin, a), BOUNDED(2, 2, acos, a), BOUNDED(2, 2, atan, a), BOUNDED(3, 2, atan2, a, b);
  BOUNDED(3, 2, sinh, a), BOUNDED(2, 1, cosh, a), BOUNDED(2, 1, tanh, a), BOUNDED(3, 3, asinh, a);
  BOUNDED(4, 3, acosh, a), BOUNDED(3, 2, atanh, a), BOUNDED(4, 2, pow, a, b);
  WITHIN(PER_TYPE(4, 2), pow(a, n % 4));

  real sine, cosine;
  WITHIN(2, (F(sincos)(a, &sine, &cosine), sine));
  WITHIN(2, (sincos(a, &sine, &cosine), cosine));
  WITHIN(PER_TYPE(1, 2), (F(sincospi)(a, &sine, &cosine), sine));
  WITHIN(PER_TYPE(1, 2), (sincospi(a, &sine, &cosine), cosine));
}

__device__ __noinline__ void special_functions(prober &out, real a, int order) {
  BOUNDED(2, 2, erf, a), BOUNDED(4, 5, erfc, a), BOUNDED(4, 4, erfcx, a), BOUNDED(2, 5, erfinv, a);
  BOUNDED(4, 6, erfcinv, a), BOUNDED(5, 5, normcdf, a), BOUNDED(5, 8, normcdfinv, a), BOUNDED(5, 10, tgamma, a);
  // CUDA states no bound among the zeros of lgamma.
  const real clear_of_zeros = a > PER_TYPE(-10.001, -23.0001) && a < -2.26 ? -a : a;
  BOUNDED(6, 4, lgamma, clear_of_zeros), BOUNDED(6, 6, cyl_bessel_i0, a), BOUNDED(6, 6, cyl_bessel_i1, a),
      BESSEL(j0, a);
  BESSEL(j1, a), BESSEL(y0, a), BESSEL(y1, a);
  // The GPU can give a NaN for jn near 0.
  const real not_tiny = fabs(a) < 1e-20 ? 1 : a;
  BESSEL(jn, order, not_tiny), BESSEL(yn, order, a);
}

__device__ __noinline__ void norms(prober &out, real a, real b, real c, real d) {
  const real five[] = {a, b, c, d, 1};
  BOUNDED(3, 2, hypot, a, b);
  WITHIN(PER_TYPE(2, 1), F(rhypot)(a, b));
  WITHIN(PER_TYPE(3, 2), F(norm3d)(a, b, c)), WITHIN(PER_TYPE(2, 1), F(rnorm3d)(a, b, c));
  WITHIN(PER_TYPE(3, 2), F(norm4d)(a, b, c, d)), WITHIN(PER_TYPE(2, 1), F(rnorm4d)(a, b, c, d));
  WITHIN(3, F(norm)(5, five)), WITHIN(3, F(rnorm)(5, five));
}

__device__ void library(prober &out, int row) {
  const int n = (int)integer_bits(row, 2) % PER_TYPE(300, 2200), order = row % 5 - 1;
  const real a = typical<real>(row, 0), b = typical<real>(row, 1);
  exact_functions(out, hard<real>(row, 0), hard<real>(row, 1), hard<real>(row, 2), n);
  elementary_functions(out, a, b, n);
  special_functions(out, a, order);
  norms(out, a, b, typical<real>(row, 2), typical<real>(row, 3));
}

PROBE(library)
