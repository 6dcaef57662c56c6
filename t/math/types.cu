// The vector types, loads and stores with hints, cuComplex.h, the constants, and the toolkit's small headers.
#include <builtin_types.h>
#include <cuComplex.h>
#include <cuda.h>
#include <cuda_runtime_api.h>
#include <curand.h>
#include <device_atomic_functions.h>
#include <device_functions.h>
#include <device_launch_parameters.h>
#include <device_types.h>
#include <driver_types.h>
#include <host_defines.h>
#include <math_constants.h>
#include <math_functions.h>
#include <vector_functions.h>
#include <vector_types.h>

#include "probe.cuh"

#define LAYOUT(type) together(sizeof(type), alignof(type))
#define FOUR(type) EXACT(together(LAYOUT(type), make_##type(1, 2, 3, n).z, make_##type(1, 2, 3, n).w))
#define VECTORS(name)                                                 \
  EXACT(together(LAYOUT(name##1), LAYOUT(name##2), LAYOUT(name##3))), \
      EXACT(together(make_##name##1(n).x, make_##name##2(1, n).y, make_##name##3(1, 2, n).z)), FOUR(name##4)
#define WIDE_VECTORS(name) VECTORS(name), EXACT(together(LAYOUT(name##4_16a), LAYOUT(name##4_32a)))

__device__ __noinline__ void vectors(prober &out, long long n) {
  VECTORS(char), VECTORS(uchar), VECTORS(short), VECTORS(ushort), VECTORS(int), VECTORS(uint), VECTORS(float);
  WIDE_VECTORS(long), WIDE_VECTORS(ulong), WIDE_VECTORS(longlong), WIDE_VECTORS(ulonglong), WIDE_VECTORS(double);
  FOUR(double4_16a), FOUR(double4_32a);
  const uint3 plain = dim3(n, 2);
  EXACT(together(LAYOUT(dim3), dim3().x, plain.x, plain.z, dim3(plain).y));
  EXACT(together(LAYOUT(size_t), LAYOUT(ptrdiff_t), LAYOUT(clock_t), LAYOUT(cudaStream_t), (cudaError_t)cudaSuccess));
}

__device__ int4 vector_cells[EXACT_ROWS];
__device__ double scalar_cells[EXACT_ROWS];
__device__ short read_only[] = {3, -1, 4, -1};

__device__ __noinline__ void memory(prober &out, int n) {
  int4 *vector = &vector_cells[out.row];
  double *scalar = &scalar_cells[out.row];
  EXACT(__ldg(&read_only[n & 3]));
  // NOLINTBEGIN(bugprone-integer-division): whole numbers are stored
  EXACT((__stwb(scalar, n), __ldca(scalar))), EXACT((__stcg(scalar, n / 2), __ldcg(scalar)));
  EXACT((__stcs(scalar, n / 3), __ldcs(scalar))), EXACT((__stwt(scalar, n / 4), __ldcv(scalar))), EXACT(__ldlu(scalar));
  // NOLINTEND(bugprone-integer-division)
  EXACT((__stcg(vector, make_int4(1, 2, 3, n)), __ldcv(vector).w));
  EXACT((memset(vector, n, 5), vector->y)), EXACT((memcpy(vector, &n, 3), vector->x));
}

__device__ word bits_of(float2 z) { return together(z.x, z.y); }
__device__ word bits_of(double2 z) { return together(z.x, z.y); }

#define COMPLEX(real, type, f)                                                                                        \
  __device__ __noinline__ void complex_##real(prober &out, int row) {                                                 \
    const type a = make_##type(hard<real>(row, 0), hard<real>(row, 2)), b = {hard<real>(row, 1), hard<real>(row, 3)}; \
    const type usual = {typical<real>(row, 0), typical<real>(row, 1)};                                                \
    EXACT(cuCreal##f(a)), EXACT(cuCimag##f(a)), EXACT(cuConj##f(a)), EXACT(cuCadd##f(a, b)), EXACT(cuCsub##f(a, b));  \
    EXACT(cuCmul##f(a, b)), EXACT(cuCdiv##f(a, b)), EXACT(cuCfma##f(a, b, usual)), WITHIN(2, cuCabs##f(usual));       \
  }
COMPLEX(float, cuFloatComplex, f)
COMPLEX(double, cuDoubleComplex, )

__device__ __noinline__ void constants(prober &out) {
  EXACT(CUDART_INF_F), EXACT(CUDART_NAN_F), EXACT(CUDART_NEG_ZERO_F);
  EXACT(CUDART_MIN_DENORM_F), EXACT(CUDART_MAX_NORMAL_F), EXACT(CUDART_NORM_HUGE_F);
  EXACT(CUDART_ZERO_F), EXACT(CUDART_ONE_F), EXACT(CUDART_THIRD_F);
  EXACT(CUDART_SQRT_TWO_F), EXACT(CUDART_SQRT_HALF_F), EXACT(CUDART_PI_F);
  EXACT(CUDART_PIO2_F), EXACT(CUDART_PIO4_F), EXACT(CUDART_3PIO4_F);
  EXACT(CUDART_2_OVER_PI_F), EXACT(CUDART_SQRT_2_OVER_PI_F), EXACT(CUDART_L2E_F);
  EXACT(CUDART_L2T_F), EXACT(CUDART_LG2_F), EXACT(CUDART_LGE_F);
  EXACT(CUDART_LN2_F), EXACT(CUDART_LNT_F), EXACT(CUDART_LNPI_F);
  EXACT(CUDART_SQRT_HALF_HI_F), EXACT(CUDART_SQRT_HALF_LO_F), EXACT(CUDART_TWO_TO_M126_F);
  EXACT(CUDART_TWO_TO_23_F), EXACT(CUDART_TWO_TO_24_F), EXACT(CUDART_TWO_TO_31_F);
  EXACT(CUDART_TWO_TO_32_F), EXACT(CUDART_TWO_TO_126_F), EXACT(CUDART_REMQUO_BITS_F);
  EXACT(CUDART_REMQUO_MASK_F), EXACT(CUDART_TRIG_PLOSS_F), EXACT(CUDART_INF);
  EXACT(CUDART_NAN), EXACT(CUDART_NEG_ZERO), EXACT(CUDART_MIN_DENORM);
  EXACT(CUDART_ZERO), EXACT(CUDART_ONE), EXACT(CUDART_THIRD);
  EXACT(CUDART_TWOTHIRD), EXACT(CUDART_SQRT_TWO), EXACT(CUDART_SQRT_HALF);
  EXACT(CUDART_SQRT_HALF_HI), EXACT(CUDART_SQRT_HALF_LO), EXACT(CUDART_PI);
  EXACT(CUDART_PI_HI), EXACT(CUDART_PI_LO), EXACT(CUDART_PIO2);
  EXACT(CUDART_PIO2_HI), EXACT(CUDART_PIO2_LO), EXACT(CUDART_PIO4);
  EXACT(CUDART_PIO4_HI), EXACT(CUDART_PIO4_LO), EXACT(CUDART_SQRT_2PI);
  EXACT(CUDART_SQRT_2PI_HI), EXACT(CUDART_SQRT_2PI_LO), EXACT(CUDART_SQRT_PIO2);
  EXACT(CUDART_SQRT_PIO2_HI), EXACT(CUDART_SQRT_PIO2_LO), EXACT(CUDART_SQRT_2OPI);
  EXACT(CUDART_L2E), EXACT(CUDART_L2E_HI), EXACT(CUDART_L2E_LO);
  EXACT(CUDART_L2T), EXACT(CUDART_LG2), EXACT(CUDART_LG2_HI);
  EXACT(CUDART_LG2_LO), EXACT(CUDART_LGE), EXACT(CUDART_LGE_HI);
  EXACT(CUDART_LGE_LO), EXACT(CUDART_LN2), EXACT(CUDART_LN2_HI);
  EXACT(CUDART_LN2_LO), EXACT(CUDART_LNT), EXACT(CUDART_LNT_HI);
  EXACT(CUDART_LNT_LO), EXACT(CUDART_LNPI), EXACT(CUDART_3PIO4);
  EXACT(CUDART_2_OVER_PI), EXACT(CUDART_LN2_X_1024), EXACT(CUDART_LN2_X_1025);
  EXACT(CUDART_LN2_X_1075), EXACT(CUDART_LG2_X_1024), EXACT(CUDART_LG2_X_1075);
  EXACT(CUDART_TWO_TO_M1022), EXACT(CUDART_TWO_TO_M54), EXACT(CUDART_TWO_TO_23);
  EXACT(CUDART_TWO_TO_52), EXACT(CUDART_TWO_TO_53), EXACT(CUDART_TWO_TO_54);
  EXACT(CUDART_TRIG_PLOSS), EXACT(CUDART_DBL2INT_CVT);
}

__device__ void types(prober &out, int row) {
  vectors(out, integer_bits(row, 0));
  memory(out, integer_bits(row, 0));
  complex_float(out, row), complex_double(out, row);
  EXACT(cuComplexFloatToDouble(make_cuComplex(hard<float>(row, 0), 1)));
  EXACT(cuComplexDoubleToFloat(make_cuDoubleComplex(1, hard<double>(row, 0))));
  constants(out);
}

PROBE(types)
