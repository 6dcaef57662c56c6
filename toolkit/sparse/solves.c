/* cuSPARSE's triangular solves, incomplete factorisations and tridiagonal systems. */
#include <math.h>

#include "toolkit/sparse/internal.h"

enum { UNKNOWNS_PER_ITEM = 1 << 12 };

/* ---- Triangular solves. Entries outside the triangle are passed over, and a line's may be in any order. ---- */

struct cusparseSpSVDescr {
  bool is_analysed;
};
struct cusparseSpSMDescr {
  bool is_analysed;
};

static int check_sides(const tn_sparse_call *call) {
  TN_CHECK(tn_sparse_check_product(call));
  TN_SUPPORTED_ON_CPU(call->X.values.type == call->compute && call->Y.values.type == call->compute);
  return 0;
}

/* The query and the analysis may lack the dense operands. */
static int shape_spsm(tn_sparse_call *call) {
  TN_VALID(call->is_analysed && call->A.rows == call->A.columns);
  if (!call->X.is_missing && !call->Y.is_missing) TN_CHECK(check_sides(call));
  if (call->is_forwarded) return 0;
  TN_SUPPORTED(call->compute == tn_type_for_arithmetic(call->compute) && call->A.values.type == call->compute);
  if (call->only_checks && !call->is_query) *call->is_analysed = true;
  TN_VALID(call->only_checks || *call->is_analysed);
  tn_sparse_use(&call->A, TN_READ, TN_READ, TN_READ);
  call->X.values.access = TN_READ;
  call->Y.values.access = TN_WRITTEN;
  return 0;
}

/* Where the lines of `a` are the rows of the system, each takes from the unknowns that are known; where they are its
 * columns, each gives to those that are not. */
/* NOLINTBEGIN(bugprone-macro-parentheses): T is a type */
#define SUBSTITUTE(letter, T, conjugate)                                                                        \
  static void letter##_substitute(const tn_sparse_matrix *matrix, cusparseOperation_t operation, void *column,  \
                                  int64_t step) {                                                               \
    const tn_sparse_matrix a = *matrix;                                                                         \
    const bool has_rows = (a.format == CUSPARSE_FORMAT_CSC) == (operation != CUSPARSE_OPERATION_NON_TRANSPOSE); \
    const bool has_earlier_places = (a.format == CUSPARSE_FORMAT_CSC) == (a.fill == CUSPARSE_FILL_MODE_UPPER);  \
    const bool conjugates = operation == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE;                                \
    const T *values = a.values.data;                                                                            \
    T *y = column;                                                                                              \
    for (int64_t i = 0; i < a.rows; i++) {                                                                      \
      const tn_run run = tn_run_at(&a, has_rows == has_earlier_places ? i : a.rows - 1 - i);                    \
      T unknown = y[run.line * step];                                                                           \
      T pivot = 0;                                                                                              \
      for (int64_t entry = run.first; entry < run.end; entry++) {                                               \
        const int64_t place = tn_minor_at(&a, entry);                                                           \
        const T value = conjugates ? conjugate(values[entry]) : values[entry];                                  \
        if (place == run.line) pivot += value;                                                                  \
        if (has_rows && place != run.line && (place < run.line) == has_earlier_places)                          \
          unknown -= value * y[place * step];                                                                   \
      }                                                                                                         \
      y[run.line * step] = unknown = a.diagonal == CUSPARSE_DIAG_TYPE_UNIT ? unknown : unknown / pivot;         \
      for (int64_t entry = run.first; !has_rows && entry < run.end; entry++) {                                  \
        const int64_t place = tn_minor_at(&a, entry);                                                           \
        if (place != run.line && (place < run.line) == has_earlier_places)                                      \
          y[place * step] -= (conjugates ? conjugate(values[entry]) : values[entry]) * unknown;                 \
      }                                                                                                         \
    }                                                                                                           \
  }
/* NOLINTEND(bugprone-macro-parentheses) */
SUBSTITUTE(s, float, +)
SUBSTITUTE(d, double, +)
SUBSTITUTE(c, float complex, conjf)
SUBSTITUTE(z, double complex, conj)

