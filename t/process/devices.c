/* Several CPU devices in one process: work on one holds up no call on another, and loses nothing by it. */
#include <math.h>
#include <stdatomic.h>
#include <unistd.h>

#include "support/clock.h"
#include "t/harness/fixture.h"

enum { BYTES = 1024, LARGE_BYTES = 8 << 20, QUEUE_LENGTH = 1024, PATIENCE_SECONDS = 20, NAP_MICROSECONDS = 1000 };

typedef struct {
  atomic_bool is_open, has_timed_out;
  tenon_stream *stream;
} gate;

static void wait_for_gate(void *context) {
  gate *closed = context;
  for (const double start = tn_now_seconds(); !closed->is_open && !closed->has_timed_out; usleep(NAP_MICROSECONDS)) {
    closed->has_timed_out = tn_now_seconds() - start > PATIENCE_SECONDS;
  }
}

static void open_gate(void *context) {
  gate *closed = context;
  closed->is_open = true;
  (void)tenon_sync(closed->stream);
}

/* Holds up the stream of cpu:1. */
static gate *close_gate(void) {
  gate *closed = tap_host_memory(sizeof *closed);
  closed->stream = tenon_device_stream(tap_open("cpu:1 devices=2"));
  tap_defer(open_gate, closed);
  EXPECT_OK(tenon_stream_call(closed->stream, wait_for_gate, closed));
  return closed;
}

static void do_nothing(void *unused) { (void)unused; }

static void *allocate(tenon_device *device, tenon_memory kind, size_t bytes) {
  void *memory = NULL;
  EXPECT_OK(tenon_alloc(device, kind, bytes, &memory));
  return memory;
}

static size_t held_bytes(tenon_device *device, tenon_memory kind) {
  tenon_memory_statistics statistics;
  EXPECT_OK(tenon_memory_stats(device, kind, &statistics));
  return statistics.held_bytes;
}

static void a_full_queue_holds_up_no_allocation(void) {
  tenon_device *device = tap_open("cpu");
  gate *closed = close_gate();
  for (int i = 1; i < QUEUE_LENGTH; i++) EXPECT_OK(tenon_stream_call(closed->stream, do_nothing, NULL));
  EXPECT_OK(tenon_free(allocate(device, TENON_MEM_DEVICE, LARGE_BYTES)));
  EXPECT_OK(tenon_free(allocate(device, TENON_MEM_DEVICE, LARGE_BYTES)));
  EXPECT(!closed->has_timed_out);
  EXPECT_EQUAL(held_bytes(device, TENON_MEM_DEVICE), 2 * LARGE_BYTES);
}

/* The queue is too long to be marked by others, so the memory comes back only if its own thread marks it. */
static void memory_is_reused_beside_a_stream_that_is_never_idle(void) {
  tenon_device *device = tap_open("cpu");
  gate *first = close_gate();
  gate *second = tap_host_memory(sizeof *second);
  second->stream = first->stream;
  tap_defer(open_gate, second);
  for (int i = 1; i < QUEUE_LENGTH * 3 / 4; i++) EXPECT_OK(tenon_stream_call(first->stream, do_nothing, NULL));
  void *freed = allocate(device, TENON_MEM_DEVICE, LARGE_BYTES);
  EXPECT_OK(tenon_free(freed));
  tap_defer(tap_free_memory, allocate(device, TENON_MEM_DEVICE, LARGE_BYTES));

  tenon_event *passed = NULL;
  EXPECT_OK(tenon_event_create(tap_open("cpu:1 devices=2"), &passed));
  EXPECT_OK(tenon_stream_call(first->stream, do_nothing, NULL));
  EXPECT_OK(tenon_event_record(first->stream, passed));
  EXPECT_OK(tenon_stream_call(first->stream, wait_for_gate, second));
  first->is_open = true;
  EXPECT_OK(tenon_event_sync(passed));
  tenon_event_destroy(passed);
  void *again = allocate(device, TENON_MEM_DEVICE, LARGE_BYTES);
  tap_defer(tap_free_memory, again);
  EXPECT(again == freed);
}

