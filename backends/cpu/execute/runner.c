/* One worker's part in a launch: it claims blocks, and gives their threads stacks to start on. */
#include "backends/cpu/execute/runner.h"

#include <stdio.h>
#include <string.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

#include "backends/cpu/check/block.h"
#include "backends/cpu/execute/scheduler.h"

enum {
  /* Stacks start at different offsets in their pages, or their tops would all share one set of the cache. */
  STAGGER_STEP_BYTES = 3 * __TENON_CACHE_LINE_BYTES,
  STAGGER_BYTES = 4096,
  WIDE_ATOMIC_BYTES = 16,
  NANOSECONDS_PER_SECOND = 1000000000
};

void tn_cpu_runner_fault(tn_cpu_runner *runner, const char *format, ...) {
  char what[TN_CPU_FAULT_BYTES];
  va_list values;
  va_start(values, format);
  vsnprintf(what, sizeof what, format, values);
  va_end(values);
  __tenon_xyz index = runner->block.index;
  tn_cpu_device_fault(runner->grid->device, "kernel %s, block (%u, %u, %u): %s", runner->grid->kernel->record->name,
                      index.x, index.y, index.z, what);
}

static void fail_thread(__tenon_block *block, __tenon_xyz thread, const char *what, const char *file, int line) {
  tn_cpu_runner *runner = (tn_cpu_runner *)block;
  if (file) {
    tn_cpu_runner_fault(runner, "thread (%u, %u, %u): %s:%d: %s", thread.x, thread.y, thread.z, file, line, what);
  } else {
    tn_cpu_runner_fault(runner, "thread (%u, %u, %u): %s", thread.x, thread.y, thread.z, what);
  }
}

static long long now_nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (long long)now.tv_sec * NANOSECONDS_PER_SECOND + now.tv_nsec;
}

static void swap_wide(void *address, const void *expected, const void *value, void *old) {
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock(&lock);
  memcpy(old, address, WIDE_ATOMIC_BYTES);
  if (!expected || memcmp(old, expected, WIDE_ATOMIC_BYTES) == 0) memcpy(address, value, WIDE_ATOMIC_BYTES);
  pthread_mutex_unlock(&lock);
}

/* Hands out the claimed blocks, a stretch of one row of the grid at a time. */
static int claim_blocks(__tenon_block *block) {
  tn_cpu_runner *runner = (tn_cpu_runner *)block;
  tn_cpu_claim *claim = &runner->claim;
  if (atomic_load_explicit(&runner->grid->device->faulted, memory_order_relaxed)) return false;
  if (claim->first >= claim->end) {
    if (!tn_cpu_job_claim(runner->job, claim)) return false;
    claim->first *= runner->grid->blocks_per_item;
    claim->end *= runner->grid->blocks_per_item;
  }

  uint64_t row = claim->first < block->grid.x ? 0 : claim->first / block->grid.x;
  block->index = (__tenon_xyz){(unsigned)(claim->first - row * block->grid.x), (unsigned)row % block->grid.y,
                               (unsigned)row / block->grid.y};
  uint64_t claimed = claim->end - claim->first;
  unsigned rest_of_row = block->grid.x - block->index.x;
  block->count = claimed < rest_of_row ? (unsigned)claimed : rest_of_row;
  claim->first += block->count;
  if (runner->is_checked) tn_check_block_start(runner);
  return true;
}

/* The context lies at the top of the stack that it describes. */
static void start_in_context(__tenon_thread *thread, void *base, unsigned char *top) {
  ucontext_t *context = (ucontext_t *)(void *)top - 1;
  /* The lowest page may be a guard, and a sanitizer may touch all of the stack that it is told of. */
  unsigned char *bottom = (unsigned char *)base + sysconf(_SC_PAGESIZE);
  thread->stack = context;
  getcontext(context);
  context->uc_link = NULL;
  context->uc_stack = (stack_t){.ss_sp = bottom, .ss_size = (size_t)((unsigned char *)context - bottom)};
  makecontext(context, thread->resume, 0);
}

