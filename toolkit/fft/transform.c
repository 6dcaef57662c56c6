/* A batch of discrete Fourier transforms, which FFTW does. No plan is measured, so a program's results are the same
 * from run to run. */
#include "toolkit/fft/transform.h"

#include <cufft.h>
#include <pthread.h>

enum { IN = TN_FFT_INPUT, OUT = TN_FFT_OUTPUT };

static pthread_mutex_t planner_lock = PTHREAD_MUTEX_INITIALIZER;

/* The arguments of the routine. */
typedef struct {
  tn_fft_shape shape;
  void *arrays[2];
  tn_fft_variant variant;
  tn_fft_stage stage; /* of a transform by passes */
  int64_t item_count;
} run_arguments;

/* A row runs along the last dimension. */
static tn_matrix row_of(const tn_fft_layout *array, int rank, void *data, cudaDataType type, int64_t index) {
  int64_t offset = 0;
  /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a plan has no size below 1 */
  for (int i = rank - 1; i >= 0; index /= array->counts[i--]) offset += index % array->counts[i] * array->strides[i];
  return (tn_matrix){(char *)data + offset * (int64_t)tn_type_bytes(type),
                     array->strides[rank],
                     .rows = 1,
                     .columns = array->counts[rank],
                     .type = type,
                     .extent = TN_VECTOR};
}

static tn_fft_layout layout_of(const run_arguments *execution, int side) {
  return tn_fft_lay_out(&execution->shape, side, execution->arrays[IN] == execution->arrays[OUT], false);
}

/* ---- Planning, under the lock ---- */

static tn_fft_variant make_variant(const run_arguments *execution, tn_fftw_options options) {
  const tn_fft_shape *shape = &execution->shape;
  if (tn_type_for_arithmetic(shape->sides[IN].type) == shape->sides[IN].type) {
    tn_fft_passes passes = {0};
    if (tn_fft_suits_passes(shape, options.is_in_place) && tn_fft_passes_plan(shape, options.is_inverse, &passes))
      return (tn_fft_variant){TN_FFT_BY_PASSES, .passes = passes};
    const tn_fft_layout sides[] = {layout_of(execution, IN), layout_of(execution, OUT)};
    void *plan = tn_fftw_plan(shape, sides, options);
    if (plan) return (tn_fft_variant){TN_FFT_DIRECT, .plan = plan};
  }
  const tn_fft_layout packed[] = {tn_fft_lay_out(shape, IN, false, true), tn_fft_lay_out(shape, OUT, false, true)};
  options.is_in_place = options.is_aligned = false;
  void *plan = tn_fftw_plan(shape, packed, options);
  return (tn_fft_variant){plan ? TN_FFT_STAGED : TN_FFT_UNPLANNED, .plan = plan};
}

void tn_fft_release(tn_fft_transform *transform) {
  pthread_mutex_lock(&planner_lock);
  for (int i = 0; i < 2 * 2 * 2; i++) {
    tn_fft_variant *variant = &transform->variants[i / 4][i / 2 % 2][i % 2];
    tn_fftw_destroy(&transform->shape, variant->plan);
    tn_fft_passes_release(&transform->shape, &variant->passes);
  }
  pthread_mutex_unlock(&planner_lock);
}

/* ---- The routine ---- */

/* Fills the packed input, or empties the packed output. */
static void exchange(const run_arguments *execution, int side, void *copy) {
  const tn_fft_shape *shape = &execution->shape;
  const cudaDataType type = shape->sides[side].type;
  const tn_fft_layout own = layout_of(execution, side);
  const tn_fft_layout packed = tn_fft_lay_out(shape, side, false, true);
  for (int64_t i = 0; i < tn_fft_count(&own, shape->rank); i++) {
    const tn_matrix rows[] = {row_of(&packed, shape->rank, copy, tn_type_for_arithmetic(type), i),
                              row_of(&own, shape->rank, execution->arrays[side], type, i)};
    tn_matrix_copy(&rows[side], &rows[!side]);
  }
}

