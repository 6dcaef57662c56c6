/* What checking costs: time over the same kernel unchecked and on fibers, on one thread, and memory over the
 * allocations, at two sizes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/common/bench.h"
#include "bench/cpu/sizes.h"

enum { ROUNDS = 7, ARRAY_COUNT = 3, SPEC_BYTES = 512, TRIAD_COUNT = 1 << 20, SIDE = 10 * TILE, LARGE_SIDE = 22 * TILE };
static const double most_memory = 8;
static const double nanosecond = 1e-9;
static const bench_target time_target = {.must = 30, .goal = 10};

typedef struct {
  tenon_device *device;
  tenon_module *module;
  float *arrays[ARRAY_COUNT];
} contender;

typedef struct {
  contender checked, plain;
  const char *kernel;
  int n;
  tenon_shape shape;
} contest;

static double run(const contest *all, const contender *one) {
  tenon_stream *stream = tenon_device_stream(one->device);
  const double start = tn_now_seconds();
  bench_check(tenon_launch(stream, bench_kernel(one->module, all->kernel), all->shape,
                           TENON_ARGS(all->n, 2.0, one->arrays[0], one->arrays[1], one->arrays[2])));
  bench_check(tenon_sync(stream));
  return tn_now_seconds() - start;
}

static double run_checked(void *context) { return run(context, &((contest *)context)->checked); }
static double run_plain(void *context) { return run(context, &((contest *)context)->plain); }

static void provide(contender *one, size_t count) {
  for (size_t i = 0; i < ARRAY_COUNT; i++) {
    one->arrays[i] = bench_alloc(one->device, TENON_MEM_DEVICE, count * sizeof(float));
    for (size_t k = 0; k < count; k++) one->arrays[i][k] = (float)(k % (i + 3));
  }
}

static void measure(contest *all, const char *kernel, int n) {
  const bool is_triad = strcmp(kernel, "triad") == 0;
  const size_t side = (size_t)n;
  const size_t count = is_triad ? side : side * side;
  all->kernel = kernel;
  all->n = n;
  all->shape = is_triad ? tenon_cover(count, BLOCK_THREADS)
                        : tenon_cover3((tenon_dim){side, side, 1}, (tenon_dim){TILE, TILE, 1});

  const size_t resident_bytes = bench_resident_bytes();
  provide(&all->checked, count);
  run_checked(all);
  const double memory =
      ((double)bench_resident_bytes() - (double)resident_bytes) / (double)(ARRAY_COUNT * count * sizeof(float));
  provide(&all->plain, count);
  const bench_times times = bench_compare(run_checked, run_plain, all, ROUNDS);
  if (memcmp(all->checked.arrays[2], all->plain.arrays[2], count * sizeof(float)) != 0)
    bench_die("the results of %s differ", kernel);

  char what[SPEC_BYTES];
  snprintf(what, sizeof what, "%s, n = %d", kernel, n);
  bench_print_time(what, times, time_target);
  printf("    %.2f ns for each %s; memory is %.1f times the allocations (must: %g)\n",
         times.tenon_seconds / nanosecond / (double)(is_triad ? count : count * side),
         is_triad ? "element" : "multiplication", memory, most_memory);
  for (size_t i = 0; i < ARRAY_COUNT; i++) {
    bench_check(tenon_free(all->checked.arrays[i]));
    bench_check(tenon_free(all->plain.arrays[i]));
  }
}

/* The threads' stacks, and what else a first launch makes, are no part of the memory that grows. */
static void warm_up(contest *all) {
  *all = (contest){all->checked, all->plain, "product", TILE, {.grid = {1, 1, 1}, .block = {TILE, TILE, 1}}};
  provide(&all->checked, (size_t)TILE * TILE);
  run_checked(all);
}

int main(void) {
  contest all = {0};
  all.checked.device = bench_open("cpu threads=1 check=on", "Checked over unchecked kernels");
  bench_check(tenon_device_open("cpu threads=1 check=off pool=off fibers=on", &all.plain.device));
  all.checked.module = bench_module(all.checked.device, "bench/check/kernels.cu", NULL);
  all.plain.module = bench_module(all.plain.device, "bench/check/kernels.cu", NULL);

  warm_up(&all);
  measure(&all, "triad", TRIAD_COUNT);
  measure(&all, "triad", 10 * TRIAD_COUNT);
  measure(&all, "product", SIDE);
  measure(&all, "product", LARGE_SIDE);
  return 0;
}
