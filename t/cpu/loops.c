/* That kernels take the fast ways of running, as `log` tells, and that unused ones are not compiled. */
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "support/file.h"
#include "t/harness/fixture.h"

static const char *log_path;

/* For an isolated case. */
static void capture_log(void) {
  log_path = tap_write_file(tap_directory(), "log", "");
  const int file = open(log_path, O_WRONLY | O_APPEND);
  EXPECT_EQUAL(dup2(file, STDERR_FILENO), STDERR_FILENO);
  close(file);
}

/* What has been logged since this was last called. */
static const char *take_log(void) {
  tn_text text = {0};
  EXPECT_EQUAL(tn_file_read(log_path, SIZE_MAX, &text), 0);
  const char *copy = tap_format("%s", tn_text_string(&text));
  tn_text_free(&text);
  EXPECT_EQUAL(truncate(log_path, 0), 0);
  return copy;
}

static tenon_module *load(tenon_device *device, const char *path) {
  tenon_module *module = NULL;
  EXPECT_OK(tenon_module_load(device, path, NULL, &module));
  tap_defer(tap_destroy_module, module);
  return module;
}

static tenon_module *load_kernels(tenon_device *device) { return load(device, tap_source_path("t/cpu/loops.cu")); }

static unsigned *zeroed_words(tenon_device *device, size_t count) {
  unsigned *words = NULL;
  EXPECT_OK(tenon_alloc(device, TENON_MEM_PINNED, count * sizeof *words, (void **)&words));
  tap_defer(tap_free_memory, words);
  return memset(words, 0, count * sizeof *words);
}

static void the_log_says_how_each_kernel_runs(void) {
  static const struct {
    const char *name, *way;
  } kernels[] = {{"map", "a loop over threads, in vectors of "},
                 {"map", "across blocks\n"},
                 {"stencil", "a loop over threads, in vectors of "},
                 {"strided_sum", "loops over threads, in vectors of "},
                 {"add_up", "a loop over threads, in vectors of "},
                 {"tree", "loops over threads, in vectors of "},
                 {"shuffles", "loops over threads, in vectors of "},
                 {"histogram", "with counters of each worker's own"},
                 {"prints", "scalar, as "},
                 {"recursive_barrier", "on fibers, as a thread waits in a function that is recursive"}};
  capture_log();
  tenon_module *module = load_kernels(tap_open("cpu log=on fibers=off check=off"));
  for (size_t i = 0; i < TN_COUNT(kernels); i++) tap_kernel(module, kernels[i].name);
  const char *log = take_log();
  for (size_t i = 0; i < TN_COUNT(kernels); i++) {
    const char *line = strstr(log, tap_format("kernel %s runs ", kernels[i].name));
    EXPECT_THAT(line, "no line is about %s in: %s", kernels[i].name, log);
    EXPECT_CONTAINS(tap_format("%.*s\n", (int)strcspn(line, "\n"), line), kernels[i].way);
  }
}

static void a_workers_own_counters_reach_the_array(void) {
  enum { COUNT = 700001, FEW_BINS = 10, MANY_BINS = 100003, STEP = 7, THREADS = 256 };
  tenon_device *device = tap_open("cpu threads=3");
  tenon_stream *stream = tenon_device_stream(device);
  tenon_kernel *kernel = tap_kernel(load_kernels(device), "histogram");
  const unsigned bin_counts[] = {FEW_BINS, MANY_BINS, FEW_BINS};
  for (size_t k = 0; k < TN_COUNT(bin_counts); k++) {
    unsigned *bins = zeroed_words(device, bin_counts[k]);
    EXPECT_OK(tenon_launch(stream, kernel, tenon_cover(COUNT, THREADS), TENON_ARGS(COUNT, bin_counts[k], bins)));
    EXPECT_OK(tenon_sync(stream));
    for (unsigned i = 0; i < COUNT; i++) bins[i * STEP % bin_counts[k]]--;
    for (unsigned bin = 0; bin < bin_counts[k]; bin++) EXPECT_EQUAL(bins[bin], 0);
  }
}

static void a_transposition_keeps_its_tiles(void) {
  capture_log();
  tap_kernel(load_kernels(tap_open("cpu log=on fibers=off check=off")), "transpose");
  const char *line = strstr(take_log(), "kernel transpose runs as a loop");
  EXPECT(line && !strstr(tap_format("%.*s", (int)strcspn(line, "\n"), line), "across blocks"));
}

static void the_active_lanes_of_a_vector_add_to_one_number(void) {
  enum { COUNT = 100003, THREADS = 96 };
  tenon_device *device = tap_open("cpu threads=3");
  float *total = (void *)zeroed_words(device, 1);
  double *wide_total = (void *)zeroed_words(device, 2);
  EXPECT_OK(tenon_launch(tenon_device_stream(device), tap_kernel(load_kernels(device), "add_up"),
                         tenon_cover(COUNT, THREADS), TENON_ARGS(COUNT, total, wide_total)));
  EXPECT_OK(tenon_device_sync(device));
  EXPECT(*total == COUNT * 0.5F && *wide_total == COUNT * 2.0);
}

