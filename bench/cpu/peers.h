/* The peers: plain loops under OpenMP, and OpenCL kernels on PoCL. */
#ifndef TN_BENCH_CPU_PEERS_H
#define TN_BENCH_CPU_PEERS_H

#include <stdbool.h>
#include <tenon.h>

/* The arguments of every kernel. Each array has `count` elements. */
typedef struct {
  int n;
  float s;
  float *x, *y, *out;
  size_t count;
} operands;

void openmp_set_threads(unsigned threads);
void openmp_triad(const operands *data);
void openmp_stencil(const operands *data);
void openmp_stencil_copying(const operands *data);
void openmp_stencil_clamped(const operands *data);
void openmp_polynomial(const operands *data);

/* False if PoCL is not installed. The others end the program if they fail. */
bool pocl_open(unsigned threads);

/* Builds a file, with a compiler option, and makes one of its kernels the one to run on these operands. */
void pocl_prepare(const char *path, const char *option, const char *name, const operands *data);
void pocl_run(tenon_shape shape, int times);

#endif
