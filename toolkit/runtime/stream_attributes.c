/* What can be asked of a stream, and the hints that it keeps. */
#include "toolkit/runtime/internal.h"

static cudaError_t find_if(bool is_valid, cudaStream_t handle, tn_stream **stream) {
  return is_valid ? tn_stream_find(handle, stream) : cudaErrorInvalidValue;
}

static cudaError_t get_flags(cudaStream_t handle, unsigned *flags) {
  tn_stream *stream = NULL;
  TN_TRY(find_if(flags, handle, &stream));
  *flags = stream->is_blocking ? cudaStreamDefault : cudaStreamNonBlocking;
  return cudaSuccess;
}

static cudaError_t get_priority(cudaStream_t handle, int *priority) {
  tn_stream *stream = NULL;
  TN_TRY(find_if(priority, handle, &stream));
  *priority = stream->priority;
  return cudaSuccess;
}

static cudaError_t get_device(cudaStream_t handle, int *ordinal) {
  tn_stream *stream = NULL;
  TN_TRY(find_if(ordinal, handle, &stream));
  *ordinal = stream->device->ordinal;
  return cudaSuccess;
}

static cudaError_t get_id(cudaStream_t handle, unsigned long long *id) {
  tn_stream *stream = NULL;
  TN_TRY(find_if(id, handle, &stream));
  *id = stream->id;
  return cudaSuccess;
}

static cudaError_t set_attribute(cudaStream_t handle, cudaLaunchAttributeID attribute,
                                 const cudaLaunchAttributeValue *value) {
  tn_stream *stream = NULL;
  TN_TRY(find_if(value, handle, &stream));
  switch (attribute) {
    case cudaLaunchAttributeAccessPolicyWindow: stream->access_policy = value->accessPolicyWindow; return cudaSuccess;
    case cudaLaunchAttributeSynchronizationPolicy: stream->sync_policy = value->syncPolicy; return cudaSuccess;
    case cudaLaunchAttributePriority: return value->priority == stream->priority ? cudaSuccess : cudaErrorNotSupported;
    default: return cudaErrorInvalidValue;
  }
}

static cudaError_t get_attribute(cudaStream_t handle, cudaLaunchAttributeID attribute,
                                 cudaLaunchAttributeValue *value) {
  tn_stream *stream = NULL;
  TN_TRY(find_if(value, handle, &stream));
  switch (attribute) {
    case cudaLaunchAttributeAccessPolicyWindow: value->accessPolicyWindow = stream->access_policy; return cudaSuccess;
    case cudaLaunchAttributeSynchronizationPolicy: value->syncPolicy = stream->sync_policy; return cudaSuccess;
    case cudaLaunchAttributePriority: value->priority = stream->priority; return cudaSuccess;
    default: return cudaErrorInvalidValue;
  }
}

static cudaError_t copy_attributes(cudaStream_t dst, cudaStream_t src) {
  tn_stream *to = NULL;
  tn_stream *from = NULL;
  TN_TRY(tn_stream_find(dst, &to));
  TN_TRY(tn_stream_find(src, &from));
  to->access_policy = from->access_policy;
  to->sync_policy = from->sync_policy;
  return cudaSuccess;
}

/* clang-format off */
TN_DEFINE_BY_STREAM(cudaStreamGetFlags, (cudaStream_t stream, unsigned *flags), get_flags(TN_STREAM(stream), flags))
TN_DEFINE_BY_STREAM(cudaStreamGetPriority, (cudaStream_t stream, int *priority),
                    get_priority(TN_STREAM(stream), priority))
TN_DEFINE_BY_STREAM(cudaStreamGetDevice, (cudaStream_t stream, int *device), get_device(TN_STREAM(stream), device))
TN_DEFINE_BY_STREAM(cudaStreamGetId, (cudaStream_t stream, unsigned long long *id), get_id(TN_STREAM(stream), id))
TN_DEFINE_BY_STREAM(cudaStreamSetAttribute,
                    (cudaStream_t stream, cudaLaunchAttributeID attribute, const cudaLaunchAttributeValue *value),
                    set_attribute(TN_STREAM(stream), attribute, value))
TN_DEFINE_BY_STREAM(cudaStreamGetAttribute,
                    (cudaStream_t stream, cudaLaunchAttributeID attribute, cudaLaunchAttributeValue *value),
                    get_attribute(TN_STREAM(stream), attribute, value))
TN_DEFINE_BY_STREAM(cudaStreamCopyAttributes, (cudaStream_t dst, cudaStream_t src),
                    copy_attributes(TN_STREAM(dst), TN_STREAM(src)))
