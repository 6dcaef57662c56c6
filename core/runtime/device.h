/* An open handle of a device.
 *
 * A handle has streams (stream.h), and each piece of work for one is a command (stream_command.h), which goes to the
 * backend or into a graph that is being recorded (recording.h). progress.h knows how far every stream has got, and
 * deferred.h holds back a release until no queued work can use the thing. traced.h puts the same work in the trace.
 * All of those see a handle and a stream only as data (device_state.h, stream_state.h). */
#ifndef TN_RUNTIME_DEVICE_H
#define TN_RUNTIME_DEVICE_H

#include "core/runtime/device_state.h"

tenon_status tn_device_open(const char *spec, tenon_device **device_out);
void tn_device_release(tenon_device *device);

/* TENON_ERR_INVALID, naming `thing`, unless its device is the stream's. */
tenon_status tn_require_same_device(const tenon_device *of_stream, const tenon_device *of_thing, const char *thing);

/* TENON_ERR_UNSUPPORTED, with the reason, unless the device has the feature. */
tenon_status tn_require_feature(const tenon_device *device, const char *feature);

/* Whether the host may touch managed memory while kernels run. */
static inline bool tn_has_concurrent_managed(const tenon_device *device) {
  return tenon_device_supports(device, "concurrent-managed", NULL) != TENON_SUPPORT_NONE;
}

#endif
