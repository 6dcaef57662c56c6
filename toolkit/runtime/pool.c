/* Allocation in a stream's order. Each of CUDA's pools is an account; the memory comes from the device's one pool in
 * Tenon. */
#include "support/sizes.h"
#include "toolkit/runtime/accounts.h"

static tn_pool *new_pool(tn_device *device, size_t most_bytes) {
  tn_pool *pool = calloc(1, sizeof *pool + (size_t)tn_device_count * sizeof *pool->is_open_to);
  if (!pool) return NULL;
  pool->device = device;
  pool->most_bytes = most_bytes ? most_bytes : SIZE_MAX;
  for (size_t i = 0; i < TN_REUSE_POLICY_COUNT; i++) pool->reuse_policies[i] = 1;
  pool->is_open_to[device->ordinal] = true;
  return pool;
}

static bool charge(tn_pool *pool, size_t bytes) {
  tn_allocations_lock();
  const bool fits = bytes <= pool->most_bytes - pool->used_bytes;
  if (fits) pool->used_bytes += bytes;
  pool->reserved_bytes = tn_larger(pool->reserved_bytes, pool->used_bytes);
  pool->peak_used_bytes = tn_larger(pool->peak_used_bytes, pool->used_bytes);
  pool->peak_reserved_bytes = tn_larger(pool->peak_reserved_bytes, pool->reserved_bytes);
  tn_allocations_unlock();
  return fits;
}

static cudaError_t get_pool(tn_pool **pool, int ordinal, bool is_default) {
  tn_device *device = NULL;
  TN_VALID(pool);
  TN_TRY(tn_device_at(ordinal, &device));
  tn_allocations_lock();
  if (!device->default_pool) device->default_pool = new_pool(device, 0);
  *pool = device->pool && !is_default ? device->pool : device->default_pool;
  tn_allocations_unlock();
  return *pool ? cudaSuccess : cudaErrorMemoryAllocation;
}

static cudaError_t allocate_in_graph(void **pointer, size_t bytes, tn_device *device, tn_stream *stream) {
  TN_TRY(tn_graph_memory_create(device, bytes, pointer));
  const cudaError_t error =
      tn_submit(stream, &(tn_work){cudaGraphNodeTypeMemAlloc, stream->device, .memory = *pointer});
  tn_graph_memory_release(*pointer);
  return error;
}

/* `pool` is NULL for that of the stream's device. */
static cudaError_t allocate(void **pointer, size_t bytes, tn_pool *pool, cudaStream_t handle) {
  tn_stream *stream = NULL;
  TN_VALID(pointer);
  *pointer = NULL;
  TN_TRY(tn_stream_find(handle, &stream));
  if (!pool) TN_TRY(get_pool(&pool, stream->device->ordinal, false));
  if (!bytes) return cudaSuccess;
  tn_device *device = pool->device;
  if (stream->capture) return allocate_in_graph(pointer, bytes, device, stream);

  const bool is_local = device == stream->device && !stream->is_wrapped;
  TN_TRY(tn_check(device, is_local ? tenon_alloc_async(stream->queue, bytes, pointer)
                                   : tenon_alloc(device->handle, TENON_MEM_DEVICE, bytes, pointer)));
  const bool is_charged = charge(pool, bytes);
  if (is_charged && !tn_allocation_enter(&(tn_allocation){*pointer, bytes, device, .pool = pool})) return cudaSuccess;
  tn_allocations_lock();
  if (is_charged) tn_pool_give_back(pool, bytes);
  tn_allocations_unlock();
  (void)tenon_free_async(stream->queue, *pointer);
  *pointer = NULL;
  return cudaErrorMemoryAllocation;
}

static cudaError_t release(void *pointer, cudaStream_t handle) {
  tn_stream *stream = NULL;
  TN_TRY(tn_stream_find(handle, &stream));
  if (!pointer) return cudaSuccess;
  if (stream->capture)
    return tn_submit(stream, &(tn_work){cudaGraphNodeTypeMemFree, stream->device, .memory = pointer});
  TN_VALID(tn_memory_type(stream->device, pointer) == cudaMemoryTypeDevice);
  return tn_free(stream->device, pointer, stream->queue);
}

