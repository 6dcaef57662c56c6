// IEEE half precision: __half and __half2.
#pragma once

#define TENON_FORMAT tenon_math::binary16
#define TENON_ONE __half
#define TENON_TWO __half2
#define TENON_ONE_RAW __half_raw
#define TENON_TWO_RAW __half2_raw
#define TENON_OTHER __nv_bfloat16
#define TENON_NAME(before, after) before##half##after
#ifdef __CUDA_NO_HALF_CONVERSIONS__
#define TENON_CONVERSIONS 0
#else
#define TENON_CONVERSIONS 1
#endif
#ifdef __CUDA_NO_HALF_OPERATORS__
#define TENON_SCALAR_OPERATORS 0
#else
#define TENON_SCALAR_OPERATORS 1
#endif
#ifdef __CUDA_NO_HALF2_OPERATORS__
#define TENON_PAIR_OPERATORS 0
#else
#define TENON_PAIR_OPERATORS 1
#endif
#include "tenon_narrow/family.cuh"

inline __half2 __half2half2(__half a) { return {a, a}; }

typedef __half half, nv_half, __nv_half;
typedef __half2 half2, nv_half2, __nv_half2;
typedef __half_raw __nv_half_raw;
typedef __half2_raw __nv_half2_raw;

#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_ZERO_FP16 __ushort_as_half(0x0000)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
