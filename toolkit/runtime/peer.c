/* Access from one device's kernels to another's memory. */
#include "toolkit/runtime/internal.h"

static cudaError_t can_access(int *can, int ordinal, int peer) {
  tn_device *device = NULL;
  bool reaches = false;
  TN_VALID(can);
  TN_TRY(tn_device_check_ordinal(peer));
  TN_TRY(tn_device_open(ordinal, &device));
  TN_TRY(tn_check(device, tenon_device_can_reach(device->handle, peer, &reaches)));
  *can = reaches && peer != ordinal;
  return cudaSuccess;
}

static cudaError_t enable(int peer, unsigned flags) {
  tn_device *device = NULL;
  tn_device *other = NULL;
  int can = 0;
  TN_VALID(flags == 0);
  TN_TRY(tn_device_current(&device));
  TN_TRY(tn_device_at(peer, &other));
  if (other == device) return cudaErrorInvalidDevice;
  if (device->reaches[peer]) return cudaErrorPeerAccessAlreadyEnabled;
  TN_TRY(can_access(&can, device->ordinal, peer));
  if (!can) return cudaErrorPeerAccessUnsupported;
  TN_TRY(tn_check(device, tenon_device_enable_peer(device->handle, peer)));
  device->reaches[peer] = true;
  return cudaSuccess;
}

/* The mapping stays, since Tenon's own transfers may be using it. */
static cudaError_t disable(int peer) {
  tn_device *device = NULL;
  TN_TRY(tn_device_current(&device));
  TN_TRY(tn_device_check_ordinal(peer));
  if (!device->reaches[peer]) return cudaErrorPeerAccessNotEnabled;
  device->reaches[peer] = false;
  return cudaSuccess;
}

static cudaError_t get_attribute(int *value, enum cudaDeviceP2PAttr attribute, int ordinal, int peer) {
  TN_VALID(attribute >= cudaDevP2PAttrPerformanceRank && attribute <= cudaDevP2PAttrCudaArrayAccessSupported);
  TN_TRY(can_access(value, ordinal, peer));
  if (attribute != cudaDevP2PAttrAccessSupported) *value = 0;
  return ordinal == peer ? cudaErrorInvalidDevice : cudaSuccess;
}

cudaError_t cudaDeviceCanAccessPeer(int *can, int device, int peer) { return tn_result(can_access(can, device, peer)); }
cudaError_t cudaDeviceEnablePeerAccess(int peer, unsigned flags) { return tn_result(enable(peer, flags)); }
cudaError_t cudaDeviceDisablePeerAccess(int peer) { return tn_result(disable(peer)); }

cudaError_t cudaDeviceGetP2PAttribute(int *value, enum cudaDeviceP2PAttr attribute, int device, int peer) {
  return tn_result(get_attribute(value, attribute, device, peer));
}
