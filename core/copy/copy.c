/* Checking a copy, and choosing its route. */
#include "core/copy/copy.h"

#include <stdlib.h>

#include "core/copy/direct.h"
#include "core/copy/host_copy.h"
#include "core/copy/staged.h"
#include "core/memory/loan.h"
#include "core/memory/operand.h"
#include "core/runtime/stream.h"
#include "core/runtime/traced.h"

enum { RELAY_BYTES = 32 << 20 };

static tenon_status copy_box(tenon_stream *stream, tn_box box);

static bool kernel_can_reach(const tenon_device *device, const tn_region *memory) {
  return tn_is_reachable(device, memory) && (memory->on_host || memory->place.device_index == device->info.index);
}

/* Through a stream of the memory's own device, made for the purpose: the handle's may be busy, or recording. */
static tenon_status copy_on_owner(const tn_region *memory, const tn_box *box) {
  tenon_stream *stream = NULL;
  tenon_status status = tn_stream_open(memory->owner, &stream);
  if (status != TENON_OK) return status;
  status = copy_box(stream, *box);
  if (status == TENON_OK) status = tn_stream_sync(stream);
  tn_stream_close(stream);
  return status;
}

/* Neither backend can reach the other's memory, so the pieces pass through the host. */
static tenon_status relay(tenon_stream *stream, const tn_box *box) {
  void *buffer = malloc(RELAY_BYTES);
  tenon_status status = buffer ? TENON_OK : tn_out_of_memory();
  for (size_t i = 0; i < tn_box_piece_count(box, RELAY_BYTES) && status == TENON_OK; i++) {
    tn_box piece = tn_box_piece(box, RELAY_BYTES, i);
    status = copy_box(stream, tn_box_into(piece, buffer));
    if (status == TENON_OK) status = copy_box(stream, tn_box_out_of(piece, buffer));
  }
  free(buffer);
  return status == TENON_OK ? tn_stream_sync(stream) : status;
}

static tenon_status copy_and_wait(tenon_stream *stream, const tn_box *box) {
  tenon_status status = tn_queue_box(stream, box, false);
  tenon_status waited = tn_stream_sync_for_caller(stream); /* after a failure too: some rows may be on their way */
  return status == TENON_OK ? waited : status;
}

/* One operand is the stream's backend's own, and the other is host memory that it does not know. */
static tenon_status copy_with_host(tenon_stream *stream, const tn_box *box, const tn_region *to,
                                   const tn_region *from) {
  const bool to_device = to->ops == stream->device->ops;
  const tn_region *host = to_device ? from : to;
  if (!host->partly_pinned && !tn_staging_pays(stream->device, box, to_device)) return copy_and_wait(stream, box);
  tenon_status status = tn_copy_staged(stream, box, to_device, kernel_can_reach(stream->device, to_device ? to : from));
  return status == TENON_ERR_UNSUPPORTED ? copy_and_wait(stream, box) : status;
}

static bool needs_device(const tn_region *memory) {
  return !memory->on_host || (memory->ops && memory->place.kind == TENON_MEM_MANAGED);
}

static tenon_status route(tenon_stream *stream, const tn_box *box, const tn_region *to, const tn_region *from) {
  const tenon_device *device = stream->device;
  const bool to_own = to->ops == device->ops;
  const bool from_own = from->ops == device->ops;
  if (to_own && from_own)
    return tn_queue_box(stream, box, kernel_can_reach(device, to) && kernel_can_reach(device, from));
  tenon_status status = tn_require_not_recording(stream, "ordinary host memory, or another backend's,");
  if (status != TENON_OK) return status;

  if ((to_own || to->on_host) && (from_own || from->on_host)) {
    if (device->traits.host_addressable) return copy_and_wait(stream, box);
    if ((to_own && needs_device(to)) || (from_own && needs_device(from))) return copy_with_host(stream, box, to, from);
  }
  status = tn_stream_sync(stream);
  if (status != TENON_OK) return status;
  if (to->on_host && from->on_host) {
    tn_box_copy_on_host(box, false);
    return TENON_OK;
  }
  if (!to->on_host && !from->on_host && to->ops != from->ops) return relay(stream, box);
  return copy_on_owner(to->on_host ? from : to, box);
}

static bool is_devices(const tn_region *memory) { return memory->ops && memory->place.kind != TENON_MEM_PINNED; }

static tenon_status copy_box(tenon_stream *stream, tn_box box) {
  TN_REQUIRE_OBJECT(stream);
  if (!box.row_bytes || !box.rows || !box.planes) return TENON_OK;
  size_t dst_span_bytes = 0;
  size_t src_span_bytes = 0;
  tn_region to;
  tn_region from;
  tenon_status status = tn_box_simplify(&box, &dst_span_bytes, &src_span_bytes);
  if (status == TENON_OK) status = tn_examine(stream->device, "dst", box.dst, dst_span_bytes, &to);
  if (status == TENON_OK) status = tn_examine(stream->device, "src", box.src, src_span_bytes, &from);
  if (status != TENON_OK || tn_box_copies_onto_itself(&box)) return status;
  if (tn_box_overlaps(&box)) {
    return tn_fail(TENON_ERR_INVALID, "dst %p and src %p overlap; copy through another buffer", box.dst, box.src);
  }
  if (tn_is_recording(stream) && to.ops == stream->device->ops && from.ops == to.ops) {
    status = tn_recording_borrow(stream, box.dst);
    if (status == TENON_OK) status = tn_recording_borrow(stream, box.src);
    if (status != TENON_OK) return status;
  }
  tn_span *span = TN_WORK_BEGIN(stream, TN_TRACE_COPY, tn_copy_name(is_devices(&to), is_devices(&from)),
                                .bytes = box.row_bytes * box.rows * box.planes);
  return tn_work_end(span, route(stream, &box, &to, &from));
}

tenon_status tn_copy(tenon_stream *stream, void *dst, const void *src, size_t bytes) {
  return copy_box(stream, tn_box_of_bytes(dst, src, bytes));
}

tenon_status tenon_copy(tenon_stream *stream, void *dst, const void *src, size_t bytes) {
  return TN_PUBLIC(tn_copy(stream, dst, src, bytes));
}

tenon_status tenon_copy2d(tenon_stream *stream, void *dst, size_t dst_pitch_bytes, const void *src,
                          size_t src_pitch_bytes, size_t row_bytes, size_t rows) {
  return TN_PUBLIC(copy_box(stream, (tn_box){dst, src, row_bytes, rows, 1, dst_pitch_bytes, 0, src_pitch_bytes, 0}));
}

tenon_status tn_copy3d(tenon_stream *stream, void *dst, tenon_pitch dst_pitch, const void *src, tenon_pitch src_pitch,
                       tenon_dim size) {
  return copy_box(stream, (tn_box){dst, src, size.x, size.y, size.z, dst_pitch.row_bytes, dst_pitch.plane_bytes,
                                   src_pitch.row_bytes, src_pitch.plane_bytes});
}

tenon_status tenon_copy3d(tenon_stream *stream, void *dst, tenon_pitch dst_pitch, const void *src,
                          tenon_pitch src_pitch, tenon_dim size) {
  return TN_PUBLIC(tn_copy3d(stream, dst, dst_pitch, src, src_pitch, size));
}
