/* Errors from the driver, injected by the fake one: what each becomes, and that none loses anything. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "t/cuda/workout.h"

static fake_control *fake;

static void fail_each_call_in_turn(CUresult error, tenon_status wanted, const char *error_name) {
  size_t position = 0;
  do {
    fake = use_fake();
    fake->fail_at = ++position;
    fake->fail_with = error;
    belongings all = {.spec = "cuda"};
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
  belongings all = {.spec = "cuda"};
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
    belongings all = {.spec = "cuda"};
    EXPECT_OK(work(&all));
    EXPECT_OK(launch(&all));
    fail("", errors[i]);
    EXPECT(release(&all));
    expect_fake_is_clean(fake);
  }
}

static belongings left_for_exit = {.spec = "cuda"};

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
  belongings all = {.spec = "cuda"};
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
