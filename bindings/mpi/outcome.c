/* Failures, and bringing every rank to the same one. */
#include <limits.h>
#include <stdio.h>

#include "bindings/mpi/internal.h"

enum { CALL_NAME_BYTES = 64 };

bool tn_mpi_fail(tn_mpi_outcome *outcome, tenon_status status, const char *format, ...) {
  if (outcome->status != TENON_OK) return false;
  outcome->status = status;
  va_list values;
  va_start(values, format);
  vsnprintf(outcome->reason, sizeof outcome->reason, format, values);
  va_end(values);
  return false;
}

bool tn_mpi_check(tn_mpi_outcome *outcome, tenon_status status) {
  return status == TENON_OK ? outcome->status == TENON_OK : tn_mpi_fail(outcome, status, "%s", tenon_last_error());
}

bool tn_mpi_check_mpi(tn_mpi_outcome *outcome, int error) {
  if (error == MPI_SUCCESS) return outcome->status == TENON_OK;
  char text[MPI_MAX_ERROR_STRING] = "";
  int length = 0;
  MPI_Error_string(error, text, &length);
  return tn_mpi_fail(outcome, TENON_ERR_BACKEND, "MPI failed: %s", text);
}

bool tn_mpi_agree(tn_mpi_outcome *outcome, MPI_Comm ranks) {
  int rank = 0;
  MPI_Comm_rank(ranks, &rank);
  int first = outcome->status == TENON_OK ? INT_MAX : rank;
  int error = MPI_Allreduce(MPI_IN_PLACE, &first, 1, MPI_INT, MPI_MIN, ranks);
  if (error != MPI_SUCCESS || first == INT_MAX) return tn_mpi_check_mpi(outcome, error);

  tn_mpi_outcome theirs = *outcome;
  tn_mpi_check_mpi(outcome, MPI_Bcast(&theirs, sizeof theirs, MPI_BYTE, first, ranks));
  return tn_mpi_fail(outcome, theirs.status, "on rank %d: %s", first, theirs.reason);
}

tenon_status tn_mpi_report(const char *call, const tn_mpi_outcome *outcome) {
  if (outcome->status == TENON_OK) return TENON_OK;
  char message[CALL_NAME_BYTES + TN_MPI_REASON_BYTES];
  snprintf(message, sizeof message, "%s: %s", call, outcome->reason);
  tenon_set_last_error(message);
  return outcome->status;
}
