// The two halves of a leapfrog step under gravity, with G = 1 and a thread for each body.
#include "body.h"

__global__ void drift(int count, double dt, body *bodies) {
  const int i = (int)(blockIdx.x * blockDim.x + threadIdx.x);
  if (i >= count) return;
  bodies[i].x += dt * bodies[i].vx;
  bodies[i].y += dt * bodies[i].vy;
  bodies[i].z += dt * bodies[i].vz;
}

// A block reads the other bodies through shared memory, a tile at a time.
__global__ void kick(int count, double dt, body *bodies) {
  __shared__ double x[TILE_BODIES];
  __shared__ double y[TILE_BODIES];
  __shared__ double z[TILE_BODIES];
  __shared__ double mass[TILE_BODIES];
  const int lane = (int)threadIdx.x;
  const int i = (int)blockIdx.x * TILE_BODIES + lane;
  body self = i < count ? bodies[i] : body{};

  for (int first = 0; first < count; first += TILE_BODIES) {
    if (first + lane < count) {
      const body &other = bodies[first + lane];
      x[lane] = other.x, y[lane] = other.y, z[lane] = other.z, mass[lane] = other.mass;
    }
    __syncthreads();
    for (int k = 0; i < count && k < min(TILE_BODIES, count - first); k++) {
      if (first + k == i) continue;
      const double dx = x[k] - self.x;
      const double dy = y[k] - self.y;
      const double dz = z[k] - self.z;
      const double squared = dx * dx + dy * dy + dz * dz;
      const double pull = dt * mass[k] / (squared * sqrt(squared));
      self.vx += pull * dx, self.vy += pull * dy, self.vz += pull * dz;
    }
    __syncthreads();
  }
  if (i < count) bodies[i].vx = self.vx, bodies[i].vy = self.vy, bodies[i].vz = self.vz;
}
