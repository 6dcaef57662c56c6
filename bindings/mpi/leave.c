/* Leaving a layer's group, when the program has let go of the layer or calls MPI_Finalize.
 *
 * Other ranks may go on for long, and may still write to this one or destroy their transfers. So a thread leaves each
 * layer: closing waits for nobody, and MPI_Finalize waits for all its layers at once, whatever their order elsewhere.
 */
#include <unistd.h>

#include "bindings/mpi/internal.h"
#include "support/thread.h"

/* For kernels, once every rank is in MPI_Finalize: one that waits for the program to go on would wait for ever. */
static const double PATIENCE_SECONDS = 5;

static _Atomic pid_t watching_process;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* guards the rest */
static pthread_cond_t one_has_left = PTHREAD_COND_INITIALIZER;
static LIST_HEAD(, tenon_mpi) layers; /* that have not left */
static bool is_finalizing;
/* Each thread that has left joins the one before it, and MPI_Finalize the last. */
static pthread_t last_thread;
static bool has_last_thread;

static void end_transfers(tenon_mpi *mpi) {
  const double timeout_seconds = mpi->group.timeout_seconds;
  double patience_seconds = timeout_seconds < PATIENCE_SECONDS ? timeout_seconds : PATIENCE_SECONDS;
  tenon_mpi_transfer *transfer = NULL;
  TAILQ_FOREACH(transfer, &mpi->transfers, in_layer) {
    if (transfer->has_ended || tn_mpi_end_transfer(transfer, patience_seconds)) continue;
    if (transfer->outcome.status == TENON_ERR_TIMEOUT) patience_seconds = 0; /* the same kernels hold up the rest */
  }
}

static void leave_group(tenon_mpi *mpi) {
  tn_mpi_group *group = &mpi->group;
  pthread_mutex_lock(&mpi->calling);
  while (tn_mpi_announce(mpi, TN_MPI_LEAVE) == TN_MPI_CREATE) {
    tn_mpi_outcome refusal = {0};
    tn_mpi_fail(&refusal, TENON_ERR_INVALID, "it has closed the layer or called MPI_Finalize; %s",
                "make the collective calls in the same order on every rank");
    tn_mpi_agree(group, &refusal);
  }
  end_transfers(mpi);
  tn_mpi_stop_pinging(group);
  tn_mpi_progress_stop(mpi);
  if (!group->is_broken) MPI_Comm_free(&group->ranks);
  mpi->has_left = true;
  pthread_mutex_unlock(&mpi->calling);
}

/* Under the lock. */
static void forget(tenon_mpi *mpi) {
  LIST_REMOVE(mpi, in_process);
  tn_mpi_release(mpi);
  pthread_cond_broadcast(&one_has_left);
}

static void join_last_thread(void) {
  if (has_last_thread) pthread_join(last_thread, NULL);
  has_last_thread = false;
}

static void *run(void *mpi) {
  leave_group(mpi);
  pthread_mutex_lock(&lock);
  join_last_thread();
  last_thread = pthread_self();
  has_last_thread = true;
  forget(mpi);
  pthread_mutex_unlock(&lock);
  return NULL;
}

/* Under the lock. A layer that gets no thread is left by MPI_Finalize itself. */
static void start_leaving(tenon_mpi *mpi) {
  pthread_t thread;
  if (!mpi->is_leaving) mpi->is_leaving = tn_thread_start(&thread, run, mpi) == 0;
}

void tn_mpi_leave(tenon_mpi *mpi) {
  pthread_mutex_lock(&lock);
  start_leaving(mpi);
  pthread_mutex_unlock(&lock);
}

void tn_mpi_enter(tenon_mpi *mpi) {
  mpi->references++;
  pthread_mutex_lock(&lock);
  LIST_INSERT_HEAD(&layers, mpi, in_process);
  pthread_mutex_unlock(&lock);
}

/* MPI_Finalize deletes the attributes of MPI_COMM_SELF first, while all of MPI still works. */
static int leave_all(MPI_Comm self, int key, void *value, void *context) {
  (void)self, (void)key, (void)value, (void)context;
  if (watching_process != getpid()) return MPI_SUCCESS;
  pthread_mutex_lock(&lock);
  is_finalizing = true;
  tenon_mpi *mpi = NULL;
  LIST_FOREACH(mpi, &layers, in_process) start_leaving(mpi);
  while ((mpi = LIST_FIRST(&layers))) {
    if (mpi->is_leaving) {
      pthread_cond_wait(&one_has_left, &lock);
      continue;
    }
    mpi->is_leaving = true;
    pthread_mutex_unlock(&lock);
    leave_group(mpi);
    pthread_mutex_lock(&lock);
    forget(mpi);
  }
  join_last_thread();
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
