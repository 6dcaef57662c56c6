// The brain floating-point format: __nv_bfloat16 and __nv_bfloat162.
#pragma once

#include "cuda_fp16.h"

#define TENON_FORMAT tenon_math::bfloat16
#define TENON_ONE __nv_bfloat16
#define TENON_TWO __nv_bfloat162
#define TENON_ONE_RAW __nv_bfloat16_raw
#define TENON_TWO_RAW __nv_bfloat162_raw
#define TENON_OTHER __half
#define TENON_NAME(before, after) before##bfloat16##after
#ifdef __CUDA_NO_BFLOAT16_CONVERSIONS__
#define TENON_CONVERSIONS 0
#else
#define TENON_CONVERSIONS 1
#endif
#ifdef __CUDA_NO_BFLOAT16_OPERATORS__
#define TENON_SCALAR_OPERATORS 0
#else
#define TENON_SCALAR_OPERATORS 1
#endif
#ifdef __CUDA_NO_BFLOAT162_OPERATORS__
#define TENON_PAIR_OPERATORS 0
#else
#define TENON_PAIR_OPERATORS 1
#endif
#include "tenon_narrow/family.cuh"

inline __nv_bfloat162 __bfloat162bfloat162(__nv_bfloat16 a) { return {a, a}; }

#ifndef __CUDA_NO_HALF_CONVERSIONS__
inline __half::__half(__nv_bfloat16 other) : __half(__bfloat162float(other)) {}
#endif
#ifndef __CUDA_NO_BFLOAT16_CONVERSIONS__
inline __nv_bfloat16::__nv_bfloat16(__half other) : __nv_bfloat16(__half2float(other)) {}
#endif

typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7fff)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3f80)
