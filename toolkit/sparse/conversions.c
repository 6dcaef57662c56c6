/* cuSPARSE's conversions between formats, and its sorting. */
#include "toolkit/sparse/internal.h"

/* ---- Sorting ---- */

typedef struct {
  int64_t line, place, entry;
} sorted_entry;

static int compare(int64_t first, int64_t second) { return (first > second) - (first < second); }

static int by_position(const void *first, const void *second) {
  const sorted_entry *a = first;
  const sorted_entry *b = second;
  if (a->line != b->line) return compare(a->line, b->line);
  return a->place != b->place ? compare(a->place, b->place) : compare(a->entry, b->entry);
}

/* NULL without memory. With `transposes`, lines and places change roles. */
static sorted_entry *sort_entries(const tn_sparse_matrix *matrix, bool transposes) {
  sorted_entry *entries = calloc((size_t)matrix->count + 1, sizeof *entries);
  if (!entries) return NULL;
  for (int64_t i = 0; i < tn_run_count(matrix); i++) {
    const tn_run run = tn_run_at(matrix, i);
    for (int64_t entry = run.first > 0 ? run.first : 0; entry < run.end && entry < matrix->count; entry++) {
      const int64_t place = tn_minor_at(matrix, entry);
      entries[entry] = transposes ? (sorted_entry){place, run.line, entry} : (sorted_entry){run.line, place, entry};
    }
  }
  qsort(entries, (size_t)matrix->count, sizeof *entries, by_position);
  return entries;
}

bool tn_sparse_compress(const tn_sparse_matrix *from, const tn_sparse_matrix *to) {
  sorted_entry *entries =
      sort_entries(from, (from->format == CUSPARSE_FORMAT_CSC) != (to->format == CUSPARSE_FORMAT_CSC));
  if (!entries) return false;
  for (int64_t line = 0, entry = 0; line <= tn_line_count(to); line++) {
    while (entry < from->count && entries[entry].line < line) entry++;
    tn_integer_put(&to->major, line, entry + to->base);
  }
  for (int64_t entry = 0; entry < from->count; entry++) {
    tn_integer_put(&to->minor, entry, entries[entry].place + to->base);
    if (to->values.access == TN_UNUSED) continue;
    memcpy(tn_matrix_at(&to->values, 0, entry), tn_matrix_at(&from->values, 0, entries[entry].entry),
           tn_type_bytes(to->values.type));
  }
  free(entries);
  return true;
}

static int shape_sort(tn_sparse_call *call) {
  tn_sparse_size(&call->A, call->A.format, call->m, call->n);
  tn_sparse_use(&call->A, call->A.format == CUSPARSE_FORMAT_COO ? TN_UPDATED : TN_READ, TN_UPDATED, TN_UNUSED);
  if (call->Y.values.data) tn_packed_use(&call->Y.values, TN_UPDATED, call->A.count);
  return 0;
}

/* Y is a permutation, which is reordered with the entries. */
static bool sort(const tn_sparse_call *call) {
  const tn_sparse_matrix *matrix = &call->A;
  const tn_matrix *permutation = &call->Y.values;
  sorted_entry *entries = sort_entries(matrix, false);
  if (!entries) return false;
  for (int64_t i = 0; permutation->data && i < matrix->count; i++)
    entries[i].entry = tn_integer_at(permutation, entries[i].entry);
  for (int64_t i = 0; i < matrix->count; i++) {
    if (matrix->format == CUSPARSE_FORMAT_COO) tn_integer_put(&matrix->major, i, entries[i].line + matrix->base);
    tn_integer_put(&matrix->minor, i, entries[i].place + matrix->base);
    if (permutation->data) tn_integer_put(permutation, i, entries[i].entry);
  }
  free(entries);
  return true;
}

static int shape_identity(tn_sparse_call *call) {
  tn_packed_use(&call->Y.values, TN_WRITTEN, call->n);
  return 0;
}

static bool identity(const tn_sparse_call *call) {
  for (int64_t i = 0; i < call->n; i++) tn_integer_put(&call->Y.values, i, i);
  return true;
}

