// Kernels and variables under every kind of name.
#include <assert.h>
#include <cuda_runtime.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>

#define DEFINE_KERNEL(name, value) \
  __global__ void name##_kernel(int *out) { *out = value; }

__global__ void step(int *out) { *out = 1; }

namespace physics {
__global__ void step(int *out) { *out = 2; }
namespace fluid {
__global__ void step(int *out) { *out = 3; }
} // namespace fluid
__device__ int hits;
} // namespace physics

extern "C" __global__ void plain(int *out) { *out = 4; }
DEFINE_KERNEL(macro, 5)

template <class T, int Size>
__global__ void scale(int *out) {
  *out = sizeof(T) * Size;
}

__global__ void from_headers(int *out) {
  *out = (INT_MAX == INT32_MAX) + (FLT_MAX < INFINITY) + (std::sqrt(4.0) == 2) + (M_PI > 3) + sizeof(std::uint32_t);
}

#if 0
__global__ void left_out(int *out) {}
#endif

__global__ void twice(int *) {}
__global__ void twice(float *, int) {}

__device__ int counter = 10;
__constant__ int table[4] = {1, 2, 3, 4};

__global__ void count_up(int *out) {
  physics::hits++;
  *out = counter += table[3];
}
