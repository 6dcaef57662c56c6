/* The way of a call of cuSolverSp or cuSolverRf on the CPU, from its arguments to a matrix of CXSparse's. */
#include "toolkit/common/sparse_style.h"
#include "toolkit/solver/sparse/internal.h"

/* Programs allocate what they are told, and some take a NULL for a failure. */
enum { BUFFER_BYTES = 16 };

TN_DEFINE_HANDLE(cusolverSpHandle_t, cusolverSpCreate, cusolverSpDestroy)
TN_DEFINE_STREAM(cusolverSpHandle_t, cusolverSpSetStream)

tn_library tn_sparse_solver = {TN_SOLVER_LIBRARY, TN_SETS_STREAM_BY(cusolverSpSetStream)};

/* ---- The program's matrices ---- */

int tn_csr_use(const tn_direct_call *call, tn_csr *matrix, tn_access of_values) {
  TN_VALID(call->m > 0 && call->n > 0 && matrix->count >= (matrix == &call->A));
  tn_packed_use(&matrix->values, of_values, matrix->count);
  tn_packed_use(&matrix->starts, TN_READ, call->m + 1);
  tn_packed_use(&matrix->places, TN_READ, matrix->count);
  matrix->starts.stride = matrix->places.stride = 0;
  return 0;
}

void tn_sides_use(tn_direct_call *call) {
  tn_packed_use(&call->b, TN_READ, call->m);
  tn_packed_use(&call->x, TN_WRITTEN, call->n);
}

static int list_rows(const tn_csr *matrix, cudaDataType type, cs_dl *entries) {
  const int *starts = tn_ints(&matrix->starts);
  const bool has_ends = matrix->ends.access != TN_UNUSED;
  const int *ends = has_ends ? tn_ints(&matrix->ends) : starts + 1;
  for (int64_t row = 0; row < entries->m; row++) {
    const int64_t first = (int64_t)starts[row] - matrix->base;
    const int64_t end = (int64_t)ends[row] - matrix->base;
    TN_VALID(first >= 0 && first <= end && (has_ends || end <= matrix->count));
    TN_VALID(entries->nz + end - first <= matrix->count);
    for (int64_t entry = first; entry < end; entry++, entries->nz++) {
      const int64_t column = (int64_t)tn_ints(&matrix->places)[entry] - matrix->base;
      TN_VALID(column >= 0 && column < entries->n);
      entries->i[entries->nz] = row;
      entries->p[entries->nz] = column;
      tn_number_store(
          entries->x, type, entries->nz,
          matrix->values.access == TN_UNUSED ? 1 : tn_number_load(matrix->values.data, matrix->values.type, entry));
    }
  }
  return 0;
}

int tn_csr_list(const tn_direct_call *call, const tn_csr *matrix, cs_dl **entries) {
  const bool is_complex = tn_type_is_complex(call->type);
  *entries = TN_CS_NEW(is_complex, spalloc, call->m, call->n, matrix->count + call->n, true, true);
  const int status = *entries ? list_rows(matrix, tn_wide_type(is_complex), *entries) : CUSOLVER_STATUS_ALLOC_FAILED;
  if (status) *entries = cs_dl_spfree(*entries);
  return status;
}

/* cuSOLVER reads the lower triangle of a Hermitian matrix, and CXSparse the upper. */
static void mirror_lower_triangle(cs_dl *entries, cudaDataType type) {
  int64_t kept = 0;
  for (int64_t entry = 0; entry < entries->nz; entry++) {
    const int64_t row = entries->i[entry];
    const int64_t column = entries->p[entry];
    const tn_number value = tn_number_load(entries->x, type, entry);
    if (column > row) continue;
    entries->i[kept] = column;
    entries->p[kept] = row;
    tn_number_store(entries->x, type, kept++, row == column ? creal(value) : conj(value));
  }
  entries->nz = kept;
}

int tn_csr_load(const tn_direct_call *call, cs_dl **matrix) {
  const bool is_complex = tn_type_is_complex(call->type);
  cs_dl *entries = NULL;
  TN_CHECK(tn_csr_list(call, &call->A, &entries));
  for (int64_t i = 0; call->shift != 0 && i < call->n; i++, entries->nz++) {
    entries->i[entries->nz] = entries->p[entries->nz] = i;
    tn_number_store(entries->x, tn_wide_type(is_complex), entries->nz, -call->shift);
  }
  if (call->method == TN_CHOLESKY) mirror_lower_triangle(entries, tn_wide_type(is_complex));
  *matrix = tn_compress(entries, is_complex);
  return *matrix ? 0 : CUSOLVER_STATUS_ALLOC_FAILED;
}

int tn_csr_factor(const tn_direct_call *call, tn_factors *factors) {
  cs_dl *matrix = NULL;
  tn_factors_release(factors);
  factors->method = call->method;
  factors->is_complex = tn_type_is_complex(call->type);
  TN_CHECK(tn_csr_load(call, &matrix));
  const int status = tn_factor(factors, matrix);
  cs_dl_spfree(matrix);
  return status;
}

