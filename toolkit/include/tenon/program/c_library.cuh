// The device's overloads of the C library's functions, and CUDA's other math functions.
//
// They come before the host's headers, so that `using ::exp` and its kin bring them into namespace std. tenon-llvm
// gives each a body for the CPU or the GPU.
#include "math_functions.h"

extern "C" {
#define __TENON_OF_DOUBLES(result, name, parameters) __device__ result name parameters;
#define __TENON_OF_FLOATS(result, name, parameters) __device__ result name##f parameters;
__TENON_MATH(__TENON_OF_DOUBLES, double)
__TENON_MATH(__TENON_OF_FLOATS, float)
__TENON_FAST_MATH(__TENON_OF_FLOATS)
#undef __TENON_OF_DOUBLES
#undef __TENON_OF_FLOATS

__device__ int printf(const char *, ...);
__device__ void *malloc(__SIZE_TYPE__);
__device__ void free(void *);
__device__ void __assert_fail(const char *, const char *, unsigned, const char *) __attribute__((noreturn));
__host__ __device__ long long __tenon_now_nanoseconds();
}

#define __TENON_LIBC_BODY static __device__ __forceinline__
__TENON_LIBC_BODY int abs(int __x) { return __x < 0 ? 0U - __x : __x; }
__TENON_LIBC_BODY long labs(long __x) { return __x < 0 ? 0UL - __x : __x; }
__TENON_LIBC_BODY long long llabs(long long __x) { return __x < 0 ? 0ULL - __x : __x; }
__TENON_LIBC_BODY long clock() { return __tenon_now_nanoseconds(); }
__TENON_LIBC_BODY void *memset(void *__to, int __byte, __SIZE_TYPE__ __n) {
  return __builtin_memset(__to, __byte, __n);
}
__TENON_LIBC_BODY void *memcpy(void *__to, const void *__from, __SIZE_TYPE__ __n) {
  return __builtin_memcpy(__to, __from, __n);
}

// Clang lets device code call the C++ library's constexpr overloads, which are all but these.
namespace std {
__TENON_LIBC_BODY long abs(long __x) { return ::labs(__x); }
__TENON_LIBC_BODY long long abs(long long __x) { return ::llabs(__x); }
__TENON_LIBC_BODY float frexp(float __x, int *__exponent) { return ::frexpf(__x, __exponent); }
__TENON_LIBC_BODY float modf(float __x, float *__whole) { return ::modff(__x, __whole); }
__TENON_LIBC_BODY float remquo(float __x, float __y, int *__quotient) { return ::remquof(__x, __y, __quotient); }
} // namespace std
#undef __TENON_LIBC_BODY
