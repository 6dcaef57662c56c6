/* What only a real GPU can show: the toolkit's headers at work, and Tenon beside the application's own driver calls. */
#include <string.h>

#include "t/cuda/driver.h"

enum { COUNT = 1000, BLOCK_THREADS = 128, TILE_THREADS = 8 };

static void *memory_of(tenon_device *device, tenon_memory kind, size_t bytes) {
  void *pointer = NULL;
  EXPECT_OK(tenon_alloc(device, kind, bytes, &pointer));
  return pointer;
}

static void kernels_use_the_toolkits_headers(void) {
  tenon_device *device = use_gpu();
  tenon_stream *stream = tenon_device_stream(device);
  tenon_kernel *kernel = tap_kernel(load_module(device, "t/cuda/kernels/toolkit.cu", NULL), "use_toolkit");
  double *out = memory_of(device, TENON_MEM_PINNED, 4 * sizeof *out);
  EXPECT_OK(tenon_launch(stream, kernel, tenon_blocks(1, BLOCK_THREADS), TENON_ARGS(out)));
  EXPECT_OK(tenon_sync(stream));
  const double product = 1.5 * 2.5;
  EXPECT_EQUAL(out[0], BLOCK_THREADS * (BLOCK_THREADS - 1) / 2);
  EXPECT(out[1] == product);
  EXPECT_EQUAL(out[2], TILE_THREADS);
  EXPECT(out[3] > 0 && out[3] <= 1);
  EXPECT_OK(tenon_free(out));
}

static void the_driver_finds_every_kernel_and_variable_by_its_symbol(void) {
  tenon_device *device = use_gpu();
  tenon_stream *stream = tenon_device_stream(device);
  tenon_module *module = load_module(device, "t/cuda/kernels/names.cu", OPTIONS("--kernel=scale<short, 2>"));
  EXPECT_OK(tenon_launch(stream, tap_kernel(module, "physics::step"), tenon_blocks(1, 1), TENON_ARGS(1)));
  EXPECT_OK(tenon_launch(stream, tap_kernel(module, "scale<short, 2>"), tenon_blocks(1, 1), TENON_ARGS(1)));
  EXPECT_OK(tenon_sync(stream));
  size_t bytes = 0;
  EXPECT_OK(tenon_module_symbol(module, "physics::table", NULL, &bytes));
  EXPECT_EQUAL(bytes, 3 * sizeof(double));
}

static CUcontext bind_primary_context(const tenon_device *device) {
  CUcontext context = NULL;
  EXPECT_EQUAL(DRIVER(cuDevicePrimaryCtxRetain)(&context, tenon_device_describe(device)->index), CUDA_SUCCESS);
  EXPECT_EQUAL(DRIVER(cuCtxSetCurrent)(context), CUDA_SUCCESS);
  return context;
}

static void the_application_shares_memory_and_streams_through_the_primary_context(void) {
  tenon_device *device = use_gpu();
  tenon_stream *stream = tenon_device_stream(device);
  CUstream native = tenon_stream_native(stream);
  CUcontext primary = bind_primary_context(device);
  CUcontext of_stream = NULL;
  unsigned flags = 0;
  EXPECT_EQUAL(DRIVER(cuStreamGetCtx)(native, &of_stream), CUDA_SUCCESS);
  EXPECT_EQUAL(DRIVER(cuStreamGetFlags)(native, &flags), CUDA_SUCCESS);
  EXPECT(of_stream == primary && flags == CU_STREAM_NON_BLOCKING);

  const float start = 2;
  const float amount = 3;
  unsigned start_bits = 0;
  memcpy(&start_bits, &start, sizeof start);
  union {
    CUdeviceptr handle;
    float *pointer;
  } theirs = {0};
  EXPECT_EQUAL(DRIVER(cuMemAlloc)(&theirs.handle, COUNT * sizeof(float)), CUDA_SUCCESS);
  EXPECT_EQUAL(DRIVER(cuMemsetD32Async)(theirs.handle, start_bits, COUNT, native), CUDA_SUCCESS);
  tenon_kernel *add = tap_kernel(load_module(device, "t/cuda/kernels/plain.cu", NULL), "add");
  EXPECT_OK(
      tenon_launch(stream, add, tenon_cover(COUNT, BLOCK_THREADS), TENON_ARGS((int)COUNT, amount, theirs.pointer)));

  float *ours = memory_of(device, TENON_MEM_DEVICE, COUNT * sizeof *ours);
  float result[COUNT];
  EXPECT_OK(tenon_copy(stream, ours, theirs.pointer, sizeof result));
  EXPECT_OK(tenon_sync(stream));
  EXPECT_EQUAL(DRIVER(cuMemcpyDtoH)(result, (uintptr_t)ours, sizeof result), CUDA_SUCCESS);
  for (size_t i = 0; i < COUNT; i++) EXPECT(result[i] == start + amount);
  EXPECT_OK(tenon_free(ours));
  EXPECT_EQUAL(DRIVER(cuMemFree)(theirs.handle), CUDA_SUCCESS);
}

static void work_under(CUcontext context, tenon_device *device) {
  tenon_stream *stream = tenon_device_stream(device);
  const float start = 2;
  const float amount = 3;
  float result = 0;
  float *values = memory_of(device, TENON_MEM_DEVICE, sizeof *values);
  tenon_kernel *add = tap_kernel(load_module(device, "t/cuda/kernels/hungry.cu", NULL), "add");
  EXPECT_OK(tenon_fill(stream, values, &start, sizeof start, 1));
  EXPECT_OK(tenon_launch(stream, add, tenon_blocks(1, 1), TENON_ARGS(1, amount, values)));
  EXPECT(current_context() == context);
  EXPECT_OK(tenon_copy(stream, &result, values, sizeof result));
  EXPECT_OK(tenon_free(values));
  EXPECT(result == start + amount);
  EXPECT(current_context() == context);
}

static void a_thread_without_a_context_is_left_without_one(void) { work_under(NULL, use_gpu()); }

static void the_callers_context_is_left_alone(void) {
  tenon_device *device = use_gpu();
  CUcontext own = NULL;
  CUcontext popped = NULL;
  CUresult (*create)(CUcontext *, unsigned, CUdevice) =
      (CUresult(*)(CUcontext *, unsigned, CUdevice))driver_function("cuCtxCreate_v2");
  EXPECT_EQUAL(create(&own, 0, tenon_device_describe(device)->index), CUDA_SUCCESS);
  work_under(own, device);
  EXPECT_EQUAL(DRIVER(cuCtxPopCurrent)(&popped), CUDA_SUCCESS);
  EXPECT(popped == own && current_context() == NULL);
  EXPECT_EQUAL(DRIVER(cuCtxDestroy)(own), CUDA_SUCCESS);
}

TAP_MAIN(TAP_CASE(kernels_use_the_toolkits_headers), TAP_CASE(the_driver_finds_every_kernel_and_variable_by_its_symbol),
         TAP_ISOLATED(the_application_shares_memory_and_streams_through_the_primary_context),
         TAP_ISOLATED(a_thread_without_a_context_is_left_without_one), TAP_ISOLATED(the_callers_context_is_left_alone))
