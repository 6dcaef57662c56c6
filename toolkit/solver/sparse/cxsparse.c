/* Sparse factorisations, which CXSparse does. */
#include "toolkit/solver/sparse/cxsparse.h"

#include <cusolver_common.h>
#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>

/* CXSparse's numbers for the approximate minimum degree ordering that suits each method. 0 is none. */
static const int64_t ORDERINGS[] = {[TN_CHOLESKY] = 1, [TN_LU] = 2, [TN_QR] = 3};

tn_matrix tn_wide_vector(bool is_complex, int64_t count) {
  tn_matrix vector = {.type = tn_wide_type(is_complex)};
  vector.data = calloc((size_t)count + 1, tn_type_bytes(vector.type));
  tn_packed_use(&vector, TN_UPDATED, count);
  return vector;
}

double tn_norm(const tn_matrix *vector, int64_t first) {
  double norm = 0;
  for (int64_t i = first; i < vector->columns; i++)
    norm = hypot(norm, cabs(tn_number_load(vector->data, vector->type, i)));
  return norm;
}

cs_dl *tn_compress(cs_dl *entries, bool is_complex) {
  cs_dl *matrix = TN_CS_NEW(is_complex, compress, TN_ANY(entries));
  cs_dl_spfree(entries);
  return TN_CS(is_complex, dupl, TN_ANY(matrix)) ? matrix : cs_dl_spfree(matrix);
}

/* ---- Factoring ---- */

void tn_factors_release(tn_factors *factors) {
  factors->symbolic = cs_dl_sfree(factors->symbolic);
  factors->numeric = cs_dl_nfree(factors->numeric);
}

/* CXSparse gives NULL both for a matrix that it cannot factor, and without memory. */
static int try_to_factor(tn_factors *factors, const cs_dl *matrix) {
  const bool is_complex = factors->is_complex;
  const int64_t ordering = factors->reorders ? ORDERINGS[factors->method] : 0;
  tn_factors_release(factors);
  factors->rows = matrix->m;
  factors->columns = matrix->n;
  factors->symbolic = factors->method == TN_CHOLESKY
                          ? TN_CS_NEW(is_complex, schol, ordering, TN_ANY(matrix))
                          : TN_CS_NEW(is_complex, sqr, ordering, TN_ANY(matrix), factors->method == TN_QR);
  void *symbolic = factors->symbolic;
  if (!symbolic) return CUSOLVER_STATUS_ALLOC_FAILED;
  errno = 0;
  switch (factors->method) {
    case TN_LU: factors->numeric = TN_CS_NEW(is_complex, lu, TN_ANY(matrix), symbolic, factors->threshold); break;
    case TN_QR: factors->numeric = TN_CS_NEW(is_complex, qr, TN_ANY(matrix), symbolic); break;
    case TN_CHOLESKY: factors->numeric = TN_CS_NEW(is_complex, chol, TN_ANY(matrix), symbolic); break;
  }
  return !factors->numeric && errno == ENOMEM ? CUSOLVER_STATUS_ALLOC_FAILED : 0;
}

/* LU breaks down at the first column that depends on those before it, which QR shows. */
static int find_dependent_column(tn_factors *broken, const cs_dl *matrix) {
  tn_factors qr = {TN_QR, broken->is_complex, .reorders = broken->reorders};
  const int status = try_to_factor(&qr, matrix);
  const double norm = TN_CS(broken->is_complex, norm, TN_ANY(matrix));
  const int64_t found = tn_zero_pivot(&qr, DBL_EPSILON * (double)matrix->n * norm);
  broken->broken_at = found < 0 ? matrix->n - 1 : found;
  tn_factors_release(&qr);
  return status;
}

/* By bisection, for the largest leading block that is positive definite. That is the triangle's first columns. */
static int find_indefinite_block(tn_factors *broken, const cs_dl *triangle) {
  tn_factors trial = {TN_CHOLESKY, broken->is_complex, .reorders = true};
  int64_t definite = 0;
  int status = 0;
  for (int64_t indefinite = triangle->n; !status && indefinite - definite > 1;) {
    cs_dl block = *triangle;
    block.m = block.n = definite + (indefinite - definite) / 2;
    status = try_to_factor(&trial, &block);
    *(trial.numeric ? &definite : &indefinite) = block.n;
  }
  broken->broken_at = definite;
  tn_factors_release(&trial);
  return status;
}

int tn_factor(tn_factors *factors, const cs_dl *matrix) {
  const int status = try_to_factor(factors, matrix);
  if (status || factors->numeric) return status;
  return factors->method == TN_CHOLESKY ? find_indefinite_block(factors, matrix)
                                        : find_dependent_column(factors, matrix);
}

/* A diagonal element is the first of its column in L, and the last in U. */
tn_number tn_pivot(const tn_factors *factors, int64_t column) {
  if (!factors->numeric) return NAN;
  const bool is_lower = factors->method == TN_CHOLESKY;
  const cs_dl *factor = is_lower ? factors->numeric->L : factors->numeric->U;
  return tn_number_load(factor->x, tn_wide_type(factors->is_complex),
                        is_lower ? factor->p[column] : factor->p[column + 1] - 1);
}

int64_t tn_zero_pivot(const tn_factors *factors, double tolerance) {
  if (!factors->numeric) return factors->broken_at;
  for (int64_t column = 0; column < factors->columns; column++) {
    if (!(cabs(tn_pivot(factors, column)) > fmax(tolerance, 0))) return column;
  }
  return -1;
}

/* ---- Solving ---- */

/* `side` becomes the solution. */
static void substitute(const tn_factors *factors, void *side, void *work) {
  const bool is_complex = factors->is_complex;
  const cs_dls *symbolic = factors->symbolic;
  const cs_dln *numeric = factors->numeric;
  TN_CS(is_complex, ipvec, factors->method == TN_LU ? numeric->pinv : symbolic->pinv, side, work, factors->rows);
  if (factors->method == TN_QR) {
    for (int64_t i = 0; i < factors->columns; i++)
      TN_CS(is_complex, happly, TN_ANY(numeric->L), i, numeric->B[i], work);
  } else {
    TN_CS(is_complex, lsolve, TN_ANY(numeric->L), work);
  }
  if (factors->method == TN_CHOLESKY) {
    TN_CS(is_complex, ltsolve, TN_ANY(numeric->L), work);
    TN_CS(is_complex, pvec, symbolic->pinv, work, side, factors->columns);
  } else {
    TN_CS(is_complex, usolve, TN_ANY(numeric->U), work);
    TN_CS(is_complex, ipvec, symbolic->q, work, side, factors->columns);
  }
}

int tn_solve(const tn_factors *factors, const tn_matrix *b, const tn_matrix *x, double *residual) {
  if (!factors->numeric) {
    for (int64_t i = 0; i < x->columns; i++) tn_number_store(x->data, x->type, i, NAN);
    return 0;
  }
  /* QR adds rows to a matrix whose pattern is singular. */
  const int64_t work_count = factors->method == TN_QR ? factors->symbolic->m2 : factors->rows;
  tn_matrix side = tn_wide_vector(factors->is_complex, factors->rows);
  const tn_matrix work = tn_wide_vector(factors->is_complex, work_count);
  const bool has_memory = side.data && work.data;
  if (has_memory) {
    tn_matrix_copy(&side, b);
    substitute(factors, side.data, work.data);
    side.columns = factors->columns;
    tn_matrix_copy(x, &side);
    if (residual) *residual = tn_norm(&work, factors->columns);
  }
  free(side.data);
  free(work.data);
  return has_memory ? 0 : CUSOLVER_STATUS_ALLOC_FAILED;
}
