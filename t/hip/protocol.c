/* The plugin's calls to the HIP runtime, checked by the fake one. */
#include <hip/hip_runtime_api.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "t/cuda/forking.h"
#include "t/cuda/workout.h"
#include "t/hip/runtime.h"

enum { BYTES = 1024, WARP_LANES = 32 };

#define RUNTIME(call) ((__typeof__(&(call)))runtime_function(#call))
static any_function *runtime_function(const char *name) {
  void *address = dlsym(fake_library, name);
  any_function *function = NULL;
  memcpy((void *)&function, (const void *)&address, sizeof function);
  return function;
}

static void free_memory(void *pointer) { tenon_free(pointer); }

static void *memory_of(tenon_device *device, tenon_memory kind) {
  void *pointer = NULL;
  EXPECT_OK(tenon_alloc(device, kind, BYTES, &pointer));
  tap_defer(free_memory, pointer);
  return pointer;
}

static void the_device_has_warps_of_32_and_is_experimental(void) {
  tenon_device *device = open_fake("hip:1");
  const tenon_device_info *info = tenon_device_describe(device);
  EXPECT_CONTAINS(info->name, "Fake GPU 1");
  EXPECT(strcmp(info->target, "gfx90a") == 0);
  EXPECT_EQUAL(info->warp_size, WARP_LANES);
  EXPECT_EQUAL(info->max_shared_bytes, FAKE_HIP_SHARED_BYTES);
  for (const char *const *feature = OPTIONS("kernels", "cooperative", "graphs", "sharing"); *feature; feature++) {
    const char *reason = NULL;
    EXPECT_EQUAL(tenon_device_supports(device, *feature, &reason), TENON_SUPPORT_EXPERIMENTAL);
    EXPECT_CONTAINS(reason, "has not run on AMD hardware");
  }
  expect_no_breach();
}

static void a_version_that_was_not_checked_is_refused_by_name(void) {
  static const struct {
    int version;
    const char *name;
  } refused[] = {{50731921, "is HIP 5.7"}, {80000000, "is HIP 8.0"}};
  const int newest_checked = 70100000;
  use_fake_runtime();
  for (size_t i = 0; i < TN_COUNT(refused); i++) {
    tenon_device *device = NULL;
    fake_runtime->version = refused[i].version;
    EXPECT_STATUS(tenon_device_open("hip,cpu", &device), TENON_ERR_BACKEND);
    EXPECT_MESSAGE(refused[i].name);
  }
  fake_runtime->version = newest_checked;
  EXPECT(tap_open("hip"));
}

/* The runtime's own start is not repeated, so it comes first. */
static void an_error_at_each_call_leaks_nothing_and_leaves_the_device_usable(void) {
  need_compiler();
  int count = 0;
  use_fake_runtime();
  EXPECT_OK(tenon_device_count("hip", &count));
  size_t position = 0;
  do {
    use_fake_runtime();
    fake->fail_at = ++position;
    fake->fail_with = CUDA_ERROR_OUT_OF_MEMORY;
    belongings all = {.spec = "hip:1"};
    tenon_status status = work(&all);
    if (status != TENON_OK) {
      EXPECT_THAT(status == TENON_ERR_NO_MEMORY, "call %zu, %s: %s", position, fake->failed_call, tenon_last_error());
      EXPECT_MESSAGE("the HIP driver's hip");
      EXPECT_OK(work(&all));
    }
    EXPECT(release(&all));
    expect_no_breach();
    EXPECT_EQUAL(fake->live_count, 0);

    fake->fail_at = 0;
    int current = -1;
    EXPECT_EQUAL(RUNTIME(hipGetDevice)(&current), hipSuccess);
    if (!fake->failed_call || strcmp(fake->failed_call, "cuCtxSetCurrent") != 0) EXPECT_EQUAL(current, 0);
    EXPECT_EQUAL(RUNTIME(hipSetDevice)(0), hipSuccess);
  } while (fake->failed_call);
  EXPECT(position > FEWEST_CALLS);
}

static void memory_of_each_kind_is_made_and_recognised(void) {
  tenon_device *device = open_fake("hip:1");
  memory_of(device, TENON_MEM_DEVICE);
  EXPECT_EQUAL(fake_runtime->device_flags, hipDeviceMallocDefault);
  memory_of(device, TENON_MEM_SHAREABLE);
  EXPECT_EQUAL(fake_runtime->device_flags, hipDeviceMallocFinegrained);
  void *managed = memory_of(device, TENON_MEM_MANAGED);
  EXPECT_OK(tenon_prefetch(tenon_device_stream(device), managed, BYTES, TENON_ON_HOST));
  EXPECT_OK(tenon_advise(tenon_device_stream(device), managed, BYTES, TENON_ADVISE_NOTHING, TENON_ON_DEVICE));

  char *foreign = NULL;
  tenon_pointer_info info;
  EXPECT(RUNTIME(hipSetDevice)(1) == hipSuccess && RUNTIME(hipMalloc)((void **)&foreign, BYTES) == hipSuccess);
  EXPECT_OK(tenon_pointer_describe(device, foreign + 1, &info));
  EXPECT(info.base == foreign && info.bytes == BYTES && info.kind == TENON_MEM_DEVICE && info.device_index == 1);
  for (int refuses = 0; refuses < 2; refuses++) {
    fake_runtime->refuses_ordinary_memory = refuses;
    EXPECT_OK(tenon_pointer_describe(device, &refuses, &info));
    EXPECT_EQUAL(info.origin, TENON_POINTER_ORDINARY);
  }
  expect_no_breach();
}

