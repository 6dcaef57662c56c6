/* Fails each of the host's allocations in turn: nothing leaks, and the device stays usable. */
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "t/harness/fixture.h"

static atomic_long live_count, calls_until_failure;

#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) && defined(__GLIBC__)
static void need_own_allocator(void) {}

void *__libc_malloc(size_t bytes);
void *__libc_calloc(size_t count, size_t bytes);
void *__libc_realloc(void *memory, size_t bytes);
void *__libc_memalign(size_t alignment, size_t bytes);
void __libc_free(void *memory);

static bool fails_now(void) {
  if (calls_until_failure <= 0 || --calls_until_failure != 0) return false;
  errno = ENOMEM;
  return true;
}

static void *counted(void *memory) {
  live_count += memory != NULL;
  return memory;
}

void *malloc(size_t bytes) { return fails_now() ? NULL : counted(__libc_malloc(bytes)); }
void *calloc(size_t count, size_t bytes) { return fails_now() ? NULL : counted(__libc_calloc(count, bytes)); }
void *aligned_alloc(size_t alignment, size_t bytes) {
  return fails_now() ? NULL : counted(__libc_memalign(alignment, bytes));
}

int posix_memalign(void **memory, size_t alignment, size_t bytes) {
  *memory = aligned_alloc(alignment, bytes);
  return *memory ? 0 : ENOMEM;
}

void *realloc(void *memory, size_t bytes) {
  if (!memory) return malloc(bytes);
  return fails_now() ? NULL : __libc_realloc(memory, bytes);
}

void free(void *memory) {
  live_count -= memory != NULL;
  __libc_free(memory);
}
#else
static void need_own_allocator(void) {
  SKIP("it replaces glibc's malloc, and this build has a sanitizer's or another");
}
#endif

enum { COUNT = 1000, REPORT_BYTES = 1024 };

typedef struct {
  const char *spec, *path;
  char report[REPORT_BYTES]; /* "" if all went well */
} trial;

static bool gives_up(trial *run, const char *call, tenon_status status, bool is_retry) {
  bool is_fair = !is_retry && status != TENON_ERR_INVALID && status != TENON_ERR_FAULT && tenon_last_error()[0];
  if (!is_fair)
    snprintf(run->report, sizeof run->report, "%s: %s: %s", call, tenon_status_name(status), tenon_last_error());
  return !is_fair;
}

/* One allocation fails at most, so a call that fails must work when it is made again. */
#define STEP(call) \
  for (int tries = 0; !run->report[0] && (status = (call)) != TENON_OK && !gives_up(run, #call, status, tries++);)

static void count_call(void *count) { ++*(int *)count; }

static void *use_everything(void *argument) {
  trial *run = argument;
  tenon_status status = TENON_OK;
  tenon_device *device = NULL;
  tenon_stream *stream = NULL;
  tenon_event *event = NULL;
  tenon_module *module = NULL;
  tenon_kernel *kernel = NULL;
  tenon_graph *graph = NULL;
  void *memory[3] = {NULL};
  void *symbol = NULL;
  int host[COUNT] = {0};
  int call_count = 0;

  STEP(tenon_device_open(run->spec, &device));
  STEP(tenon_stream_create(device, &stream));
  STEP(tenon_event_create(device, &event));
  STEP(tenon_module_load(device, run->path, OPTIONS("-DONE=1", "-I."), &module));
  STEP(tenon_module_kernel(module, "add", &kernel));
  STEP(tenon_module_symbol(module, "total", &symbol, NULL));
  for (int kind = 0; kind < 3; kind++) STEP(tenon_alloc(device, (tenon_memory)kind, sizeof host, &memory[kind]));
  STEP(tenon_fill(stream, memory[0], &(int){1}, sizeof(int), COUNT));
  STEP(tenon_graph_begin(stream));
  STEP(tenon_launch(stream, kernel, tenon_blocks(COUNT, 1), TENON_ARGS(memory[0])));
  STEP(tenon_stream_call(stream, count_call, &call_count));
  bool recorded = tenon_graph_end(stream, &graph) == TENON_OK;
  if (recorded) STEP(tenon_graph_launch(stream, graph));
  STEP(tenon_event_record(stream, event));
  STEP(tenon_copy2d(stream, host, sizeof(int), memory[0], 2 * sizeof(int), sizeof(int), COUNT / 2));
  if (!run->report[0] && (host[COUNT / 2 - 1] < 1 + recorded || call_count < recorded))
    strcpy(run->report, "wrong result");

  tenon_device_close(device);
  tenon_graph_destroy(graph);
  tenon_module_destroy(module);
  for (int kind = 0; kind < 3; kind++) tenon_free(memory[kind]);
  tenon_event_destroy(event);
  tenon_stream_destroy(stream);
  return NULL;
}

/* On a thread of its own, whose messages go with it. Returns whether an allocation failed. */
static bool run_trial(trial *run, long failing_call) {
  pthread_t thread;
  calls_until_failure = failing_call;
  if (pthread_create(&thread, NULL, use_everything, run) == 0) pthread_join(thread, NULL);
  bool failed = atomic_exchange(&calls_until_failure, 0) <= 0;
  EXPECT_THAT(!run->report[0], "with allocation %ld failing, %s", failing_call, run->report);
  return failed;
}

static void fail_each_allocation(const char *spec) {
  need_own_allocator();
  trial run = {.spec = spec, .path = tap_source_path("t/core/failures.cu")};
  for (int warm_up = 0; warm_up < 3; warm_up++) run_trial(&run, 0);
  long call = 1;
  for (bool failed = true; failed; call++) {
    /* The C library keeps a few blocks for the stacks that it caches; a leak of ours happens every time. */
    long leaked_count = 1;
    for (int attempt = 0; attempt < 3 && leaked_count > 0; attempt++) {
      const long before = live_count;
      failed = run_trial(&run, call);
      leaked_count = live_count - before;
    }
    EXPECT_THAT(leaked_count <= 0, "with allocation %ld failing, %ld blocks leaked", call, leaked_count);
  }
  tap_note("%ld allocations failed in turn", call - 2);
  EXPECT(call > 100);
}

static void a_launch_on_cuda_allocates_nothing(void) {
  need_own_allocator();
  if (!dlopen(tap_build_path("t/cuda/fake/.libs/libcuda.so.1"), RTLD_NOW)) SKIP("no fake CUDA driver is built");
  tenon_device *device = tap_open("cuda");
  tenon_module *module = NULL;
  EXPECT_OK(tenon_module_load(device, tap_source_path("t/core/failures.cu"), OPTIONS("-DONE=1"), &module));
  tenon_kernel *kernel = tap_kernel(module, "add");
  for (int round = 0; round < 2; round++) { /* the first gives the thread its thread-local storage */
    calls_until_failure = round;
    EXPECT_OK(tenon_launch(tenon_device_stream(device), kernel, tenon_blocks(1, 1), TENON_ARGS(NULL)));
  }
  EXPECT_EQUAL(atomic_exchange(&calls_until_failure, 0), 1);
  tenon_module_destroy(module);
}

static void no_failed_allocation_leaks_or_breaks_the_device(void) { fail_each_allocation("cpu threads=2"); }

TAP_MAIN(TAP_ISOLATED(a_launch_on_cuda_allocates_nothing),
         TAP_ISOLATED(no_failed_allocation_leaks_or_breaks_the_device))
