/* Running OpenCL kernels on PoCL, one at a time. A failure of any call but pocl_open ends the program. */
#ifndef TN_BENCH_CPU_POCL_H
#define TN_BENCH_CPU_POCL_H

#include "bench/cpu/problem.h"

/* Returns NULL, or why PoCL cannot be used. */
const char *pocl_open(unsigned threads);

/* Builds a source, which may include sizes.h, and gives one of its kernels the problem's arguments and shape. A signed
 * integer is passed as an int, an unsigned one as a ulong, and a real number as a float. */
void pocl_prepare(const char *source, const char *name, const problem *p);
void pocl_run(int times);

/* Undoes pocl_prepare. */
void pocl_release(void);

#endif
