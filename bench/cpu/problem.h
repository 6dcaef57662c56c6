/* What the benchmark's table is made of.
 *
 * A family is three files of one name. NAME.cu has kernels as they would be written for a GPU, NAME.cl has their twins
 * in OpenCL, and NAME.c has the family's rows of the table, their inputs, and their peers: the loops that a C
 * programmer would write for the same results. All three work on the same arrays. */
#ifndef TN_BENCH_CPU_PROBLEM_H
#define TN_BENCH_CPU_PROBLEM_H

#include "bench/common/bench.h"
#include "bench/cpu/sizes.h"

enum { MOST_INPUTS = 4, MOST_ARGS = 8 };

typedef enum { FLOATS, DOUBLES, INTS } element_type;

/* One launch, with its arrays. */
typedef struct {
  tenon_device *device;
  int n;       /* the size: a count, or the side of a square or cube */
  int threads; /* for the peer */
  void *in[MOST_INPUTS], *out;
  size_t in_bytes[MOST_INPUTS], in_count, out_bytes;
  element_type out_type;
  double outlier_share; /* of the results, which may differ from the peer's by more than rounding */
  tenon_shape shape;
  tenon_arg args[MOST_ARGS];
  size_t arg_count;
  struct {
    const char *name; /* of a __constant__ variable to fill, or NULL */
    const void *value;
  } constant;
  uint64_t random_state;
} problem;

/* The line of the summary that a row counts in, besides those for all. */
typedef enum { OTHER, BARRIERS, GRID_STRIDE, HISTOGRAM, CACHED_STENCIL } category;

/* How n grows with the thread count, so that each thread's work stays the same. */
typedef enum { FIXED, LINEAR, SQUARE, CUBE } growth;

typedef struct {
  const char *name, *kernel, *twin; /* `twin` may be NULL */
  void (*prepare)(problem *p);      /* given n, adds the arrays and sets the launch */
  void (*peer)(const problem *p);
  int n; /* on one thread; a multiple of TILE */
  growth growth;
  category category;
} benchmark;

typedef struct {
  const char *name;
  const benchmark *rows;
  size_t count;
} family;

extern const family maps, matrices, physics, reductions, sparse, stencils, strides;

/* Each appends an array to `in`. The first leaves it unset; the others fill it with seeded, uniform numbers. */
void *problem_input(problem *p, size_t bytes);
float *problem_floats(problem *p, int count, float low, float high);
double *problem_doubles(problem *p, int count, double low, double high);

/* Sets `out`, which holds zeros when a run starts whose results are compared. */
void problem_output(problem *p, element_type type, int count);

/* The arguments are copied, but not what a TENON_BYTES points to. */
void problem_launch(problem *p, tenon_shape shape, tenon_args args);

/* A seeded integer in [0, limit). */
int problem_random(problem *p, int limit);

/* Whether `out` agrees with `expected`, which must not be all zeros. If not, it prints the first difference. */
bool problem_agrees(const problem *p, const void *expected, const char *who);

void problem_free(problem *p);

static inline tenon_shape cover_line(int n) { return tenon_cover((size_t)n, BLOCK_THREADS); }

static inline tenon_shape cover_square(int n, size_t block_x, size_t block_y) {
  return tenon_cover3((tenon_dim){(size_t)n, (size_t)n, 1}, (tenon_dim){block_x, block_y, 1});
}

#endif
