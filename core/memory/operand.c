/* What the memory is that a call has been given. */
#include "core/memory/operand.h"

#include "core/memory/extents.h"

static void describe_extent(const tn_extent *extent, tn_region *memory) {
  memory->is_tenons = true;
  memory->owner = extent->device;
  memory->ops = extent->device->ops;
  memory->place = (tenon_place){true, extent->kind, extent->device->info.index, extent->base, extent->bytes};
  memory->on_host = extent->device->traits.host_addressable;
}

/* The user may pin part of an array, and still copy the whole. */
static void find_among_ours(const char *pointer, size_t bytes, tn_region *memory) {
  tn_lock(TN_LOCK_MEMORY);
  const tn_extent *extent = tn_extents_at_or_before(pointer);
  if (tn_extent_holds(extent, pointer)) {
    memory->partly_pinned = extent->owner == TN_OWNED_BY_USER && !tn_extent_holds(extent, pointer + bytes - 1);
    if (!memory->partly_pinned) describe_extent(extent, memory);
  } else {
    const tn_extent *last = tn_extents_at_or_before(pointer + bytes - 1);
    memory->partly_pinned = last != extent && last->owner == TN_OWNED_BY_USER;
  }
  tn_unlock(TN_LOCK_MEMORY);
}

static tenon_status ask_backend(const tenon_device *device, const void *pointer, tn_region *memory) {
  if (!device->ops->locate) return TENON_OK;
  tenon_status status = device->ops->locate(device->native, pointer, &memory->place);
  if (status == TENON_OK && memory->place.known) memory->ops = device->ops;
  return status;
}

tenon_status tn_examine(const tenon_device *device, const char *role, const void *pointer, size_t bytes,
                        tn_region *memory) {
  *memory = (tn_region){0};
  if (!pointer) return tn_fail(TENON_ERR_INVALID, "%s is NULL, but the size is %zu bytes", role, bytes);
  if (bytes > SIZE_MAX / 2 || (uintptr_t)pointer > UINTPTR_MAX - bytes) {
    return tn_fail(TENON_ERR_INVALID, "%zu bytes at %s run past the end of memory", bytes, role);
  }

  find_among_ours(pointer, bytes ? bytes : 1, memory);
  size_t offset = (uintptr_t)pointer - (uintptr_t)memory->place.base;
  if (memory->is_tenons && bytes > memory->place.bytes - offset) {
    return tn_fail(TENON_ERR_INVALID, "%s runs past its allocation: %zu bytes at offset %zu, of %zu bytes at %p", role,
                   bytes, offset, memory->place.bytes, memory->place.base);
  }
  if (!memory->is_tenons && !memory->partly_pinned) {
    tenon_status status = ask_backend(device, pointer, memory);
    if (status != TENON_OK) return status;
  }
  tenon_memory kind = memory->place.kind;
  memory->on_host |= !memory->ops || (kind != TENON_MEM_DEVICE && kind != TENON_MEM_SHAREABLE);
  return TENON_OK;
}

bool tn_is_reachable(const tenon_device *device, const tn_region *memory) {
  if (memory->ops != device->ops) return false;
  return memory->place.kind != TENON_MEM_MANAGED_HOST || tn_has_concurrent_managed(device);
}

tenon_status tn_enable_peer(const tenon_device *device, int peer_index) {
  if (peer_index == device->info.index || device->traits.host_addressable) return TENON_OK;
  if (device->ops->peer_enable) return device->ops->peer_enable(device->native, peer_index);
  return tn_fail(TENON_ERR_UNSUPPORTED, "kernels of %s:%d cannot use the memory of device %d", device->info.backend,
                 device->info.index, peer_index);
}

static tenon_status describe_pointer(const tenon_device *device, const void *pointer, tenon_pointer_info *info) {
  TN_REQUIRE(info);
  *info = (tenon_pointer_info){.origin = TENON_POINTER_ORDINARY, .backend = "", .device_index = -1};
  TN_REQUIRE_DEVICE(device);
  if (!pointer) return TENON_OK;
  tn_region memory;
  tenon_status status = tn_examine(device, "pointer", pointer, 1, &memory);
  if (status != TENON_OK || !memory.ops) return status;

  *info = (tenon_pointer_info){.origin = memory.is_tenons ? TENON_POINTER_TENON : TENON_POINTER_FOREIGN,
                               .kind = memory.place.kind,
                               .backend = (memory.is_tenons ? memory.owner : device)->info.backend,
                               .device_index = memory.place.device_index,
                               .base = memory.place.base,
                               .bytes = memory.place.bytes};
  return TENON_OK;
}

tenon_status tenon_pointer_describe(const tenon_device *device, const void *pointer, tenon_pointer_info *info) {
  return TN_PUBLIC(describe_pointer(device, pointer, info));
}
