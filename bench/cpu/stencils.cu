// Steps of the heat equation, and a blur.
#include "sizes.h"

__global__ void heat(int nx, int ny, float alpha, const float *u, float *next) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x > 0 && x < nx - 1 && y > 0 && y < ny - 1) {
    int i = y * nx + x;
    next[i] = u[i] + alpha * (u[i - 1] + u[i + 1] + u[i - nx] + u[i + nx] - 4.0f * u[i]);
  }
}

__global__ void heat_periodic(unsigned nx, unsigned ny, float alpha, const float *__restrict__ u,
                              float *__restrict__ next) {
  unsigned x = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= nx || y >= ny) return;
  unsigned west = (x + nx - 1) % nx, east = (x + 1) % nx;
  unsigned south = (y + ny - 1) % ny, north = (y + 1) % ny;
  float centre = u[y * nx + x];
  float around = u[y * nx + west] + u[y * nx + east] + u[south * nx + x] + u[north * nx + x];
  next[y * nx + x] = centre + alpha * (around - 4.0f * centre);
}

__global__ void heat_linear(int nx, int ny, float alpha, const float *u, float *next) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= nx * ny) return;
  int x = i % nx, y = i / nx;
  if (x == 0 || x == nx - 1 || y == 0 || y == ny - 1) return;
  next[i] = u[i] + alpha * (u[i - 1] + u[i + 1] + u[i - nx] + u[i + nx] - 4.0f * u[i]);
}

// The sides are multiples of TILE.
__global__ void heat_tiled(int nx, int ny, float alpha, const float *u, float *next) {
  __shared__ float tile[TILE + 2][TILE + 2];
  int x = blockIdx.x * TILE + threadIdx.x, y = blockIdx.y * TILE + threadIdx.y;
  int tx = threadIdx.x + 1, ty = threadIdx.y + 1, i = y * nx + x;
  tile[ty][tx] = u[i];
  if (tx == 1 && x > 0) tile[ty][0] = u[i - 1];
  if (tx == TILE && x < nx - 1) tile[ty][TILE + 1] = u[i + 1];
  if (ty == 1 && y > 0) tile[0][tx] = u[i - nx];
  if (ty == TILE && y < ny - 1) tile[TILE + 1][tx] = u[i + nx];
  __syncthreads();
  if (x > 0 && x < nx - 1 && y > 0 && y < ny - 1) {
    float around = tile[ty][tx - 1] + tile[ty][tx + 1] + tile[ty - 1][tx] + tile[ty + 1][tx];
    next[i] = tile[ty][tx] + alpha * (around - 4.0f * tile[ty][tx]);
  }
}

__device__ float pixel(const float *image, const extent &size, int x, int y) {
  return image[min(max(y, 0), size.ny - 1) * size.nx + min(max(x, 0), size.nx - 1)];
}

__global__ void blur_clamped(extent size, const float *image, float *blurred) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= size.nx || y >= size.ny) return;
  float sum = 0;
  for (int dy = -1; dy <= 1; dy++) {
    for (int dx = -1; dx <= 1; dx++) sum += pixel(image, size, x + dx, y + dy);
  }
  blurred[y * size.nx + x] = sum * (1.0f / 9);
}

__constant__ extent box;

__device__ inline size_t cell(int x, int y, int z) { return ((size_t)z * box.ny + y) * box.nx + x; }

__global__ void heat3d(float alpha, const float *__restrict__ u, float *__restrict__ next) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  int z = blockIdx.z * blockDim.z + threadIdx.z;
  if (x < 1 || x >= box.nx - 1 || y < 1 || y >= box.ny - 1 || z < 1 || z >= box.nz - 1) return;
  float around = u[cell(x - 1, y, z)] + u[cell(x + 1, y, z)] + u[cell(x, y - 1, z)] + u[cell(x, y + 1, z)] +
                 u[cell(x, y, z - 1)] + u[cell(x, y, z + 1)];
  next[cell(x, y, z)] = u[cell(x, y, z)] + alpha * (around - 6.0f * u[cell(x, y, z)]);
}
