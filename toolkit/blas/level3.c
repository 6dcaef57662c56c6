/* cuBLAS's routines on matrices alone. */
#include "toolkit/blas/internal.h"

enum { TILE = 32, INT8_LD_MULTIPLE = 4 };

/* A matrix that is `rows` by `columns` once the operation has been applied. */
static void read_through(tn_matrix *matrix, cublasOperation_t operation, int64_t rows, int64_t columns) {
  const bool is_plain = operation == CUBLAS_OP_N;
  tn_matrix_use(matrix, TN_READ, TN_WHOLE, is_plain ? rows : columns, is_plain ? columns : rows);
}

static int64_t order_of_side(const tn_blas_call *call) { return call->side == CUBLAS_SIDE_LEFT ? call->m : call->n; }

/* ---- General products ---- */

static bool is_mix(cudaDataType input, cudaDataType output, cudaDataType scale) {
  static const cudaDataType mixes[][3] = {{CUDA_R_32F, CUDA_R_32F, CUDA_R_32F},   {CUDA_R_64F, CUDA_R_64F, CUDA_R_64F},
                                          {CUDA_C_32F, CUDA_C_32F, CUDA_C_32F},   {CUDA_C_64F, CUDA_C_64F, CUDA_C_64F},
                                          {CUDA_R_16F, CUDA_R_16F, CUDA_R_16F},   {CUDA_R_16F, CUDA_R_16F, CUDA_R_32F},
                                          {CUDA_R_16BF, CUDA_R_16BF, CUDA_R_32F}, {CUDA_R_16F, CUDA_R_32F, CUDA_R_32F},
                                          {CUDA_R_16BF, CUDA_R_32F, CUDA_R_32F},  {CUDA_R_8I, CUDA_R_32F, CUDA_R_32F},
                                          {CUDA_C_8I, CUDA_C_32F, CUDA_C_32F},    {CUDA_R_8I, CUDA_R_32I, CUDA_R_32I}};
  for (size_t i = 0; i < sizeof mixes / sizeof *mixes; i++) {
    if (mixes[i][0] == input && mixes[i][1] == output && mixes[i][2] == scale) return true;
  }
  return false;
}

static int shape_gemm(tn_blas_call *call) {
  TN_SUPPORTED_ON_CPU(call->A.type == call->B.type && is_mix(call->A.type, call->C.type, call->alpha.type));
  call->type = tn_type_for_arithmetic(call->alpha.type);
  read_through(&call->A, call->transa, call->m, call->k);
  read_through(&call->B, call->transb, call->k, call->n);
  tn_matrix_use(&call->C, TN_UPDATED, TN_WHOLE, call->m, call->n);
  return 0;
}

/* In C, programs from before CUDA 11 still pass a type of data. */
int tn_blas_scale_type(cublasComputeType_t compute, cudaDataType output, cudaDataType *type) {
  switch ((int)compute) {
    case CUDA_R_16F:
    case CUBLAS_COMPUTE_16F:
    case CUBLAS_COMPUTE_16F_PEDANTIC: *type = CUDA_R_16F; return 0;
    case CUDA_R_32I:
    case CUBLAS_COMPUTE_32I:
    case CUBLAS_COMPUTE_32I_PEDANTIC: *type = CUDA_R_32I; return 0;
    case CUDA_R_32F:
    case CUDA_C_32F:
    case CUBLAS_COMPUTE_32F:
    case CUBLAS_COMPUTE_32F_PEDANTIC:
    case CUBLAS_COMPUTE_32F_FAST_16F:
    case CUBLAS_COMPUTE_32F_FAST_16BF:
    case CUBLAS_COMPUTE_32F_FAST_TF32:
    case CUBLAS_COMPUTE_32F_EMULATED_16BFX9: *type = tn_type_is_complex(output) ? CUDA_C_32F : CUDA_R_32F; return 0;
    case CUDA_R_64F:
    case CUDA_C_64F:
    case CUBLAS_COMPUTE_64F:
    case CUBLAS_COMPUTE_64F_PEDANTIC:
    case CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT: *type = tn_type_is_complex(output) ? CUDA_C_64F : CUDA_R_64F; return 0;
    default: return CUBLAS_STATUS_NOT_SUPPORTED;
  }
}