static void memory_that_the_device_sees_elsewhere_is_not_pinned(void) {
  tenon_device *device = open_fake("hip");
  void *memory = tap_host_memory(BYTES);
  const size_t live_count = fake->live_count;
  fake_runtime->moves_registered_memory = true;
  EXPECT_STATUS(tenon_pin(device, memory, BYTES), TENON_ERR_UNSUPPORTED);
  EXPECT_EQUAL(fake->live_count, live_count);
  fake_runtime->moves_registered_memory = false;
  EXPECT_OK(tenon_pin(device, memory, BYTES));
  EXPECT_OK(tenon_unpin(memory));
  expect_no_breach();
}

static void a_graph_replays_fills_and_a_copy(void) {
  tenon_device *device = open_fake("hip:1");
  tenon_stream *stream = tenon_device_stream(device);
  char *source = memory_of(device, TENON_MEM_DEVICE);
  char *target = memory_of(device, TENON_MEM_PINNED);
  memset(target, 0, BYTES);
  tenon_graph *graph = NULL;
  EXPECT_OK(tenon_graph_begin(stream));
  EXPECT_OK(tenon_fill(stream, source, "abcd", 4, 2));
  EXPECT_OK(tenon_fill(stream, source + 2, "xy", 2, 1));
  EXPECT_OK(tenon_fill(stream, source + 1, ".", 1, 1));
  EXPECT_OK(tenon_copy(stream, target, source, strlen("a.xyabcd")));
  EXPECT_OK(tenon_graph_end(stream, &graph));
  EXPECT_EQUAL(target[0], 0);
  EXPECT_OK(tenon_graph_launch(stream, graph));
  EXPECT_OK(tenon_sync(stream));
  tenon_graph_destroy(graph);
  EXPECT_CONTAINS(target, "a.xyabcd");
  expect_no_breach();
}

static void memory_is_allocated_during_a_recording(void) {
  tenon_device *device = open_fake("hip");
  tenon_stream *stream = tenon_device_stream(device);
  tenon_graph *graph = NULL;
  const size_t live_count = fake->live_count;
  EXPECT_OK(tenon_graph_begin(stream));
  char *source = memory_of(device, TENON_MEM_DEVICE);
  EXPECT_OK(tenon_fill(stream, source, "abc", 4, 1));
  char *target = memory_of(device, TENON_MEM_MANAGED);
  EXPECT_OK(tenon_copy(stream, target, source, 4));
  EXPECT(fake->live_count >= live_count + 2);
  EXPECT_OK(tenon_graph_end(stream, &graph));
  tap_defer(tap_destroy_graph, graph);
  EXPECT_OK(tenon_graph_launch(stream, graph));
  EXPECT_OK(tenon_sync(stream));
  EXPECT_CONTAINS(target, "abc");
  expect_no_breach();
}

/* The planes are not a whole number of rows apart, and the source's rows overlap. */
static void a_graph_replays_a_strided_copy_that_the_runtime_does_not_take(void) {
  enum { ROW = 1 << 16, PITCH = 2 * ROW, PLANE = 2 * PITCH + 1, ALL = 2 * PLANE, STEP = ROW / 2, CYCLE = 251 };
  tenon_device *device = open_fake("hip");
  tenon_stream *stream = tenon_device_stream(device);
  unsigned char *source = NULL;
  unsigned char *target = NULL;
  EXPECT_OK(tenon_alloc(device, TENON_MEM_PINNED, ALL, (void **)&source));
  tap_defer(free_memory, source);
  EXPECT_OK(tenon_alloc(device, TENON_MEM_DEVICE, ALL, (void **)&target));
  tap_defer(free_memory, target);
  for (size_t i = 0; i < ALL; i++) source[i] = (unsigned char)(i % CYCLE);

  for (const size_t *stride = (const size_t[]){ROW, STEP, 0}; *stride; stride++) {
    tenon_graph *graph = NULL;
    memset(target, 0, ALL);
    EXPECT_OK(tenon_graph_begin(stream));
    EXPECT_OK(tenon_copy3d(stream, target, (tenon_pitch){PITCH, PLANE}, source, (tenon_pitch){*stride, PLANE},
                           (tenon_dim){ROW, 2, 2}));
    EXPECT_OK(tenon_graph_end(stream, &graph));
    tap_defer(tap_destroy_graph, graph);
    EXPECT_OK(tenon_graph_launch(stream, graph));
    EXPECT_OK(tenon_sync(stream));
    for (size_t row = 0; row < 4; row++) {
      const size_t plane_start = row / 2 * PLANE;
      EXPECT(memcmp(target + plane_start + row % 2 * PITCH, source + plane_start + row % 2 * *stride, ROW) == 0);
    }
  }
  expect_no_breach();
}

