/* Under `tenon check`: the pinned and managed memory of work that the host has not waited for.
 *
 * The operands of a copy count from when it is queued, and what a kernel has written from when that ends. Their pages
 * are closed to the accesses that would conflict, but while a task uses them. A system call fails on a closed page, and
 * a correct program may make one on the rest of a page. So pages that such memory covers only in part are closed only
 * if it is small, or its allocation is. */
#ifndef TN_CPU_CHECK_UNAWAITED_H
#define TN_CPU_CHECK_UNAWAITED_H

#include "backends/cpu/check/region.h"
#include "backends/cpu/check/turns.h"

typedef struct {
  tn_check_region *region;
  size_t offset, bytes;
  size_t row_bytes, row_stride; /* the stride is 0 if it has all those bytes */
  bool writes;
  const char *kernel, *routine; /* both NULL for a copy or a fill */
  const tn_check_stack *stack;
  unsigned slot;
  uint64_t task_number;
  tn_check_time start; /* of its task; 0 until that has run */
} tn_check_unawaited;

/* The host has queued this copy or fill. */
void tn_check_note_transfer(const tn_check_stream *stream, uint64_t task_number, const tn_check_stack *stack,
                            const tenon_strided_job *shape);

/* The running task, a routine of this name, writes the shape's destination. */
void tn_check_note_routine(const char *name, const tenon_strided_job *shape);

/* The rest are called under the regions' lock. */

/* The running task has ended, and had touched the region. */
void tn_check_note_task_end(tn_check_region *region);

/* Drops what the host has waited for; and all of one region. */
void tn_check_review_unawaited(void);
void tn_check_forget_unawaited(tn_check_region *region);

void tn_check_protect_unawaited(const tn_check_region *region);

/* The work that the host's access to this byte conflicts with, or NULL. */
const tn_check_unawaited *tn_check_find_unawaited(const tn_check_region *region, size_t offset, bool writes);

#endif
