/* The memory that a reduction or a scan writes its results to. */
#include "core/array/output.h"

#include "core/memory/operand.h"
#include "core/runtime/recording.h"

tenon_status tn_output_examine(const tenon_stream *stream, const char *role, const void *pointer, size_t bytes,
                               tn_output *output) {
  const tenon_device *device = stream->device;
  tn_region memory;
  tenon_status status = tn_examine(device, role, pointer, bytes, &memory);
  if (status != TENON_OK) return status;
  *output = (tn_output){.is_direct = true};
  if (tn_is_reachable(device, &memory)) return TENON_OK;
  if (!memory.on_host) {
    return tn_fail(TENON_ERR_INVALID, "%s is device memory of another backend; use this one's, or the host's", role);
  }
  *output = (tn_output){.is_direct = device->traits.host_addressable, .is_awaited = true};
  return tn_require_not_recording(stream, "ordinary host memory");
}
