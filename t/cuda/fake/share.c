/* The fake driver's peer access, and its handles for other processes. An import is new memory of the same size. */
#include <string.h>
#include <unistd.h>

#include "t/cuda/fake/state.h"

typedef struct {
  size_t bytes;
  pid_t process;
} exported;

CUresult cuIpcGetMemHandle(CUipcMemHandle *pHandle, CUdeviceptr dptr) {
  FAKE_CALL(A_CONTEXT);
  const fake_object *memory = fake_use(&call, DEVICE_MEMORY, fake_address(dptr));
  if (memory) memcpy(pHandle, &(exported){memory->bytes, getpid()}, sizeof(exported));
  return call.error;
}

CUresult cuIpcOpenMemHandle(CUdeviceptr *pdptr, CUipcMemHandle handle, unsigned Flags) {
  FAKE_CALL(A_CONTEXT);
  exported origin;
  memcpy(&origin, &handle, sizeof origin);
  fake_require(&call, origin.bytes && origin.process != getpid(), "a handle from another process");
  fake_require(&call, Flags == CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS, "peer access as needed");
  const fake_object *memory = fake_new(&call, IMPORTED_MEMORY, origin.bytes);
  if (memory) *pdptr = (uintptr_t)memory->data;
  return call.error;
}

CUresult cuIpcCloseMemHandle(CUdeviceptr dptr) {
  FAKE_CALL(A_CONTEXT);
  return fake_delete(&call, fake_find(&call, IMPORTED_MEMORY, fake_address(dptr)));
}

CUresult cuDeviceCanAccessPeer(int *canAccessPeer, CUdevice dev, CUdevice peerDev) {
  FAKE_CALL(ANY_CONTEXT);
  if (!call.error) *canAccessPeer = dev != peerDev && !fake_cuda.peers_are_apart;
  return call.error;
}

CUresult cuCtxEnablePeerAccess(CUcontext peerContext, unsigned Flags) {
  FAKE_CALL(A_CONTEXT);
  const int device = fake_current_device();
  const int peer = fake_device_of(peerContext);
  if (!fake_require(&call, device >= 0 && peer >= 0 && peer != device && Flags == 0, "another live context")) {
    return call.error;
  }
  if (fake_cuda.peers_are_apart) return CUDA_ERROR_PEER_ACCESS_UNSUPPORTED;
  if (fake_cuda.reaches[device][peer]) return CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED;
  fake_cuda.reaches[device][peer] = true;
  return CUDA_SUCCESS;
}
