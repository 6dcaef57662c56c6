// cuRAND's Philox4x32-10 generator (Salmon and others, 2011), with the GPU's sequence and the layout of its state.
#pragma once

#include <math.h>

struct curandStatePhilox4_32_10 {
  uint4 ctr;    // the position, in blocks of four numbers, then the subsequence
  uint4 output; // the current block
  uint2 key;
  unsigned STATE; // the position inside the block
  int boxmuller_flag, boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;
};
typedef curandStatePhilox4_32_10 curandStatePhilox4_32_10_t;

// A copy of the rounds at every draw would make a kernel slow to build.
inline __attribute__((noinline, const)) uint4 curand_Philox4x32_10(uint4 block, uint2 key) {
  constexpr int rounds = 10;
  constexpr unsigned long long first_multiplier = 0xd2511f53, second_multiplier = 0xcd9e8d57;
  constexpr unsigned golden_ratio = 0x9e3779b9, root_three = 0xbb67ae85;
  for (int i = 0; i < rounds; i++, key.x += golden_ratio, key.y += root_three) {
    const unsigned long long first = first_multiplier * block.x, second = second_multiplier * block.z;
    block = {(unsigned)(second >> 32) ^ block.y ^ key.x, (unsigned)second, (unsigned)(first >> 32) ^ block.w ^ key.y,
             (unsigned)first};
  }
  return block;
}

namespace tenon_random {

typedef curandStatePhilox4_32_10 philox;

inline void advance(philox *state, unsigned __int128 blocks) {
  state->ctr = __builtin_bit_cast(uint4, __builtin_bit_cast(unsigned __int128, state->ctr) + blocks);
  state->output = curand_Philox4x32_10(state->ctr, state->key);
}

// Both lie in (0, 1].
TENON_INLINE float unit_float(unsigned bits) { return (float)bits * 0x1p-32f + 0x1p-33f; }
TENON_INLINE double unit_double(unsigned low, unsigned high) {
  return (double)(low ^ (unsigned long long)high << (53 - 32)) * 0x1p-53 + 0x1p-54;
}

inline float2 box_muller(unsigned for_radius, unsigned for_angle) {
  const float radius = sqrtf(-2 * logf(unit_float(for_radius)));
  constexpr float full_turn = 6.2831855f, smallest_angle = full_turn * 0x1p-32f;
  const float angle = (float)for_angle * smallest_angle + smallest_angle / 2;
  return {radius * sinf(angle), radius * cosf(angle)};
}

inline double2 box_muller(uint4 bits) {
  const double radius = sqrt(-2 * log(unit_double(bits.x, bits.y))), half_turns = 2 * unit_double(bits.z, bits.w);
  return {radius * sinpi(half_turns), radius * cospi(half_turns)};
}

// These numbers come in pairs. The second is kept for the next call, which takes it if it is of the same kind.
enum spare_kind { no_spare, normal_spare, log_normal_spare };
template <class Real, class Draw>
inline Real one_of_pair(spare_kind kind, int &kept_kind, Real &kept, Draw draw) {
  if (kept_kind == kind) {
    kept_kind = no_spare;
    return kept;
  }
  const auto pair = draw();
  kept_kind = kind, kept = pair.y;
  return pair.x;
}

} // namespace tenon_random

inline void skipahead(unsigned long long count, curandStatePhilox4_32_10 *state) {
  const unsigned __int128 position = (unsigned __int128)count + state->STATE;
  state->STATE = position % 4;
  tenon_random::advance(state, position / 4);
}

inline void skipahead_sequence(unsigned long long count, curandStatePhilox4_32_10 *state) {
  tenon_random::advance(state, (unsigned __int128)count << 64);
}

inline void curand_init(unsigned long long seed, unsigned long long subsequence, unsigned long long offset,
                        curandStatePhilox4_32_10 *state) {
  *state = {};
  state->key = {(unsigned)seed, (unsigned)(seed >> 32)};
  state->ctr = {0, 0, (unsigned)subsequence, (unsigned)(subsequence >> 32)};
  skipahead(offset, state);
}

inline unsigned curand(curandStatePhilox4_32_10 *state) {
  const unsigned block[] = {state->output.x, state->output.y, state->output.z, state->output.w};
  const unsigned bits = block[state->STATE];
  state->STATE = (state->STATE + 1) % 4;
  if (state->STATE == 0) tenon_random::advance(state, 1);
  return bits;
}

inline uint4 curand4(curandStatePhilox4_32_10 *state) {
  return {curand(state), curand(state), curand(state), curand(state)};
}

