// Inline exponentials, hyperbolic functions, logarithms and pow.
#pragma once

#include "real.cuh"

namespace tenon_math::elementary {

// The product of such a head with any exponent is exact.
// clang-format off
template <class Real> constexpr Real ln2_head = per_type<Real>(0x1.62e4p-1, 0x1.62e42fefa4p-1);
template <class Real> constexpr Real ln2_tail = per_type<Real>(0x1.7f7d1cp-20, -0x1.8432a1b0e2634p-43);
template <class Real> constexpr Real log10_2_head = per_type<Real>(0x1.344p-2, 0x1.34413509f8p-2);
template <class Real> constexpr Real log10_2_tail = per_type<Real>(0x1.3509f8p-18, -0x1.80433b83b532ap-44);
// Well past overflow and underflow, and within the range of scale().
template <class Real> constexpr Real exp_limit = per_type<Real>(170, 1400);
// clang-format on
constexpr double ln2 = 0.6931471805599453, ln10 = 2.302585092994046, log2_e = 1.4426950408889634;

// 2^power (1 + head + tail).
template <class Real>
struct exponential {
  Real power, head, tail;

  TENON_INLINE Real unscaled() const { return 1 + (head + tail); }
  TENON_INLINE Real value() const { return scale(unscaled(), power); }
};

// 2^power e^r, for r = head + rest. Fits (e^r - 1 - r) / r^2 for |r| <= ln 2 / 2.
template <class Real>
TENON_INLINE exponential<Real> exp_reduced(Real power, Real head, Real rest = -0.0) {
  const Real r = head + rest;
  const Real curve =
      is_float<Real> ? polynomial(r, 0.0013814637, 0.008368736, 0.04166839, 0.16666521, 0.49999994)
                     : polynomial(r, 2.503700452637127e-8, 2.7629187726966075e-7, 2.755743966863476e-6,
                                  2.480149595167419e-5, 0.00019841269718078286, 0.0013888888941224673,
                                  0.008333333333364168, 0.041666666666535845, 0.166666666666667, 0.5000000000000011);
  return {power, head, r * r * curve + rest};
}

// e^(x + rest), for |x| <= exp_limit, by Cody and Waite's reduction.
template <class Real>
TENON_INLINE exponential<Real> exp_parts(Real x, Real rest = -0.0) {
  const Real power = nearest_integer((x + rest) * (Real)log2_e);
  return exp_reduced(power, x - power * ln2_head<Real>, rest - power * ln2_tail<Real>);
}

template <class Real>
TENON_INLINE Real exp(Real x) {
  return exp_parts(clamp(x, exp_limit<Real>)).value();
}

template <class Real>
TENON_INLINE Real exp2(Real x) {
  const Real bounded = clamp(x, exp_limit<Real>), power = nearest_integer(bounded);
  return exp_reduced(power, (bounded - power) * (Real)ln2).value();
}

template <class Real>
TENON_INLINE Real exp10(Real x) {
  constexpr Real ln10_less_2 = (Real)0.3025850929940457;
  const Real bounded = clamp(x, per_type<Real>(70, 600)), power = nearest_integer(bounded * (Real)(ln10 / ln2));
  const Real r = bounded - power * log10_2_head<Real>;
  return exp_reduced(power, 2 * r, r * ln10_less_2 - power * (Real)(log10_2_tail<Real> * ln10)).value();
}

// Works on half the result, whose power of two cannot overflow.
template <class Real>
TENON_INLINE Real expm1(Real x) {
  constexpr Real is_minus_one_below = -40, is_x_below = 0x1p-60;
  const auto e = exp_parts(at_most(x < is_minus_one_below ? is_minus_one_below : x, per_type<Real>(89, 710)));
  const Real half = two_to(e.power - 1);
  const auto sum = fast_two_sum(half - (Real)0.5, half * e.head);
  const Real value = 2 * (sum.head + (sum.tail + half * e.tail));
  return fabs(x) < is_x_below ? x : value;
}

// (e^size + sign e^-size) / 2. Works on half of that, as expm1 does.
template <class Real>
TENON_INLINE Real hyperbolic(Real size, Real sign) {
  const auto e = exp_parts(at_most(size, per_type<Real>(89.5, 710.5)));
  const Real quarter = two_to(e.power - 2), excess = quarter * (e.head + e.tail);
  return 2 * (quarter + (excess + sign / 16 / (quarter + excess)));
}

template <class Real>
TENON_INLINE Real cosh(Real x) {
  return hyperbolic(fabs(x), (Real)1);
}

// Fits (sinh x - x) / x^3 in x^2, for |x| <= 1.
template <class Real>
TENON_INLINE Real sinh(Real x) {
  const Real size = fabs(x), z = x * x;
  const Real curve = is_float<Real> ? polynomial(z, 0.0002037334, 0.008330271, 0.16666716)
                                    : polynomial(z, 7.776588182858088e-13, 1.6056659474882694e-10,
                                                 2.5052130995870036e-8, 2.7557319106768e-6, 0.00019841269841593394,
                                                 0.008333333333332912, 0.16666666666666669);
  const Real small = size + size * z * curve, large = hyperbolic(size, (Real)-1);
  return copysign(size < 1 ? small : large, x);
}

// Fits (tanh x - x) / x^3 in x^2, for |x| <= 0.625.
template <class Real>
TENON_INLINE Real tanh(Real x) {
  constexpr Real fitted_below = 0.625, is_one_above = 20;
  const Real size = fabs(x), z = x * x;
  const Real curve = is_float<Real> ? polynomial(z, -0.0056922967, 0.020628167, -0.053736515, 0.13331406, -0.3333328)
                                    : polynomial(z, -1.6071701888352468e-5, 7.714238599211096e-5,
                                                 -0.0002285622502338023, 0.0005863154376327207, -0.0014549584906889822,
                                                 0.0035919890858738387, -0.008863220989727147, 0.021869487574910147,
                                                 -0.05396825393120478, 0.1333333333326193, -0.33333333333332854);
  const auto e = exp_parts(2 * at_most(size, is_one_above));
  const Real factor = two_to(e.power);
  const Real small = size + size * z * curve, large = 1 - 2 / (factor * (e.head + e.tail) + (factor + 1));
  return copysign(size < fitted_below ? small : large, x);
}

// f - log(1 + f), for a fraction of decompose(). With s = f / (2 + f), log(1 + f) is 2 atanh s, and 2 s is f - s f.
// Fits (2 atanh s - 2 s) / s^3 in s^2, for |s| <= 0.1716.
template <class Real>
TENON_INLINE Real log_shortfall(Real f) {
  const Real s = f / (2 + f), z = s * s, half_square = f * f / 2;
  const Real curve =
      is_float<Real> ? polynomial(z, 0.2987106, 0.39977577, 0.66666776)
                     : polynomial(z, 0.14795996237682263, 0.15314052282731863, 0.18183563962501736, 0.22222198587226288,
                                  0.28571428742160526, 0.39999999999416286, 0.6666666666666734);
  return half_square - s * (z * curve + half_square);
}

// The value, or a logarithm's result where x is not positive and finite.
template <class Real>
TENON_INLINE Real log_or_special(Real x, Real value) {
  const Real special = x == 0 ? -infinity<Real> : not_a_number<Real>, positive = x < infinity<Real> ? value : x;
  return x > 0 ? positive : special;
}

// log x + small.
template <class Real>
TENON_INLINE Real log(Real x, Real small = -0.0) {
  const auto [power, f] = decompose(x);
  return log_or_special(x, power * ln2_head<Real> + (f + (power * ln2_tail<Real> + small - log_shortfall(f))));
}

template <class Real>
TENON_INLINE Real log1p(Real x) {
  const auto sum = fast_two_sum((Real)1, x);
  const Real value = log(sum.head, sum.tail / sum.head);
  return sum.head == 1 ? x : value;
}

// The logarithm to another base, given those of 2 and e. The second has a head of 12 bits.
template <class Real>
TENON_INLINE Real log_to_base(Real x, pair<Real> of_2, pair<double> of_e) {
  const auto [power, f] = decompose(x);
  const Real head = leading(f), tail = f - head - log_shortfall(f);
  const auto sum = fast_two_sum(power * of_2.head, head * (Real)of_e.head);
  const Real small = sum.tail + power * of_2.tail + head * (Real)of_e.tail;
  return log_or_special(x, sum.head + (tail * (Real)(of_e.head + of_e.tail) + small));
}

template <class Real>
TENON_INLINE Real log2(Real x) {
  return log_to_base(x, {1, 0}, {0x1.716p0, -0x1.7135a8fa03d11p-13});
}

template <class Real>
TENON_INLINE Real log10(Real x) {
  return log_to_base(x, {log10_2_head<Real>, log10_2_tail<Real>}, {0x1.bccp-2, -0x1.09d5b235e39abp-15});
}

// log x to 63 bits, with a head of 26. The s of log_shortfall() is cut to 15 bits, which makes the first two terms of
// the series exact, and the addition theorem of atanh gives what that leaves out.
// Fits (2 atanh s - 2 s - 2 s^3 / 3) / s^5 in s^2, for |s| <= 0.1716.
template <class Real>
TENON_INLINE pair<Real> extended_log(Real x) {
  constexpr pair<Real> two_thirds = {0x1.56p-1, -0x1.5555555555555p-10};
  const auto [power, f] = decompose(x);
  const Real s = leading(f / (2 + f), 15), z = s * s, cube = z * s, f_head = leading(f);
  const Real left = (f - 2 * s - s * f_head - s * (f - f_head)) / (2 + f - s * f);
  const Real curve = polynomial(z, 0.1319682949518667, 0.13256765265339865, 0.15386759518875975, 0.18181784321131914,
                                0.222222225204306, 0.28571428570096835, 0.4000000000000226);
  const auto linear = fast_two_sum(power * ln2_head<Real>, 2 * s),
             cubic = fast_two_sum(linear.head, cube * two_thirds.head);
  const Real small = linear.tail + cubic.tail + power * ln2_tail<Real> + left * (2 + left * left * (2.0 / 3));
  const Real tail = cube * (z * curve + two_thirds.tail) + small, head = leading(cubic.head + tail);
  return {head, cubic.head - head + tail};
}

// x^y for a positive, finite x. Unless y is huge, the error before the last rounding is under half a unit in the last
// place, so that a result that the type can hold is exact.
template <class Real>
TENON_INLINE Real positive_pow(Real x, Real y) {
  if constexpr (is_float<Real>) {
    // Fits 2 atanh s / (s ln 2) in s^2, for |s| <= 0.1716, and (2^r - 1) / r for |r| <= 1/2.
    const auto [exponent, f] = decompose(x);
    const double s = f / (2.0 + f),
                 logarithm = exponent + s * polynomial(s * s, 0.34074499337668746, 0.4116718736048029,
                                                       0.5770835999623277, 0.9617966732565852, 2.8853900817901623);
    const double product = clamp<double>(y * logarithm, exp_limit<Real>), power = nearest_integer(product);
    return (Real)(two_to(power) * polynomial(product - power, 0.0001535335010822997, 0.0013398872469127213,
                                             0.009618437390967424, 0.05550332476335942, 0.24022647913440912,
                                             0.6931472028521325, 1.0));
  } else {
    const auto logarithm = extended_log(x);
    const Real y_head = leading(y), head = y_head * logarithm.head,
               tail = (y - y_head) * logarithm.head + y * logarithm.tail;
    const auto e = exp_parts(clamp(head, exp_limit<Real>), fabs(head) < exp_limit<Real> ? tail : 0);
    const auto sum = fast_two_sum((Real)1, e.head);
    return scale(sum.head + (sum.tail + e.tail), e.power);
  }
}

template <class Real>
TENON_INLINE Real pow(Real x, Real y) {
  constexpr Real as_good_as_infinite = 0x1p80;
  const Real size = fabs(x), squared = x * x;
  const bool is_extreme = size == 0 || size == infinity<Real>;
  const bool is_integer = trunc(y) == y, is_even = 2 * trunc(y / 2) == y, is_odd = is_integer && !is_even;
  const Real extreme = (size == 0) == (y < 0) ? infinity<Real> : 0;
  Real value = positive_pow(size, clamp(y, as_good_as_infinite));
  value = x < 0 && !is_integer ? not_a_number<Real> : value;
  value = is_extreme ? extreme : value;
  value = copysign(value, is_odd ? x : 1);
  value = __builtin_isunordered(x, y) ? not_a_number<Real> : value;
  value = x == 1 || y == 0 ? 1 : value;
  return y == 2 ? squared : value; // a constant 2 leaves only the product
}

} // namespace tenon_math::elementary