static cudaError_t create(tn_pool **pool, const struct cudaMemPoolProps *properties) {
  tn_device *device = NULL;
  TN_VALID(pool && properties && properties->allocType != cudaMemAllocationTypeInvalid &&
           properties->location.type != cudaMemLocationTypeInvalid);
  if (properties->allocType != cudaMemAllocationTypePinned || properties->location.type != cudaMemLocationTypeDevice ||
      properties->handleTypes != cudaMemHandleTypeNone) {
    tn_complain("cudaMemPoolCreate: only pools of device memory that is not exported are provided");
    return cudaErrorNotSupported;
  }
  TN_TRY(tn_device_at(properties->location.id, &device));
  *pool = new_pool(device, properties->maxSize);
  return *pool ? cudaSuccess : cudaErrorMemoryAllocation;
}

static cudaError_t destroy(tn_pool *pool) {
  TN_VALID(pool && pool != pool->device->default_pool);
  tn_allocations_lock();
  if (pool->device->pool == pool) pool->device->pool = NULL;
  pool->is_destroyed = true;
  tn_pool_give_back(pool, 0);
  tn_allocations_unlock();
  return cudaSuccess;
}

static cudaError_t set_pool(int ordinal, tn_pool *pool) {
  TN_TRY(tn_device_check_ordinal(ordinal));
  TN_VALID(pool && pool->device->ordinal == ordinal);
  tn_allocations_lock();
  pool->device->pool = pool;
  tn_allocations_unlock();
  return cudaSuccess;
}

static cudaError_t trim(tn_pool *pool, size_t keep_bytes) {
  TN_VALID(pool);
  tn_allocations_lock();
  pool->reserved_bytes = tn_larger(pool->used_bytes, tn_smaller(pool->reserved_bytes, keep_bytes));
  tn_allocations_unlock();
  return tn_check(pool->device, tenon_pool_trim(pool->device->handle, keep_bytes));
}

/* Under the lock, as is the next. */
static cudaError_t write_attribute(tn_pool *pool, enum cudaMemPoolAttr attribute, const void *value) {
  if (attribute <= cudaMemPoolReuseAllowInternalDependencies) {
    pool->reuse_policies[attribute - 1] = *(const int *)value != 0;
    return cudaSuccess;
  }
  const uint64_t number = *(const uint64_t *)value;
  switch (attribute) {
    case cudaMemPoolAttrReleaseThreshold: pool->release_threshold = number; return cudaSuccess;
    case cudaMemPoolAttrReservedMemHigh:
      TN_VALID(number == 0);
      pool->peak_reserved_bytes = pool->reserved_bytes;
      return cudaSuccess;
    case cudaMemPoolAttrUsedMemHigh:
      TN_VALID(number == 0);
      pool->peak_used_bytes = pool->used_bytes;
      return cudaSuccess;
    default: return cudaErrorInvalidValue;
  }
}

static void read_attribute(const tn_pool *pool, enum cudaMemPoolAttr attribute, void *value) {
  switch (attribute) {
    case cudaMemPoolAttrReleaseThreshold: *(uint64_t *)value = pool->release_threshold; break;
    case cudaMemPoolAttrReservedMemCurrent: *(uint64_t *)value = pool->reserved_bytes; break;
    case cudaMemPoolAttrReservedMemHigh: *(uint64_t *)value = pool->peak_reserved_bytes; break;
    case cudaMemPoolAttrUsedMemCurrent: *(uint64_t *)value = pool->used_bytes; break;
    case cudaMemPoolAttrUsedMemHigh: *(uint64_t *)value = pool->peak_used_bytes; break;
    default: *(int *)value = pool->reuse_policies[attribute - 1];
  }
}

static cudaError_t access_attribute(tn_pool *pool, enum cudaMemPoolAttr attribute, void *value, bool writes) {
  TN_VALID(pool && value && attribute >= cudaMemPoolReuseFollowEventDependencies &&
           attribute <= cudaMemPoolAttrUsedMemHigh);
  tn_allocations_lock();
  const cudaError_t error = writes ? write_attribute(pool, attribute, value) : cudaSuccess;
  if (!writes) read_attribute(pool, attribute, value);
  tn_allocations_unlock();
  return error;
}

static cudaError_t set_access(tn_pool *pool, const struct cudaMemAccessDesc *list, size_t count) {
  TN_VALID(pool && (list || !count));
  for (size_t i = 0; i < count; i++) {
    tn_device *device = NULL;
    const bool opens = list[i].flags != cudaMemAccessFlagsProtNone;
    TN_VALID(list[i].location.type == cudaMemLocationTypeDevice);
    TN_TRY(tn_device_at(list[i].location.id, &device));
    if (device == pool->device && !opens) return cudaErrorInvalidDevice;
    if (opens) TN_TRY(tn_check(device, tenon_device_enable_peer(device->handle, pool->device->ordinal)));
    pool->is_open_to[device->ordinal] = opens;
  }
  return cudaSuccess;
}

