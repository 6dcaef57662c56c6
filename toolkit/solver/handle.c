/* cuSOLVER's handle, and its objects of options, which on the CPU change nothing. */
#include "toolkit/solver/internal.h"

TN_DEFINE_HANDLE(cusolverDnHandle_t, cusolverDnCreate, cusolverDnDestroy)
TN_DEFINE_STREAM(cusolverDnHandle_t, cusolverDnSetStream)

tn_library tn_solver = {TN_SOLVER_LIBRARY, TN_SETS_STREAM_BY(cusolverDnSetStream), .prepare_cpu = tn_lapack_prepare};

struct cusolverDnParams {
  char nothing;
};
struct syevjInfo {
  char nothing;
};
struct gesvdjInfo {
  char nothing;
};

static int accept(const void *options) { return options ? 0 : CUSOLVER_STATUS_INVALID_VALUE; }

static int set_determinism(cusolverDnHandle_t handle, cusolverDeterministicMode_t mode) {
  handle->allows_variation = mode == CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS;
  TN_VALID(handle->allows_variation || mode == CUSOLVER_DETERMINISTIC_RESULTS);
  return 0;
}

static int get_determinism(cusolverDnHandle_t handle, cusolverDeterministicMode_t *mode) {
  return TN_GET(mode,
                handle->allows_variation ? CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS : CUSOLVER_DETERMINISTIC_RESULTS);
}

#include "generated/solver/handle.inc"
