/* The inputs and peers of matrices.cu. No side is a power of two, at which a column would fall in one cache set. */
#include "bench/cpu/problem.h"

static void add_matrices(problem *p, int input_count) {
  for (int i = 0; i < input_count; i++) problem_floats(p, p->n * p->n, -1, 1);
  problem_output(p, FLOATS, p->n * p->n);
}

static void prepare_transpose(problem *p) {
  add_matrices(p, 1);
  problem_launch(p, cover_square(p->n, TILE, TILE), TENON_ARGS((size_t)p->n, p->in[0], p->out));
}

static void prepare_tiles(problem *p) {
  tenon_shape shape = cover_square(p->n, TRANSPOSE_TILE, TRANSPOSE_TILE);
  shape.block.y = TRANSPOSE_ROWS;
  add_matrices(p, 1);
  problem_launch(p, shape, TENON_ARGS(p->n, p->in[0], p->out));
}

static void transpose(const problem *p) {
  const int n = p->n;
  const float *in = p->in[0];
  float *out = p->out;
#pragma omp parallel for num_threads(p->threads)
  for (int row = 0; row < n; row++) {
    for (int column = 0; column < n; column++) out[row * n + column] = in[column * n + row];
  }
}

static void prepare_product(problem *p) {
  add_matrices(p, 2);
  problem_launch(p, cover_square(p->n, TILE, TILE), TENON_ARGS(p->n, p->in[0], p->in[1], p->out));
}

/* In the order whose inner loop is a vector loop. */
static void product(const problem *p) {
  const int n = p->n;
  const float *a = p->in[0];
  const float *b = p->in[1];
  float *c = p->out;
#pragma omp parallel for num_threads(p->threads)
  for (int row = 0; row < n; row++) {
    for (int column = 0; column < n; column++) c[row * n + column] = 0;
    for (int k = 0; k < n; k++) {
      const float factor = a[row * n + k];
      for (int column = 0; column < n; column++) c[row * n + column] += factor * b[k * n + column];
    }
  }
}

static const benchmark rows[] = {
    {"transpose", "transpose", "transpose", prepare_transpose, transpose, 2000, SQUARE, OTHER},
    {"transpose_tiled", "transpose_tiled", "transpose_tiled", prepare_tiles, transpose, 2000, SQUARE, OTHER},
    {"product", "product", "product", prepare_product, product, 400, CUBE, OTHER},
    {"product_tiled", "product_tiled", "product_tiled", prepare_product, product, 400, CUBE, BARRIERS},
};
const family matrices = {"matrices", rows, TN_COUNT(rows)};
