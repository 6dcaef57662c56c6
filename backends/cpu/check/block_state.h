/* The checker's part of a worker that runs blocks. */
#ifndef TN_CPU_CHECK_BLOCK_STATE_H
#define TN_CPU_CHECK_BLOCK_STATE_H

#include "backends/cpu/check/conflicts.h"
#include "backends/cpu/check/pages.h"

/* For the running task. `block` is zeroed; release it even if this is false, for want of memory. */
bool tn_check_block_prepare(tn_check_block *block, const tn_cpu_worker *worker);
void tn_check_block_release(tn_check_block *block);

/* Blocks take turns with so many places for their shared memory, so that a pointer to an earlier block's shows. */
enum { TN_CHECK_SHARED_PLACES = 13 };

static inline size_t tn_check_shared_stride(const tn_cpu_code *code) {
  return (code->shared_bytes / TN_CPU_MARGIN_BYTES + 1) * TN_CPU_MARGIN_BYTES + TN_CHECK_SHARED_GAP_BYTES;
}

/* The runner has claimed a block. */
void tn_check_block_start(tn_cpu_runner *runner);

/* Makes a shared variable of the running block unwritten. */
static inline void tn_check_block_poison(const tn_check_region *region) {
  if (region->cells && region->is_poisoned) tn_check_poison(region->base, region->label.bytes);
}

/* Its worker has the turn, for the first time or again. */
void tn_check_block_resume(tn_check_block *block);

static inline void tn_check_enter_rank(unsigned rank) {
  tn_check_state.common.self = tn_check_state.now | (tn_check_record)rank << TN_CHECK_THREAD_SHIFT;
}

/* Before each run of a fiber. */
static inline void tn_check_enter_thread(const tn_cpu_fiber *fiber) {
  tn_check_state.stack = fiber->stack;
  tn_check_enter_rank(fiber->thread.rank);
}

#endif
