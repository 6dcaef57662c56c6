/* A trace keeps to the driver's protocol, whichever of its calls fails. */
#include "t/cuda/driver.h"

#include <string.h>

#include "support/file.h"

enum { BYTES = 64, FILE_LIMIT_BYTES = 1 << 20 };

/* Uses a stream of each kind, and records a graph, whose work must not be timed. */
static tenon_status run_traced(const char *spec) {
  tenon_device *device = NULL;
  tenon_stream *stream = NULL;
  tenon_graph *graph = NULL;
  void *memory = NULL;
  const char zero = 0;
  tenon_status status = tenon_device_open(spec, &device);
  if (status == TENON_OK) status = tenon_stream_create(device, &stream);
  if (status == TENON_OK) status = tenon_alloc(device, TENON_MEM_DEVICE, BYTES, &memory);
  if (status == TENON_OK) status = tenon_fill(tenon_device_stream(device), memory, &zero, 1, BYTES);
  if (status == TENON_OK) status = tenon_graph_begin(stream);
  if (status == TENON_OK) status = tenon_fill(stream, memory, &zero, 1, BYTES);
  if (status == TENON_OK) status = tenon_trace_write();
  if (status == TENON_OK) status = tenon_graph_end(stream, &graph);
  if (status == TENON_OK) status = tenon_graph_launch(stream, graph);
  if (status == TENON_OK) status = tenon_sync(stream);
  tenon_device_close(device);
  tenon_graph_destroy(graph);
  tenon_stream_destroy(stream);
  (void)tenon_free(memory);
  return status;
}

static const char *read_trace(const char *path) {
  tn_text text = {0};
  EXPECT_EQUAL(tn_file_read(path, FILE_LIMIT_BYTES, &text), 0);
  const char *copy = tap_format("%s", tn_text_string(&text));
  tn_text_free(&text);
  return copy;
}

static void times_are_the_drivers(void) {
  fake_control *fake = use_fake();
  const char *path = tap_format("%s/run.json", tap_directory());
  EXPECT_OK(run_traced(tap_format("cuda:1 trace=%s", path)));
  expect_fake_is_clean(fake);
  const char *trace = read_trace(path);
  EXPECT_CONTAINS(trace, "cuda:1 stream 1");
  const char *fill = strstr(trace, "\"cat\":\"fill\"");
  EXPECT(fill && !strstr(fill + 1, "\"cat\":\"fill\""));
  EXPECT(strstr(trace, tap_format("\"dur\":%d000.00", FAKE_ELAPSED_MILLISECONDS)) ||
         strstr(trace, tap_format("\"dur\":%d999.99", FAKE_ELAPSED_MILLISECONDS - 1)));
}

static void work_that_cannot_be_timed_still_runs_and_is_listed(void) {
  fake_control *fake = use_fake();
  const char *path = tap_format("%s/run.json", tap_directory());
  fake->fail_name = "cuEventElapsedTime";
  fake->fail_with = CUDA_ERROR_UNKNOWN;
  EXPECT_OK(run_traced(tap_format("cuda trace=%s", path)));
  EXPECT_CONTAINS(read_trace(path), "\"name\":\"fill\",\"args\":{\"bytes\":64,\"untimed\":true}");
}

static void no_failure_leaks(void) {
  fake_control *fake = use_fake();
  const char *spec = tap_format("cuda trace=%s/run.json", tap_directory());
  EXPECT_OK(run_traced(spec));
  use_fake();
  EXPECT_OK(run_traced(spec));
  const size_t call_count = fake->call_count;
  for (size_t failing = 1; failing <= call_count; failing++) {
    use_fake();
    fake->fail_at = failing;
    fake->fail_with = CUDA_ERROR_OUT_OF_MEMORY;
    (void)run_traced(spec);
    fake->fail_at = 0;
    DRIVER(cuCtxSetCurrent)(NULL); /* the call that failed may be the one that restores it */
    EXPECT_THAT(!fake->live_count, "%zu objects are left when call %zu, %s, fails", fake->live_count, failing,
                fake->failed_call);
    expect_fake_is_clean(fake);
  }
}

TAP_MAIN(TAP_ISOLATED(times_are_the_drivers), TAP_ISOLATED(work_that_cannot_be_timed_still_runs_and_is_listed),
         TAP_ISOLATED(no_failure_leaks))
