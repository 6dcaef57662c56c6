/* Runs the regions of a block for one thread at a time, each with its own copy of the uniform values.
 *
 * That is as slow as fibers, and as general: a thread can spin for another, and threads can meet at different calls. */
#ifndef TN_CPU_EXECUTE_STEPPING_H
#define TN_CPU_EXECUTE_STEPPING_H

#include "backends/cpu/execute/runner.h"

/* Starts with every thread waiting at a point whose operation is still to do. Runs until all live threads have passed
 * one barrier with the same uniform values, and returns its point, at which they wait; or returns TN_CPU_ENDED. */
unsigned tn_cpu_step_until_together(tn_cpu_runner *runner);

#endif
