/* Checks the operands of a routine: their bounds, their kind of memory, and the work of other streams. */
#include "backends/cpu/check/routines.h"

#include <stdio.h>

#include "backends/cpu/check/history.h"
#include "backends/cpu/check/locate.h"
#include "backends/cpu/check/protect.h"
#include "backends/cpu/check/races.h"

static const char *routine_name;
static char task_name[TN_CHECK_NAME_BYTES];

/* Unlike a copy, a routine may not use ordinary host memory. */
static bool check_stray(const char *start, const tn_check_access *access) {
  const char *base = NULL;
  size_t bytes = 0;
  if (tn_check_find_unchecked(start, &base, &bytes) || !tn_check_finds(TN_CHECK_HOST_POINTERS)) return true;
  return tn_check_report(TN_CHECK_HOST_POINTERS, "", access,
                         start ? " outside every allocation, in ordinary host memory or memory that was freed"
                               : " through a NULL pointer");
}

/* Rows are held to the allocation of the first, so that a wrong stride cannot land in another. */
static bool check_operand(const tenon_operand *operand) {
  snprintf(task_name, sizeof task_name, "call of %s, in %s", routine_name, operand->name);
  if (!operand->row_bytes || !operand->rows) return true;
  tn_check_access access = {.bytes = operand->row_bytes,
                            .record = tn_check_state.self | (operand->is_written ? TN_CHECK_WRITES : 0)};
  if (!tn_check_locate_operand(operand->start, &access)) return false;
  if (!access.region) return check_stray(operand->start, &access);
  for (size_t row = 0; row < operand->rows; row++, access.offset += operand->row_stride) {
    if (!tn_check_region_holds(access.region, access.region->base + access.offset, access.bytes))
      return !tn_check_finds(TN_CHECK_BOUNDS) || tn_check_report(TN_CHECK_BOUNDS, "out-of-bounds ", &access, "");
    if (!tn_check_record_access(&access)) return false;
  }
  return true;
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
