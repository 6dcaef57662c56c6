// Every header that Tenon supplies, with a few of their constants checked.
#pragma once
#include <cuda_runtime.h>

#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

struct padded {
  char first;
  std::int64_t second;
};
static_assert(offsetof(padded, second) == 8 && sizeof(std::uintptr_t) == sizeof(void *));
static_assert(INT64_MAX == 9223372036854775807 && UINT32_MAX == 4294967295 && SIZE_MAX == ~size_t(0));
static_assert(1.0f + FLT_EPSILON > 1.0f && DBL_MIN == 2.2250738585072014e-308 && HUGE_VAL > DBL_MAX);
static_assert(sizeof std::sqrt(2) == sizeof(double) && sizeof std::sqrt(2.0f) == sizeof(float));
