/* The way of a cuSPARSE call: its checks, and on the CPU from there to one problem of a batch. */
#include <stddef.h>

#include "toolkit/sparse/internal.h"

/* Programs allocate what they are told, and some steps take a NULL buffer for a query. */
enum { BUFFER_BYTES = 16 };

static const struct {
  const char *name;
  size_t offset;
  bool is_numeric;
} ARRAYS[] = {
/* NOLINTBEGIN(bugprone-macro-parentheses): `matrix` is a member */
#define SPARSE(matrix, name)                                                       \
  {"the offsets or rows of " name, offsetof(tn_sparse_call, matrix.major), false}, \
      {"the indices of " name, offsetof(tn_sparse_call, matrix.minor), false}, {   \
    "the values of " name, offsetof(tn_sparse_call, matrix.values), true           \
  }
    /* NOLINTEND(bugprone-macro-parentheses) */
    SPARSE(A, "the sparse matrix"),
    SPARSE(B, "the second sparse matrix"),
    SPARSE(C, "the sparse result"),
    {"the dense input", offsetof(tn_sparse_call, X.values), true},
    {"the dense output", offsetof(tn_sparse_call, Y.values), true},
    {"the first dense input", offsetof(tn_sparse_call, Z.values), true},
    {"the result", offsetof(tn_sparse_call, result), false}};
enum { ARRAY_COUNT = sizeof ARRAYS / sizeof *ARRAYS };

static tn_matrix *array_of(const tn_sparse_call *call, size_t index) {
  return (tn_matrix *)((const char *)call + ARRAYS[index].offset);
}

/* ---- For the shapes ---- */

static void use_array(tn_matrix *array, tn_access access, int64_t count) {
  tn_vector_use(array, access, count);
  array->ld = 1;
}

void tn_sparse_use(tn_sparse_matrix *matrix, tn_access major, tn_access minor, tn_access values) {
  const bool needs_offsets = major != TN_READ || matrix->count;
  use_array(&matrix->major, needs_offsets ? major : TN_UNUSED,
            matrix->format == CUSPARSE_FORMAT_COO ? matrix->count : tn_line_count(matrix) + 1);
  use_array(&matrix->minor, minor, matrix->count);
  use_array(&matrix->values, values, matrix->count);
}

void tn_sparse_size(tn_sparse_matrix *matrix, cusparseFormat_t format, int64_t rows, int64_t columns) {
  matrix->format = format;
  matrix->rows = rows;
  matrix->columns = columns;
}

int tn_sparse_check_product(const tn_sparse_call *call) {
  const bool is_plain = call->opA == CUSPARSE_OPERATION_NON_TRANSPOSE;
  const tn_dense_view x = tn_view_of(&call->X, call->opX);
  const tn_dense_view y = tn_view_of(&call->Y, CUSPARSE_OPERATION_NON_TRANSPOSE);
  TN_VALID(y.rows == (is_plain ? call->A.rows : call->A.columns) &&
           x.rows == (is_plain ? call->A.columns : call->A.rows));
  TN_VALID(x.columns == y.columns);
  const cudaDataType of_a = call->A.values.type;
  const cudaDataType of_y = call->Y.values.type;
  /* Every combination in NVIDIA's manual meets these. */
  TN_SUPPORTED(of_a == call->compute || tn_type_bytes(of_a) < tn_type_bytes(call->compute));
  TN_SUPPORTED(call->X.values.type == of_a || call->X.values.type == of_y);
  TN_SUPPORTED(tn_type_for_arithmetic(of_y) == tn_type_for_arithmetic(call->compute));
  return 0;
}

bool tn_sparse_check_row(tenon_operand_check *check, const tn_dense_matrix *matrix, cusparseOperation_t operation,
                         int64_t row) {
  const tn_dense_view view = tn_view_of(matrix, operation);
  const int64_t bytes = (int64_t)tn_type_bytes(matrix->values.type);
  if (row >= 0 && row < view.rows) return true;
  return tn_bytes_check(check, "a dense operand at a sparse index that is out of range",
                        (const char *)matrix->values.data + row * view.row_step * bytes, (size_t)bytes, TN_READ);
}

