/* A Tenon kernel, cuBLAS and another Tenon kernel, on one stream and the same memory, with no wait between them.
 *
 *   cc layer.c $(pkg-config --cflags --libs tenon) -I$CUDA_HOME/include -L$CUDA_HOME/lib64 -lcublas -lcudart */
#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <stdio.h>
#include <stdlib.h>
#include <tenon.h>

#ifndef KERNEL_FILE
#define KERNEL_FILE "layer.cu"
#endif

enum { N = 256, COUNT = N * N, BLOCK_THREADS = 256 };

static void require(int succeeded, const char *message) {
  if (succeeded) return;
  fprintf(stderr, "%s\n", message);
  exit(EXIT_FAILURE);
}

static void check(tenon_status status) { require(status == TENON_OK, tenon_last_error()); }
static void check_cuda(cudaError_t error) { require(error == cudaSuccess, cudaGetErrorString(error)); }
static void check_blas(cublasStatus_t status) {
  require(status == CUBLAS_STATUS_SUCCESS, cublasGetStatusString(status));
}

int main(void) {
  tenon_device *device = NULL;
  tenon_module *module = NULL;
  tenon_kernel *set_up = NULL;
  tenon_kernel *rectify = NULL;
  check(tenon_device_open("cuda", &device));
  check(tenon_module_load(device, KERNEL_FILE, NULL, &module));
  check(tenon_module_kernel(module, "set_up", &set_up));
  check(tenon_module_kernel(module, "rectify", &rectify));
  tenon_stream *stream = tenon_device_stream(device);

  cublasHandle_t blas = NULL; /* cuBLAS works on the current device, and Tenon makes none current */
  check_cuda(cudaSetDevice(tenon_device_describe(device)->index));
  check_blas(cublasCreate(&blas));
  check_blas(cublasSetStream(blas, tenon_stream_native(stream)));

  float *weights = NULL;
  float *inputs = NULL;
  float *outputs = NULL;
  check(tenon_alloc(device, TENON_MEM_DEVICE, COUNT * sizeof *weights, (void **)&weights));
  check(tenon_alloc(device, TENON_MEM_DEVICE, COUNT * sizeof *inputs, (void **)&inputs));
  check(tenon_alloc(device, TENON_MEM_DEVICE, COUNT * sizeof *outputs, (void **)&outputs));

  const float one = 1;
  const float zero = 0;
  static float result[COUNT];
  check(tenon_launch(stream, set_up, tenon_cover(COUNT, BLOCK_THREADS), TENON_ARGS(N, weights, inputs)));
  check_blas(cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, N, N, N, &one, weights, N, inputs, N, &zero, outputs, N));
  check(tenon_launch(stream, rectify, tenon_cover(COUNT, BLOCK_THREADS), TENON_ARGS(COUNT, outputs)));
  check(tenon_copy(stream, result, outputs, sizeof result));

  double sum = 0; /* half the columns hold 1 to N, and the others 0 */
  for (int i = 0; i < COUNT; i++) sum += result[i];
  printf("sum of the outputs: %.0f\n", sum);

  check_blas(cublasDestroy(blas));
  check(tenon_free(weights));
  check(tenon_free(inputs));
  check(tenon_free(outputs));
  tenon_module_destroy(module);
  tenon_device_close(device);
  return EXIT_SUCCESS;
}
