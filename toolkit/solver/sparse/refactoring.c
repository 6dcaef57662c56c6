/* cuSolverRf, which factors matrices of one pattern with the pivots and the fill of a first factorisation.
 *
 * Only the patterns of the program's L and U are used. Their values follow from A's, so it makes no difference which
 * has the diagonal of ones. Every call waits, so the handle is never in use by the stream and the caller at once. */
#include <cusolverRf.h>
#include <math.h>

#include "toolkit/solver/sparse/internal.h"

static tn_library refactoring_library = {TN_SOLVER_LIBRARY, .has_no_streams = true};
#undef TN_THIS_LIBRARY
#define TN_THIS_LIBRARY refactoring_library

struct cusolverRfCommon {
  tn_handle base;
  cusolverRfMatrixFormat_t format;
  double zero, boost;
  cusolverRfNumericBoostReport_t report;
  /* These change nothing on the CPU. */
  cusolverRfUnitDiagonal_t diagonal;
  cusolverRfFactorization_t factoring;
  cusolverRfTriangularSolve_t solving;
  cusolverRfResetValuesFastMode_t mode;

  cs_dl *matrix; /* P A Q', or NULL until the handle is set up */
  cs_dl *L, *U;  /* with their diagonals, and each column's rows in order */
  bool is_factored;
};

#define SET_BOTH(first, second, is_valid) TN_SET(handle->first, (handle->second = (second), first), is_valid)
#define GET_BOTH(first, second) \
  (TN_GET(first, handle->first) || TN_GET(second, handle->second) ? CUSOLVER_STATUS_INVALID_VALUE : 0)

TN_DEFINE_HANDLE(cusolverRfHandle_t, cusolverRfCreate, cusolverRfDestroy)

static int create(cusolverRfHandle_t *handle) {
  const int status = create_handle(handle);
  if (handle && *handle) (*handle)->solving = CUSOLVERRF_TRIANGULAR_SOLVE_ALG1;
  return status;
}

static void release(cusolverRfHandle_t handle) {
  handle->matrix = cs_dl_spfree(handle->matrix);
  handle->L = cs_dl_spfree(handle->L);
  handle->U = cs_dl_spfree(handle->U);
}

static int destroy(cusolverRfHandle_t handle) {
  if (handle) release(handle);
  return destroy_handle(handle);
}

static int require_set_up(cusolverRfHandle_t handle) { return handle->matrix ? 0 : CUSOLVER_STATUS_INVALID_VALUE; }

/* ---- Taking matrices ---- */

static int shape_matrix(tn_direct_call *call) {
  tn_packed_use(&call->p, TN_READ, call->n);
  tn_packed_use(&call->q, TN_READ, call->n);
  return tn_csr_use(call, &call->A, TN_READ);
}

static int shape_set_up(tn_direct_call *call) {
  TN_CHECK(tn_csr_use(call, &call->L, TN_UNUSED));
  TN_CHECK(tn_csr_use(call, &call->U, TN_UNUSED));
  return shape_matrix(call);
}

static int shape_reset(tn_direct_call *call) {
  TN_VALID(call->refactoring->matrix && call->n == call->refactoring->matrix->n);
  return shape_matrix(call);
}

static int list(const tn_direct_call *call, const tn_csr *matrix, cs_dl **entries) {
  TN_CHECK(tn_csr_list(call, matrix, entries));
  if (call->refactoring->format == CUSOLVERRF_MATRIX_FORMAT_CSR) return 0;
  int64_t *lines = (*entries)->i;
  (*entries)->i = (*entries)->p;
  (*entries)->p = lines;
  return 0;
}

/* A transposition puts each column's rows in order, so the entries are listed as those of the transpose. */
static int take_triangle(const tn_direct_call *call, const tn_csr *given, bool is_lower, cs_dl **triangle) {
  cs_dl *entries = NULL;
  TN_CHECK(list(call, given, &entries));
  bool is_triangle = true;
  for (int64_t i = 0; i < entries->nz; i++) {
    const int64_t row = entries->i[i];
    is_triangle &= is_lower ? row >= entries->p[i] : row <= entries->p[i];
    entries->i[i] = entries->p[i];
    entries->p[i] = row;
  }
  for (int64_t i = 0; i < call->n; i++) cs_dl_entry(entries, i, i, 1);
  cs_dl *transpose = tn_compress(entries, false);
  *triangle = cs_dl_transpose(transpose, true);
  cs_dl_spfree(transpose);
  TN_VALID(is_triangle);
  return *triangle ? 0 : CUSOLVER_STATUS_ALLOC_FAILED;
}

static int reset(const tn_direct_call *call) {
  cusolverRfHandle_t handle = call->refactoring;
  cs_dl *entries = NULL;
  TN_CHECK(list(call, &call->A, &entries));
  const int status = tn_entries_permute(entries, tn_ints(&call->p), tn_ints(&call->q));
  if (status) entries = cs_dl_spfree(entries);
  cs_dl *matrix = tn_compress(entries, false);
  if (!matrix) return status ? status : CUSOLVER_STATUS_ALLOC_FAILED;
  cs_dl_spfree(handle->matrix);
  handle->matrix = matrix;
  handle->is_factored = false;
  return 0;
}

