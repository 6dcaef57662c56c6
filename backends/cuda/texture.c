/* CUDA arrays, texture objects and surface objects. */
#include "backends/cuda/texture.h"

#include <cuda.h>
#include <string.h>

#include "backends/cuda/native.h"
#include "backends/gpu/context_guard.h"

typedef struct {
  CUresult (*array_create)(void **array, const CUDA_ARRAY3D_DESCRIPTOR *descriptor);
  CUresult (*array_destroy)(void *array);
  CUresult (*copy)(const CUDA_MEMCPY3D *copy, void *stream);
  CUresult (*texture_create)(uint64_t *texture, const CUDA_RESOURCE_DESC *resource, const CUDA_TEXTURE_DESC *sampling,
                             const void *view);
  CUresult (*texture_destroy)(uint64_t texture);
  CUresult (*surface_create)(uint64_t *surface, const CUDA_RESOURCE_DESC *resource);
  CUresult (*surface_destroy)(uint64_t surface);
} own_calls;

static const tn_symbol symbols[] = {{"cuArray3DCreate_v2", offsetof(own_calls, array_create)},
                                    {"cuArrayDestroy", offsetof(own_calls, array_destroy)},
                                    {"cuMemcpy3DAsync_v2", offsetof(own_calls, copy)},
                                    {"cuTexObjectCreate", offsetof(own_calls, texture_create)},
                                    {"cuTexObjectDestroy", offsetof(own_calls, texture_destroy)},
                                    {"cuSurfObjectCreate", offsetof(own_calls, surface_create)},
                                    {"cuSurfObjectDestroy", offsetof(own_calls, surface_destroy)},
                                    {NULL, 0}};

static const struct {
  CUarray_format format;
  size_t bytes;
} CHANNELS[] = {[TENON_CHANNEL_UINT8] = {CU_AD_FORMAT_UNSIGNED_INT8, 1},
                [TENON_CHANNEL_UINT16] = {CU_AD_FORMAT_UNSIGNED_INT16, 2},
                [TENON_CHANNEL_UINT32] = {CU_AD_FORMAT_UNSIGNED_INT32, 4},
                [TENON_CHANNEL_INT8] = {CU_AD_FORMAT_SIGNED_INT8, 1},
                [TENON_CHANNEL_INT16] = {CU_AD_FORMAT_SIGNED_INT16, 2},
                [TENON_CHANNEL_INT32] = {CU_AD_FORMAT_SIGNED_INT32, 4},
                [TENON_CHANNEL_FLOAT16] = {CU_AD_FORMAT_HALF, 2},
                [TENON_CHANNEL_FLOAT32] = {CU_AD_FORMAT_FLOAT, 4}};

TN_CUDA_DEFINE_LATE_CALLS(own_calls, symbols)

tenon_status tn_cuda_texture_array_create(void *device, const tenon_texture_layout *layout, void **array) {
  const tenon_texture_shape shape = layout->shape;
  const bool is_layered = shape >= TENON_TEXTURE_1D_LAYERED && shape != TENON_TEXTURE_CUBEMAP;
  const CUDA_ARRAY3D_DESCRIPTOR descriptor = {
      .Width = layout->size.x,
      .Height = shape == TENON_TEXTURE_1D || shape == TENON_TEXTURE_1D_LAYERED ? 0 : layout->size.y,
      .Depth = shape >= TENON_TEXTURE_3D ? layout->size.z : 0,
      .Format = CHANNELS[layout->channel].format,
      .NumChannels = layout->channel_count,
      .Flags = (is_layered ? CUDA_ARRAY3D_LAYERED : 0) | (shape >= TENON_TEXTURE_CUBEMAP ? CUDA_ARRAY3D_CUBEMAP : 0) |
               (layout->for_surfaces ? CUDA_ARRAY3D_SURFACE_LDST : 0) |
               (layout->for_gather ? CUDA_ARRAY3D_TEXTURE_GATHER : 0)};
  const tn_gpu_context_guard guard = tn_cuda_enter(&late, device);
  return TN_CUDA_CALL_AND_LEAVE(&guard, array_create, array, &descriptor);
}

void tn_cuda_texture_array_destroy(void *device, void *array) {
  const tn_gpu_context_guard guard = tn_cuda_enter(&late, device);
  if (!guard.error) (void)own.array_destroy(array);
  tn_gpu_leave_quietly(&guard);
}

static size_t plane_rows(const tenon_texel_operand *operand) {
  return operand->array ? 0 : operand->pitch.plane_bytes / operand->pitch.row_bytes;
}

