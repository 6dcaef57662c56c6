/* cuSPARSE's operations on a sparse vector, A, and a dense one, Y. */
#include "toolkit/sparse/internal.h"

static int use_vectors(tn_sparse_call *call, tn_access of_sparse, tn_access of_dense) {
  TN_VALID_ON_CPU(call->A.columns <= call->Y.values.rows);
  TN_SUPPORTED_ON_CPU(call->A.values.type == call->Y.values.type);
  tn_sparse_use(&call->A, TN_UNUSED, TN_READ, of_sparse);
  call->Y.values.access = of_dense;
  return 0;
}

static int use_scaled_vectors(tn_sparse_call *call, tn_access of_sparse, tn_access of_dense) {
  call->compute = tn_type_for_arithmetic(call->Y.values.type);
  return use_vectors(call, of_sparse, of_dense);
}

static int shape_axpby(tn_sparse_call *call) { return use_scaled_vectors(call, TN_READ, TN_UPDATED); }
static int shape_rot(tn_sparse_call *call) { return use_scaled_vectors(call, TN_UPDATED, TN_UPDATED); }
static int shape_gather(tn_sparse_call *call) { return use_vectors(call, TN_WRITTEN, TN_READ); }
static int shape_scatter(tn_sparse_call *call) { return use_vectors(call, TN_READ, TN_UPDATED); }

static int shape_spvv(tn_sparse_call *call) {
  call->result.type = call->compute;
  tn_packed_use(&call->result, TN_WRITTEN, 1);
  return use_vectors(call, TN_READ, TN_READ);
}

static bool list_strays(const tn_sparse_call *call, tenon_operand_check *check) {
  for (int64_t entry = 0; entry < call->A.count; entry++) {
    if (!tn_sparse_check_row(check, &call->Y, CUSPARSE_OPERATION_NON_TRANSPOSE, tn_minor_at(&call->A, entry)))
      return false;
  }
  return true;
}

static bool axpby(const tn_sparse_call *call) {
  const tn_matrix *y = &call->Y.values;
  for (int64_t i = 0; call->b != 1 && i < y->rows; i++)
    tn_value_put(y, i, call->b == 0 ? 0 : call->b * tn_value_at(y, i));
  for (int64_t entry = 0; entry < call->A.count; entry++) {
    const int64_t i = tn_minor_at(&call->A, entry);
    tn_value_put(y, i, tn_value_at(y, i) + call->a * tn_value_at(&call->A.values, entry));
  }
  return true;
}

/* The cosine is alpha, and the sine beta. */
static bool rot(const tn_sparse_call *call) {
  for (int64_t entry = 0; entry < call->A.count; entry++) {
    const int64_t i = tn_minor_at(&call->A, entry);
    const tn_number x = tn_value_at(&call->A.values, entry);
    const tn_number y = tn_value_at(&call->Y.values, i);
    tn_value_put(&call->A.values, entry, call->a * x + call->b * y);
    tn_value_put(&call->Y.values, i, call->a * y - call->b * x);
  }
  return true;
}

/* Programs move indices this way too, as if they were floats, so the bits are copied. */
static bool move(const tn_sparse_call *call) {
  const bool gathers = call->A.values.access == TN_WRITTEN;
  const size_t bytes = tn_type_bytes(call->Y.values.type);
  for (int64_t entry = 0; entry < call->A.count; entry++) {
    void *sparse = tn_matrix_at(&call->A.values, 0, entry);
    void *dense = tn_matrix_at(&call->Y.values, tn_minor_at(&call->A, entry), 0);
    memmove(gathers ? sparse : dense, gathers ? dense : sparse, bytes);
  }
  return true;
}

static bool spvv(const tn_sparse_call *call) {
  tn_number sum = 0;
  for (int64_t entry = 0; entry < call->A.count; entry++) {
    const tn_number x = tn_value_at(&call->A.values, entry);
    sum += (call->opA == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE ? conj(x) : x) *
           tn_value_at(&call->Y.values, tn_minor_at(&call->A, entry));
  }
  tn_value_put(&call->result, 0, sum);
  return true;
}

static const tn_sparse_routine AXPBY = {shape_axpby, axpby, list_strays};
static const tn_sparse_routine ROT = {shape_rot, rot, list_strays};
static const tn_sparse_routine GATHER = {shape_gather, move, list_strays};
static const tn_sparse_routine SCATTER = {shape_scatter, move, list_strays};
static const tn_sparse_routine SPVV = {shape_spvv, spvv, list_strays};

#include "generated/sparse/vectors.inc"
