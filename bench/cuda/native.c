/* Kernels, launches, pinned copies and cached modules through Tenon, beside the same done with nvcc and the driver. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench/common/bench.h"
#include "bench/cuda/peer.h"

enum { SIDE = 8192, COUNT = SIDE * SIDE, BYTES = COUNT * sizeof(double), COPY_BYTES = 64 << 20 };
enum { KERNEL_ROUNDS = 41, KERNEL_REPEATS = 10, COPY_ROUNDS = 201, COMPILE_ROUNDS = 15 };
/* A batch fits the driver's queue, so that the time is the host's and not the device's. */
enum { LAUNCH_ROUNDS = 801, LAUNCH_BATCH = 200, MANY_LAUNCHES = 1000000 };
enum { OPTION_BYTES = 64, KIB = 1024 };

static const bench_target as_fast = {.must = 0.98, .goal = 1.00};
static const bench_target launch_target = {.must = 1.10, .goal = 1.02};
static const bench_target cache_target = {.must = 0.10, .goal = 0.02};
static const double heat_rate = 0.2;

static tenon_device *device;
static tenon_stream *stream;
static tenon_event *start, *stop;
static tenon_kernel *triad, *dot, *heat, *nothing;
static double *a, *b, *c, *pinned;

/* Work on the stream, each way. */
typedef struct {
  void (*tenon)(void);
  void (*peer)(void *native_stream);
  int repeats;
} contest;

static void tenon_triad(void) {
  bench_check(tenon_launch(stream, triad, tenon_cover(COUNT, BLOCK_THREADS), TENON_ARGS((size_t)COUNT, a, b, c)));
}
static void tenon_dot(void) {
  bench_check(tenon_launch(stream, dot, tenon_blocks(DOT_BLOCKS, BLOCK_THREADS), TENON_ARGS((size_t)COUNT, a, b, c)));
}
static void tenon_heat(void) {
  tenon_shape shape = tenon_cover3((tenon_dim){SIDE, SIDE, 1}, (tenon_dim){HEAT_TILE, HEAT_TILE, 1});
  bench_check(tenon_launch(stream, heat, shape, TENON_ARGS((int)SIDE, heat_rate, b, a)));
}
static void tenon_upload(void) { bench_check(tenon_copy(stream, a, pinned, COPY_BYTES)); }
static void tenon_download(void) { bench_check(tenon_copy(stream, pinned, a, COPY_BYTES)); }

static void nvcc_triad(void *native) { peer_triad(native, COUNT, a, b, c); }
static void nvcc_dot(void *native) { peer_dot(native, COUNT, a, b, c); }
static void nvcc_heat(void *native) { peer_heat(native, SIDE, heat_rate, b, a); }
static void driver_upload(void *native) { peer_copy(native, a, pinned, COPY_BYTES); }
static void driver_download(void *native) { peer_copy(native, pinned, a, COPY_BYTES); }

static void queue_work(const contest *work, bool by_tenon) {
  if (by_tenon) {
    work->tenon();
  } else {
    work->peer(tenon_stream_native(stream));
  }
}

/* One run goes before the first event, so that the device is busy while the rest are queued. */
static double device_seconds(const contest *work, bool by_tenon) {
  queue_work(work, by_tenon);
  bench_check(tenon_event_record(stream, start));
  for (int i = 0; i < work->repeats; i++) queue_work(work, by_tenon);
  bench_check(tenon_event_record(stream, stop));
  double seconds = 0;
  bench_check(tenon_event_elapsed(start, stop, &seconds));
  return seconds / work->repeats;
}

static double time_tenon(void *work) { return device_seconds(work, true); }
static double time_peer(void *work) { return device_seconds(work, false); }

static void run_and_fetch(const contest *work, bool by_tenon, void *result) {
  const unsigned char poison = 0xff;
  bench_check(tenon_fill(stream, a, &poison, 1, BYTES));
  queue_work(work, by_tenon);
  bench_check(tenon_copy(stream, result, a, BYTES));
  bench_check(tenon_sync(stream));
}

static void compare_kernel(const char *what, contest work, double bytes) {
  void *ours = pinned;
  void *theirs = pinned + COUNT;
  run_and_fetch(&work, true, ours);
  run_and_fetch(&work, false, theirs);
  if (memcmp(ours, theirs, BYTES) != 0) bench_die("%s: the two results differ", what);
  bench_print_speed(what, bench_compare(time_tenon, time_peer, &work, KERNEL_ROUNDS), bytes, as_fast);
}

static void compare_copy(const char *what, contest work) {
  bench_print_speed(what, bench_compare(time_tenon, time_peer, &work, COPY_ROUNDS), COPY_BYTES, as_fast);
}

static void launch_nothing(size_t launch_count) {
  const tenon_shape shape = tenon_blocks(1, 1);
  const double factor = 2;
  for (size_t i = 0; i < launch_count; i++)
    bench_check(tenon_launch(stream, nothing, shape, TENON_ARGS(i, factor, b, a)));
}

