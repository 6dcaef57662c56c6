// Kernels for the tests of whole programs.
#include <tenon/device.cuh>

__global__ void add(size_t n, int amount, int *values) {
  const size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) values[i] += amount;
}

__global__ void count_bytes(size_t n, const unsigned char *bytes, unsigned *sum) {
  for (size_t i = 0; i < n; i++) *sum += bytes[i];
}

__global__ void read_each(const int *values, int *out) { out[threadIdx.x] = values[threadIdx.x]; }

// Each gives up after some seconds.
constexpr double patience_seconds = 20;

__global__ void await_signal(const uint64_t *signal) {
  if (!tenon_signal_wait<TENON_BLOCK>(signal, 1, patience_seconds)) __trap();
}

__global__ void raise_signal(uint64_t *signal) { tenon_signal_write<TENON_BLOCK>(signal, 1); }