static void solve_columns(const tn_sparse_call *call, const tn_sparse_matrix *matrix) {
  const tn_dense_view x = tn_view_of(&call->X, call->opX);
  const tn_dense_view y = tn_view_of(&call->Y, CUSPARSE_OPERATION_NON_TRANSPOSE);
  for (int64_t j = 0; j < y.columns; j++) {
    for (int64_t i = 0; i < y.rows; i++) {
      const tn_number side = tn_value_at(&call->X.values, i * x.row_step + j * x.column_step);
      tn_value_put(&call->Y.values, i * y.row_step + j * y.column_step,
                   call->a * (call->opX == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE ? conj(side) : side));
    }
    void *column = (char *)call->Y.values.data + (size_t)(j * y.column_step) * tn_type_bytes(call->compute);
    TN_BY_TYPE(call->compute, _substitute)(matrix, call->opA, column, y.row_step);
  }
}

static bool spsm(const tn_sparse_call *call) {
  if (call->A.format != CUSPARSE_FORMAT_COO) {
    solve_columns(call, &call->A);
    return true;
  }
  tn_sparse_matrix rows = call->A;
  rows.format = CUSPARSE_FORMAT_CSR;
  rows.major = (tn_matrix){calloc((size_t)rows.rows + 1, sizeof(int64_t)), .type = CUDA_R_64I};
  rows.minor.data = calloc((size_t)rows.count + 1, sizeof(int64_t));
  rows.values.data = calloc((size_t)rows.count + 1, tn_type_bytes(rows.values.type));
  const bool has_memory = rows.major.data && rows.minor.data && rows.values.data && tn_sparse_compress(&call->A, &rows);
  if (has_memory) solve_columns(call, &rows);
  free(rows.major.data);
  free(rows.minor.data);
  free(rows.values.data);
  return has_memory;
}

/* ---- Factorisations with no fill, in place, of a matrix whose rows are in order (Saad, 2003, section 10.3) ---- */

struct tn_sparse_factor {
  int64_t zero_pivot; /* the first row that has one, from 1 and in the matrix's base; or 0. The stream writes it. */
  bool is_queued, has_boost;
  double tolerance;
  tn_number boost;
};
struct csrilu02Info {
  tn_sparse_factor factor;
};
struct csric02Info {
  tn_sparse_factor factor;
};

static int destroy_factor(tn_sparse_factor *factor) {
  if (factor && factor->is_queued) (void)cudaDeviceSynchronize();
  free(factor);
  return 0;
}

/* The pointer mode says which of the two is the device's, and the runtime can tell. */
static int copy_scalar(cusparseHandle_t handle, void *to, const void *from, size_t bytes) {
  TN_VALID(to && from);
  TN_CHECK(tn_library_status(&tn_sparse, cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, handle->base.stream)));
  return tn_handle_wait(&handle->base);
}

static int find_zero_pivot(cusparseHandle_t handle, const tn_sparse_factor *factor, int *position) {
  TN_VALID(factor);
  TN_CHECK(tn_handle_wait(&handle->base));
  const int found = (int)factor->zero_pivot - 1;
  TN_CHECK(copy_scalar(handle, position, &found, sizeof found));
  return found < 0 ? 0 : CUSPARSE_STATUS_ZERO_PIVOT;
}

static int set_boost(cusparseHandle_t handle, tn_sparse_factor *factor, int is_on, const double *tolerance,
                     const void *value, cudaDataType type) {
  tn_number stored = 0;
  TN_VALID(factor);
  if (is_on) TN_CHECK(copy_scalar(handle, &factor->tolerance, tolerance, sizeof *tolerance));
  if (is_on) TN_CHECK(copy_scalar(handle, &stored, value, tn_type_bytes(type)));
  factor->has_boost = is_on;
  factor->boost = tn_number_load(&stored, type, 0);
  return 0;
}

