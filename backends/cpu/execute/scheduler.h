/* Decides which of a block's suspended threads run next.
 *
 * Warps take turns. In a turn, the lanes that can run do so one after another, each until it waits: that is a round.
 * The scheduler then completes the warp operations that it can, and starts another round. A turn ends when every lane
 * has returned or reached the barrier, or when lanes have yielded for several rounds. */
#ifndef TN_CPU_EXECUTE_SCHEDULER_H
#define TN_CPU_EXECUTE_SCHEDULER_H

#include "backends/cpu/execute/runner.h"

/* Arranges the first round, which starts with thread 0. */
void tn_cpu_schedule_first_block(tn_cpu_runner *runner);

/* Called at the end of a round. Returns the first thread of the next, which may be of a new block, or the worker. */
__tenon_thread *tn_cpu_schedule(__tenon_block *block);

#endif
