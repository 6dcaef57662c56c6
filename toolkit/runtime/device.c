/* Opening devices, the thread's current one, and what can be set on each. */
#include <stdio.h>

#include "support/text.h"
#include "toolkit/runtime/internal.h"

enum { SPEC_BYTES = 16, MOST_STACK_BYTES = 512 << 10 };

static pthread_mutex_t open_lock = PTHREAD_MUTEX_INITIALIZER;
static _Atomic(tn_device *) configured; /* the one that tenon.conf picks, which a thread starts with */
static _Thread_local tn_device *current;

/* Under open_lock. */
static cudaError_t open_by_spec(const char *spec, tn_device **device_out) {
  tenon_device *handle = NULL;
  TN_TRY(tn_check(NULL, tenon_device_open(spec, &handle)));
  const int ordinal = tenon_device_describe(handle)->index;
  if (ordinal >= tn_device_count) { /* the configuration has changed since they were counted */
    tenon_device_close(handle);
    return cudaErrorInvalidDevice;
  }
  tn_device *device = *device_out = &tn_devices[ordinal];
  const cudaError_t error = device->handle ? cudaSuccess : tn_stream_open_legacy(device, handle);
  if (error || device->handle) {
    tenon_device_close(handle);
    return error;
  }
  device->handle = handle;
  tn_program_preload(device);
  /* Handlers run in reverse, so this one comes before those that the driver and the trace have just added. */
  return tn_is_exiting || atexit(tn_finish_at_exit) == 0 ? cudaSuccess : cudaErrorMemoryAllocation;
}

cudaError_t tn_device_open(int ordinal, tn_device **device) {
  TN_TRY(tn_device_check_ordinal(ordinal));
  *device = &tn_devices[ordinal];
  if ((*device)->handle) return cudaSuccess;
  char spec[SPEC_BYTES];
  snprintf(spec, sizeof spec, ":%d", ordinal);
  pthread_mutex_lock(&open_lock);
  const cudaError_t error = (*device)->handle ? cudaSuccess : open_by_spec(spec, device);
  pthread_mutex_unlock(&open_lock);
  return error;
}

static cudaError_t take_configured(void) {
  TN_TRY(tn_devices_find());
  pthread_mutex_lock(&open_lock);
  tn_device *device = configured;
  const cudaError_t error = device ? cudaSuccess : open_by_spec(NULL, &device);
  if (!error) configured = current = device;
  pthread_mutex_unlock(&open_lock);
  return error;
}

cudaError_t tn_device_of_thread(tn_device **device) {
  *device = current;
  if (*device && (*device)->handle) return cudaSuccess;
  if (!current) TN_TRY(take_configured());
  return tn_device_open(current->ordinal, device);
}

cudaError_t tn_device_at(int ordinal, tn_device **device) {
  TN_TRY(tn_device_open(ordinal, device));
  return (*device)->fault;
}

cudaError_t tn_device_current(tn_device **device) {
  TN_TRY(tn_device_of_thread(device));
  return (*device)->fault;
}

static cudaError_t give_version(int *version) {
  TN_VALID(version);
  *version = CUDART_VERSION;
  return cudaSuccess;
}

cudaError_t cudaDriverGetVersion(int *version) { return tn_result(give_version(version)); }
cudaError_t cudaRuntimeGetVersion(int *version) { return tn_result(give_version(version)); }

cudaError_t cudaGetDeviceCount(int *count) {
  const cudaError_t error = count ? tn_devices_find() : cudaErrorInvalidValue;
  if (count) *count = tn_device_count;
  return tn_result(error);
}

cudaError_t cudaGetDevice(int *ordinal) {
  cudaError_t error = ordinal ? cudaSuccess : cudaErrorInvalidValue;
  if (!error && !current) error = take_configured();
  if (!error) *ordinal = current->ordinal;
  return tn_result(error);
}

cudaError_t cudaSetDevice(int ordinal) {
  tn_device *device = NULL;
  const cudaError_t error = tn_device_open(ordinal, &device);
  if (!error) current = device;
  return tn_result(error);
}

static cudaError_t set_valid_devices(const int *ordinals, int count) {
  TN_VALID(count == 0 || (count > 0 && ordinals));
  for (int i = 0; i < count; i++) TN_TRY(tn_device_check_ordinal(ordinals[i]));
  if (count && !current) current = &tn_devices[ordinals[0]];
  return cudaSuccess;
}

cudaError_t cudaSetValidDevices(int *ordinals, int count) { return tn_result(set_valid_devices(ordinals, count)); }

static cudaError_t set_flags(tn_device *device, unsigned flags) {
  const unsigned schedule = flags & cudaDeviceScheduleMask;
  TN_VALID(flags <= cudaDeviceMask && (schedule & (schedule - 1)) == 0);
  device->flags = flags;
  return cudaSuccess;
}

cudaError_t cudaSetDeviceFlags(unsigned flags) {
  tn_device *device = NULL;
  const cudaError_t error = tn_device_of_thread(&device);
  return tn_result(error ? error : set_flags(device, flags));
}

cudaError_t cudaInitDevice(int ordinal, unsigned deviceFlags, unsigned flags) {
  tn_device *device = NULL;
  const cudaError_t error =
      flags > cudaInitDeviceFlagsAreValid ? cudaErrorInvalidValue : tn_device_open(ordinal, &device);
  return tn_result(error || !flags ? error : set_flags(device, deviceFlags));
}

