/* What CUDA or the hardware defines, and C++ does not. */
#include <limits.h>
#include <math.h>

#include "t/language/run.h"

static tenon_module *semantics(void) { return tap_module("t/language/semantics.cu", NULL); }

static const unsigned *run_on_inputs(const char *name, size_t threads, const void *in, size_t bytes, size_t words) {
  unsigned *out = zeroed_on_device(words * sizeof *out);
  void *inputs = tap_upload(in, bytes);
  EXPECT_OK(
      tenon_launch(tap_stream(), tap_kernel(semantics(), name), tenon_blocks(1, threads), TENON_ARGS(inputs, out)));
  return tap_download(out, words * sizeof *out);
}

static void arguments_are_evaluated_from_left_to_right(void) {
  const unsigned *words = run_for_words(semantics(), "argument_order", tenon_blocks(1, 1), 3);
  for (unsigned i = 0; i < 3; i++) EXPECT_WORD(words, i, i + 1);
}

static void casts_saturate(void) {
  const float in[] = {-3, 3e9F, 5e9F, -3e9F, NAN, INFINITY, 7.9F};
  const unsigned wanted[][3] = {{(unsigned)-3, 0, 0},
                                {INT_MAX, 3000000000U, UCHAR_MAX},
                                {INT_MAX, UINT_MAX, UCHAR_MAX},
                                {(unsigned)INT_MIN, 0, 0},
                                {0, 0, 0},
                                {INT_MAX, UINT_MAX, UCHAR_MAX},
                                {7, 7, 7}};
  const unsigned *words = run_on_inputs("casts", TN_COUNT(in), in, sizeof in, 3 * TN_COUNT(in));
  for (size_t i = 0; i < 3 * TN_COUNT(in); i++) EXPECT_WORD(words, i, wanted[i / 3][i % 3]);
}

static void a_wide_shift_leaves_no_bit(void) {
  enum { COUNTS = 100, BITS = 32, RESULTS = 4 };
  const unsigned *words = run_for_words(semantics(), "shifts", tenon_blocks(1, COUNTS), (size_t)RESULTS * COUNTS);
  for (unsigned count = 0; count < COUNTS; count++, words += RESULTS) {
    const bool fits = count < BITS;
    EXPECT_WORD(words, 0, fits ? 1U << count : 0);
    EXPECT_WORD(words, 1, fits ? UINT_MAX >> count : 0);
    EXPECT_WORD(words, 2, fits ? ~((unsigned)INT_MAX >> count) : UINT_MAX);
    EXPECT_WORD(words, 3, fits);
  }
}

static void no_division_ends_the_process(void) {
  const int in[][2] = {{7, 0}, {0, 0}, {INT_MIN, -1}, {-7, 2}};
  const int wanted[][2] = {{-1, -1}, {-1, -1}, {INT_MIN, 0}, {-3, INT_MAX - 3}};
  const unsigned *words = run_on_inputs("divisions", TN_COUNT(in), in, sizeof in, 2 * TN_COUNT(in));
  for (size_t i = 0; i < 2 * TN_COUNT(in); i++) EXPECT_WORD(words, i, wanted[i / 2][i % 2]);
}

static void a_function_may_lack_its_return(void) {
  const unsigned *words = run_for_words(semantics(), "missing_return", tenon_blocks(1, LANES), LANES);
  for (unsigned i = 0; i < LANES; i++) EXPECT_WORD(words, i, i + 1);
}

static void expect_reversed(tenon_module *module, const char *const *names) {
  tenon_shape shape = tenon_blocks(1, LANES);
  shape.shared_bytes = LANES * sizeof(unsigned);
  for (; *names; names++) {
    const unsigned *words = run_for_words(module, *names, shape, LANES);
    for (unsigned i = 0; i < LANES; i++)
      EXPECT_THAT(words[i] == LANES - 1 - i, "%s: word %u is %u", *names, i, words[i]);
  }
}

static void a_shared_address_has_32_bits(void) { expect_reversed(semantics(), OPTIONS("index_that_wraps")); }

static void shared_memory_has_many_spellings(void) {
  expect_reversed(semantics(), OPTIONS("declared_outside", "address_of_the_array", "cast_to_a_reference",
                                       "two_names_for_one_array", "in_a_member_of_a_template", "in_a_lambda"));
}

static void a_shared_variable_may_have_a_constructor(void) {
  expect_reversed(tap_module("t/language/constructors.cu", NULL),
                  OPTIONS("with_a_default", "with_a_constructor", "declared_static"));
}

static void a_shared_variable_may_have_no_initialiser(void) {
  tenon_module *module = NULL;
  const char *source = "__global__ void k(int *out) {\n__shared__ int count = 0; *out = count; }";
  EXPECT_STATUS(tenon_module_compile(tap_device(), source, NULL, &module), TENON_ERR_COMPILE);
  EXPECT_MESSAGE("__shared__");
}

static void names_of_libc_and_variables_of_each_kind_are_the_sources(void) {
  enum { COUNT = 8 };
  const unsigned *words = run_for_words(semantics(), "names", tenon_blocks(1, 1), COUNT);
  for (unsigned i = 0; i < COUNT; i++) EXPECT_WORD(words, i, i + 1);
}

static void blocks_that_a_small_gpu_holds_can_wait_for_each_other(void) {
  enum { BLOCKS = 40 };
  const unsigned *words = run_for_words(semantics(), "own_grid_barrier", tenon_blocks(BLOCKS, 2 * LANES), BLOCKS + 1);
  for (unsigned i = 0; i < BLOCKS; i++) EXPECT_WORD(words, i, BLOCKS);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(arguments_are_evaluated_from_left_to_right), TAP_CASE(casts_saturate),
                    TAP_CASE(a_wide_shift_leaves_no_bit), TAP_CASE(no_division_ends_the_process),
                    TAP_CASE(a_function_may_lack_its_return), TAP_CASE(a_shared_address_has_32_bits),
                    TAP_CASE(shared_memory_has_many_spellings), TAP_CASE(a_shared_variable_may_have_a_constructor),
                    TAP_CASE(a_shared_variable_may_have_no_initialiser),
                    TAP_CASE(names_of_libc_and_variables_of_each_kind_are_the_sources),
                    TAP_CASE(blocks_that_a_small_gpu_holds_can_wait_for_each_other))
