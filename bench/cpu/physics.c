/* The inputs and peers of physics.cu. */
#include <math.h>

#include "bench/cpu/problem.h"

typedef struct {
  float x, y, z, mass;
} body;

static const float softening = 0.01F;
static const float omega = 1.2F;

static void prepare_nbody(problem *p) {
  problem_floats(p, 4 * p->n, 0, 1);
  problem_output(p, FLOATS, 3 * p->n);
  problem_launch(p, tenon_cover((size_t)p->n, 128), TENON_ARGS(p->n, softening, p->in[0], p->out));
}

static void prepare_nbody_tiled(problem *p) {
  prepare_nbody(p);
  p->shape.shared_bytes = p->shape.block.x * sizeof(body);
}

static void nbody(const problem *p) {
  const int n = p->n;
  const body *bodies = p->in[0];
  float(*accelerations)[3] = p->out;
#pragma omp parallel for num_threads(p->threads)
  for (int i = 0; i < n; i++) {
    float sum[3] = {0};
    for (int j = 0; j < n; j++) {
      float dx = bodies[j].x - bodies[i].x;
      float dy = bodies[j].y - bodies[i].y;
      float dz = bodies[j].z - bodies[i].z;
      float inverse = 1 / sqrtf(dx * dx + dy * dy + dz * dz + softening);
      float pull = bodies[j].mass * inverse * inverse * inverse;
      sum[0] += dx * pull;
      sum[1] += dy * pull;
      sum[2] += dz * pull;
    }
    for (int axis = 0; axis < 3; axis++) accelerations[i][axis] = sum[axis];
  }
}

static void prepare_lattice(problem *p) {
  problem_floats(p, DIRECTIONS * p->n * p->n, 0.05F, 0.15F);
  problem_output(p, FLOATS, DIRECTIONS * p->n * p->n);
  problem_launch(p, cover_square(p->n, 64, 2), TENON_ARGS(p->n, p->n, omega, p->in[0], p->out));
}

static inline void update_site(int n, int x, int y, const float *restrict from, float *restrict to) {
  static const int cx[DIRECTIONS] = {0, 1, 0, -1, 0, 1, -1, -1, 1};
  static const int cy[DIRECTIONS] = {0, 0, 1, 0, -1, 1, 1, -1, -1};
  static const float weights[DIRECTIONS] = {4.0F / 9,  1.0F / 9,  1.0F / 9,  1.0F / 9, 1.0F / 9,
                                            1.0F / 36, 1.0F / 36, 1.0F / 36, 1.0F / 36};
  const int columns[] = {x > 0 ? x - 1 : n - 1, x, x < n - 1 ? x + 1 : 0};
  const int lines[] = {y > 0 ? y - 1 : n - 1, y, y < n - 1 ? y + 1 : 0};
  float f[DIRECTIONS];
  float density = 0;
  float ux = 0;
  float uy = 0;
  for (int q = 0; q < DIRECTIONS; q++) {
    f[q] = from[(q * n + lines[1 - cy[q]]) * n + columns[1 - cx[q]]];
    density += f[q];
    ux += (float)cx[q] * f[q];
    uy += (float)cy[q] * f[q];
  }
  ux /= density;
  uy /= density;
  for (int q = 0; q < DIRECTIONS; q++) {
    float along = 3 * ((float)cx[q] * ux + (float)cy[q] * uy);
    float equilibrium = weights[q] * density * (1 + along + 0.5F * along * along - 1.5F * (ux * ux + uy * uy));
    to[(q * n + y) * n + x] = f[q] + omega * (equilibrium - f[q]);
  }
}

static void lattice(const problem *p) {
  const int n = p->n;
#pragma omp parallel for num_threads(p->threads)
  for (int y = 0; y < n; y++) {
    for (int x = 0; x < n; x++) update_site(n, x, y, p->in[0], p->out);
  }
}

static const benchmark rows[] = {
    {"nbody", "nbody", "nbody", prepare_nbody, nbody, 2048, SQUARE, OTHER},
    {"nbody_tiled", "nbody_tiled", "nbody_tiled", prepare_nbody_tiled, nbody, 2048, SQUARE, OTHER},
    {"lattice", "lattice", "lattice", prepare_lattice, lattice, 400, SQUARE, OTHER},
};
const family physics = {"physics", rows, TN_COUNT(rows)};
