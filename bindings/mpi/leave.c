/* Leaving a layer's group, when the program has let go of the layer or calls MPI_Finalize.
 *
 * Closing waits for nobody, and leaves no thread inside MPI: it begins a departure, which a later close or MPI_Finalize
 * completes. MPI_Finalize first answers the ranks that still use a transfer. They may destroy those of several layers
 * in any order, so there each layer has a thread. */
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "bindings/mpi/internal.h"
#include "support/clock.h"
#include "support/thread.h"

/* For kernels, once every rank is in MPI_Finalize: one that waits for the program to go on would wait for ever. */
static const double PATIENCE_SECONDS = 5;

enum { NAP_MICROSECONDS = 200 };

static _Atomic pid_t watching_process;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* guards the rest; taken before a layer's locks */
static TAILQ_HEAD(, tenon_mpi) open_layers = TAILQ_HEAD_INITIALIZER(open_layers);
static TAILQ_HEAD(, tenon_mpi) left_layers = TAILQ_HEAD_INITIALIZER(left_layers); /* whose departures are not over */
static bool is_finalizing;

void tn_mpi_release(tenon_mpi *mpi) {
  if (--mpi->references || mpi->group.is_broken) return;
  tn_mpi_free_peers(mpi);
  pthread_cond_destroy(&mpi->changed);
  pthread_mutex_destroy(&mpi->lock);
  pthread_mutex_destroy(&mpi->calling);
  free(mpi);
}

static void end_transfers(tenon_mpi *mpi) {
  const double timeout_seconds = mpi->group.timeout_seconds;
  double patience_seconds = timeout_seconds < PATIENCE_SECONDS ? timeout_seconds : PATIENCE_SECONDS;
  tenon_mpi_transfer *transfer = NULL;
  TAILQ_FOREACH(transfer, &mpi->transfers, in_layer) {
    if (transfer->has_ended || tn_mpi_end_transfer(transfer, patience_seconds)) continue;
    if (transfer->outcome.status == TENON_ERR_TIMEOUT) patience_seconds = 0; /* the same kernels hold up the rest */
  }
}

static void answer_next_call(tenon_mpi *mpi) {
  const int64_t call = tn_mpi_greatest(&mpi->group, TN_MPI_LEAVE);
  if (call == TN_MPI_LEAVE) {
    end_transfers(mpi);
  } else if (call == TN_MPI_CREATE) {
    tn_mpi_outcome refusal = {0};
    tn_mpi_fail(&refusal, TENON_ERR_INVALID, TN_MPI_HAS_LEFT);
    tn_mpi_agree(&mpi->group, &refusal);
  } else if (call != TN_MPI_BROKEN) {
    (void)tn_mpi_end_transfer(tn_mpi_find(mpi, call - TN_MPI_DESTROY), INFINITY);
  }
}

static void *leave_group(void *layer) {
  tenon_mpi *mpi = layer;
  pthread_mutex_lock(&mpi->calling);
  while (mpi->running_count && !mpi->group.is_broken) answer_next_call(mpi);
  tn_mpi_progress_stop(mpi);
  tn_mpi_begin_departure(&mpi->group);
  mpi->has_left = true;
  pthread_mutex_unlock(&mpi->calling);
  return NULL;
}

/* This and the next are under the lock. */
static void note_as_left(tenon_mpi *mpi) {
  TAILQ_REMOVE(&open_layers, mpi, in_process);
  TAILQ_INSERT_TAIL(&left_layers, mpi, in_process);
}

/* Returns whether all are over. */
static bool poll_departures(double waited_seconds) {
  for (tenon_mpi *mpi = NULL; (mpi = TAILQ_FIRST(&left_layers));) {
    if (!tn_mpi_poll_departure(&mpi->group, waited_seconds)) return false;
    TAILQ_REMOVE(&left_layers, mpi, in_process);
    tn_mpi_release(mpi);
  }
  return true;
}

void tn_mpi_leave(tenon_mpi *mpi) {
  pthread_mutex_lock(&lock);
  if (!is_finalizing) {
    leave_group(mpi);
    note_as_left(mpi);
    (void)poll_departures(0);
  }
  pthread_mutex_unlock(&lock);
}

void tn_mpi_enter(tenon_mpi *mpi) {
  mpi->references++;
  pthread_mutex_lock(&lock);
  TAILQ_INSERT_TAIL(&open_layers, mpi, in_process);
  pthread_mutex_unlock(&lock);
}

/* MPI_Finalize deletes the attributes of MPI_COMM_SELF first, while all of MPI still works. */
static int leave_all(MPI_Comm self, int key, void *value, void *context) {
  (void)self, (void)key, (void)value, (void)context;
  if (watching_process != getpid()) return MPI_SUCCESS;
  pthread_mutex_lock(&lock);
  is_finalizing = true;
  tenon_mpi *mpi = NULL;
  TAILQ_FOREACH(mpi, &open_layers, in_process) {
    mpi->has_thread = tn_thread_start(&mpi->leaving_thread, leave_group, mpi) == 0;
  }
  while ((mpi = TAILQ_FIRST(&open_layers))) {
    if (mpi->has_thread) {
      pthread_join(mpi->leaving_thread, NULL);
    } else {
      leave_group(mpi);
    }
    note_as_left(mpi);
  }
  for (const double start = tn_now_seconds(); !poll_departures(tn_now_seconds() - start);) usleep(NAP_MICROSECONDS);
  pthread_mutex_unlock(&lock);
  return MPI_SUCCESS;
}

bool tn_mpi_watch_finalize(tn_mpi_outcome *outcome) {
  int key = MPI_KEYVAL_INVALID;
  pthread_mutex_lock(&lock);
  if (is_finalizing) {
    tn_mpi_fail(outcome, TENON_ERR_INVALID, "MPI is ending; open the layer before MPI_Finalize");
  } else if (!watching_process &&
             tn_mpi_check_mpi(outcome, MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, leave_all, &key, NULL))) {
    if (tn_mpi_check_mpi(outcome, MPI_Comm_set_attr(MPI_COMM_SELF, key, NULL))) watching_process = getpid();
    MPI_Comm_free_keyval(&key);
  }
  pthread_mutex_unlock(&lock);
  return outcome->status == TENON_OK;
}
