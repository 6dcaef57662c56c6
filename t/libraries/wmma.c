/* nvcuda::wmma. */
#include <stdlib.h>

#include "t/libraries/checks.h"

enum { FIRST_WITH_EVERY_TYPE = 80, DECIMAL = 10, ROW_THREADS = 16, ROWS = 4 };

/* Each block has two warps, of two rows of threads. */
static void run(const char *kernel) {
  const char *target = tenon_device_describe(tap_device())->target;
  if (tn_starts_with(target, "sm_") && strtol(target + sizeof "sm_" - 1, NULL, DECIMAL) < FIRST_WITH_EVERY_TYPE) {
    SKIP("%s lacks some of wmma's types", target);
  }
  expect_checks_hold("wmma.cu", kernel, two_blocks_of(ROW_THREADS, ROWS, 1));
}

static void halves_multiply_in_every_shape_and_layout(void) { run("halves"); }
static void bytes_multiply_in_every_shape(void) { run("bytes"); }
static void bfloat16_tf32_and_double_multiply(void) { run("other_types"); }
static void integers_wrap_or_saturate(void) { run("saturation"); }
static void tf32_rounds_ties_away_and_drops_low_bits(void) { run("tf32_bits"); }
static void lanes_hold_the_elements_that_they_do_on_a_gpu(void) { run("placement"); }

TAP_MAIN_ON_DEVICES(TAP_CASE(halves_multiply_in_every_shape_and_layout), TAP_CASE(bytes_multiply_in_every_shape),
                    TAP_CASE(bfloat16_tf32_and_double_multiply), TAP_CASE(integers_wrap_or_saturate),
                    TAP_CASE(tf32_rounds_ties_away_and_drops_low_bits),
                    TAP_CASE(lanes_hold_the_elements_that_they_do_on_a_gpu))
