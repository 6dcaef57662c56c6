/* Writes and signals from inside a kernel, beside the driver's copy, hand-written atomics, and a loop on the host. */
#include <stdlib.h>

#include "bench/common/bench.h"

#define GIB ((size_t)1 << 30U)
enum { PIECE_BYTES = 16384, PUT_THREADS = 256 };
enum { ROUNDS = 9, RALLIES = 5000, STEPS = 1000 };
enum { HALO_BYTES = 4096, HALO_COUNT = HALO_BYTES / sizeof(double), STEP_THREADS = 256, SIGNAL_STRIDE = 32 };

typedef struct {
  tenon_device *device;
  tenon_stream *stream;
  tenon_module *module;
  tenon_event *start, *stop;
  tenon_transfer *transfers[2];
  tenon_segment large;
  uint64_t *signals[2];
  double *edges, *halos;
} bench;

static void start_clock(const bench *run) { bench_check(tenon_event_record(run->stream, run->start)); }

static double stop_clock(const bench *run) {
  double seconds = 0;
  bench_check(tenon_event_record(run->stream, run->stop));
  bench_check(tenon_event_elapsed(run->start, run->stop, &seconds));
  return seconds;
}

static void *route(const bench *run, int index) { return tenon_transfer_route(run->transfers[index]); }

static void expect_word(const bench *run, const void *word, uint64_t wanted) {
  uint64_t value = 0;
  bench_check(tenon_signal_read(run->device, word, &value));
  if (value != wanted) bench_die("a result is wrong");
}

static double put_large(void *context) {
  const bench *run = context;
  tenon_kernel *kernel = bench_kernel(run->module, "put_pieces");
  const tenon_shape shape = tenon_blocks(GIB / PIECE_BYTES, PUT_THREADS);
  start_clock(run);
  bench_check(tenon_launch(run->stream, kernel, shape, TENON_ARGS(route(run, 0), PIECE_BYTES)));
  return stop_clock(run);
}

static double copy_large(void *context) {
  const bench *run = context;
  start_clock(run);
  bench_check(tenon_copy(run->stream, run->large.dst, run->large.src, GIB));
  return stop_clock(run);
}

static void compare_large(bench *run, const char *what, tenon_memory kind, bench_target target) {
  const uint64_t pattern = 0x0123456789abcdef;
  void *src = bench_alloc(run->device, TENON_MEM_DEVICE, GIB);
  char *dst = bench_alloc(run->device, kind, GIB);
  run->large = (tenon_segment){dst, src, GIB};
  bench_check(tenon_fill(run->stream, src, &pattern, sizeof pattern, GIB / sizeof pattern));
  bench_check(tenon_fill(run->stream, dst + GIB - sizeof pattern, "", 1, sizeof pattern));
  bench_check(tenon_transfer_create(run->device, &run->large, 1, NULL, &run->transfers[0]));
  put_large(run);
  expect_word(run, dst + GIB - sizeof pattern, pattern);
  bench_print_speed(what, bench_compare(put_large, copy_large, run, ROUNDS), (double)GIB, target);
  tenon_transfer_destroy(run->transfers[0]);
  bench_check(tenon_free(src));
  bench_check(tenon_free(dst));
}

static void reset(const bench *run) {
  for (int i = 0; i < 2; i++) bench_check(tenon_fill(run->stream, run->signals[i], "", 1, sizeof(uint64_t)));
  bench_check(tenon_fill(run->stream, run->halos, "", 1, 4 * (size_t)HALO_BYTES));
  bench_check(tenon_sync(run->stream));
}

static void launch_pair(const bench *run, tenon_kernel *kernel, size_t threads, tenon_args args) {
  tenon_shape shape = tenon_blocks(2, threads);
  shape.flags = TENON_COOPERATIVE;
  bench_check(tenon_launch(run->stream, kernel, shape, args));
}

static double time_rally(const bench *run, const char *name, tenon_args args) {
  tenon_kernel *kernel = bench_kernel(run->module, name);
  reset(run);
  start_clock(run);
  launch_pair(run, kernel, 1, args);
  const double seconds = stop_clock(run);
  expect_word(run, run->signals[0], RALLIES);
  return seconds / RALLIES;
}

static double rally(void *context) {
  const bench *run = context;
  return time_rally(run, "rally", TENON_ARGS(route(run, 0), route(run, 1), run->signals[0], run->signals[1], RALLIES));
}

