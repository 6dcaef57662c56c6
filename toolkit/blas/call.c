/* The way of a cuBLAS call: its checks, and on the CPU from there to one problem that BLAS accepts. */
#include "toolkit/blas/internal.h"

/* A problem with more elements is left to BLAS's own threads. Smaller ones are shared out, some at a time. */
enum { SMALL_ELEMENT_COUNT = 3 * 64 * 64 };

static const char *const OPERAND_NAMES[TN_BLAS_OPERAND_COUNT] = {"A", "B", "C", "x", "y", "result", "pivots", "info"};

/* ---- On the stream ---- */

static void read_scalar(tn_blas_scalar *scalar, tn_number *value) {
  if (scalar->pointer) *value = tn_number_load(scalar->pointer, scalar->type, 0);
  scalar->pointer = NULL;
}

/* What is multiplied by a zero is not read, and need not exist. */
static void read_scalars(tn_blas_call *call) {
  read_scalar(&call->alpha, &call->a);
  read_scalar(&call->beta, &call->b);
  for (tn_matrix *operand = call->operands; operand < call->operands + TN_BLAS_NUMERIC_COUNT; operand++) {
    const bool goes_with_beta = operand == &call->B && call->routine->peculiarity == TN_B_GOES_WITH_BETA;
    const bool is_zero = goes_with_beta ? call->b == 0 : call->alpha.is_given && call->a == 0;
    if (is_zero && operand->access == TN_READ) operand->access = TN_UNUSED;
  }
}

static bool is_on_host(const tn_blas_call *call, const tn_matrix *operand) {
  const bool is_scalar =
      operand == &call->result || (operand == &call->A && call->routine->peculiarity == TN_A_IS_PARAMETERS);
  return is_scalar && !call->has_scalars_on_device;
}

static bool check_scalar(tenon_operand_check *check, const char *name, const tn_blas_scalar *scalar) {
  return !scalar->pointer || tn_bytes_check(check, name, scalar->pointer, tn_type_bytes(scalar->type), TN_READ);
}

static bool list_operands(const void *arguments, tenon_operand_check *check) {
  tn_blas_call call = *(const tn_blas_call *)arguments;
  if (!check_scalar(check, "alpha", &call.alpha) || !check_scalar(check, "beta", &call.beta)) return false;
  read_scalars(&call);
  for (size_t i = 0; i < TN_BLAS_OPERAND_COUNT; i++) {
    if (!is_on_host(&call, &call.operands[i]) &&
        !tn_matrix_check(check, OPERAND_NAMES[i], &call.operands[i], call.batch))
      return false;
  }
  return true;
}

static cudaDataType type_for_blas(const tn_blas_call *call, const tn_matrix *operand) {
  return tn_type_is_complex(operand->type) ? call->type : tn_type_of_real_part(call->type);
}

/* OpenBLAS's complex kernels read one increment past the end of a vector, and a staged one has room for that. */
static bool needs_staging(const tn_blas_call *call, const tn_matrix *operand) {
  const bool needs_packing = (operand == &call->x || operand == &call->y) && tn_type_is_complex(operand->type) &&
                             (operand->ld != 1 || call->A.access != TN_UNUSED);
  const bool is_repeated = operand == &call->x && operand->ld == 0 && call->A.access != TN_UNUSED;
  return tn_matrix_is_used(operand) && (needs_packing || is_repeated || operand->type != type_for_blas(call, operand));
}

static bool run_problem(tn_blas_call *call) {
  tn_originals originals;
  tn_originals_start(&originals);
  for (tn_matrix *operand = call->operands; operand < call->operands + TN_BLAS_NUMERIC_COUNT; operand++) {
    if (needs_staging(call, operand)) tn_stage_in_place(&originals, operand, type_for_blas(call, operand));
  }
  originals.has_failed = originals.has_failed || !call->routine->run(call);
  return tn_unstage(&originals);
}

static bool run(const void *arguments, size_t first, size_t end) {
  const tn_blas_call *whole = arguments;
  tn_blas_call call = *whole;
  read_scalars(&call);
  if (is_on_host(&call, &call.A)) call.A.data = call.parameters;
  if (!call.is_batched) return run_problem(&call);
  for (int64_t i = (int64_t)first * call.item_size; i < (int64_t)end * call.item_size && i < call.batch; i++) {
    for (size_t j = 0; j < TN_BLAS_OPERAND_COUNT; j++) {
      if (call.operands[j].access != TN_UNUSED) call.operands[j].data = tn_matrix_item(&whole->operands[j], i);
    }
    if (!run_problem(&call)) return false;
  }
  return true;
}

/* ---- In the caller ---- */