/* The analysis only looks for a missing diagonal entry. */
static int shape_factor(tn_sparse_call *call) {
  TN_VALID(call->factor || (call->is_forwarded && call->is_query));
  tn_sparse_size(&call->A, CUSPARSE_FORMAT_CSR, call->m, call->m);
  tn_sparse_use(&call->A, TN_READ, TN_READ, call->only_counts ? TN_UNUSED : TN_UPDATED);
  if (call->is_forwarded) return 0;
  call->factor->is_queued |= !call->only_checks;
  call->tolerance = call->factor->has_boost ? call->factor->tolerance : -1;
  call->a = call->factor->boost;
  return 0;
}

/* `diagonals` has the diagonal entry of each row so far, or else the first after it. */
typedef void row_factoring(const tn_sparse_call *call, const int64_t *diagonals, tn_run row);

static bool has_diagonal(const tn_sparse_matrix *matrix, const int64_t *diagonals, int64_t line) {
  return diagonals[line] < tn_run_at(matrix, line).end && tn_minor_at(matrix, diagonals[line]) == line;
}

static tn_number pivot_of(const tn_sparse_matrix *matrix, const int64_t *diagonals, int64_t line) {
  return has_diagonal(matrix, diagonals, line) ? tn_value_at(&matrix->values, diagonals[line]) : 0;
}

static void factor_lu_row(const tn_sparse_call *call, const int64_t *diagonals, tn_run row) {
  const tn_sparse_matrix *a = &call->A;
  for (int64_t entry = row.first; entry < diagonals[row.line]; entry++) {
    const int64_t above = tn_minor_at(a, entry);
    const tn_number multiplier = tn_value_at(&a->values, entry) / pivot_of(a, diagonals, above);
    tn_value_put(&a->values, entry, multiplier);
    const int64_t end = tn_run_at(a, above).end;
    for (int64_t own = entry + 1, other = diagonals[above]; own < row.end && other < end;) {
      const int64_t difference = tn_minor_at(a, own) - tn_minor_at(a, other);
      if (!difference)
        tn_value_put(&a->values, own, tn_value_at(&a->values, own) - multiplier * tn_value_at(&a->values, other));
      own += difference <= 0;
      other += difference >= 0;
    }
  }
  if (has_diagonal(a, diagonals, row.line) && cabs(pivot_of(a, diagonals, row.line)) <= call->tolerance)
    tn_value_put(&a->values, diagonals[row.line], call->a);
}

/* Only the lower triangle is used. A pivot that is not positive becomes a zero. */
static void factor_cholesky_row(const tn_sparse_call *call, const int64_t *diagonals, tn_run row) {
  const tn_sparse_matrix *a = &call->A;
  for (int64_t entry = row.first; entry < diagonals[row.line] + has_diagonal(a, diagonals, row.line); entry++) {
    const int64_t above = tn_minor_at(a, entry);
    tn_number rest = tn_value_at(&a->values, entry);
    for (int64_t own = row.first, other = tn_run_at(a, above).first; own < entry && other < diagonals[above];) {
      const int64_t difference = tn_minor_at(a, own) - tn_minor_at(a, other);
      if (!difference) rest -= tn_value_at(&a->values, own) * conj(tn_value_at(&a->values, other));
      own += difference <= 0;
      other += difference >= 0;
    }
    tn_value_put(&a->values, entry,
                 above == row.line ? sqrt(fmax(creal(rest), 0)) : rest / pivot_of(a, diagonals, above));
  }
}

static bool factor_rows(const tn_sparse_call *call, row_factoring *factor_row) {
  const tn_sparse_matrix *a = &call->A;
  int64_t *diagonals = calloc((size_t)a->rows + 1, sizeof *diagonals);
  if (!diagonals) return false;
  int64_t zero_pivot = 0;
  for (int64_t line = 0; line < a->rows; line++) {
    const tn_run row = tn_run_at(a, line);
    diagonals[line] = row.first;
    while (diagonals[line] < row.end && tn_minor_at(a, diagonals[line]) < line) diagonals[line]++;
    if (!call->only_counts) factor_row(call, diagonals, row);
    const bool is_zero = call->only_counts ? !has_diagonal(a, diagonals, line) : pivot_of(a, diagonals, line) == 0;
    if (is_zero && !zero_pivot) zero_pivot = line + a->base + 1;
  }
  call->factor->zero_pivot = zero_pivot;
  free(diagonals);
  return true;
}

