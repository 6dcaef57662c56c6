/* cuSolverSp's routines that solve a whole problem in one call. */
#include <float.h>
#include <math.h>

#include "toolkit/solver/sparse/internal.h"

static int shape_system(tn_direct_call *call) {
  tn_sides_use(call);
  return tn_csr_use(call, &call->A, TN_READ);
}

static int solve(const tn_direct_call *call) {
  tn_factors factors = {.reorders = call->reorders, .threshold = 1};
  int status = tn_csr_factor(call, &factors);
  if (!status) *call->answer = (int)tn_zero_pivot(&factors, call->tolerance);
  if (!status) status = tn_solve(&factors, &call->b, &call->x, NULL);
  tn_factors_release(&factors);
  return status;
}

/* ---- Least squares. `p` gets the independent columns and then the others, and `w` the norm of the residual. ---- */

static int shape_least_squares(tn_direct_call *call) {
  tn_packed_use(&call->p, TN_WRITTEN, call->n);
  tn_packed_use(&call->w, TN_WRITTEN, 1);
  return shape_system(call);
}

/* Factors the first `*rank` columns of `order`. If one depends on others, it is moved out of those. CXSparse does not
 * pivot, so what follows the first small pivot tells nothing. */
static int factor_columns(const cs_dl *matrix, int64_t *order, int64_t *rank, double tolerance, tn_factors *factors) {
  cs_dl *chosen = TN_CS_NEW(factors->is_complex, permute, TN_ANY(matrix), NULL, order, true);
  if (!chosen) return CUSOLVER_STATUS_ALLOC_FAILED;
  chosen->n = *rank;
  if (chosen->m < chosen->n) chosen->m = chosen->n;
  const int status = tn_factor(factors, chosen);
  cs_dl_spfree(chosen);
  const int64_t small = status ? -1 : tn_zero_pivot(factors, tolerance);
  if (small < 0) return status;
  int64_t *place = &order[factors->symbolic->q[small]];
  const int64_t dependent = *place;
  *place = order[--*rank];
  order[*rank] = dependent;
  return 0;
}

static int fit(const tn_direct_call *call, const cs_dl *matrix, int64_t *order, const tn_matrix *unknowns) {
  tn_factors factors = {TN_QR, tn_type_is_complex(call->type), .reorders = true};
  for (int64_t i = 0; i < call->n; i++) order[i] = i;
  int64_t rank = call->n;
  int status = 0;
  while (!status && rank && rank != factors.columns)
    status = factor_columns(matrix, order, &rank, call->tolerance, &factors);
  double residual = tn_norm(&call->b, 0);
  if (!status && rank) status = tn_solve(&factors, &call->b, unknowns, &residual);
  tn_factors_release(&factors);
  TN_CHECK(status);
  for (int64_t i = 0; i < call->n; i++) {
    tn_ints(&call->p)[i] = (int)order[i];
    tn_number_store(call->x.data, call->type, order[i], tn_number_load(unknowns->data, unknowns->type, i));
  }
  tn_number_store(call->w.data, call->w.type, 0, residual);
  *call->answer = (int)rank;
  return 0;
}

static int least_squares(const tn_direct_call *call) {
  cs_dl *matrix = NULL;
  TN_CHECK(tn_csr_load(call, &matrix));
  int64_t *order = calloc((size_t)call->n, sizeof *order);
  const tn_matrix unknowns = tn_wide_vector(tn_type_is_complex(call->type), call->n);
  const int status = order && unknowns.data ? fit(call, matrix, order, &unknowns) : CUSOLVER_STATUS_ALLOC_FAILED;
  free(unknowns.data);
  free(order);
  cs_dl_spfree(matrix);
  return status;
}

/* ---- Inverse iteration, from `b`, for the eigenvalue `w` that is nearest to the shift ---- */

static int shape_eigenvector(tn_direct_call *call) {
  tn_packed_use(&call->w, TN_WRITTEN, 1);
  return shape_system(call);
}

/* A shift that is an eigenvalue is moved by a rounding error, which serves as well. */
static int factor_shifted(const tn_direct_call *call, const cs_dl *matrix, tn_factors *factors) {
  TN_CHECK(tn_csr_factor(call, factors));
  if (factors->numeric) return 0;
  const double norm = TN_CS(factors->is_complex, norm, TN_ANY(matrix));
  tn_direct_call moved = *call;
  moved.shift += norm > 0 ? 4 * DBL_EPSILON * norm : 1;
  return tn_csr_factor(&moved, factors);
}

/* Normalises `x`, and gives its Rayleigh quotient. `work` becomes the residual. */
static tn_number estimate_eigenvalue(const cs_dl *matrix, const tn_matrix *x, const tn_matrix *work) {
  const cudaDataType type = x->type;
  const double norm = tn_norm(x, 0);
  for (int64_t i = 0; i < x->columns; i++) {
    tn_number_store(x->data, type, i, tn_number_load(x->data, type, i) / norm);
    tn_number_store(work->data, type, i, 0);
  }
  TN_CS(tn_type_is_complex(type), gaxpy, TN_ANY(matrix), x->data, work->data);
  tn_number quotient = 0;
  for (int64_t i = 0; i < x->columns; i++)
    quotient += conj(tn_number_load(x->data, type, i)) * tn_number_load(work->data, type, i);
  for (int64_t i = 0; i < x->columns; i++) {
    const tn_number product = tn_number_load(work->data, type, i);
    tn_number_store(work->data, type, i, product - quotient * tn_number_load(x->data, type, i));
  }
  return quotient;
}

static int iterate(const tn_direct_call *call, const cs_dl *matrix, const tn_matrix *x, const tn_matrix *work) {
  tn_factors factors = {.reorders = true, .threshold = 1};
  int status = factor_shifted(call, matrix, &factors);
  tn_matrix_copy(x, &call->b);
  tn_number eigenvalue = estimate_eigenvalue(matrix, x, work);
  for (int64_t step = 0; !status && step < call->step_count; step++) {
    status = tn_solve(&factors, x, x, NULL);
    eigenvalue = estimate_eigenvalue(matrix, x, work);
    if (!(tn_norm(work, 0) > call->tolerance)) break;
  }
  tn_factors_release(&factors);
  tn_matrix_copy(&call->x, x);
  tn_number_store(call->w.data, call->type, 0, eigenvalue);
  return status;
}

static int eigenvector(const tn_direct_call *call) {
  tn_direct_call unshifted = *call;
  unshifted.shift = 0;
  cs_dl *matrix = NULL;
  TN_CHECK(tn_csr_load(&unshifted, &matrix));
  const tn_matrix x = tn_wide_vector(tn_type_is_complex(call->type), call->n);
  const tn_matrix work = tn_wide_vector(tn_type_is_complex(call->type), call->n);
  const int status = x.data && work.data ? iterate(call, matrix, &x, &work) : CUSOLVER_STATUS_ALLOC_FAILED;
  free(work.data);
  free(x.data);
  cs_dl_spfree(matrix);
  return status;
}

static const tn_direct_routine SOLVE = {shape_system, solve, TN_ANSWERS};
static const tn_direct_routine LEAST_SQUARES = {shape_least_squares, least_squares, TN_ANSWERS};
static const tn_direct_routine EIGENVECTOR = {shape_eigenvector, eigenvector, TN_WAITS};

#include "generated/solver/sparse/systems.inc"
