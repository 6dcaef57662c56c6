/* No call waits for work that has nothing to do with it, and a wait ends when its work has faulted. */
#include <math.h>

#include "t/conformance/common.h"

enum { STREAM_COUNT = 40 };

static void expect_still_closed(const gate *closed, tenon_stream *stream) {
  bool is_done = true;
  EXPECT_OFFERED(tenon_stream_done(stream, &is_done));
  EXPECT(!is_done && !closed->timed_out);
}

static void launch_nothing(tenon_stream *stream, tenon_module *module) {
  EXPECT_OK(tenon_launch(stream, tap_kernel(module, "nothing"), tenon_blocks(1, 1), TENON_NO_ARGS));
}

static void a_device_sync_waits_for_every_stream_of_its_handle_alone(void) {
  enum { LAUNCH_COUNT = 50 };
  tenon_module *module = common_module();
  int *values = pinned_ints(STREAM_COUNT, 0);
  tenon_stream *streams[STREAM_COUNT];
  for (size_t i = 0; i < STREAM_COUNT; i++) streams[i] = tap_new_stream();
  tenon_stream *other = tenon_device_stream(tap_open(tap_spec()));
  for (int launch = 0; launch < LAUNCH_COUNT * STREAM_COUNT; launch++) {
    const int i = launch % STREAM_COUNT;
    EXPECT_OK(tenon_launch(streams[i], tap_kernel(module, "add"), tenon_blocks(1, 1), TENON_ARGS(1, 1, values + i)));
  }
  const gate *closed = close_gate(module, other);
  EXPECT_OK(tenon_device_sync(tap_device()));
  expect_all(values, STREAM_COUNT, LAUNCH_COUNT);
  expect_still_closed(closed, other);
}

static void destroying_a_graph_waits_only_for_its_launches(void) {
  tenon_module *module = common_module();
  int *values = pinned_ints(1, 0);
  tenon_stream *busy = tap_new_stream();
  tenon_graph *graph = NULL;
  EXPECT_OK(tenon_graph_begin(tap_stream()));
  EXPECT_OK(tenon_launch(tap_stream(), tap_kernel(module, "add"), tenon_blocks(1, 1), TENON_ARGS(1, 1, values)));
  EXPECT_OK(tenon_graph_end(tap_stream(), &graph));
  EXPECT_OK(tenon_graph_launch(tap_stream(), graph));
  const gate *closed = close_gate(module, busy);
  tenon_graph_destroy(graph);
  EXPECT_EQUAL(*values, 1);
  expect_still_closed(closed, busy);
}

static void closing_a_handle_does_not_wait_for_another(void) {
  tenon_module *module = common_module();
  tenon_device *other = NULL;
  void *memory = NULL;
  EXPECT_OK(tenon_device_open(tap_spec(), &other));
  EXPECT_OK(tenon_alloc(other, TENON_MEM_DEVICE, KIB, &memory));
  EXPECT_OK(tenon_free(memory));
  const gate *closed = close_gate(module, tap_stream());
  tenon_device_close(other);
  expect_still_closed(closed, tap_stream());
}

/* A GPU has fewer queues than this, and work that waits at the head of one holds up the rest. */
static void a_signal_passes_kernels_that_wait_on_many_streams(void) {
  tenon_module *module = common_module();
  tenon_kernel *wait = tap_kernel(module, "wait_for_gate");
  const gate shut = {0};
  gate *on_device = tap_upload(&shut, sizeof shut);
  int *seen = pinned_ints(STREAM_COUNT, -1);
  tenon_stream *streams[STREAM_COUNT];
  for (size_t i = 0; i < STREAM_COUNT; i++) streams[i] = tap_new_stream();
  EXPECT_OK(tenon_sync(tap_stream()));
  for (size_t i = 0; i < STREAM_COUNT; i++) {
    EXPECT_OK(tenon_launch(streams[i], wait, tenon_blocks(1, 1), TENON_ARGS(on_device)));
    if (i % 2) launch_nothing(streams[i], module);
    EXPECT_OK(tenon_copy(streams[i], &seen[i], &on_device->timed_out, sizeof *seen));
  }
  uint64_t value = 1;
  EXPECT_OK(tenon_signal_read(tap_device(), (void *)on_device, &value));
  EXPECT_OK(tenon_signal_write(tap_device(), (void *)on_device, value + 1));
  for (size_t i = 0; i < STREAM_COUNT; i++) EXPECT_OK(tenon_sync(streams[i]));
  expect_all(seen, STREAM_COUNT, 0);
}

static void a_wait_for_a_signal_ends_at_a_fault(void) {
  const uint64_t *signal = (void *)pinned_ints(2, 0);
  bool is_done = false;
  EXPECT_OFFERED(tenon_stream_done(tap_stream(), &is_done));
  EXPECT_OK(tenon_launch(tap_stream(), tap_kernel(common_module(), "trap"), tenon_blocks(1, 1), TENON_NO_ARGS));
  EXPECT_STATUS(tenon_signal_wait(tap_device(), signal, 1, INFINITY), TENON_ERR_FAULT);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(a_device_sync_waits_for_every_stream_of_its_handle_alone),
                    TAP_CASE(destroying_a_graph_waits_only_for_its_launches),
                    TAP_CASE(closing_a_handle_does_not_wait_for_another),
                    TAP_CASE(a_signal_passes_kernels_that_wait_on_many_streams),
                    TAP_ISOLATED(a_wait_for_a_signal_ends_at_a_fault))
