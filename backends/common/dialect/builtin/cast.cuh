// The intrinsics that reinterpret bits, and the conversions to integers, which saturate.
#pragma once

TENON_INLINE int __float_as_int(float x) { return __builtin_bit_cast(int, x); }
TENON_INLINE unsigned __float_as_uint(float x) { return __builtin_bit_cast(unsigned, x); }
TENON_INLINE float __int_as_float(int x) { return __builtin_bit_cast(float, x); }
TENON_INLINE float __uint_as_float(unsigned x) { return __builtin_bit_cast(float, x); }
TENON_INLINE long long __double_as_longlong(double x) { return __builtin_bit_cast(long long, x); }
TENON_INLINE double __longlong_as_double(long long x) { return __builtin_bit_cast(double, x); }
TENON_INLINE int __double2hiint(double x) { return (int)(__double_as_longlong(x) >> 32); }
TENON_INLINE int __double2loint(double x) { return (int)__double_as_longlong(x); }
TENON_INLINE double __hiloint2double(int high, int low) {
  return __longlong_as_double((unsigned long long)high << 32 | (unsigned)low);
}

namespace tenon_math {

template <class Integer>
struct range {
  static constexpr Integer top_bit = (Integer)(1ULL << (8 * sizeof(Integer) - 1));
  static constexpr Integer lowest = top_bit < 0 ? top_bit : 0;
  static constexpr Integer highest = (Integer)~lowest;
  static constexpr float past_highest = 2 * (float)((highest >> 1) + 1);
};

// The GPU turns a NaN into zero, unless either type has 64 bits.
template <class Integer, class Real>
TENON_INLINE Integer saturate(Real whole) {
  using limits = range<Integer>;
  if (whole != whole) return sizeof(Integer) == 8 || sizeof(Real) == 8 ? limits::top_bit : 0;
  if (whole >= limits::past_highest) return limits::highest;
  return whole <= (Real)limits::lowest ? limits::lowest : (Integer)whole;
}

} // namespace tenon_math

// clang-format off
#define TENON_TO_INTEGER(name, real, integer, f)                                                          \
  TENON_LAZY integer name##_rn(real x) { return tenon_math::saturate<integer>(__builtin_rint##f(x)); }    \
  TENON_LAZY integer name##_rz(real x) { return tenon_math::saturate<integer>(x); }                       \
  TENON_LAZY integer name##_ru(real x) { return tenon_math::saturate<integer>(__builtin_ceil##f(x)); }    \
  TENON_LAZY integer name##_rd(real x) { return tenon_math::saturate<integer>(__builtin_floor##f(x)); }
// clang-format on
TENON_TO_INTEGER(__float2int, float, int, f)
TENON_TO_INTEGER(__float2uint, float, unsigned, f)
TENON_TO_INTEGER(__float2ll, float, long long, f)
TENON_TO_INTEGER(__float2ull, float, unsigned long long, f)
TENON_TO_INTEGER(__double2int, double, int, )
TENON_TO_INTEGER(__double2uint, double, unsigned, )
TENON_TO_INTEGER(__double2ll, double, long long, )
TENON_TO_INTEGER(__double2ull, double, unsigned long long, )
#undef TENON_TO_INTEGER
