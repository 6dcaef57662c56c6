/* Runs the kernels that report through check.cuh. */
#include "t/libraries/checks.h"

enum { MAX_LINES = 500 };

static tenon_kernel *kernel_of(const char *file, const char *name) {
  return tap_kernel(tap_module(tap_format("t/libraries/%s", file), OPTIONS("--no-fma")), name);
}

void expect_checks_hold(const char *file, const char *kernel, tenon_shape shape) {
  const size_t bytes = MAX_LINES * sizeof(unsigned);
  unsigned *on_device = tap_upload(tap_host_memory(bytes), bytes);
  EXPECT_OK(tenon_launch(tap_stream(), kernel_of(file, kernel), shape, TENON_ARGS(on_device)));
  const unsigned *tally = tap_download(on_device, bytes);

  unsigned failures = 0;
  for (int line = 1; line < MAX_LINES; line++) {
    if (tally[line]) tap_note("%s:%d: failed %u times", file, line, tally[line]);
    failures += tally[line];
  }
  EXPECT_THAT(tally[0] > 0 && failures == 0, "%u of the %u checks of %s failed", failures, tally[0], kernel);
}

void expect_float_bits(const char *file, const char *kernel, size_t threads, size_t count, uint32_t digest) {
  static const uint32_t multiplier = 0x01000193U;
  const size_t bytes = count * sizeof(float);
  float *on_device = tap_upload(tap_host_memory(bytes), bytes);
  EXPECT_OK(tenon_launch(tap_stream(), kernel_of(file, kernel), tenon_blocks(1, threads), TENON_ARGS(on_device)));
  const uint32_t *bits = tap_download(on_device, bytes);

  uint32_t found = 0;
  for (size_t i = 0; i < count; i++) found = (found + bits[i]) * multiplier;
  EXPECT_THAT(found == digest, "the digest of %s is 0x%08x, and the GPU's 0x%08x", kernel, found, digest);
}

tenon_shape two_blocks_of(size_t x, size_t y, size_t z) { return (tenon_shape){.grid = {2, 1, 1}, .block = {x, y, z}}; }
