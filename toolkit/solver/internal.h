/* cuSOLVER's dense routines, which on the CPU are LAPACKE's.
 *
 * A front (functions.txt) puts its arguments in a tn_solver_call, and names a routine. The routine's `shape` says which
 * operands it uses, and refuses what only it would. call.c does the rest, for a query of the workspace too. */
#ifndef TN_TOOLKIT_SOLVER_INTERNAL_H
#define TN_TOOLKIT_SOLVER_INTERNAL_H

#include <cusolverDn.h>

#include "toolkit/common/lapack.h"
#include "toolkit/solver/identity.h"

extern tn_library tn_solver;
#define TN_THIS_LIBRARY tn_solver

struct cusolverDnContext {
  tn_handle base;
  bool allows_variation;
};

enum { TN_SOLVER_OPERAND_COUNT = 8 };

typedef struct tn_solver_routine tn_solver_routine;

typedef struct {
  const char *name;
  cublasFillMode_t uplo;
  cublasOperation_t trans;
  cublasSideMode_t side;
  cublasDiagType_t diag;
  cusolverEigMode_t jobz;
  cusolverEigType_t itype;
  cusolverEigRange_t range;
  cudaDataType compute, found_type;
  char jobu, jobvt;
  bool is_batched, is_general, is_economical, is_query, has_range, has_compute, has_one_info;
  int64_t m, n, k, batch, first, last;
  double low, high;
  union {
    struct {
      tn_matrix A, B, U, V, tau;
      tn_matrix W; /* eigenvalues or singular values */
      tn_matrix pivots, info;
    };
    tn_matrix operands[TN_SOLVER_OPERAND_COUNT];
  };

  /* On the host. */
  const void *bounds[2];
  void *found;
  double *error;
  int *work_count;
  size_t *work_bytes[2];

  /* Where each argument is in the function's list, for `info`. */
  struct {
    unsigned char m, n, k, batch, uplo, trans, side, diag, jobz, itype, range, jobu, low, first, ldA, ldB, ldU, ldV;
  } places;

  /* The rest is not the front's. */
  const tn_solver_routine *routine;
  bool is_refused;
  int refused_place; /* the least */
} tn_solver_call;

struct tn_solver_routine {
  void (*shape)(tn_solver_call *call);
  int (*run)(const tn_solver_call *call); /* gives `info`, which is negative only without memory */
};

int tn_solver_submit(cusolverDnHandle_t handle, const tn_solver_routine *routine, tn_solver_call *call);

void tn_solver_require(tn_solver_call *call, bool condition, int place);
#define REQUIRE(argument, condition) tn_solver_require(call, condition, call->places.argument)

static inline int64_t tn_least_size(const tn_solver_call *call) { return call->m < call->n ? call->m : call->n; }
static inline void tn_use_triangle(const tn_solver_call *call, tn_matrix *matrix, tn_access access) {
  tn_matrix_use(matrix, access, call->uplo == CUBLAS_FILL_MODE_UPPER ? TN_UPPER : TN_LOWER, call->n, call->n);
}

/* The fields of `call`, as LAPACKE takes them. */
#define UPLO (call->uplo == CUBLAS_FILL_MODE_UPPER ? 'U' : 'L')
#define SIZE(name) (int)call->name
#define OPERAND(name) TN_LD(call->name)
#define LAPACK(real_name, complex_name, ...) TN_LAPACK(call->A.type, real_name, complex_name, __VA_ARGS__)

#endif
