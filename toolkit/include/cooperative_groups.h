// The header that modules have under this name.
#ifndef _COOPERATIVE_GROUPS_H_
#define _COOPERATIVE_GROUPS_H_
// NVIDIA's includes this, and programs count on it.
#if __cplusplus >= 201703L && __has_include(<cuda/atomic>)
// clang-format off
#include <tenon/hide_macros.h>
#include <cuda/atomic>
#include <tenon/restore_macros.h>
#endif
#include <tenon/program/begin_device_code.cuh>
#include <tenon/dialect/include/cooperative_groups.h>
#include <tenon/program/end_device_code.cuh>
#endif
