/* What orders the work of two streams, for the checker, and what does not. */
#include "t/check/program.h"

static void destroy_event(void *event) { tenon_event_destroy(event); }

static tenon_event *record(const program *all, tenon_stream *stream) {
  tenon_event *event = NULL;
  EXPECT_OK(tenon_event_create(all->device, &event));
  tap_defer(destroy_event, event);
  EXPECT_OK(tenon_event_record(stream, event));
  return event;
}

static tenon_status launch(const program *all, tenon_stream *stream, const char *name, tenon_args args) {
  return tenon_launch(stream, tap_kernel(all->module, name), tenon_blocks(1, COUNT), args);
}

static void any_wait_by_the_host_orders_them(void) {
  const program all = start("check=on");
  int *values = zeros(&all, TENON_MEM_MANAGED);
  EXPECT_OK(add_one(&all, all.stream, values));
  EXPECT_OK(tenon_event_sync(record(&all, all.stream)));
  EXPECT_OK(add_one(&all, all.other, values));
  for (bool is_done = false; !is_done;) EXPECT_OK(tenon_stream_done(all.other, &is_done));
  EXPECT_OK(add_one(&all, all.stream, values));
  tenon_event *event = record(&all, all.stream);
  for (bool is_done = false; !is_done;) EXPECT_OK(tenon_event_done(event, &is_done));
  EXPECT_OK(add_one(&all, all.other, values));
  EXPECT_OK(tenon_sync(all.other));
  EXPECT_EQUAL(values[0], 4);
}

static void order_passes_through_a_third_stream(void) {
  const program all = start("check=on");
  tenon_stream *between = new_stream(all.device);
  int *values = zeros(&all, TENON_MEM_DEVICE);
  EXPECT_OK(add_one(&all, all.stream, values));
  EXPECT_OK(tenon_stream_wait(between, record(&all, all.stream)));
  EXPECT_OK(tenon_stream_wait(all.other, record(&all, between)));
  EXPECT_OK(add_one(&all, all.other, values));
  EXPECT_OK(tenon_sync(all.other));
}

static void an_event_from_too_early_does_not(void) {
  const program all = start("check=on");
  int *values = zeros(&all, TENON_MEM_DEVICE);
  tenon_event *event = record(&all, all.stream);
  EXPECT_OK(add_one(&all, all.stream, values));
  EXPECT_OK(tenon_stream_wait(all.other, event));
  EXPECT_OK(add_one(&all, all.other, values));
  expect_finding(all.other, "race between streams");
}

static void a_copy_races_with_a_kernel(void) {
  const program all = start("check=on");
  int *values = zeros(&all, TENON_MEM_DEVICE);
  int *copies = zeros(&all, TENON_MEM_PINNED);
  EXPECT_OK(add_one(&all, all.stream, values));
  EXPECT_OK(tenon_copy(all.other, copies, values, BYTES));
  expect_finding(all.other, "a copy: race between streams: read of 256 bytes at offset 0 of device allocation 1");
  EXPECT_MESSAGE("program.cu:6 by kernel add");
}

static void a_write_races_with_the_reader_of_either_stream(void) {
  for (int writer = 0; writer < 2; writer++) {
    const program all = start("check=on");
    int *values = zeros(&all, TENON_MEM_DEVICE);
    int *outs[] = {zeros(&all, TENON_MEM_DEVICE), zeros(&all, TENON_MEM_DEVICE)};
    tenon_stream *streams[] = {all.stream, all.other};
    for (int i = 0; i < 4; i++) EXPECT_OK(launch(&all, streams[i % 2], "read_each", TENON_ARGS(values, outs[i % 2])));
    EXPECT_OK(add_one(&all, streams[writer], values));
    expect_finding(streams[writer], "by kernel read_each");
  }
}

static void two_streams_may_share_an_allocation_by_parts(void) {
  const program all = start("check=on");
  int *values = memory(&all, TENON_MEM_MANAGED, 2 * (size_t)BYTES);
  for (int i = 0; i < 2 * COUNT; i++) values[i] = 0;
  for (int i = 0; i < COUNT; i++)
    EXPECT_OK(add_one(&all, i % 2 ? all.stream : all.other, values + (size_t)(i % 2 * COUNT)));
  EXPECT_OK(tenon_sync(all.other));
  EXPECT_OK(tenon_sync(all.stream));
  EXPECT_EQUAL(values[0] + values[COUNT], COUNT);
}

/* The waiter is queued first, so it must let the other stream run. */
static void a_signal_between_kernels_orders_them(void) {
  const program all = start("check=on");
  int *values = zeros(&all, TENON_MEM_DEVICE);
  uint64_t *signal = zeros(&all, TENON_MEM_DEVICE);
  EXPECT_OK(launch(&all, all.other, "await_signal", TENON_ARGS(signal)));
  EXPECT_OK(add_one(&all, all.other, values));
  EXPECT_OK(add_one(&all, all.stream, values));
  EXPECT_OK(launch(&all, all.stream, "raise_signal", TENON_ARGS(signal)));
  EXPECT_OK(tenon_sync(all.other));
}

static void a_signal_to_or_from_the_host_orders_them(void) {
  const program all = start("check=on");
  int *values = zeros(&all, TENON_MEM_DEVICE);
  uint64_t *signals = zeros(&all, TENON_MEM_DEVICE);
  EXPECT_OK(launch(&all, all.other, "await_signal", TENON_ARGS(signals)));
  EXPECT_OK(add_one(&all, all.other, values));
  EXPECT_OK(launch(&all, all.other, "raise_signal", TENON_ARGS(signals + 1)));
  EXPECT_OK(add_one(&all, all.stream, values));
  EXPECT_OK(tenon_sync(all.stream));
  EXPECT_OK(tenon_signal_write(all.device, signals, 1));
  EXPECT_OK(tenon_signal_wait(all.device, signals + 1, 1, COUNT));
  EXPECT_OK(add_one(&all, all.stream, values));
  EXPECT_OK(tenon_sync(all.stream));
}

static void two_handles_race_too(void) {
  const program first = start("check=on");
  const program second = start("check=on");
  int *values = zeros(&first, TENON_MEM_DEVICE);
  EXPECT_OK(add_one(&first, first.stream, values));
  EXPECT_OK(add_one(&second, second.stream, values));
  expect_finding(second.stream, "of another handle");
  EXPECT_OK(tenon_sync(first.stream));
}

TAP_MAIN(TAP_CASE(any_wait_by_the_host_orders_them), TAP_CASE(order_passes_through_a_third_stream),
         TAP_CASE(an_event_from_too_early_does_not), TAP_CASE(a_copy_races_with_a_kernel),
         TAP_CASE(a_write_races_with_the_reader_of_either_stream),
         TAP_CASE(two_streams_may_share_an_allocation_by_parts), TAP_CASE(a_signal_between_kernels_orders_them),
         TAP_CASE(a_signal_to_or_from_the_host_orders_them), TAP_CASE(two_handles_race_too))
