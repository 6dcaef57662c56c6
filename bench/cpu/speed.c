/* Times kernels on the CPU backend beside OpenMP and PoCL, at the same thread count, and checks that they agree.
 *
 * Usage: speed [SPEC [WORD]], such as: speed "cpu threads=4 compiler=clang++" stencil */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench/cpu/peers.h"
#include "bench/cpu/sizes.h"
#include "support/clock.h"
#include "support/text.h"

enum {
  MEMORY_SIDE = 8192,
  MEMORY_COUNT = MEMORY_SIDE * MEMORY_SIDE,
  CACHE_SIDE = 256, /* each thread gets a square of this side, which fits its second-level cache */
  STRIDED_BLOCKS = 1024,
  STENCIL_BLOCK_X = 32,
  LAUNCHES_PER_SMALL_RUN = 50,
  TRIALS = 7,
  ARRAY_GAP = 1088,          /* keeps the arrays out of each other's cache sets */
  REST_MICROSECONDS = 20000, /* for the other side's threads to stop spinning */
  MILLISECONDS_PER_SECOND = 1000
};

typedef struct {
  const char *label, *kernel;
  void (*openmp)(const operands *data); /* NULL where the peer is PoCL */
  tenon_shape shape;
  int n, count;
  double must;
} trial;

/* The most time allowed, over the peer's. */
static const struct {
  double memory, cache, strided, product, reduction, first_build;
} musts = {1.3, 3, 4, 1.5, 5, 0.35};

static tenon_device *device;
static operands data = {.s = 0.5F, .count = MEMORY_COUNT};

static void check(tenon_status status) {
  if (status == TENON_OK) return;
  fprintf(stderr, "%s\n", tenon_last_error());
  exit(EXIT_FAILURE);
}

static void run_tenon(tenon_kernel *kernel, tenon_shape shape, int times) {
  tenon_stream *stream = tenon_device_stream(device);
  for (int i = 0; i < times; i++)
    check(tenon_launch(stream, kernel, shape, TENON_ARGS(data.n, data.s, data.x, data.y, data.out)));
  check(tenon_sync(stream));
}

static void run_peer(const trial *what, int times) {
  if (!what->openmp) pocl_run(what->shape, times);
  for (int i = 0; what->openmp && i < times; i++) what->openmp(&data);
}

/* A sum of the results that depends on their places. It clears them. */
static double take_checksum(int count) {
  enum { PERIOD = 61 };
  double sum = 0;
  for (int i = 0; i < count; i++) sum += (double)data.out[i] * (i % PERIOD + 1);
  memset(data.out, 0, (size_t)count * sizeof *data.out);
  return sum;
}

static void expect_agreement(const trial *what, tenon_kernel *kernel) {
  const double tolerance = 1e-6;
  take_checksum(what->count);
  run_tenon(kernel, what->shape, 1);
  double ours = take_checksum(what->count);
  run_peer(what, 1);
  double theirs = take_checksum(what->count);
  if (theirs > 0 && fabs(ours - theirs) <= tolerance * theirs) return;
  fprintf(stderr, "%s: Tenon's results sum to %.10g, and the peer's to %.10g\n", what->label, ours, theirs);
  exit(EXIT_FAILURE);
}

static void report(const char *label, double seconds, const char *peer, double peer_seconds, double must) {
  printf("%-38s %10.4f %-7s %10.4f %6.2f", label, seconds * MILLISECONDS_PER_SECOND, peer,
         peer_seconds * MILLISECONDS_PER_SECOND, seconds / peer_seconds);
  if (isfinite(must)) printf(" %5.2f%s", must, seconds > must * peer_seconds ? "  MISSED" : "");
  putchar('\n');
  fflush(stdout);
}

