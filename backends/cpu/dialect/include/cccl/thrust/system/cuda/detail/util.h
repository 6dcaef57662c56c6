// From CCCL 3.2 on, a template here names a function that CUB leaves out under NVRTC, which never parses the template.
#pragma once
#pragma clang system_header

#include <cub/config.cuh>

CUB_NAMESPACE_BEGIN
cudaError_t SyncStream(cudaStream_t);
CUB_NAMESPACE_END

#include_next <thrust/system/cuda/detail/util.h>