static double seconds_per_launch(double began_seconds) {
  double seconds = tn_now_seconds() - began_seconds;
  bench_check(tenon_sync(stream));
  return seconds / LAUNCH_BATCH;
}

static double time_tenon_launches(void *bound) {
  peer_bind(*(const bool *)bound);
  double began_seconds = tn_now_seconds();
  launch_nothing(LAUNCH_BATCH);
  return seconds_per_launch(began_seconds);
}

static double time_driver_launches(void *unused) {
  (void)unused;
  void *native = tenon_stream_native(stream);
  peer_bind(true);
  double began_seconds = tn_now_seconds();
  peer_launch_nothing(native, LAUNCH_BATCH, b, a);
  return seconds_per_launch(began_seconds);
}

static void compare_launches(const char *what, bool bound) {
  bench_print_time(what, bench_compare(time_tenon_launches, time_driver_launches, &bound, LAUNCH_ROUNDS),
                   launch_target);
}

static double load_seconds(unsigned variant) {
  char option[OPTION_BYTES];
  (void)snprintf(option, sizeof option, "-DVARIANT=%u", variant);
  double began_seconds = tn_now_seconds();
  tenon_module *module = bench_module(device, "examples/heat/heat.cu", (const char *const[]){option, NULL});
  double seconds = tn_now_seconds() - began_seconds;
  tenon_module_destroy(module);
  return seconds;
}

static double time_cache_hit(void *unused) {
  (void)unused;
  return load_seconds(0);
}

static double time_cache_miss(void *variant) { return load_seconds(++*(unsigned *)variant); }

static void show_memory_of_many_launches(void) {
  size_t before_bytes = bench_resident_bytes();
  launch_nothing(MANY_LAUNCHES);
  long long grown_bytes = (long long)bench_resident_bytes() - (long long)before_bytes;
  bench_check(tenon_sync(stream));
  printf("Resident memory grew by %lld KiB over %d launches with no sync\n", grown_bytes / KIB, MANY_LAUNCHES);
}

static void set_up(void) {
  stream = tenon_device_stream(device);
  peer_start(tenon_device_describe(device)->index);
  bench_check(tenon_event_create(device, &start));
  bench_check(tenon_event_create(device, &stop));
  tenon_module *kernels = bench_module(device, "bench/cuda/kernels.cu", NULL);
  triad = bench_kernel(kernels, "triad");
  dot = bench_kernel(kernels, "dot");
  nothing = bench_kernel(kernels, "nothing");
  heat = bench_kernel(bench_module(device, "examples/heat/heat.cu", NULL), "heat_step");

  a = bench_alloc(device, TENON_MEM_DEVICE, BYTES);
  b = bench_alloc(device, TENON_MEM_DEVICE, BYTES);
  c = bench_alloc(device, TENON_MEM_DEVICE, BYTES);
  pinned = bench_alloc(device, TENON_MEM_PINNED, 2 * (size_t)BYTES);
  tenon_kernel *scatter = bench_kernel(kernels, "scatter");
  bench_check(tenon_launch(stream, scatter, tenon_cover(COUNT, BLOCK_THREADS), TENON_ARGS((size_t)COUNT, b, 1)));
  bench_check(
      tenon_launch(stream, scatter, tenon_cover(COUNT, BLOCK_THREADS), TENON_ARGS((size_t)COUNT, c, (size_t)COUNT)));
}

/* The cache is a new folder, so that a miss is a miss. */
static char cache[] = "/tmp/tenon-bench-XXXXXX";

static void remove_cache(void) {
  (void)tenon_cache_clear(NULL, NULL);
  rmdir(cache);
}

int main(void) {
  if (!mkdtemp(cache) || setenv("TENON_CACHE_DIR", cache, 1) != 0 || atexit(remove_cache) != 0)
    bench_die("cannot make %s", cache);
  device = bench_open("cuda", "Tenon beside nvcc and the driver");
  set_up();

  compare_kernel("Triad / nvcc", (contest){tenon_triad, nvcc_triad, KERNEL_REPEATS}, 3 * (double)BYTES);
  compare_kernel("Dot product / nvcc", (contest){tenon_dot, nvcc_dot, KERNEL_REPEATS}, 2 * (double)BYTES);
  compare_kernel("Heat step / nvcc", (contest){tenon_heat, nvcc_heat, KERNEL_REPEATS}, 2 * (double)BYTES);
  compare_copy("Pinned copy to the device / cuMemcpyAsync", (contest){tenon_upload, driver_upload, 1});
  compare_copy("Pinned copy from the device / cuMemcpyAsync", (contest){tenon_download, driver_download, 1});
  compare_launches("Launch, no context current / cuLaunchKernel", false);
  compare_launches("Launch, context current / cuLaunchKernel", true);
  unsigned variant = 0;
  bench_print_time("Loading a cached module / compiling it",
                   bench_compare(time_cache_hit, time_cache_miss, &variant, COMPILE_ROUNDS), cache_target);
  show_memory_of_many_launches();
  return EXIT_SUCCESS;
}
