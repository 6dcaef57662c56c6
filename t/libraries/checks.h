/* Runs the kernels that report through check.cuh. */
#ifndef TN_T_LIBRARIES_CHECKS_H
#define TN_T_LIBRARIES_CHECKS_H

#include "t/harness/fixture.h"

/* Expects that the kernel of t/libraries/FILE makes checks, and that all of them hold. */
void expect_checks_hold(const char *file, const char *kernel, tenon_shape shape);

/* Expects the digest of the `count` floats that a kernel writes when `threads` run it as one block. */
void expect_float_bits(const char *file, const char *kernel, size_t threads, size_t count, uint32_t digest);

tenon_shape two_blocks_of(size_t x, size_t y, size_t z);

#endif
