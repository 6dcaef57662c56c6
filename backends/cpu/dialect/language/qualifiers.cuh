// CUDA's qualifiers and predefined macros. __global__, __device__, __constant__, __managed__, __shared__ and
// __launch_bounds__ expand to themselves, because what they become depends on where they stand: see rewrite.h.

#define TENON_BACKEND_CPU 1
#define __CUDACC__ 1
#define __CUDACC_RTC__ 1
#define __CUDACC_VER_MAJOR__ 13
#define __CUDACC_VER_MINOR__ 0
#define __CUDACC_VER_BUILD__ 0
#define CUDART_VERSION 13000
#define __CUDA_ARCH_LIST__ __CUDA_ARCH__

#define __global__ __global__
#define __device__ __device__
#define __constant__ __constant__
#define __managed__ __managed__
#define __shared__ __shared__
#define __launch_bounds__ __launch_bounds__
#define __noinline__ __noinline__

#define __host__
#define __grid_constant__
#define __inline_hint__
#define __maxnreg__(count)
#define __forceinline__ inline
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __align__(bytes)
#ifndef __clang__
#define __builtin_assume(condition) ((condition) ? (void)0 : __builtin_unreachable())
#endif
#define __assume(condition) __builtin_assume(condition)

#ifndef NULL
#define NULL 0
#endif

// The symbol of an instance tells the plugin a kernel's launch bounds.
template <unsigned long threads>
inline void __tenon_bound() {}

// What an `asm` statement becomes, so that it is an error only where a kernel can reach it.
void __tenon_inline_ptx() __attribute__((error("inline PTX (asm) cannot run on the CPU backend")));
