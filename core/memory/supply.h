/* Finding a block for an allocation: in the pool if it can be, else from the backend. */
#ifndef TN_MEMORY_SUPPLY_H
#define TN_MEMORY_SUPPLY_H

#include "core/memory/pool.h"

/* Returns a live block, to be used after the work queued on `stream` so far, or at once if that is NULL. The caller
 * holds TN_LOCK_MEMORY, which this may let go of for a time. */
tenon_status tn_supply(tn_pool *pool, const tenon_stream *stream, size_t bytes, tn_block **block_out);

/* Memory for core's own use, which holds no reference to the device and goes back through ops->free. If the device is
 * full, the pools give up what is idle. The caller does not hold the lock. */
tenon_status tn_alloc_from_backend(const tenon_device *device, tenon_memory kind, size_t bytes, void **pointer);

#endif
