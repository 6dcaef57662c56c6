// The 8-bit floating-point formats E4M3 and E5M2, alone and in groups of two and four. They have only conversions.
#ifndef __CUDA_FP8_H__
#define __CUDA_FP8_H__
#define __CUDA_FP8_TYPES_EXIST__

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <tenon/program/begin_device_code.cuh>

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned __nv_fp8x4_storage_t;
enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE };
enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 };

namespace tenon_math {

constexpr unsigned byte_sign = 0x80, byte_nan = 0x7f;

// The code after the largest finite one is E5M2's infinity, and E4M3's only NaN.
struct byte_format {
  int fraction_bits, bias;
  unsigned largest;

  constexpr byte_format(__nv_fp8_interpretation_t kind)
      : fraction_bits(kind == __NV_E4M3 ? 3 : 2),
        bias(kind == __NV_E4M3 ? 7 : 15),
        largest(kind == __NV_E4M3 ? 0x7e : 0x7b) {}

  unsigned nearest(float x, __nv_saturation_t saturation) const {
    if (x != x) return byte_nan;
    const unsigned size = __float_as_uint(x) & float_magnitude, rebias = (127 - bias) << float_fraction_bits;
    const int dropped_bits = float_fraction_bits - fraction_bits;
    const unsigned smallest_normal = rebias + (1U << float_fraction_bits);
    // Floats just above this one are as far apart as the subnormals, so the sum does the rounding.
    const unsigned offset = smallest_normal + (dropped_bits << float_fraction_bits);
    const unsigned code = size < smallest_normal
                              ? __float_as_uint(__uint_as_float(size) + __uint_as_float(offset)) - offset
                              : shift_to_nearest(size - rebias, dropped_bits);
    return min(code, largest + (saturation == __NV_NOSAT)) | (__float_as_uint(x) >> 24 & byte_sign);
  }
};

// E5M2 is the upper byte of a half. E4M3, put in a half's fields, is too small by the difference of the biases.
inline float widen_byte(unsigned code, __nv_fp8_interpretation_t kind) {
  code &= 0xff;
  if (kind == __NV_E5M2) return binary16::widen(code << 8);
  if ((code & ~byte_sign) == byte_nan) return binary16::widen(narrow_nan);
  return binary16::widen((code & byte_sign) << 8 | (code & ~byte_sign) << 7) * (1 << (15 - 7));
}

} // namespace tenon_math

// clang-format off
#define TENON_TO_FP8(name, one, two, value, first, second)                                                            \
  TENON_LAZY __nv_fp8_storage_t __nv_cvt_##name##_to_fp8(one x, __nv_saturation_t saturation,                         \
                                                         __nv_fp8_interpretation_t kind) {                            \
    return tenon_math::byte_format(kind).nearest(value, saturation);                                                  \
  }                                                                                                                   \
  TENON_LAZY __nv_fp8x2_storage_t __nv_cvt_##name##2_to_fp8x2(two x, __nv_saturation_t saturation,                    \
                                                              __nv_fp8_interpretation_t kind) {                       \
    return __nv_cvt_##name##_to_fp8(first, saturation, kind) | __nv_cvt_##name##_to_fp8(second, saturation, kind) << 8; \
  }
TENON_TO_FP8(float, float, float2, x, x.x, x.y)
TENON_TO_FP8(double, double, double2, tenon_math::to_odd(x), x.x, x.y)
TENON_TO_FP8(halfraw, __half_raw, __half2_raw, __half2float(x), __half_raw{x.x}, __half_raw{x.y})
TENON_TO_FP8(bfloat16raw, __nv_bfloat16_raw, __nv_bfloat162_raw, __bfloat162float(x), __nv_bfloat16_raw{x.x},
             __nv_bfloat16_raw{x.y})
#undef TENON_TO_FP8

TENON_LAZY __half_raw __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t x, __nv_fp8_interpretation_t kind) {
  return {tenon_math::binary16::nearest(tenon_math::widen_byte(x, kind))};
}
TENON_LAZY __half2_raw __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t x, __nv_fp8_interpretation_t kind) {
  return {__nv_cvt_fp8_to_halfraw(x, kind).x, __nv_cvt_fp8_to_halfraw(x >> 8, kind).x};
}

#define TENON_FP8_TO(integer) \
  explicit operator integer() const { return tenon_math::saturate<integer>(float(*this)); }
#define TENON_FP8_TO_AND_FROM(one, integer) \
  TENON_FP8_TO(integer) explicit one(integer x) : one((float)x) {}