static cudaError_t current_if(bool is_valid, tn_device **device) {
  return is_valid ? tn_device_current(device) : cudaErrorInvalidValue;
}

cudaError_t cudaGetDeviceFlags(unsigned *flags) {
  tn_device *device = NULL;
  const cudaError_t error = current_if(flags, &device);
  if (!error) *flags = device->flags | cudaDeviceMapHost;
  return tn_result(error);
}

/* The first three are Tenon's too, in the same order. The others are hints, or bound what kernels cannot do here. */
static const size_t DEFAULT_LIMITS[TN_LIMIT_COUNT] = {1024, 1 << 20, 8 << 20, 2, 2048, 64, 0};

static cudaError_t set_limit(enum cudaLimit limit, size_t value) {
  tn_device *device = NULL;
  TN_TRY(tn_device_current(&device));
  if ((unsigned)limit >= TN_LIMIT_COUNT) return cudaErrorUnsupportedLimit;
  TN_VALID(limit != cudaLimitStackSize || value <= MOST_STACK_BYTES);
  if (limit <= cudaLimitMallocHeapSize)
    TN_TRY(tn_check(device, tenon_device_set_limit(device->handle, (tenon_limit)limit, value)));
  device->limits[limit] = value;
  device->is_limit_set[limit] = true;
  return cudaSuccess;
}

static cudaError_t get_limit(size_t *value, enum cudaLimit limit) {
  tn_device *device = NULL;
  TN_TRY(current_if(value, &device));
  if ((unsigned)limit >= TN_LIMIT_COUNT) return cudaErrorUnsupportedLimit;
  size_t actual = SIZE_MAX;
  if (limit <= cudaLimitMallocHeapSize)
    TN_TRY(tn_check(device, tenon_device_get_limit(device->handle, (tenon_limit)limit, &actual)));
  *value = actual == SIZE_MAX ? DEFAULT_LIMITS[limit] : actual;
  /* A driver rounds up a little. A backend that has far more anyway reads back what was set. */
  if (device->is_limit_set[limit] && actual / 2 > device->limits[limit]) *value = device->limits[limit];
  return cudaSuccess;
}

cudaError_t cudaDeviceSetLimit(enum cudaLimit limit, size_t value) { return tn_result(set_limit(limit, value)); }
cudaError_t cudaDeviceGetLimit(size_t *value, enum cudaLimit limit) { return tn_result(get_limit(value, limit)); }

cudaError_t cudaDeviceSetCacheConfig(enum cudaFuncCache config) {
  tn_device *device = NULL;
  const cudaError_t error = current_if((unsigned)config <= cudaFuncCachePreferEqual, &device);
  if (!error) device->cache_config = config;
  return tn_result(error);
}

cudaError_t cudaDeviceGetCacheConfig(enum cudaFuncCache *config) {
  tn_device *device = NULL;
  const cudaError_t error = current_if(config, &device);
  if (!error) *config = device->cache_config;
  return tn_result(error);
}

/* Banks have been four bytes wide on every GPU since Maxwell, where CUDA defines this call to do nothing. */
cudaError_t cudaDeviceSetSharedMemConfig(enum cudaSharedMemConfig config) {
  tn_device *device = NULL;
  return tn_result(current_if((unsigned)config <= cudaSharedMemBankSizeEightByte, &device));
}

cudaError_t cudaDeviceGetSharedMemConfig(enum cudaSharedMemConfig *config) {
  tn_device *device = NULL;
  const cudaError_t error = current_if(config, &device);
  if (!error) *config = cudaSharedMemBankSizeFourByte;
  return tn_result(error);
}

/* Access policies are not passed on, so no line of the cache persists. */
cudaError_t cudaCtxResetPersistingL2Cache(void) {
  tn_device *device = NULL;
  return tn_result(tn_device_current(&device));
}

cudaError_t cudaThreadSetLimit(enum cudaLimit limit, size_t value) { return cudaDeviceSetLimit(limit, value); }
cudaError_t cudaThreadGetLimit(size_t *value, enum cudaLimit limit) { return cudaDeviceGetLimit(value, limit); }
cudaError_t cudaThreadSetCacheConfig(enum cudaFuncCache config) { return cudaDeviceSetCacheConfig(config); }
cudaError_t cudaThreadGetCacheConfig(enum cudaFuncCache *config) { return cudaDeviceGetCacheConfig(config); }

cudaError_t tenon_cuda_get_device(int ordinal, tenon_device **handle) {
  tn_device *device = NULL;
  const cudaError_t error = handle ? tn_device_open(ordinal, &device) : cudaErrorInvalidValue;
  if (handle) *handle = error ? NULL : device->handle;
  if (!error) device->is_handle_shared = true;
  return tn_result(error);
}

static cudaError_t find_ordinal(const tenon_device *handle, int *ordinal) {
  TN_VALID(handle && ordinal);
  const tenon_device_info *info = tenon_device_describe(handle);
  tn_device *device = NULL;
  TN_TRY(tn_device_open(info->index, &device));
  if (strcmp(info->backend, tenon_device_describe(device->handle)->backend) != 0) return cudaErrorInvalidDevice;
  *ordinal = info->index;
  return cudaSuccess;
}

cudaError_t tenon_cuda_get_ordinal(const tenon_device *handle, int *ordinal) {
  return tn_result(find_ordinal(handle, ordinal));
}
