// CUDA's qualifiers and predefined macros.

#define TENON_BACKEND_CPU 1
#define __CUDACC__ 1
#define __CUDACC_RTC__ 1
#define __CUDACC_VER_MAJOR__ 13
#define __CUDACC_VER_MINOR__ 0
#define __CUDACC_VER_BUILD__ 0
#define CUDART_VERSION 13000
#undef __CUDA_ARCH__
#undef __CUDA_ARCH_LIST__
#define __CUDA_ARCH__ __TENON_CUDA_ARCH
#define __CUDA_ARCH_LIST__ __CUDA_ARCH__

// A source that tests these would reach for the built-ins of Clang's own CUDA headers.
#undef __CUDA__
#undef __NVPTX__

// Under the pragmas of main.cuh, Clang refuses a second declaration of a function with its own attribute `global`.
#define __global__ __attribute__((annotate("tenon.kernel"), used))
#define __launch_bounds__(...) __attribute__((annotate("tenon.launch_bounds", __VA_ARGS__)))
#define __device__
#define __host__
#define __managed__
#define __constant__ __attribute__((constant))
#define __shared__ __attribute__((shared))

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

// Marks a function that comes from the C library, unless the source defines it. No other may stay undefined.
#define __TENON_LIBC __attribute__((section("tenon.libc")))
