/* Runs each thread of a block as a call on a stack of its own. A thread that waits switches back to the worker. */
#include "backends/cpu/execute/fibers.h"

#include <string.h>
#include <ucontext.h>

#include "backends/cpu/execute/scheduler.h"

enum {
  LANES = TN_CPU_WARP_LANES,
  /* Stacks start at different offsets in their pages, or their tops would all share one set of the cache. */
  STAGGER_STEP_BYTES = 3 * TN_CPU_CACHE_LINE_BYTES,
  STAGGER_BYTES = 4096,
  HALF_POINTER_BITS = 32
};

#define ALWAYS_INLINE inline __attribute__((always_inline)) TN_CPU_ON_FIBER

/* The switch tells the compiler that it destroys every register, so only values that are live get saved. It leaves `to`
 * in the register of a first argument. */
#if defined(__x86_64__) && !defined(__APX_F__)

enum { HAS_SWITCH = true, RETURN_ADDRESS_BYTES = sizeof(void *) };

static ALWAYS_INLINE void switch_inline(tn_cpu_context *from, tn_cpu_context *to) {
  __asm__ __volatile__(
      "lea 1f(%%rip), %%rax\n"
      "mov %%rsp, (%0)\n"
      "mov %%rax, 8(%0)\n"
      "mov %%rbp, 16(%0)\n"
      "mov (%1), %%rsp\n"
      "mov 16(%1), %%rbp\n"
      "jmp *8(%1)\n"
      "1:"
      : "+S"(from), "+D"(to)
      :
      : "rax", "rbx", "rcx", "rdx", "r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15", "xmm0", "xmm1", "xmm2",
        "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15",
#ifdef __AVX512F__
        "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23", "xmm24", "xmm25", "xmm26", "xmm27",
        "xmm28", "xmm29", "xmm30", "xmm31", "k0", "k1", "k2", "k3", "k4", "k5", "k6", "k7",
#endif
        "memory", "cc");
}

#elif defined(__aarch64__) && !defined(__ARM_FEATURE_SVE) && !defined(__ARM_FEATURE_BTI_DEFAULT)

enum { HAS_SWITCH = true, RETURN_ADDRESS_BYTES = 0 };

static ALWAYS_INLINE void switch_inline(tn_cpu_context *from, tn_cpu_context *to) {
  register tn_cpu_context *leaving __asm__("x1") = from;
  register tn_cpu_context *entering __asm__("x0") = to;
  __asm__ __volatile__(
      "mov x2, sp\n"
      "adr x3, 1f\n"
      "stp x2, x3, [%0]\n"
      "str x29, [%0, 16]\n"
      "ldp x2, x16, [%1]\n"
      "ldr x29, [%1, 16]\n"
      "mov sp, x2\n"
      "br x16\n"
      "1:"
      : "+r"(leaving), "+r"(entering)
      :
      : "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13", "x14", "x15", "x16", "x17", "x18",
        "x19", "x20", "x21", "x22", "x23", "x24", "x25", "x26", "x27", "x28", "x30", "v0", "v1", "v2", "v3", "v4", "v5",
        "v6", "v7", "v8", "v9", "v10", "v11", "v12", "v13", "v14", "v15", "v16", "v17", "v18", "v19", "v20", "v21",
        "v22", "v23", "v24", "v25", "v26", "v27", "v28", "v29", "v30", "v31", "memory", "cc");
}

#else

enum { HAS_SWITCH = false, RETURN_ADDRESS_BYTES = 0 };

#define switch_inline(from, to) __builtin_unreachable()

#endif

static ALWAYS_INLINE bool is_portable(const tn_cpu_runner *runner) {
  return !HAS_SWITCH || runner->grid->device->switches_by_ucontext;
}

static ALWAYS_INLINE void switch_context(const tn_cpu_runner *runner, tn_cpu_context *from, tn_cpu_context *to) {
  if (is_portable(runner)) {
    swapcontext(from->stack_pointer, to->stack_pointer);
  } else {
    switch_inline(from, to);
  }
}

