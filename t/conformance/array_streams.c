/* Array operations on several streams and threads at once, in graphs, and released early. */
#include <pthread.h>

#include "t/conformance/array_common.h"
#include "t/conformance/common.h"

enum { COUNT = 400000, THREAD_COUNT = 4, ROUNDS = 8 };

typedef struct {
  tenon_elementwise *add;
  tenon_reduction *sum;
  tenon_scan *scan;
} operations;

static operations new_operations(void) {
  return (operations){new_elementwise(ADD_TO), new_reduction(SUM_OF("uint8_t")),
                      new_scan(SUM_OF("uint8_t"), TENON_INCLUSIVE)};
}

static uint8_t sum_of(const uint8_t *x, size_t n) {
  uint8_t sum = 0;
  for (size_t i = 0; i < n; i++) sum += x[i];
  return sum;
}

typedef struct {
  operations ops;
  tenon_stream *stream;
  const uint8_t *host;
  uint8_t *x, *out;
  size_t right_count;
} worker;

static void *work(void *argument) {
  worker *own = argument;
  for (size_t round = 1; round <= ROUNDS; round++) {
    size_t n = COUNT / ROUNDS * round;
    uint8_t sum = 0;
    uint8_t last = 0;
    own->right_count +=
        tenon_scan_run(own->stream, own->ops.scan, tenon_upto(n), own->out, 1, TENON_ARGS(own->x)) == TENON_OK &&
        tenon_reduction_run(own->stream, own->ops.sum, tenon_upto(n), &sum, 1, TENON_ARGS(own->x)) == TENON_OK &&
        tenon_copy(own->stream, &last, own->out + n - 1, 1) == TENON_OK && sum == sum_of(own->host, n) && last == sum;
  }
  return NULL;
}

static void threads_share_operations_and_streams(void) {
  operations ops = new_operations();
  tenon_stream *streams[] = {tap_stream(), tap_new_stream()};
  worker workers[THREAD_COUNT];
  pthread_t threads[THREAD_COUNT];
  for (size_t k = 0; k < THREAD_COUNT; k++) {
    const uint8_t *host = seeded_bytes(COUNT + k);
    workers[k] = (worker){ops, streams[k % 2], host, tap_upload(host, COUNT), tap_memory(TENON_MEM_DEVICE, COUNT), 0};
  }
  for (size_t k = 0; k < THREAD_COUNT; k++) EXPECT_EQUAL(pthread_create(&threads[k], NULL, work, &workers[k]), 0);
  for (size_t k = 0; k < THREAD_COUNT; k++) pthread_join(threads[k], NULL);
  for (size_t k = 0; k < THREAD_COUNT; k++) EXPECT_EQUAL(workers[k].right_count, ROUNDS);
}

static void a_run_into_tenons_memory_does_not_wait(void) {
  operations ops = new_operations();
  const uint8_t *host = seeded_bytes(COUNT);
  uint8_t *x = tap_upload(host, COUNT);
  uint8_t *sum = tap_memory(TENON_MEM_PINNED, 1);
  EXPECT_OK(tenon_reduction_run(tap_stream(), ops.sum, tenon_upto(COUNT), sum, 1, TENON_ARGS(x)));
  gate *closed = close_gate(common_module(), tap_stream());
  EXPECT_OK(tenon_scan_run(tap_stream(), ops.scan, tenon_upto(COUNT), x, 1, TENON_ARGS(x)));
  EXPECT_OK(tenon_reduction_run(tap_stream(), ops.sum, (tenon_range){COUNT - 1, COUNT, 1}, sum, 1, TENON_ARGS(x)));
  open_gate(closed);
  EXPECT_OK(tenon_sync(tap_stream()));
  EXPECT(!closed->timed_out);
  EXPECT_EQUAL(*sum, sum_of(host, COUNT));
}

