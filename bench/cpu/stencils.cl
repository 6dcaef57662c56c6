// The twins of stencils.cu.
#include "sizes.h"

kernel void heat(int nx, int ny, float alpha, global const float *u, global float *next) {
  int x = get_global_id(0), y = get_global_id(1);
  if (x > 0 && x < nx - 1 && y > 0 && y < ny - 1) {
    int i = y * nx + x;
    next[i] = u[i] + alpha * (u[i - 1] + u[i + 1] + u[i - nx] + u[i + nx] - 4.0f * u[i]);
  }
}

kernel void heat_periodic(uint nx, uint ny, float alpha, global const float *restrict u, global float *restrict next) {
  uint x = get_global_id(0), y = get_global_id(1);
  if (x >= nx || y >= ny) return;
  uint west = (x + nx - 1) % nx, east = (x + 1) % nx;
  uint south = (y + ny - 1) % ny, north = (y + 1) % ny;
  float centre = u[y * nx + x];
  float around = u[y * nx + west] + u[y * nx + east] + u[south * nx + x] + u[north * nx + x];
  next[y * nx + x] = centre + alpha * (around - 4.0f * centre);
}

kernel void heat_linear(int nx, int ny, float alpha, global const float *u, global float *next) {
  int i = get_global_id(0);
  if (i >= nx * ny) return;
  int x = i % nx, y = i / nx;
  if (x == 0 || x == nx - 1 || y == 0 || y == ny - 1) return;
  next[i] = u[i] + alpha * (u[i - 1] + u[i + 1] + u[i - nx] + u[i + nx] - 4.0f * u[i]);
}

kernel void heat_tiled(int nx, int ny, float alpha, global const float *u, global float *next) {
  local float tile[TILE + 2][TILE + 2];
  int x = get_global_id(0), y = get_global_id(1);
  int tx = get_local_id(0) + 1, ty = get_local_id(1) + 1, i = y * nx + x;
  tile[ty][tx] = u[i];
  if (tx == 1 && x > 0) tile[ty][0] = u[i - 1];
  if (tx == TILE && x < nx - 1) tile[ty][TILE + 1] = u[i + 1];
  if (ty == 1 && y > 0) tile[0][tx] = u[i - nx];
  if (ty == TILE && y < ny - 1) tile[TILE + 1][tx] = u[i + nx];
  barrier(CLK_LOCAL_MEM_FENCE);
  if (x > 0 && x < nx - 1 && y > 0 && y < ny - 1) {
    float around = tile[ty][tx - 1] + tile[ty][tx + 1] + tile[ty - 1][tx] + tile[ty + 1][tx];
    next[i] = tile[ty][tx] + alpha * (around - 4.0f * tile[ty][tx]);
  }
}

kernel void blur_clamped(struct extent size, global const float *image, global float *blurred) {
  int x = get_global_id(0), y = get_global_id(1);
  if (x >= size.nx || y >= size.ny) return;
  float sum = 0;
  for (int dy = -1; dy <= 1; dy++) {
    for (int dx = -1; dx <= 1; dx++)
      sum += image[clamp(y + dy, 0, size.ny - 1) * size.nx + clamp(x + dx, 0, size.nx - 1)];
  }
  blurred[y * size.nx + x] = sum * (1.0f / 9);
}

// A program's constants cannot be set by the host, so this takes the box from the grid, which covers it exactly.
kernel void heat3d(float alpha, global const float *restrict u, global float *restrict next) {
  int x = get_global_id(0), y = get_global_id(1), z = get_global_id(2);
  int nx = get_global_size(0), ny = get_global_size(1), nz = get_global_size(2);
  if (x < 1 || x >= nx - 1 || y < 1 || y >= ny - 1 || z < 1 || z >= nz - 1) return;
  size_t i = ((size_t)z * ny + y) * nx + x, plane = (size_t)nx * ny;
  next[i] = u[i] + alpha * (u[i - 1] + u[i + 1] + u[i - nx] + u[i + nx] + u[i - plane] + u[i + plane] - 6.0f * u[i]);
}
