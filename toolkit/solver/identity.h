/* What the tn_library of each of cuSOLVER's three interfaces has: they are in one file of NVIDIA's. */
#ifndef TN_TOOLKIT_SOLVER_IDENTITY_H
#define TN_TOOLKIT_SOLVER_IDENTITY_H

#include <cusolver_common.h>

#include "toolkit/common/library.h"

#define TN_SOLVER_LIBRARY                                                                                \
  .title = "cuSOLVER", .files = {"libcusolver.so.12", "libcusolver.so.11"},                              \
  .version = {CUSOLVER_VER_MAJOR, CUSOLVER_VER_MINOR, CUSOLVER_VER_PATCH},                               \
  .not_initialised = CUSOLVER_STATUS_NOT_INITIALIZED, .invalid_handle = CUSOLVER_STATUS_NOT_INITIALIZED, \
  .invalid_value = CUSOLVER_STATUS_INVALID_VALUE, .no_memory = CUSOLVER_STATUS_ALLOC_FAILED,             \
  .not_supported = CUSOLVER_STATUS_NOT_SUPPORTED, .failed = CUSOLVER_STATUS_EXECUTION_FAILED

#define TN_HANDLE_OF(handle) ((tn_handle *)(handle))

#endif
