/* A problem's arrays: making them, and comparing results. */
#include "bench/cpu/problem.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Each input starts this much further into its allocation than the last, to stay out of the others' cache sets. */
enum { GAP_BYTES = 4352, RANDOM_STEPS = 1 << 24 };

static size_t element_bytes(element_type type) { return type == DOUBLES ? sizeof(double) : sizeof(float); }

/* Knuth's linear congruential generator for MMIX, whose high bits are the good ones. */
int problem_random(problem *p, int limit) {
  p->random_state = p->random_state * 6364136223846793005U + 1442695040888963407U;
  return (int)((p->random_state >> 32) * (uint64_t)limit >> 32);
}

static double uniform(problem *p, double low, double high) {
  return low + (high - low) * problem_random(p, RANDOM_STEPS) / RANDOM_STEPS;
}

void *problem_input(problem *p, size_t bytes) {
  if (p->in_count == MOST_INPUTS) bench_die("a problem may have %d inputs; raise MOST_INPUTS", MOST_INPUTS);
  const size_t i = p->in_count++;
  const size_t offset = (i + 1) * GAP_BYTES;
  p->in_bytes[i] = bytes;
  p->in[i] = (char *)bench_alloc(p->device, TENON_MEM_MANAGED, offset + bytes) + offset;
  return p->in[i];
}

float *problem_floats(problem *p, int count, float low, float high) {
  float *values = problem_input(p, (size_t)count * sizeof *values);
  for (int i = 0; i < count; i++) values[i] = (float)uniform(p, low, high);
  return values;
}

double *problem_doubles(problem *p, int count, double low, double high) {
  double *values = problem_input(p, (size_t)count * sizeof *values);
  for (int i = 0; i < count; i++) values[i] = uniform(p, low, high);
  return values;
}

void problem_output(problem *p, element_type type, int count) {
  p->out_type = type;
  p->out_bytes = (size_t)count * element_bytes(type);
  p->out = bench_alloc(p->device, TENON_MEM_MANAGED, p->out_bytes);
}

void problem_launch(problem *p, tenon_shape shape, tenon_args args) {
  if (args.count > MOST_ARGS) bench_die("a problem may have %d arguments; raise MOST_ARGS", MOST_ARGS);
  p->shape = shape;
  p->arg_count = args.count;
  memcpy(p->args, args.items, args.count * sizeof *args.items);
}

static double element(element_type type, const void *array, size_t i) {
  if (type == INTS) return ((const int *)array)[i];
  return type == DOUBLES ? ((const double *)array)[i] : ((const float *)array)[i];
}

bool problem_agrees(const problem *p, const void *expected, const char *who) {
  /* Over the largest result. It allows for another order of sums, and for another math library. */
  static const double tolerances[] = {[FLOATS] = 5e-5, [DOUBLES] = 1e-10, [INTS] = 0};
  const element_type type = p->out_type;
  const size_t count = p->out_bytes / element_bytes(type);
  double largest = 0;
  for (size_t i = 0; i < count; i++) {
    const double size = fabs(element(type, expected, i));
    if (size > largest) largest = size;
  }
  if (largest == 0 || isinf(largest)) bench_die("the largest of the peer's results is %g", largest);

  size_t wrong_count = 0;
  size_t first = 0;
  for (size_t i = 0; i < count; i++) {
    if (fabs(element(type, p->out, i) - element(type, expected, i)) <= tolerances[type] * largest) continue;
    if (wrong_count++ == 0) first = i;
  }
  if ((double)wrong_count <= p->outlier_share * (double)count) return true;
  printf("WRONG: %zu of %s's %zu results differ from the peer's; number %zu is %.12g, not %.12g\n", wrong_count, who,
         count, first, element(type, p->out, first), element(type, expected, first));
  return false;
}

void problem_free(problem *p) {
  for (size_t i = 0; i < p->in_count; i++) bench_check(tenon_free((char *)p->in[i] - (i + 1) * GAP_BYTES));
  bench_check(tenon_free(p->out));
}
