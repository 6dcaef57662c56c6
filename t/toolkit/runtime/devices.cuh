/* Cases of devices, errors and launches. */
#include <cooperative_groups.h>

#include "suite.h"

static __global__ void nothing() {}
static __global__ void __launch_bounds__(128) bounded() {}

static __global__ void mirror(int *out, int count) {
  extern __shared__ int staged[];
  for (int i = threadIdx.x; i < count; i += blockDim.x) staged[i] = i;
  __syncthreads();
  if (threadIdx.x == 0) *out = staged[count - 1];
}

static __global__ void with_static_shared(int *out) {
  __shared__ int staged[256];
  staged[threadIdx.x] = *out;
  __syncthreads();
  out[threadIdx.x] = staged[255 - threadIdx.x];
}

struct triple {
  char a;
  double b;
  short c;
};
static __global__ void combine(char a, triple t, long long b, double *out) { *out = a + t.a + t.b + t.c + b; }

static __global__ void count_then_read(int *count, int *seen) {
  if (threadIdx.x == 0) atomicAdd(count, 1);
  cooperative_groups::this_grid().sync();
  if (threadIdx.x == 0 && blockIdx.x == 0) *seen = *count;
}

struct bytes_for_each_thread {
  __host__ __device__ size_t operator()(int threads) const { return 192 * threads; }
};

static void properties_agree_with_attributes() {
  cudaDeviceProp has;
  int version = 0;
  MUST(cudaGetDeviceProperties(&has, 0));
  EXPECT(has.name[0] && has.totalGlobalMem > 0 && has.major * 10 + has.minor >= 75);
  EXPECT(has.warpSize == 32 && has.maxThreadsPerBlock == 1024 && has.maxThreadsDim[2] == 64 &&
         has.maxGridSize[1] == 65535);
  EXPECT(has.sharedMemPerBlock == 48 << 10 && has.totalConstMem == 64 << 10 && has.unifiedAddressing);
  EXPECT(has.multiProcessorCount == attribute(cudaDevAttrMultiProcessorCount) && has.multiProcessorCount > 0);
  EXPECT((int)has.sharedMemPerBlockOptin == attribute(cudaDevAttrMaxSharedMemoryPerBlockOptin));
  EXPECT(attribute(cudaDevAttrClockRate) > 0 && attribute(cudaDevAttrMemoryClockRate) > 0 && has.memoryBusWidth > 0);
  EXPECT(sizeof has == 1008 && sizeof(cudaFuncAttributes) == 144 && sizeof(cudaGraphNodeParams) == 256);
  OK(cudaRuntimeGetVersion(&version));
  EXPECT(version == CUDART_VERSION);
}

static void a_bus_id_finds_its_device() {
  char id[32];
  int found = -1;
  MUST(cudaDeviceGetPCIBusId(id, sizeof id, 0));
  OK(cudaDeviceGetByPCIBusId(&found, id));
  EXPECT(found == 0);
}

static void a_device_past_the_last_is_invalid() {
  int count = 0, current = -1;
  cudaDeviceProp has;
  OK(cudaGetDeviceCount(&count));
  FAILS(cudaErrorInvalidDevice, cudaSetDevice(count));
  FAILS(cudaErrorInvalidDevice, cudaGetDeviceProperties(&has, -1));
  OK(cudaGetDevice(&current));
  EXPECT(current == 0);
}

static void limits_read_back() {
  size_t bytes = 0;
  OK(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 32 << 20));
  OK(cudaDeviceGetLimit(&bytes, cudaLimitMallocHeapSize));
  EXPECT(bytes == 32 << 20);
  OK(cudaDeviceSetLimit(cudaLimitStackSize, 4096));
  OK(cudaDeviceGetLimit(&bytes, cudaLimitStackSize));
  EXPECT(bytes == 4096);
}

static void the_last_error_stays_until_it_is_taken_and_is_the_threads() {
  EXPECT(cudaSetDevice(-1) == cudaErrorInvalidDevice);
  OK(cudaDeviceSynchronize());
  std::thread([] { EXPECT(cudaPeekAtLastError() == cudaSuccess); }).join();
  EXPECT(cudaPeekAtLastError() == cudaErrorInvalidDevice);
  EXPECT(cudaGetLastError() == cudaErrorInvalidDevice);
  EXPECT(cudaGetLastError() == cudaSuccess);
  EXPECT(!strcmp(cudaGetErrorName(cudaErrorMemoryAllocation), "cudaErrorMemoryAllocation"));
  EXPECT(!strcmp(cudaGetErrorString(cudaErrorInvalidValue), "invalid argument"));
  EXPECT(!strcmp(cudaGetErrorString((cudaError_t)998), "unrecognized error code"));
}