static ALWAYS_INLINE void switch_to_worker(tn_cpu_fiber *fiber) {
  tn_cpu_runner *runner = (tn_cpu_runner *)fiber->thread.block;
  switch_context(runner, &fiber->context, &runner->home);
}

/* A digest of the calls that led here. A kernel on fibers has frame pointers. */
static ALWAYS_INLINE uint32_t call_path(const tn_cpu_fiber *fiber) {
#if defined(__x86_64__) || defined(__aarch64__)
  const uintptr_t multiplier = 0x9e3779b1;
  uintptr_t path = 0;
  for (void *const *frame = __builtin_frame_address(0); frame != fiber->first_frame; frame = frame[0]) {
    path = path * multiplier + (uintptr_t)frame[1];
  }
  return (uint32_t)path;
#else
  (void)fiber;
  return (uint32_t)(uintptr_t)__builtin_return_address(0);
#endif
}

TN_CPU_ON_FIBER uint64_t tn_cpu_fiber_wait(tn_cpu_thread *thread, uint32_t operation, uint32_t mask, uint64_t value,
                                           uint32_t operand, uint32_t width) {
  tn_cpu_fiber *fiber = (tn_cpu_fiber *)thread;
  tn_cpu_runner *runner = tn_cpu_runner_of(thread);
  if (operation == __TENON_ACTIVE_MASK) value = value << HALF_POINTER_BITS | call_path(fiber);
  tn_cpu_schedule_wait(runner, thread->rank, operation, mask, value);
  switch_to_worker(fiber);

  const tn_cpu_warp *warp = &runner->warps[thread->rank / LANES];
  if (operation < __TENON_ACTIVE_MASK) return runner->block.loops.tally;
  if (!tn_cpu_is_shuffle(operation)) return warp->delivered[thread->rank % LANES];
  return tn_cpu_warp_shuffled(warp, thread->rank % LANES, operand, width);
}

TN_CPU_ON_FIBER void tn_cpu_fiber_abandon(tn_cpu_thread *thread) {
  tn_cpu_runner_of(thread)->has_failed = true;
  switch_to_worker((tn_cpu_fiber *)thread);
}

static TN_CPU_ON_FIBER __attribute__((noinline)) void run_fiber(tn_cpu_context *context) {
  tn_cpu_fiber *fiber = (tn_cpu_fiber *)(void *)((char *)context - offsetof(tn_cpu_fiber, context));
  tn_cpu_runner *runner = tn_cpu_runner_of(&fiber->thread);
  fiber->first_frame = __builtin_frame_address(0);
  runner->run_thread(&fiber->thread);
  /* A call that has run a whole block has left another rank in `thread`. */
  tn_cpu_schedule_wait(runner, (unsigned)(fiber - runner->fibers), __TENON_EXIT, 0, 0);
  switch_to_worker(fiber);
}

/* makecontext passes only ints. */
static TN_CPU_ON_FIBER void run_fiber_at(unsigned high, unsigned low) {
  run_fiber((tn_cpu_context *)((uintptr_t)high << HALF_POINTER_BITS | low));
}

/* The ucontext_t lies at the top of the stack that it describes. */
static __attribute__((noinline)) void make_portable_context(tn_cpu_fiber *fiber, unsigned char *top) {
  ucontext_t *context = (ucontext_t *)(void *)top - 1;
  fiber->context.stack_pointer = context;
  getcontext(context);
  context->uc_link = NULL;
  context->uc_stack = (stack_t){.ss_sp = fiber->stack, .ss_size = (size_t)((unsigned char *)context - fiber->stack)};
  const uintptr_t address = (uintptr_t)&fiber->context;
  makecontext(context, (void (*)(void))run_fiber_at, 2, (unsigned)(address >> HALF_POINTER_BITS), (unsigned)address);
}

