/* <math.h> for kernels: what it adds to the functions that every backend has built in. */
#ifndef TENON_SUPPLIED_MATH_H
#define TENON_SUPPLIED_MATH_H

#include <float.h>

#if defined(__GNUC__) && !defined(INFINITY)
#define INFINITY __builtin_inff()
#define NAN __builtin_nanf("")
#elif !defined(INFINITY)
#define INFINITY __INFINITY__ /* every NVRTC has these two constants */
#define NAN __NAN__
#endif

#ifndef HUGE_VAL
#define HUGE_VAL ((double)INFINITY)
#define HUGE_VALF INFINITY
#endif

/* A source may have defined M_PI for itself. */
#ifndef M_PI
#define M_PI 3.14159265358979323846
#endif

#ifndef M_E
#define M_E 2.7182818284590452354
#define M_LOG2E 1.4426950408889634074
#define M_LOG10E 0.43429448190325182765
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_1_PI 0.31830988618379067154
#define M_2_PI 0.63661977236758134308
#define M_2_SQRTPI 1.12837916709551257390
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440
#endif

#ifndef FP_NAN
#define FP_NAN 0
#define FP_INFINITE 1
#define FP_ZERO 2
#define FP_SUBNORMAL 3
#define FP_NORMAL 4
#endif

/* As in C++, an integer argument, or a float beside a double, is taken as a double. The built-in overloads are not
 * templates, so they win wherever they match exactly. */
namespace tenon_math {
template <class _T>
struct promoted {};
template <>
struct promoted<bool> {
  using type = double;
};
template <>
struct promoted<char> {
  using type = double;
};
template <>
struct promoted<signed char> {
  using type = double;
};
template <>
struct promoted<unsigned char> {
  using type = double;
};
template <>
struct promoted<short> {
  using type = double;
};
template <>
struct promoted<unsigned short> {
  using type = double;
};
template <>
struct promoted<int> {
  using type = double;
};
template <>
struct promoted<unsigned> {
  using type = double;
};
template <>
struct promoted<long> {
  using type = double;
};
template <>
struct promoted<unsigned long> {
  using type = double;
};
template <>
struct promoted<long long> {
  using type = double;
};
template <>
struct promoted<unsigned long long> {
  using type = double;
};
template <>
struct promoted<float> {
  using type = double;
};
template <>
struct promoted<double> {
  using type = double;
};
template <class _T>
using wide = typename promoted<_T>::type;
} // namespace tenon_math

#define TENON_PROMOTE_1(name)                              \
  template <class _X, class _WideX = tenon_math::wide<_X>> \
  __device__ inline auto name(_X __x) {                    \
    return name(_WideX(__x));                              \
  }
#define TENON_PROMOTE_2(name)                                                                             \
  template <class _X, class _Y, class _WideX = tenon_math::wide<_X>, class _WideY = tenon_math::wide<_Y>> \
  __device__ inline auto name(_X __x, _Y __y) {                                                           \
    return name(_WideX(__x), _WideY(__y));                                                                \
  }

TENON_PROMOTE_1(acos)
TENON_PROMOTE_1(acosh)
TENON_PROMOTE_1(asin)
TENON_PROMOTE_1(asinh)
TENON_PROMOTE_1(atan)
TENON_PROMOTE_1(atanh)
TENON_PROMOTE_1(cbrt)
TENON_PROMOTE_1(ceil)
TENON_PROMOTE_1(cos)
TENON_PROMOTE_1(cosh)
TENON_PROMOTE_1(erf)
TENON_PROMOTE_1(erfc)
TENON_PROMOTE_1(exp)
TENON_PROMOTE_1(exp2)
TENON_PROMOTE_1(expm1)
TENON_PROMOTE_1(fabs)
TENON_PROMOTE_1(floor)
TENON_PROMOTE_1(ilogb)
TENON_PROMOTE_1(isfinite)
TENON_PROMOTE_1(isinf)
TENON_PROMOTE_1(isnan)
TENON_PROMOTE_1(lgamma)
TENON_PROMOTE_1(llrint)
TENON_PROMOTE_1(llround)
TENON_PROMOTE_1(log)
TENON_PROMOTE_1(log10)
TENON_PROMOTE_1(log1p)
TENON_PROMOTE_1(log2)
TENON_PROMOTE_1(logb)
TENON_PROMOTE_1(lrint)
TENON_PROMOTE_1(lround)
TENON_PROMOTE_1(nearbyint)
TENON_PROMOTE_1(rint)
TENON_PROMOTE_1(round)
TENON_PROMOTE_1(signbit)
TENON_PROMOTE_1(sin)
TENON_PROMOTE_1(sinh)
TENON_PROMOTE_1(sqrt)
TENON_PROMOTE_1(tan)
TENON_PROMOTE_1(tanh)
TENON_PROMOTE_1(tgamma)
TENON_PROMOTE_1(trunc)

TENON_PROMOTE_2(atan2)
TENON_PROMOTE_2(copysign)
TENON_PROMOTE_2(fdim)
TENON_PROMOTE_2(fmax)
TENON_PROMOTE_2(fmin)
TENON_PROMOTE_2(fmod)
TENON_PROMOTE_2(hypot)
TENON_PROMOTE_2(nextafter)
TENON_PROMOTE_2(pow)
TENON_PROMOTE_2(remainder)

#undef TENON_PROMOTE_1
#undef TENON_PROMOTE_2

template <class _X, class _Y, class _Z, class _WideX = tenon_math::wide<_X>, class _WideY = tenon_math::wide<_Y>,
          class _WideZ = tenon_math::wide<_Z>>
__device__ inline double fma(_X __x, _Y __y, _Z __z) {
  return fma(_WideX(__x), _WideY(__y), _WideZ(__z));
}

template <class _X, class _WideX = tenon_math::wide<_X>>
__device__ inline double ldexp(_X __x, int __exponent) {
  return ldexp(_WideX(__x), __exponent);
}

template <class _X, class _WideX = tenon_math::wide<_X>>
__device__ inline int fpclassify(_X __x) {
  const _WideX __size = fabs(_WideX(__x));
  if (isnan(__size)) return FP_NAN;
  if (isinf(__size)) return FP_INFINITE;
  if (__size == 0) return FP_ZERO;
  return __size < (sizeof __x == sizeof(float) ? FLT_MIN : DBL_MIN) ? FP_SUBNORMAL : FP_NORMAL;
}

template <class _X, class = tenon_math::wide<_X>>
__device__ inline bool isnormal(_X __x) {
  return fpclassify(__x) == FP_NORMAL;
}

#endif
