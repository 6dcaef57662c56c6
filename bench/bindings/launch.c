/* The time of a launch through a binding, beside the same launch from C. An argument names the device. */
#include "bench/bindings/launch.h"

#include <stdlib.h>

#include "bench/common/bench.h"

/* A batch fits the driver's queue, so the device does not set the pace. */
enum { BATCH_LAUNCHES = 200, ROUNDS = 1001 };
static const bench_target TARGET = {1.05, 1.05};

static binding_objects on;

static void launch_four(int count, int n) {
  double *const *x = on.arrays;
  for (int i = 0; i < count; i++) {
    if (tenon_launch(on.stream, on.four, tenon_cover((size_t)n, BLOCK_THREADS), TENON_ARGS(n, 2.0, x[0], x[1]))) {
      bench_die("%s", tenon_last_error());
    }
  }
}

static void launch_twelve(int count, int n) {
  double *const *x = on.arrays;
  for (int i = 0; i < count; i++) {
    if (tenon_launch(on.stream, on.twelve, tenon_cover((size_t)n, BLOCK_THREADS),
                     TENON_ARGS(n, i, 1.0, 2.0, 3.0, 4.0, x[0], x[1], x[2], x[3], x[4], x[ARRAY_COUNT - 1]))) {
      bench_die("%s", tenon_last_error());
    }
  }
}

typedef void launcher(int count, int n);

typedef struct {
  const char *what;
  launcher *binding, *c;
} contest;

static double seconds_of(launcher *launch) {
  const double start = tn_now_seconds();
  launch(BATCH_LAUNCHES, ELEMENTS);
  const double seconds = tn_now_seconds() - start;
  bench_check(tenon_sync(on.stream));
  return seconds / BATCH_LAUNCHES;
}

static double through_binding(void *row) { return seconds_of(((const contest *)row)->binding); }
static double from_c(void *row) { return seconds_of(((const contest *)row)->c); }

int main(int argc, char **argv) {
  const char *spec = argc > 1 ? argv[1] : "";
  tenon_device *device = bench_open(spec, "A launch through a binding, beside one from C");
  const char *binding = binding_open(spec, BENCH_KERNEL_FILE, &on);
  contest rows[] = {{"2 numbers and 2 arrays", binding_launch_four, launch_four},
                    {"6 numbers and 6 arrays", binding_launch_twelve, launch_twelve}};
  for (size_t i = 0; i < TN_COUNT(rows); i++) {
    char *what = tn_format("%s, %s", binding, rows[i].what);
    bench_print_time(what, bench_compare(through_binding, from_c, &rows[i], ROUNDS), TARGET);
    free(what);
  }
  tenon_device_close(device);
  return EXIT_SUCCESS;
}
