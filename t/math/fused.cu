// Built with contraction on: an intrinsic that names its rounding is never part of a fused multiply-add.
#include "probe.cuh"

// Each on its own, since a product that has a second use is not fused anyway.
#define ALONE(real, name, value) \
  __device__ __noinline__ real name(real x, real y, real z) { return value; }
ALONE(float, float_product_kept, __fmul_rn(x, y) + z)
ALONE(float, float_sum_kept, __fadd_rn(x *y, z))
ALONE(float, float_difference_kept, __fsub_rn(z, x *y))
ALONE(float, float_rounded_down, __fadd_rd(x *y, z))
ALONE(float, float_rounded_whole, roundf(x *y))
ALONE(double, double_product_kept, __dmul_rn(x, y) + z)
ALONE(double, double_sum_kept, __dadd_rn(x *y, z))
ALONE(double, double_fused_up, __fma_ru(x, y, z))

__device__ void fused(prober &out, int row) {
  const float x = hard<float>(row, 0), y = hard<float>(row, 1), z = hard<float>(row, 2);
  const double u = hard<double>(row, 0), v = hard<double>(row, 1), w = hard<double>(row, 2);
  EXACT(float_product_kept(x, y, z)), EXACT(float_sum_kept(x, y, z)), EXACT(float_difference_kept(x, y, z));
  EXACT(float_rounded_down(x, y, z)), EXACT(float_rounded_whole(x, y, z));
  EXACT(double_product_kept(u, v, w)), EXACT(double_sum_kept(u, v, w)), EXACT(double_fused_up(u, v, w));
}

PROBE(fused)
