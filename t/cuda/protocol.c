/* The plugin's calls to the driver, checked by the fake one. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "t/cuda/driver.h"

enum { BYTES = 1024, BLOCK_THREADS = 32 };

static fake_control *fake;

static tenon_device *open_fake(const char *spec) {
  fake = use_fake();
  return tap_open(spec);
}

static tenon_kernel *add_kernel(tenon_device *device) {
  return tap_kernel(load_module(device, "t/cuda/kernels/plain.cu", NULL), "add");
}

static tenon_status launch(tenon_device *device, tenon_kernel *add, tenon_shape shape) {
  return tenon_launch(tenon_device_stream(device), add, shape, TENON_ARGS(0, 0, NULL));
}

static CUcontext bind_context(int index) {
  CUcontext context = NULL;
  EXPECT_EQUAL(DRIVER(cuDevicePrimaryCtxRetain)(&context, index), CUDA_SUCCESS);
  EXPECT_EQUAL(DRIVER(cuCtxSetCurrent)(context), CUDA_SUCCESS);
  return context;
}

static void the_device_is_described_by_the_drivers_attributes(void) {
  const tenon_device_info *info = tenon_device_describe(open_fake("cuda:1"));
  EXPECT_CONTAINS(info->name, "Fake GPU 1");
  EXPECT_CONTAINS(info->target, "sm_90");
  EXPECT_EQUAL(info->memory_bytes, FAKE_MEMORY_BYTES);
  EXPECT_EQUAL(info->max_shared_bytes, FAKE_SHARED_BYTES);
  EXPECT_EQUAL(info->compute_units, FAKE_UNITS);
  tenon_device *third = NULL;
  EXPECT_STATUS(tenon_device_open("cuda:2", &third), TENON_ERR_NO_DEVICE);
}

static void expect_support(int managed, int concurrent, const char *feature, tenon_support wanted, const char *why) {
  fake = use_fake();
  fake->attributes[CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY] = managed;
  fake->attributes[CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS] = concurrent;
  const char *reason = NULL;
  EXPECT_EQUAL(tenon_device_supports(tap_open("cuda"), feature, &reason), wanted);
  if (why) EXPECT_CONTAINS(reason, why);
}

static void managed_support_follows_the_attributes(void) {
#if defined(__x86_64__) || defined(__powerpc64__)
  expect_support(1, 1, "managed", TENON_SUPPORT_FULL, NULL);
  expect_support(1, 1, "concurrent-managed", TENON_SUPPORT_FULL, NULL);
#else
  expect_support(1, 1, "managed", TENON_SUPPORT_EXPERIMENTAL, "tested on");
#endif
  expect_support(1, 0, "managed", TENON_SUPPORT_EXPERIMENTAL, "concurrent");
  expect_support(1, 0, "concurrent-managed", TENON_SUPPORT_NONE, "concurrent");
  expect_support(0, 0, "managed", TENON_SUPPORT_NONE, "no managed memory");
  void *pointer = NULL;
  EXPECT_STATUS(tenon_alloc(tap_open("cuda"), TENON_MEM_MANAGED, BYTES, &pointer), TENON_ERR_UNSUPPORTED);
}

static void managed_memory_is_attached_as_asked(void) {
  tenon_device *device = open_fake("cuda");
  void *global = NULL;
  void *host = NULL;
  EXPECT_OK(tenon_alloc(device, TENON_MEM_MANAGED, BYTES, &global));
  EXPECT_EQUAL(fake->managed_flags, CU_MEM_ATTACH_GLOBAL);
  EXPECT_OK(tenon_alloc(device, TENON_MEM_MANAGED_HOST, BYTES, &host));
  EXPECT_EQUAL(fake->managed_flags, CU_MEM_ATTACH_HOST);
  EXPECT_OK(tenon_attach(tenon_device_stream(device), host));
  EXPECT_EQUAL(fake->managed_flags, CU_MEM_ATTACH_SINGLE);
  EXPECT_OK(tenon_free(global));
  EXPECT_OK(tenon_free(host));
}

static void empty_and_impossible_sizes_never_reach_the_driver(void) {
  tenon_device *device = open_fake("cuda");
  tenon_kernel *add = add_kernel(device);
  size_t call_count = fake->call_count;
  void *pointer = NULL;
  for (tenon_memory kind = TENON_MEM_DEVICE; kind <= TENON_MEM_MANAGED_HOST; kind++)
    EXPECT_OK(tenon_alloc(device, kind, 0, &pointer));
  EXPECT_OK(tenon_copy(tenon_device_stream(device), NULL, NULL, 0));
  EXPECT_OK(launch(device, add, tenon_cover(0, BLOCK_THREADS)));
  EXPECT_EQUAL(fake->call_count, call_count);

  size_t live_count = fake->live_count;
  for (tenon_memory kind = TENON_MEM_DEVICE; kind <= TENON_MEM_MANAGED_HOST; kind++) {
    EXPECT_STATUS(tenon_alloc(device, kind, SIZE_MAX / 4, &pointer), TENON_ERR_NO_MEMORY);
  }
  EXPECT_EQUAL(fake->live_count, live_count);
}

static void a_launch_gives_the_driver_its_shape(void) {
  tenon_device *device = open_fake("cuda:1");
  const tenon_shape shape = {
      .grid = {2, 3, 1}, .block = {8, 4, 2}, .shared_bytes = FAKE_SHARED_BYTES - FAKE_STATIC_SHARED_BYTES};
  tenon_kernel *add = add_kernel(device);
  EXPECT_OK(launch(device, add, shape));
  const fake_launch *seen = &fake->launch;
  EXPECT(seen->device == 1 && !seen->cooperative && seen->shared_bytes == shape.shared_bytes);
  EXPECT(seen->grid[0] == shape.grid.x && seen->grid[1] == shape.grid.y && seen->grid[2] == shape.grid.z);
  EXPECT(seen->block[0] == shape.block.x && seen->block[1] == shape.block.y && seen->block[2] == shape.block.z);

  tenon_shape too_much = shape;
  too_much.shared_bytes++;
  EXPECT_STATUS(launch(device, add, too_much), TENON_ERR_LAUNCH);
  EXPECT_EQUAL(fake->launch_count, 1);
}

static void attributes_limits_and_priorities_are_the_drivers(void) {
  tenon_device *device = open_fake("cuda:1");
  tenon_kernel_info info;
  tenon_uuid uuid;
  int units = 0;
  bool can = false;
  EXPECT_OK(tenon_kernel_describe(add_kernel(device), &info));
  EXPECT(info.register_count == FAKE_REGISTERS && info.static_shared_bytes == FAKE_STATIC_SHARED_BYTES);
  EXPECT_OK(tenon_device_uuid(device, &uuid));
  EXPECT_OK(tenon_device_cuda_attribute(device, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, &units));
  EXPECT_OK(tenon_device_set_limit(device, TENON_LIMIT_HEAP, FAKE_MEMORY_BYTES / 2));
  EXPECT(uuid.bytes[0] == 2 && units == FAKE_UNITS && fake->limits[CU_LIMIT_MALLOC_HEAP_SIZE] == FAKE_MEMORY_BYTES / 2);
  EXPECT_OK(tenon_device_can_reach(device, 0, &can));
  EXPECT(can && !fake->reaches[1][0]);
  EXPECT_OK(tenon_device_enable_peer(device, 0));
  EXPECT(fake->reaches[1][0]);

  tenon_stream *stream = NULL;
  EXPECT_OK(tenon_stream_create_with_priority(device, FAKE_PRIORITIES, &stream));
  EXPECT(fake->priority == -FAKE_PRIORITIES);
  tenon_stream_destroy(stream);
}

static void a_cooperative_launch_fills_the_device_and_no_more(void) {
  tenon_device *device = open_fake("cuda");
  tenon_kernel *add = add_kernel(device);
  size_t blocks = 0;
  size_t block_threads = 0;
  EXPECT_OK(tenon_kernel_good_block_threads(add, 0, &block_threads));
  EXPECT_EQUAL(block_threads, FAKE_GOOD_BLOCK_THREADS);
  EXPECT_OK(tenon_kernel_max_cooperative_blocks(add, block_threads, 0, &blocks));
  EXPECT_EQUAL(blocks, FAKE_UNITS * FAKE_BLOCKS_PER_UNIT);
  tenon_shape shape = tenon_blocks(blocks, block_threads);
  shape.flags = TENON_COOPERATIVE;
  EXPECT_OK(launch(device, add, shape));
  EXPECT(fake->launch.cooperative);
  shape.grid.x++;
  EXPECT_STATUS(launch(device, add, shape), TENON_ERR_LAUNCH);
}

static void a_launch_is_one_driver_call(void) {
  tenon_device *device = open_fake("cuda");
  tenon_kernel *add = add_kernel(device);
  size_t call_count = fake->call_count;
  EXPECT_OK(launch(device, add, tenon_blocks(1, 1)));
  EXPECT_EQUAL(fake->call_count - call_count, 1);
}

static void an_older_driver_gets_the_context_for_a_launch(void) {
  fake = use_fake();
  fake->version = FAKE_VERSION - 1;
  tenon_device *device = tap_open("cuda");
  CUcontext callers = bind_context(1);
  EXPECT_OK(launch(device, add_kernel(device), tenon_blocks(1, 1)));
  EXPECT(current_context() == callers);
}

static void two_devices_exchange_data_under_the_callers_context(void) {
  tenon_device *devices[] = {open_fake("cuda:0"), tap_open("cuda:1")};
  CUcontext callers = bind_context(1);
  tenon_stream *first = tenon_device_stream(devices[0]);
  tenon_stream *second = tenon_device_stream(devices[1]);
  void *here = NULL;
  void *there = NULL;
  tenon_event *filled = NULL;
  const uint16_t pattern = 0x1234;
  uint16_t result[2] = {0};
  EXPECT_OK(tenon_alloc(devices[0], TENON_MEM_DEVICE, sizeof result, &here));
  EXPECT_OK(tenon_alloc(devices[1], TENON_MEM_DEVICE, sizeof result, &there));
  EXPECT_OK(tenon_event_create(devices[0], &filled));
  EXPECT_OK(tenon_fill(first, here, &pattern, sizeof pattern, 2));
  EXPECT_OK(launch(devices[0], add_kernel(devices[0]), tenon_blocks(1, 1)));
  EXPECT_OK(tenon_event_record(first, filled));
  EXPECT_OK(tenon_stream_wait(second, filled));
  EXPECT_OK(tenon_copy(second, there, here, sizeof result));
  EXPECT_OK(tenon_copy(second, result, there, sizeof result));
  tenon_event_destroy(filled);
  EXPECT_OK(tenon_free(here));
  EXPECT_OK(tenon_free(there));
  EXPECT(result[0] == pattern && result[1] == pattern);
  EXPECT(current_context() == callers);
  EXPECT_THAT(!fake->violation[0], "%s", fake->violation);
}

static void *free_memory(void *pointer) { return tenon_free(pointer) == TENON_OK ? pointer : NULL; }

static void memory_keeps_the_context_until_another_thread_frees_it(void) {
  fake = use_fake();
  tenon_device *device = NULL;
  void *pointer = NULL;
  void *freed = NULL;
  EXPECT_OK(tenon_device_open("cuda", &device));
  EXPECT_OK(tenon_alloc(device, TENON_MEM_DEVICE, BYTES, &pointer));
  tenon_device_close(device);
  EXPECT(fake->retained[0] > 0);
  pthread_t other;
  EXPECT(pthread_create(&other, NULL, free_memory, pointer) == 0 && pthread_join(other, &freed) == 0);
  EXPECT(freed == pointer && current_context() == NULL);
  expect_fake_is_clean(fake);
}

static void a_child_of_fork_is_told_and_calls_no_driver(void) {
  tenon_device *device = open_fake("cuda");
  tenon_device *again = NULL;
  pid_t child = fork();
  if (child == 0) {
    size_t call_count = fake->call_count;
    bool told = tenon_sync(tenon_device_stream(device)) == TENON_ERR_UNSUPPORTED &&
                strstr(tenon_last_error(), "fork") && tenon_device_open("cuda", &again) == TENON_ERR_UNSUPPORTED &&
                strstr(tenon_last_error(), "fork");
    tenon_device_close(device);
    _exit(told && fake->call_count == call_count ? EXIT_SUCCESS : EXIT_FAILURE);
  }
  int status = -1;
  EXPECT_EQUAL(waitpid(child, &status, 0), child);
  EXPECT_EQUAL(status, 0);
  EXPECT_OK(tenon_sync(tenon_device_stream(device)));
}

TAP_MAIN(TAP_CASE(the_device_is_described_by_the_drivers_attributes), TAP_CASE(managed_support_follows_the_attributes),
         TAP_CASE(managed_memory_is_attached_as_asked), TAP_CASE(empty_and_impossible_sizes_never_reach_the_driver),
         TAP_CASE(a_launch_gives_the_driver_its_shape), TAP_CASE(attributes_limits_and_priorities_are_the_drivers),
         TAP_CASE(a_cooperative_launch_fills_the_device_and_no_more), TAP_CASE(a_launch_is_one_driver_call),
         TAP_ISOLATED(an_older_driver_gets_the_context_for_a_launch),
         TAP_ISOLATED(two_devices_exchange_data_under_the_callers_context),
         TAP_ISOLATED(memory_keeps_the_context_until_another_thread_frees_it),
         TAP_ISOLATED(a_child_of_fork_is_told_and_calls_no_driver))
