/* Allocating, freeing and registering memory, and saying what a pointer is. */
#include "support/sizes.h"
#include "toolkit/runtime/internal.h"

enum {
  PITCH_BYTES = 512,
  HOST_ALLOC_FLAGS = cudaHostAllocPortable | cudaHostAllocMapped | cudaHostAllocWriteCombined,
  REGISTER_FLAGS =
      cudaHostRegisterPortable | cudaHostRegisterMapped | cudaHostRegisterIoMemory | cudaHostRegisterReadOnly
};

static enum cudaMemoryType type_of(const tenon_pointer_info *info) {
  if (info->origin == TENON_POINTER_ORDINARY) return cudaMemoryTypeUnregistered;
  if (info->kind == TENON_MEM_PINNED) return cudaMemoryTypeHost;
  return info->kind == TENON_MEM_MANAGED || info->kind == TENON_MEM_MANAGED_HOST ? cudaMemoryTypeManaged
                                                                                 : cudaMemoryTypeDevice;
}

enum cudaMemoryType tn_memory_type(tn_device *device, const void *pointer) {
  tenon_pointer_info info;
  return tenon_pointer_describe(device->handle, pointer, &info) == TENON_OK ? type_of(&info)
                                                                            : cudaMemoryTypeUnregistered;
}

static cudaError_t describe(const void *pointer, tn_device **device, tenon_pointer_info *info) {
  TN_TRY(tn_device_current(device));
  return tn_check(*device, tenon_pointer_describe((*device)->handle, pointer, info));
}

static cudaError_t allocate(void **pointer, tenon_memory kind, size_t bytes, tn_device **device) {
  TN_VALID(pointer);
  TN_TRY(tn_device_current(device));
  TN_TRY(tn_capture_refuse_unsafe());
  tenon_device *handle = (*device)->handle;
  if (kind == TENON_MEM_DEVICE && tn_program_exports_memory() &&
      tenon_alloc(handle, TENON_MEM_SHAREABLE, bytes, pointer) == TENON_OK)
    return cudaSuccess;
  return tn_check(*device, tenon_alloc(handle, kind, bytes, pointer));
}

static cudaError_t allocate_pitched(void **pointer, size_t *pitch, struct cudaExtent extent) {
  tn_device *device = NULL;
  size_t bytes = 0;
  TN_VALID(pitch);
  if (extent.width > SIZE_MAX / 2) return cudaErrorMemoryAllocation;
  *pitch = tn_round_up(extent.width, PITCH_BYTES);
  if (__builtin_mul_overflow(*pitch, extent.height, &bytes) || __builtin_mul_overflow(bytes, extent.depth, &bytes))
    return cudaErrorMemoryAllocation;
  return allocate(pointer, TENON_MEM_DEVICE, bytes, &device);
}

static cudaError_t allocate_pinned(void **pointer, size_t bytes, unsigned flags) {
  tn_device *device = NULL;
  TN_VALID(!(flags & ~(unsigned)HOST_ALLOC_FLAGS));
  TN_TRY(allocate(pointer, TENON_MEM_PINNED, bytes, &device));
  const cudaError_t error = flags && bytes
                                ? tn_allocation_enter(&(tn_allocation){*pointer, bytes, device, .host_flags = flags})
                                : cudaSuccess;
  if (error) (void)tenon_free(*pointer);
  return error;
}

/* Tenon's free need not wait, but programs count on CUDA's having done so. */
static cudaError_t release(void *pointer, bool is_pinned) {
  tn_device *device = NULL;
  tenon_pointer_info info;
  TN_TRY(describe(pointer, &device, &info));
  if (!pointer) return cudaSuccess;
  TN_TRY(tn_capture_refuse_unsafe());
  TN_VALID(info.origin == TENON_POINTER_TENON && info.base == pointer && (info.kind == TENON_MEM_PINNED) == is_pinned);
  if (is_pinned) {
    tn_allocations_lock();
    const tn_allocation *record = tn_allocation_find(pointer);
    const bool is_registered = record && record->is_registered;
    tn_allocations_unlock();
    TN_VALID(!is_registered);
  } else if (info.device_index < tn_device_count && tn_devices[info.device_index].handle) {
    device = &tn_devices[info.device_index];
  }
  TN_TRY(tn_streams_sync(device));
  return tn_free(device, pointer, NULL);
}

static cudaError_t register_host(void *pointer, size_t bytes, unsigned flags) {
  tn_device *device = NULL;
  tenon_pointer_info info;
  TN_VALID(pointer && bytes && bytes <= SIZE_MAX / 2 && !(flags & ~(unsigned)REGISTER_FLAGS));
  TN_TRY(describe(pointer, &device, &info));
  TN_TRY(tn_capture_refuse_unsafe());
  TN_VALID(type_of(&info) == cudaMemoryTypeUnregistered || type_of(&info) == cudaMemoryTypeHost);
  const tenon_status status = tenon_pin(device->handle, pointer, bytes);
  TN_TRY(status == TENON_ERR_INVALID ? cudaErrorHostMemoryAlreadyRegistered : tn_check(device, status));
  const cudaError_t error = tn_allocation_enter(
      &(tn_allocation){pointer, bytes, device, flags & cudaHostRegisterPortable, .is_registered = true});
  if (error) (void)tenon_unpin(pointer);
  return error;
}