/* Integers are multiplied as doubles, which hold every sum of a product of bytes exactly. */
static int shape_gemm_ex(tn_blas_call *call) {
  TN_SUPPORTED_ON_CPU(!tn_blas_scale_type(call->compute, call->C.type, &call->alpha.type));
  call->beta.type = call->alpha.type;
  TN_SUPPORTED_ON_CPU(call->alpha.type != CUDA_R_32I ||
                      (call->A.ld % INT8_LD_MULTIPLE == 0 && call->B.ld % INT8_LD_MULTIPLE == 0));
  return shape_gemm(call);
}

static bool gemm(const tn_blas_call *call) {
  BLAS(gemm, gemm, CblasColMajor, TRANSA, TRANSB, SIZE(m), SIZE(n), call->a == 0 ? 0 : SIZE(k), alpha, OPERAND(A),
       OPERAND(B), beta, OPERAND(C))
  return true;
}

/* ---- Symmetric and Hermitian matrices ---- */

static int shape_symm(tn_blas_call *call) {
  tn_matrix_use(&call->A, TN_READ, tn_triangle(call), order_of_side(call), order_of_side(call));
  tn_matrix_use(&call->B, TN_READ, TN_WHOLE, call->m, call->n);
  tn_matrix_use(&call->C, TN_UPDATED, TN_WHOLE, call->m, call->n);
  return 0;
}

static bool symm(const tn_blas_call *call) {
  if (call->conjugates) {
    COMPLEX_BLAS(hemm, CblasColMajor, SIDE, UPLO, SIZE(m), SIZE(n), alpha, OPERAND(A), OPERAND(B), beta, OPERAND(C))
  } else {
    BLAS(symm, symm, CblasColMajor, SIDE, UPLO, SIZE(m), SIZE(n), alpha, OPERAND(A), OPERAND(B), beta, OPERAND(C))
  }
  return true;
}

static int shape_syrk(tn_blas_call *call) {
  TN_SUPPORTED_ON_CPU(is_mix(call->A.type, call->C.type, call->type));
  TN_SUPPORTED_ON_CPU(call->C.type == call->type &&
                      tn_type_of_real_part(call->alpha.type) == tn_type_of_real_part(call->type));
  TN_VALID_ON_CPU(!tn_type_is_complex(call->type) || call->transa != (call->conjugates ? CUBLAS_OP_T : CUBLAS_OP_C));
  read_through(&call->A, call->transa, call->n, call->k);
  tn_matrix_use(&call->C, TN_UPDATED, tn_triangle(call), call->n, call->n);
  return 0;
}

static bool syrk(const tn_blas_call *call) {
  if (call->conjugates) {
    COMPLEX_BLAS(herk, CblasColMajor, UPLO, TRANSA, SIZE(n), SIZE(k), real_alpha, OPERAND(A), real_beta, OPERAND(C))
  } else {
    BLAS(syrk, syrk, CblasColMajor, UPLO, TRANSA, SIZE(n), SIZE(k), alpha, OPERAND(A), beta, OPERAND(C))
  }
  return true;
}

static int shape_syr2k(tn_blas_call *call) {
  read_through(&call->B, call->transa, call->n, call->k);
  return shape_syrk(call);
}

static bool syr2k(const tn_blas_call *call) {
  if (call->conjugates) {
    COMPLEX_BLAS(her2k, CblasColMajor, UPLO, TRANSA, SIZE(n), SIZE(k), alpha, OPERAND(A), OPERAND(B), real_beta,
                 OPERAND(C))
  } else {
    BLAS(syr2k, syr2k, CblasColMajor, UPLO, TRANSA, SIZE(n), SIZE(k), alpha, OPERAND(A), OPERAND(B), beta, OPERAND(C))
  }
  return true;
}

