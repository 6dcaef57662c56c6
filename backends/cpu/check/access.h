/* Checks the loads, stores, atomics and heap calls that a kernel does not settle by itself. See dialect/check/state.h.
 */
#ifndef TN_CPU_CHECK_ACCESS_H
#define TN_CPU_CHECK_ACCESS_H

#include "backends/cpu/check/report.h"

int tn_check_load_or_store(const void *address, unsigned long bytes, int how, __tenon_place place);
void *tn_check_malloc(unsigned long bytes, unsigned long alignment, __tenon_place place);
int tn_check_free_in_kernel(void *pointer, __tenon_place place);

/* The two halves of any access by a kernel; false after a finding. The first adds the thread and the site to the flags
 * in access->record, and finds the region. The second takes one that has a region. */
bool tn_check_aim(const void *address, __tenon_place place, tn_check_access *access);
bool tn_check_is_initialised(const tn_check_access *access);

/* Whether the host, or another process, can be at the other end of a flag in it. */
bool tn_check_is_seen_outside(const tn_check_region *region);

#endif
