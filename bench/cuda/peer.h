/* The same work done without Tenon, by code that nvcc builds. `stream` is a CUstream. A failure ends the program. */
#ifndef TN_BENCH_CUDA_PEER_H
#define TN_BENCH_CUDA_PEER_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { BLOCK_THREADS = 256, DOT_BLOCKS = 4096, HEAT_TILE = 16 };

void peer_start(int device_index);

/* Makes the device's context current on this thread, or none. */
void peer_bind(int bound);

void peer_triad(void *stream, size_t n, double *a, const double *b, const double *c);
void peer_dot(void *stream, size_t n, double *sums, const double *b, const double *c);
void peer_heat(void *stream, int n, double rate, const double *now, double *next);

/* By cuLaunchKernel, and cuMemcpyAsync. */
void peer_launch_nothing(void *stream, size_t launch_count, const double *x, double *y);
void peer_copy(void *stream, void *dst, const void *src, size_t bytes);

#ifdef __cplusplus
}
#endif

#endif