/* Adds to the block of C at (row, column) its part of the product of A and the transpose of B. */
static void multiply_block(const tn_blas_call *call, int64_t row, int64_t rows, int64_t column, int64_t columns) {
  const bool is_plain = call->transa == CUBLAS_OP_N;
  const enum CBLAS_TRANSPOSE transposed = call->conjugates ? CblasConjTrans : CblasTrans;
  BLAS(gemm, gemm, CblasColMajor, is_plain ? CblasNoTrans : transposed, is_plain ? transposed : CblasNoTrans, (int)rows,
       (int)columns, call->a == 0 ? 0 : SIZE(k), alpha,
       is_plain ? tn_matrix_at(&call->A, row, 0) : tn_matrix_at(&call->A, 0, row), SIZE(A.ld),
       is_plain ? tn_matrix_at(&call->B, column, 0) : tn_matrix_at(&call->B, 0, column), SIZE(B.ld), beta,
       tn_matrix_at(&call->C, row, column), SIZE(C.ld))
}

/* BLAS has none. A triangle is two of half its order, and a rectangle. */
static void multiply_triangle(const tn_blas_call *call, int64_t first, int64_t order) {
  if (order == 1) {
    multiply_block(call, first, 1, first, 1);
    void *diagonal = tn_matrix_at(&call->C, first, first);
    if (call->conjugates) tn_number_store(diagonal, call->type, 0, creal(tn_number_load(diagonal, call->type, 0)));
    return;
  }
  const int64_t half = order / 2;
  multiply_triangle(call, first, half);
  multiply_triangle(call, first + half, order - half);
  if (call->uplo == CUBLAS_FILL_MODE_UPPER) multiply_block(call, first, half, first + half, order - half);
  if (call->uplo == CUBLAS_FILL_MODE_LOWER) multiply_block(call, first + half, order - half, first, half);
}

static bool syrkx(const tn_blas_call *call) {
  multiply_triangle(call, 0, call->n);
  return true;
}

/* ---- Triangular matrices ---- */

/* BLAS's is in place. */
static bool trmm(const tn_blas_call *call) {
  if (call->B.access == TN_READ && call->B.data != call->C.data) tn_matrix_copy(&call->C, &call->B);
  BLAS(trmm, trmm, CblasColMajor, SIDE, UPLO, TRANSA, DIAG, SIZE(m), SIZE(n), alpha, OPERAND(A), OPERAND(C))
  return true;
}

static int shape_trsm(tn_blas_call *call) {
  tn_matrix_use(&call->A, TN_READ, tn_triangle(call), order_of_side(call), order_of_side(call));
  tn_matrix_use(&call->B, TN_UPDATED, TN_WHOLE, call->m, call->n);
  return 0;
}

static bool trsm(const tn_blas_call *call) {
  BLAS(trsm, trsm, CblasColMajor, SIDE, UPLO, TRANSA, DIAG, SIZE(m), SIZE(n), alpha, OPERAND(A), OPERAND(B))
  return true;
}

/* ---- Sums and diagonal scaling, which BLAS lacks ---- */

static bool may_be_in_place(const tn_matrix *input, cublasOperation_t operation, const tn_matrix *output) {
  return !input->data || input->data != output->data || (operation == CUBLAS_OP_N && input->ld == output->ld);
}

static int shape_geam(tn_blas_call *call) {
  read_through(&call->A, call->transa, call->m, call->n);
  read_through(&call->B, call->transb, call->m, call->n);
  tn_matrix_use(&call->C, TN_WRITTEN, TN_WHOLE, call->m, call->n);
  TN_VALID(may_be_in_place(&call->A, call->transa, &call->C) && may_be_in_place(&call->B, call->transb, &call->C));
  return 0;
}

