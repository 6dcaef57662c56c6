/* Freed memory is never written by something that still names it. */
#include <string.h>

#include "t/conformance/common.h"

enum { COUNT = 256, BYTES = COUNT * sizeof(int), OLD_VALUE = 7, NEW_VALUE = 1 };

typedef struct {
  size_t count;
  int *values;
} view;

static struct {
  tenon_module *module;
  tenon_reduction *sum;
  int *source;
} fixture;

static void destroy_reduction(void *op) { tenon_reduction_destroy(op); }

static void set_up(void) {
  fixture.module = tap_module("t/conformance/keeping.cu", NULL);
  fixture.source = pinned_ints(COUNT, OLD_VALUE);
  const tenon_recipe sum = {
      .params = "const int *x", .body = "x[i]", .type = "int", .combine = "a + b", .neutral = "0"};
  EXPECT_OK(tenon_reduction_create(tap_device(), &sum, &fixture.sum));
  tap_defer(destroy_reduction, fixture.sum);
}

static void fill(int *values, int value) { EXPECT_OK(tenon_fill(tap_stream(), values, &value, sizeof value, COUNT)); }

static void run(const char *kernel, tenon_args args) {
  EXPECT_OK(tenon_launch(tap_stream(), tap_kernel(fixture.module, kernel), tenon_blocks(1, 1), args));
}

static void write_by_fill(int *values) { fill(values, OLD_VALUE); }
static void write_by_copy(int *values) { EXPECT_OK(tenon_copy(tap_stream(), values, fixture.source, BYTES)); }
static void write_by_pointer(int *values) { run("set_one", TENON_ARGS(values + 1, OLD_VALUE)); }

/* NOLINTNEXTLINE(readability-non-const-parameter): the kernel writes through it */
static void write_by_struct(int *values) {
  const view all = {COUNT, values};
  run("set_all", TENON_ARGS(TENON_BYTES(all), OLD_VALUE));
}

static void write_by_reduction(int *values) {
  EXPECT_OK(tenon_reduction_run(tap_stream(), fixture.sum, tenon_upto(COUNT), values, sizeof *values,
                                TENON_ARGS(fixture.source)));
}

static int *allocate(tenon_memory kind) {
  void *values = NULL;
  EXPECT_OK(tenon_alloc(tap_device(), kind, BYTES, &values));
  return values;
}

static size_t live_count(tenon_memory kind) {
  tenon_memory_statistics statistics;
  EXPECT_OK(tenon_memory_stats(tap_device(), kind, &statistics));
  return statistics.live_count;
}

static tenon_graph *record(void (*write)(int *), int *values, bool frees_meanwhile) {
  tenon_graph *graph = NULL;
  EXPECT_OK(tenon_graph_begin(tap_stream()));
  write(values);
  if (frees_meanwhile) EXPECT_OK(tenon_free(values));
  EXPECT_OK(tenon_graph_end(tap_stream(), &graph));
  return graph;
}

static void expect_kept(tenon_memory kind, void (*write)(int *), bool frees_while_recording) {
  const size_t live_before = live_count(kind);
  int *old = allocate(kind);
  tenon_graph *graph = record(write, old, frees_while_recording);
  if (!frees_while_recording) EXPECT_OK(tenon_free(old));
  EXPECT_STATUS(tenon_free(old), TENON_ERR_INVALID);

  int *fresh = allocate(kind);
  fill(fresh, NEW_VALUE);
  EXPECT_OK(tenon_graph_launch(tap_stream(), graph));
  expect_all(tap_download(fresh, BYTES), COUNT, NEW_VALUE);
  EXPECT_OK(tenon_free(fresh));
  tenon_graph_destroy(graph);
  EXPECT_EQUAL(live_count(kind), live_before);
}

static void a_graph_keeps_the_memory_that_it_names(void) {
  void (*const writers[])(int *) = {write_by_fill, write_by_copy, write_by_pointer, write_by_struct,
                                    write_by_reduction};
  set_up();
  for (int kind = TENON_MEM_DEVICE; kind <= TENON_MEM_MANAGED; kind = next_kind(kind, "managed")) {
    for (size_t i = 0; i < 2 * TN_COUNT(writers); i++) expect_kept((tenon_memory)kind, writers[i / 2], i % 2);
  }
}

static void a_graph_keeps_exported_memory(void) {
  tap_need("sharing");
  int *old = allocate(TENON_MEM_SHAREABLE);
  tenon_share share;
  EXPECT_OK(tenon_export(old, &share));
  tenon_graph *graph = record(write_by_fill, old, true);
  EXPECT_STATUS(tenon_free(old), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_export(old, &share), TENON_ERR_INVALID);
  EXPECT_OK(tenon_graph_launch(tap_stream(), graph));
  EXPECT_OK(tenon_sync(tap_stream()));
  EXPECT_EQUAL(live_count(TENON_MEM_SHAREABLE), 1);
  tenon_graph_destroy(graph);
  EXPECT_EQUAL(live_count(TENON_MEM_SHAREABLE), 0);
}

