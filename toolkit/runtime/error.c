/* The thread's last error, and CUDA's code for each of Tenon's failures. */
#include <search.h>
#include <stdio.h>

#include "support/text.h"
#include "toolkit/runtime/internal.h"

atomic_bool tn_is_exiting;

static _Thread_local cudaError_t last_error;

void tn_note_error(cudaError_t error) {
  if (error != cudaErrorNotReady) last_error = error;
}

cudaError_t cudaPeekAtLastError(void) { return last_error; }

cudaError_t cudaGetLastError(void) {
  const cudaError_t error = last_error;
  last_error = cudaSuccess;
  return error;
}

static int by_text(const void *first, const void *second) { return strcmp(first, second); }

void tn_complain(const char *message) {
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  static void *printed;
  pthread_mutex_lock(&lock);
  if (!tfind(message, &printed, by_text)) {
    fprintf(stderr, "tenon: %s\n", message);
    char *kept = strdup(message);
    if (kept && !tsearch(kept, &printed, by_text)) free(kept);
  }
  pthread_mutex_unlock(&lock); /* NOLINT(clang-analyzer-unix.Malloc): the tree keeps it */
}

static cudaError_t note_fault(tn_device *device) {
  static const cudaError_t CODES[] = {[TENON_FAULT_OTHER] = cudaErrorLaunchFailure,
                                      [TENON_FAULT_ASSERT] = cudaErrorAssert,
                                      [TENON_FAULT_ADDRESS] = cudaErrorIllegalAddress,
                                      [TENON_FAULT_ALIGNMENT] = cudaErrorMisalignedAddress,
                                      [TENON_FAULT_INSTRUCTION] = cudaErrorIllegalInstruction,
                                      [TENON_FAULT_STACK] = cudaErrorHardwareStackError,
                                      [TENON_FAULT_TIMEOUT] = cudaErrorLaunchTimeout};
  const size_t kind = tenon_device_fault(device->handle);
  const cudaError_t code = kind < TN_COUNT(CODES) ? CODES[kind] : cudaErrorLaunchFailure;
  cudaError_t earlier = cudaSuccess;
  if (!atomic_compare_exchange_strong(&device->fault, &earlier, code)) return earlier;
  tn_complain(tenon_last_error());
  return code;
}

static cudaError_t explained(cudaError_t error) {
  tn_complain(tenon_last_error());
  return error;
}

cudaError_t tn_translate(tn_device *device, tenon_status status) {
  switch (status) {
    case TENON_OK: return cudaSuccess;
    case TENON_ERR_INVALID:
    case TENON_ERR_LAUNCH: return cudaErrorInvalidValue;
    case TENON_ERR_NO_MEMORY: return cudaErrorMemoryAllocation;
    case TENON_ERR_FAULT: return device ? note_fault(device) : explained(cudaErrorLaunchFailure);
    case TENON_ERR_UNSUPPORTED: return explained(cudaErrorNotSupported);
    case TENON_ERR_CONFIG: return explained(cudaErrorInitializationError);
    case TENON_ERR_NO_DEVICE: return explained(cudaErrorNoDevice);
    case TENON_ERR_COMPILE: return explained(cudaErrorNoKernelImageForDevice);
    case TENON_ERR_NOT_FOUND: return explained(cudaErrorSymbolNotFound);
    case TENON_ERR_TIMEOUT: return explained(cudaErrorTimeout);
    case TENON_ERR_IO: return explained(cudaErrorOperatingSystem);
    /* Static destructors meet a driver that has shut down. Thrust and others accept this code from them. */
    default: return tn_is_exiting ? cudaErrorCudartUnloading : explained(cudaErrorUnknown);
  }
}
