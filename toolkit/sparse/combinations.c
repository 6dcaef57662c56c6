/* cuSPARSE's sums and products of two CSR matrices, a row at a time in a dense accumulator (Gustavson, 1978). Each is
 * done twice: to count the entries of C, and once the program has made room for them. */
#include "toolkit/sparse/internal.h"

struct cusparseSpGEMMDescr {
  char nothing;
};

typedef struct {
  tn_number *sums;  /* by column */
  int64_t *marks;   /* by column: the last row, from 1, that has an entry there */
  int64_t *columns; /* of this row's entries */
  int64_t mark, count;
  bool has_values;
} accumulator;

static void add_row(accumulator *row, const tn_sparse_matrix *matrix, int64_t line, tn_number scale) {
  const tn_run run = tn_run_at(matrix, line);
  for (int64_t entry = run.first; entry < run.end; entry++) {
    const int64_t column = tn_minor_at(matrix, entry);
    if (row->marks[column] != row->mark) {
      row->marks[column] = row->mark;
      row->columns[row->count++] = column;
      row->sums[column] = 0;
    }
    if (row->has_values) row->sums[column] += scale * tn_value_at(&matrix->values, entry);
  }
}

static int by_value(const void *first, const void *second) {
  return (*(const int64_t *)first > *(const int64_t *)second) - (*(const int64_t *)first < *(const int64_t *)second);
}

/* `kept` scales the values that C has. A C with too little room gets the entries that fit. */
static void write_row(const accumulator *row, const tn_sparse_matrix *result, int64_t first, int64_t room,
                      tn_number kept) {
  qsort(row->columns, (size_t)row->count, sizeof *row->columns, by_value);
  for (int64_t i = 0; i < row->count && first + i < room; i++) {
    const tn_number earlier = kept == 0 ? 0 : kept * tn_value_at(&result->values, first + i);
    tn_integer_put(&result->minor, first + i, row->columns[i] + result->base);
    tn_value_put(&result->values, first + i, row->sums[row->columns[i]] + earlier);
  }
}

static bool combine(const tn_sparse_call *call, void (*accumulate)(const tn_sparse_call *, accumulator *, int64_t),
                    int64_t room, tn_number kept) {
  const tn_sparse_matrix *result = &call->C;
  const size_t width = (size_t)result->columns + 1;
  accumulator row = {calloc(width, sizeof *row.sums), calloc(width, sizeof *row.marks),
                     calloc(width, sizeof *row.columns), .has_values = !call->only_counts};
  const bool has_memory = row.sums && row.marks && row.columns;
  int64_t total = 0;
  for (int64_t line = 0; has_memory && line <= result->rows; line++, total += row.count) {
    if (result->major.access != TN_UNUSED) tn_integer_put(&result->major, line, total + result->base);
    row.mark = line + 1;
    row.count = 0;
    if (line < result->rows) accumulate(call, &row, line);
    if (row.has_values) write_row(&row, result, total, room, kept);
  }
  if (call->only_counts) tn_integer_put(&call->result, 0, total);
  free(row.sums);
  free(row.marks);
  free(row.columns);
  return has_memory;
}

static void use_inputs(tn_sparse_call *call) {
  const tn_access of_values = call->only_counts ? TN_UNUSED : TN_READ;
  tn_sparse_use(&call->A, TN_READ, TN_READ, of_values);
  tn_sparse_use(&call->B, TN_READ, TN_READ, of_values);
  if (call->only_counts) tn_packed_use(&call->result, TN_WRITTEN, 1);
}

/* ---- Products ---- */

static int shape_spgemm(tn_sparse_call *call) {
  const tn_sparse_matrix *const all[] = {&call->A, &call->B, &call->C};
  TN_SUPPORTED_ON_CPU(call->opA == CUSPARSE_OPERATION_NON_TRANSPOSE && call->opX == CUSPARSE_OPERATION_NON_TRANSPOSE);
  for (size_t i = 0; i < 3; i++)
    TN_SUPPORTED_ON_CPU(all[i]->format == CUSPARSE_FORMAT_CSR && all[i]->values.type == call->compute);
  TN_VALID(call->A.rows == call->C.rows && call->A.columns == call->B.rows && call->B.columns == call->C.columns);
  use_inputs(call);
  if (!call->only_counts) tn_sparse_use(&call->C, TN_WRITTEN, TN_WRITTEN, TN_UPDATED);
  call->result.data = &call->described->of.count;
  call->result.type = CUDA_R_64I;
  call->has_result_on_host = true;
  return 0;
}

static void multiply_row(const tn_sparse_call *call, accumulator *row, int64_t line) {
  const tn_run run = tn_run_at(&call->A, line);
  for (int64_t entry = run.first; entry < run.end; entry++) {
    add_row(row, &call->B, tn_minor_at(&call->A, entry),
            row->has_values ? call->a * tn_value_at(&call->A.values, entry) : 0);
  }
}

static bool spgemm(const tn_sparse_call *call) { return combine(call, multiply_row, call->C.count, call->b); }

/* ---- Sums ---- */

static int shape_geam(tn_sparse_call *call) {
  call->compute = call->A.values.type;
  tn_sparse_size(&call->A, CUSPARSE_FORMAT_CSR, call->m, call->n);
  tn_sparse_size(&call->B, CUSPARSE_FORMAT_CSR, call->m, call->n);
  tn_sparse_size(&call->C, CUSPARSE_FORMAT_CSR, call->m, call->n);
  use_inputs(call);
  tn_sparse_use(&call->C, TN_UPDATED, TN_UNUSED, TN_UNUSED);
  TN_VALID(call->only_checks || call->only_counts || !(call->A.count + call->B.count) ||
           (call->C.minor.data && call->C.values.data));
  return 0;
}

/* The count has left it in the last offset. */
static int64_t room_of(const tn_sparse_call *call) { return call->only_counts ? 0 : tn_major_at(&call->C, call->m); }

static bool list_sum(const tn_sparse_call *call, tenon_operand_check *check) {
  tn_sparse_matrix result = call->C;
  result.count = room_of(call);
  tn_sparse_use(&result, TN_UNUSED, TN_WRITTEN, TN_WRITTEN);
  return tn_matrix_check(check, "the indices of the sum", &result.minor, 1) &&
         tn_matrix_check(check, "the values of the sum", &result.values, 1);
}

static void add_rows(const tn_sparse_call *call, accumulator *row, int64_t line) {
  add_row(row, &call->A, line, call->a);
  add_row(row, &call->B, line, call->b);
}

static bool geam(const tn_sparse_call *call) { return combine(call, add_rows, room_of(call), 0); }

static const tn_sparse_routine SPGEMM = {shape_spgemm, spgemm, NULL};
static const tn_sparse_routine GEAM = {shape_geam, geam, list_sum};

#include "generated/sparse/combinations.inc"
