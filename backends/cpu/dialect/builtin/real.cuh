// What the inline math functions are made of.
//
// Those functions are straight-line code with selections, so that they vectorise across threads. Each is one template
// for float and double, and stays within CUDA's error bound whether or not the compiler fuses a * b + c: where a
// product must be exact, its factors are cut short enough. They avoid what AVX2 lacks: conversions between reals and
// 64-bit integers, 64-bit products and 64-bit arithmetic shifts.
//
// Each polynomial is a minimax fit by the Remez exchange, on the interval that its comment gives, for the least
// relative error in the function's result.
#pragma once

namespace tenon_math::elementary {

// clang-format off
template <class Real> constexpr bool is_float = sizeof(Real) == sizeof(float);
template <class Real> constexpr int fraction_bits = is_float<Real> ? 23 : 52;
template <class Real> constexpr int bias = is_float<Real> ? 127 : 1023;
template <class Real> constexpr Real infinity = __builtin_inff();
template <class Real> constexpr Real not_a_number = __builtin_nanf("");
// Adding this rounds a small number to an integer, which the low bits of the sum then hold.
template <class Real> constexpr Real rounder = 3ULL << (fraction_bits<Real> - 1);
// clang-format on

TENON_INLINE unsigned to_bits(float x) { return __builtin_bit_cast(unsigned, x); }
TENON_INLINE unsigned long long to_bits(double x) { return __builtin_bit_cast(unsigned long long, x); }
TENON_INLINE float from_bits(unsigned bits) { return __builtin_bit_cast(float, bits); }
TENON_INLINE double from_bits(unsigned long long bits) { return __builtin_bit_cast(double, bits); }

// The unevaluated sum head + tail, which has more digits than a Real.
template <class Real>
struct pair {
  Real head, tail;
};

template <class Real>
TENON_INLINE constexpr Real per_type(double for_float, double for_double) {
  return (Real)(is_float<Real> ? for_float : for_double);
}

// The coefficient of the highest power comes first. A double's polynomials are long, so but for the last step their odd
// and even terms are summed side by side, which halves the latency of Horner's rule. In order, it is more exact
// where those two sums cancel.
template <class Real, bool in_order = is_float<Real>, class... Doubles>
TENON_INLINE Real polynomial(Real x, double first, double second, double third, Doubles... others) {
  Real higher = (Real)first, lower = (Real)second, constant = (Real)third;
  [[maybe_unused]] Real next;
  if constexpr (in_order)
    ((higher = higher * x + lower, lower = constant, constant = (Real)others), ...);
  else
    ((next = higher * (x * x) + constant, higher = lower, lower = next, constant = others), ...);
  return (higher * x + lower) * x + constant;
}

// Dekker's exact sum. Either x is zero, or its exponent is at least y's.
template <class Real>
TENON_INLINE pair<Real> fast_two_sum(Real x, Real y) {
  const Real head = x + y;
  return {head, y - (head - x)};
}

// Knuth's, for any two numbers.
template <class Real>
TENON_INLINE pair<Real> two_sum(Real x, Real y) {
  const Real head = x + y, of_y = head - x;
  return {head, (x - (head - of_y)) + (y - of_y)};
}

// The head is an fma, so that the compiler cannot fuse it with a later sum.
template <class Real>
TENON_INLINE pair<Real> multiply(pair<Real> x, pair<Real> y) {
  const Real head = fma(x.head, y.head, (Real)0);
  return {head, fma(x.head, y.head, -head) + (x.head * y.tail + x.tail * y.head)};
}

// The first bits of x. By default they are so few that the product of two such numbers is exact.
template <class Real>
TENON_INLINE Real leading(Real x, int count = (fraction_bits<Real> + 1) / 2) {
  const int dropped = fraction_bits<Real> + 1 - count;
  return from_bits(to_bits(x) >> dropped << dropped);
}

template <class Real>
TENON_INLINE pair<Real> square(Real x) {
  const Real head = leading(x);
  return {head * head, (x - head) * (x + head)};
}

// A NaN stays one.
template <class Real>
TENON_INLINE Real at_most(Real x, Real limit) {
  return x > limit ? limit : x;
}

template <class Real>
TENON_INLINE Real clamp(Real x, Real limit) {
  return at_most(x < -limit ? -limit : x, limit);
}

template <class Real>
TENON_INLINE Real nearest_integer(Real x) {
  return x + rounder<Real> - rounder<Real>;
}

// Adding a whole half would round the number just below a half up to 1.
template <class Real>
TENON_INLINE Real round(Real x) {
  return trunc(x + copysign(per_type<Real>(0.5 - 0x1p-25, 0.5 - 0x1p-54), x));
}

// The power is an integer, and the result a normal number.
template <class Real>
TENON_INLINE Real two_to(Real power) {
  return from_bits(to_bits(power + (rounder<Real> + bias<Real>)) << fraction_bits<Real>);
}

// x 2^power. With two factors the power has twice the range, and the result overflows or underflows as it should.
template <class Real>
TENON_INLINE Real scale(Real x, Real power) {
  const auto both = to_bits(power + (rounder<Real> + 2 * bias<Real>)), first = both >> 1;
  return x * from_bits(first << fraction_bits<Real>) * from_bits((both - first) << fraction_bits<Real>);
}

// 2^power (1 + fraction), with 1 + fraction between the roots of 1/2 and 2.
template <class Real>
struct decomposed {
  Real power, fraction;
};

// x is positive and finite.
template <class Real>
TENON_INLINE decomposed<Real> decompose(Real x) {
  constexpr Real lowest = (Real)0.7071067811865476, unit = 1ULL << fraction_bits<Real>;
  const bool is_subnormal = x < per_type<Real>(0x1p-126, 0x1p-1022);
  const auto one = to_bits((Real)1), bits = to_bits(x * (is_subnormal ? unit : 1));
  const auto exponent = (bits + (one - to_bits(lowest))) >> fraction_bits<Real>;
  const Real offset = is_subnormal ? unit + bias<Real> + fraction_bits<Real> : unit + bias<Real>;
  return {from_bits(exponent | to_bits(unit)) - offset, from_bits(bits + one - (exponent << fraction_bits<Real>)) - 1};
}

} // namespace tenon_math::elementary
