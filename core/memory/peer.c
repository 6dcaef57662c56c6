/* Letting one device's kernels use another's memory. */
#include "core/memory/operand.h"

static tenon_status check_peer(const tenon_device *device, int peer_index) {
  TN_REQUIRE_DEVICE(device);
  if (peer_index >= 0 && peer_index < device->backend.device_count) return TENON_OK;
  return tn_fail(TENON_ERR_NO_DEVICE, "there is no device %s:%d; the backend has %d, numbered from 0",
                 device->info.backend, peer_index, device->backend.device_count);
}

static tenon_status can_reach(const tenon_device *device, int peer_index, bool *can) {
  TN_REQUIRE_OUT(can);
  const tenon_status status = check_peer(device, peer_index);
  if (status != TENON_OK) return status;
  *can = peer_index == device->info.index || device->traits.host_addressable;
  return *can || !device->ops->peer_possible ? TENON_OK : device->ops->peer_possible(device->native, peer_index, can);
}

tenon_status tenon_device_can_reach(tenon_device *device, int peer_index, bool *can) {
  return TN_PUBLIC(can_reach(device, peer_index, can));
}

tenon_status tenon_device_enable_peer(tenon_device *device, int peer_index) {
  const tenon_status status = check_peer(device, peer_index);
  return TN_PUBLIC(status == TENON_OK ? tn_enable_peer(device, peer_index) : status);
}
