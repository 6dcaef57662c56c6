// The header that modules have under this name.
#ifndef _COOPERATIVE_GROUPS_MEMCPY_ASYNC
#define _COOPERATIVE_GROUPS_MEMCPY_ASYNC
#include <cooperative_groups.h>
// clang-format off
#include <tenon/program/begin_device_code.cuh>
#include <tenon/dialect/include/cooperative_groups/memcpy_async.h>
#include <tenon/program/end_device_code.cuh>
#endif
