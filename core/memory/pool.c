/* A handle's memory of each kind, and giving what is idle back to the backend. */
#include "core/memory/pool.h"

#include <stdlib.h>

#include "core/runtime/deferred.h"

enum { POOLED_KIND_COUNT = TENON_MEM_PINNED + 1 };

typedef struct {
  tn_link link;
  tn_pool of_kind[TN_MEMORY_KIND_COUNT];
  tn_heap heaps[POOLED_KIND_COUNT];
} pools;

static tn_link all_pools = {&all_pools, &all_pools};

static void destroy_all(void *object) {
  pools *all = object;
  tn_lock(TN_LOCK_MEMORY);
  tn_list_remove(&all->link);
  tn_pool_trim(all->of_kind[0].device, 0);
  tn_unlock(TN_LOCK_MEMORY);
  free(all);
}

tenon_status tn_pool_create_all(tenon_device *device) {
  pools *all = calloc(1, sizeof *all);
  if (!all) return tn_out_of_memory();
  const tenon_settings *settings = tn_config_core(device->backend.config);
  const size_t limit_bytes = (size_t)tn_setting_number(settings, "memory_limit");
  const bool pooling = tn_setting_number(settings, "pool") && !device->traits.exact_extents;

  for (unsigned kind = 0; kind < TN_MEMORY_KIND_COUNT; kind++) {
    tn_pool *pool = &all->of_kind[kind];
    pool->device = device;
    pool->kind = (tenon_memory)kind;
    pool->idle_limit_bytes = (size_t)tn_setting_number(settings, "pool_idle");
    pool->limit_bytes = limit_bytes && kind == TENON_MEM_DEVICE ? limit_bytes : SIZE_MAX;
    if (pooling && kind < POOLED_KIND_COUNT) tn_heap_start(pool->heap = &all->heaps[kind]);
  }
  tn_list_insert_before(&all_pools, &all->link);
  device->pools = (tn_part){all, destroy_all};
  return TENON_OK;
}

tn_pool *tn_pool_of(const tenon_device *device, tenon_memory kind) {
  pools *all = device->pools.object;
  return all ? &all->of_kind[kind] : NULL;
}

void tn_pool_ripen(tn_pool *pool) {
  tn_heap_settle(pool->heap);
  if (pool->heap->pending_bytes) tn_heap_ripen(pool->heap, tn_epoch_known_clear(NULL));
}

void tn_pool_release_slab(tn_pool *pool, tn_block *slab) {
  const tenon_device *device = pool->device;
  pool->totals.held_bytes -= slab->room_bytes;
  tn_unlock(TN_LOCK_MEMORY);
  device->ops->free(device->native, pool->kind, slab->base, slab->room_bytes);
  tn_lock(TN_LOCK_MEMORY);
  tn_block_delete(slab);
}

static void wait_for_pending(tn_pool *pool, size_t most_bytes, const tenon_device *awaited) {
  tn_heap_settle(pool->heap);
  tn_epoch epoch = tn_heap_epoch_leaving(pool->heap, most_bytes);
  if (!epoch) return;
  tn_unlock(TN_LOCK_MEMORY);
  tn_epoch_wait(epoch, awaited);
  if (tn_epoch_known_clear(NULL) < epoch) tn_progress_poll();
  tn_lock(TN_LOCK_MEMORY);
  tn_pool_ripen(pool);
}

void tn_pool_wait_until_pending(tn_pool *pool, size_t most_bytes) { wait_for_pending(pool, most_bytes, pool->device); }

void tn_pool_shrink(tn_pool *pool, size_t idle_bytes) {
  tn_pool_ripen(pool);
  while (tn_pool_idle_bytes(pool) > idle_bytes) {
    tn_block *slab = tn_heap_take_idle_slab(pool->heap);
    if (!slab) return;
    tn_pool_release_slab(pool, slab);
  }
}

static void bound_after_sync(tenon_device *device) {
  atomic_store(&device->after_sync, NULL);
  tn_progress_poll();
  tn_lock(TN_LOCK_MEMORY);
  for (unsigned kind = 0; kind < POOLED_KIND_COUNT; kind++) tn_pool_bound_idle(tn_pool_of(device, (tenon_memory)kind));
  tn_unlock(TN_LOCK_MEMORY);
}

void tn_pool_bound_idle(tn_pool *pool) {
  if (tn_pool_idle_bytes(pool) <= pool->idle_limit_bytes) return;
  const bool shrinks = tn_releases_at_once(pool->device);
  if (shrinks) tn_pool_shrink(pool, pool->idle_limit_bytes);
  if (tn_pool_idle_bytes(pool) > pool->idle_limit_bytes && (!shrinks || pool->heap->pending_bytes)) {
    pool->device->after_sync = bound_after_sync;
  }
}

static void trim(const tenon_device *device, size_t idle_bytes, const tenon_device *awaited) {
  for (unsigned kind = 0; kind < POOLED_KIND_COUNT; kind++) {
    tn_pool *pool = tn_pool_of(device, (tenon_memory)kind);
    if (!pool || tn_pool_idle_bytes(pool) <= idle_bytes) continue;
    wait_for_pending(pool, 0, awaited);
    tn_pool_shrink(pool, idle_bytes);
  }
}

void tn_pool_trim(tenon_device *device, size_t idle_bytes) { trim(device, idle_bytes, device); }

/* The last reference takes the lock to destroy its pools. */
static void release_unlocked(tenon_device *device) {
  tn_unlock(TN_LOCK_MEMORY);
  if (device) tn_device_release(device);
  tn_lock(TN_LOCK_MEMORY);
}

/* A retained handle keeps its place in the list, so each is let go only once the next is held. */
void tn_pool_trim_all(const tenon_device *full) {
  tn_unlock(TN_LOCK_MEMORY);
  tn_deferred_finish(full);
  tn_lock(TN_LOCK_MEMORY);
  tenon_device *held = NULL;
  for (tn_link *link = all_pools.next; link != &all_pools; link = link->next) {
    tenon_device *device = TN_OWNER(link, pools, link)->of_kind[0].device;
    if (device->ops != full->ops || tn_device_is_inherited(device) || !tn_try_retain(&device->references)) continue;
    release_unlocked(held);
    held = device;
    trim(device, 0, NULL);
  }
  release_unlocked(held);
}
