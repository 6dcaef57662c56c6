/* What only Tenon's runtime does: mixing with Tenon's calls, the names that CUDA 13 dropped, and its conduct at exit.
 */
#include <tenon/cudart.h>

#include "suite.h"

static __global__ void say(int what) { printf("kernel %d\n", what); }

static bool says_goodbye;
static struct after_main {
  ~after_main() {
    if (says_goodbye) say<<<1, 1>>>(2);
  }
} last;

static void tenons_calls_share_memory_and_streams() {
  const int one = 1;
  tenon_device *device = NULL;
  tenon_stream *behind = NULL;
  int *memory = NULL;
  stream blocking;
  MUST(tenon_cuda_get_device(0, &device));
  MUST(tenon_cuda_get_stream(blocking, &behind));
  EXPECT(tenon_alloc(device, TENON_MEM_DEVICE, sizeof one, (void **)&memory) == TENON_OK);
  EXPECT(tenon_stream_call(
             behind, [](void *) { usleep(20000); }, NULL) == TENON_OK);
  EXPECT(tenon_fill(behind, memory, &one, sizeof one, 1) == TENON_OK);
  append<<<1, 1>>>(memory, 2);
  EXPECT(read(memory) == 12);
  OK(cudaFree(memory));
}

static void a_stream_of_another_handle_takes_launches() {
  number order;
  tenon_device *device = NULL;
  cudaStream_t wrapped = NULL;
  int ordinal = -1;
  EXPECT(tenon_device_open(NULL, &device) == TENON_OK);
  OK(tenon_cuda_get_ordinal(device, &ordinal));
  MUST(tenon_cuda_wrap_stream(tenon_device_stream(device), &wrapped));
  delay(wrapped);
  append<<<1, 1, 0, wrapped>>>(order.at, 5);
  OK(cudaDeviceSynchronize());
  EXPECT(ordinal == 0 && order.now() == 5);
  OK(cudaStreamDestroy(wrapped));
  tenon_device_close(device);
}

static void freed_memory_comes_from_the_pool() {
  tenon_device *device = NULL;
  tenon_memory_statistics before, after;
  MUST(tenon_cuda_get_device(0, &device));
  for (int i = 0; i < 10; i++) {
    void *memory = NULL;
    OK(cudaMalloc(&memory, 4 << 20));
    OK(cudaFree(memory));
    EXPECT(tenon_memory_stats(device, TENON_MEM_DEVICE, i ? &after : &before) == TENON_OK);
  }
  EXPECT(after.backend_alloc_count == before.backend_alloc_count);
}

static void earlier_names_and_forms_work() {
  cudaDeviceProp has;
  int *memory = NULL, place = 0;
  MUST(cudaGetDeviceProperties(&has, 0));
  EXPECT(has.clockRate == attribute(cudaDevAttrClockRate) && has.memoryClockRate > 0 && has.deviceOverlap);
  EXPECT(has.computeMode != cudaComputeModeProhibited);
  MUST(cudaMallocManaged(&memory, 4096));
  OK(cudaMemAdvise(memory, 4096, cudaMemAdviseSetPreferredLocation, cudaCpuDeviceId));
  OK(cudaMemPrefetchAsync(memory, 4096, 0));
  OK(cudaThreadSynchronize());
  OK(cudaMemRangeGetAttribute(&place, sizeof place, cudaMemRangeAttributePreferredLocation, memory, 4096));
  EXPECT(place == cudaCpuDeviceId);
  OK(cudaFree(memory));
}

static void a_copy_may_overlap_itself() {
  const int values[] = {1, 2, 3, 4};
  int *memory = NULL;
  MUST(cudaMalloc(&memory, sizeof values));
  OK(cudaMemcpy(memory, values, sizeof values, cudaMemcpyHostToDevice));
  OK(cudaMemcpy(memory + 1, memory, 3 * sizeof(int), cudaMemcpyDeviceToDevice));
  EXPECT(read(memory + 1) == 1 && read(memory + 3) == 3);
  OK(cudaFree(memory));
}

static void a_destroyed_handle_is_an_error() {
  cudaStream_t queue = stream().handle;
  cudaEvent_t mark = event().handle;
  FAILS(cudaErrorInvalidResourceHandle, cudaStreamQuery(queue));
  FAILS(cudaErrorInvalidResourceHandle, cudaEventRecord(mark));
  FAILS(cudaErrorInvalidDeviceFunction, cudaLaunchKernel(&says_goodbye, 1, 1, NULL));
}

static const test_case CASES[] = {CASE(freed_memory_comes_from_the_pool),
                                  CASE(tenons_calls_share_memory_and_streams),
                                  CASE(a_stream_of_another_handle_takes_launches),
                                  CASE(earlier_names_and_forms_work),
                                  CASE(a_copy_may_overlap_itself),
                                  CASE(a_destroyed_handle_is_an_error)};

int main(int argc, char **argv) {
  says_goodbye = argc > 1 && strcmp(argv[1], "--leave-work") == 0;
  if (!says_goodbye) return run_cases(CASES, argc, argv);
  delay(0);
  say<<<1, 1>>>(1);
}
