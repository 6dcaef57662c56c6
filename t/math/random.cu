// curand_kernel.h's Philox generator.
#include <curand_kernel.h>

#include "probe.cuh"

__device__ word bits_of(uint4 v) { return together(v.x, v.y, v.z, v.w); }
__device__ word bits_of(float4 v) { return together(v.x, v.y, v.z, v.w); }
__device__ word bits_of(double2 v) { return together(v.x, v.y); }

// The GPU's single-precision normals use its fast sine, whose error grows with the radius.
#define FLOAT_NORMAL(...) NEAR(8, 4e-6, __VA_ARGS__)
#define DOUBLE_NORMAL(...) WITHIN(6, __VA_ARGS__)

__device__ __noinline__ void normals(prober &out, curandStatePhilox4_32_10_t *state) {
  FLOAT_NORMAL(curand_normal(state)), DOUBLE_NORMAL(curand_normal_double(state));
  const float2 two = curand_normal2(state);
  const float4 four = curand_normal4(state);
  FLOAT_NORMAL(two.x), FLOAT_NORMAL(two.y), FLOAT_NORMAL(four.x), FLOAT_NORMAL(four.y), FLOAT_NORMAL(four.z),
      FLOAT_NORMAL(four.w);
  const double2 wide_two = curand_normal2_double(state);
  const auto wide_four = curand_normal4_double(state);
  DOUBLE_NORMAL(wide_two.x), DOUBLE_NORMAL(wide_two.y), DOUBLE_NORMAL(wide_four.y), DOUBLE_NORMAL(wide_four.z);

  // A spare normal is not a spare log-normal: these two drop those of the first two.
  FLOAT_NORMAL(curand_log_normal(state, -1, 0.25f)), DOUBLE_NORMAL(curand_log_normal_double(state, -1, 0.25));
  FLOAT_NORMAL(curand_log_normal2(state, -1, 0.25f).y), DOUBLE_NORMAL(curand_log_normal2_double(state, -1, 0.25).x);
  FLOAT_NORMAL(curand_log_normal4(state, -1, 0.25f).z), DOUBLE_NORMAL(curand_log_normal4_double(state, -1, 0.25).w);
  FLOAT_NORMAL(curand_log_normal(state, -1, 0.25f)), FLOAT_NORMAL(curand_normal(state));
}

__device__ void random_numbers(prober &out, int row) {
  curandStatePhilox4_32_10_t generator, *state = &generator;
  const word jump = integer_bits(row, 3);
  curand_init(integer_bits(row, 2), integer_bits(row, 0), integer_bits(row, 1), state);
  EXACT(together(sizeof generator, alignof(curandStatePhilox4_32_10_t)));
  EXACT(curand(state)), EXACT(curand4(state));
  EXACT((skipahead(jump, state), curand(state))), EXACT((skipahead_sequence(jump, state), curand4(state)));
  EXACT(curand_uniform(state)), EXACT(curand_uniform4(state));
  EXACT(curand_uniform_double(state)), EXACT(curand_uniform2_double(state));
  const auto four = curand_uniform4_double(state);
  EXACT(together(four.x, four.y, four.z, four.w));
  normals(out, state);
  EXACT(curand_Philox4x32_10(state->ctr, state->key)), EXACT(curand(state));
}

PROBE(random_numbers)