static void releases_do_not_wait_for_another_device(void) {
  tenon_device *idle = NULL;
  tenon_module *module = NULL;
  tenon_transfer *transfer = NULL;
  EXPECT_OK(tenon_device_open("cpu:0 pool_idle=0", &idle));
  EXPECT_OK(tenon_module_load(idle, tap_source_path("t/conformance/kernels.cu"), NULL, &module));
  EXPECT_OK(tenon_transfer_create(idle, NULL, 0, NULL, &transfer));
  const gate *closed = close_gate();

  tenon_module_destroy(module);
  tenon_transfer_await(transfer);
  tenon_transfer_destroy(transfer);
  for (int kind = TENON_MEM_DEVICE; kind <= TENON_MEM_SHAREABLE; kind++) {
    EXPECT_OK(tenon_free(allocate(idle, (tenon_memory)kind, BYTES)));
  }
  EXPECT_OK(tenon_pool_trim(idle, 0));
  tenon_device_close(idle);
  EXPECT(!closed->has_timed_out);
}

static void memory_stays_until_another_devices_copy_is_done(void) {
  tenon_device *owner = tap_open("cpu:0");
  int *source = allocate(owner, TENON_MEM_MANAGED, LARGE_BYTES);
  int *copy = allocate(owner, TENON_MEM_PINNED, sizeof *copy);
  tap_defer(tap_free_memory, copy);
  *source = BYTES;
  gate *closed = close_gate();
  EXPECT_OK(tenon_copy(closed->stream, copy, source, sizeof *copy));
  EXPECT_OK(tenon_free(source));
  EXPECT_EQUAL(held_bytes(owner, TENON_MEM_MANAGED), LARGE_BYTES);
  open_gate(closed);
  EXPECT_EQUAL(*copy, BYTES);
  EXPECT_EQUAL(held_bytes(owner, TENON_MEM_MANAGED), 0);
}

static void a_wait_ends_when_the_device_of_its_transfer_faults(void) {
  tenon_device *waiter = tap_open("cpu:0");
  tenon_device *writer = tap_open("cpu:1 devices=2");
  uint64_t *signal = allocate(waiter, TENON_MEM_PINNED, sizeof *signal);
  tap_defer(tap_free_memory, signal);
  *signal = 0;
  tenon_module *module = NULL;
  tenon_transfer *transfer = NULL;
  EXPECT_OK(tenon_module_load(writer, tap_source_path("t/conformance/kernels.cu"), NULL, &module));
  tap_defer(tap_destroy_module, module);
  EXPECT_OK(tenon_transfer_create(writer, NULL, 0, signal, &transfer));
  EXPECT_OK(tenon_launch(tenon_device_stream(writer), tap_kernel(module, "trap"), tenon_blocks(1, 1), TENON_NO_ARGS));
  const tenon_status status = tenon_signal_wait(waiter, signal, 1, INFINITY);
  tenon_transfer_destroy(transfer);
  EXPECT_STATUS(status, TENON_ERR_FAULT);
}

/* None of it is touched. */
static void the_devices_memory_is_finite(void) {
  enum { PARTS = 8 };
  tenon_device *devices[] = {tap_open("cpu:0"), tap_open("cpu:1 devices=2")};
  const size_t part_bytes = tenon_device_describe(devices[0])->memory_bytes / PARTS - LARGE_BYTES;
  void *parts[PARTS];
  for (int i = 0; i < PARTS; i++) parts[i] = allocate(devices[i % 2], (tenon_memory)(i % 3), part_bytes);
  size_t free_bytes = 0;
  void *more = NULL;
  EXPECT_OK(tenon_device_free_bytes(devices[0], &free_bytes));
  EXPECT(free_bytes < part_bytes);
  EXPECT_STATUS(tenon_alloc(devices[0], TENON_MEM_DEVICE, part_bytes, &more), TENON_ERR_NO_MEMORY);
  EXPECT_OK(tenon_free(parts[1]));
  parts[1] = allocate(devices[0], TENON_MEM_DEVICE, part_bytes);
  for (int i = 0; i < PARTS; i++) EXPECT_OK(tenon_free(parts[i]));
}

TAP_MAIN(TAP_CASE(a_full_queue_holds_up_no_allocation), TAP_CASE(memory_is_reused_beside_a_stream_that_is_never_idle),
         TAP_CASE(releases_do_not_wait_for_another_device), TAP_CASE(memory_stays_until_another_devices_copy_is_done),
         TAP_CASE(a_wait_ends_when_the_device_of_its_transfer_faults), TAP_CASE(the_devices_memory_is_finite))
