// The twins of physics.cu.
#include "sizes.h"

float3 attraction(float4 self, float4 other, float softening) {
  float dx = other.x - self.x, dy = other.y - self.y, dz = other.z - self.z;
  float inverse = rsqrt(dx * dx + dy * dy + dz * dz + softening);
  return (float3)(dx, dy, dz) * (other.w * inverse * inverse * inverse);
}

kernel void nbody(int n, float softening, global const float4 *bodies, global float *accelerations) {
  int i = get_global_id(0);
  if (i < n) {
    float3 sum = 0;
    for (int j = 0; j < n; j++) sum += attraction(bodies[i], bodies[j], softening);
    vstore3(sum, i, accelerations);
  }
}

kernel void nbody_tiled(int n, float softening, global const float4 *restrict bodies,
                        global float *restrict accelerations) {
  local float4 tile[BLOCK_THREADS];
  int i = get_global_id(0);
  float4 self = i < n ? bodies[i] : 0;
  float3 sum = 0;
  for (int start = 0; start < n; start += get_local_size(0)) {
    int j = start + get_local_id(0);
    tile[get_local_id(0)] = j < n ? bodies[j] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint k = 0; k < get_local_size(0); k++) sum += attraction(self, tile[k], softening);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (i < n) vstore3(sum, i, accelerations);
}

constant int cx[DIRECTIONS] = {0, 1, 0, -1, 0, 1, -1, -1, 1};
constant int cy[DIRECTIONS] = {0, 0, 1, 0, -1, 1, 1, -1, -1};
constant float weights[DIRECTIONS] = {4.0f / 9,  1.0f / 9,  1.0f / 9,  1.0f / 9, 1.0f / 9,
                                      1.0f / 36, 1.0f / 36, 1.0f / 36, 1.0f / 36};

kernel void lattice(int nx, int ny, float omega, global const float *restrict from, global float *restrict to) {
  int x = get_global_id(0), y = get_global_id(1);
  if (x >= nx || y >= ny) return;
  float f[DIRECTIONS], density = 0, ux = 0, uy = 0;
#pragma unroll
  for (int q = 0; q < DIRECTIONS; q++) {
    f[q] = from[(q * ny + (y - cy[q] + ny) % ny) * nx + (x - cx[q] + nx) % nx];
    density += f[q];
    ux += cx[q] * f[q];
    uy += cy[q] * f[q];
  }
  ux /= density;
  uy /= density;
#pragma unroll
  for (int q = 0; q < DIRECTIONS; q++) {
    float along = 3.0f * (cx[q] * ux + cy[q] * uy);
    float equilibrium = weights[q] * density * (1.0f + along + 0.5f * along * along - 1.5f * (ux * ux + uy * uy));
    to[(q * ny + y) * nx + x] = f[q] + omega * (equilibrium - f[q]);
  }
}