static void a_block_reads_what_it_has_counted(void) {
  enum { BLOCKS = 50, THREADS = 64 };
  tenon_device *device = tap_open("cpu threads=1 check=off");
  unsigned *bins = zeroed_words(device, 2);
  unsigned *seen = zeroed_words(device, BLOCKS);
  EXPECT_OK(tenon_launch(tenon_device_stream(device), tap_kernel(load_kernels(device), "count_and_read"),
                         tenon_blocks(BLOCKS, THREADS), TENON_ARGS(bins, seen)));
  EXPECT_OK(tenon_device_sync(device));
  for (unsigned block = 0; block < BLOCKS; block++) EXPECT(seen[block] >= THREADS / 2);
  EXPECT_EQUAL(bins[1], BLOCKS * THREADS / 2);
}

static void a_slow_block_brings_no_more_workers(void) {
  enum { BLOCKS = 100, STEPS = 40000000, SEEN = 1 };
  tenon_device *device = tap_open("cpu threads=2 check=off");
  unsigned *words = zeroed_words(device, 4);
  EXPECT_OK(tenon_launch(tenon_device_stream(device), tap_kernel(load_kernels(device), "wait_for_the_first"),
                         tenon_blocks(BLOCKS, 1), TENON_ARGS(STEPS, words)));
  EXPECT_OK(tenon_device_sync(device));
  EXPECT_THAT(words[SEEN] <= 2, "%u blocks had started", words[SEEN]);
}

static void a_stack_overflow_is_a_fault(void) {
  enum { THREADS = 1024 };
  const char *const specs[] = {"cpu threads=1", "cpu threads=12", "cpu threads=12 fibers=on"};
  for (size_t i = 0; i < TN_COUNT(specs); i++) {
    tenon_device *device = tap_open(specs[i]);
    EXPECT_OK(tenon_launch(tenon_device_stream(device), tap_kernel(load_kernels(device), "overflow"),
                           tenon_blocks(12, THREADS), TENON_ARGS(zeroed_words(device, THREADS))));
    EXPECT_STATUS(tenon_device_sync(device), TENON_ERR_FAULT);
    EXPECT_MESSAGE("stack");
  }
}

/* Kernel N adds N. The last two share a variable. */
static const char *write_many_kernels(void) {
  enum { KERNELS = 60 };
  const char *text = "";
  for (int i = 0; i < KERNELS; i++) text = tap_format("%s__global__ void k%d(unsigned *x) { *x += %d; }\n", text, i, i);
  return tap_write_file(tap_directory(), "many.cu",
                        tap_format("%s__device__ unsigned kept;\n__global__ void keep(unsigned *x) { kept = *x; }\n"
                                   "__global__ void add_kept(unsigned *x) { *x += kept; }",
                                   text));
}

static unsigned run_in_turn(const char *spec, const char *path, const char *const *names) {
  tenon_device *device = tap_open(spec);
  tenon_module *module = load(device, path);
  unsigned *sum = zeroed_words(device, 1);
  for (; *names; names++) {
    EXPECT_OK(
        tenon_launch(tenon_device_stream(device), tap_kernel(module, *names), tenon_blocks(1, 1), TENON_ARGS(sum)));
  }
  EXPECT_OK(tenon_device_sync(device));
  return *sum;
}

static int compilations_logged(void) {
  int count = 0;
  for (const char *rest = take_log(); (rest = strstr(rest, "compiling ")); rest++) count++;
  return count;
}

static void a_large_modules_kernels_are_compiled_when_they_are_looked_up(void) {
  capture_log();
  const char *path = write_many_kernels();
  const char *spec = tap_format("cpu log=on check=off cache_dir='%s'", tap_directory());
  EXPECT_EQUAL(run_in_turn(spec, path, OPTIONS("k1", "keep", "k2", "add_kept")), 1 + 2 + 1);
  EXPECT_EQUAL(compilations_logged(), 2);
  EXPECT_EQUAL(run_in_turn(spec, path, OPTIONS("k3", "k50")), 3 + 50);
  EXPECT_EQUAL(compilations_logged(), 1);
}

static void precompiling_leaves_no_kernel_for_later(void) {
  capture_log();
  const char *path = write_many_kernels();
  const char *spec = tap_format("cpu log=on check=off cache_dir='%s'", tap_directory());
  EXPECT_EQUAL(run_in_turn(spec, path, OPTIONS("k1")), 1);
  EXPECT_OK(tenon_precompile(spec, NULL, &(tenon_source){.path = path}, NULL, NULL));
  take_log();
  EXPECT_EQUAL(run_in_turn(spec, path, OPTIONS("k30", "k50")), 30 + 50);
  EXPECT_EQUAL(compilations_logged(), 0);
}

TAP_MAIN(TAP_ISOLATED(the_log_says_how_each_kernel_runs), TAP_CASE(a_workers_own_counters_reach_the_array),
         TAP_ISOLATED(a_transposition_keeps_its_tiles), TAP_CASE(the_active_lanes_of_a_vector_add_to_one_number),
         TAP_CASE(a_block_reads_what_it_has_counted), TAP_CASE(a_slow_block_brings_no_more_workers),
         TAP_CASE(a_stack_overflow_is_a_fault),
         TAP_ISOLATED(a_large_modules_kernels_are_compiled_when_they_are_looked_up),
         TAP_ISOLATED(precompiling_leaves_no_kernel_for_later))
