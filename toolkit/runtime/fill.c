/* Memsets, in one to three dimensions. */
#include "toolkit/runtime/internal.h"

cudaError_t tn_work_fill(const tn_fill *fill, tn_work *work) {
  *work = (tn_work){cudaGraphNodeTypeMemset, .fill = *fill};
  const tenon_dim size = fill->size;
  TN_TRY(tn_device_current(&work->device));
  TN_VALID(fill->element_bytes == 1 || fill->element_bytes == 2 || fill->element_bytes == 4);
  if (!size.x || !size.y || !size.z) return cudaSuccess;
  TN_VALID(size.x <= SIZE_MAX / fill->element_bytes / size.y / size.z);
  TN_VALID((size.y == 1 && size.z == 1) || size.x * fill->element_bytes <= fill->pitch.row_bytes);
  TN_VALID(size.z == 1 || size.y <= fill->pitch.plane_bytes / fill->pitch.row_bytes);
  TN_VALID(tn_memory_type(work->device, fill->dst) != cudaMemoryTypeUnregistered);
  return cudaSuccess;
}

/* Only memory that the host can read is waited for. */
static cudaError_t set(struct cudaPitchedPtr dst, int value, struct cudaExtent extent, cudaStream_t handle,
                       bool may_wait) {
  const tn_fill fill = {
      dst.ptr, {dst.pitch, dst.pitch * dst.ysize}, {extent.width, extent.height, extent.depth}, (uint8_t)value, 1};
  tn_stream *stream = NULL;
  tn_work work;
  TN_TRY(tn_stream_find(handle, &stream));
  TN_TRY(tn_work_fill(&fill, &work));
  if (!extent.width || !extent.height || !extent.depth) return cudaSuccess;
  work.device = stream->device;
  TN_TRY(tn_submit(stream, &work));
  return may_wait && !stream->capture && tn_memory_type(stream->device, dst.ptr) != cudaMemoryTypeDevice
             ? tn_stream_sync(stream)
             : cudaSuccess;
}

static cudaError_t set_rows(void *dst, size_t pitch, int value, size_t width, size_t height, cudaStream_t stream,
                            bool may_wait) {
  return set((struct cudaPitchedPtr){dst, pitch, width, height}, value, (struct cudaExtent){width, height, 1}, stream,
             may_wait);
}

/* clang-format off */
TN_DEFINE_BY_STREAM(cudaMemset, (void *dst, int value, size_t bytes),
                    set_rows(dst, bytes, value, bytes, 1, TN_DEFAULT, true))
TN_DEFINE_BY_STREAM(cudaMemsetAsync, (void *dst, int value, size_t bytes, cudaStream_t stream),
                    set_rows(dst, bytes, value, bytes, 1, TN_STREAM(stream), false))
TN_DEFINE_BY_STREAM(cudaMemset2D, (void *dst, size_t pitch, int value, size_t width, size_t height),
                    set_rows(dst, pitch, value, width, height, TN_DEFAULT, true))
TN_DEFINE_BY_STREAM(cudaMemset2DAsync,
                    (void *dst, size_t pitch, int value, size_t width, size_t height, cudaStream_t stream),
                    set_rows(dst, pitch, value, width, height, TN_STREAM(stream), false))
TN_DEFINE_BY_STREAM(cudaMemset3D, (struct cudaPitchedPtr dst, int value, struct cudaExtent extent),
                    set(dst, value, extent, TN_DEFAULT, true))
TN_DEFINE_BY_STREAM(cudaMemset3DAsync,
                    (struct cudaPitchedPtr dst, int value, struct cudaExtent extent, cudaStream_t stream),
                    set(dst, value, extent, TN_STREAM(stream), false))
