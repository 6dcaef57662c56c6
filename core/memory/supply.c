/* Finding a block for an allocation: in the pool if it can be, else from the backend. */
#include "core/memory/supply.h"

#include <stdlib.h>

#include "core/runtime/deferred.h"
#include "support/sizes.h"

/* Idle slabs go rather than let the pool pass its peak of live bytes by this fraction. */
enum { SLACK_DIVISOR = 8 };

static tn_block *reuse(tn_pool *pool, const tenon_stream *stream, size_t bytes) {
  tn_heap *heap = pool->heap;
  tn_pool_ripen(pool);
  tn_block *block = tn_heap_take_ready(heap, bytes);
  if (block || !stream || heap->pending_bytes < bytes) return block;
  /* The stream's own earlier work comes before the new use in any case. */
  return tn_heap_take_pending(heap, bytes, tn_epoch_known_clear(stream));
}

/* Returns a live block of all `bytes`. */
static tenon_status new_slab(tn_pool *pool, size_t bytes, tn_block **slab_out) {
  tenon_memory_statistics *totals = &pool->totals;
  if (bytes > pool->limit_bytes - totals->held_bytes) {
    return tn_fail(TENON_ERR_NO_MEMORY, "the setting memory_limit is %zu", pool->limit_bytes);
  }
  tn_block *slab = tn_block_new();
  if (!slab) return tn_out_of_memory();

  void *base = NULL;
  totals->held_bytes += bytes;
  tn_unlock(TN_LOCK_MEMORY);
  tenon_status status = pool->device->ops->alloc(pool->device->native, pool->kind, bytes, &base);
  tn_lock(TN_LOCK_MEMORY);
  if (status != TENON_OK) {
    totals->held_bytes -= bytes;
    tn_block_delete(slab);
    return status;
  }
  totals->backend_alloc_count++;
  slab->base = base;
  slab->room_bytes = bytes;
  *slab_out = slab;
  return TENON_OK;
}

static void make_way(tn_pool *pool, size_t bytes, size_t slab_bytes) {
  size_t peak_bytes = tn_larger(pool->totals.peak_live_bytes, pool->totals.live_bytes + bytes);
  size_t fair_bytes = peak_bytes + peak_bytes / SLACK_DIVISOR;
  size_t wanted_bytes = pool->totals.held_bytes + slab_bytes;
  if (wanted_bytes <= fair_bytes || !tn_releases_at_once(pool->device)) return;
  size_t idle_bytes = tn_pool_idle_bytes(pool);
  tn_pool_shrink(pool, idle_bytes - tn_smaller(idle_bytes, wanted_bytes - fair_bytes));
}

static tenon_status reuse_or_grow(tn_pool *pool, const tenon_stream *stream, size_t bytes, tn_block **block_out) {
  if ((*block_out = reuse(pool, stream, bytes))) return TENON_OK;

  tn_unlock(TN_LOCK_MEMORY);
  tn_progress_poll();
  tn_deferred_sweep();
  tn_lock(TN_LOCK_MEMORY);
  tn_pool_ripen(pool);
  tn_pool_wait_until_pending(pool, pool->idle_limit_bytes);
  if ((*block_out = reuse(pool, stream, bytes))) return TENON_OK;

  size_t slab_bytes = tn_round_up(bytes, TN_SLAB_UNIT_BYTES);
  make_way(pool, bytes, slab_bytes);
  tenon_status status = new_slab(pool, slab_bytes, block_out);
  if (status == TENON_OK) tn_heap_add_slab(pool->heap, *block_out, bytes);
  return status;
}

static tenon_status fail_as_full(tn_pool *pool, size_t bytes) {
  const size_t live_bytes = pool->totals.live_bytes;
  const size_t idle_bytes = tn_pool_idle_bytes(pool);
  const tenon_device *device = pool->device;
  char *cause = tn_format("%s", tn_reason());
  size_t free_bytes = 0;
  (void)device->ops->device_free_bytes(device->native, &free_bytes);
  tn_draft("no room for %zu bytes on %s:%d: %zu of this kind are live and %zu pooled, and the device has %zu free (%s)",
           bytes, device->info.backend, device->info.index, live_bytes, idle_bytes, free_bytes, cause ? cause : "");
  free(cause);
  return TENON_ERR_NO_MEMORY;
}

tenon_status tn_supply(tn_pool *pool, const tenon_stream *stream, size_t bytes, tn_block **block_out) {
  if (bytes > SIZE_MAX / 4) {
    tn_draft("no device has so many");
    return fail_as_full(pool, bytes);
  }
  size_t room_bytes = pool->heap ? tn_round_up(bytes, TN_BLOCK_UNIT_BYTES) : bytes;
  tenon_status status =
      pool->heap ? reuse_or_grow(pool, stream, room_bytes, block_out) : new_slab(pool, room_bytes, block_out);
  if (status != TENON_ERR_NO_MEMORY) return status;

  tn_pool_trim_all(pool->device);
  if (pool->heap && (*block_out = reuse(pool, stream, room_bytes))) return TENON_OK;
  status = new_slab(pool, room_bytes, block_out);
  return status == TENON_ERR_NO_MEMORY ? fail_as_full(pool, bytes) : status;
}

tenon_status tn_alloc_from_backend(const tenon_device *device, tenon_memory kind, size_t bytes, void **pointer) {
  tenon_status status = device->ops->alloc(device->native, kind, bytes, pointer);
  if (status != TENON_ERR_NO_MEMORY) return status;
  tn_lock(TN_LOCK_MEMORY);
  tn_pool_trim_all(device);
  tn_unlock(TN_LOCK_MEMORY);
  return device->ops->alloc(device->native, kind, bytes, pointer);
}
