/* Scans: their sizes, their types, the order of their operands, and where their results go. */
#include <float.h>
#include <math.h>

#include "t/conformance/array_common.h"

enum { COUNT = 300000, MANY_TILES_COUNT = 11000003, GUARD_BYTES = 32, GUARD = 0x5a, LARGEST_TYPE_BYTES = 512 };

static const tenon_recipe PRODUCT = {.params = "const matrix *x",
                                     .body = "x[i]",
                                     .type = "matrix",
                                     .combine = "multiply(a, b)",
                                     .neutral = "{1, 0, 0, 1}",
                                     .preamble = WITH_TYPES};

/* After one element of zeros, so that it holds both kinds of scan. */
static uint8_t *running_byte_sums(const uint8_t *x, size_t bytes, size_t type_bytes) {
  uint8_t *sums = tap_host_memory(type_bytes + bytes);
  for (size_t at = 0; at < bytes; at++) sums[at + type_bytes] = (uint8_t)(sums[at] + x[at]);
  return sums;
}

static void expect_byte_scans(tenon_recipe recipe, tenon_scan_kind kind, size_t type_bytes, size_t most,
                              size_t offset_bytes) {
  static const uint8_t guard = GUARD;
  tenon_scan *op = new_scan(recipe, kind);
  size_t room_bytes = offset_bytes + most * type_bytes + GUARD_BYTES;
  const uint8_t *host = seeded_bytes(room_bytes);
  const uint8_t *sums = running_byte_sums(host + offset_bytes, most * type_bytes, type_bytes);
  uint8_t *x = (uint8_t *)tap_upload(host, room_bytes) + offset_bytes;
  uint8_t *out = (uint8_t *)tap_memory(TENON_MEM_DEVICE, room_bytes) + offset_bytes;
  uint8_t *got = tap_host_memory(room_bytes);
  for (size_t n = 0; n < most; n = next_size(n)) {
    size_t bytes = n * type_bytes;
    EXPECT_OK(tenon_fill(tap_stream(), out, &guard, 1, bytes + GUARD_BYTES));
    EXPECT_OK(tenon_scan_run(tap_stream(), op, tenon_upto(n), out, type_bytes, TENON_ARGS(x)));
    EXPECT_OK(tenon_copy(tap_stream(), got, out, bytes + GUARD_BYTES));
    expect_same_bytes(got, kind == TENON_INCLUSIVE ? sums + type_bytes : sums, bytes, n);
    for (size_t at = bytes; at < bytes + GUARD_BYTES; at++) EXPECT_EQUAL(got[at], GUARD);
  }
}

static void both_kinds_are_right_at_every_size_and_alignment(void) {
  for (size_t offset_bytes = 0; offset_bytes < 2; offset_bytes++) {
    expect_byte_scans(SUM_OF("uint8_t"), TENON_INCLUSIVE, 1, (size_t)4 * COUNT, offset_bytes);
    expect_byte_scans(SUM_OF("uint8_t"), TENON_EXCLUSIVE, 1, COUNT, offset_bytes);
  }
}

static void a_type_may_have_any_size_up_to_the_limit(void) {
  enum { SMALL_BYTES = 3, MIDDLE_BYTES = 40 };
  expect_byte_scans(SUM_OF_BYTES(3), TENON_EXCLUSIVE, SMALL_BYTES, COUNT, 0);
  expect_byte_scans(SUM_OF_BYTES(40), TENON_INCLUSIVE, MIDDLE_BYTES, COUNT / 8, 0);
  expect_byte_scans(SUM_OF_BYTES(512), TENON_EXCLUSIVE, LARGEST_TYPE_BYTES, COUNT / 32, 0);
}

