/* The plugin's optional entries, called through its table: on the fake driver, and on a GPU if there is one. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <tenon/backend.h>

#include "t/cuda/driver.h"

enum { BYTES = 4096, MESSAGE_BYTES = 1024, MARK = 7 };

static char message[MESSAGE_BYTES];
static const tenon_backend *cuda;
static void *device, *stream;

#define EXPECT_DONE(call) EXPECT_THAT((call) == TENON_OK, "%s failed: %s", #call, message)

TN_PRINTF(2) static tenon_status keep_message(tenon_status status, const char *format, ...) {
  va_list values;
  va_start(values, format);
  (void)vsnprintf(message, sizeof message, format, values);
  va_end(values);
  return status;
}

static void open_device(void) {
  static const tenon_services services = {.size = sizeof services, .abi = TENON_BACKEND_ABI, .fail = keep_message};
  void *plugin = dlopen(tap_build_path(".libs/tenon-cuda.so"), RTLD_NOW | RTLD_LOCAL);
  EXPECT_THAT(plugin, "%s", dlerror());
  __typeof__(&tenon_backend_entry) entry = NULL;
  *(void **)&entry = dlsym(plugin, "tenon_backend_entry");
  cuda = entry(&services);

  int count = 0;
  if (cuda->device_count(NULL, &count) == TENON_ERR_NO_DEVICE) SKIP("needs a GPU: %s", message);
  tenon_device_traits traits = {0};
  EXPECT_DONE(cuda->device_open(NULL, 0, &traits, &device));
  EXPECT_DONE(cuda->stream_create(device, &stream));
}

static unsigned char *allocate(tenon_memory kind) {
  void *pointer = NULL;
  EXPECT_DONE(cuda->alloc(device, kind, BYTES, &pointer));
  return pointer;
}

static void check_locate(tenon_memory kind) {
  unsigned char *memory = allocate(kind);
  tenon_place place;
  EXPECT_DONE(cuda->locate(device, memory + MARK, &place));
  EXPECT(place.known && place.kind == kind && place.device_index == 0);
  EXPECT(place.base == memory && place.bytes == BYTES);
  cuda->free(device, kind, memory, BYTES);
}

static void check_pin(void) {
  void *ordinary = tap_host_memory(BYTES);
  tenon_place place;
  EXPECT_DONE(cuda->locate(device, ordinary, &place));
  EXPECT(!place.known);
  EXPECT_DONE(cuda->pin(device, ordinary, BYTES));
  EXPECT_DONE(cuda->locate(device, ordinary, &place));
  EXPECT(place.known && place.kind == TENON_MEM_PINNED);
  cuda->unpin(device, ordinary);
  EXPECT_DONE(cuda->locate(device, ordinary, &place));
  EXPECT(!place.known);
}

static void check_hints(void) {
  unsigned char *managed = allocate(TENON_MEM_MANAGED);
  managed[0] = MARK;
  for (tenon_hint hint = TENON_HINT_PREFETCH; hint <= TENON_HINT_FORGET_ADVICE; hint++) {
    EXPECT_DONE(cuda->hint(stream, managed, BYTES, hint, false));
    EXPECT_DONE(cuda->hint(stream, managed, BYTES, hint, true));
  }
  EXPECT_DONE(cuda->stream_sync(stream));
  EXPECT_EQUAL(managed[0], MARK);
  cuda->free(device, TENON_MEM_MANAGED, managed, BYTES);
}

static void check_strided_copy(tenon_memory kind) {
  enum { ROW = 5, ROWS = 3, PLANES = 2, DENSE_PLANE = ROW * ROWS, WIDE_ROW = 16, WIDE_PLANE = 4 * WIDE_ROW };
  unsigned char *wide = allocate(TENON_MEM_PINNED);
  unsigned char *dense = allocate(kind);
  unsigned char result[DENSE_PLANE * PLANES];
  for (size_t i = 0; i < BYTES; i++) wide[i] = (unsigned char)i;
  tenon_strided_job job = {dense, wide, ROW, ROWS, PLANES, ROW, DENSE_PLANE, WIDE_ROW, WIDE_PLANE};
  EXPECT_DONE(cuda->copy_strided(stream, &job));
  EXPECT_DONE(cuda->copy(stream, result, dense, sizeof result));
  EXPECT_DONE(cuda->stream_sync(stream));
  for (size_t i = 0; i < sizeof result; i++)
    EXPECT_EQUAL(result[i], i / DENSE_PLANE * WIDE_PLANE + i / ROW % ROWS * WIDE_ROW + i % ROW);

  job.src_plane_stride++;
  EXPECT_EQUAL(cuda->copy_strided(stream, &job), TENON_ERR_UNSUPPORTED);
  cuda->free(device, kind, dense, BYTES);
  cuda->free(device, TENON_MEM_PINNED, wide, BYTES);
}

static void set_flag(void *flag) { atomic_store((atomic_bool *)flag, true); }

static void check_host_call_and_queries(void) {
  static atomic_bool called;
  void *event = NULL;
  bool stream_done = false, event_done = false;
  EXPECT_DONE(cuda->event_create(device, false, &event));
  EXPECT_DONE(cuda->stream_call(stream, set_flag, &called));
  EXPECT_DONE(cuda->event_record(stream, event));
  while (!stream_done) EXPECT_DONE(cuda->stream_query(stream, &stream_done));
  EXPECT_DONE(cuda->event_query(event, &event_done));
  EXPECT(called && event_done);
  cuda->event_destroy(event);
}

static void *end_recording(void *graph) { return cuda->graph_end(stream, (void **)graph) == TENON_OK ? graph : NULL; }

static void check_graph(void) {
  unsigned char *on_device = allocate(TENON_MEM_DEVICE);
  unsigned char *pinned = allocate(TENON_MEM_PINNED);
  const unsigned char mark = MARK;
  pinned[BYTES - 1] = 0;
  EXPECT_DONE(cuda->graph_begin(stream));
  EXPECT_DONE(cuda->fill(stream, on_device, &mark, 1, BYTES));
  cuda->free(device, TENON_MEM_DEVICE, allocate(TENON_MEM_DEVICE), BYTES);
  cuda->free(device, TENON_MEM_PINNED, allocate(TENON_MEM_PINNED), BYTES);
  EXPECT_DONE(cuda->copy(stream, pinned, on_device, 1));
  EXPECT_DONE(cuda->copy(stream, pinned + BYTES - 1, pinned, 1));

  void *graph = NULL;
  void *ended = NULL;
  pthread_t other;
  EXPECT(pthread_create(&other, NULL, end_recording, (void *)&graph) == 0 && pthread_join(other, &ended) == 0);
  EXPECT_THAT(ended, "%s", message);
  EXPECT_DONE(cuda->stream_sync(stream));
  EXPECT_EQUAL(pinned[BYTES - 1], 0);
  EXPECT_DONE(cuda->graph_launch(stream, graph));
  EXPECT_DONE(cuda->stream_sync(stream));
  EXPECT_EQUAL(pinned[BYTES - 1], MARK);
  cuda->graph_destroy(graph);
  cuda->free(device, TENON_MEM_DEVICE, on_device, BYTES);
  cuda->free(device, TENON_MEM_PINNED, pinned, BYTES);
}

static void close_device(void) {
  cuda->stream_destroy(stream);
  cuda->device_close(device);
}

static void optional_entries_work_on_a_gpu(void) {
  open_device();
  check_graph();
  check_strided_copy(TENON_MEM_DEVICE);
  check_strided_copy(TENON_MEM_PINNED);
  check_host_call_and_queries();
  check_hints();
  check_pin();
  check_locate(TENON_MEM_DEVICE);
  check_locate(TENON_MEM_PINNED);
  check_locate(TENON_MEM_MANAGED);
  close_device();
}

static void optional_entries_keep_the_protocol(void) {
  const fake_control *fake = use_fake();
  optional_entries_work_on_a_gpu();
  expect_fake_is_clean(fake);
}

static void hints_do_nothing_without_concurrent_managed_access(void) {
  fake_control *fake = use_fake();
  fake->attributes[CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS] = 0;
  open_device();
  check_hints();
  close_device();
  expect_fake_is_clean(fake);
}

static void work_that_is_not_ready_is_no_error(void) {
  fake_control *fake = use_fake();
  open_device();
  bool done = true;
  fake->fail_name = "cuStreamQuery";
  fake->fail_with = CUDA_ERROR_NOT_READY;
  EXPECT_DONE(cuda->stream_query(stream, &done));
  EXPECT(!done);
  close_device();
}

static void a_recording_ends_whichever_driver_call_fails(void) {
  fake_control *fake = use_fake();
  open_device();
  fake->fail_with = CUDA_ERROR_UNKNOWN;
  size_t position = 0;
  do {
    void *graph = NULL;
    EXPECT_DONE(cuda->graph_begin(stream));
    fake->failed_call = NULL;
    fake->fail_at = fake->call_count + ++position;
    tenon_status status = cuda->graph_end(stream, &graph);
    fake->fail_at = 0;
    if (status == TENON_OK) cuda->graph_destroy(graph);
    EXPECT_DONE(cuda->stream_sync(stream));
  } while (fake->failed_call);
  close_device();
  expect_fake_is_clean(fake);
}

TAP_MAIN(TAP_ISOLATED(optional_entries_work_on_a_gpu), TAP_ISOLATED(optional_entries_keep_the_protocol),
         TAP_ISOLATED(hints_do_nothing_without_concurrent_managed_access),
         TAP_ISOLATED(work_that_is_not_ready_is_no_error), TAP_ISOLATED(a_recording_ends_whichever_driver_call_fails))