/* It takes the stack that was freed last, so threads that never wait all use one. */
static void start_fiber(tn_cpu_runner *runner, tn_cpu_fiber *fiber) {
  const tn_cpu_worker *worker = runner->worker;
  const size_t number = runner->free_stacks[--runner->free_stack_count];
  fiber->stack = worker->stacks.start + number * worker->stack_stride;
  unsigned char *top = fiber->stack + worker->stack_stride - number * STAGGER_STEP_BYTES % STAGGER_BYTES;
  fiber->thread.stack_limit = (char *)top - runner->grid->device->stack_bytes - runner->grid->kernel->frame_bytes;
  if (is_portable(runner)) {
    make_portable_context(fiber, top);
  } else {
    fiber->context = (tn_cpu_context){top - RETURN_ADDRESS_BYTES, (void (*)(void))run_fiber, NULL};
  }
}

static void end_fiber(tn_cpu_runner *runner, tn_cpu_fiber *fiber) {
  const tn_cpu_worker *worker = runner->worker;
  const size_t number = (size_t)(fiber->stack - worker->stacks.start) / worker->stack_stride;
  runner->free_stacks[runner->free_stack_count++] = (uint16_t)number;
  fiber->stack = NULL;
}

static TN_CPU_ON_FIBER void run_round(tn_cpu_runner *runner, unsigned warp, unsigned lanes) {
  for (; lanes; lanes &= lanes - 1) {
    const unsigned lane = tn_cpu_first_lane(lanes);
    tn_cpu_fiber *fiber = &runner->fibers[warp * LANES + lane];
    if (!fiber->stack) start_fiber(runner, fiber);
    if (runner->observer) runner->observer->enter_fiber(fiber);
    switch_context(runner, &runner->home, &fiber->context);
    if (runner->has_failed) tn_cpu_runner_stop(runner);
    if (!(runner->warps[warp].live >> lane & 1)) end_fiber(runner, fiber);
  }
}

bool tn_cpu_fibers_prepare(tn_cpu_runner *runner) {
  const tn_cpu_xyz size = runner->block.size;
  const unsigned thread_count = size.x * size.y * size.z;
  const unsigned stack_count =
      runner->code->waits && runner->code->run_thread && !runner->code->runs_block ? thread_count : 1;
  const size_t stack_bytes =
      tn_cpu_device_stack_bytes(runner->grid->device, runner->grid->kernel->frame_bytes) + STAGGER_BYTES;
  const size_t reserved_count = runner->observer ? (stack_count + 1) * runner->observer->stack_copies : stack_count;
  if (!tn_cpu_worker_reserve_stacks(runner->worker, reserved_count, stack_bytes)) return false;

  const tn_cpu_code *code = runner->code;
  runner->run_thread = runner->grid->is_left_out && code->run_unshadowed ? code->run_unshadowed : code->run_thread;
  runner->has_failed = false;
  runner->free_stack_count = stack_count;
  for (unsigned i = 0; i < stack_count; i++) runner->free_stacks[i] = (uint16_t)(stack_count - 1 - i);
  for (unsigned rank = 0; rank < thread_count; rank++) {
    runner->fibers[rank] =
        (tn_cpu_fiber){.thread = {tn_cpu_index_of_rank(rank, size.x, size.y), rank, &runner->block, NULL}};
  }
  return true;
}

void tn_cpu_fibers_run_block(tn_cpu_runner *runner) {
  ucontext_t home;
  memset(&home.uc_stack, 0, sizeof home.uc_stack);
  runner->home.stack_pointer = &home;
  tn_cpu_schedule_start(runner);
  if (runner->code->runs_block) {
    runner->fibers[0].thread = (tn_cpu_thread){.block = &runner->block};
    run_round(runner, 0, 1);
  } else {
    while (tn_cpu_schedule_through_barrier(runner, run_round)) continue;
  }
  runner->home.stack_pointer = NULL;
}
