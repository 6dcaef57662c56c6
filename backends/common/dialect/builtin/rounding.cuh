// The intrinsics that name a rounding mode.
//
// The processor stays in round-to-nearest. Each operation finds on which side of the nearest result the exact one
// lies, and steps to the neighbour if the mode asks for it.
#pragma once

namespace tenon_math {

enum mode { rn, rz, ru, rd };

// `excess` has the sign of the exact result less `nearest`; it is zero or a NaN if they are equal.
template <mode Mode, class Real, class Excess>
TENON_INLINE Real directed(Real nearest, Excess excess) {
  const bool up = excess > 0 && (Mode == ru || (Mode == rz && nearest < 0));
  const bool down = excess < 0 && (Mode == rd || (Mode == rz && nearest > 0));
  const int away_from_zero = signbit(nearest) ? down - up : up - down;
  if constexpr (sizeof(Real) == sizeof(float))
    return __uint_as_float(__float_as_uint(nearest) + away_from_zero);
  else
    return __longlong_as_double(__double_as_longlong(nearest) + away_from_zero);
}

// Stops the compiler from fusing a product with a sum, and unlike a barrier lets it vectorise.
template <class Real>
TENON_INLINE Real unfused(Real x) {
  return x == x ? x : (Real)__builtin_nan("");
}

// What rounding took from sum = x + y.
template <class Real>
TENON_INLINE Real lost_in_sum(Real x, Real y, Real sum) {
  return fabs(x) > fabs(y) ? y - (sum - x) : x - (sum - y);
}

// The sign of x y + z. Underflow keeps the sign of a zero, while an exact zero is positive however it is reached.
template <class Real>
TENON_INLINE int exact_sign(Real x, Real y, Real z) {
  const Real value = fma(x, y, z);
  return value == value ? signbit(fma(-x, y, -z)) - signbit(value) : 0;
}

// The sign of x y + z - nearest, by Boldo and Muller's error of an FMA, on operands scaled clear of underflow.
template <class Real>
inline Real fma_excess(Real x, Real y, Real z, Real nearest) {
  constexpr int negligible_bits = sizeof(Real) == sizeof(float) ? 60 : 120;
  if (x == 0 || y == 0 || !isfinite(x) || !isfinite(y) || !isfinite(z)) return 0;
  int x_exponent, y_exponent, z_exponent;
  x = frexp(x, &x_exponent), y = frexp(y, &y_exponent), z = frexp(z, &z_exponent);
  const int scale = x_exponent + y_exponent;
  if (z != 0 && z_exponent - scale > negligible_bits) return x * y;
  z = ldexp(z, max(z_exponent - scale, -negligible_bits));

  const Real result = fma(x, y, z), scaled_nearest = ldexp(nearest, -scale);
  if (result != scaled_nearest) return result - scaled_nearest;
  const Real product = unfused(x * y), product_rest = fma(x, y, -product);
  const Real low = z + product_rest, high = product + low;
  return (high - result) + lost_in_sum(product, low, high) + lost_in_sum(z, product_rest, low);
}

// Rounding down mirrors rounding up, which gives a sum that cancels its negative zero.
template <mode Mode, class Real>
TENON_INLINE Real sum(Real x, Real y) {
  if constexpr (Mode == rd) return -unfused(sum<ru>(-x, -y));
  x = unfused(x), y = unfused(y);
  return directed<Mode>(x + y, lost_in_sum(x, y, x + y));
}

template <mode Mode, class Real>
TENON_INLINE Real fused(Real x, Real y, Real z) {
  if constexpr (Mode == rd) return -unfused(fused<ru>(-x, y, -z));
  const Real nearest = fma(x, y, z);
  return Mode == rn ? nearest : directed<Mode>(nearest, fma_excess(x, y, z, nearest));
}

template <mode Mode, class Real>
TENON_INLINE Real product(Real x, Real y) {
  const Real nearest = unfused(x * y);
  return directed<Mode>(nearest, exact_sign(x, y, -nearest));
}

template <mode Mode, class Real>
TENON_INLINE Real quotient(Real x, Real y) {
  const Real nearest = x / y;
  const int remainder_sign = exact_sign(-nearest, y, x);
  return directed<Mode>(nearest, y < 0 ? -remainder_sign : remainder_sign);
}

template <mode Mode, class Real>
TENON_INLINE Real root(Real x) {
  const Real nearest = sqrt(x);
  return directed<Mode>(nearest, x > 0 ? exact_sign(-nearest, nearest, x) : 0);
}

template <mode Mode, class Real, class Integer>
TENON_INLINE Real from_integer(Integer x) {
  const Real nearest = (Real)x;
  if (nearest >= range<Integer>::past_highest) return directed<Mode>(nearest, -1);
  return directed<Mode>(nearest, (x > (Integer)nearest) - (x < (Integer)nearest));
}

template <mode Mode>
TENON_INLINE float from_double(double x) {
  return directed<Mode>((float)x, (x > (float)x) - (x < (float)x));
}

} // namespace tenon_math