/* The determinant is 1, so a long product does not die away to zero. */
static matrix *random_matrices(size_t count) {
  matrix *matrices = tap_host_memory(count * sizeof *matrices);
  uint64_t state = count;
  for (size_t k = 0; k < count; k++) {
    uint32_t b = (uint32_t)tap_random(&state);
    uint32_t c = (uint32_t)tap_random(&state);
    matrices[k] = (matrix){1, b, c, 1 + b * c};
  }
  return matrices;
}

static void expect_products(tenon_scan_kind kind, const matrix *host, tenon_range range, matrix *x, matrix *out) {
  EXPECT_OK(tenon_scan_run(tap_stream(), new_scan(PRODUCT, kind), range, out, sizeof *out, TENON_ARGS(x)));
  size_t n = 0;
  for (int64_t i = range.start; is_short_of_stop(range, i); i += range.step) n++;
  matrix *wanted = tap_host_memory((n + 1) * sizeof *wanted);
  wanted[0] = (matrix){1, 0, 0, 1};
  for (size_t k = 0; k < n; k++) wanted[k + 1] = multiply(wanted[k], host[range.start + (int64_t)k * range.step]);
  if (n) expect_same_bytes(tap_download(out, n * sizeof *out), wanted + (kind == TENON_INCLUSIVE), n * sizeof *out, n);
}

static void a_matrix_product_keeps_its_order_in_place(void) {
  size_t n = MANY_TILES_COUNT / 4;
  const matrix *host = random_matrices(n);
  matrix *x = tap_upload(host, n * sizeof *x);
  expect_products(TENON_INCLUSIVE, host, tenon_upto(n), x, x);
  EXPECT_OK(tenon_copy(tap_stream(), x, host, n * sizeof *x));
  expect_products(TENON_EXCLUSIVE, host, tenon_upto(n), x, x);
}

static void a_range_may_have_any_start_and_step(void) {
  const matrix *host = random_matrices(SIGNED_RANGE_ELEMENTS);
  matrix *x = tap_upload(host, SIGNED_RANGE_ELEMENTS * sizeof *x);
  matrix *out = tap_memory(TENON_MEM_DEVICE, SIGNED_RANGE_ELEMENTS * sizeof *out);
  for (size_t k = 0; k < TN_COUNT(SIGNED_RANGES); k++) expect_products(TENON_INCLUSIVE, host, SIGNED_RANGES[k], x, out);
}

static void the_body_runs_once_near_the_limits_with_out_on_the_host(void) {
  tenon_scan *op = new_scan((tenon_recipe){.params = "unsigned long long *count",
                                           .body = "atomicAdd(count, 1ULL), i",
                                           .type = "uint64_t",
                                           .combine = "a + b",
                                           .neutral = "99 /* not neutral, and never needed */"},
                            TENON_INCLUSIVE);
  for (size_t k = 0; k < TN_COUNT(EXTREME_RANGES); k++) {
    tenon_range range = EXTREME_RANGES[k].range;
    uint64_t wanted = 0;
    uint64_t *count = tap_upload(&wanted, sizeof wanted);
    uint64_t *out = tap_host_memory(EXTREME_RANGES[k].count * sizeof *out);
    EXPECT_OK(tenon_scan_run(tap_stream(), op, range, out, sizeof *out, TENON_ARGS(count)));
    for (uint64_t at = 0; at < EXTREME_RANGES[k].count; at++) {
      wanted += (uint64_t)range.start + at * (uint64_t)range.step;
      EXPECT_EQUAL(out[at], wanted);
    }
    EXPECT_EQUAL(*(uint64_t *)tap_download(count, sizeof *count), EXTREME_RANGES[k].count);
  }
}

