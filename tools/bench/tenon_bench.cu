// The kernels of `tenon bench`.
#include <stddef.h>

__global__ void nothing() {}

__global__ void stream_words(size_t n, const uint4 *__restrict__ x, uint4 *__restrict__ y) {
  const size_t i = blockIdx.x * size_t{blockDim.x} + threadIdx.x;
  if (i < n) y[i] = x[i];
}
