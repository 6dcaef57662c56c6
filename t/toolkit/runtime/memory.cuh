/* Cases of memory, copies and variables. */
#include "suite.h"

__device__ int on_device[4] = {1, 2, 3, 4};
__constant__ int constant = 5;
__managed__ int managed = 6;

static __global__ void add_variables() { managed += on_device[2] + constant; }

static cudaMemoryType type_of(const void *pointer) {
  cudaPointerAttributes has = {};
  OK(cudaPointerGetAttributes(&has, pointer));
  return has.type;
}

static void each_kind_of_memory_is_known_and_has_its_own_free() {
  char *device = NULL, *pinned = NULL, *shared = NULL, *mapped = NULL, ordinary = 0;
  unsigned flags = 0;
  MUST(cudaMalloc(&device, 100));
  MUST(cudaHostAlloc(&pinned, 100, cudaHostAllocPortable | cudaHostAllocMapped));
  MUST(cudaMallocManaged(&shared, 100));
  EXPECT((size_t)device % 256 == 0 && type_of(device + 99) == cudaMemoryTypeDevice &&
         type_of(pinned + 1) == cudaMemoryTypeHost);
  EXPECT(type_of(shared) == cudaMemoryTypeManaged && type_of(&ordinary) == cudaMemoryTypeUnregistered);
  OK(cudaHostGetDevicePointer(&mapped, pinned, 0));
  OK(cudaHostGetFlags(&flags, pinned));
  EXPECT(mapped == pinned && flags == (cudaHostAllocPortable | cudaHostAllocMapped));
  FAILS(cudaErrorInvalidValue, cudaFree(device + 1));
  FAILS(cudaErrorInvalidValue, cudaFree(pinned));
  FAILS(cudaErrorInvalidValue, cudaFreeHost(device));
  OK(cudaFree(device));
  FAILS(cudaErrorInvalidValue, cudaFree(device));
  OK(cudaFreeHost(pinned));
  OK(cudaFree(shared));
}

static void sizes_of_nothing_and_of_too_much() {
  void *pointer = &pointer;
  size_t free_bytes = 0, total_bytes = 0;
  OK(cudaMalloc(&pointer, 0));
  EXPECT(!pointer);
  OK(cudaFree(NULL));
  OK(cudaMemcpy(NULL, NULL, 0, cudaMemcpyDefault));
  FAILS(cudaErrorMemoryAllocation, cudaMalloc(&pointer, (size_t)1 << 50));
  OK(cudaMemGetInfo(&free_bytes, &total_bytes));
  EXPECT(free_bytes > 0 && free_bytes <= total_bytes);
}

static void registered_memory_serves_kernels() {
  alignas(4096) static int page[1024];
  int *mapped = NULL;
  MUST(cudaHostRegister(page, sizeof page, cudaHostRegisterMapped));
  FAILS(cudaErrorHostMemoryAlreadyRegistered, cudaHostRegister(page, sizeof page, 0));
  MUST(cudaHostGetDevicePointer(&mapped, page, 0));
  append<<<1, 1>>>(mapped + 3, 8);
  OK(cudaDeviceSynchronize());
  EXPECT(page[3] == 8);
  OK(cudaHostUnregister(page));
  FAILS(cudaErrorHostMemoryNotRegistered, cudaHostUnregister(page));
}

static void large_copies_arrive_and_bad_ones_are_refused() {
  std::vector<int> sent(3 << 20), received(sent.size());
  const size_t bytes = sent.size() * sizeof(int);
  int *first = NULL, *second = NULL;
  std::iota(sent.begin(), sent.end(), 0);
  MUST(cudaMalloc(&first, bytes));
  MUST(cudaMalloc(&second, bytes));
  OK(cudaMemcpy(first, sent.data(), bytes, cudaMemcpyHostToDevice));
  OK(cudaMemcpy(second, first, bytes, cudaMemcpyDeviceToDevice));
  OK(cudaMemcpy(received.data(), second, bytes, cudaMemcpyDefault));
  EXPECT(sent == received);
  FAILS(cudaErrorInvalidValue, cudaMemcpy(first + 1, sent.data(), bytes, cudaMemcpyHostToDevice));
  FAILS(cudaErrorInvalidMemcpyDirection, cudaMemcpy(first, sent.data(), 4, (cudaMemcpyKind)7));
  FAILS(cudaErrorInvalidPitchValue, cudaMemcpy2D(first, 8, sent.data(), 16, 16, 2, cudaMemcpyHostToDevice));
  OK(cudaFree(first));
  OK(cudaFree(second));
}

