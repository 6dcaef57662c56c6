/* The calls of the HIP runtime that the plugin makes itself, because they differ from those of tn_gpu_calls. */
#ifndef TN_BACKENDS_HIP_ADAPTERS_H
#define TN_BACKENDS_HIP_ADAPTERS_H

#include <hip/hip_runtime_api.h>

#include "backends/hip/internal.h"

/* Each has the type that HIP's header gives it, and the name after the header's own renaming. */
// clang-format off
#define TN_HIP_OWN_CALLS(X)                                                                                         \
  X(hipInit) X(hipRuntimeGetVersion) X(hipGetDevice) X(hipSetDevice) X(hipGetDevicePropertiesR0600)                 \
  X(hipExtMallocWithFlags) X(hipHostMalloc) X(hipHostRegister) X(hipHostUnregister) X(hipHostGetDevicePointer)      \
  X(hipPointerGetAttributes) X(hipMemGetAddressRange) X(hipMemcpyAsync) X(hipMemcpy3DAsync)                         \
  X(hipDeviceEnablePeerAccess) X(hipStreamGetDevice) X(hipModuleOccupancyMaxPotentialBlockSize) X(hipModuleLaunchKernel)
// clang-format on

#define TN_HIP_DECLARE_(name) __typeof__ (&(name))(name);
typedef struct {
  TN_HIP_OWN_CALLS(TN_HIP_DECLARE_)
} tn_hip_calls;

/* Filled once the runtime has started. */
extern tn_hip_calls tn_hip;

/* Puts an adapter in the place of each call that differs. */
void tn_hip_adapt(tn_gpu_calls *calls);

#endif
