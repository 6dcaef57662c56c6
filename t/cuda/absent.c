/* A driver or a compiler that is missing or broken, and a cache that does without the compiler. */
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "t/cuda/forking.h"

static tenon_status try_open(const char *spec) {
  tenon_device *device = NULL;
  tenon_status status = tenon_device_open(spec, &device);
  tenon_device_close(device);
  return status;
}

static void expect_passed_over(const char *reason) {
  EXPECT_STATUS(try_open("cuda"), TENON_ERR_NO_DEVICE);
  EXPECT_MESSAGE(reason);
  const tenon_device_info *info = tenon_device_describe(tap_open(NULL));
  EXPECT(strcmp(info->backend, "cuda") != 0);
  EXPECT_CONTAINS(info->passed_over, reason);
}

static void a_missing_driver_is_passed_over_by_name(void) {
  if (dlopen("libcuda.so.1", RTLD_NOW | RTLD_LOCAL)) SKIP("this machine has a driver");
  expect_passed_over("libcuda.so.1");
  EXPECT_MESSAGE("install");
}

static void the_toolkits_stub_is_passed_over(void) {
  if (!dlopen(TN_CUDA_ROOT "/lib64/stubs/libcuda.so", RTLD_NOW | RTLD_LOCAL))
    SKIP("the toolkit has no stub: %s", dlerror());
  expect_passed_over("stub");
}

static void fail_to_start(CUresult error) {
  fake_control *fake = use_fake();
  fake->fail_name = "cuInit";
  fake->fail_with = error;
}

static void a_driver_without_devices_is_passed_over(void) {
  fail_to_start(CUDA_ERROR_NO_DEVICE);
  expect_passed_over("CUDA_VISIBLE_DEVICES");
}

static void a_broken_driver_is_an_error_and_not_the_cpu(void) {
  fail_to_start(CUDA_ERROR_SYSTEM_DRIVER_MISMATCH);
  EXPECT_STATUS(try_open(NULL), TENON_ERR_BACKEND);
  EXPECT_MESSAGE("CUDA_ERROR_SYSTEM_DRIVER_MISMATCH");
}

static void a_child_of_a_fork_during_the_start_is_told(void) {
  expect_a_child_of_a_fork_during_the_start_is_told(use_fake(), "cuda");
}

static tenon_status precompile_with(const char *toolkit) {
  setenv("TENON_CACHE_DIR", tap_directory(), 1);
  setenv("TENON_CUDA_TOOLKIT", toolkit, 1);
  const tenon_source source = {.path = tap_source_path("t/cuda/kernels/plain.cu")};
  return tenon_precompile("cuda", "sm_90", &source, NULL, NULL);
}

static void a_missing_nvrtc_is_reported_with_the_places_tried(void) {
  const char *empty = tap_directory();
  EXPECT_STATUS(precompile_with(empty), TENON_ERR_COMPILE);
  EXPECT_MESSAGE("libnvrtc.so");
  EXPECT_MESSAGE(empty);
  EXPECT_MESSAGE("CUDA_HOME");
}

static void a_damaged_nvrtc_is_reported_with_its_path(void) {
  const char *toolkit = tap_directory();
  const char *library = tap_write_file(toolkit, "lib64/libnvrtc.so.13", "not a library");
  EXPECT_STATUS(precompile_with(toolkit), TENON_ERR_COMPILE);
  EXPECT_MESSAGE(library);
}

static long page_faults_of_children(void) {
  struct rusage usage;
  EXPECT_EQUAL(getrusage(RUSAGE_CHILDREN, &usage), 0);
  return usage.ru_minflt;
}

static void a_cache_hit_starts_no_nvrtc_and_needs_none(void) {
  setenv("TENON_CACHE_DIR", tap_directory(), 1);
  use_fake();
  long before = page_faults_of_children();
  load_module(tap_open("cuda"), "t/cuda/kernels/plain.cu", NULL);
  long after_miss = page_faults_of_children();
  EXPECT(after_miss > before);

  tap_kernel(load_module(tap_open("cuda"), "t/cuda/kernels/plain.cu", NULL), "add");
  setenv("TENON_CUDA_TOOLKIT", tap_directory(), 1);
  tap_kernel(load_module(tap_open("cuda"), "t/cuda/kernels/plain.cu", NULL), "add");
  EXPECT_EQUAL(page_faults_of_children(), after_miss);
  EXPECT(!is_mapped("libnvrtc"));
}

TAP_MAIN(TAP_ISOLATED(a_missing_driver_is_passed_over_by_name), TAP_ISOLATED(the_toolkits_stub_is_passed_over),
         TAP_ISOLATED(a_driver_without_devices_is_passed_over),
         TAP_ISOLATED(a_broken_driver_is_an_error_and_not_the_cpu),
         TAP_ISOLATED(a_child_of_a_fork_during_the_start_is_told),
         TAP_ISOLATED(a_missing_nvrtc_is_reported_with_the_places_tried),
         TAP_ISOLATED(a_damaged_nvrtc_is_reported_with_its_path),
         TAP_ISOLATED(a_cache_hit_starts_no_nvrtc_and_needs_none))