static void a_graph_keeps_the_module_of_a_variable(void) {
  fixture.source = pinned_ints(COUNT, OLD_VALUE);
  tenon_module *module = NULL;
  void *variable = NULL;
  EXPECT_OK(tenon_module_load(tap_device(), tap_source_path("t/conformance/keeping.cu"), NULL, &module));
  EXPECT_OK(tenon_module_symbol(module, "table", &variable, NULL));
  tenon_graph *graph = record(write_by_copy, variable, false);
  tenon_module_destroy(module);

  void *fresh = NULL;
  EXPECT_OK(tenon_module_symbol(tap_module("t/conformance/keeping.cu", NULL), "table", &fresh, NULL));
  EXPECT_OK(tenon_graph_launch(tap_stream(), graph));
  expect_all(tap_download(fresh, BYTES), COUNT, 0);
  tenon_graph_destroy(graph);
  tenon_pointer_info info;
  EXPECT_OK(tenon_pointer_describe(tap_device(), variable, &info));
  EXPECT(info.origin != TENON_POINTER_TENON);
}

static void a_graph_of_memory_that_was_unpinned_is_refused(void) {
  int *own = tap_host_memory(BYTES);
  EXPECT_OFFERED(tenon_pin(tap_device(), own, BYTES));
  tenon_graph *destroyed_early = record(write_by_fill, own, false);
  tenon_graph *graph = record(write_by_fill, own, false);
  tap_defer(tap_destroy_graph, graph);
  tenon_graph_destroy(destroyed_early);
  EXPECT_OK(tenon_graph_launch(tap_stream(), graph));
  EXPECT_OK(tenon_unpin(own));
  expect_all(own, COUNT, OLD_VALUE);
  EXPECT_STATUS(tenon_graph_launch(tap_stream(), graph), TENON_ERR_INVALID);
  EXPECT_MESSAGE("tenon_unpin");
}

/* Whether the put was done. */
static bool put(tenon_transfer *transfer) {
  int *is_done = pinned_ints(1, -1);
  run("put", TENON_ARGS(tenon_transfer_route(transfer), BYTES, is_done));
  EXPECT_OK(tenon_sync(tap_stream()));
  return *is_done;
}

static void a_transfer_keeps_its_segments_and_signal(void) {
  set_up();
  const size_t live_before = live_count(TENON_MEM_DEVICE);
  int *old = allocate(TENON_MEM_DEVICE);
  int *signal = allocate(TENON_MEM_DEVICE);
  fill(signal, 0);
  tenon_transfer *transfer = NULL;
  EXPECT_OK(
      tenon_transfer_create(tap_device(), &(tenon_segment){old, fixture.source, BYTES}, 1, (void *)signal, &transfer));
  EXPECT_OK(tenon_sync(tap_stream()));
  EXPECT_OK(tenon_free(old));
  EXPECT_OK(tenon_free(signal));

  int *fresh[] = {allocate(TENON_MEM_DEVICE), allocate(TENON_MEM_DEVICE)};
  for (size_t i = 0; i < TN_COUNT(fresh); i++) fill(fresh[i], NEW_VALUE);
  EXPECT(put(transfer));
  for (size_t i = 0; i < TN_COUNT(fresh); i++) {
    expect_all(tap_download(fresh[i], BYTES), COUNT, NEW_VALUE);
    EXPECT_OK(tenon_free(fresh[i]));
  }
  tenon_transfer_destroy(transfer);
  EXPECT_EQUAL(live_count(TENON_MEM_DEVICE), live_before);
}

static void a_put_to_memory_that_was_unpinned_fails(void) {
  set_up();
  int *own = tap_host_memory(BYTES);
  uint64_t *signal = (void *)pinned_ints(2, 0);
  EXPECT_OFFERED(tenon_pin(tap_device(), own, BYTES));
  tenon_transfer *transfer = NULL;
  EXPECT_OK(tenon_transfer_create(tap_device(), &(tenon_segment){own, fixture.source, BYTES}, 1, signal, &transfer));
  EXPECT(put(transfer));
  EXPECT_OK(tenon_unpin(own));
  memset(own, 0, BYTES);
  EXPECT(!put(transfer));
  expect_all(own, COUNT, 0);
  EXPECT_EQUAL(*signal, 1);
  tenon_transfer_destroy(transfer);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(a_graph_keeps_the_memory_that_it_names), TAP_CASE(a_graph_keeps_exported_memory),
                    TAP_CASE(a_graph_keeps_the_module_of_a_variable),
                    TAP_CASE(a_graph_of_memory_that_was_unpinned_is_refused),
                    TAP_CASE(a_transfer_keeps_its_segments_and_signal),
                    TAP_CASE(a_put_to_memory_that_was_unpinned_fails))