/* ---- Between sparse formats: from A to C ---- */

static void size_both(tn_sparse_call *call, cusparseFormat_t from, cusparseFormat_t to) {
  tn_sparse_size(&call->A, from, call->m, call->n);
  tn_sparse_size(&call->C, to, call->m, call->n);
  call->C.count = call->A.count;
  call->C.base = call->A.base;
  call->A.values.type = call->C.values.type = call->compute;
}

static int shape_transpose(tn_sparse_call *call) {
  TN_VALID(call->action <= CUSPARSE_ACTION_NUMERIC);
  size_both(call, CUSPARSE_FORMAT_CSR, CUSPARSE_FORMAT_CSC);
  tn_sparse_use(&call->A, TN_READ, TN_READ, call->action == CUSPARSE_ACTION_NUMERIC ? TN_READ : TN_UNUSED);
  tn_sparse_use(&call->C, TN_WRITTEN, TN_WRITTEN, call->action == CUSPARSE_ACTION_NUMERIC ? TN_WRITTEN : TN_UNUSED);
  return 0;
}

static bool transpose(const tn_sparse_call *call) { return tn_sparse_compress(&call->A, &call->C); }

static int use_majors(tn_sparse_call *call, cusparseFormat_t from, cusparseFormat_t to) {
  size_both(call, from, to);
  tn_sparse_use(&call->A, TN_READ, TN_UNUSED, TN_UNUSED);
  tn_sparse_use(&call->C, TN_WRITTEN, TN_UNUSED, TN_UNUSED);
  return 0;
}

static int shape_compress(tn_sparse_call *call) { return use_majors(call, CUSPARSE_FORMAT_COO, CUSPARSE_FORMAT_CSR); }
static int shape_expand(tn_sparse_call *call) { return use_majors(call, CUSPARSE_FORMAT_CSR, CUSPARSE_FORMAT_COO); }

static bool compress(const tn_sparse_call *call) {
  for (int64_t line = 0, entry = 0; line <= call->m; line++) {
    while (entry < call->A.count && tn_major_at(&call->A, entry) < line) entry++;
    tn_integer_put(&call->C.major, line, entry + call->C.base);
  }
  return true;
}

static bool expand(const tn_sparse_call *call) {
  for (int64_t line = 0, entry = 0; line < call->m; line++) {
    for (; entry < tn_run_at(&call->A, line).end && entry < call->C.count; entry++)
      tn_integer_put(&call->C.major, entry, line + call->C.base);
  }
  return true;
}

/* ---- Between sparse and dense ---- */

/* With the sparse matrix's lines as its rows. */
static tn_dense_view view_by_lines(const tn_dense_matrix *dense, cusparseFormat_t format) {
  return tn_view_of(dense,
                    format == CUSPARSE_FORMAT_CSC ? CUSPARSE_OPERATION_TRANSPOSE : CUSPARSE_OPERATION_NON_TRANSPOSE);
}

static int check_twins(const tn_sparse_matrix *sparse, const tn_dense_matrix *dense) {
  const tn_dense_view view = tn_view_of(dense, CUSPARSE_OPERATION_NON_TRANSPOSE);
  TN_VALID(view.rows == sparse->rows && view.columns == sparse->columns);
  TN_SUPPORTED_ON_CPU(sparse->values.type == dense->values.type);
  return 0;
}

static int shape_to_dense(tn_sparse_call *call) {
  tn_sparse_use(&call->A, TN_READ, TN_READ, TN_READ);
  call->Y.values.access = TN_WRITTEN;
  return check_twins(&call->A, &call->Y);
}

static bool to_dense(const tn_sparse_call *call) {
  const tn_matrix *dense = &call->Y.values;
  const tn_dense_view view = view_by_lines(&call->Y, call->A.format);
  for (int64_t j = 0; dense->rows && j < dense->columns; j++)
    memset(tn_matrix_at(dense, 0, j), 0, (size_t)dense->rows * tn_type_bytes(dense->type));
  for (int64_t i = 0; i < tn_run_count(&call->A); i++) {
    const tn_run run = tn_run_at(&call->A, i);
    for (int64_t entry = run.first; entry < run.end; entry++) {
      const int64_t index = run.line * view.row_step + tn_minor_at(&call->A, entry) * view.column_step;
      tn_value_put(dense, index, tn_value_at(&call->A.values, entry));
    }
  }
  return true;
}

