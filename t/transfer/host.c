/* The host's side of transfers and signals: bad arguments, lifetimes, timeouts and large sizes. */
#include <math.h>
#include <stdlib.h>

#include "support/clock.h"
#include "t/transfer/calls.h"
#include "t/transfer/common.h"

enum { BYTES = 256, QUESTION = 7 };
#define GIB ((size_t)1 << 30U)

static const tenon_memory KINDS[] = {TENON_MEM_DEVICE, TENON_MEM_PINNED, TENON_MEM_SHAREABLE};

typedef struct {
  void *route;
} wrapped_route;

static tenon_kernel *calls_kernel(const char *name) {
  return tap_kernel(tap_module("t/transfer/calls.cu", NULL), name);
}

static void expect_refused(tenon_segment segment, uint64_t *signal, const char *why) {
  tenon_transfer *transfer = (tenon_transfer *)&segment;
  EXPECT_STATUS(tenon_transfer_create(tap_device(), &segment, 1, signal, &transfer), TENON_ERR_INVALID);
  EXPECT(!transfer);
  EXPECT_MESSAGE(why);
}

static void bad_segments_and_signals_are_refused(void) {
  char *dst = tap_memory(TENON_MEM_DEVICE, BYTES);
  char *src = tap_memory(TENON_MEM_DEVICE, BYTES);
  uint64_t *ordinary = tap_host_memory(BYTES);
  expect_refused((tenon_segment){NULL, src, BYTES}, NULL, "dst of segment 0 is NULL");
  expect_refused((tenon_segment){dst, NULL, BYTES}, NULL, "src of segment 0 is NULL");
  expect_refused((tenon_segment){dst + 1, src, BYTES}, NULL, "runs past its allocation");
  expect_refused((tenon_segment){dst, src, SIZE_MAX}, NULL, "past the end of memory");
  expect_refused((tenon_segment){ordinary, src, BYTES}, NULL, "ordinary host memory");
  expect_refused((tenon_segment){src + 1, src, 2}, NULL, "overlap");
  expect_refused((tenon_segment){dst, src, 1}, ordinary, "ordinary host memory");
  expect_refused((tenon_segment){dst, src, 1}, (uint64_t *)((uintptr_t)dst + 4), "aligned");

  tenon_transfer *transfer = NULL;
  EXPECT_STATUS(tenon_transfer_create(NULL, NULL, 0, NULL, &transfer), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_transfer_create(tap_device(), NULL, 1, NULL, &transfer), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_transfer_create(tap_device(), NULL, 0, NULL, NULL), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_relay_create(tap_device(), NULL, 0, &(tenon_relay_options){0}, &transfer), TENON_ERR_INVALID);
  EXPECT_MESSAGE("queue_length");
  EXPECT(!tenon_transfer_route(NULL));
  tenon_transfer_destroy(NULL);
  EXPECT(new_route(&(tenon_segment){NULL, NULL, 0}, 1, NULL));
}

static void the_host_reads_writes_and_waits(void) {
  for (size_t i = 0; i < TN_COUNT(KINDS); i++) {
    uint64_t *signal = zeroed(KINDS[i], sizeof *signal);
    EXPECT_OK(tenon_signal_write(tap_device(), signal, UINT64_MAX - 3));
    EXPECT_OK(tenon_signal_add(tap_device(), signal, 2));
    EXPECT(*(uint64_t *)tap_download(signal, sizeof *signal) == UINT64_MAX - 1);
    EXPECT(signal_value(signal) == UINT64_MAX - 1);
    EXPECT_OK(tenon_signal_wait(tap_device(), signal, UINT64_MAX - 1, 0));
    EXPECT_OK(tenon_signal_wait(tap_device(), signal, 1, INFINITY));
    EXPECT_STATUS(tenon_signal_wait(tap_device(), signal, UINT64_MAX, 0), TENON_ERR_TIMEOUT);
    EXPECT_STATUS(tenon_signal_wait(tap_device(), signal, 1, NAN), TENON_ERR_INVALID);
    EXPECT_STATUS(tenon_signal_wait(tap_device(), signal, 1, -1), TENON_ERR_INVALID);
    EXPECT_STATUS(tenon_signal_read(tap_device(), signal, NULL), TENON_ERR_INVALID);
  }
  EXPECT_STATUS(tenon_signal_write(tap_device(), NULL, 1), TENON_ERR_INVALID);
}

