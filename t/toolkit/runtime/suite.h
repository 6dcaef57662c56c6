/* The harness of the runtime's conformance suite, which is ordinary CUDA: any nvcc builds it. It prints TAP. */
#ifndef SUITE_H
#define SUITE_H

#include <cuda_runtime.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool case_has_failed;
static const char *skip_reason;

static inline bool expect_that(bool holds, const char *what, int line) {
  if (!holds) printf("# line %d: %s\n", line, what);
  case_has_failed |= !holds;
  return holds;
}

static inline bool expect_error(cudaError_t got, cudaError_t wanted, const char *what, int line) {
  if (got != wanted)
    printf("# line %d: %s gave %s, not %s\n", line, what, cudaGetErrorName(got), cudaGetErrorName(wanted));
  case_has_failed |= got != wanted;
  if (got != cudaSuccess) cudaGetLastError();
  return got == wanted;
}

/* A case goes on after a failure, so that one run shows them all, unless its next steps need the result. */
#define EXPECT(...) expect_that((__VA_ARGS__), #__VA_ARGS__, __LINE__)
#define FAILS(wanted, ...) expect_error((__VA_ARGS__), wanted, #__VA_ARGS__, __LINE__)
#define OK(...) FAILS(cudaSuccess, __VA_ARGS__)
#define MUST(...) \
  if (!OK(__VA_ARGS__)) return
#define SKIP_UNLESS(condition, reason) \
  if (!(condition)) return (void)(skip_reason = reason)

struct test_case {
  const char *name;
  void (*run)();
};
#define CASE(function) \
  { #function, function }

template <size_t count>
static int run_cases(const test_case (&cases)[count], int argc, char **argv) {
  int run_count = 0, failed_count = 0;
  setvbuf(stdout, NULL, _IOLBF, 0);
  for (const test_case &each : cases) {
    if (argc > 1 && strcmp(argv[1], each.name) != 0) continue;
    case_has_failed = false;
    skip_reason = NULL;
    each.run();
    OK(cudaDeviceSynchronize());
    OK(cudaGetLastError());
    failed_count += case_has_failed;
    printf("%sok %d - %s%s%s\n", case_has_failed ? "not " : "", ++run_count, each.name, skip_reason ? " # SKIP " : "",
           skip_reason ? skip_reason : "");
  }
  printf("1..%d\n", run_count);
  return failed_count != 0 || run_count == 0;
}

/* Holds a stream up until it is opened, or for five seconds. */
class gate {
 public:
  explicit gate(cudaStream_t stream) { OK(cudaLaunchHostFunc(stream, wait, this)); }
  ~gate() {
    EXPECT(!has_passed() || is_open);
    open();
    OK(cudaDeviceSynchronize());
  }
  void open() {
    EXPECT(is_open || !has_passed());
    __atomic_store_n(&is_open, true, __ATOMIC_SEQ_CST);
  }

 private:
  bool is_open = false, is_passed = false;
  bool has_passed() const { return __atomic_load_n(&is_passed, __ATOMIC_SEQ_CST); }
  static void wait(void *self) {
    const int most_milliseconds = 5000;
    gate *closed = static_cast<gate *>(self);
    for (int i = 0; i < most_milliseconds && !__atomic_load_n(&closed->is_open, __ATOMIC_SEQ_CST); i++) usleep(1000);
    __atomic_store_n(&closed->is_passed, true, __ATOMIC_SEQ_CST);
  }
};

/* Long enough that a call which does not wait is seen not to. */
static inline void delay(cudaStream_t stream) {
  OK(cudaLaunchHostFunc(
      stream, [](void *) { usleep(20000); }, NULL));
}

static inline int attribute(cudaDeviceAttr which) {
  int value = -1;
  OK(cudaDeviceGetAttribute(&value, which, 0));
  return value;
}

template <class T>
static T read(const T *on_device) {
  T value = T();
  OK(cudaMemcpy(&value, on_device, sizeof value, cudaMemcpyDeviceToHost));
  return value;
}

/* Each call appends a digit, so the number tells the order in which they ran. */
static __global__ void append(int *number, int digit) { *number = *number * 10 + digit; }

/* Pinned, so that the host can look without waiting. It starts at 0, and `append` is loaded by then. */
struct number {
  int *at = NULL;
  number() {
    OK(cudaMallocHost(&at, sizeof *at));
    *at = 0;
    append<<<1, 1>>>(at, 0);
    OK(cudaDeviceSynchronize());
  }
  ~number() { OK(cudaFreeHost(at)); }
  int now() const { return *(volatile int *)at; }
};

struct stream {
  cudaStream_t handle = NULL;
  explicit stream(unsigned flags = cudaStreamDefault) { OK(cudaStreamCreateWithFlags(&handle, flags)); }
  ~stream() { OK(cudaStreamDestroy(handle)); }
  operator cudaStream_t() const { return handle; }
};

struct event {
  cudaEvent_t handle = NULL;
  explicit event(unsigned flags = cudaEventDefault) { OK(cudaEventCreateWithFlags(&handle, flags)); }
  ~event() { OK(cudaEventDestroy(handle)); }
  operator cudaEvent_t() const { return handle; }
};

#endif
