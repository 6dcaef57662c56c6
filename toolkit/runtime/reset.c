/* Waiting for all of a device, and resetting it. */
#include "toolkit/runtime/internal.h"

/* The handle stays, which is far quicker, unless only a new one can be rid of a fault. */
static void reset(tn_device *device) {
  (void)tn_streams_sync(device);
  tn_executables_reset(device);
  tn_streams_destroy(device);
  tn_events_destroy(device);
  tn_program_unload(device);
  tn_textures_destroy(device);
  tn_allocations_free(device);
  tenon_device *handle = device->handle;
  (void)tenon_pool_trim(handle, 0);

  device->flags = 0;
  device->cache_config = cudaFuncCachePreferNone;
  device->pool = NULL;
  memset(device->is_limit_set, 0, sizeof device->is_limit_set);
  for (int i = 0; i < tn_device_count; i++) device->reaches[i] = tn_devices[i].reaches[device->ordinal] = false;
  if (!device->fault) return;
  device->handle = NULL;
  device->fault = cudaSuccess;
  tenon_device_close(handle);
}

cudaError_t cudaDeviceReset(void) {
  tn_device *device = NULL;
  const cudaError_t error = tn_device_of_thread(&device);
  if (!error) reset(device);
  return tn_result(error);
}

static cudaError_t synchronize(tn_device *device) {
  TN_TRY(tn_capture_refuse_device(device, false));
  TN_TRY(tn_streams_sync(device));
  tn_executables_sweep();
  return cudaSuccess;
}

cudaError_t cudaDeviceSynchronize(void) {
  tn_device *device = NULL;
  const cudaError_t error = tn_device_current(&device);
  return tn_result(error ? error : synchronize(device));
}

cudaError_t cudaThreadSynchronize(void) { return cudaDeviceSynchronize(); }
cudaError_t cudaThreadExit(void) { return cudaDeviceReset(); }
