/* cuSPARSE's products of sparse and dense matrices. A vector is a matrix of one column. */
#include "toolkit/sparse/internal.h"

enum { PRODUCTS_PER_ITEM = 1 << 14 };

/* Whether each line of A adds to one row of Y alone, so that threads can share them out. */
static bool is_gathering(const tn_sparse_call *call) {
  const bool is_plain = call->opA == CUSPARSE_OPERATION_NON_TRANSPOSE;
  return call->A.format == (is_plain ? CUSPARSE_FORMAT_CSR : CUSPARSE_FORMAT_CSC);
}

static void share_out(tn_sparse_call *call, const tn_sparse_matrix *matrix, int64_t products_per_entry) {
  const double count = (double)matrix->count * (double)products_per_entry / PRODUCTS_PER_ITEM;
  call->item_count = (size_t)(count < (double)tn_run_count(matrix) ? count : (double)tn_run_count(matrix)) + 1;
}

static int64_t run_of_item(const tn_sparse_call *call, const tn_sparse_matrix *matrix, size_t item) {
  const int64_t each = tn_run_count(matrix) / (int64_t)call->item_count + 1;
  return (int64_t)item * each < tn_run_count(matrix) ? (int64_t)item * each : tn_run_count(matrix);
}

static int shape_spmm(tn_sparse_call *call) {
  TN_CHECK(tn_sparse_check_product(call));
  TN_VALID(call->A.batch == call->Y.batch || !call->Y.batch);
  tn_sparse_use(&call->A, TN_READ, TN_READ, TN_READ);
  call->X.values.access = TN_READ;
  call->Y.values.access = TN_UPDATED;
  call->needs_one_type = true;
  if (is_gathering(call)) share_out(call, &call->A, tn_view_of(&call->X, call->opX).columns);
  return 0;
}

/* C is sampled from the product of op(Z) and op(X). */
static int shape_sddmm(tn_sparse_call *call) {
  const tn_dense_view left = tn_view_of(&call->Z, call->opA);
  const tn_dense_view right = tn_view_of(&call->X, call->opX);
  TN_VALID(left.rows == call->C.rows && right.columns == call->C.columns && left.columns == right.rows);
  TN_SUPPORTED_ON_CPU(call->C.format == CUSPARSE_FORMAT_CSR && call->Z.values.type == call->X.values.type);
  TN_SUPPORTED_ON_CPU(call->opA != CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE &&
                      call->opX != CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE);
  TN_SUPPORTED_ON_CPU(tn_type_for_arithmetic(call->X.values.type) == call->compute);
  TN_SUPPORTED_ON_CPU(tn_type_for_arithmetic(call->C.values.type) == call->compute);
  tn_sparse_use(&call->C, TN_READ, TN_READ, TN_UPDATED);
  call->Z.values.access = call->X.values.access = TN_READ;
  call->needs_one_type = true;
  share_out(call, &call->C, left.columns);
  return 0;
}

/* A zero beta means that the output need not hold numbers. */
/* NOLINTBEGIN(bugprone-macro-parentheses): T and INDEX are types */
#define DOT_LINES(name, T, INDEX)                                                                                  \
  static void name(const tn_sparse_call *call, const T *restrict x, T *restrict y, int64_t first, int64_t end) {   \
    const INDEX *offsets = call->A.major.data;                                                                     \
    const int64_t base = call->A.base;                                                                             \
    const INDEX *places = (const INDEX *)call->A.minor.data - base;                                                \
    const T *values = (const T *)call->A.values.data - base;                                                       \
    const T alpha = (T)call->a;                                                                                    \
    const T beta = (T)call->b;                                                                                     \
    x -= base;                                                                                                     \
    for (int64_t line = first, entry = offsets[first]; line < end; line++) {                                       \
      T sum = 0;                                                                                                   \
      for (const int64_t stop = offsets[line + 1]; entry < stop; entry++) sum += values[entry] * x[places[entry]]; \
      y[line] = beta == 0 ? alpha * sum : alpha * sum + beta * y[line];                                            \
    }                                                                                                              \
  }

