/* Elementwise operations: ranges, sizes, and pointers that are unaligned or overlap. */
#include "t/conformance/array_common.h"

enum { COUNT = 70000, PACKET_BYTES = 16, GUARD_BYTES = 64 };

/* The second statement sees what the first wrote, if two arguments are one array. */
static const tenon_recipe WRITE_THEN_READ = {
    .params = "float *first, const float *from, float *second, view hidden",
    .body = "first[i] += 1; second[i] = from[i] + hidden.from[i]; first[i] += 1",
    .preamble = WITH_TYPES};

static void each_body_runs_once_at_every_size_and_alignment(void) {
  tenon_elementwise *op = new_elementwise(ADD_TO);
  const uint8_t *host_x = seeded_bytes(COUNT + GUARD_BYTES);
  uint8_t *wanted = tap_host_memory(COUNT + GUARD_BYTES);
  uint8_t *got = tap_host_memory(COUNT + GUARD_BYTES);
  uint8_t *x = tap_upload(host_x, COUNT + GUARD_BYTES);
  uint8_t *y = tap_upload(wanted, COUNT + GUARD_BYTES);
  for (size_t n = 0; n < COUNT; n = next_size(n)) {
    int64_t start = (int64_t)(n % (PACKET_BYTES + 1));
    EXPECT_OK(tenon_elementwise_run(tap_stream(), op, tenon_upto(n), TENON_ARGS(x, y)));
    EXPECT_OK(tenon_elementwise_run(tap_stream(), op, tenon_upto(n), TENON_ARGS(x + 1, y + 3)));
    EXPECT_OK(tenon_elementwise_run(tap_stream(), op, (tenon_range){start, start + (int64_t)n, 1}, TENON_ARGS(x, y)));
    for (size_t i = 0; i < n; i++) {
      wanted[i] += host_x[i];
      wanted[i + 3] += host_x[i + 1];
      wanted[i + (size_t)start] += host_x[i + (size_t)start];
    }
    EXPECT_OK(tenon_copy(tap_stream(), got, y, n + GUARD_BYTES));
    expect_same_bytes(got, wanted, n + GUARD_BYTES, n);
  }
}

static void a_range_may_have_any_start_and_step(void) {
  tenon_elementwise *op = new_elementwise(ADD_TO);
  const uint8_t *host_x = seeded_bytes(SIGNED_RANGE_ELEMENTS);
  uint8_t *x = tap_upload(host_x, SIGNED_RANGE_ELEMENTS);
  for (size_t k = 0; k < TN_COUNT(SIGNED_RANGES); k++) {
    tenon_range range = SIGNED_RANGES[k];
    uint8_t *wanted = tap_host_memory(SIGNED_RANGE_ELEMENTS);
    uint8_t *y = tap_upload(wanted, SIGNED_RANGE_ELEMENTS);
    EXPECT_OK(tenon_elementwise_run(tap_stream(), op, range, TENON_ARGS(x, y)));
    for (int64_t i = range.start; is_short_of_stop(range, i); i += range.step) wanted[i] = host_x[i];
    expect_same_bytes(tap_download(y, SIGNED_RANGE_ELEMENTS), wanted, SIGNED_RANGE_ELEMENTS, k);
  }
}

static void ranges_near_the_limits_do_not_overflow(void) {
  tenon_elementwise *op =
      new_elementwise((tenon_recipe){.params = "unsigned long long *count, unsigned long long *sum",
                                     .body = "atomicAdd(count, 1ULL);\natomicAdd(sum, (unsigned long long)i);"});
  for (size_t k = 0; k < TN_COUNT(EXTREME_RANGES); k++) {
    tenon_range range = EXTREME_RANGES[k].range;
    uint64_t wanted = 0;
    uint64_t *count = tap_upload(&wanted, sizeof wanted);
    uint64_t *sum = tap_upload(&wanted, sizeof wanted);
    EXPECT_OK(tenon_elementwise_run(tap_stream(), op, range, TENON_ARGS(count, sum)));
    for (uint64_t at = 0; at < EXTREME_RANGES[k].count; at++)
      wanted += (uint64_t)range.start + at * (uint64_t)range.step;
    EXPECT_EQUAL(*(uint64_t *)tap_download(count, sizeof *count), EXTREME_RANGES[k].count);
    EXPECT_EQUAL(*(uint64_t *)tap_download(sum, sizeof *sum), wanted);
  }
}

