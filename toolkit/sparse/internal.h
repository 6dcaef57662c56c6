/* cuSPARSE, which on the CPU is loops of Tenon's own.
 *
 * A front (functions.txt) copies its descriptors into a tn_sparse_call, so they may change or go as soon as it returns.
 * The routine's `shape` checks them and says which arrays it uses; call.c does the rest. No routine needs the program's
 * buffer, or an analysis: each reads the matrix as it is when the routine runs.
 *
 * On a GPU the checks and `shape` run too. The call's styles, states and descriptors are then NVIDIA's, and are only
 * compared with NULL. */
#ifndef TN_TOOLKIT_SPARSE_INTERNAL_H
#define TN_TOOLKIT_SPARSE_INTERNAL_H

#include <cusparse.h>

#include "toolkit/common/library.h"
#include "toolkit/common/matrix.h"
#include "toolkit/common/sparse_style.h"

extern tn_library tn_sparse;
#define TN_THIS_LIBRARY tn_sparse
#define TN_HANDLE_OF(handle) ((tn_handle *)(handle))

struct cusparseContext {
  tn_handle base;
  cusparsePointerMode_t pointer_mode;
};

/* A sparse matrix is lines of entries: rows, but for CSC's columns. A sparse vector is one line of COO. */
typedef struct {
  tn_matrix major; /* where each line starts; for COO, each entry's line */
  tn_matrix minor; /* each entry's place in its line */
  tn_matrix values;
  int64_t rows, columns, count;
  cusparseFormat_t format;
  int base, batch;
  cusparseFillMode_t fill;
  cusparseDiagType_t diagonal;
  bool is_missing;
} tn_sparse_matrix;

/* A vector is one column. `values` is as memory has it, so it is the transpose of a matrix whose rows are side by side.
 */
typedef struct {
  tn_matrix values;
  int batch; /* 0 for a vector */
  bool is_by_rows, is_missing;
} tn_dense_matrix;

struct cusparseSpMatDescr {
  tn_sparse_matrix of;
};
struct cusparseSpVecDescr {
  tn_sparse_matrix of;
};
struct cusparseDnMatDescr {
  tn_dense_matrix of;
};
struct cusparseDnVecDescr {
  tn_dense_matrix of;
};

/* What a descriptor says, which may be NULL. On a GPU it is NVIDIA's, whose library is asked: descriptors.c. */
tn_sparse_matrix tn_read_sparse_matrix(cusparseConstSpMatDescr_t descriptor);
tn_sparse_matrix tn_read_sparse_vector(cusparseConstSpVecDescr_t descriptor);
tn_dense_matrix tn_read_dense_matrix(cusparseConstDnMatDescr_t descriptor);
tn_dense_matrix tn_read_dense_vector(cusparseConstDnVecDescr_t descriptor);

typedef struct tn_sparse_factor tn_sparse_factor;
typedef struct tn_sparse_routine tn_sparse_routine;

typedef struct {
  const void *pointer; /* NULL once the value has been read */
  bool is_given;
} tn_sparse_scalar;

typedef struct {
  const char *name;
  tn_sparse_matrix A, B, C;
  tn_dense_matrix X, Y, Z;
  tn_matrix result; /* which the pointer mode applies to */
  tn_sparse_scalar alpha, beta;
  cusparseOperation_t opA, opX;
  cudaDataType compute;
  bool only_checks, only_counts, is_query, has_many_systems;

  /* Of the older interface. */
  int64_t m, n;
  cusparseDirection_t direction;
  cusparseAction_t action;
  struct {
    const struct cusparseMatDescr *A, *B, *C;
  } styles;
  struct {
    bool A, B, C;
  } styled;
  tn_sparse_factor *factor;

  /* On the host. */
  cusparseSpMatDescr_t described; /* C's descriptor, which a count of its entries goes to */
  bool *is_analysed;
  size_t *buffer_bytes, *later_bytes;
  int *small_bytes;

  /* The rest is not the front's. */
  const tn_sparse_routine *routine;
  bool is_forwarded, has_result_on_host;
  bool needs_one_type;                     /* the values are converted to that of the arithmetic, if they differ */
  size_t item_count, first_item, end_item; /* `run` does the items from the first up to the end */
  tn_number a, b;                          /* the values of alpha and beta */
  double tolerance;                        /* of a pivot, which `a` then replaces; or negative */
} tn_sparse_call;