#define PRODUCTS(letter, T, conjugate)                                                                                \
  DOT_LINES(letter##_dot_narrow, T, int32_t)                                                                          \
  DOT_LINES(letter##_dot_wide, T, int64_t)                                                                            \
  static void letter##_dot(const tn_sparse_call *call, int64_t first, int64_t end) {                                  \
    const tn_dense_view x = tn_view_of(&call->X, call->opX);                                                          \
    const tn_dense_view y = tn_view_of(&call->Y, CUSPARSE_OPERATION_NON_TRANSPOSE);                                   \
    for (int64_t j = 0; j < y.columns; j++) {                                                                         \
      (call->A.minor.type == CUDA_R_32I ? letter##_dot_narrow : letter##_dot_wide)(                                   \
          call, (const T *)call->X.values.data + j * x.column_step, (T *)call->Y.values.data + j * y.column_step,     \
          first, end);                                                                                                \
    }                                                                                                                 \
  }                                                                                                                   \
  static void letter##_scale(const tn_sparse_call *call, int64_t first, int64_t end) {                                \
    const tn_dense_view y = tn_view_of(&call->Y, CUSPARSE_OPERATION_NON_TRANSPOSE);                                   \
    const T beta = (T)call->b;                                                                                        \
    for (int64_t i = first; i < end; i++) {                                                                           \
      T *to = (T *)call->Y.values.data + i * y.row_step;                                                              \
      for (int64_t j = 0; j < y.columns; j++, to += y.column_step) *to = beta == 0 ? 0 : beta * *to;                  \
    }                                                                                                                 \
  }                                                                                                                   \
  static void letter##_add(const tn_sparse_call *call, int64_t first, int64_t end) {                                  \
    const tn_sparse_matrix a = call->A;                                                                               \
    const tn_dense_view x = tn_view_of(&call->X, call->opX);                                                          \
    const tn_dense_view y = tn_view_of(&call->Y, CUSPARSE_OPERATION_NON_TRANSPOSE);                                   \
    const bool has_lines_of_y = (a.format == CUSPARSE_FORMAT_CSC) == (call->opA != CUSPARSE_OPERATION_NON_TRANSPOSE); \
    const bool conjugates_a = call->opA == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE;                                    \
    const bool conjugates_x = call->opX == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE;                                    \
    const T alpha = (T)call->a;                                                                                       \
    for (int64_t i = first; i < end; i++) {                                                                           \
      const tn_run run = tn_run_at(&a, i);                                                                            \
      for (int64_t entry = run.first; entry < run.end; entry++) {                                                     \
        const T value = ((const T *)a.values.data)[entry];                                                            \
        const T scale = alpha * (conjugates_a ? conjugate(value) : value);                                            \
        const int64_t place = tn_minor_at(&a, entry);                                                                 \
        const T *from = (const T *)call->X.values.data + (has_lines_of_y ? place : run.line) * x.row_step;            \
        T *to = (T *)call->Y.values.data + (has_lines_of_y ? run.line : place) * y.row_step;                          \
        for (int64_t j = 0; j < y.columns; j++, from += x.column_step, to += y.column_step)                           \
          *to += scale * (conjugates_x ? conjugate(*from) : *from);                                                   \
      }                                                                                                               \
    }                                                                                                                 \
  }                                                                                                                   \
  static void letter##_sample(const tn_sparse_call *call, int64_t first, int64_t end) {                               \
    const tn_dense_view left = tn_view_of(&call->Z, call->opA);                                                       \
    const tn_dense_view right = tn_view_of(&call->X, call->opX);                                                      \
    for (int64_t i = first; i < end; i++) {                                                                           \
      const tn_run run = tn_run_at(&call->C, i);                                                                      \
      const T *row = (const T *)call->Z.values.data + i * left.row_step;                                              \
      for (int64_t entry = run.first; entry < run.end; entry++) {                                                     \
        const T *column = (const T *)call->X.values.data + tn_minor_at(&call->C, entry) * right.column_step;          \
        T sum = 0;                                                                                                    \
        for (int64_t k = 0; k < left.columns; k++) sum += row[k * left.column_step] * column[k * right.row_step];     \
        T *to = (T *)call->C.values.data + entry;                                                                     \
        *to = (T)call->a * sum + (call->b == 0 ? 0 : (T)call->b * *to);                                               \
      }                                                                                                               \
    }                                                                                                                 \
  }
/* NOLINTEND(bugprone-macro-parentheses) */
PRODUCTS(s, float, +)
PRODUCTS(d, double, +)
PRODUCTS(c, float complex, conjf)
PRODUCTS(z, double complex, conj)

/* The common case, in which each element of Y is one sum in a register. */
static bool is_dot_of_lines(const tn_sparse_call *call, cudaDataType type) {
  const bool conjugates =
      call->opA == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE || call->opX == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
  return is_gathering(call) && call->A.count && call->A.major.type == call->A.minor.type &&
         !(conjugates && tn_type_is_complex(type)) && tn_view_of(&call->X, call->opX).row_step == 1 &&
         tn_view_of(&call->Y, CUSPARSE_OPERATION_NON_TRANSPOSE).row_step == 1;
}

static bool spmm(const tn_sparse_call *call) {
  const cudaDataType type = tn_type_for_arithmetic(call->compute);
  const int64_t first = run_of_item(call, &call->A, call->first_item);
  const int64_t end = run_of_item(call, &call->A, call->end_item);
  if (is_dot_of_lines(call, type)) {
    TN_BY_TYPE(type, _dot)(call, first, end);
    return true;
  }
  TN_BY_TYPE(type, _scale)
  (call, first, is_gathering(call) ? end : tn_view_of(&call->Y, CUSPARSE_OPERATION_NON_TRANSPOSE).rows);
  TN_BY_TYPE(type, _add)(call, first, end);
  return true;
}

static bool sddmm(const tn_sparse_call *call) {
  TN_BY_TYPE(call->compute, _sample)
  (call, run_of_item(call, &call->C, call->first_item), run_of_item(call, &call->C, call->end_item));
  return true;
}

static const tn_sparse_routine SPMM = {shape_spmm, spmm, tn_sparse_check_indices};
static const tn_sparse_routine SDDMM = {shape_sddmm, sddmm, NULL};

#include "generated/sparse/products.inc"