static cudaError_t unregister_host(void *pointer) {
  tn_device *device = NULL;
  TN_VALID(pointer);
  TN_TRY(tn_device_current(&device));
  TN_TRY(tn_capture_refuse_unsafe());
  tn_allocations_lock();
  tn_allocation *record = tn_allocation_find(pointer);
  if (record && record->is_registered) tn_allocation_remove(record);
  tn_allocations_unlock();
  const tenon_status status = tenon_unpin(pointer);
  return status == TENON_ERR_INVALID ? cudaErrorHostMemoryNotRegistered : tn_check(device, status);
}

static cudaError_t get_device_pointer(void **pointer, void *host, unsigned flags) {
  tn_device *device = NULL;
  tenon_pointer_info info;
  TN_VALID(pointer && flags == 0);
  TN_TRY(describe(host, &device, &info));
  TN_VALID(type_of(&info) == cudaMemoryTypeHost || type_of(&info) == cudaMemoryTypeManaged);
  *pointer = host;
  return cudaSuccess;
}

static cudaError_t get_host_flags(unsigned *flags, const void *host) {
  tn_device *device = NULL;
  tenon_pointer_info info;
  TN_TRY(describe(host, &device, &info));
  TN_VALID(flags && type_of(&info) == cudaMemoryTypeHost);
  tn_allocations_lock();
  const tn_allocation *record = tn_allocation_find(info.base);
  *flags = cudaHostAllocMapped | (record ? record->host_flags : 0);
  tn_allocations_unlock();
  return cudaSuccess;
}

/* What the pool holds idle is free to the program. */
static cudaError_t get_info(size_t *free_bytes, size_t *total_bytes) {
  tn_device *device = NULL;
  tenon_memory_statistics pool;
  size_t unused_bytes = 0;
  TN_TRY(tn_device_current(&device));
  TN_TRY(tn_check(device, tenon_device_free_bytes(device->handle, &unused_bytes)));
  TN_TRY(tn_check(device, tenon_memory_stats(device->handle, TENON_MEM_DEVICE, &pool)));
  const size_t all_bytes = tenon_device_describe(device->handle)->memory_bytes;
  if (free_bytes) *free_bytes = tn_smaller(unused_bytes + pool.idle_bytes, all_bytes);
  if (total_bytes) *total_bytes = all_bytes;
  return cudaSuccess;
}

static cudaError_t get_attributes(struct cudaPointerAttributes *attributes, const void *pointer) {
  tn_device *device = NULL;
  tenon_pointer_info info;
  TN_VALID(attributes);
  TN_TRY(describe(pointer, &device, &info));
  const enum cudaMemoryType type = type_of(&info);
  const bool is_known = type != cudaMemoryTypeUnregistered;
  *attributes = (struct cudaPointerAttributes){.type = type,
                                               .device = is_known ? info.device_index : cudaInvalidDeviceId,
                                               .devicePointer = is_known ? (void *)pointer : NULL,
                                               .hostPointer = type == cudaMemoryTypeDevice ? NULL : (void *)pointer};
  return cudaSuccess;
}

cudaError_t cudaMalloc(void **pointer, size_t bytes) {
  tn_device *device = NULL;
  return tn_result(allocate(pointer, TENON_MEM_DEVICE, bytes, &device));
}

cudaError_t cudaMallocManaged(void **pointer, size_t bytes, unsigned flags) {
  tn_device *device = NULL;
  if (flags != cudaMemAttachGlobal && flags != cudaMemAttachHost) return tn_result(cudaErrorInvalidValue);
  return tn_result(
      allocate(pointer, flags == cudaMemAttachHost ? TENON_MEM_MANAGED_HOST : TENON_MEM_MANAGED, bytes, &device));
}

cudaError_t cudaMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height) {
  return tn_result(allocate_pitched(pointer, pitch, (struct cudaExtent){width, height, 1}));
}

cudaError_t cudaMalloc3D(struct cudaPitchedPtr *pointer, struct cudaExtent extent) {
  if (!pointer) return tn_result(cudaErrorInvalidValue);
  *pointer = (struct cudaPitchedPtr){.xsize = extent.width, .ysize = extent.height};
  return tn_result(allocate_pitched(&pointer->ptr, &pointer->pitch, extent));
}

cudaError_t cudaMallocHost(void **pointer, size_t bytes) { return tn_result(allocate_pinned(pointer, bytes, 0)); }
cudaError_t cudaHostAlloc(void **pointer, size_t bytes, unsigned flags) {
  return tn_result(allocate_pinned(pointer, bytes, flags));
}
cudaError_t cudaFree(void *pointer) { return tn_result(release(pointer, false)); }
cudaError_t cudaFreeHost(void *pointer) { return tn_result(release(pointer, true)); }
cudaError_t cudaHostRegister(void *pointer, size_t bytes, unsigned flags) {
  return tn_result(register_host(pointer, bytes, flags));
}
cudaError_t cudaHostUnregister(void *pointer) { return tn_result(unregister_host(pointer)); }
cudaError_t cudaHostGetDevicePointer(void **pointer, void *host, unsigned flags) {
  return tn_result(get_device_pointer(pointer, host, flags));
}
cudaError_t cudaHostGetFlags(unsigned *flags, void *host) { return tn_result(get_host_flags(flags, host)); }
cudaError_t cudaMemGetInfo(size_t *freeBytes, size_t *totalBytes) { return tn_result(get_info(freeBytes, totalBytes)); }
cudaError_t cudaPointerGetAttributes(struct cudaPointerAttributes *attributes, const void *pointer) {
  return tn_result(get_attributes(attributes, pointer));
}
