/* Opening and closing the MPI layer. */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bindings/mpi/internal.h"

static bool check_mpi_is_ready(MPI_Comm ranks, tn_mpi_outcome *outcome) {
  int has_started = 0;
  int has_ended = 0;
  int is_between_groups = 0;
  MPI_Initialized(&has_started);
  MPI_Finalized(&has_ended);
  if (!has_started || has_ended) {
    return tn_mpi_fail(outcome, TENON_ERR_INVALID, "MPI is not running; call MPI_Init_thread with MPI_THREAD_MULTIPLE");
  }
  if (ranks == MPI_COMM_NULL) return tn_mpi_fail(outcome, TENON_ERR_INVALID, "the communicator is MPI_COMM_NULL");
  MPI_Comm_test_inter(ranks, &is_between_groups);
  return !is_between_groups ||
         tn_mpi_fail(outcome, TENON_ERR_INVALID, "the communicator joins two groups; use MPI_Intercomm_merge first");
}

/* Asked on one host too, so that a program does not first fail when it moves to two. */
static bool check_thread_level(tn_mpi_outcome *outcome) {
  int level = MPI_THREAD_SINGLE;
  MPI_Query_thread(&level);
  return level >= MPI_THREAD_MULTIPLE ||
         tn_mpi_fail(outcome, TENON_ERR_UNSUPPORTED,
                     "a thread carries writes between hosts, but MPI runs at thread level %d; start it with "
                     "MPI_Init_thread and MPI_THREAD_MULTIPLE, from an MPI that is built to give that",
                     level);
}

static void note_setting(const tenon_config_entry *entry, void *context) {
  tenon_mpi *mpi = context;
  if (strcmp(entry->section, "tenon") != 0) return;
  if (strcmp(entry->key, "mpi_relay") == 0) mpi->always_relays = strcmp(entry->value, "on") == 0;
  if (strcmp(entry->key, "mpi_queue") == 0) mpi->queue_length = strtoul(entry->value, NULL, 10);
  if (strcmp(entry->key, "mpi_timeout") == 0) mpi->group.timeout_seconds = (double)strtoul(entry->value, NULL, 10);
}

static bool read_settings(tenon_mpi *mpi, const char *settings, tn_mpi_outcome *outcome) {
  char *spec = tn_format("%s %s", tenon_device_describe(mpi->device)->backend, settings ? settings : "");
  if (!spec) return tn_mpi_fail_for_memory(outcome);
  const bool is_read = tn_mpi_check(outcome, tenon_config_list(spec, note_setting, mpi));
  free(spec);
  return is_read;
}

static void let_go_of_device(tenon_mpi *mpi) {
  tenon_event_destroy(mpi->copied);
  tenon_stream_destroy(mpi->stream);
}

static tenon_mpi *new_layer(tenon_device *device, MPI_Comm ranks) {
  tenon_mpi *mpi = calloc(1, sizeof *mpi);
  if (!mpi) return NULL;
  mpi->device = device;
  mpi->process = getpid();
  mpi->user_count = mpi->references = 1;
  tn_mpi_group_init(&mpi->group, ranks, INFINITY);
  mpi->group.pings = true;
  TAILQ_INIT(&mpi->transfers);
  pthread_mutex_init(&mpi->calling, NULL);
  pthread_mutex_init(&mpi->lock, NULL);
  pthread_condattr_t monotonic;
  pthread_condattr_init(&monotonic);
  pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
  pthread_cond_init(&mpi->changed, &monotonic);
  pthread_condattr_destroy(&monotonic);
  return mpi;
}

/* NULL after a failure. */
static tenon_mpi *open_local(tenon_device *device, MPI_Comm ranks, const char *settings, tn_mpi_outcome *outcome) {
  tenon_mpi *mpi = new_layer(device, ranks);
  if (!mpi) {
    tn_mpi_fail_for_memory(outcome);
    return NULL;
  }
  if (check_thread_level(outcome) && tn_mpi_watch_finalize(outcome) &&
      tn_mpi_check(outcome, tenon_stream_create(device, &mpi->stream)) &&
      tn_mpi_check(outcome, tenon_event_create(device, &mpi->copied)) && read_settings(mpi, settings, outcome) &&
      tn_mpi_progress_start(mpi, outcome)) {
    return mpi;
  }
  let_go_of_device(mpi);
  tn_mpi_release(mpi);
  return NULL;
}

tenon_status tenon_mpi_open(tenon_device *device, MPI_Comm ranks, const char *settings, tenon_mpi **mpi_out) {
  tn_mpi_outcome outcome = {0};
  MPI_Comm own = MPI_COMM_NULL;
  if (mpi_out) *mpi_out = NULL;
  if (!check_mpi_is_ready(ranks, &outcome) || !tn_mpi_check_mpi(&outcome, MPI_Comm_dup(ranks, &own))) {
    return tn_mpi_report(__func__, &outcome);
  }
  MPI_Comm_set_errhandler(own, MPI_ERRORS_RETURN);

  if (!device || !mpi_out) tn_mpi_fail(&outcome, TENON_ERR_INVALID, "%s is NULL", device ? "mpi" : "device");
  tenon_mpi *mpi = device && mpi_out ? open_local(device, own, settings, &outcome) : NULL;
  tn_mpi_group unwatched; /* a rank that has failed has no thread to answer a ping */
  tn_mpi_group_init(&unwatched, own, INFINITY);
  if (tn_mpi_agree(&unwatched, &outcome) && mpi) {
    tn_mpi_enter(mpi);
    *mpi_out = mpi;
    return TENON_OK;
  }
  if (mpi) {
    tn_mpi_progress_stop(mpi);
    let_go_of_device(mpi);
    tn_mpi_release(mpi);
  }
  MPI_Comm_free(&own);
  return tn_mpi_report(__func__, &outcome);
}

void tn_mpi_drop_user(tenon_mpi *mpi) {
  if (--mpi->user_count) return;
  tn_mpi_leave(mpi);
  let_go_of_device(mpi);
  tn_mpi_release(mpi);
}

bool tn_mpi_is_inherited(const tenon_mpi *mpi) { return mpi->process != getpid(); }

void tenon_mpi_close(tenon_mpi *mpi) {
  if (mpi && !tn_mpi_is_inherited(mpi)) tn_mpi_drop_user(mpi);
}
