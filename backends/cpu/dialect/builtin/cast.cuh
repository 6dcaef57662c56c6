// The intrinsics that reinterpret bits.
#pragma once

TENON_INLINE int __float_as_int(float x) { return __builtin_bit_cast(int, x); }
TENON_INLINE unsigned __float_as_uint(float x) { return __builtin_bit_cast(unsigned, x); }
TENON_INLINE float __int_as_float(int x) { return __builtin_bit_cast(float, x); }
TENON_INLINE float __uint_as_float(unsigned x) { return __builtin_bit_cast(float, x); }
TENON_INLINE long long __double_as_longlong(double x) { return __builtin_bit_cast(long long, x); }
TENON_INLINE double __longlong_as_double(long long x) { return __builtin_bit_cast(double, x); }