static void expect_all(const float *array, float wanted) {
  const float *got = tap_download(array, COUNT * sizeof *array);
  for (size_t i = 0; i < COUNT; i++) EXPECT_THAT(got[i] == wanted, "[%zu] is %g, not %g", i, got[i], wanted);
}

static float *zeros(void) { return tap_upload(tap_host_memory(COUNT * sizeof(float)), COUNT * sizeof(float)); }

static void two_arguments_may_be_one_array(void) {
  tenon_elementwise *op = new_elementwise(WRITE_THEN_READ);
  float *other = zeros();
  float *second = zeros();
  for (unsigned aliases = 0; aliases < 4; aliases++) {
    float *first = zeros();
    float *from = aliases & 1U ? first : other;
    view hidden = {aliases & 2U ? first : zeros()};
    EXPECT_OK(tenon_elementwise_run(tap_stream(), op, tenon_upto(COUNT),
                                    TENON_ARGS(first, from, second, TENON_BYTES(hidden))));
    expect_all(first, 2);
    expect_all(second, (float)((from == first) + (hidden.from == first)));
  }
}

static void a_pointer_may_hide_in_an_array(void) {
  tenon_elementwise *op = new_elementwise((tenon_recipe){
      .params = "float *x, float *const *list", .body = "x[i] = 1; list[0][i] += 2; x[i] += 1; if (i < 0) return;"});
  float *x = zeros();
  EXPECT_OK(tenon_elementwise_run(tap_stream(), op, tenon_upto(COUNT), TENON_ARGS(x, tap_upload(&x, sizeof x))));
  expect_all(x, 4);
}

static void a_stencil_reads_its_neighbours(void) {
  tenon_elementwise *op =
      new_elementwise((tenon_recipe){.params = "const float *x, float *y", .body = "y[i] = x[i + 1] - x[i - 1];"});
  const float *host_x = random_floats(COUNT);
  float *wanted = tap_host_memory(COUNT * sizeof *wanted);
  for (size_t i = 1; i < COUNT - 1; i++) wanted[i] = host_x[i + 1] - host_x[i - 1];

  float *both = tap_memory(TENON_MEM_DEVICE, sizeof *both * 2 * COUNT);
  EXPECT_OK(tenon_copy(tap_stream(), both, host_x, COUNT * sizeof *both));
  EXPECT_OK(tenon_fill(tap_stream(), both + COUNT, wanted, sizeof *wanted, COUNT));
  float *outputs[] = {zeros(), both + COUNT};
  for (size_t k = 0; k < TN_COUNT(outputs); k++) {
    EXPECT_OK(tenon_elementwise_run(tap_stream(), op, (tenon_range){1, COUNT - 1, 1}, TENON_ARGS(both, outputs[k])));
    expect_same_bytes(tap_download(outputs[k], COUNT * sizeof *both), wanted, COUNT * sizeof *both, k);
  }
}

TAP_MAIN_ON_DEVICES(TAP_CASE(each_body_runs_once_at_every_size_and_alignment),
                    TAP_CASE(a_range_may_have_any_start_and_step), TAP_CASE(ranges_near_the_limits_do_not_overflow),
                    TAP_CASE(two_arguments_may_be_one_array), TAP_CASE(a_pointer_may_hide_in_an_array),
                    TAP_CASE(a_stencil_reads_its_neighbours))
