/* The real CUB and libcu++, with the CPU's checker on. */
#include <stdlib.h>

#include "t/libraries/checks.h"

enum { THREADS = 64 };

static void run(const char *kernel) {
  if (tn_starts_with(tap_spec(), "hip")) SKIP("HIP has only a part of CUB");
  EXPECT(setenv("TENON_CPU_CHECK", "on", 1) == 0);
  expect_checks_hold("checked.cu", kernel, two_blocks_of(THREADS, 1, 1));
}

static void loads_and_sorts_give_no_finding(void) { run("sorts"); }
static void partial_sums_and_scans_give_no_finding(void) { run("sums"); }
static void a_value_that_cub_drops_gives_no_finding(void) { run("scans_a_short_warp"); }
static void release_and_acquire_give_no_finding(void) { run("hands_over"); }
static void an_atomic_byte_gives_no_finding(void) { run("counts_in_a_byte"); }

static void storage_that_is_reused_without_a_barrier_is_a_finding(void) {
  if (!tn_starts_with(tap_spec(), "cpu")) SKIP("only the CPU has a checker");
  EXPECT(setenv("TENON_CPU_CHECK", "on", 1) == 0);
  tenon_kernel *kernel = tap_kernel(tap_module("t/libraries/checked.cu", OPTIONS("--no-fma")), "reuses_storage");
  int *out = tap_memory(TENON_MEM_DEVICE, sizeof *out);
  EXPECT_OK(tenon_launch(tap_stream(), kernel, tenon_blocks(1, THREADS), TENON_ARGS(out)));
  EXPECT_STATUS(tenon_sync(tap_stream()), TENON_ERR_FAULT);
  EXPECT_MESSAGE("race");
  EXPECT_MESSAGE("checked.cu:");
}

/* A fault is for the life of a handle, so each run has its own. */
static void run_unawaited(int architecture, const char *name, int has_bug) {
  tenon_device *device = NULL;
  tenon_module *module = NULL;
  tenon_kernel *kernel = NULL;
  int *values = NULL;
  EXPECT_OK(tenon_device_open(tap_format("cpu check=on cuda_arch=%d", architecture), &device));
  tenon_stream *stream = tenon_device_stream(device);
  EXPECT_OK(tenon_module_load(device, tap_source_path("t/libraries/unawaited.cu"), NULL, &module));
  EXPECT_OK(tenon_module_kernel(module, name, &kernel));
  EXPECT_OK(tenon_alloc(device, TENON_MEM_DEVICE, 2 * sizeof(int[THREADS]), (void **)&values));
  EXPECT_OK(tenon_fill(stream, values, &has_bug, sizeof has_bug, THREADS));
  EXPECT_OK(tenon_launch(stream, kernel, tenon_blocks(1, THREADS), TENON_ARGS(values, values + THREADS, has_bug)));
  EXPECT_STATUS(tenon_sync(stream), has_bug ? TENON_ERR_FAULT : TENON_OK);
  if (has_bug) EXPECT_MESSAGE("before the asynchronous copy at ");
  tenon_free(values);
  tenon_module_destroy(module);
  tenon_device_close(device);
}

/* libcu++ copies by PTX from sm_80 on, and at once before. */
static void a_copy_that_is_not_awaited_is_a_finding(void) {
  static const int architectures[] = {750, 800};
  static const char *const kernels[] = {"group_on_barrier",           "read_between_arrival_and_wait",
                                        "wait_for_the_other_barrier", "later_stage_of_own_pipeline",
                                        "own_pipeline_on_barrier",    "pipeline_of_block"};
  if (!tn_starts_with(tap_spec(), "cpu")) SKIP("only the CPU has a checker");
  EXPECT(setenv("TENON_CPU_CHECK", "on", 1) == 0);
  tap_module("t/libraries/unawaited.cu", NULL); /* which skips the case without CCCL */
  for (size_t i = 0; i < TN_COUNT(architectures) * TN_COUNT(kernels); i++) {
    for (int has_bug = 0; has_bug < 2; has_bug++)
      run_unawaited(architectures[i / TN_COUNT(kernels)], kernels[i % TN_COUNT(kernels)], has_bug);
  }
}

TAP_MAIN_ON_DEVICES(TAP_CASE(loads_and_sorts_give_no_finding), TAP_CASE(partial_sums_and_scans_give_no_finding),
                    TAP_CASE(a_value_that_cub_drops_gives_no_finding), TAP_CASE(release_and_acquire_give_no_finding),
                    TAP_CASE(an_atomic_byte_gives_no_finding), TAP_CASE(a_copy_that_is_not_awaited_is_a_finding),
                    TAP_CASE(storage_that_is_reused_without_a_barrier_is_a_finding))