static void the_host_talks_to_a_running_kernel(void) {
  tenon_kernel *kernel = calls_kernel("answer_host");
  for (size_t i = 0; i < TN_COUNT(KINDS); i++) {
    uint64_t *signals = zeroed(KINDS[i], 2 * sizeof *signals);
    EXPECT_OK(
        tenon_launch(tap_stream(), kernel, tenon_blocks(1, 64), TENON_ARGS(signals, signals + 1, PATIENCE_SECONDS)));
    EXPECT_OK(tenon_signal_wait(tap_device(), signals + 1, 1, PATIENCE_SECONDS));
    EXPECT_OK(tenon_signal_write(tap_device(), signals, QUESTION));
    EXPECT_OK(tenon_signal_wait(tap_device(), signals + 1, 2, PATIENCE_SECONDS));
    EXPECT_EQUAL(signal_value(signals + 1), 10 * QUESTION);
  }
}

static void a_wait_that_nobody_answers_lasts_its_timeout(void) {
  const double timeout_seconds = 0.05;
  tenon_kernel *kernel = calls_kernel("answer_host");
  uint64_t *signals = zeroed(TENON_MEM_DEVICE, 2 * sizeof *signals);
  double start = tn_now_seconds();
  EXPECT_OK(tenon_launch(tap_stream(), kernel, tenon_blocks(1, 64), TENON_ARGS(signals, signals + 1, timeout_seconds)));
  EXPECT_OK(tenon_sync(tap_stream()));
  EXPECT(tn_now_seconds() - start >= timeout_seconds);
  EXPECT_EQUAL(signal_value(signals + 1), 2);

  start = tn_now_seconds();
  EXPECT_STATUS(tenon_signal_wait(tap_device(), signals, 1, timeout_seconds), TENON_ERR_TIMEOUT);
  EXPECT(tn_now_seconds() - start >= timeout_seconds);
}

static size_t live_count(void) {
  tenon_memory_statistics statistics;
  EXPECT_OK(tenon_memory_stats(tap_device(), TENON_MEM_DEVICE, &statistics));
  return statistics.live_count;
}

/* The route travels in a struct, and new transfers would take over its memory if it were free. */
static void a_graph_keeps_its_transfer(void) {
  tenon_kernel *kernel = calls_kernel("put_all_wrapped");
  char *dst = zeroed(TENON_MEM_DEVICE, sizeof "kept");
  const tenon_segment segment = {dst, tap_upload("kept", sizeof "kept"), sizeof "kept"};
  uint64_t *signal = zeroed(TENON_MEM_DEVICE, sizeof *signal);
  const size_t before = live_count();
  tenon_transfer *transfer = NULL;
  tenon_graph *graph = NULL;
  EXPECT_OK(tenon_graph_begin(tap_stream()));
  EXPECT_OK(tenon_transfer_create(tap_device(), &segment, 1, signal, &transfer));
  const wrapped_route wrapped = {tenon_transfer_route(transfer)};
  for (int i = 0; i < 2; i++) {
    EXPECT_OK(tenon_launch(tap_stream(), kernel, tenon_blocks(1, 64), TENON_ARGS(TENON_BYTES(wrapped))));
  }
  tenon_transfer_destroy(transfer);
  EXPECT_OK(tenon_graph_end(tap_stream(), &graph));
  for (int i = 0; i < 4; i++) EXPECT(new_route(NULL, 0, NULL) != wrapped.route);

  EXPECT_OK(tenon_graph_launch(tap_stream(), graph));
  EXPECT_CONTAINS(tap_download(dst, sizeof "kept"), "kept");
  EXPECT_EQUAL(signal_value(signal), 2);
  tenon_graph_destroy(graph);
  EXPECT_EQUAL(live_count(), before + 4);
}

