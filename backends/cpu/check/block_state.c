/* The checker's part of a worker that runs blocks. */
#include "backends/cpu/check/block_state.h"

#include <stdlib.h>
#include <string.h>

#include "backends/cpu/check/copies.h"
#include "backends/cpu/check/history.h"
#include "backends/cpu/check/pages.h"
#include "backends/cpu/check/protect.h"
#include "backends/cpu/check/shadow.h"

static size_t shared_count(void) { return tn_check_running->image->tables->shared_count; }

bool tn_check_block_prepare(tn_check_block *block, const tn_cpu_worker *worker) {
  const tn_cpu_xyz size = tn_check_running->grid->threads;
  block->worker = worker;
  block->thread_count = size.x * size.y * size.z;
  block->threads = calloc(block->thread_count, sizeof *block->threads);
  block->warps = calloc((block->thread_count - 1) / TN_CPU_WARP_LANES + 1, sizeof *block->warps);
  block->copies = calloc(block->thread_count, sizeof *block->copies);
  block->shared = calloc(shared_count() + 1, sizeof *block->shared);
  if (!block->threads || !block->warps || !block->copies || !block->shared) return false;

  const tn_check_module *tables = tn_check_running->image->tables;
  for (size_t i = 0; i < shared_count(); i++) {
    const tn_check_variable *variable = &tables->variables[i];
    const bool is_dynamic = variable->kind == TN_CHECK_IS_DYNAMIC_SHARED;
    block->shared[i] =
        (tn_check_region){.label = {.bytes = is_dynamic ? tn_check_running->shared_bytes : variable->bytes,
                                    .space = is_dynamic ? TN_CHECK_DYNAMIC_SHARED : TN_CHECK_STATIC_SHARED,
                                    .number = i,
                                    .name = is_dynamic ? NULL : tn_check_intern(tables->names + variable->name)},
                          .is_poisoned = tn_check_finds(TN_CHECK_UNINITIALISED),
                          .past = &block->barrier};
  }
  return true;
}

void tn_check_block_release(tn_check_block *block) {
  tn_check_forget_copies(block);
  for (size_t i = 0; block->shared && i < shared_count(); i++) tn_check_shadow_release(&block->shared[i]);
  for (size_t i = 0; block->copies && i < block->thread_count; i++) tn_text_free(&block->copies[i]);
  free(block->shared);
  free(block->copies);
  free(block->warps);
  free(block->threads);
}

/* Times from earlier blocks are too old to order anything, so only what threads have acquired needs clearing. */
static void clear_threads(tn_check_block *block) {
  for (unsigned i = 0; block->has_meetings && i < block->thread_count; i++)
    block->threads[i].meeting = (tn_check_meeting){0};
  block->has_meetings = false;
  if (!block->has_synced) return;
  memset(block->threads, 0, block->thread_count * sizeof *block->threads);
  for (unsigned i = 0; i < block->thread_count; i += TN_CPU_WARP_LANES)
    memset(block->warps[i / TN_CPU_WARP_LANES].has_fence, 0, sizeof block->has_fence);
}

static void take_stacks(const tn_cpu_worker *worker) {
  tn_check_state.stack = worker->stacks.start;
  tn_check_state.stack_bytes = worker->stack_stride;
  tn_check_state.common.plane_bytes = worker->stacks.bytes / TN_CHECK_PLANE_COUNT;
  tn_check_state.stand_in = worker->stacks.start + tn_check_state.common.plane_bytes - worker->stack_stride;
}

static void begin_slice(void) {
  tn_check_state.since = tn_check_tick();
  tn_check_set_review();
  tn_check_note_block_slice();
}

void tn_check_block_start(tn_cpu_runner *runner) {
  static size_t started_count;
  tn_check_block *block = tn_check_running_block;
  const tn_cpu_xyz index = runner->block.index;
  tn_check_pending_write();
  if (!block->runner) block->first_shared = runner->block.shared;
  block->runner = runner;
  block->rank = ((uint64_t)index.z * runner->block.grid.y + index.y) * runner->block.grid.x + index.x;
  clear_threads(block);
  tn_check_forget_copies(block);
  memset(block->has_fence, 0, sizeof block->has_fence);
  block->acquired = block->most_acquired = 0;
  block->has_synced = block->has_fenced = false;
  block->yield_count = 0;
  take_stacks(block->worker);

  block->start = tn_check_state.now + TN_CHECK_TICK;
  begin_slice();
  runner->block.shared =
      block->first_shared + started_count++ % TN_CHECK_SHARED_PLACES * tn_check_shared_stride(runner->code);
  tn_check_caches_clear(tn_check_running->image, true);
  for (size_t i = 0; i < shared_count(); i++) {
    block->shared[i].base = runner->block.shared + tn_check_running->image->tables->variables[i].address;
    block->shared[i].born = block->start;
    tn_check_poison_shared(&block->shared[i]);
  }
  block->barrier = tn_check_tick();
}

void tn_check_block_resume(tn_check_block *block) {
  tn_check_running_block = block;
  tn_check_caches_clear(tn_check_running->image, false);
  tn_check_take_key();
  if (!block->runner) return;
  take_stacks(block->worker);
  begin_slice();
}
