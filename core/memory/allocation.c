/* An allocation's block: from its pool onto the record of live memory, and back. */
#include "core/memory/allocation.h"
#include "core/memory/supply.h"
#include "core/runtime/deferred.h"
#include "core/runtime/device.h"
#include "core/runtime/traced.h"

static void release_unpooled(void *object) {
  tn_block *slab = object;
  tn_pool *pool = slab->pool;
  tn_lock(TN_LOCK_MEMORY);
  tn_pool_release_slab(pool, slab);
  tn_unlock(TN_LOCK_MEMORY);
  tn_device_release(pool->device);
}

/* Under TN_LOCK_MEMORY, which it may let go of for a time. */
static void give_back(tn_pool *pool, tn_block *block, size_t bytes, bool may_wait) {
  if (!pool->heap) {
    block->pool = pool;
    tn_unlock(TN_LOCK_MEMORY);
    tn_release_after_work(tn_device_retain(pool->device), (tn_part){block, release_unpooled});
    tn_lock(TN_LOCK_MEMORY);
    return;
  }
  bool clear = false;
  tn_epoch epoch = tn_epoch_close(&clear);
  if (!clear) pool->device->last_free_epoch = epoch;
  tn_heap_put(pool->heap, (tn_freed){block, clear ? 0 : epoch}, bytes);
  if (tn_pool_idle_bytes(pool) <= pool->idle_limit_bytes) return;
  if (may_wait) {
    tn_pool_wait_until_pending(pool, pool->idle_limit_bytes);
    tn_pool_shrink(pool, pool->idle_limit_bytes);
  }
  tn_pool_bound_idle(pool);
}

/* Under TN_LOCK_MEMORY, likewise. */
static tenon_status take(tenon_device *device, tenon_memory kind, const tenon_stream *stream, size_t bytes,
                         void **pointer) {
  tenon_status status = device->pools.object ? TENON_OK : tn_pool_create_all(device);
  if (status != TENON_OK) return status;
  tn_pool *pool = tn_pool_of(device, kind);
  tn_block *block = NULL;
  status = tn_supply(pool, stream, bytes, &block);
  if (status != TENON_OK) return status;

  status = tn_extents_add(
      &(tn_extent){block->base, bytes, device, (unsigned char)kind, TN_OWNED_BY_ALLOCATOR, .block = block});
  if (status != TENON_OK) {
    give_back(pool, block, bytes, false);
    return status;
  }
  tenon_memory_statistics *totals = &pool->totals;
  totals->live_count++;
  totals->live_bytes += bytes;
  if (totals->live_bytes > totals->peak_live_bytes) totals->peak_live_bytes = totals->live_bytes;
  tn_device_retain(device);
  *pointer = block->base;
  return TENON_OK;
}

static void trace(tn_trace_kind action, tenon_memory kind, size_t bytes, double start_seconds) {
  static const char *const names[TN_MEMORY_KIND_COUNT][2] = {
      [TENON_MEM_DEVICE] = {"alloc device", "free device"},
      [TENON_MEM_PINNED] = {"alloc pinned", "free pinned"},
      [TENON_MEM_MANAGED] = {"alloc managed", "free managed"},
      [TENON_MEM_MANAGED_HOST] = {"alloc managed", "free managed"},
      [TENON_MEM_SHAREABLE] = {"alloc shareable", "free shareable"}};
  tn_trace_note(&(tn_activity){action, names[kind][action == TN_TRACE_FREE], .bytes = bytes}, start_seconds);
}

tenon_status tn_allocation_make(tenon_device *device, tenon_memory kind, const tenon_stream *stream, size_t bytes,
                                void **pointer) {
  const double start_seconds = tn_traced_since(device);
  tn_lock(TN_LOCK_MEMORY);
  const tenon_status status = take(device, kind, stream, bytes, pointer);
  tn_unlock(TN_LOCK_MEMORY);
  if (device->timer && status == TENON_OK) trace(TN_TRACE_ALLOC, kind, bytes, start_seconds);
  return status;
}

void tn_allocation_forget(const tn_extent *extent) {
  tn_extents_remove(extent->base);
  tn_pool *pool = tn_pool_of(extent->device, extent->kind);
  pool->totals.live_count--;
  pool->totals.live_bytes -= extent->bytes;
}

void tn_allocation_finish_free(const tn_extent *extent, bool may_wait) {
  tenon_device *device = extent->device;
  const double start_seconds = tn_traced_since(device);
  give_back(tn_pool_of(device, extent->kind), extent->block, extent->bytes, may_wait);
  tn_unlock(TN_LOCK_MEMORY);
  if (device->timer) trace(TN_TRACE_FREE, extent->kind, extent->bytes, start_seconds);
  tn_device_release(device);
}

void tn_allocation_give_back(const tn_extent *extent) {
  tn_lock(TN_LOCK_MEMORY);
  tn_allocation_finish_free(extent, true);
}
