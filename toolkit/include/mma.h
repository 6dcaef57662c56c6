// The header that modules have under this name.
#ifndef __CUDA_MMA_H__
#define __CUDA_MMA_H__
// clang-format off
#include <tenon/program/begin_device_code.cuh>
#include <tenon/dialect/include/mma.h>
#include <tenon/program/end_device_code.cuh>
#endif
