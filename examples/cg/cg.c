/* Conjugate gradients on a sparse matrix: Poisson's equation on a square, in compressed rows.
 *
 *   cc cg.c $(pkg-config --cflags --libs tenon) -lm -o cg && ./cg
 *
 * Every sum has a fixed order and nothing is fused, so each device takes the same steps to the same bits. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <tenon.h>

enum { SIDE = 200, ROWS = SIDE * SIDE, MOST_PER_ROW = 5, MOST_STEPS = 2000 };
static const double TOLERANCE = 1e-10;

static const char *const unfused[] = {"--no-fma", NULL};

/* q = A p, and the product of p and q, in one pass. */
static const tenon_recipe multiply_recipe = {
    .params = "const int *starts, const int *columns, const double *values, const double *p, double *q",
    .preamble =
        "__device__ double row_times(int at, int end, const int *columns, const double *values, const double *p) {\n"
        "  double sum = 0;\n"
        "  for (; at < end; at++) sum += values[at] * p[columns[at]];\n"
        "  return sum;\n"
        "}",
    .body = "q[i] = row_times(starts[i], starts[i + 1], columns, values, p), p[i] * q[i]",
    .type = "double",
    .combine = "a + b",
    .neutral = "0"};

/* A step along p, and the square of the new residual. */
static const tenon_recipe advance_recipe = {
    .params = "double alpha, const double *p, const double *q, double *x, double *r",
    .body = "x[i] += alpha * p[i], r[i] -= alpha * q[i], r[i] * r[i]",
    .type = "double",
    .combine = "a + b",
    .neutral = "0"};

static const tenon_recipe turn_recipe = {
    .params = "double beta, const double *r, double *p", .body = "p[i] = r[i] + beta * p[i];", .options = unfused};

typedef struct {
  int *starts, *columns;
  double *values;
} sparse;

static tenon_device *device;

static void check(tenon_status status) {
  if (status == TENON_OK) return;
  fprintf(stderr, "%s\n", tenon_last_error());
  exit(EXIT_FAILURE);
}

/* The host and the device both use it. */
static void *managed(size_t count, size_t element_bytes) {
  void *memory = NULL;
  check(tenon_alloc(device, TENON_MEM_MANAGED, count * element_bytes, &memory));
  return memory;
}

static sparse laplacian(void) {
  const size_t most = (size_t)ROWS * MOST_PER_ROW;
  sparse a = {managed(ROWS + 1, sizeof(int)), managed(most, sizeof(int)), managed(most, sizeof(double))};
  int count = 0;
  for (int row = 0; row < ROWS; row++) {
    const int x = row % SIDE;
    const int near[MOST_PER_ROW] = {row - SIDE, x > 0 ? row - 1 : -1, row, x < SIDE - 1 ? row + 1 : -1, row + SIDE};
    a.starts[row] = count;
    for (int k = 0; k < MOST_PER_ROW; k++) {
      if (near[k] < 0 || near[k] >= ROWS) continue;
      a.columns[count] = near[k];
      a.values[count++] = near[k] == row ? 4 : -1;
    }
  }
  a.starts[ROWS] = count;
  return a;
}

/* The solution is the product of two of these, for which the five-point formula is exact. */
static double arch(int k) { return (k + 1.0) * (SIDE - k); }

/* Improves x, whose residual is r, and returns how many steps that took. */
static int solve(sparse a, double *x, double *r) {
  tenon_reduction *multiply = NULL;
  tenon_reduction *advance = NULL;
  tenon_elementwise *turn = NULL;
  check(tenon_reduction_create(device, &multiply_recipe, &multiply));
  check(tenon_reduction_create(device, &advance_recipe, &advance));
  check(tenon_elementwise_create(device, &turn_recipe, &turn));
  double *p = managed(ROWS, sizeof *p);
  double *q = managed(ROWS, sizeof *q);
  double rr = 0;
  for (int i = 0; i < ROWS; i++) {
    p[i] = r[i];
    rr += r[i] * r[i];
  }

  tenon_stream *stream = tenon_device_stream(device);
  const tenon_range all = tenon_upto(ROWS);
  const double small_enough = rr * TOLERANCE * TOLERANCE;
  int steps = 0;
  for (; rr > small_enough && steps < MOST_STEPS; steps++) {
    const double old_rr = rr;
    double pq = 0;
    check(tenon_reduction_run(stream, multiply, all, &pq, sizeof pq, TENON_ARGS(a.starts, a.columns, a.values, p, q)));
    check(tenon_reduction_run(stream, advance, all, &rr, sizeof rr, TENON_ARGS(old_rr / pq, p, q, x, r)));
    check(tenon_elementwise_run(stream, turn, all, TENON_ARGS(rr / old_rr, r, p)));
  }
  check(tenon_sync(stream));

  check(tenon_free(p));
  check(tenon_free(q));
  tenon_reduction_destroy(multiply);
  tenon_reduction_destroy(advance);
  tenon_elementwise_destroy(turn);
  return steps;
}

int main(void) {
  check(tenon_device_open(NULL, &device));
  sparse a = laplacian();
  double *x = managed(ROWS, sizeof *x);
  double *r = managed(ROWS, sizeof *r);
  for (int i = 0; i < ROWS; i++) {
    x[i] = 0;
    r[i] = 2 * (arch(i % SIDE) + arch(i / SIDE));
  }

  int steps = solve(a, x, r);
  double error = 0;
  for (int i = 0; i < ROWS; i++) error = fmax(error, fabs(x[i] / (arch(i % SIDE) * arch(i / SIDE)) - 1));
  printf("steps: %d\nerror: %.3g\nmiddle: %a\n", steps, error, x[(ROWS + SIDE) / 2]);

  void *arrays[] = {a.starts, a.columns, a.values, x, r};
  for (size_t k = 0; k < sizeof arrays / sizeof *arrays; k++) check(tenon_free(arrays[k]));
  tenon_device_close(device);
  return steps < MOST_STEPS ? EXIT_SUCCESS : EXIT_FAILURE;
}
