/* cuBLAS, which on the CPU is CBLAS and LAPACKE.
 *
 * A front (functions.txt) puts its arguments in a tn_blas_call, and names a routine, which serves a whole family: every
 * type, batched or not. The routine's `shape` says which operands it uses, and their extents. From that alone call.c
 * checks the arguments, on a GPU too, tells the checker, walks a batch, and converts operands that are not of one of
 * BLAS's types. So the routine's `run` sees one problem, in S, D, C or Z, with sizes that BLAS accepts. Its complex
 * vectors are packed.
 */
#ifndef TN_TOOLKIT_BLAS_INTERNAL_H
#define TN_TOOLKIT_BLAS_INTERNAL_H

#include <cublas_v2.h>

#include "toolkit/common/lapack.h"
#include "toolkit/common/library.h"

extern tn_library tn_blas;
#define TN_THIS_LIBRARY tn_blas
#define TN_HANDLE_OF(handle) ((tn_handle *)(handle))
#define TN_BLAS_STATUSES                                                                             \
  .not_initialised = CUBLAS_STATUS_NOT_INITIALIZED, .invalid_handle = CUBLAS_STATUS_NOT_INITIALIZED, \
  .invalid_value = CUBLAS_STATUS_INVALID_VALUE, .no_memory = CUBLAS_STATUS_ALLOC_FAILED,             \
  .not_supported = CUBLAS_STATUS_NOT_SUPPORTED, .failed = CUBLAS_STATUS_EXECUTION_FAILED

struct cublasContext {
  tn_handle base;
  cublasPointerMode_t pointer_mode;
  /* These change nothing on the CPU. */
  cublasAtomicsMode_t atomics_mode;
  cublasMath_t math_mode;
  cublasEmulationStrategy_t emulation;
  int sm_count;
};

typedef struct {
  const void *pointer; /* NULL once `value` has been read */
  cudaDataType type;
  bool is_given;
} tn_blas_scalar;

enum { TN_BLAS_NUMERIC_COUNT = 5, TN_BLAS_OPERAND_COUNT = 8, TN_ROTM_PARAMETER_COUNT = 5 };

typedef struct tn_blas_routine tn_blas_routine;

typedef struct {
  const char *name;
  cublasOperation_t transa, transb;
  cublasFillMode_t uplo;
  cublasDiagType_t diag;
  cublasSideMode_t side;
  enum { TN_FULL, TN_BANDED, TN_PACKED } storage;
  bool conjugates, is_batched, has_execution;
  int64_t m, n, k, kl, ku, batch;
  tn_blas_scalar alpha, beta;
  union {
    struct {
      tn_matrix A, B, C, x, y;
      tn_matrix result, pivots, info; /* these are never converted */
    };
    tn_matrix operands[TN_BLAS_OPERAND_COUNT];
  };
  int *host_info;
  cudaDataType execution;
  cublasComputeType_t compute;
  cublasGemmAlgo_t algorithm;

  /* The rest is not the front's. */
  const tn_blas_routine *routine;
  cudaDataType type; /* of the arithmetic; `shape` may change it from that which suits the first operand */
  bool has_scalars_on_device;
  int64_t item_size; /* how much of the batch an item of the routine is */
  tn_number a, b;    /* the values of alpha and beta */
  double parameters[TN_ROTM_PARAMETER_COUNT];
} tn_blas_call;

struct tn_blas_routine {
  int (*shape)(tn_blas_call *call);
  bool (*run)(const tn_blas_call *call); /* false without memory */
  enum {
    TN_PLAIN,
    TN_B_GOES_WITH_BETA, /* and not with alpha, as what is only read otherwise does */
    TN_A_IS_PARAMETERS,  /* which the pointer mode applies to */
    TN_ALL_ARE_SCALARS   /* likewise */
  } peculiarity;
};

int tn_blas_submit(cublasHandle_t handle, const tn_blas_routine *routine, tn_blas_call *call);

/* The type of a product's scalars, by the types of its operands and its arithmetic. */
int tn_blas_scale_type(cublasComputeType_t compute, cudaDataType output, cudaDataType *type);

static inline tn_extent tn_triangle(const tn_blas_call *call) {
  return call->uplo == CUBLAS_FILL_MODE_UPPER ? TN_UPPER : TN_LOWER;
}

static inline enum CBLAS_TRANSPOSE tn_cblas_trans(cublasOperation_t operation) {
  if (operation == CUBLAS_OP_N) return CblasNoTrans;
  return operation == CUBLAS_OP_T ? CblasTrans : CblasConjTrans;
}

/* The fields of `call`, as CBLAS takes them. */
#define TRANSA tn_cblas_trans(call->transa)
#define TRANSB tn_cblas_trans(call->transb)
#define UPLO (call->uplo == CUBLAS_FILL_MODE_UPPER ? CblasUpper : CblasLower)
#define DIAG (call->diag == CUBLAS_DIAG_UNIT ? CblasUnit : CblasNonUnit)
#define SIDE (call->side == CUBLAS_SIDE_LEFT ? CblasLeft : CblasRight)
#define SIZE(name) (int)call->name
#define OPERAND(name) TN_LD(call->name)
#define BLAS(real_name, complex_name, ...) TN_CBLAS(call->type, call->a, call->b, real_name, complex_name, __VA_ARGS__)
#define COMPLEX_BLAS(name, ...)                                                   \
  switch (call->type) {                                                           \
    TN_COMPLEX_CASES(call->a, call->b, cblas_c##name, cblas_z##name, __VA_ARGS__) \
    default: break;                                                               \
  }
#define REAL_BLAS(name, ...)                                                   \
  switch (call->type) {                                                        \
    TN_REAL_CASES(call->a, call->b, cblas_s##name, cblas_d##name, __VA_ARGS__) \
    default: break;                                                            \
  }

#endif