static int shape_dgmm(tn_blas_call *call) {
  tn_matrix_use(&call->A, TN_READ, TN_WHOLE, call->m, call->n);
  tn_vector_use(&call->x, TN_READ, order_of_side(call));
  tn_matrix_use(&call->C, TN_WRITTEN, TN_WHOLE, call->m, call->n);
  return 0;
}

/* Tiles keep a transposed operand in the cache. */
/* NOLINTBEGIN(bugprone-macro-parentheses): T is a type */
#define ELEMENTWISE(letter, T, conjugate)                                                                              \
  static inline T letter##_term(const tn_matrix *matrix, cublasOperation_t operation, T scale, int64_t i, int64_t j) { \
    if (matrix->access == TN_UNUSED) return 0;                                                                         \
    const T value = ((const T *)matrix->data)[operation == CUBLAS_OP_N ? i + j * matrix->ld : j + i * matrix->ld];     \
    return scale * (operation == CUBLAS_OP_C ? conjugate(value) : value);                                              \
  }                                                                                                                    \
  static void letter##_geam(const tn_blas_call *call) {                                                                \
    const tn_blas_call own = *call; /* which the stores cannot change */                                               \
    const int64_t height = own.transa || own.transb ? TILE : own.m;                                                    \
    for (int64_t left = 0; left < own.n; left += TILE)                                                                 \
      for (int64_t top = 0; top < own.m; top += height)                                                                \
        for (int64_t j = left; j < left + TILE && j < own.n; j++)                                                      \
          for (int64_t i = top; i < top + height && i < own.m; i++)                                                    \
            ((T *)own.C.data)[i + j * own.C.ld] =                                                                      \
                letter##_term(&own.A, own.transa, (T)own.a, i, j) + letter##_term(&own.B, own.transb, (T)own.b, i, j); \
  }                                                                                                                    \
  static void letter##_dgmm(const tn_blas_call *call) {                                                                \
    const T *x = tn_matrix_at(&call->x, 0, 0);                                                                         \
    const int64_t row_step = call->side == CUBLAS_SIDE_LEFT ? call->x.ld : 0;                                          \
    for (int64_t j = 0; j < call->n; j++, x += call->x.ld - row_step) {                                                \
      const T *from = tn_matrix_at(&call->A, 0, j);                                                                    \
      T *to = tn_matrix_at(&call->C, 0, j);                                                                            \
      for (int64_t i = 0; i < call->m; i++) to[i] = from[i] * x[i * row_step];                                         \
    }                                                                                                                  \
  }
/* NOLINTEND(bugprone-macro-parentheses) */
ELEMENTWISE(s, float, +)
ELEMENTWISE(d, double, +)
ELEMENTWISE(c, float complex, conjf)
ELEMENTWISE(z, double complex, conj)

static bool geam(const tn_blas_call *call) {
  TN_BY_TYPE(call->type, _geam)(call);
  return true;
}

static bool dgmm(const tn_blas_call *call) {
  TN_BY_TYPE(call->type, _dgmm)(call);
  return true;
}

static const tn_blas_routine GEMM = {shape_gemm, gemm, TN_PLAIN};
static const tn_blas_routine GEMM_EX = {shape_gemm_ex, gemm, TN_PLAIN};
static const tn_blas_routine SYMM = {shape_symm, symm, TN_PLAIN};
static const tn_blas_routine SYRK = {shape_syrk, syrk, TN_PLAIN};
static const tn_blas_routine SYR2K = {shape_syr2k, syr2k, TN_PLAIN};
static const tn_blas_routine SYRKX = {shape_syr2k, syrkx, TN_PLAIN};
static const tn_blas_routine TRMM = {shape_symm, trmm, TN_PLAIN};
static const tn_blas_routine TRSM = {shape_trsm, trsm, TN_PLAIN};
static const tn_blas_routine GEAM = {shape_geam, geam, TN_B_GOES_WITH_BETA};
static const tn_blas_routine DGMM = {shape_dgmm, dgmm, TN_PLAIN};

#include "generated/blas/level3.inc"
