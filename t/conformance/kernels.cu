// The kernels that several conformance tests share.
#include <stdint.h>

__device__ size_t global_index() { return (size_t)blockIdx.x * blockDim.x + threadIdx.x; }

extern "C" __global__ void saxpy(size_t n, float a, const float *x, float *y) {
  size_t i = global_index();
  if (i < n) y[i] += a * x[i];
}

__global__ void nothing() {}

__global__ void add(size_t n, int amount, int *values) {
  size_t i = global_index();
  if (i < n) values[i] += amount;
}

__global__ void count_wrong(size_t n, const int *values, int wanted, int *wrong_count) {
  size_t i = global_index();
  if (i < n && values[i] != wanted) atomicAdd(wrong_count, 1);
}

// Holds its stream until the host sets gate[0]; sets gate[1] if it gives up, after some tens of seconds.
__global__ void wait_for_gate(volatile int *gate) {
  const long long patience_ticks = 40'000'000'000;
  for (long long start = clock64(); !gate[0]; __nanosleep(20'000)) {
    if (clock64() - start > patience_ticks) {
      gate[1] = 1;
      return;
    }
  }
}

__global__ void trap() { __trap(); }

// Each thread of a 3-D grid writes its own position, counted from 1.
__global__ void number_cells(unsigned width, unsigned height, unsigned depth, unsigned *cells) {
  unsigned x = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned y = blockIdx.y * blockDim.y + threadIdx.y;
  unsigned z = blockIdx.z * blockDim.z + threadIdx.z;
  unsigned cell = (z * height + y) * width + x;
  if (x < width && y < height && z < depth) cells[cell] += cell + 1;
}

__global__ void reverse_through_shared(unsigned n, int *values) {
  extern __shared__ int staged[];
  for (unsigned i = threadIdx.x; i < n; i += blockDim.x) staged[i] = values[i];
  __syncthreads();
  for (unsigned i = threadIdx.x; i < n; i += blockDim.x) values[i] = staged[n - 1 - i];
}

__global__ void __launch_bounds__(128) sum_blocks(const int *values, int *total) {
  __shared__ int partial[128];
  partial[threadIdx.x] = values[global_index()];
  for (unsigned half = 64; half; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) partial[threadIdx.x] += partial[threadIdx.x + half];
  }
  if (threadIdx.x == 0) atomicAdd(total, partial[0]);
}
