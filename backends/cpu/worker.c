/* A thread of the plugin, with the memory in which it runs blocks. */
#include "backends/cpu/worker.h"

#include <fenv.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "support/sanitizer.h"
#include "support/thread.h"

static void *thread_main(void *argument) {
  tn_cpu_worker *worker = argument;
  /* The program's rounding mode, or its flushing of subnormal numbers, must not reach kernels. */
  fesetenv(FE_DFL_ENV);
  /* Nor can ThreadSanitizer see what orders one kernel's threads, or one stream after another. */
  tn_sanitizer_ignore(true);
  worker->run(worker);
  tn_sanitizer_ignore(false);
  return NULL;
}

tenon_status tn_cpu_worker_start(tn_cpu_worker *worker) {
  int error = tn_thread_start_with_stack(&worker->thread, worker->stack_bytes, thread_main, worker);
  if (!error) return TENON_OK;
  return TN_CPU_FAIL(TENON_ERR_NO_MEMORY, "cannot start a thread: %s; lower `threads` in [cpu], or raise ulimit -u",
                     strerror(error));
}

static void unmap(tn_cpu_region *region) {
  if (region->start) munmap(region->start, region->bytes);
  *region = (tn_cpu_region){0};
}

static bool map(tn_cpu_region *region, size_t bytes) {
  void *start = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (start == MAP_FAILED) return false;
  /* Huge pages would make all of every stack resident. */
  madvise(start, bytes, MADV_NOHUGEPAGE);
  *region = (tn_cpu_region){start, bytes};
  return true;
}

void tn_cpu_worker_join(tn_cpu_worker *worker) {
  pthread_join(worker->thread, NULL);
  unmap(&worker->state);
  unmap(&worker->stacks);
}

bool tn_cpu_worker_reserve_state(tn_cpu_worker *worker, size_t bytes) {
  if (bytes <= worker->state.bytes) return true;
  unmap(&worker->state);
  return map(&worker->state, bytes);
}

bool tn_cpu_worker_reserve_stacks(tn_cpu_worker *worker, size_t count, size_t stack_bytes) {
  size_t page_bytes = (size_t)sysconf(_SC_PAGESIZE);
  /* An odd number of pages spreads the stacks over the sets of the TLB. */
  size_t stride = ((stack_bytes / page_bytes + 1) | 1) * page_bytes;
  if (stride <= worker->stack_stride && count * worker->stack_stride <= worker->stacks.bytes) return true;

  unmap(&worker->stacks);
  worker->stack_stride = stride;
  return map(&worker->stacks, count * stride);
}