static void a_float_scan_is_accurate_and_repeats_its_bits(void) {
  enum { REPEATS = 4, MOST_ROUNDINGS = 32 };
  tenon_scan *op = new_scan(SUM_OF("float"), TENON_INCLUSIVE);
  size_t n = MANY_TILES_COUNT;
  float *host = random_floats(n);
  for (size_t i = 0; i < n; i++) host[i] = fabsf(host[i]);
  float *x = tap_memory(TENON_MEM_DEVICE, (n + REPEATS) * sizeof *x);
  float *first = tap_host_memory(n * sizeof *first);
  float *again = tap_host_memory(n * sizeof *again);
  for (size_t shift = 0; shift < REPEATS; shift++) {
    EXPECT_OK(tenon_copy(tap_stream(), x + shift, host, n * sizeof *x));
    EXPECT_OK(tenon_scan_run(tap_stream(), op, tenon_upto(n), x + shift, sizeof *x, TENON_ARGS(x + shift)));
    EXPECT_OK(tenon_copy(tap_stream(), shift ? again : first, x + shift, n * sizeof *x));
    if (shift) expect_same_bytes(again, first, n * sizeof *x, n);
  }
  double exact = 0;
  size_t i = 0;
  while (i < n && (exact += host[i], fabs(first[i] - exact) <= exact * MOST_ROUNDINGS * FLT_EPSILON)) i++;
  EXPECT_THAT(i == n, "result %zu is far from %.9g", i, exact);
}

static void a_scan_of_negative_zeros_is_negative(void) {
  float *wanted = tap_host_memory(COUNT * sizeof *wanted);
  for (size_t i = 0; i < COUNT; i++) wanted[i] = -0.0F;
  float *x = tap_upload(wanted, COUNT * sizeof *x);
  tenon_scan *op = new_scan(SUM_OF("float"), TENON_INCLUSIVE);
  EXPECT_OK(tenon_scan_run(tap_stream(), op, tenon_upto(COUNT), x, sizeof *x, TENON_ARGS(x)));
  expect_same_bytes(tap_download(x, COUNT * sizeof *x), wanted, COUNT * sizeof *x, COUNT);
}

/* `x` and `out` lie `shift` elements apart in the one array. */
static void expect_shifted_scan(tenon_scan *op, uint8_t *array, ptrdiff_t shift, bool is_recorded) {
  const uint8_t *host = seeded_bytes(COUNT);
  uint8_t *x = array + COUNT;
  tenon_graph *graph = NULL;
  EXPECT_OK(tenon_copy(tap_stream(), x, host, COUNT));
  if (is_recorded) EXPECT_OK(tenon_graph_begin(tap_stream()));
  EXPECT_OK(tenon_scan_run(tap_stream(), op, tenon_upto(COUNT), x + shift, 1, TENON_ARGS(x)));
  if (is_recorded) {
    EXPECT_OK(tenon_graph_end(tap_stream(), &graph));
    tap_defer(tap_destroy_graph, graph);
    EXPECT_OK(tenon_graph_launch(tap_stream(), graph));
  }
  expect_same_bytes(tap_download(x + shift, COUNT), running_byte_sums(host, COUNT, 1) + 1, COUNT, COUNT);
}

static void the_output_may_partly_overlap_the_input(void) {
  const ptrdiff_t shifts[] = {1, -1, 16, COUNT / 2, -COUNT / 2};
  tenon_scan *op = new_scan(SUM_OF("uint8_t"), TENON_INCLUSIVE);
  uint8_t *array = tap_memory(TENON_MEM_DEVICE, (size_t)3 * COUNT);
  for (size_t i = 0; i < 2 * TN_COUNT(shifts); i++) expect_shifted_scan(op, array, shifts[i / 2], i % 2);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(the_output_may_partly_overlap_the_input),
                    TAP_CASE(both_kinds_are_right_at_every_size_and_alignment),
                    TAP_CASE(a_type_may_have_any_size_up_to_the_limit),
                    TAP_CASE(a_matrix_product_keeps_its_order_in_place), TAP_CASE(a_range_may_have_any_start_and_step),
                    TAP_CASE(the_body_runs_once_near_the_limits_with_out_on_the_host),
                    TAP_CASE(a_float_scan_is_accurate_and_repeats_its_bits),
                    TAP_CASE(a_scan_of_negative_zeros_is_negative))
