/* Times builds, from a source to the end of its first launch, which is when PoCL compiles. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "bench/cpu/measure.h"
#include "bench/cpu/pocl.h"

enum { ROUNDS = 5, LARGE_ROUNDS = 2 };

/* Each kernel has a constant of its own, so that no two can be merged. */
static char *cuda_source(int kernel_count) {
  tn_text source = {0};
  for (int i = 0; i < kernel_count; i++) {
    tn_text_printf(&source,
                   "__global__ void triad%d(int n, const float *x, const float *y, float *out) {\n"
                   "  int i = blockIdx.x * blockDim.x + threadIdx.x;\n"
                   "  if (i < n) out[i] = x[i] + %d.5f * y[i];\n"
                   "}\n",
                   i, i);
  }
  return tn_text_take(&source);
}

/* The date in an unused variable makes it new to PoCL's cache. */
static char *opencl_source(void) {
  return tn_format(
      "constant char stamp[] = \"%lld %.6f\";\n"
      "kernel void triad0(int n, global const float *x, global const float *y, global float *out) {\n"
      "  int i = get_global_id(0);\n"
      "  if (i < n) out[i] = x[i] + 0.5f * y[i];\n"
      "}\n",
      (long long)time(NULL), tn_now_seconds());
}

/* NAN if the source does not compile. */
static double time_tenon(const problem *p, int kernel_count) {
  char *source = cuda_source(kernel_count);
  if (!source) bench_die("out of memory");
  tenon_module *module = NULL;
  const double start = tn_now_seconds();
  const tenon_status status = tenon_module_compile(p->device, source, NULL, &module);
  free(source);
  if (status != TENON_OK) return NAN;

  tenon_stream *stream = tenon_device_stream(p->device);
  bench_check(tenon_launch(stream, bench_kernel(module, "triad0"), p->shape, (tenon_args){p->args, p->arg_count}));
  bench_check(tenon_sync(stream));
  const double seconds = tn_now_seconds() - start;
  tenon_module_destroy(module);
  return seconds;
}

static double time_pocl(const problem *p) {
  char *source = opencl_source();
  if (!source) bench_die("out of memory");
  const double start = tn_now_seconds();
  pocl_prepare(source, "triad0", p);
  pocl_run(1);
  const double seconds = tn_now_seconds() - start;
  pocl_release();
  free(source);
  return seconds;
}

/* Once one source has compiled, a failure is no reason to skip. */
static void improve(double *best, const problem *p, int kernel_count) {
  const double seconds = time_tenon(p, kernel_count);
  if (isnan(seconds)) bench_die("%s", tenon_last_error());
  *best = fmin(*best, seconds);
}

/* PoCL's compiler stays in the process, so its later builds are quicker than its first. */
static void time_later_builds(const problem *p, bool has_pocl, build_seconds *best) {
  for (int round = 0; round < ROUNDS; round++) {
    improve(&best->one, p, 1);
    if (has_pocl) best->pocl_one = fmin(best->pocl_one, time_pocl(p));
    if (round >= LARGE_ROUNDS) continue;
    improve(&best->ten, p, 10);
    improve(&best->hundred, p, 100);
  }
}

build_seconds measure_builds(tenon_device *device, bool has_pocl) {
  problem p = {.device = device, .n = BLOCK_THREADS};
  problem_floats(&p, p.n, 0, 1);
  problem_floats(&p, p.n, 0, 1);
  problem_output(&p, FLOATS, p.n);
  problem_launch(&p, cover_line(p.n), TENON_ARGS(p.n, p.in[0], p.in[1], p.out));

  build_seconds best = {time_tenon(&p, 1), NAN, NAN, NAN, NAN, NAN};
  if (isnan(best.first)) {
    printf("Builds are skipped: %s\n", tenon_last_error());
  } else {
    if (has_pocl) best.pocl_first = time_pocl(&p);
    time_later_builds(&p, has_pocl, &best);
  }
  problem_free(&p);
  return best;
}
