// The built-in types: size_t and its kin, the vector types with CUDA's sizes and alignments, and dim3.
#pragma once

typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t;
typedef long clock_t;

// clang-format off
#define TENON_VECTOR4(name, type, alignment)                                        \
  struct __attribute__((aligned(alignment))) name { type x, y, z, w; };             \
  TENON_INLINE name make_##name(type x, type y, type z, type w) { return {x, y, z, w}; }

#define TENON_VECTORS(name, type)                                                   \
  struct name##1 { type x; };                                                       \
  struct __attribute__((aligned(2 * sizeof(type)))) name##2 { type x, y; };         \
  struct name##3 { type x, y, z; };                                                 \
  TENON_INLINE name##1 make_##name##1(type x) { return {x}; }                       \
  TENON_INLINE name##2 make_##name##2(type x, type y) { return {x, y}; }            \
  TENON_INLINE name##3 make_##name##3(type x, type y, type z) { return {x, y, z}; } \
  TENON_VECTOR4(name##4, type, sizeof(type) < 4 ? 4 * sizeof(type) : 16)

#define TENON_WIDE_VECTORS(name, type)                                              \
  TENON_VECTORS(name, type)                                                         \
  TENON_VECTOR4(name##4_16a, type, 16)                                              \
  TENON_VECTOR4(name##4_32a, type, 32)
// clang-format on

TENON_VECTORS(char, signed char)
TENON_VECTORS(uchar, unsigned char)
TENON_VECTORS(short, short)
TENON_VECTORS(ushort, unsigned short)
TENON_VECTORS(int, int)
TENON_VECTORS(uint, unsigned)
TENON_VECTORS(float, float)
TENON_WIDE_VECTORS(long, long)
TENON_WIDE_VECTORS(ulong, unsigned long)
TENON_WIDE_VECTORS(longlong, long long)
TENON_WIDE_VECTORS(ulonglong, unsigned long long)
TENON_WIDE_VECTORS(double, double)

#undef TENON_VECTOR4
#undef TENON_VECTORS
#undef TENON_WIDE_VECTORS

struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  constexpr dim3(uint3 from) : x(from.x), y(from.y), z(from.z) {}
  constexpr operator uint3() const { return {x, y, z}; }
};
