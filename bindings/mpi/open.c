/* Opening and closing the MPI layer. */
#include <stdlib.h>
#include <string.h>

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
  if (strcmp(entry->key, "mpi_timeout") == 0) mpi->timeout_seconds = (double)strtoul(entry->value, NULL, 10);
}

static bool read_settings(tenon_mpi *mpi, const char *settings, tn_mpi_outcome *outcome) {
  char *spec = tn_format("%s %s", tenon_device_describe(mpi->device)->backend, settings ? settings : "");
  if (!spec) return tn_mpi_fail(outcome, TENON_ERR_NO_MEMORY, "the host is out of memory");
  const bool is_read = tn_mpi_check(outcome, tenon_config_list(spec, note_setting, mpi));
  free(spec);
  return is_read;
}

static void free_local(tenon_mpi *mpi) {
  tenon_event_destroy(mpi->copied);
  tenon_stream_destroy(mpi->stream);
  free(mpi);
}

/* NULL after a failure. */
static tenon_mpi *open_local(tenon_device *device, const char *settings, tn_mpi_outcome *outcome) {
  tenon_mpi *mpi = calloc(1, sizeof *mpi);
  if (!mpi) {
    tn_mpi_fail(outcome, TENON_ERR_NO_MEMORY, "the host is out of memory");
    return NULL;
  }
  mpi->device = device;
  mpi->references = 1;
  if (check_thread_level(outcome) && tn_mpi_check(outcome, tenon_stream_create(device, &mpi->stream)) &&
      tn_mpi_check(outcome, tenon_event_create(device, &mpi->copied)) && read_settings(mpi, settings, outcome)) {
    tn_mpi_courier_start(mpi, outcome);
  }
  if (outcome->status == TENON_OK) return mpi;
  free_local(mpi);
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
  tenon_mpi *mpi = device && mpi_out ? open_local(device, settings, &outcome) : NULL;
  if (mpi) mpi->ranks = own;
  if (tn_mpi_agree(&outcome, own) && mpi) {
    *mpi_out = mpi;
  } else if (mpi) {
    tn_mpi_release(mpi);
  } else {
    MPI_Comm_free(&own);
  }
  return tn_mpi_report(__func__, &outcome);
}

void tn_mpi_release(tenon_mpi *mpi) {
  if (--mpi->references) return;
  int has_ended = 0;
  MPI_Finalized(&has_ended);
  tn_mpi_courier_stop(mpi);
  if (!has_ended) MPI_Comm_free(&mpi->ranks);
  free_local(mpi);
}

void tenon_mpi_close(tenon_mpi *mpi) {
  if (mpi) tn_mpi_release(mpi);
}
