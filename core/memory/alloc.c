/* Allocating and freeing, at once or in a stream's order. */
#include "core/memory/alloc.h"

#include "core/memory/allocation.h"
#include "core/memory/pool.h"
#include "core/memory/shared.h"
#include "core/runtime/deferred.h"
#include "core/runtime/recording.h"

static tenon_status check_kind(tenon_memory kind) {
  if ((unsigned)kind < TN_MEMORY_KIND_COUNT) return TENON_OK;
  return tn_fail(TENON_ERR_INVALID, "%d is not a kind of memory; use a TENON_MEM_ constant", (int)kind);
}

static tenon_status require_kind(const tenon_device *device, tenon_memory kind) {
  switch (kind) {
    case TENON_MEM_MANAGED:
    case TENON_MEM_MANAGED_HOST: return tn_require_feature(device, "managed");
    case TENON_MEM_SHAREABLE: return tn_require_feature(device, "sharing");
    default: return check_kind(kind);
  }
}

static tenon_status allocate(tenon_device *device, tenon_memory kind, const tenon_stream *stream, size_t bytes,
                             void **pointer) {
  TN_REQUIRE_OUT(pointer);
  TN_REQUIRE_DEVICE(device);
  tenon_status status = require_kind(device, kind);
  if (status != TENON_OK || bytes == 0) return status;
  if (kind == TENON_MEM_SHAREABLE) tn_shared_sweep();
  return tn_allocation_make(device, kind, stream, bytes, pointer);
}

/* Whether the allocation is on loan, and so stays for now. */
static bool leave_to_borrowers(tn_extent *extent, tenon_status *status) {
  if (extent->freed_on_loan) *status = tn_fail(TENON_ERR_INVALID, "%p was freed already", (void *)extent->base);
  extent->freed_on_loan = extent->loan_count != 0;
  return extent->freed_on_loan;
}

static tenon_status check_freeable(const tn_extent *extent, void *pointer) {
  if (!tn_extent_holds(extent, pointer)) {
    return tn_fail(TENON_ERR_INVALID, "%p is not a live allocation: it was freed already, or %s", pointer,
                   tn_fork_count ? "is from before fork, or is not Tenon's" : "is not Tenon's");
  }
  if (extent->owner != TN_OWNED_BY_ALLOCATOR) {
    return tn_fail(TENON_ERR_INVALID, "%p is %s", pointer,
                   extent->owner == TN_OWNED_BY_MODULE ? "a module's variable; it goes with tenon_module_destroy"
                                                       : "the caller's own memory; let go of it with tenon_unpin");
  }
  const size_t offset = (uintptr_t)pointer - (uintptr_t)extent->base;
  if (offset) {
    return tn_fail(TENON_ERR_INVALID, "%p is %zu bytes inside an allocation; free its start, %p", pointer, offset,
                   (void *)extent->base);
  }
  return TENON_OK;
}

static tenon_status release(void *pointer, bool may_wait) {
  if (!pointer) return TENON_OK;
  if (tn_in_host_function()) return tn_fail_as_unusable("memory");
  tn_lock(TN_LOCK_MEMORY);
  tn_extent *extent = tn_extents_at_or_before(pointer);
  if (tn_extent_holds(extent, pointer) && extent->owner == TN_OWNED_BY_SHARING) {
    tn_unlock(TN_LOCK_MEMORY);
    return tn_shared_let_go(pointer);
  }
  tenon_status status = check_freeable(extent, pointer);
  if (status != TENON_OK || leave_to_borrowers(extent, &status)) {
    tn_unlock(TN_LOCK_MEMORY);
    return status;
  }
  const tn_extent freed = *extent;
  tn_allocation_forget(&freed);
  tn_allocation_finish_free(&freed, may_wait);
  return TENON_OK;
}

tenon_status tn_alloc(tenon_device *device, tenon_memory kind, size_t bytes, void **pointer) {
  return allocate(device, kind, NULL, bytes, pointer);
}

void tn_free(void *pointer) { (void)release(pointer, false); }

static tenon_status check_async(const tenon_stream *stream) {
  TN_REQUIRE_OBJECT(stream);
  return tn_require_not_recording(stream, "allocating or freeing") == TENON_OK ? TENON_OK : TENON_ERR_UNSUPPORTED;
}

tenon_status tn_alloc_on_stream(tenon_stream *stream, size_t bytes, void **pointer) {
  TN_REQUIRE_OUT(pointer);
  tenon_status status = check_async(stream);
  return status == TENON_OK ? allocate(stream->device, TENON_MEM_DEVICE, stream, bytes, pointer) : status;
}

static tenon_status read_statistics(tenon_device *device, tenon_memory kind, tenon_memory_statistics *statistics) {
  TN_REQUIRE(statistics);
  *statistics = (tenon_memory_statistics){0};
  TN_REQUIRE_DEVICE(device);
  tenon_status status = check_kind(kind);
  if (status != TENON_OK) return status;

  tn_lock(TN_LOCK_MEMORY);
  const tn_pool *pool = tn_pool_of(device, kind);
  if (pool) {
    if (pool->heap) tn_heap_settle(pool->heap);
    *statistics = pool->totals;
    statistics->idle_bytes = tn_pool_idle_bytes(pool);
  }
  tn_unlock(TN_LOCK_MEMORY);
  return TENON_OK;
}

static tenon_status trim(tenon_device *device, size_t keep_bytes) {
  TN_REQUIRE_DEVICE(device);
  tn_shared_sweep();
  tn_lock(TN_LOCK_MEMORY);
  tn_pool_trim(device, keep_bytes);
  tn_unlock(TN_LOCK_MEMORY);
  tn_deferred_sweep();
  return TENON_OK;
}

tenon_status tenon_alloc(tenon_device *device, tenon_memory kind, size_t bytes, void **pointer) {
  return TN_PUBLIC(allocate(device, kind, NULL, bytes, pointer));
}

tenon_status tenon_alloc_async(tenon_stream *stream, size_t bytes, void **pointer) {
  return TN_PUBLIC(tn_alloc_on_stream(stream, bytes, pointer));
}

tenon_status tenon_free(void *pointer) { return TN_PUBLIC(release(pointer, true)); }

tenon_status tenon_free_async(tenon_stream *stream, void *pointer) {
  tenon_status status = check_async(stream);
  return TN_PUBLIC(status == TENON_OK ? release(pointer, false) : status);
}

tenon_status tenon_memory_stats(tenon_device *device, tenon_memory kind, tenon_memory_statistics *statistics) {
  return TN_PUBLIC(read_statistics(device, kind, statistics));
}

tenon_status tenon_pool_trim(tenon_device *device, size_t keep_bytes) { return TN_PUBLIC(trim(device, keep_bytes)); }
