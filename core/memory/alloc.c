/* Allocating and freeing. */
#include <stdlib.h>

#include "core/memory/extents.h"
#include "core/runtime/stream.h"

static tenon_status check_kind(const tenon_device *device, tenon_memory kind) {
  switch (kind) {
    case TENON_MEM_DEVICE:
    case TENON_MEM_PINNED: return TENON_OK;
    case TENON_MEM_MANAGED:
    case TENON_MEM_MANAGED_HOST: return tn_require_feature(device, "managed");
    case TENON_MEM_SHAREABLE: return tn_require_feature(device, "sharing");
    default: return tn_fail(TENON_ERR_INVALID, "%d is not a kind of memory; use a TENON_MEM_ constant", (int)kind);
  }
}

static tenon_status allocate(tenon_device *device, tenon_memory kind, size_t bytes, void **pointer) {
  TN_REQUIRE_OUT(pointer);
  TN_REQUIRE_DEVICE(device);
  tenon_status status = check_kind(device, kind);
  if (status != TENON_OK || bytes == 0) return status;
  if (bytes > SIZE_MAX / 2) return tn_fail(TENON_ERR_NO_MEMORY, "%zu bytes are more than any device has", bytes);

  tn_extent *extent = malloc(sizeof *extent);
  if (!extent) return tn_out_of_memory();
  void *base = NULL;
  status = device->ops->alloc(device->native, kind, bytes, &base);
  if (status != TENON_OK) goto free_extent;

  *extent = (tn_extent){base, bytes, device, kind, TN_OWNED_BY_ALLOCATOR};
  tn_lock(TN_LOCK_MEMORY);
  status = tn_extents_add(extent);
  tn_unlock(TN_LOCK_MEMORY);
  if (status != TENON_OK) goto free_memory;
  tn_device_retain(device);
  *pointer = base;
  return TENON_OK;

free_memory:
  device->ops->free(device->native, kind, base, bytes);
free_extent:
  free(extent);
  return status;
}

static tenon_status check_freeable(const tn_extent *extent, void *pointer) {
  size_t offset = extent ? (uintptr_t)pointer - (uintptr_t)extent->base : 0;
  if (!extent || offset >= extent->bytes) {
    return tn_fail(TENON_ERR_INVALID, "%p is not a live allocation: it was freed already, or %s", pointer,
                   tn_fork_count ? "is from before fork, or is not Tenon's" : "is not Tenon's");
  }
  if (extent->owner == TN_OWNED_BY_MODULE) {
    return tn_fail(TENON_ERR_INVALID, "%p is a module's variable; it goes with tenon_module_destroy", pointer);
  }
  if (offset) {
    return tn_fail(TENON_ERR_INVALID, "%p is %zu bytes inside an allocation; free its start, %p", pointer, offset,
                   (void *)extent->base);
  }
  return TENON_OK;
}

static tenon_status release(void *pointer) {
  if (!pointer) return TENON_OK;
  tn_lock(TN_LOCK_MEMORY);
  tn_extent *extent = tn_extents_at_or_before(pointer);
  tenon_status status = check_freeable(extent, pointer);
  if (status == TENON_OK) tn_extents_remove(extent);
  tn_unlock(TN_LOCK_MEMORY);
  if (status != TENON_OK) return status;

  tn_wait_for_all_streams();
  tenon_device *device = extent->device;
  device->ops->free(device->native, extent->kind, extent->base, extent->bytes);
  free(extent);
  tn_device_release(device);
  return TENON_OK;
}

tenon_status tenon_alloc(tenon_device *device, tenon_memory kind, size_t bytes, void **pointer) {
  return TN_PUBLIC(allocate(device, kind, bytes, pointer));
}

tenon_status tenon_free(void *pointer) { return TN_PUBLIC(release(pointer)); }
