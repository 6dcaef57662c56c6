/* Arrays that do not start on a GPU's packets, at sizes that reach the kernels for them. */
#include "t/conformance/array_common.h"

enum { PACKET_BYTES = 16, GUARD_BYTES = 256, GUARD = 0x5a, GPU_COUNT = 70000001, SIMULATED_COUNT = 300007 };

/* Between them, each bit of an offset is both set and clear, and some are past a packet. */
static const size_t OFFSETS[] = {1, 6, 8, 15, 83};

/* The kernels for a CPU have blocks of one thread. The name only spares the CPU backend a compilation. */
static bool has_packets(void) {
  if (strcmp(tenon_device_describe(tap_device())->backend, "cpu") == 0) return false;
  tenon_reduction *op = new_reduction((tenon_recipe){NULL, "blockDim.x", "unsigned", "a + b", .neutral = "0"});
  unsigned threads = 0;
  EXPECT_OK(tenon_reduction_run(tap_stream(), op, tenon_upto(1), &threads, sizeof threads, TENON_NO_ARGS));
  return threads > 1;
}

/* Enough to fill the device, and on a GPU to be fetched ahead. */
static size_t ample_count(void) {
  if (!getenv("TAP_LONG") && !has_packets()) SKIP("a CPU has no packets, so this runs under `make check-long`");
  const char *backend = tenon_device_describe(tap_device())->backend;
  return strcmp(backend, "cuda") == 0 || strcmp(backend, "hip") == 0 ? GPU_COUNT : SIMULATED_COUNT;
}

static uint8_t *guarded(uint8_t *array, size_t n) {
  static const uint8_t guard = GUARD;
  EXPECT_OK(tenon_fill(tap_stream(), array, &guard, 1, n + GUARD_BYTES));
  return array;
}

static void expect_on_device(const void *array, const void *wanted, size_t bytes, void *room, size_t label) {
  EXPECT_OK(tenon_copy(tap_stream(), room, array, bytes));
  expect_same_bytes(room, wanted, bytes, label);
}

static void each_array_of_an_elementwise_operation_may_be_off_by_its_own_amount(void) {
  const size_t n = ample_count() / 8;
  tenon_elementwise *op = new_elementwise((tenon_recipe){.params = "const uint8_t *x, const uint8_t *y, uint8_t *z",
                                                         .body = "z[i] += x[i] - (y ? y[i] : 1) + i;"});
  static const struct {
    size_t x, y, z;
    int64_t start;
    bool has_y;
  } trials[] = {{1, 1, 1, 0, true},    {1, 0, 0, 0, true},  {0, 1, 0, 5, true}, {3, 7, 2, 0, true},
                {83, 3, 19, -2, true}, {1, 0, 1, 0, false}, {1, 0, 0, 0, false}};
  const uint8_t *host = seeded_bytes(n + GUARD_BYTES);
  const uint8_t *x = tap_upload(host, n + GUARD_BYTES);
  const uint8_t *y = tap_upload(host, n + GUARD_BYTES);
  uint8_t *z = tap_memory(TENON_MEM_DEVICE, n + GUARD_BYTES);
  uint8_t *wanted = tap_host_memory(n + GUARD_BYTES);
  uint8_t *got = tap_host_memory(n + GUARD_BYTES);
  for (size_t k = 0; k < TN_COUNT(trials); k++) {
    const uint8_t *of_x = host + trials[k].x;
    const uint8_t *of_y = host + trials[k].y;
    uint8_t *of_z = (uint8_t *)memset(wanted, GUARD, n + GUARD_BYTES) + trials[k].z;
    const tenon_range range = {trials[k].start, (int64_t)n, 1};
    for (int64_t i = range.start; i < range.stop; i++)
      of_z[i] += (uint8_t)(of_x[i] - (trials[k].has_y ? of_y[i] : 1) + i);
    EXPECT_OK(tenon_elementwise_run(
        tap_stream(), op, range,
        TENON_ARGS(x + trials[k].x, trials[k].has_y ? y + trials[k].y : NULL, guarded(z, n) + trials[k].z)));
    expect_on_device(z, wanted, n + GUARD_BYTES, got, k);
  }
}

