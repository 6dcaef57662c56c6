// CUDA's qualifiers and predefined macros.

#define TENON_BACKEND_HIP 1
#define __CUDACC__ 1
#define __CUDACC_RTC__ 1
#define __CUDACC_VER_MAJOR__ 13
#define __CUDACC_VER_MINOR__ 0
#define __CUDACC_VER_BUILD__ 0
#define CUDART_VERSION 13000
// Code for older GPUs leaves out the _sync functions, and code for newer ones tends to hold PTX.
#define __CUDA_ARCH__ 750
#define __CUDA_ARCH_LIST__ __CUDA_ARCH__

// A source that tests these would take the paths that it has for HIP's own header and 64-bit masks.
#undef __HIP__
#undef __HIPCC__
#undef __HIPCC_RTC__
#undef __HIP_DEVICE_COMPILE__

#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __host__ __attribute__((host))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((managed))
#define __shared__ __attribute__((shared))

// The other two arguments count blocks on an NVIDIA multiprocessor.
#define __launch_bounds__(...) __attribute__((amdgpu_flat_work_group_size(1, __tenon_first_of(__VA_ARGS__))))
constexpr unsigned __tenon_first_of(unsigned threads, unsigned = 0, unsigned = 0) { return threads; }

#define __grid_constant__
#define __inline_hint__
#define __maxnreg__(count)
#define __forceinline__ inline __attribute__((always_inline))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __align__(bytes)
#define __assume(condition) __builtin_assume(condition)

// clang does not take `__shared__ alignas(16)`, in that order.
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

#define __TENON_UNAVAILABLE(why) __attribute__((unavailable(why)))