static cudaError_t get_access(enum cudaMemAccessFlags *flags, const tn_pool *pool,
                              const struct cudaMemLocation *location) {
  TN_VALID(flags && pool && location && location->type == cudaMemLocationTypeDevice);
  TN_TRY(tn_device_check_ordinal(location->id));
  *flags = pool->is_open_to[location->id] ? cudaMemAccessFlagsProtReadWrite : cudaMemAccessFlagsProtNone;
  return cudaSuccess;
}

static bool is_peak(enum cudaGraphMemAttributeType attribute) {
  return attribute == cudaGraphMemAttrUsedMemHigh || attribute == cudaGraphMemAttrReservedMemHigh;
}

static cudaError_t get_graph_attribute(int ordinal, enum cudaGraphMemAttributeType attribute, uint64_t *value) {
  tn_device *device = NULL;
  TN_VALID(value && (unsigned)attribute <= cudaGraphMemAttrReservedMemHigh);
  TN_TRY(tn_device_at(ordinal, &device));
  tn_allocations_lock();
  *value = is_peak(attribute) ? device->peak_graph_bytes : device->graph_bytes;
  tn_allocations_unlock();
  return cudaSuccess;
}

static cudaError_t set_graph_attribute(int ordinal, enum cudaGraphMemAttributeType attribute, const uint64_t *value) {
  tn_device *device = NULL;
  TN_VALID(value && *value == 0 && is_peak(attribute));
  TN_TRY(tn_device_at(ordinal, &device));
  tn_allocations_lock();
  device->peak_graph_bytes = device->graph_bytes;
  tn_allocations_unlock();
  return cudaSuccess;
}

cudaError_t cudaDeviceGetGraphMemAttribute(int device, enum cudaGraphMemAttributeType attribute, void *value) {
  return tn_result(get_graph_attribute(device, attribute, value));
}
cudaError_t cudaDeviceSetGraphMemAttribute(int device, enum cudaGraphMemAttributeType attribute, void *value) {
  return tn_result(set_graph_attribute(device, attribute, value));
}

cudaError_t cudaDeviceGraphMemTrim(int ordinal) {
  tn_device *device = NULL;
  const cudaError_t error = tn_device_at(ordinal, &device);
  tn_executables_sweep();
  return tn_result(error ? error : tn_check(device, tenon_pool_trim(device->handle, 0)));
}

cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t *pool, int device) {
  return tn_result(get_pool(pool, device, true));
}
cudaError_t cudaDeviceGetMemPool(cudaMemPool_t *pool, int device) { return tn_result(get_pool(pool, device, false)); }
cudaError_t cudaDeviceSetMemPool(int device, cudaMemPool_t pool) { return tn_result(set_pool(device, pool)); }
cudaError_t cudaMemPoolCreate(cudaMemPool_t *pool, const struct cudaMemPoolProps *properties) {
  return tn_result(create(pool, properties));
}
cudaError_t cudaMemPoolDestroy(cudaMemPool_t pool) { return tn_result(destroy(pool)); }
cudaError_t cudaMemPoolTrimTo(cudaMemPool_t pool, size_t keepBytes) { return tn_result(trim(pool, keepBytes)); }
cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t pool, enum cudaMemPoolAttr attribute, void *value) {
  return tn_result(access_attribute(pool, attribute, value, true));
}
cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t pool, enum cudaMemPoolAttr attribute, void *value) {
  return tn_result(access_attribute(pool, attribute, value, false));
}
cudaError_t cudaMemPoolSetAccess(cudaMemPool_t pool, const struct cudaMemAccessDesc *list, size_t count) {
  return tn_result(set_access(pool, list, count));
}
cudaError_t cudaMemPoolGetAccess(enum cudaMemAccessFlags *flags, cudaMemPool_t pool, struct cudaMemLocation *location) {
  return tn_result(get_access(flags, pool, location));
}

/* clang-format off */
TN_DEFINE_BY_STREAM(cudaMallocAsync, (void **pointer, size_t bytes, cudaStream_t stream),
                    allocate(pointer, bytes, NULL, TN_STREAM(stream)))
TN_DEFINE_BY_STREAM(cudaMallocFromPoolAsync, (void **pointer, size_t bytes, cudaMemPool_t pool, cudaStream_t stream),
                    pool ? allocate(pointer, bytes, pool, TN_STREAM(stream)) : cudaErrorInvalidValue)
TN_DEFINE_BY_STREAM(cudaFreeAsync, (void *pointer, cudaStream_t stream), release(pointer, TN_STREAM(stream)))
