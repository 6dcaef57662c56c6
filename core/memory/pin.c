/* Pinning memory that the user owns. */
#include "core/memory/loan.h"
#include "core/memory/operand.h"
#include "core/runtime/progress.h"

static tenon_status enter(const tn_extent *extent) {
  tn_lock(TN_LOCK_MEMORY);
  const tn_extent *other = tn_extents_at_or_before(extent->base + extent->bytes - 1);
  bool overlaps = other && (uintptr_t)other->base + other->bytes > (uintptr_t)extent->base;
  tenon_status status = overlaps ? tn_fail(TENON_ERR_INVALID, "the %zu bytes at %p overlap memory at %p that is %s",
                                           extent->bytes, (void *)extent->base, (void *)other->base,
                                           other->owner == TN_OWNED_BY_USER ? "pinned already" : "Tenon's")
                                 : tn_extents_add(extent);
  tn_unlock(TN_LOCK_MEMORY);
  return status;
}

static tenon_status pin(tenon_device *device, void *pointer, size_t bytes) {
  TN_REQUIRE_DEVICE(device);
  if (bytes == 0) return TENON_OK;
  if (!device->ops->pin) return tn_fail(TENON_ERR_UNSUPPORTED, "the %s backend pins no memory", device->info.backend);
  tn_region memory;
  tenon_status status = tn_examine(device, "pointer", pointer, bytes, &memory);
  if (status != TENON_OK) return status;
  if (memory.ops) return tn_fail(TENON_ERR_INVALID, "%p is pinned already, or is not ordinary host memory", pointer);

  status = enter(&(tn_extent){pointer, bytes, device, TENON_MEM_PINNED, .owner = TN_OWNED_BY_USER});
  if (status != TENON_OK) return status;
  status = device->ops->pin(device->native, pointer, bytes);
  if (status != TENON_OK) goto remove_extent;
  tn_device_retain(device);
  return TENON_OK;

remove_extent:
  (void)tn_loans_revoke(pointer);
  return status;
}

static tenon_status unpin(void *pointer) {
  if (!pointer) return TENON_OK;
  if (tn_in_host_function()) return tn_fail_as_unusable("memory");
  tn_lock(TN_LOCK_MEMORY);
  const tn_extent *extent = tn_extents_at_or_before(pointer);
  tenon_device *device = extent && extent->base == pointer && extent->owner == TN_OWNED_BY_USER ? extent->device : NULL;
  tn_unlock(TN_LOCK_MEMORY);
  /* The caller may free it next, and a kernel of any device, or a host function, may have a pointer to it. */
  if (device) tn_wait_for_streams(NULL);
  if (!device || !tn_loans_revoke(pointer)) {
    return tn_fail(TENON_ERR_INVALID, "%p is not the start of memory that tenon_pin has pinned", pointer);
  }
  device->ops->unpin(device->native, pointer);
  tn_device_release(device);
  return TENON_OK;
}

tenon_status tenon_pin(tenon_device *device, void *pointer, size_t bytes) {
  return TN_PUBLIC(pin(device, pointer, bytes));
}

tenon_status tenon_unpin(void *pointer) { return TN_PUBLIC(unpin(pointer)); }
