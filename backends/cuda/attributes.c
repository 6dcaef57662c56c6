/* Reads and sets what only CUDA's driver has: attributes, limits, priorities and kinds of fault. */
#include "backends/cuda/attributes.h"

#include <cuda.h>

#include "backends/cuda/native.h"
#include "backends/gpu/context_guard.h"

typedef struct {
  CUresult (*uuid)(tenon_uuid *uuid, int device);
  CUresult (*get_limit)(size_t *bytes, CUlimit limit);
  CUresult (*set_limit)(CUlimit limit, size_t bytes);
  CUresult (*priority_range)(int *least, int *greatest);
  CUresult (*stream_create)(void **stream, unsigned flags, int priority);
} own_calls;

static const tn_symbol symbols[] = {{"cuDeviceGetUuid_v2", offsetof(own_calls, uuid)},
                                    {"cuCtxGetLimit", offsetof(own_calls, get_limit)},
                                    {"cuCtxSetLimit", offsetof(own_calls, set_limit)},
                                    {"cuCtxGetStreamPriorityRange", offsetof(own_calls, priority_range)},
                                    {"cuStreamCreateWithPriority", offsetof(own_calls, stream_create)},
                                    {NULL, 0}};

TN_CUDA_DEFINE_LATE_CALLS(own_calls, symbols)

tenon_status tn_cuda_device_uuid(void *handle, tenon_uuid *uuid) {
  const tn_gpu_device *device = handle;
  const tn_gpu_context_guard guard = tn_cuda_enter(&late, device);
  return TN_CUDA_CALL_AND_LEAVE(&guard, uuid, uuid, device->ordinal);
}

tenon_status tn_cuda_device_attribute(void *handle, int attribute, int *value) {
  const tn_gpu_device *device = handle;
  tn_gpu_context_guard guard = tn_gpu_begin(device->driver);
  TN_GPU_CALL(&guard, device_attribute, value, attribute, device->ordinal);
  const tenon_status status = tn_gpu_leave(&guard);
  return guard.error == TN_GPU_INVALID_VALUE ? TENON_ERR_INVALID : status;
}

tenon_status tn_cuda_device_limit(void *device, tenon_limit limit, bool set, size_t *bytes) {
  static const CUlimit LIMITS[] = {[TENON_LIMIT_STACK] = CU_LIMIT_STACK_SIZE,
                                   [TENON_LIMIT_PRINTF] = CU_LIMIT_PRINTF_FIFO_SIZE,
                                   [TENON_LIMIT_HEAP] = CU_LIMIT_MALLOC_HEAP_SIZE};
  const tn_gpu_context_guard guard = tn_cuda_enter(&late, device);
  return set ? TN_CUDA_CALL_AND_LEAVE(&guard, set_limit, LIMITS[limit], *bytes)
             : TN_CUDA_CALL_AND_LEAVE(&guard, get_limit, bytes, LIMITS[limit]);
}

/* After a fault, every call in the context gives its error. */
tenon_fault tn_cuda_device_fault(void *device) {
  tn_gpu_context_guard guard = tn_gpu_enter(device);
  TN_GPU_CALL(&guard, stream_query, NULL);
  tn_gpu_leave_quietly(&guard);
  switch (guard.error) {
    case CUDA_ERROR_ASSERT: return TENON_FAULT_ASSERT;
    case CUDA_ERROR_ILLEGAL_ADDRESS: return TENON_FAULT_ADDRESS;
    case CUDA_ERROR_MISALIGNED_ADDRESS: return TENON_FAULT_ALIGNMENT;
    case CUDA_ERROR_ILLEGAL_INSTRUCTION: return TENON_FAULT_INSTRUCTION;
    case CUDA_ERROR_HARDWARE_STACK_ERROR: return TENON_FAULT_STACK;
    case CUDA_ERROR_LAUNCH_TIMEOUT: return TENON_FAULT_TIMEOUT;
    default: return TENON_FAULT_OTHER;
  }
}

/* CUDA's priorities count down from 0. */
tenon_status tn_cuda_stream_max_priority(void *device, unsigned *priority) {
  int least = 0;
  int greatest = 0;
  const tn_gpu_context_guard guard = tn_cuda_enter(&late, device);
  const tenon_status status = TN_CUDA_CALL_AND_LEAVE(&guard, priority_range, &least, &greatest);
  *priority = (unsigned)-greatest;
  return status;
}

tenon_status tn_cuda_stream_create_with_priority(void *handle, unsigned priority, void **stream_out) {
  tn_gpu_object *stream = tn_gpu_object_new(handle);
  if (!stream) return tn_cuda_out_of_memory();
  const tn_gpu_context_guard guard = tn_cuda_enter(&late, handle);
  const tenon_status status =
      TN_CUDA_CALL_AND_LEAVE(&guard, stream_create, &stream->native, CU_STREAM_NON_BLOCKING, -(int)priority);
  if (status == TENON_OK) {
    *stream_out = stream;
  } else {
    free(stream);
  }
  return status;
}

tenon_status tn_cuda_kernel_resources(void *handle, tenon_kernel_resources *resources) {
  const tn_gpu_object *kernel = handle;
  int constant_bytes = 0;
  int local_bytes = 0;
  int register_count = 0;
  tn_gpu_context_guard guard = tn_gpu_enter(kernel->device);
  TN_GPU_CALL(&guard, kernel_attribute, &constant_bytes, CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES, kernel->native);
  TN_GPU_CALL(&guard, kernel_attribute, &local_bytes, CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, kernel->native);
  TN_GPU_CALL(&guard, kernel_attribute, &register_count, CU_FUNC_ATTRIBUTE_NUM_REGS, kernel->native);
  *resources = (tenon_kernel_resources){(size_t)constant_bytes, (size_t)local_bytes, (size_t)register_count};
  return tn_gpu_leave(&guard);
}
