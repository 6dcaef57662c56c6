/* The inputs and peers of strides.cu. */
#include "bench/cpu/problem.h"

enum { BYTES_PER_KIB = 1024, COUNT = 8000000 };
static const float scale = 0.75F;

/* The grid whose threads step by this much. */
static tenon_shape stride_of(size_t kibibytes, size_t element_bytes) {
  return tenon_cover(kibibytes * BYTES_PER_KIB / element_bytes, BLOCK_THREADS);
}

static void prepare_axpy(problem *p, size_t stride_kibibytes) {
  problem_floats(p, p->n, 0, 1);
  problem_floats(p, p->n, 0, 1);
  problem_output(p, FLOATS, p->n);
  problem_launch(p, stride_of(stride_kibibytes, sizeof(float)), TENON_ARGS(p->n, scale, p->in[0], p->in[1], p->out));
}

static void prepare_one_block(problem *p) { prepare_axpy(p, 1); }
static void prepare_middling(problem *p) { prepare_axpy(p, 48); }
static void prepare_large(problem *p) { prepare_axpy(p, 256); }

static void axpy(const problem *p) {
  const float *x = p->in[0];
  const float *y = p->in[1];
  float *out = p->out;
#pragma omp parallel for num_threads(p->threads)
  for (int i = 0; i < p->n; i++) out[i] = scale * x[i] + y[i];
}

static void prepare_sum(problem *p) {
  problem_floats(p, p->n, 0, 1);
  problem_output(p, FLOATS, 1);
  problem_launch(p, stride_of(128, sizeof(float)), TENON_ARGS(p->n, p->in[0], p->out));
}

static void sum(const problem *p) {
  const float *x = p->in[0];
  double total = 0; /* one float would lose most digits of the later terms */
#pragma omp parallel for num_threads(p->threads) reduction(+ : total)
  for (int i = 0; i < p->n; i++) total += x[i];
  *(float *)p->out = (float)total;
}

static void prepare_dot(problem *p) {
  problem_doubles(p, p->n, 0, 1);
  problem_doubles(p, p->n, 0, 1);
  problem_output(p, DOUBLES, 1);
  problem_launch(p, stride_of(256, sizeof(double)), TENON_ARGS(p->n, p->in[0], p->in[1], p->out));
}

static void dot(const problem *p) {
  const double *x = p->in[0];
  const double *y = p->in[1];
  double total = 0;
#pragma omp parallel for num_threads(p->threads) reduction(+ : total)
  for (int i = 0; i < p->n; i++) total += x[i] * y[i];
  *(double *)p->out = total;
}

static const benchmark rows[] = {
    {"stride_one_block", "axpy_unsigned", "axpy", prepare_one_block, axpy, COUNT, FIXED, GRID_STRIDE},
    {"stride_48k", "axpy_wide", "axpy", prepare_middling, axpy, COUNT, FIXED, GRID_STRIDE},
    {"stride_256k", "axpy", "axpy", prepare_large, axpy, COUNT, FIXED, GRID_STRIDE},
    {"stride_sum", "sum", NULL, prepare_sum, sum, COUNT, FIXED, GRID_STRIDE},
    {"stride_dot", "dot", NULL, prepare_dot, dot, COUNT, FIXED, GRID_STRIDE},
};
const family strides = {"strides", rows, TN_COUNT(rows)};
