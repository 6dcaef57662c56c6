/* Transfers between the ranks of an MPI job. Link with `pkg-config --libs tenon-mpi`.
 *
 * A kernel uses the route as it would any other. On one host it writes straight into the peer's memory. Between hosts a
 * thread carries its writes over MPI, which need not know about GPUs.
 *
 * The calls that open, close, create and destroy are collective: every rank makes them, in the same order, from one
 * thread at a time. If one fails on any rank, it fails on all. Create and destroy wait for a rank for as long as it
 * lives; once one has not answered for mpi_timeout, they and all later ones are TENON_ERR_TIMEOUT.
 *
 * MPI_Finalize may come before any release, on any of the ranks. It carries writes until every rank has reached it, and
 * then ends the transfers that are left. A relayed put is TENON_FAILED afterwards. */
#ifndef TENON_MPI_H
#define TENON_MPI_H

#include <mpi.h>
#include <tenon.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tenon_mpi tenon_mpi;
typedef struct tenon_mpi_transfer tenon_mpi_transfer;

/* MPI has been started with MPI_THREAD_MULTIPLE, or the call is TENON_ERR_UNSUPPORTED. Tenon talks on duplicates of
 * `ranks`. `settings` is NULL, or keys that override the configuration: "mpi_relay=on mpi_timeout=10". */
tenon_status tenon_mpi_open(tenon_device *device, MPI_Comm ranks, const char *settings, tenon_mpi **mpi);

/* Its transfers keep it open. It waits for no other rank. */
void tenon_mpi_close(tenon_mpi *mpi);

typedef struct {
  void *start;
  size_t bytes;
} tenon_mpi_buffer;

typedef struct {
  int rank; /* with MPI_PROC_NULL, the buffers are ignored */
  const tenon_mpi_buffer *buffers;
  size_t count;
} tenon_mpi_side;

/* As in MPI_Sendrecv, each rank names whom it writes `to` and whom it is written to `from`. Segment i runs from buffer
 * i of the writer's `to` into buffer i, of the same size, of the reader's `from`. `signal` is the reader's: it is NULL,
 * or a word that no other transfer raises.
 *
 * The buffers and the signal lie in memory of the device's backend, and the transfer keeps Tenon's memory alive. A
 * writer maps the reader's if they are all TENON_MEM_SHAREABLE and it can import them; else its writes are relayed. */
tenon_status tenon_mpi_transfer_create(tenon_mpi *mpi, tenon_mpi_side to, tenon_mpi_side from, uint64_t *signal,
                                       tenon_mpi_transfer **transfer);

/* What to pass for a kernel's `const tenon_route *`. NULL if this rank writes to nobody. */
void *tenon_mpi_transfer_route(tenon_mpi_transfer *transfer);

/* Whether this rank's writes go over MPI. */
bool tenon_mpi_transfer_is_relayed(const tenon_mpi_transfer *transfer);

/* Waits for queued work, and for its writes to land, on every rank. It always destroys, and fails if a write was lost
 * on the way. It is TENON_ERR_FAULT, without waiting for kernels, once work has faulted on any rank's handle. */
tenon_status tenon_mpi_transfer_destroy(tenon_mpi_transfer *transfer);

#ifdef __cplusplus
}
#endif

#endif
