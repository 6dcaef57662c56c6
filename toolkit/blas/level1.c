/* cuBLAS's routines on vectors. A length below 0 is taken as 0. */
#include <math.h>

#include "toolkit/blas/internal.h"

/* A GPU sums in a tree. To be about as accurate, BLAS sums only this many floats in a row. */
enum { RUN_LENGTH = 1 << 13 };

static bool is_floating(cudaDataType type) {
  const cudaDataType real = tn_type_of_real_part(type);
  return real == CUDA_R_32F || real == CUDA_R_64F || real == CUDA_R_16F || real == CUDA_R_16BF;
}

static int use_vectors(tn_blas_call *call, tn_access of_x, tn_access of_y) {
  TN_SUPPORTED_ON_CPU(is_floating(call->x.type) && (of_y == TN_UNUSED || call->y.type == call->x.type));
  if (call->n < 0 || (of_y == TN_UNUSED && call->x.ld <= 0)) call->n = 0;
  tn_vector_use(&call->x, of_x, call->n);
  tn_vector_use(&call->y, of_y, call->n);
  return 0;
}

static bool give(const tn_blas_call *call, tn_number result) {
  tn_number_store(call->result.data, call->result.type, 0, result);
  return true;
}

/* ---- Reductions ---- */

static int shape_norm(tn_blas_call *call) {
  tn_packed_use(&call->result, TN_WRITTEN, 1);
  return use_vectors(call, TN_READ, TN_UNUSED);
}

static int shape_dot(tn_blas_call *call) {
  tn_packed_use(&call->result, TN_WRITTEN, 1);
  return use_vectors(call, TN_READ, TN_READ);
}

static double size_of(tn_number value) { return fabs(creal(value)) + fabs(cimag(value)); }

static bool amax(const tn_blas_call *call) {
  size_t index = 0;
  if (!call->n) return give(call, 0);
  switch (call->type) {
    TN_REAL_CASES(0.0, 0.0, index = cblas_isamax, index = cblas_idamax, SIZE(n), OPERAND(x))
    TN_COMPLEX_CASES(0.0, 0.0, index = cblas_icamax, index = cblas_izamax, SIZE(n), OPERAND(x))
    default: break;
  }
  return give(call, (double)index + 1);
}

/* BLAS has none. */
static bool amin(const tn_blas_call *call) {
  int64_t found = 0;
  double least = INFINITY;
  for (int64_t i = 0; i < call->n; i++) {
    const double size = size_of(tn_number_load(call->x.data, call->type, i * call->x.ld));
    if (found && !(size < least)) continue;
    least = size;
    found = i + 1;
  }
  return give(call, (double)found);
}

static bool nrm2(const tn_blas_call *call) {
  double norm = 0;
  if (!call->n) return give(call, 0);
  switch (call->type) {
    TN_REAL_CASES(0.0, 0.0, norm = cblas_snrm2, norm = cblas_dnrm2, SIZE(n), OPERAND(x))
    TN_COMPLEX_CASES(0.0, 0.0, norm = cblas_scnrm2, norm = cblas_dznrm2, SIZE(n), OPERAND(x))
    default: break;
  }
  return give(call, norm);
}

/* Where BLAS takes the `count` elements from `first` to start. */
static const void *part_of(const tn_matrix *vector, int64_t first, int count) {
  return tn_matrix_at(vector, 0, vector->ld < 0 ? first + count - 1 : first);
}

static tn_number asum_of_part(const tn_blas_call *call, int64_t first, int count) {
  double sum = 0;
  const void *x = part_of(&call->x, first, count);
  switch (call->type) {
    TN_REAL_CASES(0.0, 0.0, sum = cblas_sasum, sum = cblas_dasum, count, x, SIZE(x.ld))
    TN_COMPLEX_CASES(0.0, 0.0, sum = cblas_scasum, sum = cblas_dzasum, count, x, SIZE(x.ld))
    default: break;
  }
  return sum;
}

