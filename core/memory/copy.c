/* Copying a run of bytes. */
#include "core/memory/copy.h"

#include "core/memory/operand.h"
#include "core/runtime/recording.h"

tenon_status tn_copy(tenon_stream *stream, void *dst, const void *src, size_t bytes) {
  TN_REQUIRE_OBJECT(stream);
  if (bytes == 0) return TENON_OK;
  const tenon_device *device = stream->device;
  tn_region to;
  tn_region from;
  tenon_status status = tn_examine(device, "dst", dst, bytes, &to);
  if (status == TENON_OK) status = tn_examine(device, "src", src, bytes, &from);
  if (status != TENON_OK || dst == src) return status;
  if ((uintptr_t)dst - (uintptr_t)src < bytes || (uintptr_t)src - (uintptr_t)dst < bytes) {
    return tn_fail(TENON_ERR_INVALID, "the %zu bytes at dst %p and src %p overlap; copy through another buffer", bytes,
                   dst, src);
  }
  if ((to.ops != device->ops && !to.on_host) || (from.ops != device->ops && !from.on_host)) {
    return tn_fail(TENON_ERR_UNSUPPORTED,
                   "an operand is device memory of another backend; copy on a stream of that one");
  }

  bool is_asynchronous = to.ops == device->ops && from.ops == device->ops;
  if (!is_asynchronous) status = tn_require_not_recording(stream, "ordinary host memory");
  if (status == TENON_OK)
    status = tn_submit(stream, &(tn_command){TN_COPY, .copy = {.dst = dst, .src = src, .row_bytes = bytes}});
  return status != TENON_OK || is_asynchronous ? status : tn_stream_sync(stream);
}

tenon_status tenon_copy(tenon_stream *stream, void *dst, const void *src, size_t bytes) {
  return TN_PUBLIC(tn_copy(stream, dst, src, bytes));
}
