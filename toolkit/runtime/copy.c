/* Copies. Each is described as a 3-D one. Tenon finds out where the operands are, so the kind is only checked. */
#include "toolkit/runtime/internal.h"

typedef struct cudaMemcpy3DParms copy_3d;

/* Sets `*texel_bytes`, or checks it if the other side has. */
static cudaError_t check_array(cudaArray_t handle, const void *pointer, struct cudaPos origin, struct cudaExtent extent,
                               size_t *texel_bytes) {
  const tn_array *array = NULL;
  if (!handle) return cudaSuccess;
  TN_TRY(tn_array_find(handle, &array));
  TN_VALID(!pointer && (!*texel_bytes || *texel_bytes == array->texel_bytes));
  TN_VALID(tn_fits(origin.x, extent.width, array->size.x) && tn_fits(origin.y, extent.height, array->size.y) &&
           tn_fits(origin.z, extent.depth, array->size.z));
  *texel_bytes = array->texel_bytes;
  return cudaSuccess;
}

static cudaError_t check_array_copy(const copy_3d *copy) {
  size_t texel_bytes = 0;
  TN_TRY(check_array(copy->dstArray, copy->dstPtr.ptr, copy->dstPos, copy->extent, &texel_bytes));
  TN_TRY(check_array(copy->srcArray, copy->srcPtr.ptr, copy->srcPos, copy->extent, &texel_bytes));
  if (copy->dstArray && copy->srcArray) return cudaSuccess;
  const struct cudaPitchedPtr *memory = copy->dstArray ? &copy->srcPtr : &copy->dstPtr;
  const struct cudaPos *origin = copy->dstArray ? &copy->srcPos : &copy->dstPos;
  TN_VALID(memory->ptr && (copy->extent.depth == 1 || tn_fits(origin->y, copy->extent.height, memory->ysize)));
  TN_VALID(copy->extent.height * copy->extent.depth == 1 ||
           tn_fits(origin->x, copy->extent.width * texel_bytes, memory->pitch));
  return cudaSuccess;
}

static cudaError_t check_side(const struct cudaPitchedPtr *side, const struct cudaPos *position,
                              const struct cudaExtent *extent) {
  TN_VALID(side->ptr);
  if ((extent->height > 1 || extent->depth > 1) && position->x + extent->width > side->pitch)
    return cudaErrorInvalidPitchValue;
  TN_VALID(extent->depth == 1 || position->y + extent->height <= side->ysize);
  return cudaSuccess;
}

cudaError_t tn_work_copy(const copy_3d *copy, tn_work *work) {
  TN_VALID(copy);
  if ((unsigned)copy->kind > cudaMemcpyDefault) return cudaErrorInvalidMemcpyDirection;
  *work = (tn_work){cudaGraphNodeTypeMemcpy, .copy = *copy};
  if (!copy->extent.width || !copy->extent.height || !copy->extent.depth) return cudaSuccess;
  if (copy->srcArray || copy->dstArray) return check_array_copy(copy);
  TN_TRY(check_side(&copy->dstPtr, &copy->dstPos, &copy->extent));
  return check_side(&copy->srcPtr, &copy->srcPos, &copy->extent);
}

static cudaError_t describe_2d(void *dst, size_t dst_pitch, const void *src, size_t src_pitch, size_t width,
                               size_t height, enum cudaMemcpyKind kind, tn_work *work) {
  return tn_work_copy(&(copy_3d){.srcPtr = {(void *)src, src_pitch, width, height},
                                 .dstPtr = {dst, dst_pitch, width, height},
                                 .extent = {width, height, 1},
                                 .kind = kind},
                      work);
}

cudaError_t tn_work_copy_bytes(void *dst, const void *src, size_t bytes, enum cudaMemcpyKind kind, tn_work *work) {
  return describe_2d(dst, bytes, src, bytes, bytes, 1, kind, work);
}

cudaError_t tn_work_copy_to_symbol(const void *symbol, const void *src, size_t bytes, size_t offset,
                                   enum cudaMemcpyKind kind, tn_work *work) {
  void *dst = NULL;
  TN_TRY(tn_variable_locate(symbol, offset, bytes, &dst, NULL));
  if (kind == cudaMemcpyHostToHost || kind == cudaMemcpyDeviceToHost) return cudaErrorInvalidMemcpyDirection;
  return tn_work_copy_bytes(dst, src, bytes, kind, work);
}

