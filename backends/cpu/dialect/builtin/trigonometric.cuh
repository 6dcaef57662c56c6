// Inline trigonometric functions and their inverses.
#pragma once

#include "real.cuh"

namespace tenon_math::elementary {

constexpr double pi = 3.141592653589793;
// Past this, reduce_radians() is not exact enough, and the C library does the work.
// clang-format off
template <class Real> constexpr Real largest_reduced = per_type<Real>(12800, 2.6e7);
// clang-format on

// quarters pi / 2 + head + tail, with an integer of quarters, |head| <= pi / 4, and a tail below the last place of 1.
template <class Real>
struct angle {
  Real quarters, head, tail;
};

// Cody and Waite's reduction, with pi / 2 in four parts. The products with the first three are exact, and so are the
// first two differences.
template <class Real>
TENON_INLINE angle<Real> reduce_radians(Real x) {
  constexpr Real first = per_type<Real>(0x1.92p0, 0x1.921fb54p0), second = per_type<Real>(0x1.fb4p-12, 0x1.10b462p-30);
  constexpr Real third = per_type<Real>(0x1.444p-24, -0x1.cb3b39ap-55),
                 fourth = per_type<Real>(0x1.68c234p-39, 0x1.45c06e0e68948p-86);
  const Real quarters = nearest_integer(x * (Real)(2 / pi));
  const auto rest = fast_two_sum(x - quarters * first - quarters * second, quarters * -third);
  return {quarters, rest.head, rest.tail - quarters * fourth};
}

// The angle pi x.
template <class Real>
TENON_INLINE angle<Real> reduce_half_turns(Real x) {
  constexpr Real pi_head = 0x1.922p1, pi_tail = (Real)-0x1.2aeef4b9ee59ep-17;
  const Real within_turn = x - 2 * trunc(x / 2), quarters = nearest_integer(2 * within_turn);
  const Real rest = within_turn - quarters / 2, head = leading(rest);
  const auto radians = fast_two_sum(head * pi_head, (rest - head) * pi_head + rest * pi_tail);
  return {quarters, radians.head, radians.tail};
}

// The sine, a number of quarter turns further on.
// Fits (sin r - r) / r^3 and (cos r - 1 + r^2 / 2) / r^4 in r^2, for |r| <= 0.787.
template <class Real>
TENON_INLINE Real sine(angle<Real> a, int further) {
  const Real r = a.head, z = r * r;
  const Real odd = is_float<Real> ? polynomial(z, -0.00019507846, 0.008332106, -0.16666654)
                                  : polynomial(z, 1.5895433330211272e-10, -2.5050734389390593e-8, 2.7557313538512713e-6,
                                               -0.00019841269829358522, 0.00833333333332184, -0.1666666666666663);
  const Real even = is_float<Real>
                        ? polynomial(z, 2.4432102e-5, -0.0013887308, 0.041666646)
                        : polynomial(z, -1.1357336630499202e-11, 2.087567808360163e-9, -2.7557314015117355e-7,
                                     2.4801587288295383e-5, -0.0013888888888872186, 0.04166666666666659);
  const Real sin_r = r + (r * z * odd + a.tail), cos_r = 1 - (z / 2 - (z * z * even - r * a.tail));
  const auto quadrant = to_bits(a.quarters + rounder<Real>) + further;
  return from_bits(to_bits(quadrant & 1 ? cos_r : sin_r) ^ (quadrant & 2) << (8 * sizeof(Real) - 2));
}

template <class Real>
TENON_INLINE Real sin(Real x) {
  Real value = sine(reduce_radians(x), 0);
  if (__builtin_expect(fabs(x) > largest_reduced<Real>, 0)) value = (Real)__tenon_libm_sin(x);
  return x == 0 ? x : value;
}

template <class Real>
TENON_INLINE Real cos(Real x) {
  Real value = sine(reduce_radians(x), 1);
  if (__builtin_expect(fabs(x) > largest_reduced<Real>, 0)) value = (Real)__tenon_libm_cos(x);
  return value;
}

// Fits (tan r - r) / r^3 in r^2, for |r| <= 0.787.
template <class Real>
TENON_INLINE Real tan(Real x) {
  const auto [quarters, r, tail] = reduce_radians(x);
  const Real z = r * r;
  const Real curve =
      is_float<Real>
          ? polynomial(z, 0.009425219, 0.003054321, 0.024469823, 0.053400576, 0.13338922, 0.33333153)
          : polynomial(z, 2.1028810092682777e-5, -4.556125806892487e-5, 9.071427222143962e-5, -2.7753094568572496e-5,
                       0.00013749193731647314, 0.00022191151240999406, 0.0005952237034422028, 0.001454720005770813,
                       0.003592295391960735, 0.008863218452077793, 0.021869489660893072, 0.05396825392443356,
                       0.13333333333419398, 0.33333333333332743);
  const Real tan_r = r + (z * (r * curve + tail) + tail), inverse = -1 / tan_r;
  Real value = to_bits(quarters + rounder<Real>) & 1 ? inverse : tan_r;
  if (__builtin_expect(fabs(x) > largest_reduced<Real>, 0)) value = (Real)__tenon_libm_tan(x);
  return x == 0 ? x : value;
}

template <class Real>
TENON_INLINE Real sinpi(Real x) {
  const Real value = sine(reduce_half_turns(x), 0), zero = copysign((Real)0, x);
  return value == 0 ? zero : value;
}

template <class Real>
TENON_INLINE Real cospi(Real x) {
  return sine(reduce_half_turns(x), 1) + 0; // no zero is negative
}

// The sine or cosine of the fast intrinsics. As on a GPU, the error is absolute, and grows with the angle.
// Fits sin(2 pi t) / t in t^2, for |t| <= 1/4.
template <class Real>
TENON_INLINE Real fast_sine(Real x, bool is_cosine) {
  const Real turns = x * (Real)(0.5 / pi), rest = turns - rint(turns), size = fabs(rest);
  const Real t = is_cosine ? 0.25f - size : copysign(at_most(size, 0.5f - size), rest);
  return clamp(t * polynomial(t * t, 40.876038, -76.72799, 81.608635, -41.341766, 6.2831855), 1.0f);
}

// quarters pi / 2 + head + tail, for up to two quarters.
template <class Real>
TENON_INLINE Real radians(angle<Real> a) {
  constexpr Real quarter_tail = per_type<Real>(-0x1.777a5cp-25, 0x1.1a62633145c07p-54);
  return (a.quarters * (Real)(pi / 2) + a.head) + (a.quarters * quarter_tail + a.tail);
}

// Fits (atan t - t) / t^3 in t^2, for |t| <= 1.
template <class Real>
TENON_INLINE Real atan2(Real y, Real x) {
  const Real rise = fabs(y), run = fabs(x);
  const bool is_steep = rise > run, is_left = copysign((Real)1, x) < 0;
  const Real quotient = (is_steep ? run : rise) / (is_steep ? rise : run), tie = run == 0 ? 0 : 1;
  const Real size = rise == run ? tie : quotient, t = is_steep == is_left ? size : -size, z = size * size;
  const Real curve = is_float<Real>
                         ? polynomial(z, 0.0029201037, -0.016365472, 0.043207686, -0.075518444, 0.106658235,
                                      -0.14211008, 0.19993767, -0.33333153)
                         : polynomial<Real, true>(z, 1.3230161928057733e-5, -0.00015221273677599063,
                                                  0.0008315669140938114, -0.0028856302171052645, 0.0071979251855126825,
                                                  -0.013902632002081384, 0.02198713096640407, -0.029905786107080026,
                                                  0.03664318136848377, -0.042192444909834044, 0.04722348668476955,
                                                  -0.05253526863625274, 0.058805298262573955, -0.06666404426637647,
                                                  0.07692279889393877, -0.09090907007851479, 0.11111111007346021,
                                                  -0.1428571428258827, 0.19999999999951754, -0.3333333333333307);
  const Real level = is_left ? 2 : 0;
  return copysign(radians<Real>({is_steep ? 1 : level, t, t * z * curve}), y);
}

template <class Real>
TENON_INLINE Real atan(Real x) {
  return atan2(x, (Real)1);
}

// asin x for |x| <= 1/2, and otherwise acos |x| with the sign of x, which is 2 asin sqrt((1 - |x|) / 2).
// Fits (asin t - t) / t^3 in t^2, for |t| <= 1/2.
template <class Real>
TENON_INLINE pair<Real> smaller_arc(Real x, bool is_large) {
  const Real squared = x * x, versine = (1 - fabs(x)) / 2, chord = copysign(2 * sqrt(versine), x);
  const Real z = is_large ? versine : squared, t = is_large ? chord : x;
  const Real curve = is_float<Real> ? polynomial(z, 0.042158287, 0.024184784, 0.04546915, 0.074953094, 0.16666752)
                                    : polynomial(z, 0.03191416407394041, -0.01622695015352843, 0.019529942591417028,
                                                 0.006527376925639663, 0.01216934685994112, 0.013885215293121023,
                                                 0.017359706770331183, 0.022371757919090646, 0.03038195914239387,
                                                 0.044642856828198345, 0.07500000000337165, 0.16666666666665408);
  return {t, t * z * curve};
}

template <class Real>
TENON_INLINE Real asin(Real x) {
  const bool is_large = fabs(x) > (Real)0.5;
  const auto arc = smaller_arc(fabs(x), is_large);
  const Real small = arc.head + arc.tail, large = radians<Real>({1, -arc.head, -arc.tail});
  return copysign(is_large ? large : small, x);
}

template <class Real>
TENON_INLINE Real acos(Real x) {
  const bool is_large = fabs(x) > (Real)0.5;
  const auto arc = smaller_arc(x, is_large);
  const Real end = x < 0 ? 2 : 0, sign = is_large ? 1 : -1;
  return radians<Real>({is_large ? end : 1, sign * arc.head, sign * arc.tail});
}

} // namespace tenon_math::elementary
