// The measured kernels, written as they would be for a GPU.
#include "sizes.h"

__global__ void triad(int n, float s, const float *x, const float *y, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = x[i] + s * y[i];
}

__global__ void triad_wide(size_t n, float s, const float *x, const float *y, float *out) {
  size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = x[i] + s * y[i];
}

__global__ void triad_strided(int n, float s, const float *x, const float *y, float *out) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) out[i] = x[i] + s * y[i];
}

__global__ void stencil(int n, float s, const float *x, const float *, float *out) {
  int column = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (column > 0 && column < n - 1 && row > 0 && row < n - 1) {
    int i = row * n + column;
    out[i] = s * (x[i - 1] + x[i + 1] + x[i - n] + x[i + n]);
  }
}

__global__ void stencil_unsigned(unsigned n, float s, const float *x, const float *, float *out) {
  unsigned column = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned row = blockIdx.y * blockDim.y + threadIdx.y;
  if (column > 0 && column < n - 1 && row > 0 && row < n - 1) {
    unsigned i = row * n + column;
    out[i] = s * (x[i - 1] + x[i + 1] + x[i - n] + x[i + n]);
  }
}

__global__ void stencil_wide(int n, float s, const float *x, const float *, float *out) {
  size_t column = blockIdx.x * blockDim.x + threadIdx.x;
  size_t row = blockIdx.y * blockDim.y + threadIdx.y;
  if (column < 1 || column >= n - 1 || row < 1 || row >= n - 1) return;
  size_t i = row * n + column;
  out[i] = s * (x[i - 1] + x[i + 1] + x[i - n] + x[i + n]);
}

__global__ void stencil_equal(int n, float s, const float *x, const float *, float *out) {
  int column = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (column >= n || row >= n) return;
  if (column == 0 || column == n - 1 || row == 0 || row == n - 1) return;
  int i = row * n + column;
  out[i] = s * (x[i - 1] + x[i + 1] + x[i - n] + x[i + n]);
}

__global__ void stencil_tiled(int n, float s, const float *x, const float *, float *out) {
  int column = blockIdx.x * TILE + threadIdx.x, row = blockIdx.y * TILE + threadIdx.y;
  if (column > 0 && column < n - 1 && row > 0 && row < n - 1) {
    int i = row * n + column;
    out[i] = s * (x[i - 1] + x[i + 1] + x[i - n] + x[i + n]);
  }
}

__global__ void stencil_copying(int n, float s, const float *x, const float *, float *out) {
  int column = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (column >= n || row >= n) return;
  int i = row * n + column;
  if (column == 0 || column == n - 1 || row == 0 || row == n - 1) {
    out[i] = x[i];
  } else {
    out[i] = s * (x[i - 1] + x[i + 1] + x[i - n] + x[i + n]);
  }
}

__global__ void stencil_clamped(int n, float s, const float *x, const float *, float *out) {
  int column = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (column >= n || row >= n) return;
  int left = max(column - 1, 0), right = min(column + 1, n - 1);
  int up = row > 0 ? row - 1 : row, down = row < n - 1 ? row + 1 : row;
  out[row * n + column] = s * (x[row * n + left] + x[row * n + right] + x[up * n + column] + x[down * n + column]);
}

__global__ void polynomial(int n, float s, const float *x, const float *, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float sum = s;
  for (int power = 0; power < DEGREE; power++) sum = sum * x[i] + s;
  out[i] = sum;
}

__global__ void product(int n, float, const float *x, const float *y, float *out) {
  __shared__ float left[TILE][TILE], right[TILE][TILE];
  int column = blockIdx.x * TILE + threadIdx.x, row = blockIdx.y * TILE + threadIdx.y;
  float sum = 0;
  for (int start = 0; start < n; start += TILE) {
    left[threadIdx.y][threadIdx.x] = x[row * n + start + threadIdx.x];
    right[threadIdx.y][threadIdx.x] = y[(start + threadIdx.y) * n + column];
    __syncthreads();
    for (int k = 0; k < TILE; k++) sum += left[threadIdx.y][k] * right[k][threadIdx.x];
    __syncthreads();
  }
  out[row * n + column] = sum;
}

__global__ void tree_sum(int n, float, const float *x, const float *, float *out) {
  __shared__ float sums[BLOCK_THREADS];
  int thread = threadIdx.x, i = blockIdx.x * blockDim.x + thread;
  sums[thread] = i < n ? x[i] : 0;
  __syncthreads();
  for (int span = blockDim.x / 2; span > 0; span /= 2) {
    if (thread < span) sums[thread] += sums[thread + span];
    __syncthreads();
  }
  if (thread == 0) out[blockIdx.x] = sums[0];
}