#define TENON_FP8_TYPES(one, two, four, kind)                                                                         \
  struct one {                                                                                                        \
    __nv_fp8_storage_t __x;                                                                                           \
    one() = default;                                                                                                  \
    explicit one(float x) : __x(__nv_cvt_float_to_fp8(x, __NV_SATFINITE, kind)) {}                                    \
    explicit one(double x) : one(tenon_math::to_odd(x)) {}                                                            \
    explicit one(__half x) : one(__half2float(x)) {}                                                                  \
    explicit one(__nv_bfloat16 x) : one(__bfloat162float(x)) {}                                                       \
    explicit operator float() const { return tenon_math::widen_byte(__x, kind); }                                     \
    explicit operator double() const { return float(*this); }                                                         \
    explicit operator __half() const { return __float2half(float(*this)); }                                           \
    explicit operator __nv_bfloat16() const { return __float2bfloat16(float(*this)); }                                \
    explicit operator bool() const { return (__x & ~tenon_math::byte_sign) != 0; }                                    \
    TENON_FP8_TO(char) TENON_FP8_TO(signed char) TENON_FP8_TO(unsigned char)                                          \
    TENON_FP8_TO_AND_FROM(one, short) TENON_FP8_TO_AND_FROM(one, unsigned short)                                      \
    TENON_FP8_TO_AND_FROM(one, int) TENON_FP8_TO_AND_FROM(one, unsigned)                                              \
    TENON_FP8_TO_AND_FROM(one, long) TENON_FP8_TO_AND_FROM(one, unsigned long)                                        \
    TENON_FP8_TO_AND_FROM(one, long long) TENON_FP8_TO_AND_FROM(one, unsigned long long)                              \
  };                                                                                                                  \
  struct two {                                                                                                        \
    __nv_fp8x2_storage_t __x;                                                                                         \
    two() = default;                                                                                                  \
    explicit two(float2 x) : __x(__nv_cvt_float2_to_fp8x2(x, __NV_SATFINITE, kind)) {}                                \
    explicit two(double2 x) : __x(__nv_cvt_double2_to_fp8x2(x, __NV_SATFINITE, kind)) {}                              \
    explicit two(__half2 x) : two(__half22float2(x)) {}                                                               \
    explicit two(__nv_bfloat162 x) : two(__bfloat1622float2(x)) {}                                                    \
    explicit operator __half2() const { return __nv_cvt_fp8x2_to_halfraw2(__x, kind); }                               \
    explicit operator float2() const {                                                                                \
      return {tenon_math::widen_byte(__x, kind), tenon_math::widen_byte(__x >> 8, kind)};                             \
    }                                                                                                                 \
  };                                                                                                                  \
  struct four {                                                                                                       \
    __nv_fp8x4_storage_t __x;                                                                                         \
    four() = default;                                                                                                 \
    explicit four(float4 x) : four(two(float2{x.x, x.y}), two(float2{x.z, x.w})) {}                                   \
    explicit four(double4 x) : four(two(double2{x.x, x.y}), two(double2{x.z, x.w})) {}                                \
    explicit four(double4_16a x) : four(double4{x.x, x.y, x.z, x.w}) {}                                               \
    explicit four(const double4_32a &x) : four(double4{x.x, x.y, x.z, x.w}) {}                                        \
    explicit four(__half2 low, __half2 high) : four(two(low), two(high)) {}                                           \
    explicit four(__nv_bfloat162 low, __nv_bfloat162 high) : four(two(low), two(high)) {}                             \
    explicit operator float4() const {                                                                                \
      return {tenon_math::widen_byte(__x, kind), tenon_math::widen_byte(__x >> 8, kind),                              \
              tenon_math::widen_byte(__x >> 16, kind), tenon_math::widen_byte(__x >> 24, kind)};                      \
    }                                                                                                                 \
                                                                                                                      \
   private:                                                                                                           \
    four(two low, two high) : __x(low.__x | (unsigned)high.__x << 16) {}                                              \
  };
TENON_FP8_TYPES(__nv_fp8_e4m3, __nv_fp8x2_e4m3, __nv_fp8x4_e4m3, __NV_E4M3)
TENON_FP8_TYPES(__nv_fp8_e5m2, __nv_fp8x2_e5m2, __nv_fp8x4_e5m2, __NV_E5M2)
#undef TENON_FP8_TYPES
#undef TENON_FP8_TO_AND_FROM
#undef TENON_FP8_TO

#include <tenon/program/end_device_code.cuh>
#endif
