/* Attaching, prefetching and advising managed memory. */
#include <tenon/managed.h>

#include "core/memory/operand.h"
#include "core/runtime/traced.h"

static tenon_status examine_managed(const tenon_stream *stream, const void *pointer, size_t bytes, tenon_place *place) {
  const tenon_device *device = stream->device;
  tn_region memory;
  tenon_status status = tn_examine(device, "pointer", pointer, bytes, &memory);
  if (status != TENON_OK) return status;
  *place = memory.place;
  if (memory.ops != device->ops || (place->kind != TENON_MEM_MANAGED && place->kind != TENON_MEM_MANAGED_HOST)) {
    return tn_fail(TENON_ERR_INVALID, "%p is not managed memory of the %s backend; allocate TENON_MEM_MANAGED", pointer,
                   device->info.backend);
  }
  return tn_require_not_recording(stream, "attaching, prefetching or advising");
}

static tenon_status attach(tenon_stream *stream, void *pointer) {
  TN_REQUIRE_OBJECT(stream);
  if (!pointer) return TENON_OK; /* what 0 bytes allocates */
  tenon_place place;
  tenon_status status = examine_managed(stream, pointer, 1, &place);
  if (status != TENON_OK) return status;
  if (place.base != pointer) {
    return tn_fail(TENON_ERR_INVALID, "%p is inside an allocation; attach the whole of it, at %p", pointer, place.base);
  }
  const tenon_backend *ops = stream->device->ops;
  return ops->attach ? tn_queued(stream, ops->attach(stream->native, pointer, place.bytes)) : TENON_OK;
}

/* A hint changes no result, so a device that cannot follow it ignores it. */
static tenon_status give_hint(tenon_stream *stream, const void *pointer, size_t bytes, tenon_hint hint,
                              tenon_side side) {
  TN_REQUIRE_OBJECT(stream);
  if (side != TENON_ON_DEVICE && side != TENON_ON_HOST) {
    return tn_fail(TENON_ERR_INVALID, "%d is neither TENON_ON_DEVICE nor TENON_ON_HOST", (int)side);
  }
  if (bytes == 0) return TENON_OK;
  tenon_place place;
  tenon_status status = examine_managed(stream, pointer, bytes, &place);
  const tenon_device *device = stream->device;
  if (status != TENON_OK || !device->ops->hint) return status;
  if (!tn_has_concurrent_managed(device)) return TENON_OK;
  const bool to_host = side == TENON_ON_HOST;
  const char *name = to_host ? "prefetch to host" : "prefetch to device";
  tn_span *span = hint == TENON_HINT_PREFETCH ? TN_WORK_BEGIN(stream, TN_TRACE_COPY, name, .bytes = bytes) : NULL;
  return tn_work_end(span, tn_queued(stream, device->ops->hint(stream->native, pointer, bytes, hint, to_host)));
}

static tenon_status advise(tenon_stream *stream, const void *pointer, size_t bytes, tenon_advice advice,
                           tenon_side side) {
  static const tenon_hint HINTS[] = {[TENON_ADVISE_NOTHING] = TENON_HINT_FORGET_ADVICE,
                                     [TENON_ADVISE_PREFER] = TENON_HINT_PREFER,
                                     [TENON_ADVISE_ACCESSED] = TENON_HINT_ACCESSED_BY,
                                     [TENON_ADVISE_READ_MOSTLY] = TENON_HINT_READ_MOSTLY};
  if ((size_t)advice >= TN_COUNT(HINTS)) {
    return tn_fail(TENON_ERR_INVALID, "%d is not advice; use a TENON_ADVISE_ constant", (int)advice);
  }
  return give_hint(stream, pointer, bytes, HINTS[advice], side);
}

tenon_status tenon_attach(tenon_stream *stream, void *pointer) { return TN_PUBLIC(attach(stream, pointer)); }

tenon_status tenon_prefetch(tenon_stream *stream, const void *pointer, size_t bytes, tenon_side side) {
  return TN_PUBLIC(give_hint(stream, pointer, bytes, TENON_HINT_PREFETCH, side));
}

tenon_status tenon_advise(tenon_stream *stream, const void *pointer, size_t bytes, tenon_advice advice,
                          tenon_side side) {
  return TN_PUBLIC(advise(stream, pointer, bytes, advice, side));
}