cudaError_t tn_work_copy_from_symbol(void *dst, const void *symbol, size_t bytes, size_t offset,
                                     enum cudaMemcpyKind kind, tn_work *work) {
  void *src = NULL;
  TN_TRY(tn_variable_locate(symbol, offset, bytes, &src, NULL));
  if (kind == cudaMemcpyHostToHost || kind == cudaMemcpyHostToDevice) return cudaErrorInvalidMemcpyDirection;
  return tn_work_copy_bytes(dst, src, bytes, kind, work);
}

/* A blocking copy returns early if it is between device memory. From ordinary memory it has then read its source. */
static bool must_wait(tn_device *device, const copy_3d *copy) {
  if (copy->kind == cudaMemcpyDeviceToHost) return true;
  if (!copy->dstArray && tn_memory_type(device, copy->dstPtr.ptr) != cudaMemoryTypeDevice) return true;
  return !copy->srcArray && tn_memory_type(device, copy->srcPtr.ptr) != cudaMemoryTypeDevice;
}

/* `described` is the outcome of describing the work. */
static cudaError_t submit(cudaError_t described, tn_work *work, cudaStream_t handle, tn_copy_mode how) {
  tn_stream *stream = NULL;
  TN_TRY(tn_stream_find(handle, &stream));
  TN_TRY(described);
  const struct cudaExtent *extent = &work->copy.extent;
  if (!extent->width || !extent->height || !extent->depth) return cudaSuccess;
  if (how == TN_BLOCKING) TN_TRY(tn_capture_refuse_stream(stream));
  work->device = stream->device;
  TN_TRY(tn_submit(stream, work));
  return how == TN_BLOCKING && must_wait(stream->device, &work->copy) ? tn_stream_sync(stream) : cudaSuccess;
}

static cudaError_t copy_bytes(void *dst, const void *src, size_t bytes, enum cudaMemcpyKind kind, cudaStream_t stream,
                              tn_copy_mode how) {
  tn_work work;
  return submit(tn_work_copy_bytes(dst, src, bytes, kind, &work), &work, stream, how);
}

static cudaError_t copy_rows(void *dst, size_t dst_pitch, const void *src, size_t src_pitch, size_t width,
                             size_t height, enum cudaMemcpyKind kind, cudaStream_t stream, tn_copy_mode how) {
  tn_work work;
  return submit(describe_2d(dst, dst_pitch, src, src_pitch, width, height, kind, &work), &work, stream, how);
}

cudaError_t tn_copy_planes(const copy_3d *copy, cudaStream_t stream, tn_copy_mode how) {
  tn_work work;
  return submit(tn_work_copy(copy, &work), &work, stream, how);
}

static cudaError_t copy_to_symbol(const void *symbol, const void *src, size_t bytes, size_t offset,
                                  enum cudaMemcpyKind kind, cudaStream_t stream, tn_copy_mode how) {
  tn_work work;
  return submit(tn_work_copy_to_symbol(symbol, src, bytes, offset, kind, &work), &work, stream, how);
}

static cudaError_t copy_from_symbol(void *dst, const void *symbol, size_t bytes, size_t offset,
                                    enum cudaMemcpyKind kind, cudaStream_t stream, tn_copy_mode how) {
  tn_work work;
  return submit(tn_work_copy_from_symbol(dst, symbol, bytes, offset, kind, &work), &work, stream, how);
}

/* A blocking copy is ordered with the work of both devices, which waiting on the host ensures. */
static cudaError_t copy_peer_planes(const struct cudaMemcpy3DPeerParms *peers, cudaStream_t handle, tn_copy_mode how) {
  tn_device *to = NULL;
  tn_device *from = NULL;
  tn_stream *stream = NULL;
  TN_VALID(peers);
  TN_TRY(tn_device_at(peers->dstDevice, &to));
  TN_TRY(tn_device_at(peers->srcDevice, &from));
  TN_TRY(tn_stream_find(handle, &stream));
  const copy_3d copy = {peers->srcArray, peers->srcPos, peers->srcPtr, peers->dstArray,
                        peers->dstPos,   peers->dstPtr, peers->extent, cudaMemcpyDeviceToDevice};
  if (how == TN_ASYNCHRONOUS || (to == stream->device && from == to)) return tn_copy_planes(&copy, handle, how);
  TN_TRY(tn_stream_sync(to->legacy));
  TN_TRY(tn_stream_sync(from->legacy));
  TN_TRY(tn_copy_planes(&copy, handle, how));
  return tn_stream_sync(stream);
}