/* The count writes the offsets too, if C has them. */
static int shape_to_sparse(tn_sparse_call *call) {
  const bool has_offsets = call->C.format != CUSPARSE_FORMAT_COO && call->C.major.data;
  const tn_access of_entries = call->only_counts ? TN_UNUSED : TN_WRITTEN;
  tn_sparse_use(&call->C, has_offsets ? TN_WRITTEN : of_entries, of_entries, of_entries);
  call->X.values.access = TN_READ;
  call->result = (tn_matrix){&call->described->of.count, .type = CUDA_R_64I};
  call->has_result_on_host = true;
  if (call->only_counts) tn_packed_use(&call->result, TN_WRITTEN, 1);
  return check_twins(&call->C, &call->X);
}

static bool to_sparse(const tn_sparse_call *call) {
  const tn_sparse_matrix *sparse = &call->C;
  const tn_dense_view view = view_by_lines(&call->X, sparse->format);
  const bool has_offsets = sparse->format != CUSPARSE_FORMAT_COO && sparse->major.access != TN_UNUSED;
  int64_t count = 0;
  for (int64_t line = 0; line < view.rows; line++) {
    if (has_offsets) tn_integer_put(&sparse->major, line, count + sparse->base);
    for (int64_t place = 0; place < view.columns; place++) {
      const tn_number value = tn_value_at(&call->X.values, line * view.row_step + place * view.column_step);
      if (value == 0 || count++ >= sparse->count || call->only_counts) continue;
      if (!has_offsets) tn_integer_put(&sparse->major, count - 1, line + sparse->base);
      tn_integer_put(&sparse->minor, count - 1, place + sparse->base);
      tn_value_put(&sparse->values, count - 1, value);
    }
  }
  if (has_offsets) tn_integer_put(&sparse->major, view.rows, count + sparse->base);
  if (call->only_counts) tn_integer_put(&call->result, 0, count);
  return true;
}

/* Y gets the count of each row or column. */
static int shape_count(tn_sparse_call *call) {
  TN_VALID(call->direction <= CUSPARSE_DIRECTION_COLUMN && call->X.values.ld >= call->m);
  tn_matrix_use(&call->X.values, TN_READ, TN_WHOLE, call->m, call->n);
  tn_packed_use(&call->Y.values, TN_WRITTEN, call->direction == CUSPARSE_DIRECTION_ROW ? call->m : call->n);
  tn_packed_use(&call->result, TN_WRITTEN, 1);
  return 0;
}

static bool count_entries(const tn_sparse_call *call) {
  int *counts = call->Y.values.data;
  int64_t total = 0;
  for (int64_t line = 0; line < call->Y.values.columns; line++) counts[line] = 0;
  for (int64_t j = 0; j < call->n; j++) {
    for (int64_t i = 0; i < call->m; i++) {
      if (tn_value_at(&call->X.values, i + j * call->X.values.ld) == 0) continue;
      counts[call->direction == CUSPARSE_DIRECTION_ROW ? i : j]++;
      total++;
    }
  }
  tn_integer_put(&call->result, 0, total);
  return true;
}

static const tn_sparse_routine SORT = {shape_sort, sort, NULL};
static const tn_sparse_routine IDENTITY = {shape_identity, identity, NULL};
static const tn_sparse_routine TRANSPOSE = {shape_transpose, transpose, NULL};
static const tn_sparse_routine COMPRESS = {shape_compress, compress, NULL};
static const tn_sparse_routine EXPAND = {shape_expand, expand, NULL};
static const tn_sparse_routine TO_DENSE = {shape_to_dense, to_dense, NULL};
static const tn_sparse_routine TO_SPARSE = {shape_to_sparse, to_sparse, NULL};
static const tn_sparse_routine COUNT = {shape_count, count_entries, NULL};

#include "generated/sparse/conversions.inc"
