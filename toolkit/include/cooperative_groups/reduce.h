// The header that modules have under this name.
#ifndef _COOPERATIVE_GROUPS_REDUCE_H
#define _COOPERATIVE_GROUPS_REDUCE_H
#include <cooperative_groups.h>
// clang-format off
#include <tenon/program/begin_device_code.cuh>
#include <tenon/dialect/include/cooperative_groups/reduce.h>
#include <tenon/program/end_device_code.cuh>
#endif
