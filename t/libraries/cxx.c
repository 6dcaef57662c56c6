/* The C++ library in namespace std. */
#include "t/libraries/checks.h"

enum { THREADS = 48 };

static void run(const char *kernel) { expect_checks_hold("cxx.cu", kernel, tenon_blocks(1, THREADS)); }

static void limits_are_ieee_and_twos_complement(void) { run("limits"); }
static void pairs_tuples_and_arrays_hold_compare_and_unpack(void) { run("containers"); }
static void callables_are_invoked(void) { run("callables"); }
static void algorithms_and_sums_give_the_standards_results(void) { run("algorithms"); }
static void sorting_agrees_with_counting_at_every_length(void) { run("sorting"); }

static void std_goes_before_or_after_cuda_std(void) {
  tap_kernel(tap_module("t/libraries/beside.cu", NULL), "uses_both");
  EXPECT(tap_kernel(tap_module("t/libraries/beside.cu", OPTIONS("-DSTD_LAST")), "uses_both"));
}

TAP_MAIN_ON_DEVICES(TAP_CASE(limits_are_ieee_and_twos_complement),
                    TAP_CASE(pairs_tuples_and_arrays_hold_compare_and_unpack), TAP_CASE(callables_are_invoked),
                    TAP_CASE(algorithms_and_sums_give_the_standards_results),
                    TAP_CASE(sorting_agrees_with_counting_at_every_length), TAP_CASE(std_goes_before_or_after_cuda_std))