/* Nearly every addition rounds, so a value in the wrong place in the tree shows. */
static void a_sum_over_bytes_keeps_its_tree_and_runs_each_body_once(void) {
  const size_t n = ample_count();
  tenon_reduction *op = new_reduction((tenon_recipe){
      "const int8_t *x, uint8_t *runs", "runs[i]++, x[i] * x[i] * x[i] * 0.37F", "float", "a + b", .neutral = "0"});
  const float scale = 0.37F;
  const int8_t *host = (const int8_t *)seeded_bytes(n + GUARD_BYTES);
  float *terms = tap_host_memory((n + GUARD_BYTES) * sizeof *terms);
  for (size_t i = 0; i < n + GUARD_BYTES; i++) terms[i] = (float)(host[i] * host[i] * host[i]) * scale;
  const int8_t *x = tap_upload(host, n + GUARD_BYTES);
  uint8_t *runs = tap_memory(TENON_MEM_DEVICE, n + GUARD_BYTES);
  uint8_t *wanted = tap_host_memory(n + GUARD_BYTES);
  uint8_t *got = tap_host_memory(n + GUARD_BYTES);
  for (size_t k = 0; k < TN_COUNT(OFFSETS); k++) {
    /* In turns, it is the range that starts within a packet, and the arrays. */
    const size_t start = k % 2 ? OFFSETS[k] : 0;
    const size_t shift = OFFSETS[k] - start;
    float sum = 0;
    EXPECT_OK(tenon_reduction_run(tap_stream(), op, (tenon_range){(int64_t)start, (int64_t)(start + n), 1}, &sum,
                                  sizeof sum, TENON_ARGS(x + shift, guarded(runs, n) + shift)));
    EXPECT_THAT(sum == pairwise_sum(terms + OFFSETS[k], n), "the sum from %zu is %a", OFFSETS[k], sum);
    memset((uint8_t *)memset(wanted, GUARD, n + GUARD_BYTES) + OFFSETS[k], GUARD + 1, n);
    expect_on_device(runs, wanted, n + GUARD_BYTES, got, OFFSETS[k]);
  }
}

/* The first of the least bytes wins, so values out of order show. Some counts leave the last block only the head's
 * worth. */
static void integers_over_bytes_keep_their_order_and_run_each_body_once(void) {
  enum { WHOLE_BLOCKS = 1U << 18U };
  const size_t most = ample_count() / WHOLE_BLOCKS * WHOLE_BLOCKS + PACKET_BYTES;
  tenon_reduction *sum_op = new_reduction(
      (tenon_recipe){"const uint8_t *x, uint8_t *runs", "runs[i]++, x[i]", "int64_t", "a + b", .neutral = "-1"});
  tenon_reduction *first_op = new_reduction((tenon_recipe){
      "const uint8_t *x, int64_t from", "i < from ? -1 : i + 0 * x[i]", "int64_t", "a < 0 ? b : a", .neutral = "0"});
  const uint8_t *host = seeded_bytes(most + GUARD_BYTES);
  const uint8_t *x = tap_upload(host, most + GUARD_BYTES);
  uint8_t *runs = tap_memory(TENON_MEM_DEVICE, most + GUARD_BYTES);
  uint8_t *wanted = tap_host_memory(most + GUARD_BYTES);
  uint8_t *got = tap_host_memory(most + GUARD_BYTES);
  for (size_t k = 0; k < TN_COUNT(OFFSETS); k++) {
    const size_t n = most - k % 2 * WHOLE_BLOCKS / 3;
    const size_t start = k % 3 ? OFFSETS[k] : 0;
    const size_t shift = OFFSETS[k] - start;
    const tenon_range range = {(int64_t)start, (int64_t)(start + n), 1};
    int64_t result = 0;
    EXPECT_OK(tenon_reduction_run(tap_stream(), sum_op, range, &result, sizeof result,
                                  TENON_ARGS(x + shift, guarded(runs, most) + shift)));
    for (size_t i = 0; i < n; i++) result -= host[OFFSETS[k] + i];
    EXPECT_THAT(result == 0, "the sum from %zu is off by %lld", OFFSETS[k], (long long)result);
    memset((uint8_t *)memset(wanted, GUARD, most + GUARD_BYTES) + OFFSETS[k], GUARD + 1, n);
    expect_on_device(runs, wanted, most + GUARD_BYTES, got, OFFSETS[k]);

    const int64_t from = range.start + (int64_t)(k * k * k);
    EXPECT_OK(tenon_reduction_run(tap_stream(), first_op, range, &result, sizeof result, TENON_ARGS(x + shift, from)));
    EXPECT_THAT(result == from, "the first index from %lld is %lld", (long long)from, (long long)result);
  }
}

