/* The inputs and peers of sparse.cu. The matrices have rows of unequal length, scattered over a band. */
#include "bench/cpu/problem.h"

enum { BAND = 2000, ELL_WIDTH = 16, ELL_MOST_PADDING = 4 };

/* The column of a row's entry number k, of `length`. They rise, but where the band wraps around. */
static int pick_column(problem *p, int row, int k, int length) {
  const int step = BAND / length;
  return (row + p->n - BAND / 2 + k * step + problem_random(p, step)) % p->n;
}

static void prepare_csr(problem *p, int mean_length, int threads_per_row) {
  const int n = p->n;
  int *starts = problem_input(p, (size_t)(n + 1) * sizeof *starts);
  starts[0] = 0;
  for (int row = 0; row < n; row++)
    starts[row + 1] = starts[row] + mean_length / 2 + problem_random(p, mean_length + 1);
  int *columns = problem_input(p, (size_t)starts[n] * sizeof *columns);
  for (int row = 0; row < n; row++) {
    const int length = starts[row + 1] - starts[row];
    for (int k = 0; k < length; k++) columns[starts[row] + k] = pick_column(p, row, k, length);
  }
  problem_doubles(p, starts[n], -1, 1);
  problem_doubles(p, n, -1, 1);
  problem_output(p, DOUBLES, n);
  problem_launch(p, cover_line(n * threads_per_row), TENON_ARGS(n, starts, columns, p->in[2], p->in[3], p->out));
}

static void prepare_short_rows(problem *p) { prepare_csr(p, 16, 1); }
static void prepare_long_rows(problem *p) { prepare_csr(p, 80, WARP_THREADS); }

static void csr(const problem *p) {
  const int *starts = p->in[0];
  const int *columns = p->in[1];
  const double *values = p->in[2];
  const double *x = p->in[3];
  double *y = p->out;
#pragma omp parallel for num_threads(p->threads)
  for (int row = 0; row < p->n; row++) {
    double sum = 0;
    for (int k = starts[row]; k < starts[row + 1]; k++) sum += values[k] * x[columns[k]];
    y[row] = sum;
  }
}

static void prepare_ell(problem *p) {
  const int n = p->n;
  int *columns = problem_input(p, (size_t)n * ELL_WIDTH * sizeof *columns);
  for (int row = 0; row < n; row++) {
    const int length = ELL_WIDTH - problem_random(p, ELL_MOST_PADDING + 1);
    for (int k = 0; k < ELL_WIDTH; k++) columns[k * n + row] = k < length ? pick_column(p, row, k, length) : -1;
  }
  problem_floats(p, n * ELL_WIDTH, -1, 1);
  problem_floats(p, n, -1, 1);
  problem_output(p, FLOATS, n);
  problem_launch(p, cover_line(n), TENON_ARGS(n, ELL_WIDTH, columns, p->in[1], p->in[2], p->out));
}

static void ell(const problem *p) {
  const int n = p->n;
  const int *columns = p->in[0];
  const float *values = p->in[1];
  const float *x = p->in[2];
  float *y = p->out;
#pragma omp parallel for num_threads(p->threads)
  for (int row = 0; row < n; row++) {
    float sum = 0;
    for (int k = 0; k < ELL_WIDTH; k++) {
      int column = columns[k * n + row];
      if (column >= 0) sum += values[k * n + row] * x[column];
    }
    y[row] = sum;
  }
}

static const benchmark rows[] = {
    {"csr_thread", "csr_thread", "csr_thread", prepare_short_rows, csr, 100000, LINEAR, OTHER},
    {"csr_warp", "csr_warp", "csr_warp", prepare_long_rows, csr, 20000, LINEAR, OTHER},
    {"ell", "ell", "ell", prepare_ell, ell, 100000, LINEAR, OTHER},
};
const family sparse = {"sparse", rows, TN_COUNT(rows)};
