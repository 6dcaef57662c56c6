/* Whether an earlier access must come before what the running thread does now, on any GPU. */
#ifndef TN_CPU_CHECK_ORDER_H
#define TN_CPU_CHECK_ORDER_H

#include "backends/cpu/check/task.h"

bool tn_check_is_ordered(tn_check_record record);

/* Quicker, and false where the order is through memory. */
bool tn_check_is_plainly_ordered(tn_check_record record);

bool tn_check_is_of_this_task(tn_check_record record);
bool tn_check_is_of_this_block(tn_check_record record);

/* Whether the running thread has this write of another block's only by a lock, with no fence since it took that. A
 * plain read may then be served from its multiprocessor's cache. */
bool tn_check_lacks_fence_after_lock(tn_check_record write);

/* Sets the past of a region that is not shared, which spares most accesses these questions. */
void tn_check_find_past(tn_check_region *region);

#endif
