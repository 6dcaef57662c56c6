// The same work done without Tenon, by code that nvcc builds.
#include <cuda.h>
#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>

#include "bench/cuda/kernels.cu"
#include "bench/cuda/peer.h"
#include "examples/heat/heat.cu"

static_assert(BLOCK_THREADS == dot_block_threads && HEAT_TILE == TILE);

// The driver is opened at run time, so that the program starts on a machine without one.
static decltype(&cuLaunchKernel) launch_kernel;
static decltype(&cuMemcpyAsync) copy_async;
static decltype(&cuCtxSetCurrent) set_context;
static CUcontext context;
static CUfunction nothing_function;

static void check(int error) {
  if (!error) return;
  std::fprintf(stderr, "the peer got CUDA error %d\n", error);
  std::exit(EXIT_FAILURE);
}

#define DRIVER_CALL(name) reinterpret_cast<decltype(&name)>(dlsym(dlopen("libcuda.so.1", RTLD_NOW), #name))

void peer_start(int device_index) {
  check(cudaSetDevice(device_index));
  check(cudaGetFuncBySymbol(&nothing_function, reinterpret_cast<const void *>(nothing)));
  check(DRIVER_CALL(cuCtxGetCurrent)(&context));
  launch_kernel = DRIVER_CALL(cuLaunchKernel);
  copy_async = DRIVER_CALL(cuMemcpyAsync);
  set_context = DRIVER_CALL(cuCtxSetCurrent);
}

void peer_bind(int bound) { check(set_context(bound ? context : nullptr)); }

void peer_triad(void *stream, size_t n, double *a, const double *b, const double *c) {
  triad<<<(n + BLOCK_THREADS - 1) / BLOCK_THREADS, BLOCK_THREADS, 0, CUstream(stream)>>>(n, a, b, c);
  check(cudaGetLastError());
}

void peer_dot(void *stream, size_t n, double *sums, const double *b, const double *c) {
  dot<<<DOT_BLOCKS, BLOCK_THREADS, 0, CUstream(stream)>>>(n, sums, b, c);
  check(cudaGetLastError());
}

void peer_heat(void *stream, int n, double rate, const double *now, double *next) {
  const int tiles = (n + TILE - 1) / TILE;
  heat_step<<<dim3(tiles, tiles), dim3(TILE, TILE), 0, CUstream(stream)>>>(n, rate, now, next);
  check(cudaGetLastError());
}

void peer_launch_nothing(void *stream, size_t launch_count, const double *x, double *y) {
  float a = 2;
  for (size_t i = 0; i < launch_count; i++) {
    void *values[] = {&i, &a, &x, &y};
    check(launch_kernel(nothing_function, 1, 1, 1, 1, 1, 1, 0, CUstream(stream), values, nullptr));
  }
}

void peer_copy(void *stream, void *dst, const void *src, size_t bytes) {
  check(copy_async(CUdeviceptr(dst), CUdeviceptr(src), bytes, CUstream(stream)));
}
