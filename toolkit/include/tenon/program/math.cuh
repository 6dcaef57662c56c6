// The overloads of CUDA's own math functions, and the host's versions of those that nvcc gives the host.
//
// They are templates, and so give way to a function of the same name that the C library or the program has.
#define __TENON_HOST_MATH(name, result)                          \
  TENON_LAZY __host__ double name(double __x) { return result; } \
  TENON_LAZY __host__ float name##f(float __x) { return (float)name((double)__x); }

namespace tenon_math {
constexpr long double pi = 3.141592653589793238462643383279502884L;

inline double sine_of_half_turns(long double __turns) {
  const long double __nearest = __builtin_rintl(__turns);
  return (double)(__builtin_sinl(pi * (__turns - __nearest)) * (__builtin_fmodl(__nearest, 2) == 0 ? 1 : -1));
}

// By bisection: few programs call it on the host, and none often.
inline double inverse(long double (*__falling)(long double), double __value, double __least, double __most) {
  if (!(__value > __least && __value < __most)) {
    return __value == __least ? __builtin_inf() : __value == __most ? -__builtin_inf() : __builtin_nan("");
  }
  double __low = -28, __high = 28;
  for (double __middle = 0; __middle > __low && __middle < __high; __middle = __low / 2 + __high / 2) {
    const long double __here = __falling(__middle);
    if (__here == __value) return __middle;
    (__here > __value ? __low : __high) = __middle;
  }
  return __low;
}
} // namespace tenon_math

// clang-format off
__TENON_HOST_MATH(rsqrt, 1 / sqrt(__x))
__TENON_HOST_MATH(rcbrt, 1 / cbrt(__x))
__TENON_HOST_MATH(sinpi, tenon_math::sine_of_half_turns(__x))
__TENON_HOST_MATH(cospi, tenon_math::sine_of_half_turns(fmod(__x, 2.0) + 0.5L))
__TENON_HOST_MATH(erfcx, __x < 100 ? (double)(expl((long double)__x * __x) * erfcl(__x)) : (1 - (0.5 - 0.75 / (__x * __x)) / (__x * __x)) / (__x * sqrt(M_PI)))
__TENON_HOST_MATH(erfcinv, tenon_math::inverse(erfcl, __x, 0, 2))
__TENON_HOST_MATH(erfinv, tenon_math::inverse([](long double __y) { return -erfl(__y); }, -__x, -1, 1))
__TENON_HOST_MATH(normcdf, (double)(erfcl(-__x / sqrtl(2)) / 2))
__TENON_HOST_MATH(normcdfinv, -sqrt(2.0) * erfcinv(2 * __x))
#undef __TENON_HOST_MATH
TENON_LAZY __host__ void sincospi(double __x, double *__s, double *__c) { *__s = sinpi(__x), *__c = cospi(__x); }
TENON_LAZY __host__ void sincospif(float __x, float *__s, float *__c) { *__s = sinpif(__x), *__c = cospif(__x); }

// An integer argument goes to the function for doubles.
#define __TENON_FOR_FLOAT template <class _Float, typename std::enable_if<__is_same(_Float, float), int>::type = 0> inline __host__ __device__
#define __TENON_OVERLOAD(result, name, parameters) __TENON_FOR_FLOAT float name(_Float __x) { return name##f(__x); }
__TENON_OTHER_UNARY_MATH(__TENON_OVERLOAD, float)
__TENON_FOR_FLOAT _Float jn(int __order, _Float __x) { return jnf(__order, __x); }
__TENON_FOR_FLOAT _Float yn(int __order, _Float __x) { return ynf(__order, __x); }
__TENON_FOR_FLOAT void sincos(float __x, _Float *__s, _Float *__c) { sincosf(__x, __s, __c); }
__TENON_FOR_FLOAT void sincospi(float __x, _Float *__s, _Float *__c) { sincospif(__x, __s, __c); }
#undef __TENON_OVERLOAD
#undef __TENON_FOR_FLOAT

TENON_LAZY __device__ float fdividef(float __x, float __y) { return __x / __y; }
TENON_LAZY __device__ double fdivide(double __x, double __y) { return __x / __y; }
TENON_LAZY __device__ double scalbln(double __x, long __n) { return scalbn(__x, (int)max(min(__n, 9999L), -9999L)); }
TENON_LAZY __device__ float scalblnf(float __x, long __n) { return scalbnf(__x, (int)max(min(__n, 9999L), -9999L)); }
#define __TENON_CLASSIFY(real, f)                                                     \
  TENON_LAZY __device__ int __isnan##f(real __x) { return __builtin_isnan(__x); }     \
  TENON_LAZY __device__ int __isinf##f(real __x) { return __builtin_isinf(__x) != 0; } \
  TENON_LAZY __device__ int __finite##f(real __x) { return __builtin_isfinite(__x); } \
  TENON_LAZY __device__ int __signbit##f(real __x) { return __builtin_signbit(__x) != 0; }
__TENON_CLASSIFY(double, )
__TENON_CLASSIFY(float, f)
#undef __TENON_CLASSIFY
// clang-format on
