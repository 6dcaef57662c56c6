/* Finds the memory that an access is in, or says why a GPU has none there. */
#ifndef TN_CPU_CHECK_LOCATE_H
#define TN_CPU_CHECK_LOCATE_H

#include "backends/cpu/check/report.h"

/* Both set the access's region, which is then ready, and its offset; or leave it NULL, for memory that has no shadow.
 * They are false after a finding. The first is of a kernel, and notes the memory in `cache` for the next time. */
bool tn_check_locate(tn_check_place place, const void *address, tn_check_access *access, tn_check_cache *cache);
bool tn_check_locate_operand(const void *address, tn_check_access *access);

/* Only sets the two, for the nearest region if there is one. */
void tn_check_find_nearest(const void *address, tn_check_access *access);

#endif
