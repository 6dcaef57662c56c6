/* The inputs and peers of stencils.cu. The peers treat a row's ends apart, so that its inside is a vector loop. */
#include "bench/cpu/problem.h"

/* Two arrays of a cached size fill 512 KiB in two dimensions, and 864 KiB in three. */
enum { MEMORY_SIDE = 6000, CACHED_SIDE = 256, MEMORY_EDGE = 320, CACHED_EDGE = 48 };
static const float alpha = 0.1F;
static struct extent size;

static void add_fields(problem *p, int depth) {
  size = (struct extent){p->n, p->n, depth};
  problem_floats(p, p->n * p->n * depth, 0, 1);
  problem_output(p, FLOATS, p->n * p->n * depth);
}

static void prepare_heat(problem *p, tenon_shape shape) {
  add_fields(p, 1);
  problem_launch(p, shape, TENON_ARGS(p->n, p->n, alpha, p->in[0], p->out));
}

static void prepare_rows(problem *p) { prepare_heat(p, cover_square(p->n, 32, 8)); }
static void prepare_tiles(problem *p) { prepare_heat(p, cover_square(p->n, TILE, TILE)); }
static void prepare_line(problem *p) { prepare_heat(p, cover_line(p->n * p->n)); }

static inline float heated(const float *south, const float *row, const float *north, int west, int x, int east) {
  return row[x] + alpha * (row[west] + row[east] + south[x] + north[x] - 4 * row[x]);
}

static void heat(const problem *p) {
  const int n = p->n;
  const float *u = p->in[0];
  float *next = p->out;
#pragma omp parallel for num_threads(p->threads)
  for (int y = 1; y < n - 1; y++) {
    const float *row = u + y * n;
    for (int x = 1; x < n - 1; x++) next[y * n + x] = heated(row - n, row, row + n, x - 1, x, x + 1);
  }
}

static void periodic(const problem *p) {
  const int n = p->n;
  const float *u = p->in[0];
  float *next = p->out;
#pragma omp parallel for num_threads(p->threads)
  for (int y = 0; y < n; y++) {
    const float *south = u + (y + n - 1) % n * n;
    const float *row = u + y * n;
    const float *north = u + (y + 1) % n * n;
    next[y * n] = heated(south, row, north, n - 1, 0, 1);
    for (int x = 1; x < n - 1; x++) next[y * n + x] = heated(south, row, north, x - 1, x, x + 1);
    next[y * n + n - 1] = heated(south, row, north, n - 2, n - 1, 0);
  }
}

static void prepare_blur(problem *p) {
  add_fields(p, 1);
  problem_launch(p, cover_square(p->n, TILE, TILE), TENON_ARGS(TENON_BYTES(size), p->in[0], p->out));
}

static inline float mean(const float *up, const float *row, const float *down, int left, int x, int right) {
  return (up[left] + up[x] + up[right] + row[left] + row[x] + row[right] + down[left] + down[x] + down[right]) *
         (1.0F / 9);
}

static void blur(const problem *p) {
  const int n = p->n;
  const float *image = p->in[0];
  float *blurred = p->out;
#pragma omp parallel for num_threads(p->threads)
  for (int y = 0; y < n; y++) {
    const float *row = image + y * n;
    const float *up = y > 0 ? row - n : row;
    const float *down = y < n - 1 ? row + n : row;
    blurred[y * n] = mean(up, row, down, 0, 0, 1);
    for (int x = 1; x < n - 1; x++) blurred[y * n + x] = mean(up, row, down, x - 1, x, x + 1);
    blurred[y * n + n - 1] = mean(up, row, down, n - 2, n - 1, n - 1);
  }
}

static void prepare_box(problem *p, tenon_dim block) {
  const size_t n = (size_t)p->n;
  add_fields(p, p->n);
  p->constant.name = "box";
  p->constant.value = &size;
  problem_launch(p, tenon_cover3((tenon_dim){n, n, n}, block), TENON_ARGS(alpha, p->in[0], p->out));
}

static void prepare_slabs(problem *p) { prepare_box(p, (tenon_dim){32, 4, 2}); }
static void prepare_cubes(problem *p) { prepare_box(p, (tenon_dim){8, 8, 8}); }

static void heat3d(const problem *p) {
  const int n = p->n;
  const float *u = p->in[0];
  float *next = p->out;
#pragma omp parallel for num_threads(p->threads)
  for (int z = 1; z < n - 1; z++) {
    for (int y = 1; y < n - 1; y++) {
      for (int x = 1; x < n - 1; x++) {
        int i = (z * n + y) * n + x;
        next[i] = u[i] + alpha * (u[i - 1] + u[i + 1] + u[i - n] + u[i + n] + u[i - n * n] + u[i + n * n] - 6 * u[i]);
      }
    }
  }
}

static const benchmark rows[] = {
    {"heat", "heat", "heat", prepare_rows, heat, MEMORY_SIDE, FIXED, OTHER},
    {"heat_cached", "heat", "heat", prepare_rows, heat, CACHED_SIDE, SQUARE, CACHED_STENCIL},
    {"heat_periodic", "heat_periodic", "heat_periodic", prepare_rows, periodic, CACHED_SIDE, SQUARE, CACHED_STENCIL},
    {"heat_linear", "heat_linear", "heat_linear", prepare_line, heat, CACHED_SIDE, SQUARE, CACHED_STENCIL},
    {"heat_tiled", "heat_tiled", "heat_tiled", prepare_tiles, heat, MEMORY_SIDE, FIXED, OTHER},
    {"blur_clamped", "blur_clamped", "blur_clamped", prepare_blur, blur, CACHED_SIDE, SQUARE, CACHED_STENCIL},
    {"heat3d", "heat3d", "heat3d", prepare_slabs, heat3d, MEMORY_EDGE, FIXED, OTHER},
    {"heat3d_cached", "heat3d", "heat3d", prepare_cubes, heat3d, CACHED_EDGE, CUBE, CACHED_STENCIL},
};
const family stencils = {"stencils", rows, TN_COUNT(rows)};
