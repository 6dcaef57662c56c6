/* Releases that are put off, so that a call on one device need not wait for the work of another.
 *
 * That work could use the thing all the same: a copy goes between devices, and a kernel may have any pointer. */
#ifndef TN_RUNTIME_DEFERRED_H
#define TN_RUNTIME_DEFERRED_H

#include "core/runtime/device_state.h"
#include "core/runtime/progress.h"

/* Whether the backend would take memory or a module back without waiting. A GPU's driver first waits for the device's
 * running kernels, and one of those may be waiting for the caller. */
static inline bool tn_releases_at_once(const tenon_device *device) {
  return device->traits.host_addressable || tn_device_is_idle(device);
}

/* Releases the part once the epoch is clear and that takes no wait: now, or else in a later sweep. The part keeps the
 * device open. */
void tn_release_when_clear(const tenon_device *device, tn_epoch epoch, tn_part part);

/* The same, for the work that is queued now. */
static inline void tn_release_later(const tenon_device *device, tn_part part) {
  bool is_clear = false;
  tn_release_when_clear(device, tn_epoch_close(&is_clear), part);
}

/* Waits for the work that is queued on the device, and releases the part once other devices' is done too. */
void tn_release_after_work(const tenon_device *device, tn_part part);

/* Releases what needs no wait any more. With nothing put off, it costs one test. */
void tn_deferred_sweep(void);

/* Waits for whatever work keeps the device's parts, and releases them. */
void tn_deferred_finish(const tenon_device *device);

#endif
