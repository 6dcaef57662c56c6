/* The inputs and peers of reductions.cu. */
#include "bench/cpu/problem.h"

enum { COUNT = 1000000, HISTOGRAM_BLOCKS = 120 };

static void prepare_histogram(problem *p, tenon_shape shape) {
  unsigned char *bytes = problem_input(p, (size_t)p->n);
  for (int i = 0; i < p->n; i++) bytes[i] = (unsigned char)problem_random(p, BINS);
  problem_output(p, INTS, BINS);
  problem_launch(p, shape, TENON_ARGS(p->n, bytes, p->out));
}

static void prepare_global(problem *p) { prepare_histogram(p, cover_line(p->n)); }
static void prepare_shared(problem *p) { prepare_histogram(p, tenon_blocks(HISTOGRAM_BLOCKS, BLOCK_THREADS)); }

static void histogram(const problem *p) {
  const int n = p->n;
  const unsigned char *bytes = p->in[0];
  unsigned *counts = p->out;
#pragma omp parallel for num_threads(p->threads) reduction(+ : counts[:BINS])
  for (int i = 0; i < n; i++) counts[bytes[i]]++;
}

static int block_count(int n) { return (n + BLOCK_THREADS - 1) / BLOCK_THREADS; }
static int block_end(int n, int block) { return block + 1 < block_count(n) ? (block + 1) * BLOCK_THREADS : n; }

static void prepare_blocks(problem *p, int output_count) {
  problem_floats(p, p->n, 0, 1);
  problem_output(p, FLOATS, output_count);
  problem_launch(p, cover_line(p->n), TENON_ARGS(p->n, p->in[0], p->out));
}

static void prepare_scan(problem *p) { prepare_blocks(p, p->n); }
static void prepare_sums(problem *p) { prepare_blocks(p, block_count(p->n)); }

static void prepare_tree(problem *p) {
  prepare_sums(p);
  p->shape.shared_bytes = BLOCK_THREADS * sizeof(float);
}

static void scan(const problem *p) {
  const int n = p->n;
  const float *x = p->in[0];
  float *out = p->out;
#pragma omp parallel for num_threads(p->threads)
  for (int block = 0; block < block_count(n); block++) {
    float sum = 0;
    for (int i = block * BLOCK_THREADS; i < block_end(n, block); i++) {
      sum += x[i];
      out[i] = sum;
    }
  }
}

static void sums(const problem *p) {
  const int n = p->n;
  const float *x = p->in[0];
  float *out = p->out;
#pragma omp parallel for num_threads(p->threads)
  for (int block = 0; block < block_count(n); block++) {
    float sum = 0;
    for (int i = block * BLOCK_THREADS; i < block_end(n, block); i++) sum += x[i];
    out[block] = sum;
  }
}

static const benchmark rows[] = {
    {"histogram_global", "histogram_global", "histogram_global", prepare_global, histogram, COUNT, LINEAR, HISTOGRAM},
    {"histogram_shared", "histogram_shared", "histogram_shared", prepare_shared, histogram, COUNT, LINEAR, HISTOGRAM},
    {"block_scan", "block_scan", "block_scan", prepare_scan, scan, COUNT, LINEAR, BARRIERS},
    {"shuffle_sum", "shuffle_sum", "tree_sum", prepare_sums, sums, COUNT, LINEAR, BARRIERS},
    {"tree_sum", "tree_sum", "tree_sum", prepare_tree, sums, COUNT, LINEAR, BARRIERS},
};
const family reductions = {"reductions", rows, TN_COUNT(rows)};
