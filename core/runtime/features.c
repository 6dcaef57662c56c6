/* Which features a device has, and why not. */
#include <string.h>

#include "core/runtime/device.h"

static tenon_support lacking(const char **reason, const char *why) {
  *reason = why;
  return TENON_SUPPORT_NONE;
}

static tenon_support find_support(const tenon_device *device, const char *feature, const char **reason) {
  static const char *const ASKED_OF_BACKEND[] = {"managed", "concurrent-managed", "cooperative"};
  if (!device || !feature) return lacking(reason, "the device or the feature is NULL");
  if (tn_device_is_inherited(device)) return lacking(reason, "the device was opened before fork, and is the parent's");
  if (strcmp(feature, "kernels") == 0 || strcmp(feature, "graphs") == 0) return TENON_SUPPORT_FULL;
  if (strcmp(feature, "sharing") == 0) {
    return device->ops->memory_export ? TENON_SUPPORT_FULL : lacking(reason, "the backend exports no memory");
  }
  for (size_t i = 0; i < TN_COUNT(ASKED_OF_BACKEND); i++) {
    if (strcmp(feature, ASKED_OF_BACKEND[i]) == 0) return device->ops->device_supports(device->native, feature, reason);
  }
  return lacking(reason,
                 "no such feature; there are kernels, managed, concurrent-managed, cooperative, graphs and sharing");
}

tenon_support tenon_device_supports(const tenon_device *device, const char *feature, const char **reason) {
  const char *why = NULL;
  tenon_support support = find_support(device, feature, &why);
  if (support == TENON_SUPPORT_FULL) {
    why = device->ops->experimental ? device->ops->experimental : "";
    if (*why) support = TENON_SUPPORT_EXPERIMENTAL;
  }
  if (reason) *reason = why ? why : "the backend gives no reason";
  return support;
}

tenon_status tn_require_feature(const tenon_device *device, const char *feature) {
  const char *reason = NULL;
  if (tenon_device_supports(device, feature, &reason) != TENON_SUPPORT_NONE) return TENON_OK;
  return tn_fail(TENON_ERR_UNSUPPORTED, "%s:%d does not support \"%s\": %s", device->info.backend, device->info.index,
                 feature, reason);
}