static void a_graph_replays_them_after_they_and_its_stream_are_gone(void) {
  const tenon_recipe sum_recipe = SUM_OF("uint8_t");
  const uint8_t *host = seeded_bytes(COUNT);
  uint8_t *wanted = tap_host_memory(COUNT);
  uint8_t *x = tap_upload(host, COUNT);
  uint8_t *y = tap_upload(wanted, COUNT);
  uint8_t *sum = tap_memory(TENON_MEM_DEVICE, 1);
  operations ops;
  tenon_stream *stream = NULL;
  tenon_graph *graph = NULL;
  EXPECT_OK(tenon_stream_create(tap_device(), &stream));
  EXPECT_OK(tenon_elementwise_create(tap_device(), &ADD_TO, &ops.add));
  EXPECT_OK(tenon_scan_create(tap_device(), &sum_recipe, TENON_INCLUSIVE, &ops.scan));

  EXPECT_OK(tenon_graph_begin(stream));
  EXPECT_OK(tenon_reduction_create(tap_device(), &sum_recipe, &ops.sum));
  EXPECT_OK(tenon_elementwise_run(stream, ops.add, tenon_upto(COUNT), TENON_ARGS(x, y)));
  EXPECT_OK(tenon_scan_run(stream, ops.scan, tenon_upto(COUNT), y, 1, TENON_ARGS(y)));
  EXPECT_STATUS(tenon_reduction_run(stream, ops.sum, tenon_upto(COUNT), wanted, 1, TENON_ARGS(y)), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_scan_run(stream, ops.scan, tenon_upto(COUNT), wanted, 1, TENON_ARGS(y)), TENON_ERR_INVALID);
  EXPECT_OK(tenon_reduction_run(stream, ops.sum, tenon_upto(COUNT), sum, 1, TENON_ARGS(y)));
  EXPECT_OK(tenon_graph_end(stream, &graph));
  tap_defer(tap_destroy_graph, graph);
  tenon_elementwise_destroy(ops.add);
  tenon_reduction_destroy(ops.sum);
  tenon_scan_destroy(ops.scan);
  tenon_stream_destroy(stream);

  for (int round = 0; round < 3; round++) {
    EXPECT_OK(tenon_graph_launch(tap_stream(), graph));
    for (size_t i = 0; i < COUNT; i++) wanted[i] += (uint8_t)(host[i] + (i ? wanted[i - 1] : 0));
    expect_same_bytes(tap_download(y, COUNT), wanted, COUNT, COUNT);
    EXPECT_EQUAL(*(uint8_t *)tap_download(sum, 1), sum_of(wanted, COUNT));
  }
}

static void an_operation_outlives_its_device_handle_and_may_go_while_it_runs(void) {
  const tenon_recipe recipe = SUM_OF("uint8_t");
  const uint8_t *host = seeded_bytes(COUNT);
  uint8_t *x = tap_upload(host, COUNT);
  tenon_device *handle = NULL;
  tenon_scan *op = NULL;
  EXPECT_OK(tenon_device_open(tap_spec(), &handle));
  EXPECT_OK(tenon_scan_create(handle, &recipe, TENON_INCLUSIVE, &op));
  tenon_device_close(handle);
  EXPECT_OK(tenon_scan_run(tap_stream(), op, tenon_upto(COUNT), x, 1, TENON_ARGS(x)));
  tenon_scan_destroy(op);
  EXPECT_EQUAL(*(uint8_t *)tap_download(x + COUNT - 1, 1), sum_of(host, COUNT));
}

static void destroy_operations(void *argument) {
  const operations *ops = argument;
  tenon_elementwise_destroy(ops->add);
  tenon_reduction_destroy(ops->sum);
  tenon_scan_destroy(ops->scan);
}

static void a_release_in_a_host_function_does_nothing(void) {
  operations ops = new_operations();
  EXPECT_OK(tenon_stream_call(tap_stream(), destroy_operations, &ops));
  EXPECT_OK(tenon_sync(tap_stream()));

  const uint8_t *host = random_bytes(COUNT, 1);
  const uint8_t *x = tap_upload(host, COUNT);
  uint8_t sum = 0;
  EXPECT_OK(tenon_reduction_run(tap_stream(), ops.sum, tenon_upto(COUNT), &sum, 1, TENON_ARGS(x)));
  EXPECT_EQUAL(sum, sum_of(host, COUNT));
}

TAP_MAIN_ON_DEVICES(TAP_CASE(threads_share_operations_and_streams), TAP_CASE(a_run_into_tenons_memory_does_not_wait),
                    TAP_CASE(a_release_in_a_host_function_does_nothing),
                    TAP_CASE(a_graph_replays_them_after_they_and_its_stream_are_gone),
                    TAP_CASE(an_operation_outlives_its_device_handle_and_may_go_while_it_runs))
