/* Counting the devices, none of which is opened for that. */
#include "toolkit/runtime/internal.h"

tn_device *tn_devices;
atomic_int tn_device_count;

static cudaError_t start_error;

static void count_devices(void) {
  int count = 0;
  start_error = tn_check(NULL, tenon_device_count(NULL, &count));
  if (start_error) return;
  tn_devices = calloc((size_t)count, sizeof *tn_devices);
  bool *reaches = calloc((size_t)count * (size_t)count, sizeof *reaches);
  if (!tn_devices || !reaches) {
    free(reaches);
    start_error = cudaErrorMemoryAllocation;
    return;
  }
  tn_devices->reaches = reaches;
  for (int i = 0; i < count; i++) {
    tn_devices[i].ordinal = i;
    tn_devices[i].reaches = reaches + (size_t)i * (size_t)count;
    pthread_mutex_init(&tn_devices[i].lock, NULL);
  }
  tn_device_count = count;
}

cudaError_t tn_devices_find(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, count_devices);
  return start_error;
}

cudaError_t tn_device_check_ordinal(int ordinal) {
  TN_TRY(tn_devices_find());
  return ordinal >= 0 && ordinal < tn_device_count ? cudaSuccess : cudaErrorInvalidDevice;
}
