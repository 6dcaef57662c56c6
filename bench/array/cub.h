/* CUB's operations on one element type. `stream` is a CUstream. A failure ends the program. */
#ifndef TN_BENCH_ARRAY_CUB_H
#define TN_BENCH_ARRAY_CUB_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  void *stream, *scratch;
  size_t scratch_bytes, count;
  const void *x, *y;
  void *out;
} cub_job;

typedef struct {
  void (*use_device)(int index);
  void (*add)(cub_job job), (*sum)(cub_job job), (*scan)(cub_job job);
  void (*sync)(void *stream);
} cub_table;

extern const cub_table cub_u8, cub_f32, cub_f64;

#ifdef __cplusplus
}
#endif

#endif