static void queued_work_outlives_its_transfer(void) {
  tenon_module *module = tap_module("t/transfer/calls.cu", NULL);
  uint64_t *signals = zeroed(TENON_MEM_PINNED, 3 * sizeof *signals);
  tenon_transfer *transfer = NULL;
  EXPECT_OK(tenon_transfer_create(tap_device(), NULL, 0, signals + 2, &transfer));
  const wrapped_route wrapped = {tenon_transfer_route(transfer)};
  EXPECT_OK(tenon_launch(tap_stream(), tap_kernel(module, "answer_host"), tenon_blocks(1, 1),
                         TENON_ARGS(signals, signals + 1, PATIENCE_SECONDS)));
  EXPECT_OK(tenon_launch(tap_stream(), tap_kernel(module, "put_all_wrapped"), tenon_blocks(1, 1),
                         TENON_ARGS(TENON_BYTES(wrapped))));
  tenon_transfer_destroy(transfer);
  EXPECT(new_route(NULL, 0, NULL) != wrapped.route);
  EXPECT_OK(tenon_signal_write(tap_device(), signals, QUESTION));
  EXPECT_OK(tenon_sync(tap_stream()));
  EXPECT_EQUAL(signals[1], 10 * QUESTION);
  EXPECT_EQUAL(signals[2], 1);
}

/* Marks stand at both ends of the piece and on each side of 4 GiB. No other page is touched but by the put. */
static void put_large(size_t offset, size_t bytes, size_t needed_bytes) {
  size_t free_bytes = 0;
  EXPECT_OK(tenon_device_free_bytes(tap_device(), &free_bytes));
  if (getenv("TAP_SMALL")) SKIP("TAP_SMALL leaves out large tests");
  if (free_bytes < needed_bytes) SKIP("needs %zu GiB of free memory", needed_bytes / GIB);
  const size_t end = offset + bytes;
  char *dst = tap_memory(TENON_MEM_DEVICE, end + 1);
  char *src = tap_memory(TENON_MEM_DEVICE, end + 1);
  const size_t places[] = {offset, 4 * GIB - 1, 4 * GIB + 2, end - 1, end};
  for (size_t i = 0; i < TN_COUNT(places); i++) {
    EXPECT_OK(tenon_copy(tap_stream(), src + places[i], &"abcde"[i], 1));
    EXPECT_OK(tenon_copy(tap_stream(), dst + places[i], "-", 1));
  }
  const size_t piece[] = {0, offset, offset, bytes};
  const call what = {PUT, AT_BLOCK, 0, 1, 0};
  void *route = new_route(&(tenon_segment){dst, src, end + 1}, 1, NULL);
  void *pieces = tap_upload(piece, sizeof piece);
  int *answers = tap_memory(TENON_MEM_DEVICE, BYTES * sizeof *answers);
  EXPECT_OK(tenon_launch(tap_stream(), calls_kernel("make_calls"), tenon_blocks(1, BYTES),
                         TENON_ARGS(route, pieces, TENON_BYTES(what), answers)));
  for (size_t i = 0; i < TN_COUNT(places); i++) {
    EXPECT_EQUAL(*(char *)tap_download(dst + places[i], 1), places[i] >= offset && places[i] < end ? "abcde"[i] : '-');
  }
}

static void offsets_pass_4_gib(void) { put_large(4 * GIB + 1, BYTES, 4 * GIB + GIB); }

static void one_piece_passes_4_gib(void) {
  if (!tenon_stream_native(tap_stream())) SKIP("on the CPU a piece is one memcpy, and this one would touch 8 GiB");
  put_large(3, 4 * GIB + BYTES, 16 * GIB);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(bad_segments_and_signals_are_refused), TAP_CASE(the_host_reads_writes_and_waits),
                    TAP_CASE(the_host_talks_to_a_running_kernel),
                    TAP_CASE(a_wait_that_nobody_answers_lasts_its_timeout), TAP_CASE(a_graph_keeps_its_transfer),
                    TAP_CASE(queued_work_outlives_its_transfer), TAP_CASE(offsets_pass_4_gib),
                    TAP_CASE(one_piece_passes_4_gib))
