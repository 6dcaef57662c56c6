// CUDA's qualifiers and predefined macros.

#define TENON_BACKEND_CPU 1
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

// Marks a function that comes from the C library, unless the source defines it. No other may stay undefined.
#define __TENON_LIBC __attribute__((section("tenon.libc")))
