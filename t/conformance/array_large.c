/* Array operations on more than 2^31 and 2^32 elements. */
#include <stdlib.h>

#include "t/conformance/array_common.h"

enum { WINDOW_BYTES = 1U << 24U, SPARE_BYTES = 1U << 29U };

static void *large_memory(size_t bytes) {
  const char *small = getenv("TAP_SMALL");
  if (small && strcmp(small, "1") == 0) SKIP("TAP_SMALL=1 leaves out slow and large tests");
  size_t free_bytes = 0;
  EXPECT_OK(tenon_device_free_bytes(tap_device(), &free_bytes));
  if (free_bytes < bytes + SPARE_BYTES) SKIP("it needs %zu bytes, and the device has %zu free", bytes, free_bytes);
  return tap_memory(TENON_MEM_DEVICE, bytes);
}

/* In runs of a fixed length that do not cross 2^32, which a compiler vectorises. */
static bool rise_by_their_bytes(const uint8_t *sums, size_t first, size_t count) {
  enum { RUN = 4096 };
  uint8_t wrong_bits = 0;
  for (; count >= RUN; count -= RUN, first += RUN, sums += RUN) {
    uint8_t high = (uint8_t)(byte_at((int64_t)first) - byte_at((uint32_t)first));
    uint32_t low = (uint32_t)first;
    for (size_t k = 0; k < RUN; k++) wrong_bits |= (uint8_t)(sums[k + 1] - sums[k] - high - byte_at(low++));
  }
  for (size_t k = 0; k < count; k++) wrong_bits |= (uint8_t)(sums[k + 1] - sums[k] - byte_at((int64_t)(first + k)));
  return !wrong_bits;
}

/* Checks every running sum against a plain loop, and returns the last. */
static uint8_t expect_running_sums(const uint8_t *sums, size_t n) {
  uint8_t *window = tap_memory(TENON_MEM_PINNED, WINDOW_BYTES + 1);
  window[0] = 0;
  for (size_t first = 0; first < n; first += WINDOW_BYTES) {
    size_t count = n - first < WINDOW_BYTES ? n - first : WINDOW_BYTES;
    EXPECT_OK(tenon_copy(tap_stream(), window + 1, sums + first, count));
    EXPECT_OK(tenon_sync(tap_stream()));
    EXPECT_THAT(rise_by_their_bytes(window, first, count), "a sum among the %zu from %zu is wrong", count, first);
    window[0] = window[count];
  }
  return window[0];
}

static void bytes_past_two_to_the_32_are_written_summed_and_scanned(void) {
  const size_t n = ((size_t)1 << 32U) + 17;
  uint8_t *x = large_memory(n);
  tenon_elementwise *write =
      new_elementwise((tenon_recipe){.params = "uint8_t *x", .body = "x[i] = byte_at(i);", .preamble = WITH_TYPES});
  uint8_t sum = 0;
  EXPECT_OK(tenon_elementwise_run(tap_stream(), write, tenon_upto(n), TENON_ARGS(x)));
  EXPECT_OK(tenon_reduction_run(tap_stream(), new_reduction(SUM_OF("uint8_t")), tenon_upto(n), &sum, 1, TENON_ARGS(x)));
  EXPECT_OK(
      tenon_scan_run(tap_stream(), new_scan(SUM_OF("uint8_t"), TENON_INCLUSIVE), tenon_upto(n), x, 1, TENON_ARGS(x)));
  EXPECT_EQUAL(sum, expect_running_sums(x, n));
}

/* x[i] is i + offset, by the device's count, and at both ends by the host's. */
static void expect_counting(const double *x, size_t n, double offset) {
  tenon_reduction *count_right = new_reduction((tenon_recipe){.params = "const double *x, double offset",
                                                              .body = "x[i] == i + offset",
                                                              .type = "uint64_t",
                                                              .combine = "a + b",
                                                              .neutral = "0"});
  uint64_t right = 0;
  EXPECT_OK(tenon_reduction_run(tap_stream(), count_right, tenon_upto(n), &right, sizeof right, TENON_ARGS(x, offset)));
  EXPECT_EQUAL(right, n);
  EXPECT(*(double *)tap_download(x, sizeof *x) == offset);
  EXPECT(*(double *)tap_download(x + n - 1, sizeof *x) == (double)(n - 1) + offset);
}

static void a_cube_of_doubles_is_exact(void) {
  if (strcmp(tenon_device_describe(tap_device())->backend, "cpu") == 0)
    SKIP("16 GiB of the host's memory is too much to take");
  const size_t n = (size_t)512 * 2048 * 2048;
  const double one = 1;
  double *x = large_memory(n * sizeof *x);
  tenon_elementwise *write = new_elementwise((tenon_recipe){.params = "double *x", .body = "x[i] = i;"});
  EXPECT_OK(tenon_elementwise_run(tap_stream(), write, tenon_upto(n), TENON_ARGS(x)));
  expect_counting(x, n, 0);

  double sum = 0;
  EXPECT_OK(tenon_fill(tap_stream(), x, &one, sizeof one, n));
  EXPECT_OK(tenon_reduction_run(tap_stream(), new_reduction(SUM_OF("double")), tenon_upto(n), &sum, sizeof sum,
                                TENON_ARGS(x)));
  EXPECT(sum == (double)n);
  EXPECT_OK(tenon_scan_run(tap_stream(), new_scan(SUM_OF("double"), TENON_INCLUSIVE), tenon_upto(n), x, sizeof *x,
                           TENON_ARGS(x)));
  expect_counting(x, n, 1);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(bytes_past_two_to_the_32_are_written_summed_and_scanned),
                    TAP_CASE(a_cube_of_doubles_is_exact))
