/* Writes a kernel from a seed. It is free of races and all its results are defined, so backends must agree on it. */
#ifndef TN_T_GENERATOR_GENERATE_H
#define TN_T_GENERATOR_GENERATE_H

#include <tenon.h>

#include "support/text.h"

/* A kernel is `kernel_SEED(unsigned *values, counters *totals)`; thread.cuh has both types. */
enum { VALUES_PER_THREAD = 4 };

/* Appends the kernel to `source`, which includes thread.cuh, and returns the shape to launch it with. */
tenon_shape generate_kernel(unsigned seed, tn_text *source);

#endif
