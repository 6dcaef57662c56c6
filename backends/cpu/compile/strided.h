/* Lets a kernel that is one grid-stride loop run in rounds: every thread's first step, then every thread's second.
 *
 * Run to its end, each thread would touch one element of each cache line. Rounds are right only if a step leaves
 * nothing for the next in a variable, so the kernel must have this form, and its body may only read the outer
 * variables:
 *
 *   [int start = GLOBAL INDEX;] [int stride = blockDim.x * gridDim.x;]
 *   for (int i = start; i < n; i += stride) BODY */
#ifndef TN_CPU_COMPILE_STRIDED_H
#define TN_CPU_COMPILE_STRIDED_H

#include "backends/cpu/compile/tokens.h"

/* `qualifier` is a __global__. The edits change nothing unless the executor chooses rounds. */
void tn_cpu_mark_strided_loop(tn_token *qualifier);

#endif
