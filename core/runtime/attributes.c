/* What a backend may say of a device beyond its traits, and the limits that can be set on one. */
#include <tenon/native.h>

#include "core/runtime/device.h"

static tenon_status fail_as_lacking(const tenon_device *device, const char *what) {
  return tn_fail(TENON_ERR_UNSUPPORTED, "a device of the %s backend has no %s", device->info.backend, what);
}

static tenon_status read_uuid(const tenon_device *device, tenon_uuid *uuid) {
  TN_REQUIRE(uuid);
  *uuid = (tenon_uuid){0};
  TN_REQUIRE_DEVICE(device);
  return device->ops->device_uuid ? device->ops->device_uuid(device->native, uuid) : fail_as_lacking(device, "UUID");
}

static tenon_status read_cuda_attribute(const tenon_device *device, int attribute, int *value) {
  TN_REQUIRE_OUT(value);
  TN_REQUIRE_DEVICE(device);
  if (!device->ops->device_cuda_attribute) return fail_as_lacking(device, "attributes of CUDA's");
  return device->ops->device_cuda_attribute(device->native, attribute, value);
}

static tenon_status access_limit(const tenon_device *device, tenon_limit limit, bool set, size_t *bytes) {
  if (!set) TN_REQUIRE_OUT(bytes);
  TN_REQUIRE_DEVICE(device);
  if ((unsigned)limit > TENON_LIMIT_HEAP) {
    return tn_fail(TENON_ERR_INVALID, "%d is not a limit; use a TENON_LIMIT_ constant", (int)limit);
  }
  if (!device->ops->device_limit) return fail_as_lacking(device, "limits to read or set");
  return device->ops->device_limit(device->native, limit, set, bytes);
}

tenon_status tenon_device_uuid(tenon_device *device, tenon_uuid *uuid) { return TN_PUBLIC(read_uuid(device, uuid)); }

tenon_status tenon_device_cuda_attribute(tenon_device *device, int attribute, int *value) {
  return TN_PUBLIC(read_cuda_attribute(device, attribute, value));
}

tenon_status tenon_device_get_limit(tenon_device *device, tenon_limit limit, size_t *bytes) {
  return TN_PUBLIC(access_limit(device, limit, false, bytes));
}

tenon_status tenon_device_set_limit(tenon_device *device, tenon_limit limit, size_t bytes) {
  return TN_PUBLIC(access_limit(device, limit, true, &bytes));
}

tenon_fault tenon_device_fault(tenon_device *device) {
  if (!device || !tn_device_is_usable(device) || !device->ops->device_fault) return TENON_FAULT_OTHER;
  return device->ops->device_fault(device->native);
}
