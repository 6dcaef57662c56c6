/* An allocation's block: from its pool onto the record of live memory, and back. */
#ifndef TN_MEMORY_ALLOCATION_H
#define TN_MEMORY_ALLOCATION_H

#include "core/memory/extents.h"

/* The arguments have been checked. `stream` is NULL, or the one in whose order the memory is wanted. */
tenon_status tn_allocation_make(tenon_device *device, tenon_memory kind, const tenon_stream *stream, size_t bytes,
                                void **pointer);

/* The two halves of a free, given a copy of the extent. The first takes the allocation off the record, under
 * TN_LOCK_MEMORY. The second, with no lock held, gives its memory back, and may wait for queued work. */
void tn_allocation_forget(const tn_extent *extent);
void tn_allocation_give_back(const tn_extent *extent);

/* The second half, which takes TN_LOCK_MEMORY from the caller and lets go of it. */
void tn_allocation_finish_free(const tn_extent *extent, bool may_wait);

#endif
