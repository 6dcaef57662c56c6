// The header that modules have under this name.
#ifndef __CUDA_FP16_H__
#define __CUDA_FP16_H__
// clang-format off
#include <tenon/program/begin_device_code.cuh>
#include <tenon/dialect/include/cuda_fp16.h>
#include <tenon/program/end_device_code.cuh>
#endif
