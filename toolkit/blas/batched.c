/* cuBLAS's factorisations of batches of matrices. Where there are right-hand sides, k counts them. */
#include "toolkit/blas/internal.h"

enum { MOST_MATINV_ORDER = 32 };

/* Says in `host_info` which argument is wrong. `is_valid` has one entry for each, from the first after the handle. */
static int report(const tn_blas_call *call, const bool *is_valid, size_t count) {
  TN_VALID(call->host_info);
  size_t first = 0;
  while (first < count && is_valid[first]) first++;
  *call->host_info = first < count ? -(int)first - 1 : 0;
  TN_VALID(first == count);
  return 0;
}
#define REPORT(call, ...) report(call, (bool[]){__VA_ARGS__}, sizeof(bool[]){__VA_ARGS__} / sizeof(bool))

static void use_if_given(tn_matrix *integers, tn_access access, int64_t count) {
  if (integers->data) tn_packed_use(integers, access, count);
}

static bool give_info(const tn_blas_call *call, int info) {
  if (call->info.data) *(int *)call->info.data = info;
  return info >= 0;
}

/* ---- LU ---- */

static int shape_getrf(tn_blas_call *call) {
  tn_matrix_use(&call->A, TN_UPDATED, TN_WHOLE, call->n, call->n);
  use_if_given(&call->pivots, TN_WRITTEN, call->n);
  use_if_given(&call->info, TN_WRITTEN, 1);
  return 0;
}

static bool getrf(const tn_blas_call *call) { return give_info(call, tn_lu_factor(&call->A, call->pivots.data)); }

static int shape_getrs(tn_blas_call *call) {
  tn_matrix_use(&call->A, TN_READ, TN_WHOLE, call->n, call->n);
  tn_matrix_use(&call->B, TN_UPDATED, TN_WHOLE, call->n, call->k);
  use_if_given(&call->pivots, TN_READ, call->n);
  return REPORT(call, call->transa <= CUBLAS_OP_C, call->n >= 0, call->k >= 0, true, tn_matrix_has_room(&call->A), true,
                true, tn_matrix_has_room(&call->B));
}

static bool getrs(const tn_blas_call *call) {
  tn_lu_solve("NTC"[call->transa], &call -> A, call -> pivots.data, &call->B);
  return true;
}

static int shape_getri(tn_blas_call *call) {
  tn_matrix_use(&call->A, TN_READ, TN_WHOLE, call->n, call->n);
  tn_matrix_use(&call->C, TN_WRITTEN, TN_WHOLE, call->n, call->n);
  use_if_given(&call->pivots, TN_READ, call->n);
  tn_packed_use(&call->info, TN_WRITTEN, 1);
  return 0;
}

/* Unlike LAPACK's, it leaves the factors alone, and may have no pivots. */
static bool invert(const tn_blas_call *call, const tn_matrix *factors, const int *pivots) {
  for (int i = 0; i < call->n; i++) {
    if (tn_number_load(tn_matrix_at(factors, i, i), call->type, 0) == 0) return give_info(call, i + 1);
  }
  for (int64_t i = 0; i < call->n; i++) {
    memset(tn_matrix_at(&call->C, 0, i), 0, (size_t)call->n * tn_type_bytes(call->type));
    tn_number_store(tn_matrix_at(&call->C, i, i), call->type, 0, 1);
  }
  tn_lu_solve('N', factors, pivots, &call->C);
  return give_info(call, 0);
}

static bool getri(const tn_blas_call *call) { return invert(call, &call->A, call->pivots.data); }

static int shape_matinv(tn_blas_call *call) {
  TN_VALID(call->n <= MOST_MATINV_ORDER);
  return shape_getri(call);
}

static bool matinv(const tn_blas_call *call) {
  tn_matrix factors;
  int pivots[MOST_MATINV_ORDER];
  if (!tn_matrix_stage(&call->A, call->type, &factors)) return false;
  tn_lu_factor(&factors, pivots);
  invert(call, &factors, pivots);
  free(factors.data);
  return true;
}

/* ---- QR ---- */

static int shape_geqrf(tn_blas_call *call) {
  tn_matrix_use(&call->A, TN_UPDATED, TN_WHOLE, call->m, call->n);
  tn_packed_use(&call->x, TN_WRITTEN, call->m < call->n ? call->m : call->n);
  return REPORT(call, call->m >= 0, call->n >= 0, true, tn_matrix_has_room(&call->A));
}

static bool geqrf(const tn_blas_call *call) {
  return give_info(call, TN_LAPACK(call->type, geqrf, geqrf, SIZE(m), SIZE(n), OPERAND(A), call->x.data));
}

static int shape_gels(tn_blas_call *call) {
  tn_matrix_use(&call->A, TN_UPDATED, TN_WHOLE, call->m, call->n);
  tn_matrix_use(&call->C, TN_UPDATED, TN_WHOLE, call->m, call->k);
  use_if_given(&call->info, TN_WRITTEN, 1);
  TN_CHECK(REPORT(call, call->transa <= CUBLAS_OP_C, call->m >= 0, call->n >= 0, call->k >= 0, true,
                  tn_matrix_has_room(&call->A), true, tn_matrix_has_room(&call->C)));
  TN_SUPPORTED_ON_CPU(call->transa == CUBLAS_OP_N && call->m >= call->n);
  return 0;
}

static bool gels(const tn_blas_call *call) {
  return give_info(call, TN_LAPACK(call->type, gels, gels, 'N', SIZE(m), SIZE(n), SIZE(k), OPERAND(A), OPERAND(C)));
}

static const tn_blas_routine GETRF = {shape_getrf, getrf, TN_PLAIN};
static const tn_blas_routine GETRS = {shape_getrs, getrs, TN_PLAIN};
static const tn_blas_routine GETRI = {shape_getri, getri, TN_PLAIN};
static const tn_blas_routine MATINV = {shape_matinv, matinv, TN_PLAIN};
static const tn_blas_routine GEQRF = {shape_geqrf, geqrf, TN_PLAIN};
static const tn_blas_routine GELS = {shape_gels, gels, TN_PLAIN};

#include "generated/blas/batched.inc"
