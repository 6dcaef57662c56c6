/* Compares an access with the records of its bytes, and records it.
 *
 * A word keeps the accesses that a later one can conflict with, less those that another stands for. In most kernels the
 * first reader stands for all that are not in order with it. That holds as blocks run one after another, and so do the
 * warps of a block between barriers, and the lanes of a warp between its operations: whoever writes later, and is not
 * in order with some reader, is not in order with the first. It fails in a kernel that has fine-grained
 * synchronisation: fences, threads that poll, or operations of part of a warp. Such a kernel keeps every reader that
 * fits. */
#ifndef TN_CPU_CHECK_RACES_H
#define TN_CPU_CHECK_RACES_H

#include "backends/cpu/check/messages.h"

/* The access is in bounds, and its region is ready. */
void tn_check_record_access(const tn_check_access *access);

/* A plain access to part of a word, within what its site's cache holds. False, with nothing done, unless those bytes
 * are defined and have had no recent access but a read that stands for this one. */
bool tn_check_record_part(const tn_check_cache *cache, size_t offset, size_t bytes);

/* Before an atomic that a stale value does no harm to: it makes the line of this thread's last plain read of these
 * bytes no race. */
void tn_check_allow_earlier_read(const tn_check_access *access);

#endif
