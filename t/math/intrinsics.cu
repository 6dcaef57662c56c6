// The floating-point intrinsics: rounding modes, conversions, casts and the fast functions.
#include "probe.cuh"

#define ARITHMETIC(f)                                                                                               \
  EXACT_IN_EACH_MODE(__##f##add, x, y), EXACT_IN_EACH_MODE(__##f##sub, x, y), EXACT_IN_EACH_MODE(__##f##mul, x, y), \
      EXACT_IN_EACH_MODE(__##f##div, x, y), EXACT_IN_EACH_MODE(__##f##rcp, x), EXACT_IN_EACH_MODE(__##f##sqrt, x)
#define TO_INTEGERS(real)                                                                                              \
  EXACT_IN_EACH_MODE(__##real##2int, x), EXACT_IN_EACH_MODE(__##real##2uint, x), EXACT_IN_EACH_MODE(__##real##2ll, x), \
      EXACT_IN_EACH_MODE(__##real##2ull, x)

__device__ __noinline__ void of_floats(prober &out, float x, float y, float z) {
  ARITHMETIC(f);
  TO_INTEGERS(float);
  EXACT_IN_EACH_MODE(__fmaf, x, y, z);
  EXACT_IN_EACH_MODE(__fmaf, x, y, -(x * y));
  EXACT_IN_EACH_MODE(__fmaf_ieee, x, y, z);
  EXACT(__frsqrt_rn(x)), EXACT(__saturatef(x)), EXACT(__float_as_int(x)), EXACT(__float_as_uint(x));
}

__device__ __noinline__ void of_doubles(prober &out, double x, double y, double z) {
  ARITHMETIC(d);
  TO_INTEGERS(double);
  EXACT_IN_EACH_MODE(__fma, x, y, z);
  EXACT_IN_EACH_MODE(__fma, x, y, -(x * y));
  EXACT_IN_EACH_MODE(__double2float, x);
  EXACT_IN_EACH_MODE(__double2float, x * 0x1p-130);
  EXACT(__double_as_longlong(x)), EXACT(__double2hiint(x)), EXACT(__double2loint(x));
}

__device__ __noinline__ void of_integers(prober &out, word n) {
  EXACT_IN_EACH_MODE(__int2float, n);
  EXACT_IN_EACH_MODE(__uint2float, n);
  EXACT_IN_EACH_MODE(__ll2float, n);
  EXACT_IN_EACH_MODE(__ull2float, n);
  EXACT_IN_EACH_MODE(__ll2double, n);
  EXACT_IN_EACH_MODE(__ull2double, n);
  EXACT(__int2double_rn(n)), EXACT(__uint2double_rn(n));
  EXACT(__int_as_float(n)), EXACT(__uint_as_float(n)), EXACT(__longlong_as_double(n)),
      EXACT(__hiloint2double(n, n >> 7));
}

// CUDA states these functions' errors for small arguments only. Those below are for sizes up to 3.
__device__ __noinline__ void fast_functions(prober &out, float a, float b) {
  const float small = fmodf(a, 3), other = fmodf(b, 3), below_one = fmodf(a, 1);
  const double trigonometric = 4.3e-7, logarithmic = 3.6e-7;
  float sine, cosine;
  WITHIN(5, __expf(small)), WITHIN(10, __exp10f(small)), WITHIN(2, __fdividef(a, b));
  NEAR(3, logarithmic, __logf(a)), NEAR(2, 0x1p-22, __log2f(a)), NEAR(3, 0x1p-24, __log10f(a));
  NEAR(0, trigonometric, __sinf(small)), NEAR(0, trigonometric, __cosf(small));
  NEAR(0, trigonometric, (__sincosf(small, &sine, &cosine), sine)), NEAR(0, trigonometric, cosine);
  NEAR(0, 5 * trigonometric, __tanf(below_one)), NEAR(0, 0x1p-11, __tanhf(a));
  WITHIN(32, __powf(small, other));
}

__device__ void intrinsics(prober &out, int row) {
  of_floats(out, hard<float>(row, 0), hard<float>(row, 1), hard<float>(row, 2));
  of_doubles(out, hard<double>(row, 0), hard<double>(row, 1), hard<double>(row, 2));
  of_integers(out, integer_bits(row, 0));
  fast_functions(out, typical<float>(row, 0), typical<float>(row, 1));
}

PROBE(intrinsics)