/* Rows this long go to the runtime, not to Tenon's own kernel. */
static void a_strided_copy_lands_on_its_rows(void) {
  enum { ROW = 1 << 16, PITCH = 2 * ROW, PLANE = 3 * PITCH, ALL = 2 * PLANE };
  tenon_device *device = open_fake("hip:1");
  char *source = NULL;
  char *target = NULL;
  EXPECT_OK(tenon_alloc(device, TENON_MEM_PINNED, ALL, (void **)&source));
  EXPECT_OK(tenon_alloc(device, TENON_MEM_DEVICE, ALL, (void **)&target));
  memset(target, 0, ALL);
  for (size_t i = 0; i < ALL; i++) source[i] = (char)(1 + i / ROW);
  EXPECT_OK(tenon_copy3d(tenon_device_stream(device), target, (tenon_pitch){PITCH, PLANE}, source,
                         (tenon_pitch){ROW, PITCH}, (tenon_dim){ROW, 2, 2}));
  const char wanted[] = {1, 0, 2, 0, 0, 0, 3, 0, 4, 0, 0, 0};
  for (size_t i = 0; i < sizeof wanted; i++)
    EXPECT(target[i * ROW] == wanted[i] && target[(i + 1) * ROW - 1] == wanted[i]);
  EXPECT(tenon_free(source) == TENON_OK && tenon_free(target) == TENON_OK);
  expect_no_breach();
}

static void a_transfer_opens_peer_access_and_memory_is_exported(void) {
  tenon_device *near = open_fake("hip:1");
  void *remote = memory_of(tap_open("hip:0"), TENON_MEM_SHAREABLE);
  tenon_transfer *transfer = NULL;
  EXPECT_OK(tenon_transfer_create(near, &(tenon_segment){remote, memory_of(near, TENON_MEM_DEVICE), BYTES}, 1, NULL,
                                  &transfer));
  tenon_transfer_destroy(transfer);
  EXPECT(fake->reaches[1][0] && !fake->reaches[0][1]);
  tenon_share share;
  EXPECT_OK(tenon_export(remote, &share));
  expect_no_breach();
}

static void only_a_stream_of_the_same_device_is_wrapped(void) {
  tenon_device *device = open_fake("hip:1");
  void *native = tenon_stream_native(tenon_device_stream(device));
  tenon_stream *wrapped = NULL;
  EXPECT_STATUS(tenon_stream_wrap(tap_open("hip:0"), native, &wrapped), TENON_ERR_INVALID);
  EXPECT_MESSAGE("is of hip:1");
  EXPECT_STATUS(tenon_stream_wrap(device, hipStreamPerThread, &wrapped), TENON_ERR_INVALID);
  EXPECT_OK(tenon_stream_wrap(device, native, &wrapped));
  EXPECT_OK(tenon_sync(wrapped));
  tenon_stream_destroy(wrapped);
  EXPECT_OK(tenon_sync(tenon_device_stream(device)));
  expect_no_breach();
}

static void a_child_of_fork_is_told(void) {
  tenon_device *device = open_fake("hip");
  pid_t child = fork();
  if (child == 0) {
    const bool told = tenon_device_open("hip", &device) == TENON_ERR_UNSUPPORTED && strstr(tenon_last_error(), "fork");
    _exit(told ? EXIT_SUCCESS : EXIT_FAILURE);
  }
  int status = -1;
  EXPECT(waitpid(child, &status, 0) == child && status == 0);
}

static void a_child_of_a_fork_during_the_start_is_told(void) {
  use_fake_runtime();
  expect_a_child_of_a_fork_during_the_start_is_told(fake, "hip");
}

TAP_MAIN(TAP_ISOLATED(a_child_of_a_fork_during_the_start_is_told), TAP_ISOLATED(memory_is_allocated_during_a_recording),
         TAP_ISOLATED(a_graph_replays_a_strided_copy_that_the_runtime_does_not_take),
         TAP_ISOLATED(the_device_has_warps_of_32_and_is_experimental),
         TAP_ISOLATED(a_version_that_was_not_checked_is_refused_by_name),
         TAP_ISOLATED(an_error_at_each_call_leaks_nothing_and_leaves_the_device_usable),
         TAP_ISOLATED(memory_of_each_kind_is_made_and_recognised),
         TAP_ISOLATED(memory_that_the_device_sees_elsewhere_is_not_pinned),
         TAP_ISOLATED(a_graph_replays_fills_and_a_copy), TAP_ISOLATED(a_strided_copy_lands_on_its_rows),
         TAP_ISOLATED(a_transfer_opens_peer_access_and_memory_is_exported),
         TAP_ISOLATED(only_a_stream_of_the_same_device_is_wrapped), TAP_ISOLATED(a_child_of_fork_is_told))