static cudaError_t copy_peer(void *dst, int dst_device, const void *src, int src_device, size_t bytes,
                             cudaStream_t stream, tn_copy_mode how) {
  const struct cudaMemcpy3DPeerParms peers = {.srcPtr = {(void *)src, bytes, bytes, 1},
                                              .srcDevice = src_device,
                                              .dstPtr = {dst, bytes, bytes, 1},
                                              .dstDevice = dst_device,
                                              .extent = {bytes, 1, 1}};
  return copy_peer_planes(&peers, stream, how);
}

/* clang-format off */
TN_DEFINE_BY_STREAM(cudaMemcpy, (void *dst, const void *src, size_t bytes, enum cudaMemcpyKind kind),
                    copy_bytes(dst, src, bytes, kind, TN_DEFAULT, TN_BLOCKING))
TN_DEFINE_BY_STREAM(cudaMemcpyAsync,
                    (void *dst, const void *src, size_t bytes, enum cudaMemcpyKind kind, cudaStream_t stream),
                    copy_bytes(dst, src, bytes, kind, TN_STREAM(stream), TN_ASYNCHRONOUS))
TN_DEFINE_BY_STREAM(cudaMemcpy2D,
                    (void *dst, size_t dstPitch, const void *src, size_t srcPitch, size_t width, size_t height,
                     enum cudaMemcpyKind kind),
                    copy_rows(dst, dstPitch, src, srcPitch, width, height, kind, TN_DEFAULT, TN_BLOCKING))
TN_DEFINE_BY_STREAM(cudaMemcpy2DAsync,
                    (void *dst, size_t dstPitch, const void *src, size_t srcPitch, size_t width, size_t height,
                     enum cudaMemcpyKind kind, cudaStream_t stream),
                    copy_rows(dst, dstPitch, src, srcPitch, width, height, kind, TN_STREAM(stream), TN_ASYNCHRONOUS))
TN_DEFINE_BY_STREAM(cudaMemcpy3D, (const copy_3d *copy), tn_copy_planes(copy, TN_DEFAULT, TN_BLOCKING))
TN_DEFINE_BY_STREAM(cudaMemcpy3DAsync, (const copy_3d *copy, cudaStream_t stream),
                    tn_copy_planes(copy, TN_STREAM(stream), TN_ASYNCHRONOUS))
TN_DEFINE_BY_STREAM(cudaMemcpyPeer, (void *dst, int dstDevice, const void *src, int srcDevice, size_t bytes),
                    copy_peer(dst, dstDevice, src, srcDevice, bytes, TN_DEFAULT, TN_BLOCKING))
TN_DEFINE_BY_STREAM(cudaMemcpyPeerAsync,
                    (void *dst, int dstDevice, const void *src, int srcDevice, size_t bytes, cudaStream_t stream),
                    copy_peer(dst, dstDevice, src, srcDevice, bytes, TN_STREAM(stream), TN_ASYNCHRONOUS))
TN_DEFINE_BY_STREAM(cudaMemcpy3DPeer, (const struct cudaMemcpy3DPeerParms *copy),
                    copy_peer_planes(copy, TN_DEFAULT, TN_BLOCKING))
TN_DEFINE_BY_STREAM(cudaMemcpy3DPeerAsync, (const struct cudaMemcpy3DPeerParms *copy, cudaStream_t stream),
                    copy_peer_planes(copy, TN_STREAM(stream), TN_ASYNCHRONOUS))
TN_DEFINE_BY_STREAM(cudaMemcpyToSymbol,
                    (const void *symbol, const void *src, size_t bytes, size_t offset, enum cudaMemcpyKind kind),
                    copy_to_symbol(symbol, src, bytes, offset, kind, TN_DEFAULT, TN_BLOCKING))
TN_DEFINE_BY_STREAM(cudaMemcpyToSymbolAsync,
                    (const void *symbol, const void *src, size_t bytes, size_t offset, enum cudaMemcpyKind kind,
                     cudaStream_t stream),
                    copy_to_symbol(symbol, src, bytes, offset, kind, TN_STREAM(stream), TN_ASYNCHRONOUS))
TN_DEFINE_BY_STREAM(cudaMemcpyFromSymbol,
                    (void *dst, const void *symbol, size_t bytes, size_t offset, enum cudaMemcpyKind kind),
                    copy_from_symbol(dst, symbol, bytes, offset, kind, TN_DEFAULT, TN_BLOCKING))
TN_DEFINE_BY_STREAM(cudaMemcpyFromSymbolAsync,
                    (void *dst, const void *symbol, size_t bytes, size_t offset, enum cudaMemcpyKind kind,
                     cudaStream_t stream),
                    copy_from_symbol(dst, symbol, bytes, offset, kind, TN_STREAM(stream), TN_ASYNCHRONOUS))
