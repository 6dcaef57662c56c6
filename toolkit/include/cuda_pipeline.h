// The header that modules have under this name.
#ifndef _CUDA_PIPELINE_H_
#define _CUDA_PIPELINE_H_
// clang-format off
#include <tenon/program/begin_device_code.cuh>
#include <tenon/dialect/include/cuda_pipeline.h>
#include <tenon/program/end_device_code.cuh>
#endif