bool tn_sparse_check_indices(const tn_sparse_call *call, tenon_operand_check *check) {
  const tn_sparse_matrix *matrix = &call->A;
  const bool has_lines_of_y =
      (matrix->format == CUSPARSE_FORMAT_CSC) == (call->opA != CUSPARSE_OPERATION_NON_TRANSPOSE);
  const size_t bytes = tn_type_bytes(matrix->minor.type);
  for (int64_t i = 0; i < tn_run_count(matrix); i++) {
    const tn_run run = tn_run_at(matrix, i);
    for (int64_t entry = run.first; entry < run.end; entry++) {
      if ((entry < 0 || entry >= matrix->count) &&
          !tn_bytes_check(check, "the indices at an offset that is out of range",
                          (const char *)matrix->minor.data + entry * (int64_t)bytes, bytes, TN_READ))
        return false;
      const int64_t place = tn_minor_at(matrix, entry);
      if (!tn_sparse_check_row(check, &call->X, call->opX, has_lines_of_y ? place : run.line) ||
          !tn_sparse_check_row(check, &call->Y, CUSPARSE_OPERATION_NON_TRANSPOSE, has_lines_of_y ? run.line : place))
        return false;
    }
  }
  return true;
}

/* ---- On the stream ---- */

static void read_scalars(tn_sparse_call *call) {
  if (call->alpha.pointer) call->a = tn_number_load(call->alpha.pointer, call->compute, 0);
  if (call->beta.pointer) call->b = tn_number_load(call->beta.pointer, call->compute, 0);
  call->alpha.pointer = call->beta.pointer = NULL;
}

static int count_problems(const tn_sparse_call *call) {
  const int most = call->Y.batch > call->C.batch ? call->Y.batch : call->C.batch;
  return most > 1 ? most : 1;
}

static void select_problem(const tn_sparse_call *whole, int index, tn_sparse_call *call) {
  *call = *whole;
  for (size_t i = 0; index && i < ARRAY_COUNT; i++) array_of(call, i)->data = tn_matrix_item(array_of(whole, i), index);
}

static bool list_operands(const void *arguments, tenon_operand_check *check) {
  const tn_sparse_call *whole = arguments;
  const size_t bytes = tn_type_bytes(whole->compute);
  if (whole->alpha.pointer && !tn_bytes_check(check, "alpha", whole->alpha.pointer, bytes, TN_READ)) return false;
  if (whole->beta.pointer && !tn_bytes_check(check, "beta", whole->beta.pointer, bytes, TN_READ)) return false;
  for (int problem = 0; problem < count_problems(whole); problem++) {
    tn_sparse_call call;
    select_problem(whole, problem, &call);
    if (call.has_result_on_host) call.result.access = TN_UNUSED;
    for (size_t i = 0; i < ARRAY_COUNT; i++) {
      if (!tn_matrix_check(check, ARRAYS[i].name, array_of(&call, i), 1)) return false;
    }
    if (call.routine->list_more && !call.routine->list_more(&call, check)) return false;
  }
  return true;
}

static bool needs_staging(const tn_sparse_call *call, size_t index) {
  const tn_matrix *array = array_of(call, index);
  return call->needs_one_type && ARRAYS[index].is_numeric && tn_matrix_is_used(array) &&
         array->type != tn_type_for_arithmetic(call->compute);
}

static bool run_problem(tn_sparse_call *call) {
  tn_originals originals;
  tn_originals_start(&originals);
  for (size_t i = 0; i < ARRAY_COUNT; i++) {
    if (needs_staging(call, i)) tn_stage_in_place(&originals, array_of(call, i), tn_type_for_arithmetic(call->compute));
  }
  originals.has_failed = originals.has_failed || !call->routine->run(call);
  return tn_unstage(&originals);
}

static bool run(const void *arguments, size_t first, size_t end) {
  for (int problem = 0; problem < count_problems(arguments); problem++) {
    tn_sparse_call call;
    select_problem(arguments, problem, &call);
    read_scalars(&call);
    call.first_item = first;
    call.end_item = end;
    if (!run_problem(&call)) return false;
  }
  return true;
}

