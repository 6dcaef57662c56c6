// CUDA's qualifiers and predefined macros.

#define TENON_BACKEND_HIP 1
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

#define __TENON_UNAVAILABLE(why) __attribute__((unavailable(why)))
