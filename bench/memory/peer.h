/* The CUDA runtime's side of the memory benchmarks, on a stream of its own. Any failure ends the program. */
#ifndef TN_BENCH_MEMORY_PEER_H
#define TN_BENCH_MEMORY_PEER_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

void peer_start(int device_index);
void peer_sync(void);
void peer_alloc_and_free(size_t bytes, int count);
void peer_alloc_and_free_async(size_t bytes, int count);
void peer_copy(void *dst, const void *src, size_t bytes);

/* The face x = 0 of a cube of doubles, to a packed array or, with `unpack`, from one. Queued, not waited for. */
void peer_copy_face(double *cube, double *packed, size_t side, int unpack);

/* A graph that runs kernels.cu's `bump` `count` times. */
void peer_record_graph(int *values, int threads, int count);
void peer_launch_graph(void);

#ifdef __cplusplus
}
#endif

#endif