static bool fits(int64_t value) { return value >= -INT_MAX && value <= INT_MAX; }

static int check_arguments(const tn_blas_call *call) {
  TN_VALID(call->transa <= CUBLAS_OP_C && call->transb <= CUBLAS_OP_C && call->uplo <= CUBLAS_FILL_MODE_UPPER);
  TN_VALID(call->diag <= CUBLAS_DIAG_UNIT && call->side <= CUBLAS_SIDE_RIGHT);
  TN_VALID(call->m >= 0 && call->n >= 0 && call->k >= 0 && call->kl >= 0 && call->ku >= 0 && call->batch >= 0);
  for (const tn_matrix *operand = call->operands; operand < call->operands + TN_BLAS_OPERAND_COUNT; operand++)
    TN_VALID(tn_matrix_has_room(operand));
  return 0;
}

static int check_limits_of_cpu(const tn_blas_call *call) {
  TN_SUPPORTED(fits(call->m) && fits(call->n) && fits(call->k) && fits(call->kl) && fits(call->ku));
  for (const tn_matrix *operand = call->operands; operand < call->operands + TN_BLAS_OPERAND_COUNT; operand++)
    TN_SUPPORTED(fits(operand->ld) && tn_type_bytes(operand->type));
  TN_SUPPORTED(tn_type_bytes(call->alpha.type) && tn_type_bytes(call->beta.type));
  TN_SUPPORTED(!call->has_execution || tn_type_of_real_part(call->execution) == tn_type_of_real_part(call->type));
  return 0;
}

static bool writes_something(const tn_blas_call *call) {
  for (size_t i = 0; i < TN_BLAS_OPERAND_COUNT; i++) {
    if (tn_matrix_is_used(&call->operands[i]) && call->operands[i].access != TN_READ) return call->batch > 0;
  }
  return false;
}

/* Only the stream can tell whether an operand that goes with a scalar on the device is needed. */
static int take_pointers(tn_blas_call *call) {
  TN_VALID((call->alpha.pointer || !call->alpha.is_given) && (call->beta.pointer || !call->beta.is_given));
  if (!call->has_scalars_on_device) read_scalars(call);
  for (const tn_matrix *operand = call->operands; operand < call->operands + TN_BLAS_OPERAND_COUNT; operand++)
    TN_VALID(operand->data || !tn_matrix_is_used(operand) || (operand->access == TN_READ && call->alpha.pointer));
  if (is_on_host(call, &call->A))
    memcpy(call->parameters, call->A.data, TN_ROTM_PARAMETER_COUNT * tn_type_bytes(call->A.type));
  return 0;
}

static tenon_routine routine_for(tn_blas_call *call) {
  double element_count = 1;
  for (size_t i = 0; call->is_batched && i < TN_BLAS_NUMERIC_COUNT; i++)
    element_count += (double)call->operands[i].rows * (double)call->operands[i].columns;
  const bool is_small = element_count <= SMALL_ELEMENT_COUNT + 1;
  call->item_size = is_small ? (int64_t)(SMALL_ELEMENT_COUNT / element_count) + 1 : call->batch;
  const size_t item_count = (size_t)((call->batch - 1) / call->item_size) + 1;
  return (tenon_routine){call->name, run, item_count, list_operands, call, sizeof *call};
}

int tn_blas_submit(cublasHandle_t handle, const tn_blas_routine *routine, tn_blas_call *call) {
  const bool is_forwarded = !handle->base.threads;
  call->routine = routine;
  /* On a GPU only NVIDIA's handle has the pointer mode, so no scalar may be read. */
  call->has_scalars_on_device = is_forwarded || handle->pointer_mode == CUBLAS_POINTER_MODE_DEVICE;
  if (!call->is_batched) call->batch = 1;
  /* An operand that the call lacks is of type 0, which is float. */
  call->type = tn_type_for_arithmetic(call->x.type ? call->x.type : call->A.type);
  TN_CHECK(routine->shape(call));
  TN_CHECK(check_arguments(call));
  if (!is_forwarded) TN_CHECK(check_limits_of_cpu(call));
  if (!writes_something(call)) return 0;
  TN_CHECK(take_pointers(call));
  if (is_forwarded) return 0;

  if (!call->has_scalars_on_device && routine->peculiarity == TN_ALL_ARE_SCALARS)
    return run_problem(call) ? 0 : CUBLAS_STATUS_ALLOC_FAILED;
  const tenon_routine work = routine_for(call);
  if (call->has_scalars_on_device || !tn_matrix_is_used(&call->result)) return tn_handle_run(&handle->base, &work);
  return tn_handle_fetch(&handle->base, &work, &call->result.data, tn_type_bytes(call->result.type));
}
