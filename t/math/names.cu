// A kernel that uses, for its own ends, names that the C library owns and NVRTC leaves free.
__device__ int index = 1, gamma = 2, time = 3, signgam = 4, div = 5, rand = 6, lgamma_r = 7;
typedef int uint, ushort, int32_t, time_t;

__device__ double significand(double) { return 8; }
__device__ double finite(double) { return 9; }
__device__ double drem(double, double) { return 10; }
__device__ double sinl(double) { return 11; }

__global__ void use_names(double *sum, double one) {
  const double y0 = 12, y1 = 13, j0 = 14, j1 = 15, norm = 16; // a local may hide a built-in
  *sum = index + gamma + time + signgam + div + rand + lgamma_r + significand(one) + finite(one) + drem(one, one) +
         sinl(one) + y0 + y1 + j0 + j1 + norm + lgamma(one);
}

#ifndef TENON_BACKEND_HIP
extern "C" __device__ float expf(float);
extern "C" __device__ double cbrt(double);
#endif

template <class Function>
__device__ __noinline__ float apply(Function function, float x) {
  return function(x);
}

// Each term is 1.
__global__ void use_addresses(double *sum, double one) {
  double (*const functions[])(double) = {cbrt, cos, sqrt};
  *sum = expf(one - 1) + apply(expf, one - 1) + apply(log2f, 2 * one) + functions[(int)one](one - 1) + cbrt(one);
}
