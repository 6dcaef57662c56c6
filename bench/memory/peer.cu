// The CUDA runtime's side of the memory benchmarks.
#include <cstdio>
#include <cstdlib>

#include "bench/memory/kernels.cu"
#include "bench/memory/peer.h"

static cudaStream_t stream;
static cudaGraphExec_t graph;

static void check(cudaError_t error) {
  if (error == cudaSuccess) return;
  std::fprintf(stderr, "the peer failed: %s\n", cudaGetErrorString(error));
  std::exit(EXIT_FAILURE);
}

void peer_start(int device_index) {
  check(cudaSetDevice(device_index));
  check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  cudaMemPool_t pool;
  unsigned long long keep_everything = ~0ULL;
  check(cudaDeviceGetDefaultMemPool(&pool, device_index));
  check(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &keep_everything));
}

void peer_sync() { check(cudaStreamSynchronize(stream)); }

void peer_alloc_and_free(size_t bytes, int count) {
  for (int i = 0; i < count; i++) {
    void *memory;
    check(cudaMalloc(&memory, bytes));
    check(cudaFree(memory));
  }
}

void peer_alloc_and_free_async(size_t bytes, int count) {
  for (int i = 0; i < count; i++) {
    void *memory;
    check(cudaMallocAsync(&memory, bytes, stream));
    check(cudaFreeAsync(memory, stream));
  }
}

// cudaMemcpy may return before the data has reached the device, so both sides are timed until it has.
void peer_copy(void *dst, const void *src, size_t bytes) {
  check(cudaMemcpy(dst, src, bytes, cudaMemcpyDefault));
  check(cudaStreamSynchronize(nullptr));
}

void peer_copy_face(double *cube, double *packed, size_t side, int unpack) {
  const cudaPitchedPtr in_cube = {cube, side * sizeof(double), side * sizeof(double), side};
  const cudaPitchedPtr in_packed = {packed, sizeof(double), sizeof(double), side};
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = unpack ? in_packed : in_cube;
  copy.dstPtr = unpack ? in_cube : in_packed;
  copy.extent = {sizeof(double), side, side};
  copy.kind = cudaMemcpyDefault;
  check(cudaMemcpy3DAsync(&copy, stream));
}

void peer_record_graph(int *values, int threads, int count) {
  cudaGraph_t recorded;
  check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal));
  for (int i = 0; i < count; i++) bump<<<1, threads, 0, stream>>>(values);
  check(cudaStreamEndCapture(stream, &recorded));
  check(cudaGraphInstantiate(&graph, recorded));
  check(cudaGraphDestroy(recorded));
}

void peer_launch_graph() { check(cudaGraphLaunch(graph, stream)); }
