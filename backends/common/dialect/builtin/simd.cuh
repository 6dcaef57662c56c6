// The intrinsics that treat a word as two or four lanes, and the three-way minima and maxima.
#pragma once

namespace tenon_math {

enum class lanewise { add, sub, distance, average, halved_sum, min, max, eq, ne, lt, le, gt, ge };
enum class overflow { wrap, clamp, mask /* a true comparison fills its lane */, total /* the lanes are added up */ };

TENON_LAZY int lane_result(lanewise operation, int x, int y) {
  switch (operation) {
    case lanewise::add: return x + y;
    case lanewise::sub: return x - y;
    case lanewise::distance: return abs(x - y);
    case lanewise::average: return (x + y + (x + y >= 0)) >> 1;
    case lanewise::halved_sum: return (x + y) >> 1;
    case lanewise::min: return min(x, y);
    case lanewise::max: return max(x, y);
    case lanewise::eq: return x == y;
    case lanewise::ne: return x != y;
    case lanewise::lt: return x < y;
    case lanewise::le: return x <= y;
    case lanewise::gt: return x > y;
    default: return x >= y;
  }
}

template <class Lane>
TENON_INLINE unsigned each_lane(lanewise operation, overflow treatment, unsigned a, unsigned b) {
  constexpr int bits = 8 * sizeof(Lane);
  unsigned word = 0;
  for (int shift = 0; shift < 32; shift += bits) {
    int lane = lane_result(operation, (Lane)(a >> shift), (Lane)(b >> shift));
    if (treatment == overflow::clamp) lane = min(max(lane, range<Lane>::lowest), range<Lane>::highest);
    if (treatment == overflow::mask) lane = -lane;
    word += treatment == overflow::total ? lane : (lane & ((1U << bits) - 1)) << shift;
  }
  return word;
}

} // namespace tenon_math

// clang-format off
#define TENON_LANES(name, lane, operation, treatment)                                                               \
  TENON_LAZY unsigned name(unsigned a, unsigned b) {                                                                \
    return tenon_math::each_lane<lane>(tenon_math::lanewise::operation, tenon_math::overflow::treatment, a, b);     \
  }
#define TENON_COMPARISON(suffix, lane, operation)                                                                   \
  TENON_LANES(__vcmp##operation##suffix, lane, operation, mask)                                                     \
  TENON_LANES(__vset##operation##suffix, lane, operation, wrap)
#define TENON_OF_LANE(sign, n, lane)                                                                                \
  TENON_LANES(__vadd##sign##s##n, lane, add, clamp)                                                                 \
  TENON_LANES(__vsub##sign##s##n, lane, sub, clamp)                                                                 \
  TENON_LANES(__vabsdiff##sign##n, lane, distance, wrap)                                                            \
  TENON_LANES(__vsad##sign##n, lane, distance, total)                                                               \
  TENON_LANES(__vavg##sign##n, lane, average, wrap)                                                                 \
  TENON_LANES(__vmin##sign##n, lane, min, wrap)                                                                     \
  TENON_LANES(__vmax##sign##n, lane, max, wrap)                                                                     \
  TENON_COMPARISON(sign##n, lane, lt) TENON_COMPARISON(sign##n, lane, le)                                           \
  TENON_COMPARISON(sign##n, lane, gt) TENON_COMPARISON(sign##n, lane, ge)
#define TENON_OF_WIDTH(n, lane)                                                                                     \
  TENON_OF_LANE(s, n, signed lane)                                                                                  \
  TENON_OF_LANE(u, n, unsigned lane)                                                                                \
  TENON_LANES(__vadd##n, unsigned lane, add, wrap)                                                                  \
  TENON_LANES(__vsub##n, unsigned lane, sub, wrap)                                                                  \
  TENON_LANES(__vhaddu##n, unsigned lane, halved_sum, wrap)                                                         \
  TENON_COMPARISON(n, unsigned lane, eq) TENON_COMPARISON(n, unsigned lane, ne)                                     \
  TENON_LAZY unsigned __vneg##n(unsigned a) { return __vsub##n(0, a); }                                             \
  TENON_LAZY unsigned __vnegss##n(unsigned a) { return __vsubss##n(0, a); }                                         \
  TENON_LAZY unsigned __vabs##n(unsigned a) { return __vabsdiffs##n(a, 0); }                                        \
  TENON_LAZY unsigned __vabsss##n(unsigned a) { return __vmaxs##n(a, __vnegss##n(a)); }
TENON_OF_WIDTH(2, short)
TENON_OF_WIDTH(4, char)

#define TENON_THREE_WAY(op, kind, word, pick, add)                                                                  \
  TENON_LAZY word __vi##op##3_##kind(word a, word b, word c) { return pick(pick(a, b), c); }                        \
  TENON_LAZY word __viadd##op##_##kind(word a, word b, word c) { return pick((word)add, c); }
#define TENON_RELU(op, kind, word, pick, larger)                                                                    \
  TENON_LAZY word __vi##op##_##kind##_relu(word a, word b) { return larger(pick(a, b), 0); }                        \
  TENON_LAZY word __vi##op##3_##kind##_relu(word a, word b, word c) { return larger(__vi##op##3_##kind(a, b, c), 0); } \
  TENON_LAZY word __viadd##op##_##kind##_relu(word a, word b, word c) { return larger(__viadd##op##_##kind(a, b, c), 0); }
#define TENON_WHICH(op, sign, word)                                                                                 \
  TENON_LAZY word __vib##op##_##sign##32(word a, word b, bool *is_a) { return *is_a = op(a, b) == a, op(a, b); }    \
  TENON_LAZY unsigned __vib##op##_##sign##16x2(unsigned a, unsigned b, bool *high_is_a, bool *low_is_a) {           \
    const unsigned best = __v##op##sign##2(a, b);                                                                   \
    return *high_is_a = (best ^ a) >> 16 == 0, *low_is_a = (best ^ a) << 16 == 0, best;                             \
  }
#define TENON_EXTREMES(op)                                                                                          \
  TENON_THREE_WAY(op, s32, int, op, ((unsigned)a + b))                                                              \
  TENON_THREE_WAY(op, u32, unsigned, op, (a + b))                                                                   \
  TENON_THREE_WAY(op, s16x2, unsigned, __v##op##s2, __vadd2(a, b))                                                  \
  TENON_THREE_WAY(op, u16x2, unsigned, __v##op##u2, __vadd2(a, b))                                                  \
  TENON_RELU(op, s32, int, op, max)                                                                                 \
  TENON_RELU(op, s16x2, unsigned, __v##op##s2, __vmaxs2)                                                            \
  TENON_WHICH(op, s, int)                                                                                           \
  TENON_WHICH(op, u, unsigned)
TENON_EXTREMES(min)
TENON_EXTREMES(max)
// clang-format on

#undef TENON_LANES
#undef TENON_COMPARISON
#undef TENON_OF_LANE
#undef TENON_OF_WIDTH
#undef TENON_THREE_WAY
#undef TENON_RELU
#undef TENON_WHICH
#undef TENON_EXTREMES
