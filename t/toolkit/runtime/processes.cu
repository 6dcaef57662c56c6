/* The cases that need a process of their own, in ordinary CUDA 13. Each runs this program again, with a role. */
#include <assert.h>
#include <cuda_profiler_api.h>
#include <nvtx3/nvToolsExt.h>

#include <string>

#include "suite.h"

static const char *program;
static bool works_outside_main;

static __global__ void say(int what) { printf("kernel %d\n", what); }
static __global__ void insist(int on) { assert(on); }

__device__ int early;
static __global__ void set_early() { early = 42; }

static struct outside_main {
  outside_main() {
    works_outside_main = getenv("SUITE_OUTSIDE_MAIN");
    if (works_outside_main) set_early<<<1, 1>>>();
  }
} before_main;

struct shared_handles {
  cudaIpcMemHandle_t memory;
  cudaIpcEventHandle_t ready;
};

static std::string output_of(const std::string &role, const std::string &environment = "") {
  FILE *child = popen((environment + " '" + program + "' --role " + role + " 2>&1").c_str(), "r");
  std::string output;
  for (int byte; child && (byte = fgetc(child)) != EOF;) output += (char)byte;
  if (!EXPECT(child && pclose(child) == 0)) printf("# %s\n", output.c_str());
  return output;
}

static void play_fault() {
  void *memory = NULL;
  insist<<<1, 1>>>(0);
  OK(cudaGetLastError());
  FAILS(cudaErrorAssert, cudaDeviceSynchronize());
  FAILS(cudaErrorAssert, cudaMalloc(&memory, 1));
  say<<<1, 1>>>(0);
  FAILS(cudaErrorAssert, cudaGetLastError());
}

static void play_print() {
  say<<<1, 1>>>(1);
  OK(cudaDeviceSynchronize());
  puts("host");
  say<<<1, 1>>>(2);
  OK(cudaDeviceReset());
}

static void play_early() {
  int got = 0;
  OK(cudaMemcpyFromSymbol(&got, early, sizeof got));
  EXPECT(got == 42);
}

static void play_importer(const char *hex) {
  shared_handles handles;
  for (size_t i = 0; i < sizeof handles; i++) EXPECT(sscanf(hex + 2 * i, "%2hhx", (unsigned char *)&handles + i) == 1);
  int *memory = NULL;
  cudaEvent_t ready = NULL;
  MUST(cudaIpcOpenMemHandle((void **)&memory, handles.memory, cudaIpcMemLazyEnablePeerAccess));
  MUST(cudaIpcOpenEventHandle(&ready, handles.ready));
  OK(cudaStreamWaitEvent(0, ready));
  append<<<1, 1>>>(memory, 2);
  OK(cudaDeviceSynchronize());
  OK(cudaEventDestroy(ready));
  OK(cudaIpcCloseMemHandle(memory));
}

static void a_failed_assert_sticks() { EXPECT(output_of("fault").find("kernel 0") == std::string::npos); }
static void a_sync_or_a_reset_flushes_printf() { EXPECT(output_of("print") == "kernel 1\nhost\nkernel 2\n"); }
static void a_static_constructor_may_launch() { EXPECT(output_of("early", "SUITE_OUTSIDE_MAIN=1") == ""); }

static void another_process_opens_memory_and_an_event() {
  int *memory = NULL;
  shared_handles handles;
  event ready(cudaEventInterprocess | cudaEventDisableTiming);
  MUST(cudaMalloc(&memory, sizeof *memory));
  OK(cudaMemset(memory, 0, sizeof *memory));
  MUST(cudaIpcGetMemHandle(&handles.memory, memory));
  MUST(cudaIpcGetEventHandle(&handles.ready, ready));
  append<<<1, 1>>>(memory, 0);
  for (int i = 0; i < 10; i++) delay(0);
  append<<<1, 1>>>(memory, 1);
  OK(cudaEventRecord(ready));
  char hex[2 * sizeof handles + 1];
  for (size_t i = 0; i < sizeof handles; i++) snprintf(hex + 2 * i, 3, "%02x", ((unsigned char *)&handles)[i]);
  output_of(std::string("importer ") + hex);
  EXPECT(read(memory) == 12);
  OK(cudaFree(memory));
}

static void a_profiler_may_be_told_of_ranges() {
  OK(cudaProfilerStart());
  nvtxRangePushA("outer range");
  nvtxMarkA("a mark");
  nvtxRangePop();
  OK(cudaProfilerStop());
}

static const test_case CASES[] = {
    CASE(a_failed_assert_sticks), CASE(a_sync_or_a_reset_flushes_printf), CASE(a_static_constructor_may_launch),
    CASE(another_process_opens_memory_and_an_event), CASE(a_profiler_may_be_told_of_ranges)};

int main(int argc, char **argv) {
  program = argv[0];
  if (argc < 3) return run_cases(CASES, argc, argv);
  const std::string role = argv[2];
  if (role == "fault") play_fault();
  if (role == "print") play_print();
  if (role == "early") play_early();
  if (role == "importer" && argc > 3) play_importer(argv[3]);
  return case_has_failed;
}
