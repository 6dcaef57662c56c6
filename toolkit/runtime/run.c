/* Putting a piece of work on a stream of Tenon's. */
#include "toolkit/runtime/internal.h"

typedef struct cudaMemcpy3DParms copy_3d;

static tenon_pitch pitch_of(const struct cudaPitchedPtr *side) {
  return (tenon_pitch){side->pitch, side->pitch * side->ysize};
}

static char *start_of(const struct cudaPitchedPtr *side, const struct cudaPos *position) {
  return (char *)((uintptr_t)side->ptr + position->x + (position->y + position->z * side->ysize) * side->pitch);
}

static tenon_dim dim_of(struct cudaPos position) { return (tenon_dim){position.x, position.y, position.z}; }

static tenon_status run_array_copy(const copy_3d *copy, tenon_stream *queue) {
  const tn_array *dst = NULL;
  const tn_array *src = NULL;
  if ((copy->dstArray && tn_array_find(copy->dstArray, &dst)) ||
      (copy->srcArray && tn_array_find(copy->srcArray, &src)))
    return TENON_ERR_INVALID;
  const tenon_dim size = {copy->extent.width, copy->extent.height, copy->extent.depth};
  if (dst && src)
    return tenon_texture_array_copy(queue, dst->texels, dim_of(copy->dstPos), src->texels, dim_of(copy->srcPos), size);
  if (dst) {
    return tenon_texture_array_write(queue, dst->texels, dim_of(copy->dstPos), start_of(&copy->srcPtr, &copy->srcPos),
                                     pitch_of(&copy->srcPtr), size);
  }
  return src ? tenon_texture_array_read(queue, start_of(&copy->dstPtr, &copy->dstPos), pitch_of(&copy->dstPtr),
                                        src->texels, dim_of(copy->srcPos), size)
             : TENON_ERR_INVALID;
}

static size_t span_bytes(tenon_pitch pitch, tenon_dim size) {
  return (size.z - 1) * pitch.plane_bytes + (size.y - 1) * pitch.row_bytes + size.x;
}

/* CUDA leaves the result of an overlap undefined, but does not refuse one, and programs shift arrays that way. */
static tenon_status copy_through_buffer(tenon_stream *queue, char *dst, tenon_pitch dst_pitch, const char *src,
                                        tenon_pitch src_pitch, tenon_dim size) {
  const tenon_pitch packed = {size.x, size.x * size.y};
  void *buffer = NULL;
  tenon_status status = tenon_alloc_async(queue, packed.plane_bytes * size.z, &buffer);
  if (status != TENON_OK) return TENON_ERR_INVALID;
  status = tenon_copy3d(queue, buffer, packed, src, src_pitch, size);
  if (status == TENON_OK) status = tenon_copy3d(queue, dst, dst_pitch, buffer, packed, size);
  (void)tenon_free_async(queue, buffer);
  return status;
}

static tenon_status run_copy(const copy_3d *copy, tenon_stream *queue) {
  if (copy->srcArray || copy->dstArray) return run_array_copy(copy, queue);
  char *dst = start_of(&copy->dstPtr, &copy->dstPos);
  const char *src = start_of(&copy->srcPtr, &copy->srcPos);
  const tenon_pitch dst_pitch = pitch_of(&copy->dstPtr);
  const tenon_pitch src_pitch = pitch_of(&copy->srcPtr);
  const tenon_dim size = {copy->extent.width, copy->extent.height, copy->extent.depth};
  const tenon_status status = tenon_copy3d(queue, dst, dst_pitch, src, src_pitch, size);
  if (status != TENON_ERR_INVALID) return status;
  const bool overlaps = (uintptr_t)dst - (uintptr_t)src < span_bytes(src_pitch, size) ||
                        (uintptr_t)src - (uintptr_t)dst < span_bytes(dst_pitch, size);
  return overlaps ? copy_through_buffer(queue, dst, dst_pitch, src, src_pitch, size) : status;
}

static tenon_status fill_elements(const tn_fill *fill, size_t count, tenon_stream *queue) {
  const uint8_t of_8 = (uint8_t)fill->value;
  const uint16_t of_16 = (uint16_t)fill->value;
  const void *pattern = &fill->value;
  if (fill->element_bytes == sizeof of_8) pattern = &of_8;
  if (fill->element_bytes == sizeof of_16) pattern = &of_16;
  return tenon_fill(queue, fill->dst, pattern, fill->element_bytes, count);
}

/* Where there are gaps, the first row is filled and copied to the others, and then likewise the first plane. */
static tenon_status run_fill(const tn_fill *fill, tenon_stream *queue) {
  const tenon_dim size = fill->size;
  const tenon_pitch pitch = fill->pitch;
  const size_t row_bytes = size.x * fill->element_bytes;
  if (!size.x || !size.y || !size.z) return TENON_OK;
  const bool has_packed_rows = size.y == 1 || pitch.row_bytes == row_bytes;
  if (has_packed_rows && (size.z == 1 || pitch.plane_bytes == row_bytes * size.y))
    return fill_elements(fill, size.x * size.y * size.z, queue);

  char *dst = fill->dst;
  tenon_status status = fill_elements(fill, size.x, queue);
  if (status == TENON_OK)
    status = tenon_copy2d(queue, dst + pitch.row_bytes, pitch.row_bytes, dst, 0, row_bytes, size.y - 1);
  if (status != TENON_OK) return status;
  return tenon_copy3d(queue, dst + pitch.plane_bytes, pitch, dst, (tenon_pitch){pitch.row_bytes, 0},
                      (tenon_dim){row_bytes, size.y, size.z - 1});
}

cudaError_t tn_work_run(const tn_work *work, tn_device *device, tenon_stream *queue) {
  switch (work->type) {
    case cudaGraphNodeTypeKernel:
      return tn_check(device,
                      tenon_launch_values(queue, work->launch.loaded->found, &work->launch.shape, work->launch.values));
    case cudaGraphNodeTypeMemcpy: return tn_check(device, run_copy(&work->copy, queue));
    case cudaGraphNodeTypeMemset: return tn_check(device, run_fill(&work->fill, queue));
    case cudaGraphNodeTypeHost: return tn_check(device, tenon_stream_call(queue, work->host.fn, work->host.userData));
    case TN_WORK_OF_LIBRARY: return tn_check(device, tn_library_work_run(work->library, queue));
    case cudaGraphNodeTypeEventRecord: return tn_event_record(work->event, queue);
    case cudaGraphNodeTypeWaitEvent: return tn_event_await(work->event, device, queue);
    case cudaGraphNodeTypeMemAlloc:
    case cudaGraphNodeTypeMemFree:
      tn_graph_memory_mark(work->memory, work->type == cudaGraphNodeTypeMemAlloc);
      return cudaSuccess;
    default: return cudaSuccess;
  }
}
