/* The checker's part of a worker that runs blocks. */
#include "backends/cpu/check/block.h"

#include <stdlib.h>
#include <string.h>

#include "backends/cpu/check/history.h"
#include "backends/cpu/check/protect.h"
#include "backends/cpu/check/shadow.h"

static size_t shared_count(void) { return tn_check_running->image->tables->shared_count; }

bool tn_check_block_prepare(tn_check_block *block, const tn_cpu_worker *worker) {
  const tn_cpu_xyz size = tn_check_running->grid->threads;
  block->worker = worker;
  block->thread_count = size.x * size.y * size.z;
  block->threads = calloc(block->thread_count, sizeof *block->threads);
  block->warps = calloc((block->thread_count - 1) / TN_CPU_WARP_LANES + 1, sizeof *block->warps);
  block->returned = calloc(block->thread_count, sizeof *block->returned);
  block->shared = calloc(shared_count() + 1, sizeof *block->shared);
  if (!block->threads || !block->warps || !block->returned || !block->shared) return false;

  const tn_check_module *tables = tn_check_running->image->tables;
  for (size_t i = 0; i < shared_count(); i++) {
    const tn_check_variable *variable = &tables->variables[i];
    const bool is_dynamic = variable->kind == TN_CHECK_IS_DYNAMIC_SHARED;
    block->shared[i] = (tn_check_region){.bytes = is_dynamic ? tn_check_running->shared_bytes : variable->bytes,
                                         .space = is_dynamic ? TN_CHECK_DYNAMIC_SHARED : TN_CHECK_STATIC_SHARED,
                                         .number = i,
                                         .name = is_dynamic ? NULL : tables->names + variable->name};
  }
  return true;
}

void tn_check_block_release(tn_check_block *block) {
  for (size_t i = 0; block->shared && i < shared_count(); i++) tn_check_shadow_release(&block->shared[i]);
  free(block->shared);
  free(block->returned);
  free(block->warps);
  free(block->threads);
}

/* Times from earlier blocks are too old to order anything, so only what threads have acquired needs clearing. */
void tn_check_block_start(tn_cpu_runner *runner) {
  tn_check_block *block = tn_check_running_block;
  const tn_cpu_xyz index = runner->block.index;
  block->runner = runner;
  block->rank = ((uint64_t)index.z * runner->block.grid.y + index.y) * runner->block.grid.x + index.x;
  if (block->has_synced) memset(block->threads, 0, block->thread_count * sizeof *block->threads);
  for (unsigned i = 0; block->has_synced && i < block->thread_count; i += TN_CPU_WARP_LANES) {
    memset(block->warps[i / TN_CPU_WARP_LANES].has_fence, 0, sizeof block->has_fence);
  }
  memset(block->has_fence, 0, sizeof block->has_fence);
  memset(block->returned, 0, block->thread_count * sizeof *block->returned);
  block->acquired = block->most_acquired = 0;
  block->has_synced = false;
  block->yield_count = 0;
  tn_check_state.stack_bytes = block->worker->stack_stride;

  tn_check_state.since = block->start = tn_check_tick();
  tn_check_note_block_slice();
  for (size_t i = 0; i < shared_count(); i++) {
    block->shared[i].base = runner->block.shared + tn_check_running->image->tables->variables[i].address;
    block->shared[i].past = block->start;
  }
  tn_check_state.barrier = block->barrier = tn_check_tick();
}

void tn_check_block_resume(tn_check_block *block) {
  tn_check_running_block = block;
  memset(tn_check_caches, 0, sizeof tn_check_caches);
  tn_check_take_key();
  if (!block->runner) return;
  tn_check_state.stack_bytes = block->worker->stack_stride;
  tn_check_state.since = tn_check_state.barrier = tn_check_tick();
  tn_check_note_block_slice();
}