static void a_bad_shape_runs_nothing_and_does_not_stick() {
  number ran;
  const dim3 shapes[][2] = {{1, 1025}, {0, 1}, {1, 0}, {dim3(1, 65536), 1}, {1, dim3(1, 1, 65)}, {1, dim3(64, 32)}};
  for (const auto &shape : shapes) {
    append<<<shape[0], shape[1]>>>(ran.at, 1);
    FAILS(cudaErrorInvalidValue, cudaGetLastError());
  }
  bounded<<<1, 256>>>();
  FAILS(cudaErrorInvalidValue, cudaGetLastError());
  OK(cudaDeviceSynchronize());
  EXPECT(ran.now() == 0);
}

static void much_shared_memory_needs_an_attribute() {
  const int bytes = 60 << 10, count = bytes / sizeof(int);
  number out;
  mirror<<<1, 64, bytes>>>(out.at, count);
  FAILS(cudaErrorInvalidValue, cudaGetLastError());
  FAILS(cudaErrorInvalidValue, cudaFuncSetAttribute(mirror, cudaFuncAttributeMaxDynamicSharedMemorySize, 1 << 20));
  OK(cudaFuncSetAttribute(mirror, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes));
  mirror<<<1, 64, bytes>>>(out.at, count);
  OK(cudaDeviceSynchronize());
  EXPECT(out.now() == count - 1);
}

static void a_kernel_has_attributes_and_an_occupancy() {
  cudaFuncAttributes has;
  int blocks = 0, grid = 0, threads = 0;
  MUST(cudaFuncGetAttributes(&has, with_static_shared));
  EXPECT(has.sharedSizeBytes == 1024 && has.maxDynamicSharedSizeBytes == 47 << 10 && has.numRegs > 0 &&
         has.ptxVersion >= 75);
  OK(cudaFuncSetCacheConfig(bounded, cudaFuncCachePreferL1));
  OK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, nothing, 256, 0));
  EXPECT(blocks > 0 && blocks * 256 <= attribute(cudaDevAttrMaxThreadsPerMultiProcessor));
  OK(cudaOccupancyMaxPotentialBlockSize(&grid, &threads, bounded));
  EXPECT(threads > 0 && threads <= 128 && grid >= attribute(cudaDevAttrMultiProcessorCount));
  OK(cudaOccupancyMaxPotentialBlockSizeVariableSMem(&grid, &threads, nothing, bytes_for_each_thread()));
  EXPECT(threads > 0 && threads <= 256);
}

static void each_way_to_launch_passes_the_arguments() {
  double *out = NULL;
  MUST(cudaMalloc(&out, 3 * sizeof *out));
  char a = 1;
  triple t = {2, 0.5, 4};
  long long b = 1LL << 40;
  double *second = out + 1;
  void *values[] = {&a, &t, &b, &second};
  cudaLaunchConfig_t config = {dim3(1), dim3(1)};
  combine<<<1, 1>>>(a, t, b, out);
  OK(cudaLaunchKernel(combine, 1, 1, values));
  OK(cudaLaunchKernelEx(&config, combine, 1, t, b, out + 2));
  for (int i = 0; i < 3; i++) EXPECT(read(out + i) == b + 7.5);
  OK(cudaFree(out));
}

static void a_cooperative_grid_is_as_large_as_the_occupancy_says() {
  int per_unit = 0;
  int *counts = NULL;
  OK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&per_unit, count_then_read, 64, 0));
  const int blocks = per_unit * attribute(cudaDevAttrMultiProcessorCount);
  MUST(cudaMalloc(&counts, 2 * sizeof *counts));
  int *seen = counts + 1;
  void *values[] = {&counts, &seen};
  OK(cudaMemset(counts, 0, 2 * sizeof *counts));
  OK(cudaLaunchCooperativeKernel(count_then_read, blocks, 64, values));
  EXPECT(read(seen) == blocks);
  FAILS(cudaErrorCooperativeLaunchTooLarge, cudaLaunchCooperativeKernel(count_then_read, 1 << 20, 64, values));
  OK(cudaFree(counts));
}

static void two_devices_copy_and_reach_each_other() {
  int count = 0, can = 0, value = 7, *first = NULL, *second = NULL;
  OK(cudaGetDeviceCount(&count));
  SKIP_UNLESS(count > 1, "there is one device");
  MUST(cudaMalloc(&first, sizeof value));
  OK(cudaMemcpy(first, &value, sizeof value, cudaMemcpyHostToDevice));
  MUST(cudaSetDevice(1));
  OK(cudaMalloc(&second, sizeof value));
  OK(cudaMemcpyPeer(second, 1, first, 0, sizeof value));
  EXPECT(read(second) == 7);
  OK(cudaDeviceCanAccessPeer(&can, 1, 0));
  if (can) {
    FAILS(cudaErrorPeerAccessNotEnabled, cudaDeviceDisablePeerAccess(0));
    OK(cudaDeviceEnablePeerAccess(0, 0));
    FAILS(cudaErrorPeerAccessAlreadyEnabled, cudaDeviceEnablePeerAccess(0, 0));
    append<<<1, 1>>>(first, 1);
    EXPECT(read(first) == 71);
  }
  OK(cudaSetDevice(0));
  OK(cudaFree(first));
  OK(cudaFree(second));
}
