/* cuBLAS's routines on a matrix and vectors. The matrix may be full, banded or packed. */
#include "toolkit/blas/internal.h"

static int use_vector(tn_matrix *vector, tn_access access, int64_t count) {
  TN_VALID(vector->ld != 0);
  tn_vector_use(vector, access, count);
  return 0;
}

/* Wrapping does no harm: a size that could cause it is refused afterwards. */
static int64_t packed_count(const tn_blas_call *call) {
  return (int64_t)((uint64_t)call->n * ((uint64_t)call->n + 1) / 2);
}
static int64_t band_rows(int64_t below, int64_t above) { return (int64_t)((uint64_t)below + (uint64_t)above + 1); }

static void use_triangle(tn_blas_call *call, tn_access access) {
  if (call->storage == TN_FULL) tn_matrix_use(&call->A, access, tn_triangle(call), call->n, call->n);
  if (call->storage == TN_BANDED) tn_matrix_use(&call->A, access, TN_WHOLE, band_rows(call->k, 0), call->n);
  if (call->storage == TN_PACKED) tn_packed_use(&call->A, access, packed_count(call));
}

/* ---- Products ---- */

static int shape_gemv(tn_blas_call *call) {
  const bool is_plain = call->transa == CUBLAS_OP_N;
  tn_matrix_use(&call->A, TN_READ, TN_WHOLE, call->storage == TN_BANDED ? band_rows(call->kl, call->ku) : call->m,
                call->n);
  /* NVIDIA's gemv does not refuse an increment of 0, though its manual says so. That of x is of use. */
  TN_VALID((call->x.ld != 0 && call->y.ld != 0) || call->storage == TN_FULL);
  TN_VALID_ON_CPU(call->y.ld != 0);
  tn_vector_use(&call->x, TN_READ, is_plain ? call->n : call->m);
  tn_vector_use(&call->y, call->m && call->n ? TN_UPDATED : TN_UNUSED, is_plain ? call->m : call->n);
  return 0;
}

static bool gemv(const tn_blas_call *call) {
  if (call->storage == TN_BANDED) {
    BLAS(gbmv, gbmv, CblasColMajor, TRANSA, SIZE(m), SIZE(n), SIZE(kl), SIZE(ku), alpha, OPERAND(A), OPERAND(x), beta,
         OPERAND(y))
  } else {
    BLAS(gemv, gemv, CblasColMajor, TRANSA, SIZE(m), SIZE(n), alpha, OPERAND(A), OPERAND(x), beta, OPERAND(y))
  }
  return true;
}

static int shape_hemv(tn_blas_call *call) {
  use_triangle(call, TN_READ);
  TN_CHECK(use_vector(&call->x, TN_READ, call->n));
  return use_vector(&call->y, TN_UPDATED, call->n);
}

static bool hemv(const tn_blas_call *call) {
  if (call->storage == TN_BANDED) {
    BLAS(sbmv, hbmv, CblasColMajor, UPLO, SIZE(n), SIZE(k), alpha, OPERAND(A), OPERAND(x), beta, OPERAND(y))
  } else if (call->storage == TN_PACKED) {
    BLAS(spmv, hpmv, CblasColMajor, UPLO, SIZE(n), alpha, call->A.data, OPERAND(x), beta, OPERAND(y))
  } else {
    BLAS(symv, hemv, CblasColMajor, UPLO, SIZE(n), alpha, OPERAND(A), OPERAND(x), beta, OPERAND(y))
  }
  return true;
}

/* BLAS has complex symmetric matrices only at level 3, so here and below the vectors go there as columns. */
static bool symv(const tn_blas_call *call) {
  COMPLEX_BLAS(symm, CblasColMajor, CblasLeft, UPLO, SIZE(n), 1, alpha, OPERAND(A), call->x.data, SIZE(n), beta,
               call->y.data, SIZE(n))
  return true;
}

/* ---- Triangles ---- */

static int shape_trmv(tn_blas_call *call) {
  use_triangle(call, TN_READ);
  return use_vector(&call->x, TN_UPDATED, call->n);
}

#define TRIANGULAR(full, banded, packed)                                                              \
  if (call->storage == TN_BANDED) {                                                                   \
    BLAS(banded, banded, CblasColMajor, UPLO, TRANSA, DIAG, SIZE(n), SIZE(k), OPERAND(A), OPERAND(x)) \
  } else if (call->storage == TN_PACKED) {                                                            \
    BLAS(packed, packed, CblasColMajor, UPLO, TRANSA, DIAG, SIZE(n), call->A.data, OPERAND(x))        \
  } else {                                                                                            \
    BLAS(full, full, CblasColMajor, UPLO, TRANSA, DIAG, SIZE(n), OPERAND(A), OPERAND(x))              \
  }

