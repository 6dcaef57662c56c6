/* The checker's part of a worker that runs blocks. */
#ifndef TN_CPU_CHECK_BLOCK_STATE_H
#define TN_CPU_CHECK_BLOCK_STATE_H

#include "backends/cpu/check/conflicts.h"

/* For the running task. `block` is zeroed; release it even if this is false, for want of memory. */
bool tn_check_block_prepare(tn_check_block *block, const tn_cpu_worker *worker);
void tn_check_block_release(tn_check_block *block);

/* The runner has claimed a block. */
void tn_check_block_start(tn_cpu_runner *runner);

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