/* The best of as many runs as fit in a turn, as short runs are the least likely to be interrupted. NULL is the peer. */
static double best_of_turn(const trial *what, tenon_kernel *kernel, int times) {
  const double turn_seconds = 0.03;
  double best = INFINITY;
  usleep(REST_MICROSECONDS);
  const double end = tn_now_seconds() + turn_seconds;
  while (tn_now_seconds() < end) {
    double start = tn_now_seconds();
    if (kernel) {
      run_tenon(kernel, what->shape, times);
    } else {
      run_peer(what, times);
    }
    best = fmin(best, tn_now_seconds() - start);
  }
  return best;
}

static void measure(const trial *what, tenon_module *module) {
  tenon_kernel *kernel = NULL;
  check(tenon_module_kernel(module, what->kernel, &kernel));
  data.n = what->n;
  if (!what->openmp) pocl_prepare(BENCH_FOLDER "/kernels.cl", "-I" BENCH_FOLDER, what->kernel, &data);
  expect_agreement(what, kernel);

  int times = what->openmp && what->count < MEMORY_COUNT ? LAUNCHES_PER_SMALL_RUN : 1;
  double ours = INFINITY;
  double theirs = INFINITY;
  for (int i = 0; i < TRIALS; i++) {
    ours = fmin(ours, best_of_turn(what, kernel, times));
    theirs = fmin(theirs, best_of_turn(what, NULL, times));
  }
  report(what->label, ours / times, what->openmp ? "OpenMP" : "PoCL", theirs / times, what->must);
}

/* From source to the end of the first launch, which is when PoCL compiles. A new macro defeats both caches. */
static void time_build(double *ours, double *theirs) {
  char option[BUFSIZ];
  tenon_shape shape = tenon_blocks(1, BLOCK_THREADS);
  data.n = BLOCK_THREADS;
  double start = tn_now_seconds();
  snprintf(option, sizeof option, "-DSTAMP=%.6f", start);
  tenon_module *module = NULL;
  tenon_kernel *kernel = NULL;
  check(tenon_module_load(device, BENCH_FOLDER "/small.cu", (const char *const[]){option, NULL}, &module));
  check(tenon_module_kernel(module, "triad", &kernel));
  run_tenon(kernel, shape, 1);
  *ours = fmin(*ours, tn_now_seconds() - start);
  tenon_module_destroy(module);

  start = tn_now_seconds();
  pocl_prepare(BENCH_FOLDER "/small.cl", option, "triad", &data);
  pocl_run(shape, 1);
  *theirs = fmin(*theirs, tn_now_seconds() - start);
}

/* PoCL's compiler stays in the process, so its later builds are quicker than its first. */
static void measure_builds(void) {
  double ours = INFINITY;
  double theirs = INFINITY;
  time_build(&ours, &theirs);
  report("first build of the process", ours, "PoCL", theirs, musts.first_build);
  ours = theirs = INFINITY;
  for (int i = 0; i < TRIALS; i++) time_build(&ours, &theirs);
  report("best of the later builds", ours, "PoCL", theirs, INFINITY);
}

static trial line(const char *label, const char *kernel, void (*openmp)(const operands *), int n, double must) {
  return (trial){label, kernel, openmp, tenon_cover((size_t)n, BLOCK_THREADS), n, n, must};
}

static trial square(const char *label, const char *kernel, void (*openmp)(const operands *), int side, size_t block_x,
                    double must) {
  tenon_dim block = {block_x, BLOCK_THREADS / block_x, 1};
  tenon_shape shape = tenon_cover3((tenon_dim){(size_t)side, (size_t)side, 1}, block);
  return (trial){label, kernel, openmp, shape, side, side * side, must};
}

