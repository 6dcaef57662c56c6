/* Array operations on large arrays, past 2^31 and 2^32 elements. */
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

/* Large enough to be fetched ahead, from a start that is on a packet of the results but not of the bytes. */
static void a_scan_of_arrays_of_mixed_sizes_is_exact(void) {
  enum { START = 4, STOP = (1U << 24U) + 1001, TABLE_COUNT = 4 };
  uint8_t *bytes = large_memory(STOP);
  uint32_t *words = large_memory(STOP * sizeof *words);
  uint32_t *sums = large_memory(STOP * sizeof *sums);
  uint32_t *table = large_memory(TABLE_COUNT * sizeof *table);
  tenon_elementwise *write =
      new_elementwise((tenon_recipe){.params = "uint8_t *x, uint32_t *y, uint32_t *table",
                                     .body = "x[i] = byte_at(i), y[i] = i; if (i < 4) table[i] = i;",
                                     .preamble = WITH_TYPES});
  tenon_scan *scan =
      new_scan((tenon_recipe){.params = "const uint32_t *table, int unused, const uint8_t *x, const uint32_t *y",
                              .body = "x[i] + y[i] * table[i % 4]",
                              .type = "uint32_t",
                              .combine = "a + b",
                              .neutral = "0"},
               TENON_INCLUSIVE);
  EXPECT_OK(tenon_elementwise_run(tap_stream(), write, tenon_upto(STOP), TENON_ARGS(bytes, words, table)));
  EXPECT_OK(tenon_scan_run(tap_stream(), scan, (tenon_range){START, STOP, 1}, sums, sizeof *sums,
                           TENON_ARGS(table, 0, bytes, words)));
  const uint32_t *got = tap_download(sums, (STOP - START) * sizeof *sums);
  uint32_t wanted = 0;
  for (uint32_t i = START; i < STOP; i++) {
    wanted += byte_at(i) + i * (i % TABLE_COUNT);
    if (got[i - START] != wanted) EXPECT_EQUAL(got[i - START], wanted);
  }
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
                    TAP_CASE(a_scan_of_arrays_of_mixed_sizes_is_exact), TAP_CASE(a_cube_of_doubles_is_exact))
