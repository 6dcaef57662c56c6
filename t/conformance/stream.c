/* Streams, events and host functions. */
#include <unistd.h>

#include "support/clock.h"
#include "t/conformance/common.h"

enum { PAUSE_MICROSECONDS = 30000 };
static const double PAUSE_SECONDS = 0.03;

static void queue_add(tenon_module *module, tenon_stream *stream, int amount, int *value) {
  EXPECT_OK(tenon_launch(stream, tap_kernel(module, "add"), tenon_blocks(1, 1), TENON_ARGS(1, amount, value)));
}

static void work_is_asynchronous_and_can_be_asked_about(void) {
  tenon_module *module = common_module();
  tenon_event *event = tap_new_event();
  int *value = pinned_ints(1, 0);
  gate *held = close_gate(module, tap_stream());
  queue_add(module, tap_stream(), 1, value);
  EXPECT_OK(tenon_event_record(tap_stream(), event));

  bool stream_done = true;
  bool event_done = true;
  EXPECT_OFFERED(tenon_stream_done(tap_stream(), &stream_done));
  EXPECT_OK(tenon_event_done(event, &event_done));
  EXPECT(!stream_done && !event_done && *value == 0);

  open_gate(held);
  while (!stream_done) EXPECT_OFFERED(tenon_stream_done(tap_stream(), &stream_done));
  EXPECT_OK(tenon_event_done(event, &event_done));
  EXPECT(event_done && *value == 1 && !held->timed_out);
}

static void a_stream_is_done_once_its_last_event_is(void) {
  enum { TRIES = 5000 };
  tenon_event *event = tap_new_event();
  bool done = true;
  for (int i = 0; i < TRIES && done; i++) {
    EXPECT_OK(tenon_event_record(tap_stream(), event));
    EXPECT_OK(tenon_event_sync(event));
    EXPECT_OFFERED(tenon_stream_done(tap_stream(), &done));
  }
  EXPECT(done);
}

static void a_copy_passes_a_kernel_that_waits_on_another_stream(void) {
  tenon_stream *other = tap_new_stream();
  int *source = pinned_ints(KIB, 1);
  int *copy = tap_memory(TENON_MEM_DEVICE, KIB * sizeof *copy);
  gate *held = close_gate(common_module(), tap_stream());
  EXPECT_OK(tenon_copy(other, copy, source, KIB * sizeof *copy));
  EXPECT_OK(tenon_sync(other));
  EXPECT(!held->timed_out);
}

static void a_wait_is_for_the_latest_record_at_the_time(void) {
  tenon_module *module = common_module();
  tenon_stream *waiter = tap_new_stream();
  tenon_stream *idle = tap_new_stream();
  tenon_event *event = tap_new_event();
  int *value = tap_upload(&(int){0}, sizeof *value);
  int *seen = pinned_ints(1, 0);
  gate *held = close_gate(module, tap_stream());
  queue_add(module, tap_stream(), 1, value);

  EXPECT_OK(tenon_event_record(tap_stream(), event));
  EXPECT_OK(tenon_stream_wait(waiter, event));
  EXPECT_OK(tenon_copy(waiter, seen, value, sizeof *value));
  EXPECT_OK(tenon_event_record(idle, event));
  EXPECT_OK(tenon_event_sync(event));
  usleep(PAUSE_MICROSECONDS);
  open_gate(held);
  EXPECT_OK(tenon_sync(waiter));
  EXPECT(*seen == 1 && !held->timed_out);
}

static void an_event_never_recorded_holds_nothing_up(void) {
  tenon_event *event = tap_new_event();
  bool done = false;
  double seconds = 0;
  EXPECT_OK(tenon_stream_wait(tap_stream(), event));
  EXPECT_OK(tenon_event_sync(event));
  EXPECT_OK(tenon_event_done(event, &done));
  EXPECT(done);
  EXPECT_STATUS(tenon_event_elapsed(event, event, &seconds), TENON_ERR_INVALID);
  EXPECT_MESSAGE("never recorded");
}

