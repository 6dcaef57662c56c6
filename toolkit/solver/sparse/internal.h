/* cuSOLVER's sparse direct methods, cuSolverSp and cuSolverRf, which on the CPU are CXSparse's.
 *
 * A front (functions.txt, rf.txt) puts its arguments in a tn_direct_call, and names a routine. The routine's `shape`
 * checks them and says which arrays it uses. call.c then has `run` do the work: at once if the arrays are the host's,
 * and otherwise on the stream. No routine needs the program's buffer. */
#ifndef TN_TOOLKIT_SOLVER_SPARSE_INTERNAL_H
#define TN_TOOLKIT_SOLVER_SPARSE_INTERNAL_H

#include <cusolverSp.h>

#include "toolkit/solver/identity.h"
#include "toolkit/solver/sparse/cxsparse.h"

extern tn_library tn_sparse_solver;
#define TN_THIS_LIBRARY tn_sparse_solver

struct cusolverSpContext {
  tn_handle base;
};

#define TN_ARRAY(pointer, element) \
  { .data = (void *)(pointer), .type = (element) }

/* A program's matrix. `ends` is unused where each row ends at the start of the next. */
typedef struct {
  tn_matrix values, starts, ends, places;
  int64_t count;
  const struct cusparseMatDescr *style;
  bool has_style;
  int base; /* from the style, which only the caller's thread reads */
} tn_csr;

typedef struct tn_direct_state tn_direct_state;
typedef struct tn_direct_routine tn_direct_routine;

typedef struct {
  const char *name;
  bool is_on_host, reorders;
  tn_method method;
  cudaDataType type; /* of A's values */
  int64_t m, n, batch, step_count;
  double tolerance;
  tn_number shift;
  tn_csr A, L, U;
  tn_matrix b, x;
  tn_matrix p, q; /* orders of rows and of columns, from 0 */
  tn_matrix w;    /* a further result */

  /* On the host. */
  int *answer;
  size_t *bytes[2];
  tn_direct_state *state;
  struct cusolverRfCommon *refactoring;

  /* The rest is not the front's. */
  const tn_direct_routine *routine;
  int *status; /* NULL unless the caller waits */
} tn_direct_call;

struct tn_direct_routine {
  int (*shape)(tn_direct_call *call);
  int (*run)(const tn_direct_call *call); /* for one of a batch; NULL if `shape` is all */
  enum {
    TN_QUEUES,
    TN_WAITS,  /* for its status */
    TN_ANSWERS /* and for `answer` */
  } ending;
};

int tn_direct_submit(const tn_handle *handle, const tn_direct_routine *routine, tn_direct_call *call);

/* Gives the size of a buffer. */
extern const tn_direct_routine tn_direct_query;

/* ---- Shapes ---- */

/* Checks the sizes of a matrix that is m by n, and has it read. */
int tn_csr_use(const tn_direct_call *call, tn_csr *matrix, tn_access of_values);

/* `b` is read and `x` written, in a system that is m by n. */
void tn_sides_use(tn_direct_call *call);

/* ---- Runs ---- */

static inline int *tn_ints(const tn_matrix *array) { return array->data; }

/* The entries of a matrix that is m by n, in their order, as a list of CXSparse's. It has room for a diagonal too.
 * Values that are unused are ones. An index that is out of range is INVALID_VALUE. */
int tn_csr_list(const tn_direct_call *call, const tn_csr *matrix, cs_dl **entries);

/* The call's A, less `shift` on the diagonal, as the call's method takes it. */
int tn_csr_load(const tn_direct_call *call, cs_dl **matrix);

/* Factors that matrix. */
int tn_csr_factor(const tn_direct_call *call, tn_factors *factors);

/* Moves each entry in the row p[i] and the column q[j] to (i, j). INVALID_VALUE unless both are permutations. */
int tn_entries_permute(cs_dl *entries, const int *p, const int *q);

#endif
