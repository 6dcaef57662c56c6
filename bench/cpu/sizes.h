/* What the host and the kernels of every language agree on. */
#ifndef TN_BENCH_CPU_SIZES_H
#define TN_BENCH_CPU_SIZES_H

enum {
  BLOCK_THREADS = 256,
  WARP_THREADS = 32,
  TILE = 16,
  TRANSPOSE_TILE = 32, /* moved by a block of TRANSPOSE_TILE x TRANSPOSE_ROWS threads */
  TRANSPOSE_ROWS = 8,
  BINS = 256,
  DIRECTIONS = 9 /* of the D2Q9 lattice */
};

struct extent {
  int nx, ny, nz;
};

#endif
