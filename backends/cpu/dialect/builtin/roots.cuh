// Inline roots and lengths.
#pragma once

#include "real.cuh"

namespace tenon_math::elementary {

template <class Real>
TENON_INLINE Real rsqrt(Real x) {
  return 1 / sqrt(x);
}

// 1 / x by a step of Newton's method. The head of x is no longer than leading() leaves it.
template <class Real>
TENON_INLINE Real reciprocal(pair<Real> x) {
  const Real rough = 1 / (x.head + x.tail), head = leading(rough);
  return head + rough * (1 - head * x.head - head * x.tail);
}

// A first guess is cut so short that its cube is exact, and the binomial series corrects it.
// Fits cbrt(1 + f) for the fractions of decompose().
template <class Real>
TENON_INLINE Real cube_root(Real x, bool is_inverse) {
  const Real size = fabs(x);
  const auto [power, f] = decompose(size);
  const Real third = nearest_integer(power * (Real)(1.0 / 3)), left = power - 3 * third;
  const Real root_of_left = polynomial(left, 0.02681079, 0.23311026, 1.0); // 2^(left / 3) at -1, 0 and 1
  const Real guess =
      leading(root_of_left * polynomial(f, -0.037792444, 0.065787986, -0.111547045, 0.3332171, 1.0000043),
              (fraction_bits<Real> + 1) / 3);
  const Real cube = guess * guess * guess, excess = ((1 + f) * two_to(left) - cube) / cube;
  const Real tail = guess * excess * polynomial(excess, -10.0 / 243, 5.0 / 81, -1.0 / 9, 1.0 / 3);
  const Real value = is_inverse ? reciprocal<Real>({guess, tail}) * two_to(-third) : (guess + tail) * two_to(third);
  const Real special = is_inverse ? 1 / size : size;
  return copysign(size > 0 && size < infinity<Real> ? value : special, x);
}

template <class Real>
TENON_INLINE Real cbrt(Real x) {
  return cube_root(x, false);
}

template <class Real>
TENON_INLINE Real rcbrt(Real x) {
  return cube_root(x, true);
}

// A power of two that takes a size to where its square neither overflows nor underflows, or the inverse of that power.
template <class Real>
TENON_INLINE Real safe_factor(Real size, bool is_inverse = false) {
  constexpr Real limit = per_type<Real>(0x1p40, 0x1p400), up = per_type<Real>(0x1p100, 0x1p700), down = 1 / up;
  const Real unless_large = size < 1 / limit ? (is_inverse ? down : up) : 1;
  return size > limit ? (is_inverse ? up : down) : unless_large;
}

// An infinite coordinate wins over a NaN.
template <class Real>
TENON_INLINE Real hypot(Real x, Real y) {
  const Real size = fabs(x) + fabs(y), a = x * safe_factor(size), b = y * safe_factor(size);
  const Real value = sqrt(a * a + b * b) * safe_factor(size, true);
  return fabs(x) == infinity<Real> || fabs(y) == infinity<Real> ? infinity<Real> : value;
}

// The length of a vector, or its inverse. Floats are summed as doubles, and doubles as pairs.
template <class Real>
TENON_INLINE Real length(int count, const Real *coordinates, bool is_inverse) {
  Real largest = 0;
  for (int i = 0; i < count; i++) largest = fabs(coordinates[i]) > largest ? fabs(coordinates[i]) : largest;
  double value;
  pair<double> sum = {0, 0};
  if constexpr (is_float<Real>) {
    for (int i = 0; i < count; i++) sum.head += (double)coordinates[i] * coordinates[i];
    value = is_inverse ? 1 / sqrt(sum.head) : sqrt(sum.head);
  } else {
    const Real factor = safe_factor(largest);
    for (int i = 0; i < count; i++) {
      const auto term = square(coordinates[i] * factor);
      const auto next = two_sum(sum.head, term.head);
      sum = {next.head, sum.tail + term.tail + next.tail};
    }
    const Real rough = sqrt(sum.head + sum.tail), head = leading(rough);
    const Real tail = (sum.head - head * head + sum.tail) / (head + rough);
    value = is_inverse ? reciprocal<Real>({head, tail}) * factor : (head + tail) * safe_factor(largest, true);
    value = rough == 0 ? (is_inverse ? infinity<Real> : 0) : value;
  }
  return largest == infinity<Real> ? (is_inverse ? 0 : largest) : (Real)value;
}

} // namespace tenon_math::elementary
