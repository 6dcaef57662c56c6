/* Noting and reporting failures. */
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

bool tn_mpi_fail_for_memory(tn_mpi_outcome *outcome) {
  return tn_mpi_fail(outcome, TENON_ERR_NO_MEMORY, "the host is out of memory");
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

bool tn_mpi_check_outcome(tn_mpi_outcome *outcome, const tn_mpi_outcome *other) {
  if (outcome->status == TENON_OK) *outcome = *other;
  return outcome->status == TENON_OK;
}

tenon_status tn_mpi_report(const char *call, const tn_mpi_outcome *outcome) {
  if (outcome->status == TENON_OK) return TENON_OK;
  char message[CALL_NAME_BYTES + TN_MPI_REASON_BYTES];
  snprintf(message, sizeof message, "%s: %s", call, outcome->reason);
  tenon_set_last_error(message);
  return outcome->status;
}