static void start_inline(__tenon_thread *thread, unsigned char *top) {
#ifdef __x86_64__
  top -= sizeof(void *); /* as after a call */
#endif
  thread->stack = top;
  thread->frame = NULL;
}

static void start_threads(tn_cpu_runner *runner, const tn_cpu_worker *worker) {
  const tn_cpu_kernel *kernel = runner->grid->kernel;
  __tenon_xyz size = runner->block.size;
  __tenon_xyz index = {0};
  for (size_t i = 0; i < runner->thread_count; i++) {
    __tenon_thread *thread = &runner->threads[i];
    thread->resume = (void (*)(void))kernel->exported->entry;
    thread->index = index;
    thread->lane = i % __TENON_WARP_LANES;
    thread->warp = &runner->warps[i / __TENON_WARP_LANES];

    unsigned char *bottom = worker->stacks.start + i * worker->stack_stride;
    unsigned char *top = bottom + worker->stack_stride - i * STAGGER_STEP_BYTES % STAGGER_BYTES;
    if (kernel->module->exported->portable) {
      start_in_context(thread, bottom, top);
    } else {
      start_inline(thread, top);
    }

    if (++index.x < size.x) continue;
    index.x = 0;
    if (++index.y < size.y) continue;
    index.y = 0;
    index.z++;
  }
}

/* A worker's state is its runner, and then the module's thread-local storage. NULL if memory ran out. */
static tn_cpu_runner *prepare(tn_cpu_worker *worker, const tn_cpu_grid *grid, unsigned thread_count) {
  const tn_cpu_module *module = grid->kernel->module;
  size_t alignment = module->storage_alignment;
  size_t stack_bytes = grid->device->stack_bytes + grid->kernel->exported->frame_bytes + STAGGER_BYTES;
  if (!tn_cpu_worker_reserve_state(worker, sizeof(tn_cpu_runner) + alignment + module->storage_bytes)) return NULL;
  if (!tn_cpu_worker_reserve_stacks(worker, thread_count, stack_bytes)) return NULL;

  unsigned char *storage = worker->state.start + sizeof(tn_cpu_runner);
  storage += (alignment - (uintptr_t)storage % alignment) % alignment;
  worker->storage = storage;
  return (void *)worker->state.start;
}

void tn_cpu_run_blocks(tn_cpu_job *job, tn_cpu_worker *worker) {
  tn_cpu_grid *grid = job->context;
  const tn_cpu_kernel *kernel = grid->kernel;
  unsigned thread_count = kernel->exported->suspends ? grid->threads.x * grid->threads.y * grid->threads.z : 1;
  tn_cpu_runner *runner = prepare(worker, grid, thread_count);
  if (!runner) {
    /* The other workers do without a helper that is short of memory. */
    if (worker->number > 0 && !grid->cooperative) return;
    tn_cpu_device_fault(grid->device, "kernel %s: no memory for the stacks of %u threads; lower `stack_size` in [cpu]",
                        kernel->record->name, thread_count);
    return;
  }

  ucontext_t home;
  memset(&home.uc_stack, 0, sizeof home.uc_stack);
  runner->block = (__tenon_block){.home.stack = &home,
                                  .first = runner->threads,
                                  .arguments = grid->arguments,
                                  .grid = grid->blocks,
                                  .size = grid->threads,
                                  .cooperative = grid->cooperative,
                                  .shared_bytes = kernel->module->storage_bytes,
                                  .claim = claim_blocks,
                                  .schedule = tn_cpu_schedule,
                                  .fail = fail_thread,
                                  .now_nanoseconds = now_nanoseconds,
                                  .swap_wide = swap_wide};
  runner->grid = grid;
  runner->job = job;
  runner->is_checked = grid->device->is_checked;
  runner->claim = (tn_cpu_claim){.share = worker->number};
  runner->thread_count = thread_count;
  if (!claim_blocks(&runner->block)) return;

  start_threads(runner, worker);
  if (kernel->exported->suspends) tn_cpu_schedule_first_block(runner);
  kernel->module->exported->enter(&runner->block);
}