inline float curand_uniform(curandStatePhilox4_32_10 *state) { return tenon_random::unit_float(curand(state)); }
inline float4 curand_uniform4(curandStatePhilox4_32_10 *state) {
  return {curand_uniform(state), curand_uniform(state), curand_uniform(state), curand_uniform(state)};
}
inline double curand_uniform_double(curandStatePhilox4_32_10 *state) { return (curand(state) + 1.0) * 0x1p-32; }
inline double2 curand_uniform2_double(curandStatePhilox4_32_10 *state) {
  const uint4 bits = curand4(state);
  return {tenon_random::unit_double(bits.x, bits.y), tenon_random::unit_double(bits.z, bits.w)};
}

inline float2 curand_normal2(curandStatePhilox4_32_10 *state) {
  const unsigned first = curand(state);
  return tenon_random::box_muller(first, curand(state));
}
inline double2 curand_normal2_double(curandStatePhilox4_32_10 *state) {
  return tenon_random::box_muller(curand4(state));
}

// clang-format off
#define TENON_FOUR(name, real, pair_name)                                                                     \
  inline real##4 name(curandStatePhilox4_32_10 *state) {                                                      \
    const real##2 first = pair_name(state), second = pair_name(state);                                        \
    return {first.x, first.y, second.x, second.y};                                                            \
  }
#define TENON_NORMALS(real, suffix)                                                                           \
  inline real curand_normal##suffix(curandStatePhilox4_32_10 *state) {                                        \
    return tenon_random::one_of_pair(tenon_random::normal_spare, state->boxmuller_flag##suffix,               \
        state->boxmuller_extra##suffix, [=] { return curand_normal2##suffix(state); });                       \
  }                                                                                                           \
  inline real##2 curand_log_normal2##suffix(curandStatePhilox4_32_10 *state, real mean, real deviation) {     \
    const real##2 normal = curand_normal2##suffix(state);                                                     \
    return {exp(mean + deviation * normal.x), exp(mean + deviation * normal.y)};                              \
  }                                                                                                           \
  inline real curand_log_normal##suffix(curandStatePhilox4_32_10 *state, real mean, real deviation) {         \
    return tenon_random::one_of_pair(tenon_random::log_normal_spare, state->boxmuller_flag##suffix,           \
        state->boxmuller_extra##suffix, [=] { return curand_log_normal2##suffix(state, mean, deviation); });  \
  }                                                                                                           \
  inline real##4 curand_log_normal4##suffix(curandStatePhilox4_32_10 *state, real mean, real deviation) {     \
    const real##2 first = curand_log_normal2##suffix(state, mean, deviation);                                 \
    const real##2 second = curand_log_normal2##suffix(state, mean, deviation);                                \
    return {first.x, first.y, second.x, second.y};                                                            \
  }
// clang-format on
TENON_FOUR(curand_uniform4_double, double, curand_uniform2_double)
TENON_FOUR(curand_normal4, float, curand_normal2)
TENON_FOUR(curand_normal4_double, double, curand_normal2_double)
TENON_NORMALS(float, )
TENON_NORMALS(double, _double)
#undef TENON_FOUR
#undef TENON_NORMALS

// The rest of cuRAND is an error at the line that names it.
// clang-format off
#define TENON_NO_GENERATOR _Pragma("GCC error \"of cuRAND's generators the CPU and HIP backends have only curandStatePhilox4_32_10_t: not XORWOW (curandState), MRG32k3a, MTGP32 or Sobol\"") curandStatePhilox4_32_10
#define TENON_NO_DISTRIBUTION _Pragma("GCC error \"the CPU and HIP backends lack cuRAND's Poisson and discrete distributions\"")
// clang-format on
#define curandState TENON_NO_GENERATOR
#define curandState_t TENON_NO_GENERATOR
#define curandStateXORWOW TENON_NO_GENERATOR
#define curandStateXORWOW_t TENON_NO_GENERATOR
#define curandStateMRG32k3a TENON_NO_GENERATOR
#define curandStateMRG32k3a_t TENON_NO_GENERATOR
#define curandStateMtgp32 TENON_NO_GENERATOR
#define curandStateMtgp32_t TENON_NO_GENERATOR
#define curandStateSobol32 TENON_NO_GENERATOR
#define curandStateSobol32_t TENON_NO_GENERATOR
#define curandStateSobol64 TENON_NO_GENERATOR
#define curandStateSobol64_t TENON_NO_GENERATOR
#define curandStateScrambledSobol32 TENON_NO_GENERATOR
#define curandStateScrambledSobol32_t TENON_NO_GENERATOR
#define curandStateScrambledSobol64 TENON_NO_GENERATOR
#define curandStateScrambledSobol64_t TENON_NO_GENERATOR
#define curand_poisson TENON_NO_DISTRIBUTION curand_poisson
#define curand_poisson4 TENON_NO_DISTRIBUTION curand_poisson4
#define curand_discrete TENON_NO_DISTRIBUTION curand_discrete
#define curand_discrete4 TENON_NO_DISTRIBUTION curand_discrete4
