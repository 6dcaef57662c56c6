/* Runs a block as loops over its threads.
 *
 * Threads run in lockstep: always those at the earliest point, together. So threads that meet at a point are in the
 * same iteration of every loop around it, and the compiler may keep one copy of a uniform value. While all threads
 * take one path, the module goes from region to region by itself; it returns here when they part, and at the
 * operations that the plugin carries out. Where lockstep cannot go on, stepping.c takes over. */
#ifndef TN_CPU_EXECUTE_LOOPS_H
#define TN_CPU_EXECUTE_LOOPS_H

#include "backends/cpu/execute/runner.h"

/* At the start of a launch, in a frame that outlives it. */
void tn_cpu_loops_prepare(tn_cpu_runner *runner);

void tn_cpu_loops_run_block(tn_cpu_runner *runner);

#endif
