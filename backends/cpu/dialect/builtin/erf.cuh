// Inline error functions and their inverses. Away from zero they come from erfc a = e^(-a^2) erfcx a, for a >= 0.
#pragma once

#include "exponential.cuh"

namespace tenon_math::elementary {

// factor erfcx a, where erfcx a = (1 + t p) / (1 + 2 a) and t = a / (a + 2). Fits p in t - 1/2, for every a >= 0.
template <class Real>
TENON_INLINE Real times_erfcx(Real factor, Real a) {
  const Real t = a / (a + 2), centred = t - (Real)0.5;
  const Real p = is_float<Real>
                     ? polynomial(centred, 0.14965908, 0.08841387, -0.2421468, -0.23504148, 0.27731088, 0.4171036,
                                  -0.46562597, -0.63453656, 1.6296861, -1.4789692, 0.5539568)
                     : polynomial(centred, 0.3145383726648988, -0.14968614143783862, -0.6764136959452707,
                                  0.11988310464787824, 0.6904384560235923, 0.14908699249592725, -0.36340793161012624,
                                  -0.31530978308105667, -0.023100839288595888, 0.22025253200711697, 0.23210085358761903,
                                  0.003980021354955278, -0.22304823478447997, -0.18670972562160076, 0.08716978385399143,
                                  0.2657340142980284, 0.0784530668501905, -0.27184864757306304, -0.23702004865455584,
                                  0.2812414018408472, 0.41762914716751276, -0.4659030560768033, -0.634568487834501,
                                  1.629694484183873, -1.478968832553096, 0.5539567631050575);
  return (factor * t * p + factor) / (1 + 2 * a);
}

// erfc(x sqrt(weight)) weight, for a weight of 1 or 1/2. The exponent comes from x itself, as it must be exact.
template <class Real>
TENON_INLINE Real weighted_erfc(Real x, Real weight, Real root_of_weight) {
  const Real size = at_most(fabs(x), per_type<Real>(12, 32) / root_of_weight);
  const auto squared = square(size);
  const auto e = exp_parts(-weight * squared.head, -weight * squared.tail);
  const Real tail = scale(times_erfcx(weight * e.unscaled(), size * root_of_weight), e.power), rest = 2 * weight - tail;
  return x < 0 ? rest : tail;
}

template <class Real>
TENON_INLINE Real erfc(Real x) {
  return weighted_erfc<Real>(x, 1, 1);
}

template <class Real>
TENON_INLINE Real normcdf(Real x) {
  return weighted_erfc<Real>(-x, 0.5, 0.7071067811865476);
}

template <class Real>
TENON_INLINE Real erfcx(Real x) {
  constexpr Real huge = 0x1p100; // beyond it erfcx is proportional to 1 / x, and 2 x may overflow
  const Real size = fabs(x), shrink = size > huge ? (Real)0.25 : 1;
  const Real finite = times_erfcx(shrink, size * shrink), positive = size == infinity<Real> ? 0 : finite;
  const auto squared = square(at_most(size, per_type<Real>(12, 32)));
  const Real negative = 2 * exp_parts(squared.head, squared.tail).value() - positive;
  return x < 0 ? negative : positive;
}

// Fits erf x / x - 1 in x^2, for |x| <= 1. For a float it also fits log erfc x in x - 1, for 1 <= x <= 4.
template <class Real>
TENON_INLINE Real erf(Real x) {
  const Real size = at_most(fabs(x), per_type<Real>(4, 6)), z = size * size;
  const Real curve =
      is_float<Real>
          ? polynomial(z, 7.807466e-5, -0.0007997992, 0.0051871743, -0.02685335, 0.11283579, -0.37612626, 0.12837917)
          : polynomial(z, -7.88443450437916e-10, 1.3766393001639375e-8, -1.6218765935504265e-7, 1.6448679189830048e-6,
                       -1.4924827719882897e-5, 0.00012055298788802194, -0.0008548326063669721, 0.005223977607690045,
                       -0.02686617064308514, 0.11283791670942114, -0.3761263890318341, 0.12837916709551256);
  const Real tail = is_float<Real> ? exp(polynomial(size - 1, 0.0001855706, -0.0018261506, 0.009890875, -0.041500676,
                                                    -0.8431183, -2.6389668, -1.8496056))
                                   : erfc(size);
  const Real small = size + size * curve, large = 1 - tail;
  return copysign(size < 1 ? small : large, x);
}

// erfcinv y, for y below 0.002. Newton's method on log erfc, which is nearly a parabola, from Winitzki's approximation.
template <class Real>
__attribute__((noinline)) inline Real tail_erfcinv(Real y) {
  constexpr Real winitzki = 0.147, pi_winitzki = 0.4618141, half_root_pi = 0.886226925452758;
  constexpr int steps = 3; // each doubles the digits of a first guess that has two or three
  if (y == 0) return infinity<Real>;
  const Real log_y = log(y), logarithm = log_y + ln2, middle = 2 / pi_winitzki + logarithm / 2;
  Real root = sqrt(sqrt(middle * middle - logarithm / winitzki) - middle);
  for (int i = 0; i < steps; i++) {
    const Real scaled = times_erfcx<Real>(1, root);
    const auto squared = square(root);
    root += (log(scaled) - (squared.head + log_y + squared.tail)) * scaled * half_root_pi;
  }
  return root;
}

// erfinv x, given 1 - |x| too. With w = -log(1 - x^2), fits erfinv x / x in w - 3, for w <= 6.
template <class Real>
TENON_INLINE Real inverse_erf(Real x, Real rest) {
  constexpr Real fitted_from = 0.00125;
  Real value =
      x * polynomial(-3 - log(rest * (2 - rest)), 5.1783639216119e-21, -4.419380406395265e-21, -4.3355019234456223e-19,
                     1.753044795369011e-18, 1.3777052319693138e-17, -1.5635294096256236e-16, 2.6307142063181595e-16,
                     6.263678807316347e-15, -5.284659324051634e-14, 6.760021467110887e-15, 2.6985608346147236e-12,
                     -1.7331305181432852e-11, -3.142428635534021e-11, 1.1108060690734286e-9, -5.4671814542323955e-9,
                     -2.3688743138821595e-8, 4.499854282751313e-7, -1.748002077448419e-6, -1.2716422640371405e-5,
                     0.00019506132440242645, -0.0008361817769089399, -0.00573813522100337, 0.24163040416615827,
                     1.6235420064648298);
  if (__builtin_expect(rest < fitted_from, 0)) value = copysign(tail_erfcinv(rest), x);
  return value;
}

// The inverses work on a float as a double.
template <class Real>
TENON_INLINE Real erfinv(Real x) {
  return (Real)inverse_erf<double>(x, 1.0 - fabs(x));
}

template <class Real>
TENON_INLINE Real erfcinv(Real y) {
  return (Real)inverse_erf<double>(1.0 - y, y < 1 ? y : 2 - y);
}

template <class Real>
TENON_INLINE Real normcdfinv(Real p) {
  constexpr double root_two = 1.4142135623730951;
  return (Real)(0 - root_two * erfcinv(2.0 * p));
}

} // namespace tenon_math::elementary
