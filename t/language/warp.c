/* Warp operations. The expected values follow the CUDA programming guide, and the cases run on a GPU too. */
#include "t/language/run.h"

enum { WIDTHS = 6, BYTE_BITS = 8, HALF = LANES / 2 };

static const unsigned all = 0xffffffff;
static const unsigned odd_lanes = 0xaaaaaaaa;

static tenon_module *kernels(void) { return tap_module("t/language/warp.cu", NULL); }

static const unsigned *run_warp(const char *name, size_t words_per_lane) {
  return run_for_words(kernels(), name, tenon_blocks(1, LANES), words_per_lane * LANES);
}

static unsigned sources_of(unsigned lane, unsigned operand, unsigned width) {
  unsigned place = lane % width;
  unsigned indexed = lane - place + (operand + lane) % width;
  unsigned up = place >= operand ? lane - operand : lane;
  unsigned down = place + operand < width ? lane + operand : lane;
  unsigned crossed = (lane ^ operand) / width <= lane / width ? lane ^ operand : lane;
  return indexed | up << BYTE_BITS | down << 2 * BYTE_BITS | crossed << 3 * BYTE_BITS;
}

static void shuffles_keep_to_their_width(void) {
  const unsigned *words = run_warp("shuffles", (size_t)WIDTHS * LANES);
  for (unsigned i = 0; i < WIDTHS * LANES * LANES; i++) {
    EXPECT_WORD(words, i, sources_of(i % LANES, i / LANES % LANES, 1U << i / LANES / LANES));
  }
}

static void shuffles_carry_every_type(void) {
  const double tenth = 0.1;
  const double from_last_lane = 0x1fp40;
  const double *values = run_for_bytes(kernels(), "wide_shuffles", tenon_blocks(1, LANES), LANES * sizeof *values);
  for (unsigned lane = 0; lane < LANES; lane++) {
    EXPECT(values[lane] == (lane ^ 1) + tenth + from_last_lane + (lane ^ 2) * 0.5 - 3);
  }
}

static void lanes_follow_x_then_y_then_z_and_the_last_warp_is_partial(void) {
  enum { X = 5, Y = 3, Z = 3, THREADS = X * Y * Z };
  tenon_shape shape = {.grid = {1, 1, 1}, .block = {X, Y, Z}};
  const unsigned *words = run_for_words(kernels(), "first_of_warp", shape, (size_t)2 * THREADS);
  for (size_t i = 0; i < THREADS; i++) {
    EXPECT_WORD(words, 2 * i, i / LANES * LANES);
    EXPECT_WORD(words, 2 * i + 1, i < LANES ? all : (1U << (THREADS - LANES)) - 1);
  }
}

static void votes_and_matches_see_every_lane(void) {
  const unsigned every_third = 0x49249249;
  const unsigned four = 0xf;
  enum { RESULTS = 13 };
  const unsigned *words = run_warp("votes", RESULTS);
  for (unsigned lane = 0; lane < LANES; lane++) {
    const unsigned wanted[RESULTS] = {
        every_third, 1, 0, 1, 0, 1, 0, four << lane / 4 * 4, lane % 2 ? odd_lanes : ~odd_lanes, all, 0, 1, 0};
    for (unsigned i = 0; i < RESULTS; i++) EXPECT_WORD(words, i * LANES + lane, wanted[i]);
  }
}

static void reductions_cover_their_mask(void) {
  enum { RESULTS = 7 };
  static const unsigned wanted[2][RESULTS] = {{1, 120, -5U, -1U, 64, 0xffff, 0x10001},
                                              {1, 376, 11, 26, 80, 0xffff0000, 0x10000}};
  const unsigned *words = run_warp("reductions", RESULTS);
  if (!words[0]) SKIP("__reduce_add_sync and its kin need compute capability 8.0");
  for (unsigned i = 0; i < RESULTS * LANES; i++) EXPECT_WORD(words, i, wanted[i % LANES / HALF][i / LANES]);
}

static void partial_masks_work_inside_branches(void) {
  enum { EVEN_SOURCE = 6 };
  const unsigned *words = run_warp("branches", 1);
  for (unsigned lane = 0; lane < LANES; lane++) EXPECT_WORD(words, lane, lane % 2 ? EVEN_SOURCE : HALF * HALF);
}

static void one_mask_joins_calls_at_different_places(void) {
  enum { FROM_LAST = 222, FROM_FIRST = 112 };
  const unsigned *words = run_warp("two_places", 1);
  for (unsigned lane = 0; lane < LANES; lane++) EXPECT_WORD(words, lane, lane < 10 ? FROM_LAST : FROM_FIRST);
}

static void returned_lanes_are_not_waited_for(void) {
  const unsigned staying = 0xeeeeeeee;
  const unsigned *words = run_warp("returned_lanes", 1);
  for (unsigned lane = 0; lane < LANES; lane++) EXPECT_WORD(words, lane, lane % 4 ? staying : 0);
}

static void activemask_holds_the_lanes_of_a_branch(void) {
  const unsigned *words = run_warp("active_in_branch", 1);
  for (unsigned lane = 0; lane < LANES; lane++) EXPECT_WORD(words, lane, lane % 2 ? odd_lanes : 0);
}

static void activemask_keeps_branches_apart(void) {
  enum { THREADS = 3 * LANES, THIRD = THREADS / 3 };
  const unsigned *words = run_for_words(kernels(), "aggregated", tenon_blocks(1, THREADS), 2 + 2 * THREADS);
  EXPECT_WORD(words, 0, THIRD);
  EXPECT_WORD(words, 1, 2 * THIRD);
  for (unsigned i = 0; i < THREADS; i++) {
    EXPECT_WORD(words, 2 + i, i < THIRD);
    EXPECT_WORD(words, 2 + THREADS + i, i < 2 * THIRD);
  }
}

static void syncwarp_orders_shared_memory(void) {
  enum { THREADS = 2 * LANES };
  const unsigned *words = run_for_words(kernels(), "through_shared", tenon_blocks(1, THREADS), THREADS);
  for (unsigned i = 0; i < THREADS; i++) EXPECT_WORD(words, i, i ^ (LANES - 1));
}

TAP_MAIN_ON_DEVICES(TAP_CASE(shuffles_keep_to_their_width), TAP_CASE(shuffles_carry_every_type),
                    TAP_CASE(lanes_follow_x_then_y_then_z_and_the_last_warp_is_partial),
                    TAP_CASE(votes_and_matches_see_every_lane), TAP_CASE(reductions_cover_their_mask),
                    TAP_CASE(partial_masks_work_inside_branches), TAP_CASE(one_mask_joins_calls_at_different_places),
                    TAP_CASE(returned_lanes_are_not_waited_for), TAP_CASE(activemask_holds_the_lanes_of_a_branch),
                    TAP_CASE(activemask_keeps_branches_apart), TAP_CASE(syncwarp_orders_shared_memory))
