// Gravity between all pairs of bodies, and a step of a lattice Boltzmann fluid.
#include "sizes.h"

struct Body {
  float x, y, z, mass;
};

__global__ void nbody(int n, float softening, const Body *bodies, float3 *accelerations) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  if (i < n) {
    float ax = 0, ay = 0, az = 0;
    for (int j = 0; j < n; j++) {
      float dx = bodies[j].x - bodies[i].x, dy = bodies[j].y - bodies[i].y, dz = bodies[j].z - bodies[i].z;
      float inverse = rsqrtf(dx * dx + dy * dy + dz * dz + softening);
      float pull = bodies[j].mass * inverse * inverse * inverse;
      ax += dx * pull;
      ay += dy * pull;
      az += dz * pull;
    }
    accelerations[i] = make_float3(ax, ay, az);
  }
}

__device__ void attract(float4 self, float4 other, float softening, float3 &sum) {
  float3 d = make_float3(other.x - self.x, other.y - self.y, other.z - self.z);
  float inverse = 1.0f / sqrtf(d.x * d.x + d.y * d.y + d.z * d.z + softening);
  float pull = other.w * inverse * inverse * inverse;
  sum.x += d.x * pull;
  sum.y += d.y * pull;
  sum.z += d.z * pull;
}

__global__ void nbody_tiled(int n, float softening, const float4 *__restrict__ bodies,
                            float3 *__restrict__ accelerations) {
  extern __shared__ float4 tile[];
  const float4 nothing = make_float4(0, 0, 0, 0);
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float4 self = i < n ? bodies[i] : nothing;
  float3 sum = make_float3(0, 0, 0);
  for (int start = 0; start < n; start += blockDim.x) {
    int j = start + threadIdx.x;
    tile[threadIdx.x] = j < n ? bodies[j] : nothing;
    __syncthreads();
#pragma unroll 8
    for (unsigned k = 0; k < blockDim.x; k++) attract(self, tile[k], softening, sum);
    __syncthreads();
  }
  if (i < n) accelerations[i] = sum;
}

__constant__ int cx[DIRECTIONS] = {0, 1, 0, -1, 0, 1, -1, -1, 1};
__constant__ int cy[DIRECTIONS] = {0, 0, 1, 0, -1, 1, 1, -1, -1};
__constant__ float weights[DIRECTIONS] = {4.0f / 9,  1.0f / 9,  1.0f / 9,  1.0f / 9, 1.0f / 9,
                                          1.0f / 36, 1.0f / 36, 1.0f / 36, 1.0f / 36};

__device__ __forceinline__ int site(int nx, int ny, int x, int y, int q) { return (q * ny + y) * nx + x; }

// D2Q9 on a torus: each site pulls from its neighbours, and then relaxes towards equilibrium.
__global__ void lattice(int nx, int ny, float omega, const float *__restrict__ from, float *__restrict__ to) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= nx || y >= ny) return;
  float f[DIRECTIONS], density = 0, ux = 0, uy = 0;
#pragma unroll
  for (int q = 0; q < DIRECTIONS; q++) {
    f[q] = from[site(nx, ny, (x - cx[q] + nx) % nx, (y - cy[q] + ny) % ny, q)];
    density += f[q];
    ux += (float)cx[q] * f[q];
    uy += (float)cy[q] * f[q];
  }
  ux /= density;
  uy /= density;
#pragma unroll
  for (int q = 0; q < DIRECTIONS; q++) {
    float along = 3.0f * ((float)cx[q] * ux + (float)cy[q] * uy);
    float equilibrium = weights[q] * density * (1.0f + along + 0.5f * along * along - 1.5f * (ux * ux + uy * uy));
    to[site(nx, ny, x, y, q)] = f[q] + omega * (equilibrium - f[q]);
  }
}