static void pause_stream(void *unused) {
  (void)unused;
  usleep(PAUSE_MICROSECONDS);
}

static void elapsed_waits_and_gives_seconds(void) {
  tenon_event *start = tap_new_event();
  tenon_event *stop = tap_new_event();
  double began = tn_now_seconds();
  EXPECT_OK(tenon_event_record(tap_stream(), start));
  EXPECT_OFFERED(tenon_stream_call(tap_stream(), pause_stream, NULL));
  EXPECT_OK(tenon_event_record(tap_stream(), stop));
  double seconds = 0;
  EXPECT_OK(tenon_event_elapsed(start, stop, &seconds));
  EXPECT_THAT(seconds > PAUSE_SECONDS / 2 && seconds < 2 * (tn_now_seconds() - began), "%g s passed", seconds);
}

static void double_it(void *value) { *(int *)value *= 2; }

static void a_host_function_runs_in_stream_order(void) {
  tenon_module *module = common_module();
  int *value = pinned_ints(1, 0);
  queue_add(module, tap_stream(), 3, value);
  EXPECT_OFFERED(tenon_stream_call(tap_stream(), double_it, value));
  queue_add(module, tap_stream(), 1, value);
  EXPECT_OK(tenon_sync(tap_stream()));
  EXPECT_EQUAL(*value, 3 * 2 + 1);
}

typedef struct {
  tenon_stream *stream;
  void *memory;
  tenon_status sync_status, free_status;
} reentry;

static void call_tenon(void *argument) {
  reentry *attempt = argument;
  attempt->sync_status = tenon_sync(attempt->stream);
  attempt->free_status = tenon_free(attempt->memory);
}

static void a_host_function_that_calls_tenon_is_refused_not_hung(void) {
  reentry attempt = {.stream = tap_stream(), .memory = tap_memory(TENON_MEM_DEVICE, 1)};
  EXPECT_OFFERED(tenon_stream_call(tap_stream(), call_tenon, &attempt));
  EXPECT_OK(tenon_sync(tap_stream()));
  EXPECT_EQUAL(attempt.sync_status, TENON_ERR_INVALID);
  EXPECT_EQUAL(attempt.free_status, TENON_ERR_INVALID);
}

static void an_event_of_another_backend_orders_a_stream(void) {
  tenon_stream *waiter = tenon_device_stream(tap_open("cpu"));
  tenon_event *event = tap_new_event();
  int value = 1;
  EXPECT_OFFERED(tenon_stream_call(tap_stream(), pause_stream, NULL));
  EXPECT_OFFERED(tenon_stream_call(tap_stream(), double_it, &value));
  EXPECT_OK(tenon_event_record(tap_stream(), event));
  EXPECT_OK(tenon_stream_wait(waiter, event));
  EXPECT_OK(tenon_sync(waiter));
  EXPECT_EQUAL(value, 2);
}

static void destroying_the_devices_own_stream_is_ignored(void) {
  tenon_stream_destroy(tap_stream());
  EXPECT_OK(tenon_sync(tap_stream()));
}

TAP_MAIN_ON_DEVICES(TAP_CASE(work_is_asynchronous_and_can_be_asked_about),
                    TAP_CASE(a_stream_is_done_once_its_last_event_is),
                    TAP_CASE(a_copy_passes_a_kernel_that_waits_on_another_stream),
                    TAP_CASE(a_wait_is_for_the_latest_record_at_the_time),
                    TAP_CASE(an_event_never_recorded_holds_nothing_up), TAP_CASE(elapsed_waits_and_gives_seconds),
                    TAP_CASE(a_host_function_runs_in_stream_order),
                    TAP_CASE(a_host_function_that_calls_tenon_is_refused_not_hung),
                    TAP_CASE(an_event_of_another_backend_orders_a_stream),
                    TAP_CASE(destroying_the_devices_own_stream_is_ignored))
