/* Short type names, and the warp functions without _sync. */
#include "t/language/run.h"

/* As in the kernels. */
enum { THREADS = 2 * LANES, RESULTS = 8, SOURCE_LANE = 5, UP = 3, UP_WIDTH = 8, DOWN = 2, FLIPPED = 9, VOTER = 40 };
enum { SHUFFLE, SHUFFLE_UP, SHUFFLE_DOWN, SHUFFLE_XOR, BALLOT, ANY, ALL, OF_HALF };
enum { OWN_RESULTS = 4, MARK = 1000 };

static const unsigned *run(const char *file, const char *option, const char *name, size_t threads) {
  return run_for_words(tap_module(file, OPTIONS(option)), name, tenon_blocks(1, threads), threads * RESULTS);
}

static void without_sync_they_act_on_the_whole_warp(void) {
  const unsigned *results = run("t/language/legacy.cu", NULL, "whole_warps", THREADS);
  for (unsigned own = 0; own < THREADS; own++, results += RESULTS) {
    const unsigned first = own - own % LANES;
    unsigned thirds = 0;
    for (unsigned lane = 0; lane < LANES; lane++) thirds |= (unsigned)((first + lane) % 3 == 0) << lane;
    EXPECT_WORD(results, SHUFFLE, first + SOURCE_LANE);
    EXPECT_WORD(results, SHUFFLE_UP, own % UP_WIDTH < UP ? own : own - UP);
    EXPECT_WORD(results, SHUFFLE_DOWN, own % LANES + DOWN < LANES ? own + DOWN : own);
    EXPECT_WORD(results, SHUFFLE_XOR, own ^ FLIPPED);
    EXPECT_WORD(results, BALLOT, thirds);
    EXPECT_WORD(results, ANY, own / LANES == VOTER / LANES);
    EXPECT_WORD(results, ALL, own / LANES != VOTER / LANES);
    EXPECT_WORD(results, OF_HALF, own ^ 1);
  }
}

static void in_a_branch_they_act_on_its_lanes(void) {
  const unsigned *results = run("t/language/legacy.cu", NULL, "in_a_branch", THREADS);
  for (unsigned own = 0; own < THREADS; own++) EXPECT_WORD(results, own, own % 2);
}

static void expect_own_definitions_win(const char *option) {
  const unsigned *results = run("t/language/legacy_own.cu", option, "own_definitions", LANES);
  for (unsigned own = 0; own < LANES; own++, results += OWN_RESULTS) {
    EXPECT_WORD(results, 0, SOURCE_LANE + MARK);
    EXPECT_WORD(results, 1, own + MARK);
    EXPECT_WORD(results, 2, 1 + MARK);
    EXPECT_WORD(results, 3, own ^ 1);
  }
}

static void a_sources_own_declarations_win(void) { expect_own_definitions_win("-Du_int=int"); }
static void a_source_may_mean_something_else_by_a_name(void) { expect_own_definitions_win("-DOTHER_MEANINGS"); }
static void a_sources_own_macros_win(void) { expect_own_definitions_win("-DMACROS"); }

TAP_MAIN_ON_DEVICES(TAP_CASE(without_sync_they_act_on_the_whole_warp), TAP_CASE(in_a_branch_they_act_on_its_lanes),
                    TAP_CASE(a_sources_own_declarations_win), TAP_CASE(a_sources_own_macros_win),
                    TAP_CASE(a_source_may_mean_something_else_by_a_name))
