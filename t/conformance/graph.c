/* Recording work, and launching it again. */
#include "t/conformance/common.h"

enum { COUNT = 1000 };

static tenon_graph *end_recording(tenon_stream *stream) {
  tenon_graph *graph = NULL;
  EXPECT_OK(tenon_graph_end(stream, &graph));
  tap_defer(tap_destroy_graph, graph);
  return graph;
}

static void queue_add(tenon_stream *stream, tenon_kernel *add, int amount, int *values) {
  EXPECT_OK(tenon_launch(stream, add, tenon_cover(COUNT, BLOCK_THREADS), TENON_ARGS(COUNT, amount, values)));
}

static void count_call(void *count) { ++*(int *)count; }

static void work_is_recorded_with_its_arguments_and_not_run(void) {
  tenon_kernel *add = tap_kernel(common_module(), "add");
  int *values = tap_memory(TENON_MEM_DEVICE, COUNT * sizeof(int));
  int *out = pinned_ints(COUNT, 0);
  int *evens = pinned_ints(COUNT / 2, 0);
  int pattern[100] = {1};
  int call_count = 0;

  EXPECT_OK(tenon_graph_begin(tap_stream()));
  EXPECT_OK(tenon_fill(tap_stream(), values, pattern, sizeof pattern, COUNT / TN_COUNT(pattern)));
  pattern[0] = -1;
  queue_add(tap_stream(), add, 2, values);
  EXPECT_OK(tenon_copy(tap_stream(), out, values, COUNT * sizeof(int)));
  EXPECT_OK(tenon_copy2d(tap_stream(), evens, sizeof(int), values, 2 * sizeof(int), sizeof(int), COUNT / 2));
  EXPECT_OFFERED(tenon_stream_call(tap_stream(), count_call, &call_count));
  tenon_graph *graph = end_recording(tap_stream());
  EXPECT_OK(tenon_sync(tap_stream()));
  EXPECT(out[0] == 0 && call_count == 0);

  for (int launch = 0; launch < 3; launch++) EXPECT_OK(tenon_graph_launch(tap_stream(), graph));
  EXPECT_OK(tenon_sync(tap_stream()));
  EXPECT_EQUAL(call_count, 3);
  for (size_t i = 0; i < COUNT; i++) EXPECT_EQUAL(out[i], i % TN_COUNT(pattern) ? 2 : 3);
  for (size_t i = 0; i < COUNT / 2; i++) EXPECT_EQUAL(evens[i], out[2 * i]);
}

static void what_cannot_be_recorded_is_refused_and_the_recording_stays_good(void) {
  tenon_stream *stream = tap_stream();
  tenon_kernel *add = tap_kernel(common_module(), "add");
  tenon_event *event = tap_new_event();
  int *values = pinned_ints(COUNT, 0);
  int ordinary = 0;
  bool done = false;
  void *memory = NULL;
  EXPECT_OK(tenon_graph_begin(stream));
  tenon_graph *empty = end_recording(stream);

  EXPECT_OK(tenon_graph_begin(stream));
  queue_add(stream, add, 1, values);
  EXPECT_STATUS(tenon_sync(stream), TENON_ERR_INVALID);
  EXPECT_MESSAGE("tenon_graph_end");
  EXPECT_STATUS(tenon_stream_done(stream, &done), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_copy(stream, values, &ordinary, sizeof ordinary), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_copy(stream, &ordinary, values, sizeof ordinary), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_fill(stream, &ordinary, "x", 1, 1), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_event_record(stream, event), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_stream_wait(stream, event), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_graph_begin(stream), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_alloc_async(stream, 1, &memory), TENON_ERR_UNSUPPORTED);
  EXPECT_STATUS(tenon_free_async(stream, values), TENON_ERR_UNSUPPORTED);
  EXPECT_STATUS(tenon_graph_launch(stream, empty), TENON_ERR_UNSUPPORTED);
  EXPECT_STATUS(tenon_launch(stream, add, tenon_blocks(1, 0), TENON_ARGS(1, 1, values)), TENON_ERR_LAUNCH);
  queue_add(stream, add, 2, values);
  EXPECT_OK(tenon_graph_launch(stream, end_recording(stream)));
  EXPECT_OK(tenon_graph_launch(stream, empty));
  EXPECT_OK(tenon_sync(stream));
  expect_all(values, COUNT, 3);
}

