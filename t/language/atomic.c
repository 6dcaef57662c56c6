/* Atomic functions, fences, and threads that spin. */
#include "t/language/run.h"

enum { THREADS = 96, BLOCKS = 50 };

static tenon_module *kernels(void) { return tap_module("t/language/atomic.cu", NULL); }
static tenon_module *volatile_kernels(void) { return tap_module("t/language/volatile.cu", NULL); }

/* What each call in each_once returns, and what it leaves. */
static const double outcomes[][2] = {{5, -2},         {0xffffffff, 2},  {0x1p40, 0x1p40 + 1},
                                     {0.5, 0.75},     {0.5, 1e9 + 0.5}, {5, -2},
                                     {5, 0xffffffff}, {5, -1},          {5, 0x1p40},
                                     {0.5, 2},        {5, -1},          {5, 5},
                                     {5, -0x1p40},    {5, 5},           {5, 0x1p63},
                                     {5, 6},          {6, 0},           {5, 4},
                                     {0, 6},          {7, 6},           {5, 9},
                                     {5, 5},          {0x1p40, 0x1p40}, {5, 9},
                                     {12, 8},         {12, 14},         {12, 6}};

static void expect_outcomes(const char *name) {
  const double *values = run_for_bytes(kernels(), name, tenon_blocks(1, 1), sizeof outcomes);
  for (size_t i = 0; i < TN_COUNT(outcomes); i++, values += 2) {
    EXPECT_THAT(values[0] == outcomes[i][0] && values[1] == outcomes[i][1], "call %zu returned %g and left %g", i,
                values[0], values[1]);
  }
}

static void each_atomic_works_on_global_memory(void) { expect_outcomes("in_global"); }
static void each_atomic_works_on_shared_memory(void) { expect_outcomes("in_shared"); }

static void float_sums_flush_subnormals_in_global_memory_only(void) {
  const float subnormal = 1e-40F;
  const float *values = run_for_bytes(kernels(), "subnormal_sums", tenon_blocks(1, 1), 2 * sizeof *values);
  EXPECT(values[0] == 0);
  EXPECT(values[1] == subnormal);
}

static void contended_atomics_lose_nothing(void) {
  enum { MANY_BLOCKS = 1001, TOTAL = MANY_BLOCKS * THREADS, WRAP = 1000, WORDS = 5 };
  const unsigned *words = run_for_words(kernels(), "contended", tenon_blocks(MANY_BLOCKS, THREADS), WORDS);
  float sum = 0;
  memcpy(&sum, &words[3], sizeof sum);
  EXPECT_WORD(words, 0, TOTAL);
  EXPECT_WORD(words, 1, TOTAL - 1);
  EXPECT_WORD(words, 2, TOTAL % WRAP);
  EXPECT(sum == TOTAL);
  EXPECT_WORD(words, 4, TOTAL);
}

static void expect_chain(tenon_module *module, const char *name) {
  const unsigned *words = run_for_words(module, name, tenon_blocks(1, THREADS), 1 + THREADS);
  EXPECT_WORD(words, 0, THREADS);
  for (unsigned i = 0; i < THREADS; i++) EXPECT_WORD(words, 1 + i, THREADS - 1 - i);
}

static void spinning_on_an_atomic_lets_others_run(void) { expect_chain(kernels(), "chain_of_atomics"); }
static void spinning_on_a_volatile_lets_others_run(void) { expect_chain(volatile_kernels(), "chain_of_volatiles"); }

static void a_lock_works_within_a_warp_and_between_blocks(void) {
  const unsigned *words = run_for_words(kernels(), "locked_count", tenon_blocks(4, THREADS), 2);
  EXPECT_WORD(words, 1, 4 * THREADS);
}

static void volatile_accesses_keep_a_warp_in_step(void) {
  enum { VALUES = 2 * LANES };
  EXPECT_EQUAL(*run_for_words(volatile_kernels(), "sum_in_step", tenon_blocks(1, VALUES), 1),
               VALUES * (VALUES - 1) / 2);
}

static void a_fence_hands_results_to_the_last_block(void) {
  const unsigned *words = run_for_words(volatile_kernels(), "last_block_sums", tenon_blocks(BLOCKS, 1), 2 + BLOCKS);
  EXPECT_WORD(words, 1, BLOCKS * (BLOCKS - 1) / 2);
}

static void the_blocks_of_a_cooperative_launch_run_together(void) {
  tap_need("cooperative");
  tenon_module *module = kernels();
  size_t blocks = 0;
  EXPECT_OK(tenon_kernel_max_cooperative_blocks(tap_kernel(module, "meet"), THREADS, 0, &blocks));
  tenon_shape shape = tenon_blocks(blocks, THREADS);
  shape.flags = TENON_COOPERATIVE;
  const unsigned *words = run_for_words(module, "meet", shape, 2);
  EXPECT_WORD(words, 1, blocks * THREADS);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(each_atomic_works_on_global_memory), TAP_CASE(each_atomic_works_on_shared_memory),
                    TAP_CASE(float_sums_flush_subnormals_in_global_memory_only),
                    TAP_CASE(contended_atomics_lose_nothing), TAP_CASE(spinning_on_an_atomic_lets_others_run),
                    TAP_CASE(spinning_on_a_volatile_lets_others_run),
                    TAP_CASE(a_lock_works_within_a_warp_and_between_blocks),
                    TAP_CASE(volatile_accesses_keep_a_warp_in_step), TAP_CASE(a_fence_hands_results_to_the_last_block),
                    TAP_CASE(the_blocks_of_a_cooperative_launch_run_together))