static double rally_by_hand(void *context) {
  const bench *run = context;
  return time_rally(run, "rally_by_hand", TENON_ARGS(run->signals[0], run->signals[1], RALLIES));
}

static double seconds_per_step(const bench *run, double start) {
  const double seconds = tn_now_seconds() - start;
  double last = 0;
  bench_check(tenon_copy(run->stream, &last, run->edges + 2 * (size_t)HALO_COUNT - 1, sizeof last));
  if ((int)last != STEPS) bench_die("the edge is %g after %d steps", last, STEPS);
  return seconds / STEPS;
}

static double step_in_kernel(void *context) {
  const bench *run = context;
  tenon_kernel *kernel = bench_kernel(run->module, "step_and_exchange");
  reset(run);
  const double start = tn_now_seconds();
  launch_pair(run, kernel, STEP_THREADS,
              TENON_ARGS(route(run, 0), route(run, 1), run->signals[0], run->signals[1], run->edges, run->halos,
                         HALO_COUNT, STEPS));
  bench_check(tenon_sync(run->stream));
  return seconds_per_step(run, start);
}

/* One copy stands for both halos, which flatters the peer. */
static double step_from_host(void *context) {
  const bench *run = context;
  tenon_kernel *kernel = bench_kernel(run->module, "step_once");
  reset(run);
  const double start = tn_now_seconds();
  for (int step = 0; step < STEPS; step++) {
    bench_check(tenon_launch(run->stream, kernel, tenon_blocks(2, STEP_THREADS),
                             TENON_ARGS(run->edges, run->halos, HALO_COUNT)));
    bench_check(tenon_copy(run->stream, run->halos, run->edges, 2 * (size_t)HALO_BYTES));
    bench_check(tenon_sync(run->stream));
  }
  return seconds_per_step(run, start);
}

static void compare_small(bench *run) {
  const bench_target rally_target = {1.25, 1.00};
  const bench_target step_target = {1.5, 4};
  uint64_t *signals = bench_alloc(run->device, TENON_MEM_DEVICE, sizeof *signals * 2 * SIGNAL_STRIDE);
  run->edges = bench_alloc(run->device, TENON_MEM_DEVICE, 2 * (size_t)HALO_BYTES);
  run->halos = bench_alloc(run->device, TENON_MEM_DEVICE, 4 * (size_t)HALO_BYTES);
  for (size_t block = 0; block < 2; block++) {
    const double *edge = run->edges + (1 - block) * HALO_COUNT;
    const tenon_segment turns[] = {{run->halos + block * HALO_COUNT, edge, HALO_BYTES},
                                   {run->halos + (2 + block) * HALO_COUNT, edge, HALO_BYTES}};
    run->signals[block] = signals + block * SIGNAL_STRIDE;
    bench_check(tenon_transfer_create(run->device, turns, 2, run->signals[block], &run->transfers[block]));
  }
  bench_print_time("signal there and back / atomics", bench_compare(rally, rally_by_hand, run, ROUNDS), rally_target);
  bench_print_speed("4 KiB halo step / launch+copy+sync", bench_compare(step_in_kernel, step_from_host, run, ROUNDS), 0,
                    step_target);
  for (int i = 0; i < 2; i++) tenon_transfer_destroy(run->transfers[i]);
  bench_check(tenon_free(signals));
  bench_check(tenon_free(run->edges));
  bench_check(tenon_free(run->halos));
}

int main(void) {
  const bench_target device_target = {0.90, 0.98};
  const bench_target pinned_target = {0.80, 0.95};
  bench run = {.device = bench_open("cuda", "Writes and signals from inside a kernel")};
  run.stream = tenon_device_stream(run.device);
  run.module = bench_module(run.device, "bench/transfer/kernels.cu", NULL);
  bench_check(tenon_event_create(run.device, &run.start));
  bench_check(tenon_event_create(run.device, &run.stop));
  compare_large(&run, "1 GiB to the device / driver's copy", TENON_MEM_DEVICE, device_target);
  compare_large(&run, "1 GiB to pinned memory / driver's copy", TENON_MEM_PINNED, pinned_target);
  compare_small(&run);
  tenon_event_destroy(run.start);
  tenon_event_destroy(run.stop);
  tenon_module_destroy(run.module);
  tenon_device_close(run.device);
  return EXIT_SUCCESS;
}
