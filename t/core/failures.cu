// The least that uses a kernel, a variable and a header.
#include <stdint.h>

__device__ int total;

__global__ void add(int32_t *values) { values[blockIdx.x] += ONE + total; }
