/* The lane and mask arithmetic of the HIP backend, checked on the CPU against that backend's own warps. */
#include "t/harness/fixture.h"

enum { ROUNDS = 96, LINE_LIMIT = 128, WARP_LANES = 32, LEAST_COMPARISONS_PER_LANE = 10 };

static void expect_warps_of_32(unsigned wave_lanes) {
  tenon_device *device = tap_open("cpu");
  tenon_module *module = NULL;
  unsigned *tally = tap_host_memory(LINE_LIMIT * sizeof *tally);
  EXPECT_OK(tenon_module_load(device, tap_source_path("t/hip/wave.cu"), NULL, &module));
  EXPECT_OK(tenon_launch(tenon_device_stream(device), tap_kernel(module, "compare"), tenon_blocks(ROUNDS, wave_lanes),
                         TENON_ARGS(tally)));
  EXPECT_OK(tenon_sync(tenon_device_stream(device)));
  tenon_module_destroy(module);
  for (int line = 1; line < LINE_LIMIT; line++)
    EXPECT_THAT(!tally[line], "wave.cu:%d differs %u times", line, tally[line]);
  EXPECT(tally[0] > ROUNDS * wave_lanes * LEAST_COMPARISONS_PER_LANE);
}

static void a_wave_of_64_is_two_warps(void) { expect_warps_of_32(2 * WARP_LANES); }
static void a_wave_of_32_is_one_warp(void) { expect_warps_of_32(WARP_LANES); }

TAP_MAIN(TAP_CASE(a_wave_of_64_is_two_warps), TAP_CASE(a_wave_of_32_is_one_warp))
