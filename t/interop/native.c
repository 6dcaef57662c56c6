/* The application's own CUDA: against the fake driver, and on a GPU where there is one. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "support/file.h"
#include "t/cuda/driver.h"
#include "t/interop/sample.h"

static const char *image_path(const char *suffix) {
  const char *path = tap_build_path(tap_format("t/interop/ready.%s", suffix));
  if (access(path, R_OK) != 0) SKIP("needs nvcc, to make %s", path);
  return path;
}

static tenon_module *load_image(tenon_device *device, const char *suffix) {
  tenon_module *module = NULL;
  EXPECT_OK(tenon_module_load_image(device, image_path(suffix), &module));
  tap_defer(tap_destroy_module, module);
  return module;
}

/* Makes the device's context current, as an application has it, for the rest of the process. */
static CUstream own_stream(int index) {
  CUcontext context = NULL;
  CUstream stream = NULL;
  EXPECT_EQUAL(DRIVER(cuDevicePrimaryCtxRetain)(&context, index), CUDA_SUCCESS);
  EXPECT_EQUAL(DRIVER(cuCtxSetCurrent)(context), CUDA_SUCCESS);
  EXPECT_EQUAL(DRIVER(cuStreamCreate)(&stream, CU_STREAM_NON_BLOCKING), CUDA_SUCCESS);
  return stream;
}

static void the_cpu_has_nothing_native(void) {
  tenon_device *cpu = tap_open("cpu");
  tenon_stream *stream = NULL;
  tenon_module *module = NULL;
  EXPECT_STATUS(tenon_stream_wrap(cpu, NULL, &stream), TENON_ERR_UNSUPPORTED);
  EXPECT_STATUS(tenon_stream_wait_native(tenon_device_stream(cpu), &stream), TENON_ERR_UNSUPPORTED);
  EXPECT_STATUS(tenon_module_load_image(cpu, "ready.cubin", &module), TENON_ERR_UNSUPPORTED);
}

static void use_own_stream_and_memory(tenon_device *device) {
  CUstream native = own_stream(0);
  CUdeviceptr memory = 0;
  CUevent event = NULL;
  tenon_stream *stream = NULL;
  int seen = 0;
  EXPECT_OK(tenon_stream_wrap(device, native, &stream));
  EXPECT(tenon_stream_native(stream) == native);
  EXPECT_EQUAL(DRIVER(cuMemAlloc)(&memory, sizeof seen), CUDA_SUCCESS);
  EXPECT_EQUAL(DRIVER(cuEventCreate)(&event, 0), CUDA_SUCCESS);
  EXPECT_OK(tenon_fill(stream, (void *)memory, &(int){42}, sizeof seen, 1));
  EXPECT_EQUAL(DRIVER(cuEventRecord)(event, native), CUDA_SUCCESS);
  EXPECT_OK(tenon_stream_wait_native(tenon_device_stream(device), event));
  EXPECT_OK(tenon_copy(tenon_device_stream(device), &seen, (void *)memory, sizeof seen));
  EXPECT_EQUAL(seen, 42);
  tenon_stream_destroy(stream);
  EXPECT_EQUAL(DRIVER(cuStreamDestroy)(native), CUDA_SUCCESS);
  EXPECT_STATUS(tenon_stream_wrap(device, CU_STREAM_PER_THREAD, &stream), TENON_ERR_INVALID);
}

static void a_wrapped_stream_stays_the_applications(void) {
  const fake_control *fake = use_fake();
  tenon_device *device = tap_open("cuda");
  tenon_stream *stream = NULL;
  use_own_stream_and_memory(device);
  EXPECT_STATUS(tenon_stream_wrap(device, own_stream(1), &stream), TENON_ERR_INVALID);
  EXPECT_MESSAGE("primary context of cuda:0");
  EXPECT_THAT(!fake->violation[0], "%s", fake->violation);
}

static void a_gpu_uses_the_applications_stream_event_and_memory(void) { use_own_stream_and_memory(use_gpu()); }

static void expect_checked_arguments(tenon_stream *stream, tenon_module *module, double *out) {
  const tenon_shape one = tenon_blocks(1, 1);
  tenon_kernel *unspelled = tap_kernel(module, "unspelled");
  EXPECT_STATUS(tenon_launch(stream, tap_kernel(module, "physics::spelled"), one, TENON_ARGS(1, out, out)),
                TENON_ERR_INVALID);
  EXPECT_MESSAGE("takes a double");
  EXPECT_STATUS(tenon_launch(stream, unspelled, one, TENON_ARGS(1, 2.0)), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_launch(stream, unspelled, one, TENON_ARGS(70000, 2.0, out)), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_launch(stream, unspelled, one, TENON_ARGS(1, out, out)), TENON_ERR_INVALID);
  EXPECT_MESSAGE("argument 2 of unspelled is a pointer, but the kernel takes a value of 4 bytes");
  EXPECT_OK(tenon_launch(stream, unspelled, one, TENON_ARGS(-3, 2.5, out)));
}