// clang-format off
#define TENON_ARITHMETIC(real, f, m)                                                                               \
  TENON_LAZY real __##f##add_##m(real x, real y) { return tenon_math::sum<tenon_math::m>(x, y); }                  \
  TENON_LAZY real __##f##sub_##m(real x, real y) { return tenon_math::sum<tenon_math::m>(x, -y); }                 \
  TENON_LAZY real __##f##mul_##m(real x, real y) { return tenon_math::product<tenon_math::m>(x, y); }              \
  TENON_LAZY real __##f##div_##m(real x, real y) { return tenon_math::quotient<tenon_math::m>(x, y); }             \
  TENON_LAZY real __##f##rcp_##m(real x) { return tenon_math::quotient<tenon_math::m>((real)1, x); }               \
  TENON_LAZY real __##f##sqrt_##m(real x) { return tenon_math::root<tenon_math::m>(x); }
#define TENON_FUSED(name, real, m) \
  TENON_LAZY real name##_##m(real x, real y, real z) { return tenon_math::fused<tenon_math::m>(x, y, z); }
#define TENON_FROM_INTEGER(name, integer, real, m) \
  TENON_LAZY real name##_##m(integer x) { return tenon_math::from_integer<tenon_math::m, real>(x); }
#define TENON_IN_MODE(m)                                                                                           \
  TENON_ARITHMETIC(float, f, m)                                                                                    \
  TENON_ARITHMETIC(double, d, m)                                                                                   \
  TENON_FUSED(__fmaf, float, m)                                                                                    \
  TENON_FUSED(__fmaf_ieee, float, m)                                                                               \
  TENON_FUSED(__fma, double, m)                                                                                    \
  TENON_FROM_INTEGER(__int2float, int, float, m)                                                                   \
  TENON_FROM_INTEGER(__uint2float, unsigned, float, m)                                                             \
  TENON_FROM_INTEGER(__ll2float, long long, float, m)                                                              \
  TENON_FROM_INTEGER(__ull2float, unsigned long long, float, m)                                                    \
  TENON_FROM_INTEGER(__ll2double, long long, double, m)                                                            \
  TENON_FROM_INTEGER(__ull2double, unsigned long long, double, m)                                                  \
  TENON_LAZY float __double2float_##m(double x) { return tenon_math::from_double<tenon_math::m>(x); }
// clang-format on
TENON_IN_MODE(rn)
TENON_IN_MODE(rz)
TENON_IN_MODE(ru)
TENON_IN_MODE(rd)
#undef TENON_ARITHMETIC
#undef TENON_FUSED
#undef TENON_FROM_INTEGER
#undef TENON_IN_MODE

TENON_LAZY double __int2double_rn(int x) { return x; }
TENON_LAZY double __uint2double_rn(unsigned x) { return x; }
TENON_LAZY float __frsqrt_rn(float x) { return (float)(1 / sqrt((double)x)); }
