/* Errors from the driver, injected by the fake one: what each becomes, and that none loses anything. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "t/cuda/driver.h"

enum { COUNT = 64, KIND_COUNT = TENON_MEM_MANAGED_HOST + 1, FEWEST_CALLS = 50 };

/* One of each thing. */
typedef struct {
  tenon_device *device;
  tenon_stream *stream;
  tenon_event *event;
  tenon_module *module;
  tenon_kernel *kernel;
  void *memory[KIND_COUNT];
} belongings;

static fake_control *fake;

/* Makes whatever is still missing, so it can be called again after a failure. */
static tenon_status acquire(belongings *all) {
  tenon_status status = all->device ? TENON_OK : tenon_device_open("cuda", &all->device);
  if (status == TENON_OK && !all->stream) status = tenon_stream_create(all->device, &all->stream);
  if (status == TENON_OK && !all->event) status = tenon_event_create(all->device, &all->event);
  if (status == TENON_OK && !all->module)
    status = tenon_module_load(all->device, tap_source_path("t/cuda/kernels/plain.cu"), NULL, &all->module);
  if (status == TENON_OK) status = tenon_module_kernel(all->module, "add", &all->kernel);
  for (int kind = 0; kind < KIND_COUNT && status == TENON_OK; kind++) {
    if (!all->memory[kind])
      status = tenon_alloc(all->device, (tenon_memory)kind, COUNT * sizeof(int), &all->memory[kind]);
  }
  return status;
}

static tenon_status launch(const belongings *all) {
  return tenon_launch(all->stream, all->kernel, tenon_blocks(1, 1), TENON_ARGS(0, 0, NULL));
}

static tenon_status move_data(const belongings *all) {
  const int pattern = 0x01020304;
  int result = 0;
  void *counter = NULL;
  tenon_status status = tenon_fill(all->stream, all->memory[TENON_MEM_DEVICE], &pattern, sizeof pattern, COUNT);
  if (status == TENON_OK) status = tenon_module_symbol(all->module, "counter", &counter, NULL);
  if (status == TENON_OK) status = tenon_copy(all->stream, counter, all->memory[TENON_MEM_DEVICE], sizeof result);
  int *pinned = all->memory[TENON_MEM_PINNED];
  if (status == TENON_OK) status = tenon_copy(all->stream, pinned, counter, sizeof result);
  if (status == TENON_OK) status = tenon_copy(all->stream, pinned + 1, pinned, sizeof result);
  if (status == TENON_OK) status = tenon_copy(all->stream, &result, pinned + 1, sizeof result);
  if (status == TENON_OK) EXPECT_EQUAL(result, pattern);
  return status;
}

static tenon_status work(belongings *all) {
  size_t number = 0;
  double seconds = 0;
  tenon_status status = acquire(all);
  if (status == TENON_OK) status = move_data(all);
  if (status == TENON_OK) status = tenon_attach(all->stream, all->memory[TENON_MEM_MANAGED_HOST]);
  if (status == TENON_OK) status = tenon_device_free_bytes(all->device, &number);
  if (status == TENON_OK) status = tenon_kernel_good_block_threads(all->kernel, 0, &number);
  if (status == TENON_OK) status = tenon_kernel_max_cooperative_blocks(all->kernel, 1, 0, &number);
  if (status == TENON_OK) status = launch(all);
  if (status == TENON_OK) status = tenon_event_record(all->stream, all->event);
  if (status == TENON_OK) status = tenon_stream_wait(tenon_device_stream(all->device), all->event);
  if (status == TENON_OK) status = tenon_event_elapsed(all->event, all->event, &seconds);
  if (status == TENON_OK) status = tenon_sync(all->stream);
  return status;
}

/* The device goes first, and what core pools goes with its last object. Whether every free succeeded. */
static bool release(belongings *all) {
  tenon_device_close(all->device);
  tenon_stream_destroy(all->stream);
  tenon_event_destroy(all->event);
  tenon_module_destroy(all->module);
  bool freed = true;
  for (int kind = 0; kind < KIND_COUNT; kind++) freed &= tenon_free(all->memory[kind]) == TENON_OK;
  return freed;
}