static void a_cubins_arguments_are_checked_by_kind_or_size(void) {
  fake_control *fake = use_fake();
  memcpy(fake->parameter_bytes, (size_t[]){2, 4, 8}, sizeof(size_t[3]));
  tenon_device *device = tap_open("cuda");
  tenon_module *module = load_image(device, "cubin");
  double out = 0;
  expect_checked_arguments(tenon_device_stream(device), module, &out);
  float scale = 0;
  memcpy(&scale, fake->launch.values[1], sizeof scale);
  EXPECT(memcmp(fake->launch.values[0], &(short){-3}, sizeof(short)) == 0 && scale == 2.5F);
  void *bias = NULL;
  EXPECT_OK(tenon_module_symbol(module, "bias", &bias, NULL));
  EXPECT_STATUS(tenon_copy(tenon_device_stream(device), bias, &out, sizeof out), TENON_ERR_INVALID);
  EXPECT_THAT(!fake->violation[0], "%s", fake->violation);
}

static const char *first_half_of(const char *path) {
  tn_text image = {0};
  EXPECT_EQUAL(tn_file_read(path, 1 << 20, &image), 0);
  const char *half = tap_format("%s/half", tap_directory());
  FILE *file = fopen(half, "w");
  EXPECT(file && fwrite(image.data, image.bytes / 2, 1, file) == 1 && fclose(file) == 0);
  tn_text_free(&image);
  return half;
}

static void a_bad_image_never_reaches_the_driver(void) {
  const fake_control *fake = use_fake();
  tenon_device *device = tap_open("cuda");
  tenon_module *module = NULL;
  const char *paths[] = {first_half_of(image_path("cubin")), first_half_of(image_path("fatbin")), "/dev/null",
                         tap_source_path("t/interop/ready.cu")};
  const size_t call_count = fake->call_count;
  for (size_t i = 0; i < TN_COUNT(paths); i++) {
    EXPECT_STATUS(tenon_module_load_image(device, paths[i], &module), TENON_ERR_INVALID);
    EXPECT_MESSAGE(paths[i]);
  }
  EXPECT_STATUS(tenon_module_load_image(device, "absent.ptx", &module), TENON_ERR_IO);
  EXPECT_EQUAL(fake->call_count, call_count);
}

static void run_image(tenon_device *device, tenon_stream *stream, const char *suffix) {
  tenon_module *module = load_image(device, suffix);
  double *out = NULL;
  void *bias = NULL;
  EXPECT_OK(tenon_alloc(device, TENON_MEM_PINNED, 3 * sizeof *out, (void **)&out));
  EXPECT_STATUS(tenon_module_symbol(module, "absent", &bias, NULL), TENON_ERR_NOT_FOUND);
  EXPECT_OK(tenon_module_symbol(module, "bias", &bias, NULL));
  EXPECT_OK(tenon_copy(stream, bias, &(int){100}, sizeof(int)));
  expect_checked_arguments(stream, module, out);
  EXPECT_OK(
      tenon_launch(stream, tap_kernel(module, "physics::spelled"), tenon_blocks(1, 1), TENON_ARGS(4, 2, out + 1)));
  EXPECT_OK(tenon_launch(stream, tap_kernel(module, "_Z8instanceIdEvPT_"), tenon_blocks(1, 1), TENON_ARGS(out + 2)));
  EXPECT_OK(tenon_sync(stream));
  EXPECT_THAT(out[0] == 92.5 && out[1] == 108 && out[2] == 1, "%s gave %g, %g, %g", suffix, out[0], out[1], out[2]);
  EXPECT_OK(tenon_free(out));
}

static void a_gpu_runs_each_kind_of_image_on_the_default_stream(void) {
  tenon_device *device = use_gpu();
  tenon_stream *stream = NULL;
  tenon_module *module = NULL;
  EXPECT_OK(tenon_stream_wrap(device, NULL, &stream));
  run_image(device, stream, "fatbin");
  run_image(device, stream, "ptx");
  if (strcmp(tenon_device_describe(device)->target, "sm_90") == 0) {
    run_image(device, stream, "cubin");
  } else {
    EXPECT_STATUS(tenon_module_load_image(device, image_path("cubin"), &module), TENON_ERR_UNSUPPORTED);
  }
  tenon_stream_destroy(stream);
  const char *wrong = tap_write_file(tap_directory(), "wrong.ptx", ".version 7.0\n.target sm_75\nnonsense\n");
  EXPECT_STATUS(tenon_module_load_image(device, wrong, &module), TENON_ERR_COMPILE);
  EXPECT_MESSAGE("line 3");
}