static tn_number dot_of_part(const tn_blas_call *call, int64_t first, int count) {
  const void *x = part_of(&call->x, first, count);
  const void *y = part_of(&call->y, first, count);
  if (call->type == CUDA_R_32F) return cblas_sdot(count, x, SIZE(x.ld), y, SIZE(y.ld));
  if (call->type == CUDA_R_64F) return cblas_ddot(count, x, SIZE(x.ld), y, SIZE(y.ld));
  tn_number sum = 0;
  if (call->conjugates) {
    COMPLEX_BLAS(dotc_sub, count, x, SIZE(x.ld), y, SIZE(y.ld), &sum)
  } else {
    COMPLEX_BLAS(dotu_sub, count, x, SIZE(x.ld), y, SIZE(y.ld), &sum)
  }
  return tn_number_load(&sum, call->type, 0);
}

static bool sum_parts(const tn_blas_call *call, tn_number (*of_part)(const tn_blas_call *, int64_t, int)) {
  const int64_t length = tn_type_of_real_part(call->type) == CUDA_R_32F ? RUN_LENGTH : call->n;
  tn_number sum = 0;
  for (int64_t first = 0; first < call->n; first += length)
    sum += of_part(call, first, (int)(call->n - first < length ? call->n - first : length));
  return give(call, sum);
}

static bool asum(const tn_blas_call *call) { return sum_parts(call, asum_of_part); }
static bool dot(const tn_blas_call *call) { return sum_parts(call, dot_of_part); }

/* ---- Updates ---- */

static int shape_axpy(tn_blas_call *call) { return use_vectors(call, TN_READ, TN_UPDATED); }
static int shape_swap(tn_blas_call *call) { return use_vectors(call, TN_UPDATED, TN_UPDATED); }
static int shape_scal(tn_blas_call *call) { return use_vectors(call, TN_UPDATED, TN_UNUSED); }

static bool axpy(const tn_blas_call *call) {
  if (call->a == 0) return true;
  BLAS(axpy, axpy, SIZE(n), alpha, OPERAND(x), OPERAND(y))
  return true;
}

static bool copy(const tn_blas_call *call) {
  BLAS(copy, copy, SIZE(n), OPERAND(x), OPERAND(y))
  return true;
}

static bool swap(const tn_blas_call *call) {
  BLAS(swap, swap, SIZE(n), OPERAND(x), OPERAND(y))
  return true;
}

static bool scal(const tn_blas_call *call) {
  if (call->type == CUDA_C_32F && !tn_type_is_complex(call->alpha.type)) {
    cblas_csscal(SIZE(n), (float)creal(call->a), OPERAND(x));
  } else if (call->type == CUDA_C_64F && !tn_type_is_complex(call->alpha.type)) {
    cblas_zdscal(SIZE(n), creal(call->a), OPERAND(x));
  } else {
    BLAS(scal, scal, SIZE(n), alpha, OPERAND(x))
  }
  return true;
}

/* ---- Rotations. The cosine is alpha, and the sine beta. ---- */

/* CBLAS has no complex sine. */
static bool rot(const tn_blas_call *call) {
  REAL_BLAS(rot, SIZE(n), OPERAND(x), OPERAND(y), alpha, beta)
  for (int64_t i = 0; tn_type_is_complex(call->type) && i < call->n; i++) {
    void *x = tn_matrix_at(&call->x, 0, i);
    void *y = tn_matrix_at(&call->y, 0, i);
    const tn_number old_x = tn_number_load(x, call->type, 0);
    const tn_number old_y = tn_number_load(y, call->type, 0);
    tn_number_store(x, call->type, 0, creal(call->a) * old_x + call->b * old_y);
    tn_number_store(y, call->type, 0, creal(call->a) * old_y - conj(call->b) * old_x);
  }
  return true;
}

