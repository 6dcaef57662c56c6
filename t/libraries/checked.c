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

TAP_MAIN_ON_DEVICES(TAP_CASE(loads_and_sorts_give_no_finding), TAP_CASE(partial_sums_and_scans_give_no_finding),
                    TAP_CASE(a_value_that_cub_drops_gives_no_finding), TAP_CASE(release_and_acquire_give_no_finding),
                    TAP_CASE(an_atomic_byte_gives_no_finding),
                    TAP_CASE(storage_that_is_reused_without_a_barrier_is_a_finding))
