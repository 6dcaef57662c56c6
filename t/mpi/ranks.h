/* What the programs that mpi.sh runs on each rank share. A failed expectation aborts the job. */
#ifndef TN_T_MPI_RANKS_H
#define TN_T_MPI_RANKS_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tenon/mpi.h>

#include "t/transfer/common.h"

#define REQUIRE(condition) require(condition, #condition, __LINE__)
#define OK(call) require((call) == TENON_OK, #call, __LINE__)
#define REFUSED(call, status, part) require((call) == (status) && strstr(tenon_last_error(), part), #call, __LINE__)

static const tenon_mpi_side NOBODY = {MPI_PROC_NULL, NULL, 0};

static int rank;
static int rank_count;
static tenon_device *device;
static tenon_stream *stream;
static tenon_module *module;

static inline void require(bool condition, const char *text, int line) {
  if (condition) return;
  fprintf(stderr, "rank %d, line %d: %s is false; the last error is \"%s\"\n", rank, line, text, tenon_last_error());
  _Exit(EXIT_FAILURE);
}

static inline void *new_memory(tenon_memory kind, size_t bytes) {
  void *memory = NULL;
  OK(tenon_alloc(device, kind, bytes, &memory));
  OK(tenon_fill(stream, memory, "", 1, bytes));
  OK(tenon_sync(stream));
  return memory;
}

static inline tenon_kernel *kernel_named(const char *name) {
  tenon_kernel *kernel = NULL;
  OK(tenon_module_kernel(module, name, &kernel));
  return kernel;
}

static inline tenon_mpi *open_layer(const char *settings) {
  tenon_mpi *mpi = NULL;
  OK(tenon_mpi_open(device, MPI_COMM_WORLD, settings, &mpi));
  return mpi;
}

static inline tenon_mpi_transfer *one_way(tenon_mpi *mpi, int writer, void *src, void *dst, size_t bytes,
                                          uint64_t *signal) {
  const tenon_mpi_side side = {1 - rank, &(tenon_mpi_buffer){rank == writer ? src : dst, bytes}, 1};
  tenon_mpi_transfer *transfer = NULL;
  OK(tenon_mpi_transfer_create(mpi, rank == writer ? side : NOBODY, rank == writer ? NOBODY : side, signal, &transfer));
  return transfer;
}

/* Only queues the kernel. */
static inline void put_everything(tenon_mpi_transfer *transfer, bool *is_done) {
  OK(tenon_launch(stream, kernel_named("put_everything"), tenon_blocks(1, 1),
                  TENON_ARGS(tenon_mpi_transfer_route(transfer), is_done)));
}

static inline uint64_t value_of(const uint64_t *word) {
  uint64_t value = 0;
  OK(tenon_signal_read(device, word, &value));
  return value;
}

static inline void start_mpi(void) {
  int level = 0;
  MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &rank_count);
}

#endif
