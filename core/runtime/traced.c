/* A handle's part in the trace. */
#include "core/runtime/traced.h"

#include <tenon/trace.h>

tenon_status tn_traced_open(tenon_device *device) {
  if (!tn_trace_is_wanted(device->backend.config)) return TENON_OK;
  tenon_stream *stream = device->stream;
  tenon_status status = tn_timer_create(device->ops, device->native, &device->info, stream->native, &device->timer);
  if (status == TENON_OK) status = tn_track_open(device->timer, stream->native, &stream->track);
  return status == TENON_OK ? tn_trace_join(device->backend.config) : status;
}

tenon_status tenon_trace_write(void) {
  return TN_PUBLIC(tn_in_host_function() ? tn_fail_as_unusable("trace") : tn_trace_write());
}
