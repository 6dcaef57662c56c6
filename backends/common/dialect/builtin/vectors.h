/* The vector types, with CUDA's sizes and alignments, their make_ functions, and dim3. A host's C includes this too. */
#ifndef TENON_VECTORS_H
#define TENON_VECTORS_H

#ifdef TENON_INLINE
#define TENON_MAKER TENON_INLINE
#else
#define TENON_MAKER static __inline__ __host__ __device__
#endif

/* clang-format off */
#define TENON_VECTOR(name, alignment, members, parameters, ...)          \
  typedef struct __attribute__((aligned(alignment))) name { members } name; \
  TENON_MAKER name make_##name parameters { name made = {__VA_ARGS__}; return made; }

#define TENON_VECTOR4(name, type, alignment) \
  TENON_VECTOR(name, alignment, type x; type y; type z; type w;, (type x, type y, type z, type w), x, y, z, w)

#define TENON_VECTORS(name, type)                                                                 \
  TENON_VECTOR(name##1, sizeof(type), type x;, (type x), x)                                       \
  TENON_VECTOR(name##2, 2 * sizeof(type), type x; type y;, (type x, type y), x, y)                \
  TENON_VECTOR(name##3, sizeof(type), type x; type y; type z;, (type x, type y, type z), x, y, z) \
  TENON_VECTOR4(name##4, type, sizeof(type) < 4 ? 4 * sizeof(type) : 16)

#define TENON_WIDE_VECTORS(name, type) \
  TENON_VECTORS(name, type)            \
  TENON_VECTOR4(name##4_16a, type, 16) \
  TENON_VECTOR4(name##4_32a, type, 32)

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
/* clang-format on */

#undef TENON_MAKER
#undef TENON_VECTOR
#undef TENON_VECTOR4
#undef TENON_VECTORS
#undef TENON_WIDE_VECTORS

typedef struct dim3 {
  unsigned x, y, z;
#ifdef __cplusplus
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  constexpr dim3(uint3 from) : x(from.x), y(from.y), z(from.z) {}
  constexpr operator uint3() const { return {x, y, z}; }
#endif
} dim3;

#endif