static bool ilu(const tn_sparse_call *call) { return factor_rows(call, factor_lu_row); }

static bool ic(const tn_sparse_call *call) { return factor_rows(call, factor_cholesky_row); }

/* ---- Tridiagonal systems of order m. There are n right-hand sides, each perhaps with a matrix of its own. ---- */

static int64_t sides_per_item(const tn_sparse_call *call) { return UNKNOWNS_PER_ITEM / (call->m + 1) + 1; }

static int shape_gtsv(tn_sparse_call *call) {
  TN_VALID(call->Y.values.ld >= call->m);
  tn_matrix_use(&call->Y.values, TN_UPDATED, TN_WHOLE, call->m, call->n);
  tn_matrix *const diagonals[] = {&call->A.values, &call->B.values, &call->C.values};
  for (size_t i = 0; i < 3; i++) {
    tn_matrix_use(diagonals[i], TN_READ, TN_WHOLE, call->m, call->has_many_systems ? call->n : 1);
    diagonals[i]->ld = call->Y.values.ld;
  }
  call->item_count = (size_t)(call->n / sides_per_item(call)) + 1;
  return 0;
}

/* A row of the upper triangle that elimination leaves, from its diagonal on. */
typedef struct {
  tn_number on, next, beyond, side;
} band_row;

/* Gaussian elimination with partial pivoting. */
static void solve_tridiagonal(const tn_sparse_call *call, int64_t system, band_row *rows) {
  const int64_t at_side = system * call->Y.values.ld;
  const int64_t at = call->has_many_systems ? at_side : 0;
  const int64_t last = call->m - 1;
  rows[0] = (band_row){tn_value_at(&call->B.values, at), last ? tn_value_at(&call->C.values, at) : 0, 0,
                       tn_value_at(&call->Y.values, at_side)};
  for (int64_t i = 1; i <= last; i++) {
    band_row lower = {tn_value_at(&call->A.values, at + i), tn_value_at(&call->B.values, at + i),
                      i < last ? tn_value_at(&call->C.values, at + i) : 0, tn_value_at(&call->Y.values, at_side + i)};
    band_row *upper = &rows[i - 1];
    if (fabs(creal(lower.on)) + fabs(cimag(lower.on)) > fabs(creal(upper->on)) + fabs(cimag(upper->on))) {
      const band_row exchanged = *upper;
      *upper = lower;
      lower = exchanged;
    }
    const tn_number multiplier = lower.on / upper->on;
    rows[i] = (band_row){lower.next - multiplier * upper->next, lower.beyond - multiplier * upper->beyond, 0,
                         lower.side - multiplier * upper->side};
  }
  tn_number next = 0;
  tn_number beyond = 0;
  for (int64_t i = last; i >= 0; i--) {
    const tn_number unknown = (rows[i].side - rows[i].next * next - rows[i].beyond * beyond) / rows[i].on;
    tn_value_put(&call->Y.values, at_side + i, unknown);
    beyond = next;
    next = unknown;
  }
}

static bool gtsv(const tn_sparse_call *call) {
  band_row *rows = malloc((size_t)(call->m + 1) * sizeof *rows);
  if (!rows) return false;
  for (int64_t i = (int64_t)call->first_item * sides_per_item(call);
       call->m && i < (int64_t)call->end_item * sides_per_item(call) && i < call->n; i++)
    solve_tridiagonal(call, i, rows);
  free(rows);
  return true;
}

static const tn_sparse_routine SPSM = {shape_spsm, spsm, tn_sparse_check_indices};
static const tn_sparse_routine ILU = {shape_factor, ilu, NULL};
static const tn_sparse_routine IC = {shape_factor, ic, NULL};
static const tn_sparse_routine GTSV = {shape_gtsv, gtsv, NULL};

#include "generated/sparse/solves.inc"
