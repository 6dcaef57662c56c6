/* Runs each thread of a block as a call on a stack of its own. */
#ifndef TN_CPU_EXECUTE_FIBERS_H
#define TN_CPU_EXECUTE_FIBERS_H

#include "backends/cpu/execute/runner.h"

/* For a function whose frame may be suspended or abandoned, so that a sanitizer must keep no state for it. */
#define TN_CPU_ON_FIBER __attribute__((no_sanitize("address", "thread", "undefined")))

/* At the start of a launch. False if there is no memory for the stacks. */
bool tn_cpu_fibers_prepare(tn_cpu_runner *runner);

void tn_cpu_fibers_run_block(tn_cpu_runner *runner);

/* For the running thread to call. The second, after a fault, does not return. */
uint64_t tn_cpu_fiber_wait(tn_cpu_thread *thread, uint32_t operation, uint32_t mask, uint64_t value, uint32_t operand,
                           uint32_t width);
void tn_cpu_fiber_abandon(tn_cpu_thread *thread);

#endif
