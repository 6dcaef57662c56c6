/* A thread of the plugin, with the memory in which it runs blocks. */
#include "backends/cpu/worker.h"

#include <fenv.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>
#ifdef __x86_64__
#include <asm/prctl.h>
#endif

#include "support/sanitizer.h"
#include "support/thread.h"

/* A guard page costs two of the 65530 mappings that Linux allows a process. Past this many, stacks go without. */
enum { GUARD_LIMIT = 8192 };
static atomic_size_t guards_in_use;

static void *thread_main(void *argument) {
  tn_cpu_worker *worker = argument;
  /* The program's rounding mode, or its flushing of subnormal numbers, must not reach kernels. */
  fesetenv(FE_DFL_ENV);
#ifdef __x86_64__
  syscall(SYS_arch_prctl, ARCH_SET_GS, &worker->storage);
#endif
  /* Nor can ThreadSanitizer see what orders one kernel's threads, or one stream after another. */
  tn_sanitizer_ignore(true);
  worker->run(worker);
  tn_sanitizer_ignore(false);
  return NULL;
}

tenon_status tn_cpu_worker_start(tn_cpu_worker *worker) {
  int error = tn_thread_start(&worker->thread, thread_main, worker);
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

static void release_stacks(tn_cpu_worker *worker) {
  unmap(&worker->stacks);
  atomic_fetch_sub(&guards_in_use, worker->guard_count);
  worker->guard_count = 0;
}

void tn_cpu_worker_join(tn_cpu_worker *worker) {
  pthread_join(worker->thread, NULL);
  unmap(&worker->state);
  release_stacks(worker);
}

bool tn_cpu_worker_reserve_state(tn_cpu_worker *worker, size_t bytes) {
  if (bytes <= worker->state.bytes) return true;
  unmap(&worker->state);
  return map(&worker->state, bytes);
}

static void guard_stacks(tn_cpu_worker *worker, size_t count, size_t page_bytes) {
  worker->guard_count = count;
  if (atomic_fetch_add(&guards_in_use, count) + count > GUARD_LIMIT) {
    worker->guard_count = 1;
    atomic_fetch_sub(&guards_in_use, count - 1);
  }
  for (size_t i = 0; i < worker->guard_count; i++) {
    mprotect(worker->stacks.start + i * worker->stack_stride, page_bytes, PROT_NONE);
  }
}

bool tn_cpu_worker_reserve_stacks(tn_cpu_worker *worker, size_t count, size_t stack_bytes) {
  size_t page_bytes = (size_t)sysconf(_SC_PAGESIZE);
  /* An odd number of pages spreads the stacks over the sets of the TLB. */
  size_t stride = ((stack_bytes / page_bytes + 2) | 1) * page_bytes;
  if (stride <= worker->stack_stride && count * worker->stack_stride <= worker->stacks.bytes) return true;

  release_stacks(worker);
  worker->stack_stride = stride;
  if (!map(&worker->stacks, count * stride)) return false;
  guard_stacks(worker, count, page_bytes);
  return true;
}
