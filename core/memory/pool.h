/* A handle's memory of each kind, and giving what is idle back to the backend.
 *
 * All of it is under TN_LOCK_MEMORY, which the caller holds. A function that says so lets go of it for a time. */
#ifndef TN_MEMORY_POOL_H
#define TN_MEMORY_POOL_H

#include "core/memory/heap.h"
#include "core/runtime/device.h"

enum { TN_MEMORY_KIND_COUNT = TENON_MEM_SHAREABLE + 1 };

typedef struct tn_pool {
  tenon_device *device;
  tenon_memory kind;
  tn_heap *heap; /* NULL if each allocation goes to the backend and back */
  size_t idle_limit_bytes, limit_bytes;
  tenon_memory_statistics totals; /* but for idle_bytes, which the heap knows */
} tn_pool;

tenon_status tn_pool_create_all(tenon_device *device);

/* NULL until tn_pool_create_all. */
tn_pool *tn_pool_of(const tenon_device *device, tenon_memory kind);

static inline size_t tn_pool_idle_bytes(const tn_pool *pool) {
  return pool->heap ? pool->heap->freed_bytes + pool->heap->pending_bytes + pool->heap->ready_bytes : 0;
}

/* Makes ready what is known to be clear. */
void tn_pool_ripen(tn_pool *pool);

/* These let go of the lock. All but the last wait only for the work of the pool's own device. */
void tn_pool_release_slab(tn_pool *pool, tn_block *slab);
void tn_pool_wait_until_pending(tn_pool *pool, size_t most_bytes);
void tn_pool_shrink(tn_pool *pool, size_t idle_bytes);      /* releases ready slabs, while more than that is idle */
void tn_pool_bound_idle(tn_pool *pool);                     /* shrinks to the limit without waiting, or at a sync */
void tn_pool_trim(tenon_device *device, size_t idle_bytes); /* waits for what is pending, then shrinks */
void tn_pool_trim_all(const tenon_device *full);            /* every handle of its backend, to nothing */

#endif
