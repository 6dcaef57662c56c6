/* Checks the loads and stores that the fast path leaves, and calls of the heap. */
#ifndef TN_CPU_CHECK_ACCESS_H
#define TN_CPU_CHECK_ACCESS_H

#include "backends/cpu/check/report.h"

/* `flags` are those of a record. The two that return bool are false after a finding. */
bool tn_check_load_or_store(tn_check_place place, const void *address, size_t bytes, tn_check_record flags);
void *tn_check_malloc(tn_check_place place, size_t bytes, size_t alignment);
bool tn_check_free_in_kernel(tn_check_place place, void *pointer);

/* The two halves of any access by a kernel; false after a finding. The first adds the thread and the line to the flags
 * in access->record, and finds the region. The second takes one that has a region. */
bool tn_check_resolve(tn_check_place place, const void *address, tn_check_access *access);
bool tn_check_is_initialised(const tn_check_access *access);

/* Whether the host, or another process, can be at the other end of a flag in it. */
bool tn_check_is_seen_outside(const tn_check_region *region);

#endif
