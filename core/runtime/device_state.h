/* What a device's handle holds, and whether this thread may use it. */
#ifndef TN_RUNTIME_DEVICE_STATE_H
#define TN_RUNTIME_DEVICE_STATE_H

#include <pthread.h>
#include <stdatomic.h>
#include "core/base/error.h"
#include "core/base/part.h"
#include "core/base/process.h"
#include "core/plugin/choose.h"
#include "core/runtime/host_function.h"

struct tenon_device {
  const tenon_backend *ops;
  void *native;
  unsigned fork_count;
  tenon_device_traits traits;
  tenon_device_info info;
  tn_choice backend;
  tenon_stream *stream; /* holds no reference to the device */
  atomic_size_t references, stream_count;
  atomic_bool has_faulted; /* as some stream has told */
  struct tn_timer *timer;  /* NULL unless the handle is traced */

  /* Made when first needed, and released in this order. They hold no reference either. */
  tn_part side_stream, staging; /* under `lock` */
  tn_part copy_kernels;         /* under `compile_lock`, which is held for as long as they take to compile and load */
  tn_part pools;
  pthread_mutex_t lock, compile_lock;
  uint64_t last_free_epoch; /* which has to be clear before the pools go; under TN_LOCK_MEMORY */
  /* Set by the pools while they hold more than they should, and called by a sync. */
  void (*_Atomic after_sync)(tenon_device *device);
  /* Set by the side stream, and called when the program has made a stream. */
  void (*_Atomic after_new_stream)(tenon_device *device);
};

/* Made before a fork, by the parent. */
static inline bool tn_device_is_inherited(const tenon_device *device) { return device->fork_count != tn_fork_count; }

/* If not, a call would hang or crash: it fails, and a release does nothing. */
static inline bool tn_device_is_usable(const tenon_device *device) {
  return !tn_device_is_inherited(device) && !tn_in_host_function();
}

static inline tenon_status tn_fail_as_unusable(const char *thing) {
  if (tn_in_host_function())
    return tn_fail(TENON_ERR_INVALID, "a host function may not call Tenon; do it after a sync");
  return tn_fail(TENON_ERR_UNSUPPORTED, "the %s was made before fork, and is the parent's; open devices after the fork",
                 thing);
}

/* Whether two handles are of one device. */
static inline bool tn_same_device(const tenon_device *first, const tenon_device *second) {
  return first->ops == second->ops && first->info.index == second->info.index;
}

static inline tenon_device *tn_device_retain(tenon_device *device) {
  atomic_fetch_add_explicit(&device->references, 1, memory_order_relaxed);
  return device;
}

#define TN_REQUIRE_USABLE_(object, device)                                 \
  do {                                                                     \
    TN_REQUIRE(object);                                                    \
    if (!tn_device_is_usable(device)) return tn_fail_as_unusable(#object); \
  } while (0)

/* Requires a device, or an object that has one, that this process can use. */
#define TN_REQUIRE_DEVICE(device) TN_REQUIRE_USABLE_(device, device)
#define TN_REQUIRE_OBJECT(object) TN_REQUIRE_USABLE_(object, (object)->device)

#endif
