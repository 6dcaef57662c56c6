// min, max and abs, with CUDA's overloads.
#pragma once

#ifndef __TENON_HAS_LIBC
// The C library's fmin is a call. These are selections, which vectorise; like the GPU they order -0 before +0.
#define TENON_FLOAT_CHOICE(name, type, bits, beats, merge)                                              \
  TENON_INLINE type name(type x, type y) {                                                              \
    type tie = __builtin_bit_cast(type, __builtin_bit_cast(bits, x) merge __builtin_bit_cast(bits, y)); \
    type best = x beats y ? x : y;                                                                      \
    best = y != y ? x : best;                                                                           \
    return x == y ? tie : best;                                                                         \
  }
TENON_FLOAT_CHOICE(fminf, float, int, <, |)
TENON_FLOAT_CHOICE(fmaxf, float, int, >, &)
TENON_FLOAT_CHOICE(fmin, double, long long, <, |)
TENON_FLOAT_CHOICE(fmax, double, long long, >, &)
#undef TENON_FLOAT_CHOICE

TENON_INLINE float fmin(float x, float y) { return fminf(x, y); }
TENON_INLINE float fmax(float x, float y) { return fmaxf(x, y); }
#endif

#define TENON_FLOAT_MINMAX(result, first, second)                                   \
  TENON_INLINE result min(first x, second y) { return fmin((result)x, (result)y); } \
  TENON_INLINE result max(first x, second y) { return fmax((result)x, (result)y); }
TENON_FLOAT_MINMAX(float, float, float)
TENON_FLOAT_MINMAX(double, double, double)
TENON_FLOAT_MINMAX(double, float, double)
TENON_FLOAT_MINMAX(double, double, float)
#undef TENON_FLOAT_MINMAX

#define TENON_MINMAX(prefix, result, first, second)                                            \
  TENON_INLINE result prefix##min(first x, second y) { return (result)x < (result)y ? x : y; } \
  TENON_INLINE result prefix##max(first x, second y) { return (result)x > (result)y ? x : y; }
#define TENON_MINMAX_OF_WIDTH(type)                           \
  TENON_MINMAX(, type, type, type)                            \
  TENON_MINMAX(, unsigned type, unsigned type, unsigned type) \
  TENON_MINMAX(, unsigned type, type, unsigned type)          \
  TENON_MINMAX(, unsigned type, unsigned type, type)
TENON_MINMAX_OF_WIDTH(int)
TENON_MINMAX_OF_WIDTH(long)
TENON_MINMAX_OF_WIDTH(long long)
TENON_MINMAX(u, unsigned, unsigned, unsigned)
TENON_MINMAX(ll, long long, long long, long long)
TENON_MINMAX(ull, unsigned long long, unsigned long long, unsigned long long)
#undef TENON_MINMAX
#undef TENON_MINMAX_OF_WIDTH

#ifndef __TENON_HAS_LIBC
TENON_INLINE int abs(int x) { return x < 0 ? 0U - x : x; }
TENON_INLINE long labs(long x) { return x < 0 ? 0UL - x : x; }
TENON_INLINE long long llabs(long long x) { return x < 0 ? 0ULL - x : x; }
TENON_INLINE long abs(long x) { return labs(x); }
TENON_INLINE long long abs(long long x) { return llabs(x); }
TENON_INLINE float abs(float x) { return __builtin_fabsf(x); }
TENON_INLINE double abs(double x) { return __builtin_fabs(x); }
#endif
