/* CUB's block and warp reductions and scans. The digests are those of an H100 with CUDA 13.0. */
#include "t/libraries/checks.h"

enum { WARP = 32, FOUR_WARPS = 128, FLOAT_THREADS = 256, RAGGED_SIDE = 5 };

static void run(const char *kernel, tenon_shape shape) { expect_checks_hold("cub.cu", kernel, shape); }
static tenon_shape ragged(void) { return two_blocks_of(RAGGED_SIDE, RAGGED_SIDE, 3); }

static void logical_warps_reduce_in_order(void) { run("warp_reduce", two_blocks_of(WARP, 1, 1)); }
static void logical_warps_scan_in_order(void) { run("warp_scan", two_blocks_of(WARP, 1, 1)); }
static void blocks_reduce_in_order(void) { run("block_reduce", two_blocks_of(FOUR_WARPS, 1, 1)); }
static void blocks_with_a_partial_warp_reduce(void) { run("ragged_block_reduce", ragged()); }
static void blocks_scan_in_order(void) { run("block_scan", two_blocks_of(FOUR_WARPS, 1, 1)); }
static void blocks_with_a_partial_warp_scan(void) { run("ragged_block_scan", ragged()); }
static void blocks_below_a_warp_scan(void) { run("short_block_scan", two_blocks_of(4, 4, 1)); }

static void expect_bits(const char *kernel, uint32_t digest) {
  expect_float_bits("cub.cu", kernel, FLOAT_THREADS, (size_t)2 * FLOAT_THREADS, digest);
}

static const uint32_t warp_digest = 0x743e4c67U, reduce_digest = 0x469add69U, scan_digest = 0x9fbad550U;
static void float_sums_of_a_warp_have_the_gpus_bits(void) { expect_bits("warp_floats", warp_digest); }
static void float_sums_of_a_block_have_the_gpus_bits(void) { expect_bits("block_reduce_floats", reduce_digest); }
static void float_scans_of_a_block_have_the_gpus_bits(void) { expect_bits("block_scan_floats", scan_digest); }

TAP_MAIN_ON_DEVICES(TAP_CASE(logical_warps_reduce_in_order), TAP_CASE(logical_warps_scan_in_order),
                    TAP_CASE(blocks_reduce_in_order), TAP_CASE(blocks_with_a_partial_warp_reduce),
                    TAP_CASE(blocks_scan_in_order), TAP_CASE(blocks_with_a_partial_warp_scan),
                    TAP_CASE(blocks_below_a_warp_scan), TAP_CASE(float_sums_of_a_warp_have_the_gpus_bits),
                    TAP_CASE(float_sums_of_a_block_have_the_gpus_bits),
                    TAP_CASE(float_scans_of_a_block_have_the_gpus_bits))
