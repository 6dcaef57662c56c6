/* cooperative_groups.h. The digests are those of an H100 with CUDA 13.0. */
#include "t/libraries/checks.h"

enum { WARP = 32, TWO_WARPS = 64, EIGHT_WARPS = 256, RESULTS_PER_THREAD = 3 };

static void run(const char *kernel, tenon_shape shape) { expect_checks_hold("groups.cu", kernel, shape); }

static void blocks_and_grids_rank_their_threads(void) { run("block_and_grid", two_blocks_of(3, 3, 4)); }
static void tiles_within_a_warp_work_together(void) { run("small_tiles", two_blocks_of(4, 4, 4)); }
static void tiles_of_several_warps_work_apart(void) { run("wide_tiles", two_blocks_of(TWO_WARPS, 4, 1)); }
static void tiles_take_their_size_at_run_time(void) { run("dynamic_tiles", two_blocks_of(WARP, 3, 1)); }
static void a_branch_makes_a_coalesced_group(void) { run("coalesced", two_blocks_of(TWO_WARPS, 1, 1)); }
static void labels_and_predicates_part_a_warp(void) { run("partitions", two_blocks_of(TWO_WARPS, 1, 1)); }
static void a_group_copies_exactly_the_bytes_asked(void) { run("copies", two_blocks_of(WARP + 1, 1, 1)); }

static void a_cooperative_grid_syncs(void) {
  tap_need("cooperative");
  tenon_shape shape = two_blocks_of(WARP + 1, 1, 1);
  shape.flags = TENON_COOPERATIVE;
  run("grid_sync", shape);
}

static void expect_bits(const char *kernel, uint32_t digest) {
  expect_float_bits("groups.cu", kernel, EIGHT_WARPS, (size_t)EIGHT_WARPS * RESULTS_PER_THREAD, digest);
}

static const uint32_t tile_digest = 0x7a4e763bU, wide_digest = 0x0c5afab0U, coalesced_digest = 0x88ca3669U;
static void float_sums_of_a_tile_have_the_gpus_bits(void) { expect_bits("tile_floats", tile_digest); }
static void float_sums_of_a_wide_tile_have_the_gpus_bits(void) { expect_bits("wide_floats", wide_digest); }
static void float_sums_of_a_partition_have_the_gpus_bits(void) { expect_bits("coalesced_floats", coalesced_digest); }

TAP_MAIN_ON_DEVICES(TAP_CASE(blocks_and_grids_rank_their_threads), TAP_CASE(tiles_within_a_warp_work_together),
                    TAP_CASE(tiles_of_several_warps_work_apart), TAP_CASE(tiles_take_their_size_at_run_time),
                    TAP_CASE(a_branch_makes_a_coalesced_group), TAP_CASE(labels_and_predicates_part_a_warp),
                    TAP_CASE(a_group_copies_exactly_the_bytes_asked), TAP_CASE(a_cooperative_grid_syncs),
                    TAP_CASE(float_sums_of_a_tile_have_the_gpus_bits),
                    TAP_CASE(float_sums_of_a_wide_tile_have_the_gpus_bits),
                    TAP_CASE(float_sums_of_a_partition_have_the_gpus_bits))
