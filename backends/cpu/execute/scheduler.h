/* Decides which of a block's threads run next, where they run one at a time.
 *
 * Warps take turns. In a turn, the lanes that can run do so one after another, each until it waits: that is a round.
 * The scheduler then completes the warp operations that it can, and starts another round. A turn ends when every lane
 * has returned or reached the barrier, or when lanes have yielded for several rounds. */
#ifndef TN_CPU_EXECUTE_SCHEDULER_H
#define TN_CPU_EXECUTE_SCHEDULER_H

#include "backends/cpu/execute/runner.h"

/* Runs each of these lanes of a warp until it has called tn_cpu_schedule_wait. */
typedef void tn_cpu_round(tn_cpu_runner *runner, unsigned warp, unsigned lanes);

/* Makes every thread live, and ready. */
void tn_cpu_schedule_start(tn_cpu_runner *runner);

/* Notes why a thread has stopped. For __activemask, lanes with one `value` are together, and the least go first. */
void tn_cpu_schedule_wait(tn_cpu_runner *runner, unsigned rank, unsigned operation, unsigned mask, uint64_t value);

/* For threads that have all called tn_cpu_schedule_wait without being run: leaves ready those that can go on. */
void tn_cpu_schedule_resume(tn_cpu_runner *runner);

/* Runs until every live thread is at a barrier, completes that, and leaves them ready. False if all have ended. */
bool tn_cpu_schedule_through_barrier(tn_cpu_runner *runner, tn_cpu_round *run_round);

#endif