static bool run(const void *arguments, size_t first, size_t end) {
  const run_arguments *execution = arguments;
  const tn_fft_shape *shape = &execution->shape;
  if (execution->variant.way == TN_FFT_BY_PASSES) {
    const int64_t part_count = execution->stage.part_count;
    return tn_fft_stage_run(shape, &execution->variant.passes, execution->stage, execution->arrays,
                            (int64_t)first * part_count / execution->item_count,
                            (int64_t)end * part_count / execution->item_count);
  }
  if (execution->variant.way == TN_FFT_DIRECT) {
    tn_fftw_execute(shape, execution->variant.plan, execution->arrays[IN], execution->arrays[OUT]);
    return true;
  }
  void *copies[2];
  for (int side = IN; side <= OUT; side++) {
    const tn_fft_layout packed = tn_fft_lay_out(shape, side, false, true);
    copies[side] = calloc((size_t)tn_fft_count(&packed, shape->rank + 1),
                          tn_type_bytes(tn_type_for_arithmetic(shape->sides[side].type)));
  }
  const bool has_memory = copies[IN] && copies[OUT];
  if (has_memory) {
    exchange(execution, IN, copies[IN]);
    tn_fftw_execute(shape, execution->variant.plan, copies[IN], copies[OUT]);
    exchange(execution, OUT, copies[OUT]);
  }
  free(copies[IN]);
  free(copies[OUT]);
  return has_memory;
}

static bool list_operands(const void *arguments, tenon_operand_check *check) {
  const run_arguments *execution = arguments;
  const tn_fft_shape *shape = &execution->shape;
  for (int side = IN; side <= OUT; side++) {
    const tn_fft_layout own = layout_of(execution, side);
    for (int64_t i = 0; i < tn_fft_count(&own, shape->rank); i++) {
      tn_matrix row = row_of(&own, shape->rank, execution->arrays[side], shape->sides[side].type, i);
      row.access = side == OUT || tn_fft_overwrites_input(shape) ? TN_WRITTEN : TN_READ;
      if (!tn_matrix_check(check, side == IN ? "the input" : "the output", &row, 1)) return false;
    }
  }
  return true;
}

int tn_fft_queue(const tn_handle *handle, const char *name, tn_fft_transform *transform, bool is_inverse, void *input,
                 void *output) {
  const tn_fft_shape *shape = &transform->shape;
  const tn_fftw_options options = {is_inverse, input == output,
                                   tn_fftw_is_aligned(shape, input) && tn_fftw_is_aligned(shape, output),
                                   .threads = tn_fft_count_threads(shape, handle->threads)};
  run_arguments execution = {*shape, .arrays = {input, output}};
  tn_fft_variant *variant = &transform->variants[is_inverse][options.is_in_place][options.is_aligned];
  pthread_mutex_lock(&planner_lock);
  if (variant->way == TN_FFT_UNPLANNED) *variant = make_variant(&execution, options);
  execution.variant = *variant;
  pthread_mutex_unlock(&planner_lock);
  if (execution.variant.way == TN_FFT_UNPLANNED) return CUFFT_INTERNAL_ERROR;

  /* One plan has FFTW's own threads. */
  tenon_routine work = {name, run, 1, list_operands, &execution, sizeof execution};
  if (execution.variant.way != TN_FFT_BY_PASSES) return tn_handle_run(handle, &work);
  while (execution.stage.end_pass < shape->rank) {
    execution.stage = tn_fft_stage_from(shape, execution.stage.end_pass, options.threads);
    /* As many workers wake as there are items, so a transform that is too small for them all has fewer. */
    execution.item_count = options.threads < handle->threads ? options.threads : execution.stage.part_count;
    work.item_count = (size_t)execution.item_count;
    TN_CHECK(tn_handle_run(handle, &work));
  }
  return 0;
}