static void the_rest_of_the_library_works_during_a_recording(void) {
  tenon_stream *other = tap_new_stream();
  tenon_module *module = NULL;
  int *values = pinned_ints(COUNT, 0);
  EXPECT_OK(tenon_fill(tap_stream(), values, &(int){1}, sizeof(int), COUNT));
  tenon_stream_native(tap_stream());

  EXPECT_OK(tenon_graph_begin(tap_stream()));
  EXPECT_OK(tenon_module_load(tap_device(), tap_source_path("t/conformance/kernels.cu"), NULL, &module));
  queue_add(tap_stream(), tap_kernel(module, "add"), 2, values);
  tenon_module_destroy(module);
  for (int kind = TENON_MEM_DEVICE; kind <= TENON_MEM_MANAGED; kind = next_kind(kind, "managed")) {
    void *memory = NULL;
    EXPECT_OK(tenon_alloc(tap_device(), (tenon_memory)kind, MIB, &memory));
    EXPECT_OK(tenon_copy(other, memory, tap_host_memory(MIB), MIB));
    EXPECT_OK(tenon_free(memory));
  }
  EXPECT_OK(tenon_pool_trim(tap_device(), 0));
  expect_all(values, COUNT, 1); /* the frees waited for what was queued before the recording */

  EXPECT_OK(tenon_graph_launch(other, end_recording(tap_stream())));
  EXPECT_OK(tenon_sync(other));
  expect_all(values, COUNT, 3);
}

static void launches_of_one_graph_follow_each_other_across_streams(void) {
  tenon_stream *streams[] = {tap_stream(), tap_new_stream(), tenon_device_stream(tap_open(tap_spec()))};
  tenon_kernel *add = tap_kernel(common_module(), "add");
  int *values = pinned_ints(COUNT, 0);
  EXPECT_OK(tenon_graph_begin(streams[0]));
  for (int i = 0; i < 10; i++) queue_add(streams[0], add, 1, values);
  tenon_graph *graph = end_recording(streams[0]);
  for (size_t i = 0; i < 10; i++) EXPECT_OK(tenon_graph_launch(streams[i % TN_COUNT(streams)], graph));
  for (size_t i = 0; i < TN_COUNT(streams); i++) EXPECT_OK(tenon_sync(streams[i]));
  expect_all(values, COUNT, 100);
}

static void a_recording_always_ends(void) {
  tenon_graph *graph = NULL;
  EXPECT_STATUS(tenon_graph_end(tap_stream(), &graph), TENON_ERR_INVALID);
  EXPECT_OK(tenon_graph_begin(tap_stream()));
  EXPECT_STATUS(tenon_graph_end(tap_stream(), NULL), TENON_ERR_INVALID);
  EXPECT_OK(tenon_sync(tap_stream()));

  /* These two are still recording when they are released. */
  tenon_stream *streams[] = {tap_stream(), tap_new_stream()};
  for (size_t i = 0; i < TN_COUNT(streams); i++) {
    EXPECT_OK(tenon_graph_begin(streams[i]));
    EXPECT_OK(tenon_launch(streams[i], tap_kernel(common_module(), "trap"), tenon_blocks(1, 1), TENON_NO_ARGS));
  }
}

TAP_MAIN_ON_DEVICES(TAP_CASE(work_is_recorded_with_its_arguments_and_not_run),
                    TAP_CASE(what_cannot_be_recorded_is_refused_and_the_recording_stays_good),
                    TAP_CASE(the_rest_of_the_library_works_during_a_recording),
                    TAP_CASE(launches_of_one_graph_follow_each_other_across_streams), TAP_CASE(a_recording_always_ends))
