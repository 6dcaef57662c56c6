/* An open handle of a device. */
#ifndef TN_RUNTIME_DEVICE_H
#define TN_RUNTIME_DEVICE_H

#include <stdatomic.h>

#include "core/base/error.h"
#include "core/base/process.h"
#include "core/plugin/choose.h"

struct tenon_device {
  const tenon_backend *ops;
  void *native;
  unsigned fork_count;
  tenon_device_traits traits;
  tenon_device_info info;
  tn_choice backend;
  tenon_stream *stream; /* holds no reference to the device */
  atomic_size_t references;
};

tenon_status tn_device_open(const char *spec, tenon_device **device_out);
tenon_device *tn_device_retain(tenon_device *device);
void tn_device_release(tenon_device *device);

/* Made before a fork, by the parent. Releasing it, or anything of it, does nothing. */
static inline bool tn_device_is_inherited(const tenon_device *device) { return device->fork_count != tn_fork_count; }

/* Whether two handles are of one device. */
static inline bool tn_same_device(const tenon_device *first, const tenon_device *second) {
  return first->ops == second->ops && first->info.index == second->info.index;
}

/* TENON_ERR_INVALID, naming `thing`, unless its device is the stream's. */
tenon_status tn_require_same_device(const tenon_device *of_stream, const tenon_device *of_thing, const char *thing);

/* TENON_ERR_UNSUPPORTED, with the reason, unless the device has the feature. */
tenon_status tn_require_feature(const tenon_device *device, const char *feature);

#define TN_REQUIRE_USABLE_(object, device)                                                                      \
  do {                                                                                                          \
    TN_REQUIRE(object);                                                                                         \
    if (tn_device_is_inherited(device)) {                                                                       \
      return tn_fail(TENON_ERR_UNSUPPORTED,                                                                     \
                     "the " #object " was made before fork, and is the parent's; open devices after the fork"); \
    }                                                                                                           \
  } while (0)

/* Requires a device, or an object that has one, that this process can use. */
#define TN_REQUIRE_DEVICE(device) TN_REQUIRE_USABLE_(device, device)
#define TN_REQUIRE_OBJECT(object) TN_REQUIRE_USABLE_(object, (object)->device)

#endif