static void measure_stencils(tenon_module *module, const char *place, int side, double must, const char *word) {
  const trial forms[] = {
      square("", "stencil", openmp_stencil, side, STENCIL_BLOCK_X, must),
      square(", 16 x 16", "stencil", openmp_stencil, side, TILE, must),
      square(", unsigned", "stencil_unsigned", openmp_stencil, side, STENCIL_BLOCK_X, must),
      square(", size_t", "stencil_wide", openmp_stencil, side, STENCIL_BLOCK_X, must),
      square(", tests with ==", "stencil_equal", openmp_stencil, side, STENCIL_BLOCK_X, must),
      square(", constant tile", "stencil_tiled", openmp_stencil, side, TILE, must),
      square(", copied edge", "stencil_copying", openmp_stencil_copying, side, STENCIL_BLOCK_X, must),
      square(", clamped edge", "stencil_clamped", openmp_stencil_clamped, side, STENCIL_BLOCK_X, must)};
  for (size_t i = 0; i < TN_COUNT(forms); i++) {
    char label[BUFSIZ];
    snprintf(label, sizeof label, "stencil, %s%s", place, forms[i].label);
    trial form = forms[i];
    form.label = label;
    if (strstr(label, word)) measure(&form, module);
  }
}

static void measure_all(unsigned threads, const char *word) {
  int side = (int)(CACHE_SIDE * sqrt(threads));
  const trial trials[] = {
      line("triad, from memory", "triad", openmp_triad, MEMORY_COUNT, musts.memory),
      line("triad, in cache", "triad", openmp_triad, side * side / 2, musts.cache),
      line("triad, in cache, 64-bit index", "triad_wide", openmp_triad, side * side / 2, musts.cache),
      line("polynomial", "polynomial", openmp_polynomial, side * side, musts.cache),
      {"grid-stride triad, from memory", "triad_strided", openmp_triad, tenon_blocks(STRIDED_BLOCKS, BLOCK_THREADS),
       MEMORY_COUNT, MEMORY_COUNT, musts.strided},
      square("tiled matrix product", "product", NULL, side / TILE * TILE, TILE, musts.product),
      line("tree reduction", "tree_sum", NULL, side * side, musts.reduction)};

  tenon_module *module = NULL;
  check(tenon_module_load(device, BENCH_FOLDER "/kernels.cu", NULL, &module));
  openmp_set_threads(threads);
  bool has_pocl = pocl_open(threads);
  if (!has_pocl) puts("PoCL is not installed (pocl-opencl-icd), so the rows that need it are left out.");
  printf("%-38s %10s %-7s %10s %6s %5s\n", "best times", "Tenon, ms", "peer", "peer, ms", "ratio", "must");
  if (has_pocl && strstr("build", word)) measure_builds();
  for (size_t i = 0; i < TN_COUNT(trials); i++) {
    if (strstr(trials[i].label, word) && (trials[i].openmp || has_pocl)) measure(&trials[i], module);
  }
  measure_stencils(module, "from memory", MEMORY_SIDE, musts.memory, word);
  measure_stencils(module, "in cache", side, musts.cache, word);
  tenon_module_destroy(module);
}

int main(int argc, char **argv) {
  enum { X_PERIOD = 97, Y_PERIOD = 89 };
  check(tenon_device_open(argc > 1 ? argv[1] : "cpu", &device));
  const tenon_device_info *info = tenon_device_describe(device);
  if (strcmp(info->backend, "cpu") != 0)
    return fputs("speed: the spec must name the cpu backend\n", stderr), EXIT_FAILURE;
  printf("%s, threads: %u\n", info->name, info->compute_units);

  void *arrays = NULL;
  check(tenon_alloc(device, TENON_MEM_MANAGED, 3 * (data.count + ARRAY_GAP) * sizeof(float), &arrays));
  data.x = arrays;
  data.y = data.x + data.count + ARRAY_GAP;
  data.out = data.y + data.count + ARRAY_GAP;
  for (size_t i = 0; i < data.count; i++) {
    data.x[i] = (float)(i % X_PERIOD) / X_PERIOD;
    data.y[i] = (float)(i % Y_PERIOD) / Y_PERIOD;
  }
  measure_all(info->compute_units, argc > 2 ? argv[2] : "");
  check(tenon_free(data.x));
  tenon_device_close(device);
  return EXIT_SUCCESS;
}