static int renumber(int64_t *indices, int64_t index_count, const int *order, int64_t count) {
  int64_t *places = calloc((size_t)count, sizeof *places); /* from 1 */
  if (!places) return CUSOLVER_STATUS_ALLOC_FAILED;
  int64_t done = 0;
  for (; done < count && order[done] >= 0 && order[done] < count && !places[order[done]]; done++)
    places[order[done]] = done + 1;
  for (int64_t i = 0; done == count && i < index_count; i++) indices[i] = places[indices[i]] - 1;
  free(places);
  TN_VALID(done == count);
  return 0;
}

int tn_entries_permute(cs_dl *entries, const int *p, const int *q) {
  TN_CHECK(renumber(entries->i, entries->nz, p, entries->m));
  return renumber(entries->p, entries->nz, q, entries->n);
}

/* ---- On the stream ---- */

static const struct {
  const char *name;
  size_t offset;
} ARRAYS[] = {
/* NOLINTBEGIN(bugprone-macro-parentheses): these are members */
#define ARRAY(name, member) \
  { name, offsetof(tn_direct_call, member) }
#define MATRIX(M) \
  ARRAY("the values of " #M, M.values), ARRAY("the offsets of " #M, M.starts), ARRAY("the indices of " #M, M.places)
    /* NOLINTEND(bugprone-macro-parentheses) */
    MATRIX(A),     MATRIX(L),     MATRIX(U),     ARRAY("the ends of A", A.ends), ARRAY("b", b),
    ARRAY("x", x), ARRAY("P", p), ARRAY("Q", q), ARRAY("the result", w)};
enum { ARRAY_COUNT = sizeof ARRAYS / sizeof *ARRAYS };

static tn_matrix *array_of(const tn_direct_call *call, size_t index) {
  return (tn_matrix *)((const char *)call + ARRAYS[index].offset);
}

static bool list_operands(const void *arguments, tenon_operand_check *check) {
  const tn_direct_call *call = arguments;
  for (size_t i = 0; i < ARRAY_COUNT; i++) {
    const tn_matrix *array = array_of(call, i);
    if (!tn_matrix_check(check, ARRAYS[i].name, array, array->stride ? call->batch : 1)) return false;
  }
  return true;
}

static bool run(const void *arguments, size_t first, size_t end) {
  const tn_direct_call *whole = arguments;
  for (size_t problem = first; problem < end; problem++) {
    tn_direct_call call = *whole;
    for (size_t i = 0; i < ARRAY_COUNT; i++)
      array_of(&call, i)->data = tn_matrix_item(array_of(whole, i), (int64_t)problem);
    const int status = call.routine->run(&call);
    if (call.status) *call.status = status;
    if (!call.status && status == CUSOLVER_STATUS_ALLOC_FAILED) return false;
  }
  return true;
}

/* ---- In the caller ---- */

static int take_style(tn_csr *matrix) {
  if (!matrix->has_style) return 0;
  TN_VALID(matrix->style);
  matrix->base = (int)matrix->style->base;
  return matrix->style->type == CUSPARSE_MATRIX_TYPE_GENERAL ? 0 : CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED;
}

/* It is the caller's thread that writes the answer, as the checker would have it. */
static int queue(const tn_handle *handle, const tn_direct_call *given) {
  tn_direct_call call = *given;
  const tenon_routine work = {call.name, run, (size_t)call.batch, list_operands, &call, sizeof call};
  if (call.routine->ending == TN_QUEUES) return tn_handle_run(handle, &work);
  int status = 0;
  int answer = 0;
  call.status = &status;
  call.answer = &answer;
  TN_CHECK(tn_handle_run(handle, &work));
  TN_CHECK(tn_handle_wait(handle));
  if (!status && given->answer) *given->answer = answer;
  return status;
}

int tn_direct_submit(const tn_handle *handle, const tn_direct_routine *routine, tn_direct_call *call) {
  call->routine = routine;
  TN_CHECK(take_style(&call->A));
  TN_CHECK(take_style(&call->L));
  TN_CHECK(take_style(&call->U));
  TN_VALID(call->answer || routine->ending != TN_ANSWERS);
  TN_CHECK(routine->shape(call));
  if (!routine->run) return 0;
  if (!call->batch) call->batch = 1;
  for (size_t i = 0; i < ARRAY_COUNT; i++) TN_VALID(array_of(call, i)->data || !tn_matrix_is_used(array_of(call, i)));
  return call->is_on_host ? routine->run(call) : queue(handle, call);
}

static int answer_query(tn_direct_call *call) {
  TN_CHECK(tn_csr_use(call, &call->A, TN_UNUSED));
  TN_CHECK(TN_GET(call->bytes[0], BUFFER_BYTES));
  return TN_GET(call->bytes[1], BUFFER_BYTES);
}

const tn_direct_routine tn_direct_query = {answer_query, NULL, TN_QUEUES};

#include "generated/solver/sparse/call.inc"