/* The processor is little-endian, and sums wrap around. The first round has `x` and `out` off by the same amount. */
static void expect_scans(tenon_recipe recipe, size_t element_bytes, tenon_scan_kind kind) {
  const size_t n = ample_count() / element_bytes;
  const size_t bytes = n * element_bytes + GUARD_BYTES;
  tenon_scan *op = new_scan(recipe, kind);
  const uint8_t *host = seeded_bytes(bytes);
  const uint8_t *x = tap_upload(host, bytes);
  uint8_t *out = tap_memory(TENON_MEM_DEVICE, bytes);
  uint8_t *wanted = tap_host_memory(bytes);
  uint8_t *got = tap_host_memory(bytes);
  for (size_t k = 0; k < 2 * TN_COUNT(OFFSETS); k++) {
    const size_t from = OFFSETS[k % TN_COUNT(OFFSETS)] * element_bytes % GUARD_BYTES;
    const size_t to = k < TN_COUNT(OFFSETS) ? from : OFFSETS[(k + 1) % TN_COUNT(OFFSETS)] * element_bytes % GUARD_BYTES;
    memset(wanted, GUARD, bytes);
    uint64_t sum = 0;
    for (size_t at = 0; at < n * element_bytes; at += element_bytes) {
      uint64_t value = 0;
      memcpy(&value, host + from + at, element_bytes);
      const uint64_t result = kind == TENON_INCLUSIVE ? sum + value : sum;
      memcpy(wanted + to + at, &result, element_bytes);
      sum += value;
    }
    EXPECT_OK(tenon_scan_run(tap_stream(), op, tenon_upto(n), guarded(out, n * element_bytes) + to, element_bytes,
                             TENON_ARGS((const void *)(x + from))));
    expect_on_device(out, wanted, bytes, got, k);
  }
}

static void a_scan_reads_and_writes_bytes_at_any_offsets(void) {
  expect_scans(SUM_OF("uint8_t"), 1, TENON_INCLUSIVE);
  expect_scans(SUM_OF("uint8_t"), 1, TENON_EXCLUSIVE);
}

static void a_scan_does_so_for_wider_types_too(void) {
  expect_scans(SUM_OF("uint16_t"), sizeof(uint16_t), TENON_EXCLUSIVE);
  expect_scans(SUM_OF("uint32_t"), sizeof(uint32_t), TENON_INCLUSIVE);
  expect_scans(SUM_OF("uint64_t"), sizeof(uint64_t), TENON_INCLUSIVE);
}

/* In the middle of the array, which is clear of the ends of the work. */
static void expect_one_thread_to_a_packet(const uint8_t *threads, size_t n) {
  enum { PACKETS = 64, EDGES = 4 };
  const uint8_t *got = tap_download(threads + n / 2 / PACKET_BYTES * PACKET_BYTES, (size_t)PACKETS * PACKET_BYTES + 1);
  size_t whole_count = 0;
  for (size_t k = 0; k < PACKETS; k++, got += PACKET_BYTES) {
    whole_count += memcmp(got, got + 1, PACKET_BYTES - 1) == 0 && got[0] != got[PACKET_BYTES];
  }
  EXPECT_THAT(whole_count >= PACKETS - EDGES, "only %zu packets were each a thread's", whole_count);
}

static void a_thread_takes_whole_packets_off_alignment(void) {
  if (!has_packets()) SKIP("a CPU has no packets");
  const size_t n = ample_count();
  const tenon_recipe recipe = {"const uint8_t *x, uint8_t *threads", "threads[i] = threadIdx.x", "uint8_t", "a + b",
                               .neutral = "0"};
  uint8_t *threads = tap_memory(TENON_MEM_DEVICE, n + GUARD_BYTES);
  const uint8_t *x = tap_memory(TENON_MEM_DEVICE, n + GUARD_BYTES);
  uint8_t *out = tap_memory(TENON_MEM_DEVICE, n);
  for (size_t shift = 1; shift <= 2; shift++) {
    EXPECT_OK(tenon_elementwise_run(tap_stream(), new_elementwise(recipe), tenon_upto(n),
                                    TENON_ARGS(x + shift, threads + 1)));
    expect_one_thread_to_a_packet(threads, n);
  }
  EXPECT_OK(
      tenon_reduction_run(tap_stream(), new_reduction(recipe), tenon_upto(n), out, 1, TENON_ARGS(x + 1, threads + 1)));
  expect_one_thread_to_a_packet(threads, n);
  EXPECT_OK(tenon_scan_run(tap_stream(), new_scan(recipe, TENON_INCLUSIVE), tenon_upto(n), out, 1,
                           TENON_ARGS(x + 1, threads + 1)));
  expect_one_thread_to_a_packet(threads, n);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(each_array_of_an_elementwise_operation_may_be_off_by_its_own_amount),
                    TAP_CASE(a_sum_over_bytes_keeps_its_tree_and_runs_each_body_once),
                    TAP_CASE(integers_over_bytes_keep_their_order_and_run_each_body_once),
                    TAP_CASE(a_scan_reads_and_writes_bytes_at_any_offsets),
                    TAP_CASE(a_scan_does_so_for_wider_types_too), TAP_CASE(a_thread_takes_whole_packets_off_alignment))
