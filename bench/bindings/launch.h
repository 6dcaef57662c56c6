/* What each binding gives the benchmark of launches. */
#ifndef TN_BENCH_BINDINGS_LAUNCH_H
#define TN_BENCH_BINDINGS_LAUNCH_H

#include <tenon.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { ARRAY_COUNT = 6, ELEMENTS = 32, BLOCK_THREADS = 32 };

/* The C side launches the binding's own kernels, on its stream and arrays. */
typedef struct {
  tenon_stream *stream;
  tenon_kernel *four, *twelve;
  double *arrays[ARRAY_COUNT];
} binding_objects;

/* Returns the binding's name. */
const char *binding_open(const char *spec, const char *kernel_path, binding_objects *objects);
void binding_launch_four(int count, int n);
void binding_launch_twelve(int count, int n);

#ifdef __cplusplus
}
#endif

#endif
