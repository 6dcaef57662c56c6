// The predefined macros and qualifiers that are the same on the CPU and HIP.

#define __CUDACC__ 1
#define __CUDACC_RTC__ 1
#define __CUDACC_VER_MAJOR__ 13
#define __CUDACC_VER_MINOR__ 0
#define __CUDACC_VER_BUILD__ 0
#define CUDART_VERSION 13000

#define __grid_constant__
#define __inline_hint__
#define __maxnreg__(count)
#define __forceinline__ inline __attribute__((always_inline))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __align__(bytes)
#define __assume(condition) __builtin_assume(condition)

// Clang does not take `extern __shared__ alignas(16)`, in that order.
template <class T>
constexpr __SIZE_TYPE__ __tenon_alignment() {
  return alignof(T);
}
template <__SIZE_TYPE__ Bytes>
constexpr __SIZE_TYPE__ __tenon_alignment() {
  return Bytes;
}
#define alignas(...) __align__((__tenon_alignment<__VA_ARGS__>()))

#ifndef NULL
#define NULL 0
#endif
