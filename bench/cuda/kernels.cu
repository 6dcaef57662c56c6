// The kernels that both Tenon and nvcc build.

constexpr int dot_block_threads = 256;

__global__ void triad(size_t n, double *a, const double *b, const double *c) {
  const size_t i = blockIdx.x * (size_t)blockDim.x + threadIdx.x;
  if (i < n) a[i] = b[i] + 3 * c[i];
}

// Leaves one partial sum for each block.
__global__ void dot(size_t n, double *sums, const double *b, const double *c) {
  __shared__ double partial[dot_block_threads];
  double sum = 0;
  for (size_t i = blockIdx.x * (size_t)blockDim.x + threadIdx.x; i < n; i += gridDim.x * (size_t)blockDim.x) {
    sum += b[i] * c[i];
  }
  partial[threadIdx.x] = sum;
  for (int half = dot_block_threads / 2; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) partial[threadIdx.x] += partial[threadIdx.x + half];
  }
  if (threadIdx.x == 0) sums[blockIdx.x] = partial[0];
}

// Values in [0, 1) that depend on position.
__global__ void scatter(size_t n, double *values, unsigned long long seed) {
  const size_t i = blockIdx.x * (size_t)blockDim.x + threadIdx.x;
  if (i < n) values[i] = (((i + seed) * 0x9e3779b97f4a7c15ULL) >> 11) * 0x1p-53;
}

__global__ void nothing(size_t, float, const double *, double *) {}
