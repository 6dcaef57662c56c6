/* What the kernels of every language agree on. */
#ifndef TN_BENCH_CPU_SIZES_H
#define TN_BENCH_CPU_SIZES_H

enum { BLOCK_THREADS = 256, TILE = 16, DEGREE = 16 };

#endif
