/* Ending a transfer on every rank, whichever call each of them is in. */
#include <math.h>
#include <stdlib.h>

#include "bindings/mpi/internal.h"
#include "support/thread.h"

/* How a rank's kernels stand. The ranks take the greatest. */
enum { ENDED, RUNNING, FAILED };

static const double ROUND_SECONDS = 1e-2;

/* A kernel may be waiting for a rank that has faulted or gone, and then never ends. So the wait for kernels is a thread
 * of its own, which can be left behind. It keeps the transfer until they do end. */
typedef struct {
  pthread_t thread;
  bool is_waiting;
  tn_mpi_wait wait;
} kernel_wait;

void tn_mpi_release_transfer(tenon_mpi_transfer *transfer) {
  if (--transfer->references) return;
  tn_mpi_disconnect(transfer);
  tenon_transfer_destroy(transfer->in.local);
  (void)tenon_free(transfer->out.stage);
  (void)tenon_free(transfer->in.stage);
  free(transfer->out.buffers);
  free(transfer->in.buffers);
  free(transfer->imports);
  free(transfer);
}

static void *await_kernels(void *kept) {
  tenon_mpi_transfer *transfer = kept;
  tenon_transfer_await(transfer->out.local);
  tn_mpi_release_transfer(transfer);
  return NULL;
}

static kernel_wait begin_wait(tenon_mpi_transfer *transfer) {
  kernel_wait kernels = {0};
  if (!transfer->out.local) return kernels;
  transfer->references++;
  kernels.is_waiting = tn_thread_start(&kernels.thread, await_kernels, transfer) == 0;
  if (kernels.is_waiting) return kernels;
  transfer->references--;
  tenon_transfer_await(transfer->out.local);
  return kernels;
}

static void wait_until(tn_mpi_group *group, kernel_wait *kernels, double waited_seconds) {
  while (kernels->is_waiting) {
    kernels->is_waiting = pthread_tryjoin_np(kernels->thread, NULL) != 0;
    if (!kernels->is_waiting || kernels->wait.waited_seconds >= waited_seconds) return;
    if (!tn_mpi_pause(group, &kernels->wait)) return;
  }
}

static void check_for_fault(const tenon_mpi_transfer *transfer, tn_mpi_outcome *outcome) {
  bool is_idle = false;
  if (!transfer->out.local && !transfer->in.local) return;
  if (tenon_stream_done(transfer->mpi->stream, &is_idle) == TENON_ERR_FAULT) tn_mpi_check(outcome, TENON_ERR_FAULT);
}

/* Until the kernels of every rank have ended, or one rank has failed. Returns whether this rank's have ended. */
static bool await_all_kernels(tenon_mpi_transfer *transfer, double patience_seconds, tn_mpi_outcome *outcome) {
  tn_mpi_group *group = &transfer->mpi->group;
  kernel_wait kernels = begin_wait(transfer);
  for (int64_t all = RUNNING; all == RUNNING;) {
    const double round_end_seconds = kernels.wait.waited_seconds + ROUND_SECONDS;
    wait_until(group, &kernels, round_end_seconds < patience_seconds ? round_end_seconds : patience_seconds);
    check_for_fault(transfer, outcome);
    if (kernels.is_waiting && kernels.wait.waited_seconds >= patience_seconds) {
      tn_mpi_fail(outcome, TENON_ERR_TIMEOUT, "kernels were still running at MPI_Finalize, so writes to rank %d %s",
                  transfer->out.rank, "may be lost; sync, or destroy the transfer, before it");
    }
    const int own = kernels.is_waiting ? RUNNING : ENDED;
    all = tn_mpi_greatest(group, outcome->status == TENON_OK ? own : FAILED);
  }
  if (kernels.is_waiting) pthread_detach(kernels.thread);
  return !kernels.is_waiting;
}

bool tn_mpi_end_transfer(tenon_mpi_transfer *transfer, double patience_seconds) {
  tenon_mpi *mpi = transfer->mpi;
  tn_mpi_outcome *outcome = &transfer->outcome;
  const bool kernels_have_ended = await_all_kernels(transfer, patience_seconds, outcome);
  tn_mpi_flush(transfer, outcome);
  /* Now, so that the reader's memory goes as soon as it frees it. */
  if (transfer->is_destroyed && kernels_have_ended && !transfer->out.is_relayed) tn_mpi_disconnect(transfer);

  (void)tn_mpi_greatest(&mpi->group, 0); /* every writer has flushed, so a reader's outcome is final */
  pthread_mutex_lock(&mpi->lock);
  tn_mpi_check_outcome(outcome, &transfer->in.outcome);
  pthread_mutex_unlock(&mpi->lock);
  tn_mpi_agree(&mpi->group, outcome);
  transfer->has_ended = true;
  if (!--mpi->running_count) tn_mpi_settle(&mpi->group);
  return kernels_have_ended;
}

bool tn_mpi_announce(tenon_mpi *mpi, int64_t call) {
  for (;;) {
    const int64_t chosen = tn_mpi_greatest(&mpi->group, call);
    if (chosen == call || chosen == TN_MPI_BROKEN) return chosen == call;
    (void)tn_mpi_end_transfer(tn_mpi_find(mpi, chosen - TN_MPI_DESTROY), INFINITY);
  }
}