static int shape_rotm(tn_blas_call *call) {
  TN_SUPPORTED_ON_CPU(!tn_type_is_complex(call->type) && call->A.type == call->x.type);
  tn_packed_use(&call->A, TN_READ, TN_ROTM_PARAMETER_COUNT);
  return shape_swap(call);
}

static bool rotm(const tn_blas_call *call) {
  REAL_BLAS(rotm, SIZE(n), OPERAND(x), OPERAND(y), call->A.data)
  return true;
}

static int shape_rotg(tn_blas_call *call) {
  tn_packed_use(&call->x, TN_UPDATED, 1);
  tn_packed_use(&call->y, TN_UPDATED, 1);
  tn_packed_use(&call->A, TN_WRITTEN, 1);
  tn_packed_use(&call->B, TN_WRITTEN, 1);
  return 0;
}

/* Not every CBLAS has the complex ones. */
static bool rotg(const tn_blas_call *call) {
  REAL_BLAS(rotg, call->x.data, call->y.data, call->A.data, call->B.data)
  if (!tn_type_is_complex(call->type)) return true;
  const tn_number a = tn_number_load(call->x.data, call->type, 0);
  const tn_number b = tn_number_load(call->y.data, call->type, 0);
  const double length = hypot(cabs(a), cabs(b));
  const tn_number phase = a == 0 ? 0 : a / cabs(a);
  tn_number_store(call->A.data, call->A.type, 0, a == 0 ? 0 : cabs(a) / length);
  tn_number_store(call->B.data, call->type, 0, a == 0 ? 1 : phase * conj(b) / length);
  tn_number_store(call->x.data, call->type, 0, a == 0 ? b : phase * length);
  return true;
}

static int shape_rotmg(tn_blas_call *call) {
  for (size_t i = 0; i < TN_BLAS_NUMERIC_COUNT; i++) {
    TN_SUPPORTED_ON_CPU(is_floating(call->operands[i].type) && !tn_type_is_complex(call->operands[i].type));
    tn_packed_use(&call->operands[i], TN_UPDATED, 1);
  }
  tn_packed_use(&call->y, TN_READ, 1);
  tn_packed_use(&call->A, TN_UPDATED, TN_ROTM_PARAMETER_COUNT);
  return 0;
}

static bool rotmg(const tn_blas_call *call) {
  const tn_number y1 = tn_number_load(call->y.data, call->type, 0);
  switch (call->type) {
    TN_REAL_CASES(y1, 0.0, cblas_srotmg, cblas_drotmg, call->B.data, call->C.data, call->x.data, alpha, call->A.data)
    default: break;
  }
  return true;
}

static const tn_blas_routine AMAX = {shape_norm, amax, TN_PLAIN};
static const tn_blas_routine AMIN = {shape_norm, amin, TN_PLAIN};
static const tn_blas_routine ASUM = {shape_norm, asum, TN_PLAIN};
static const tn_blas_routine NRM2 = {shape_norm, nrm2, TN_PLAIN};
static const tn_blas_routine DOT = {shape_dot, dot, TN_PLAIN};
static const tn_blas_routine AXPY = {shape_axpy, axpy, TN_PLAIN};
static const tn_blas_routine COPY = {shape_axpy, copy, TN_PLAIN};
static const tn_blas_routine SWAP = {shape_swap, swap, TN_PLAIN};
static const tn_blas_routine SCAL = {shape_scal, scal, TN_PLAIN};
static const tn_blas_routine ROT = {shape_swap, rot, TN_PLAIN};
static const tn_blas_routine ROTM = {shape_rotm, rotm, TN_A_IS_PARAMETERS};
static const tn_blas_routine ROTG = {shape_rotg, rotg, TN_ALL_ARE_SCALARS};
static const tn_blas_routine ROTMG = {shape_rotmg, rotmg, TN_ALL_ARE_SCALARS};

#include "generated/blas/level1.inc"
