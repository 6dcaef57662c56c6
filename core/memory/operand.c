/* What the memory is that a call has been given. */
#include "core/memory/operand.h"

#include "core/memory/extents.h"

static bool find_among_ours(const void *pointer, tn_region *memory) {
  tn_lock(TN_LOCK_MEMORY);
  const tn_extent *extent = tn_extents_at_or_before(pointer);
  memory->is_tenons = extent && (uintptr_t)pointer - (uintptr_t)extent->base < extent->bytes;
  if (memory->is_tenons) {
    memory->ops = extent->device->ops;
    memory->place = (tenon_place){true, extent->kind, extent->device->info.index, extent->base, extent->bytes};
    memory->on_host = extent->device->traits.host_addressable;
  }
  tn_unlock(TN_LOCK_MEMORY);
  return memory->is_tenons;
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

  if (find_among_ours(pointer, memory)) {
    size_t offset = (uintptr_t)pointer - (uintptr_t)memory->place.base;
    if (bytes > memory->place.bytes - offset) {
      return tn_fail(TENON_ERR_INVALID, "%s runs past its allocation: %zu bytes at offset %zu, of %zu bytes at %p",
                     role, bytes, offset, memory->place.bytes, memory->place.base);
    }
  } else {
    if (bytes > SIZE_MAX / 2 || (uintptr_t)pointer > UINTPTR_MAX - bytes) {
      return tn_fail(TENON_ERR_INVALID, "%zu bytes at %s run past the end of memory", bytes, role);
    }
    tenon_status status = ask_backend(device, pointer, memory);
    if (status != TENON_OK) return status;
  }
  tenon_memory kind = memory->place.kind;
  memory->on_host |= !memory->ops || (kind != TENON_MEM_DEVICE && kind != TENON_MEM_SHAREABLE);
  return TENON_OK;
}

bool tn_is_reachable(const tenon_device *device, const tn_region *memory) {
  if (memory->ops != device->ops) return false;
  return memory->place.kind != TENON_MEM_MANAGED_HOST ||
         tenon_device_supports(device, "concurrent-managed", NULL) != TENON_SUPPORT_NONE;
}