static bool trmv(const tn_blas_call *call) {
  TRIANGULAR(trmv, tbmv, tpmv)
  return true;
}

static bool trsv(const tn_blas_call *call) {
  TRIANGULAR(trsv, tbsv, tpsv)
  return true;
}

static int shape_tpttr(tn_blas_call *call) {
  use_triangle(call, TN_WRITTEN);
  tn_packed_use(&call->x, TN_READ, packed_count(call));
  return 0;
}

static int shape_trttp(tn_blas_call *call) {
  use_triangle(call, TN_READ);
  tn_packed_use(&call->x, TN_WRITTEN, packed_count(call));
  return 0;
}

static bool repack(const tn_blas_call *call) {
  const char uplo = call->uplo == CUBLAS_FILL_MODE_UPPER ? 'U' : 'L';
  return !(call->A.access == TN_READ
               ? TN_LAPACK(call->type, trttp_work, trttp_work, uplo, SIZE(n), OPERAND(A), call->x.data)
               : TN_LAPACK(call->type, tpttr_work, tpttr_work, uplo, SIZE(n), call->x.data, OPERAND(A)));
}

/* ---- Updates of rank 1 and 2 ---- */

static int shape_ger(tn_blas_call *call) {
  tn_matrix_use(&call->A, TN_UPDATED, TN_WHOLE, call->m, call->n);
  TN_CHECK(use_vector(&call->x, TN_READ, call->m));
  return use_vector(&call->y, TN_READ, call->n);
}

static bool ger(const tn_blas_call *call) {
  if (call->conjugates) {
    COMPLEX_BLAS(gerc, CblasColMajor, SIZE(m), SIZE(n), alpha, OPERAND(x), OPERAND(y), OPERAND(A))
  } else {
    BLAS(ger, geru, CblasColMajor, SIZE(m), SIZE(n), alpha, OPERAND(x), OPERAND(y), OPERAND(A))
  }
  return true;
}

static int shape_her(tn_blas_call *call) {
  use_triangle(call, TN_UPDATED);
  return use_vector(&call->x, TN_READ, call->n);
}

static bool her(const tn_blas_call *call) {
  if (call->storage == TN_PACKED) {
    BLAS(spr, hpr, CblasColMajor, UPLO, SIZE(n), real_alpha, OPERAND(x), call->A.data)
  } else {
    BLAS(syr, her, CblasColMajor, UPLO, SIZE(n), real_alpha, OPERAND(x), OPERAND(A))
  }
  return true;
}

static bool syr(const tn_blas_call *call) {
  TN_CBLAS(call->type, call->a, 1.0, syrk, syrk, CblasColMajor, UPLO, CblasNoTrans, SIZE(n), 1, alpha, call->x.data,
           SIZE(n), beta, OPERAND(A))
  return true;
}

static int shape_her2(tn_blas_call *call) {
  TN_CHECK(shape_her(call));
  return use_vector(&call->y, TN_READ, call->n);
}

static bool her2(const tn_blas_call *call) {
  if (call->storage == TN_PACKED) {
    BLAS(spr2, hpr2, CblasColMajor, UPLO, SIZE(n), alpha, OPERAND(x), OPERAND(y), call->A.data)
  } else {
    BLAS(syr2, her2, CblasColMajor, UPLO, SIZE(n), alpha, OPERAND(x), OPERAND(y), OPERAND(A))
  }
  return true;
}

static bool syr2(const tn_blas_call *call) {
  TN_CBLAS(call->type, call->a, 1.0, syr2k, syr2k, CblasColMajor, UPLO, CblasNoTrans, SIZE(n), 1, alpha, call->x.data,
           SIZE(n), call->y.data, SIZE(n), beta, OPERAND(A))
  return true;
}

static const tn_blas_routine GEMV = {shape_gemv, gemv, TN_PLAIN};
static const tn_blas_routine HEMV = {shape_hemv, hemv, TN_PLAIN};
static const tn_blas_routine SYMV = {shape_hemv, symv, TN_PLAIN};
static const tn_blas_routine TRMV = {shape_trmv, trmv, TN_PLAIN};
static const tn_blas_routine TRSV = {shape_trmv, trsv, TN_PLAIN};
static const tn_blas_routine TPTTR = {shape_tpttr, repack, TN_PLAIN};
static const tn_blas_routine TRTTP = {shape_trttp, repack, TN_PLAIN};
static const tn_blas_routine GER = {shape_ger, ger, TN_PLAIN};
static const tn_blas_routine HER = {shape_her, her, TN_PLAIN};
static const tn_blas_routine SYR = {shape_her, syr, TN_PLAIN};
static const tn_blas_routine HER2 = {shape_her2, her2, TN_PLAIN};
static const tn_blas_routine SYR2 = {shape_her2, syr2, TN_PLAIN};

#include "generated/blas/level2.inc"