static void boxes_are_set_and_copied_without_their_surroundings() {
  enum { X = 12, Y = 5, Z = 4 };
  char sent[Z][Y][X], received[Z][Y][X], wanted[Z][Y][X];
  cudaPitchedPtr box;
  for (size_t i = 0; i < sizeof sent; i++) ((char *)sent)[i] = (char)i;
  MUST(cudaMalloc3D(&box, make_cudaExtent(X, Y, Z)));
  OK(cudaMemset(box.ptr, 1, box.pitch * Y * Z));
  OK(cudaMemset3D(box, 2, make_cudaExtent(7, 3, 2)));
  OK(cudaMemset2D(box.ptr, box.pitch, 3, 2, 4));
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(sent, X, X, Y);
  copy.srcPos = make_cudaPos(1, 0, 1);
  copy.dstPtr = box;
  copy.dstPos = make_cudaPos(8, 2, 1);
  copy.extent = make_cudaExtent(3, 2, 3);
  copy.kind = cudaMemcpyHostToDevice;
  OK(cudaMemcpy3D(&copy));
  OK(cudaMemcpy2D(received, X, box.ptr, box.pitch, X, Y * Z, cudaMemcpyDeviceToHost));
  for (int i = 0; i < X * Y * Z; i++) {
    const int x = i % X, y = i / X % Y, z = i / X / Y;
    wanted[z][y][x] = x < 2 && y < 4 && z == 0 ? 3 : x < 7 && y < 3 && z < 2 ? 2 : 1;
    if (x >= 8 && x < 11 && y >= 2 && y < 4 && z >= 1) wanted[z][y][x] = sent[z][y - 2][x - 7];
  }
  EXPECT(!memcmp(received, wanted, sizeof wanted));
  OK(cudaFree(box.ptr));
}

static void variables_are_reached_by_name() {
  const int values[] = {30, 500};
  int got = 0, *address = NULL;
  size_t bytes = 0;
  EXPECT(managed == 6);
  OK(cudaMemcpyToSymbol(on_device, values, sizeof(int), 2 * sizeof(int)));
  OK(cudaMemcpyToSymbol(constant, values + 1, sizeof(int)));
  managed++;
  add_variables<<<1, 1>>>();
  OK(cudaMemcpyFromSymbol(&got, managed, sizeof got));
  EXPECT(got == 537 && managed == 537);
  OK(cudaGetSymbolSize(&bytes, on_device));
  MUST(cudaGetSymbolAddress((void **)&address, on_device));
  EXPECT(bytes == 4 * sizeof(int) && read(address + 3) == 4);
  FAILS(cudaErrorInvalidValue, cudaMemcpyToSymbol(constant, values, sizeof values));
  FAILS(cudaErrorInvalidSymbol, cudaMemcpyToSymbol(got, values, sizeof got));
}

static void advice_is_kept_for_the_range_that_it_is_given_for() {
  SKIP_UNLESS(attribute(cudaDevAttrConcurrentManagedAccess), "the device takes no advice");
  const size_t half = 2 << 20;
  const cudaMemLocation device = {cudaMemLocationTypeDevice, 0}, host = {cudaMemLocationTypeHost, 0};
  char *memory = NULL;
  MUST(cudaMallocManaged(&memory, 2 * half));
  const auto ask = [&](cudaMemRangeAttribute what, size_t offset, size_t bytes) {
    int value = 99;
    OK(cudaMemRangeGetAttribute(&value, sizeof value, what, memory + offset, bytes));
    return value;
  };
  OK(cudaMemAdvise(memory, 2 * half, cudaMemAdviseSetReadMostly, device));
  OK(cudaMemAdvise(memory, 2 * half, cudaMemAdviseSetPreferredLocation, host));
  OK(cudaMemAdvise(memory, half, cudaMemAdviseUnsetReadMostly, device));
  OK(cudaMemPrefetchAsync(memory, half, device, 0));
  OK(cudaDeviceSynchronize());
  EXPECT(ask(cudaMemRangeAttributeReadMostly, 0, 2 * half) == 0 &&
         ask(cudaMemRangeAttributeReadMostly, half, half) == 1);
  EXPECT(ask(cudaMemRangeAttributePreferredLocation, 0, 2 * half) == cudaCpuDeviceId);
  EXPECT(ask(cudaMemRangeAttributeLastPrefetchLocation, 0, half) == 0);
  OK(cudaFree(memory));
}

static void a_pool_counts_what_is_allocated_in_stream_order() {
  stream queue;
  cudaMemPool_t pool = NULL;
  cudaMemPoolProps properties = {};
  properties.allocType = cudaMemAllocationTypePinned;
  properties.location = {cudaMemLocationTypeDevice, 0};
  int *memory = NULL, got = 0;
  unsigned long long used = 0;
  MUST(cudaMemPoolCreate(&pool, &properties));
  MUST(cudaMallocAsync(&memory, 1 << 20, pool, queue));
  OK(cudaMemsetAsync(memory, 0, sizeof *memory, queue));
  append<<<1, 1, 0, queue>>>(memory, 4);
  OK(cudaMemcpyAsync(&got, memory, sizeof got, cudaMemcpyDeviceToHost, queue));
  OK(cudaMemPoolGetAttribute(pool, cudaMemPoolAttrUsedMemCurrent, &used));
  EXPECT(used == 1 << 20);
  OK(cudaFreeAsync(memory, queue));
  OK(cudaStreamSynchronize(queue));
  OK(cudaMemPoolGetAttribute(pool, cudaMemPoolAttrUsedMemCurrent, &used));
  EXPECT(got == 4 && used == 0);
  OK(cudaMemPoolDestroy(pool));
}

static void a_reset_frees_memory_and_reloads_variables() {
  const int changed = 9;
  int got = 0, *memory = NULL;
  MUST(cudaMalloc(&memory, sizeof *memory));
  OK(cudaMemcpyToSymbol(constant, &changed, sizeof changed));
  OK(cudaDeviceReset());
  EXPECT(type_of(memory) == cudaMemoryTypeUnregistered);
  OK(cudaMemcpyFromSymbol(&got, constant, sizeof got));
  EXPECT(got == 5);
}
