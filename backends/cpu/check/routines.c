/* Checks the operands of a routine: their bounds, their kind of memory, and the work of other streams and the host. */
#include "backends/cpu/check/routines.h"

#include <stdio.h>

#include "backends/cpu/check/history.h"
#include "backends/cpu/check/lifecycle.h"
#include "backends/cpu/check/locate.h"
#include "backends/cpu/check/protect.h"
#include "backends/cpu/check/transfers.h"
#include "backends/cpu/check/unawaited.h"

static const char *routine_name;
static char task_name[TN_CHECK_NAME_BYTES];

/* Unlike a copy, a routine may not use ordinary host memory. */
static bool check_stray(const char *start, const tn_check_access *access) {
  const char *base = NULL;
  size_t bytes = 0;
  if (!start) return tn_check_refuse(access, "", " through a NULL pointer");
  if (tn_check_find_unchecked(start, &base, &bytes) ||
      !tn_cpu_device_finds(tn_check_running->stream->device, TN_CHECK_HOST_POINTERS)) {
    return true;
  }
  tn_check_report(TN_CHECK_HOST_POINTERS, "", access,
                  " outside every allocation, in ordinary host memory or memory that was freed");
  return false;
}

/* The host may not touch what the routine writes until it has waited. */
static void note_unawaited(const tenon_operand *operand) {
  const tenon_strided_job shape = {.dst = (void *)operand->start,
                                   .row_bytes = operand->row_bytes,
                                   .rows = operand->rows,
                                   .planes = 1,
                                   .dst_row_stride = operand->row_stride};
  if (operand->is_written) tn_check_note_routine(routine_name, &shape);
}

/* Rows are held to the allocation of the first, so that a wrong stride cannot land in another. An operand may have
 * parts that are not used, so its undefined bits are no finding. */
static bool check_operand(const tenon_operand *operand) {
  snprintf(task_name, sizeof task_name, "call of %s, in %s", routine_name, operand->name);
  if (!operand->row_bytes || !operand->rows) return true;
  const tn_check_record flags = operand->is_written ? TN_CHECK_WRITES : 0;
  tn_check_access access = {.bytes = operand->row_bytes, .record = tn_check_state.common.self | flags};
  if (!tn_check_locate_operand(operand->start, &access)) return false;
  if (!access.region) return check_stray(operand->start, &access);
  bool has_undefined = false;
  for (size_t row = 0; row < operand->rows; row++, access.offset += operand->row_stride) {
    const char *start = access.region->base + access.offset;
    if (!tn_check_region_holds(access.region, start, access.bytes))
      return tn_check_refuse(&access, "out-of-bounds ", "");
    if (!tn_check_transfer_row(start, access.bytes, flags, &has_undefined)) return false;
  }
  note_unawaited(operand);
  return !atomic_load(&tn_check_running->stream->device->faulted);
}

void tn_check_routine(tn_check_stream *stream, const tenon_routine *routine, void (*run)(const void *context),
                      const void *context) {
  routine_name = routine->name;
  snprintf(task_name, sizeof task_name, "call of %s", routine_name);
  tn_check_task task = {.stream = stream, .name = task_name};
  tn_check_task_begin(&task);
  tn_check_take_key();
  if (routine->list_operands(routine->arguments, check_operand)) run(context);
  tn_check_task_end();
}