static int set_up(const tn_direct_call *call) {
  release(call->refactoring);
  TN_CHECK(take_triangle(call, &call->L, true, &call->refactoring->L));
  TN_CHECK(take_triangle(call, &call->U, false, &call->refactoring->U));
  return reset(call);
}

/* ---- Factoring, from the left (Gilbert and Peierls, 1988). CXSparse cannot keep to a pattern, or boost a pivot. ----
 */

/* `sums` is by row, and only its elements in the column's pattern matter. Returns the pivot. */
static double eliminate(const cs_dl *matrix, const cs_dl *lower, cs_dl *upper, int64_t column, double *sums) {
  for (int64_t at = lower->p[column]; at < lower->p[column + 1]; at++) sums[lower->i[at]] = 0;
  for (int64_t at = upper->p[column]; at < upper->p[column + 1]; at++) sums[upper->i[at]] = 0;
  for (int64_t at = matrix->p[column]; at < matrix->p[column + 1]; at++) sums[matrix->i[at]] = matrix->x[at];
  for (int64_t at = upper->p[column]; at < upper->p[column + 1] - 1; at++) {
    const int64_t row = upper->i[at];
    const double value = upper->x[at] = sums[row];
    for (int64_t below = lower->p[row] + 1; below < lower->p[row + 1]; below++)
      sums[lower->i[below]] -= lower->x[below] * value;
  }
  return sums[column];
}

static int shape_refactor(tn_direct_call *call) { return require_set_up(call->refactoring); }

static int refactor(const tn_direct_call *call) {
  cusolverRfHandle_t handle = call->refactoring;
  cs_dl *lower = handle->L;
  double *sums = calloc((size_t)lower->n, sizeof *sums);
  if (!sums) return CUSOLVER_STATUS_ALLOC_FAILED;
  int status = 0;
  handle->report = CUSOLVERRF_NUMERIC_BOOST_NOT_USED;
  for (int64_t column = 0; column < lower->n; column++) {
    double pivot = eliminate(handle->matrix, lower, handle->U, column, sums);
    if (fabs(pivot) <= handle->zero && handle->boost > 0) {
      pivot = handle->boost;
      handle->report = CUSOLVERRF_NUMERIC_BOOST_USED;
    } else if (fabs(pivot) <= handle->zero) {
      status = CUSOLVER_STATUS_ZERO_PIVOT;
    }
    handle->U->x[handle->U->p[column + 1] - 1] = pivot;
    lower->x[lower->p[column]] = 1;
    for (int64_t at = lower->p[column] + 1; at < lower->p[column + 1]; at++) lower->x[at] = sums[lower->i[at]] / pivot;
  }
  free(sums);
  handle->is_factored = true;
  return status;
}

/* ---- Solving, in place ---- */

static int shape_solve(tn_direct_call *call) {
  TN_CHECK(require_set_up(call->refactoring));
  call->n = call->refactoring->matrix->n;
  tn_packed_use(&call->p, TN_READ, call->n);
  tn_packed_use(&call->q, TN_READ, call->n);
  tn_matrix_use(&call->x, TN_UPDATED, TN_WHOLE, call->n, call->x.columns);
  TN_VALID(call->x.columns >= 0 && tn_matrix_has_room(&call->x));
  return 0;
}

static int solve(const tn_direct_call *call) {
  const int *p = tn_ints(&call->p);
  const int *q = tn_ints(&call->q);
  for (int64_t i = 0; i < call->n; i++) TN_VALID(p[i] >= 0 && p[i] < call->n && q[i] >= 0 && q[i] < call->n);
  if (!call->refactoring->is_factored) TN_CHECK(refactor(call));
  double *work = tn_wide_vector(false, call->n).data;
  if (!work) return CUSOLVER_STATUS_ALLOC_FAILED;
  for (int64_t column = 0; column < call->x.columns; column++) {
    double *side = tn_matrix_at(&call->x, 0, column);
    for (int64_t i = 0; i < call->n; i++) work[i] = side[p[i]];
    cs_dl_lsolve(call->refactoring->L, work);
    cs_dl_usolve(call->refactoring->U, work);
    for (int64_t i = 0; i < call->n; i++) side[q[i]] = work[i];
  }
  free(work);
  return 0;
}

static const tn_direct_routine SET_UP = {shape_set_up, set_up, TN_WAITS};
static const tn_direct_routine RESET = {shape_reset, reset, TN_WAITS};
static const tn_direct_routine REFACTOR = {shape_refactor, refactor, TN_WAITS};
static const tn_direct_routine SOLVE = {shape_solve, solve, TN_WAITS};

#include "generated/solver/sparse/refactoring.inc"