tenon_status tn_cuda_texture_array_copy(void *handle, const tenon_texel_operand *dst, const tenon_texel_operand *src,
                                        tenon_dim size) {
  const tn_gpu_object *stream = handle;
  const CUDA_MEMCPY3D copy = {.srcMemoryType = src->array ? CU_MEMORYTYPE_ARRAY : CU_MEMORYTYPE_UNIFIED,
                              .srcArray = src->array,
                              .srcXInBytes = src->origin.x,
                              .srcY = src->origin.y,
                              .srcZ = src->origin.z,
                              .srcDevice = (uintptr_t)src->memory,
                              .srcPitch = src->pitch.row_bytes,
                              .srcHeight = plane_rows(src),
                              .dstMemoryType = dst->array ? CU_MEMORYTYPE_ARRAY : CU_MEMORYTYPE_UNIFIED,
                              .dstArray = dst->array,
                              .dstXInBytes = dst->origin.x,
                              .dstY = dst->origin.y,
                              .dstZ = dst->origin.z,
                              .dstDevice = (uintptr_t)dst->memory,
                              .dstPitch = dst->pitch.row_bytes,
                              .dstHeight = plane_rows(dst),
                              .WidthInBytes = size.x,
                              .Height = size.y,
                              .Depth = size.z};
  const tn_gpu_context_guard guard = tn_cuda_enter(&late, stream->device);
  return TN_CUDA_CALL_AND_LEAVE(&guard, copy, &copy, stream->native);
}

static void describe_resource(const tenon_texture_job *job, CUDA_RESOURCE_DESC *resource) {
  const tenon_texture_layout *layout = &job->layout;
  memset(resource, 0, sizeof *resource);
  if (job->source.array) {
    resource->resType = CU_RESOURCE_TYPE_ARRAY;
    resource->res.array.hArray = job->source.array;
  } else if (layout->shape == TENON_TEXTURE_1D) {
    resource->resType = CU_RESOURCE_TYPE_LINEAR;
    resource->res.linear.devPtr = (uintptr_t)job->source.memory;
    resource->res.linear.format = CHANNELS[layout->channel].format;
    resource->res.linear.numChannels = layout->channel_count;
    resource->res.linear.sizeInBytes = layout->size.x * layout->channel_count * CHANNELS[layout->channel].bytes;
  } else {
    resource->resType = CU_RESOURCE_TYPE_PITCH2D;
    resource->res.pitch2D.devPtr = (uintptr_t)job->source.memory;
    resource->res.pitch2D.format = CHANNELS[layout->channel].format;
    resource->res.pitch2D.numChannels = layout->channel_count;
    resource->res.pitch2D.width = layout->size.x;
    resource->res.pitch2D.height = layout->size.y;
    resource->res.pitch2D.pitchInBytes = job->source.pitch.row_bytes;
  }
}

static CUDA_TEXTURE_DESC describe_sampling(const tenon_sampling *sampling) {
  static const CUaddress_mode MODES[] = {[TENON_ADDRESS_CLAMP] = CU_TR_ADDRESS_MODE_CLAMP,
                                         [TENON_ADDRESS_BORDER] = CU_TR_ADDRESS_MODE_BORDER,
                                         [TENON_ADDRESS_WRAP] = CU_TR_ADDRESS_MODE_WRAP,
                                         [TENON_ADDRESS_MIRROR] = CU_TR_ADDRESS_MODE_MIRROR};
  CUDA_TEXTURE_DESC described = {
      .filterMode = sampling->is_filtered ? CU_TR_FILTER_MODE_LINEAR : CU_TR_FILTER_MODE_POINT,
      .flags = (sampling->reads_normalised ? 0 : CU_TRSF_READ_AS_INTEGER) |
               (sampling->has_normalised_coords ? CU_TRSF_NORMALIZED_COORDINATES : 0) |
               (sampling->is_srgb ? CU_TRSF_SRGB : 0)};
  for (size_t axis = 0; axis < 3; axis++) described.addressMode[axis] = MODES[sampling->address_modes[axis]];
  memcpy(described.borderColor, sampling->border, sizeof described.borderColor);
  return described;
}

tenon_status tn_cuda_texture_create(void *device, const tenon_texture_job *job, uint64_t *handle) {
  CUDA_RESOURCE_DESC resource;
  describe_resource(job, &resource);
  const CUDA_TEXTURE_DESC sampling = describe_sampling(&job->sampling);
  const tn_gpu_context_guard guard = tn_cuda_enter(&late, device);
  return job->is_surface ? TN_CUDA_CALL_AND_LEAVE(&guard, surface_create, handle, &resource)
                         : TN_CUDA_CALL_AND_LEAVE(&guard, texture_create, handle, &resource, &sampling, NULL);
}

void tn_cuda_texture_destroy(void *device, uint64_t handle, bool is_surface) {
  const tn_gpu_context_guard guard = tn_cuda_enter(&late, device);
  if (!guard.error) (void)(is_surface ? own.surface_destroy(handle) : own.texture_destroy(handle));
  tn_gpu_leave_quietly(&guard);
}