/* ---- In the caller ---- */

static int take_style(bool is_styled, const struct cusparseMatDescr *style, tn_sparse_matrix *matrix) {
  if (!is_styled) return 0;
  TN_VALID(style);
  matrix->base = (int)style->base;
  return style->type == CUSPARSE_MATRIX_TYPE_GENERAL ? 0 : CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED;
}

static int check_arguments(tn_sparse_call *call) {
  TN_VALID(!call->A.is_missing && !call->B.is_missing && !call->C.is_missing);
  const bool prepares_solve = call->only_checks && call->is_analysed;
  TN_VALID(prepares_solve || (!call->X.is_missing && !call->Y.is_missing && !call->Z.is_missing));
  TN_VALID(call->opA <= CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE && call->opX <= CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE);
  TN_VALID(call->m >= 0 && call->n >= 0 && call->A.count >= 0 && call->B.count >= 0);
  TN_VALID((unsigned)call->A.base <= CUSPARSE_INDEX_BASE_ONE);
  return 0;
}

static int check_for_cpu(tn_sparse_call *call) {
  TN_SUPPORTED(tn_type_bytes(call->compute));
  TN_CHECK(take_style(call->styled.A, call->styles.A, &call->A));
  TN_CHECK(take_style(call->styled.B, call->styles.B, &call->B));
  TN_CHECK(take_style(call->styled.C, call->styles.C, &call->C));
  const int batches[] = {call->A.batch, call->X.batch, call->Z.batch};
  for (size_t i = 0; i < sizeof batches / sizeof *batches; i++)
    TN_VALID(batches[i] <= 1 || batches[i] == count_problems(call));
  return 0;
}

/* NVIDIA's library does without the arrays of an empty matrix, and may without a place for a total. */
static int check_pointers(const tn_sparse_call *call) {
  TN_VALID((call->alpha.pointer || !call->alpha.is_given) && (call->beta.pointer || !call->beta.is_given));
  for (size_t i = 0; i < ARRAY_COUNT; i++) {
    const tn_matrix *array = array_of(call, i);
    const bool may_lack = call->is_forwarded && (!call->A.count || array == &call->result);
    TN_VALID(array->data || !tn_matrix_is_used(array) || may_lack);
  }
  return 0;
}

static int answer_query(const tn_sparse_call *call) {
  if (call->later_bytes) *call->later_bytes = BUFFER_BYTES;
  return call->small_bytes ? TN_GET(call->small_bytes, BUFFER_BYTES) : TN_GET(call->buffer_bytes, BUFFER_BYTES);
}

int tn_sparse_submit(cusparseHandle_t handle, const tn_sparse_routine *routine, tn_sparse_call *call) {
  const bool has_scalars_on_host = handle->pointer_mode == CUSPARSE_POINTER_MODE_HOST;
  call->routine = routine;
  call->item_count = 1;
  call->is_forwarded = !handle->base.threads;
  call->has_result_on_host = has_scalars_on_host;
  TN_CHECK(check_arguments(call));
  if (!call->is_forwarded) TN_CHECK(check_for_cpu(call));
  TN_CHECK(routine->shape(call));
  TN_VALID(!call->is_query || call->small_bytes || call->buffer_bytes);
  if (!call->only_checks) TN_CHECK(check_pointers(call));
  if (call->is_forwarded) return 0;
  if (call->only_checks) return call->is_query ? answer_query(call) : 0;

  if (has_scalars_on_host) read_scalars(call);
  for (size_t i = 0; i < ARRAY_COUNT; i++) {
    if (needs_staging(call, i)) call->item_count = 1;
  }
  const tenon_routine work = {call->name, run, call->item_count, list_operands, call, sizeof *call};
  if (!call->has_result_on_host || !tn_matrix_is_used(&call->result)) return tn_handle_run(&handle->base, &work);
  return tn_handle_fetch(&handle->base, &work, &call->result.data, tn_type_bytes(call->result.type));
}