static size_t waits_for_a_round_trip(const fake_control *fake, tenon_stream *first, tenon_stream *second,
                                     size_t count) {
  sample **columns = tap_host_memory(count * sizeof(void *));
  for (size_t i = 0; i < count; i++) columns[i] = sample_strings(3);
  const sample *batch = with_children(new_sample("", "+s", 3, 1), columns, count);
  struct ArrowDeviceArray *moved = new_device_array();
  struct ArrowArray *back = &new_device_array()->array;
  const size_t wait_count = fake->wait_count;
  EXPECT_OK(tenon_arrow_copy(second, &batch->schema, on_device(first, batch), TENON_MEM_DEVICE, moved));
  EXPECT(moved->device_type == ARROW_DEVICE_CUDA && moved->device_id == 1 && moved->sync_event);
  EXPECT_OK(tenon_arrow_to_host(second, &batch->schema, moved, back));
  EXPECT(memcmp(back->children[count - 1]->buffers[2], "abcdefg", 7) == 0);
  return fake->wait_count - wait_count;
}

static void waits_do_not_grow_with_the_columns(void) {
  const fake_control *fake = use_fake();
  tenon_stream *first = tenon_device_stream(tap_open("cuda:0"));
  tenon_stream *second = tenon_device_stream(tap_open("cuda:1"));
  const size_t wait_count = waits_for_a_round_trip(fake, first, second, 1);
  EXPECT_THAT(wait_count > 0 && wait_count <= 4, "%zu waits", wait_count);
  EXPECT_EQUAL(waits_for_a_round_trip(fake, first, second, 1000), wait_count);
  EXPECT_THAT(!fake->violation[0], "%s", fake->violation);
}

static void a_wrong_label_is_found_out(void) {
  use_fake();
  const sample *given = sample_doubles();
  tenon_stream *first = tenon_device_stream(tap_open("cuda:0"));
  struct ArrowDeviceArray *array = on_device(tenon_device_stream(tap_open("cuda:1")), given);
  tenon_column *column = NULL;
  EXPECT_STATUS(tenon_arrow_import(first, &given->schema, array, &column), TENON_ERR_INVALID);
  array->device_id = 0;
  EXPECT_STATUS(tenon_arrow_import(first, &given->schema, array, &column), TENON_ERR_INVALID);
  EXPECT_MESSAGE("memory of cuda:1");
  EXPECT_STATUS(tenon_arrow_to_device(first, &given->schema, &array->array, new_device_array()), TENON_ERR_INVALID);
  struct ArrowDeviceArray on_host = {.array = given->array, .device_type = ARROW_DEVICE_CUDA};
  EXPECT_STATUS(tenon_arrow_import(first, &given->schema, &on_host, &column), TENON_ERR_INVALID);
  EXPECT_MESSAGE("no memory that cuda knows");
}

static tenon_status there_and_back(const sample *batch) {
  tenon_device *device = NULL;
  struct ArrowDeviceArray there = {0};
  struct ArrowArray back = {0};
  tenon_status status = tenon_device_open("cuda", &device);
  if (status == TENON_OK)
    status = tenon_arrow_to_device(tenon_device_stream(device), &batch->schema, &batch->array, &there);
  if (status == TENON_OK) status = tenon_arrow_to_host(tenon_device_stream(device), &batch->schema, &there, &back);
  tenon_device_close(device);
  release_if_live(&there);
  release_if_live(&back);
  return status;
}

static void nothing_leaks_whichever_call_fails(void) {
  const sample *batch = batch_of(sample_strings(3), sample_doubles());
  fake_control *fake = use_fake();
  EXPECT_OK(there_and_back(batch));
  for (size_t left = fake->call_count; left; left--) {
    fake = use_fake();
    fake->fail_at = left;
    fake->fail_with = CUDA_ERROR_UNKNOWN;
    (void)there_and_back(batch);
    EXPECT_THAT(!fake->live_count, "%zu objects are left after %s failed", fake->live_count, fake->failed_call);
  }
}

TAP_MAIN(TAP_CASE(the_cpu_has_nothing_native), TAP_ISOLATED(a_wrapped_stream_stays_the_applications),
         TAP_ISOLATED(a_cubins_arguments_are_checked_by_kind_or_size),
         TAP_ISOLATED(a_bad_image_never_reaches_the_driver), TAP_ISOLATED(waits_do_not_grow_with_the_columns),
         TAP_ISOLATED(a_wrong_label_is_found_out), TAP_ISOLATED(nothing_leaks_whichever_call_fails),
         TAP_ISOLATED(a_gpu_uses_the_applications_stream_event_and_memory),
         TAP_ISOLATED(a_gpu_runs_each_kind_of_image_on_the_default_stream))
