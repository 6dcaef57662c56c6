/* Attaching managed memory to a stream. */
#include "core/memory/operand.h"
#include "core/runtime/recording.h"

static tenon_status attach(tenon_stream *stream, void *pointer) {
  TN_REQUIRE_OBJECT(stream);
  if (!pointer) return TENON_OK; /* what 0 bytes allocates */
  const tenon_device *device = stream->device;
  tn_region memory;
  tenon_status status = tn_examine(device, "pointer", pointer, 1, &memory);
  if (status == TENON_OK) status = tn_require_not_recording(stream, "attaching");
  if (status != TENON_OK) return status;

  const tenon_place *place = &memory.place;
  if (memory.ops != device->ops || (place->kind != TENON_MEM_MANAGED && place->kind != TENON_MEM_MANAGED_HOST)) {
    return tn_fail(TENON_ERR_INVALID, "%p is not managed memory of the %s backend; allocate TENON_MEM_MANAGED", pointer,
                   device->info.backend);
  }
  if (place->base != pointer) {
    return tn_fail(TENON_ERR_INVALID, "%p is inside an allocation; attach the whole of it, at %p", pointer,
                   place->base);
  }
  return device->ops->attach ? tn_queued(stream, device->ops->attach(stream->native, pointer, place->bytes)) : TENON_OK;
}

tenon_status tenon_attach(tenon_stream *stream, void *pointer) { return TN_PUBLIC(attach(stream, pointer)); }