static void fail_each_call_in_turn(CUresult error, tenon_status wanted, const char *error_name) {
  size_t position = 0;
  do {
    fake = use_fake();
    fake->fail_at = ++position;
    fake->fail_with = error;
    belongings all = {0};
    tenon_status status = work(&all);
    if (status != TENON_OK) {
      EXPECT_THAT(status == wanted, "call %zu, %s: %s", position, fake->failed_call, tenon_last_error());
      EXPECT_MESSAGE(error_name);
      EXPECT_MESSAGE(fake->failed_call);
      EXPECT_OK(work(&all));
    }
    EXPECT(release(&all));
    expect_fake_is_clean(fake);

    fake->fail_at = 0;
    bool could_restore = !fake->failed_call || strcmp(fake->failed_call, "cuCtxSetCurrent") != 0;
    if (could_restore) EXPECT(current_context() == NULL);
    DRIVER(cuCtxSetCurrent)(NULL);
  } while (fake->failed_call);
  EXPECT(position > FEWEST_CALLS);
}

static void an_error_at_each_driver_call_leaks_nothing_and_leaves_the_device_usable(void) {
  fail_each_call_in_turn(CUDA_ERROR_UNKNOWN, TENON_ERR_BACKEND, "CUDA_ERROR_UNKNOWN");
}

static void no_memory_at_each_driver_call_leaks_nothing_and_leaves_the_device_usable(void) {
  fail_each_call_in_turn(CUDA_ERROR_OUT_OF_MEMORY, TENON_ERR_NO_MEMORY, "CUDA_ERROR_OUT_OF_MEMORY");
}

static void fail(const char *name, CUresult error) {
  fake->fail_name = name;
  fake->fail_with = error;
}

static void a_refused_launch_and_a_fault_are_told_apart(void) {
  fake = use_fake();
  belongings all = {0};
  EXPECT_OK(acquire(&all));
  fail("cuLaunchKernel", CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES);
  EXPECT_STATUS(launch(&all), TENON_ERR_LAUNCH);
  EXPECT_MESSAGE("CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES");
  fail("cuLaunchKernel", CUDA_ERROR_INVALID_VALUE);
  EXPECT_STATUS(launch(&all), TENON_ERR_LAUNCH);
  fail(NULL, CUDA_SUCCESS);
  EXPECT_OK(work(&all));

  EXPECT_OK(launch(&all));
  fail("", CUDA_ERROR_ILLEGAL_ADDRESS);
  EXPECT_STATUS(tenon_sync(all.stream), TENON_ERR_FAULT);
  EXPECT_MESSAGE("CUDA_ERROR_ILLEGAL_ADDRESS");
  EXPECT_STATUS(launch(&all), TENON_ERR_FAULT);
  EXPECT(release(&all));
  expect_fake_is_clean(fake);
}

static void releases_accept_a_driver_that_is_shutting_down(void) {
  const CUresult errors[] = {CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_CONTEXT_IS_DESTROYED};
  for (size_t i = 0; i < TN_COUNT(errors); i++) {
    fake = use_fake();
    belongings all = {0};
    EXPECT_OK(work(&all));
    EXPECT_OK(launch(&all));
    fail("", errors[i]);
    EXPECT(release(&all));
    expect_fake_is_clean(fake);
  }
}

static belongings left_for_exit;

static void release_at_exit(void) {
  fail("", CUDA_ERROR_DEINITIALIZED);
  if (!release(&left_for_exit) || fake->live_count) _exit(EXIT_FAILURE);
}

static void releases_work_from_an_exit_handler(void) {
  EXPECT_EQUAL(atexit(release_at_exit), 0);
  fake = use_fake();
  EXPECT_OK(work(&left_for_exit));
}

static void elapsed_time_comes_in_seconds(void) {
  fake = use_fake();
  belongings all = {0};
  const double milliseconds_per_second = 1000;
  double seconds = 0;
  tenon_event *later = NULL;
  EXPECT_OK(work(&all));
  EXPECT_OK(tenon_event_create(all.device, &later));
  EXPECT_OK(tenon_event_record(all.stream, later));
  EXPECT_OK(tenon_event_elapsed(all.event, later, &seconds));
  EXPECT(seconds == FAKE_ELAPSED_MILLISECONDS / milliseconds_per_second);
  tenon_event_destroy(later);
  EXPECT(release(&all));
}

TAP_MAIN(TAP_CASE(an_error_at_each_driver_call_leaks_nothing_and_leaves_the_device_usable),
         TAP_CASE(no_memory_at_each_driver_call_leaks_nothing_and_leaves_the_device_usable),
         TAP_CASE(a_refused_launch_and_a_fault_are_told_apart),
         TAP_CASE(releases_accept_a_driver_that_is_shutting_down), TAP_ISOLATED(releases_work_from_an_exit_handler),
         TAP_CASE(elapsed_time_comes_in_seconds))