struct tn_sparse_routine {
  int (*shape)(tn_sparse_call *call);
  bool (*run)(const tn_sparse_call *call); /* for one of a batch; false without memory */
  /* For what only the matrices themselves tell; may be NULL. */
  bool (*list_more)(const tn_sparse_call *call, tenon_operand_check *check);
};

int tn_sparse_submit(cusparseHandle_t handle, const tn_sparse_routine *routine, tn_sparse_call *call);

/* ---- Shapes ---- */

static inline int64_t tn_line_count(const tn_sparse_matrix *matrix) {
  return matrix->format == CUSPARSE_FORMAT_CSC ? matrix->columns : matrix->rows;
}

void tn_sparse_use(tn_sparse_matrix *matrix, tn_access major, tn_access minor, tn_access values);

/* Completes a matrix of the older interface. */
void tn_sparse_size(tn_sparse_matrix *matrix, cusparseFormat_t format, int64_t rows, int64_t columns);

/* A dense matrix, once an operation has been applied: its element (i, j) is at i * row_step + j * column_step. */
typedef struct {
  int64_t rows, columns, row_step, column_step;
} tn_dense_view;

static inline tn_dense_view tn_view_of(const tn_dense_matrix *matrix, cusparseOperation_t operation) {
  const tn_matrix *stored = &matrix->values;
  if (matrix->is_by_rows == (operation != CUSPARSE_OPERATION_NON_TRANSPOSE))
    return (tn_dense_view){stored->rows, stored->columns, 1, stored->ld};
  return (tn_dense_view){stored->columns, stored->rows, stored->ld, 1};
}

/* Checks Y against the product of op(A) and op(X), and that their types suit the arithmetic. */
int tn_sparse_check_product(const tn_sparse_call *call);

/* For `list_more`: the elements of a dense operand that A's indices lead to, where those are beyond their range. */
bool tn_sparse_check_indices(const tn_sparse_call *call, tenon_operand_check *check);
bool tn_sparse_check_row(tenon_operand_check *check, const tn_dense_matrix *matrix, cusparseOperation_t operation,
                         int64_t row);

/* ---- Entries. Lines, places and entries count from 0. ---- */

static inline int64_t tn_integer_at(const tn_matrix *array, int64_t index) {
  return array->type == CUDA_R_32I ? ((const int32_t *)array->data)[index] : ((const int64_t *)array->data)[index];
}

static inline void tn_integer_put(const tn_matrix *array, int64_t index, int64_t value) {
  if (array->type == CUDA_R_32I) ((int32_t *)array->data)[index] = (int32_t)value;
  if (array->type != CUDA_R_32I) ((int64_t *)array->data)[index] = value;
}

static inline int64_t tn_major_at(const tn_sparse_matrix *matrix, int64_t index) {
  return tn_integer_at(&matrix->major, index) - matrix->base;
}
static inline int64_t tn_minor_at(const tn_sparse_matrix *matrix, int64_t entry) {
  return tn_integer_at(&matrix->minor, entry) - matrix->base;
}
static inline tn_number tn_value_at(const tn_matrix *values, int64_t index) {
  return tn_number_load(values->data, values->type, index);
}
static inline void tn_value_put(const tn_matrix *values, int64_t index, tn_number value) {
  tn_number_store(values->data, values->type, index, value);
}

/* A run is a line of a compressed matrix, or one entry of COO. */
typedef struct {
  int64_t line, first, end;
} tn_run;

static inline int64_t tn_run_count(const tn_sparse_matrix *matrix) {
  if (matrix->format == CUSPARSE_FORMAT_COO) return matrix->count;
  return tn_line_count(matrix);
}

static inline tn_run tn_run_at(const tn_sparse_matrix *matrix, int64_t index) {
  if (matrix->format == CUSPARSE_FORMAT_COO) return (tn_run){tn_major_at(matrix, index), index, index + 1};
  return matrix->count ? (tn_run){index, tn_major_at(matrix, index), tn_major_at(matrix, index + 1)}
                       : (tn_run){index, 0, 0};
}

/* Writes the matrix to `to`, which is compressed, with each line's entries in order: conversions.c. */
bool tn_sparse_compress(const tn_sparse_matrix *from, const tn_sparse_matrix *to);

#endif
