// The integer, SIMD and three-way intrinsics, and the integer overloads of min, max and abs.
#include "probe.cuh"

#define MINMAX(first, second) EXACT(together(min((first)p, (second)q), max((first)p, (second)q)))
#define MINMAX_OF_WIDTH(type) \
  MINMAX(type, type), MINMAX(unsigned type, type), MINMAX(type, unsigned type), MINMAX(unsigned type, unsigned type)

__device__ __noinline__ void of_wide_words(prober &out, word p, word q) {
  MINMAX_OF_WIDTH(int), MINMAX_OF_WIDTH(long), MINMAX_OF_WIDTH(long long), MINMAX(short, signed char);
  EXACT(umin(p, q)), EXACT(umax(p, q)), EXACT(llmin(p, q)), EXACT(llmax(p, q)), EXACT(ullmin(p, q)),
      EXACT(ullmax(p, q));
  const word odd = p | 1; // the lowest integer has no absolute value
  EXACT(abs((int)odd)), EXACT(abs((long)odd)), EXACT(abs((long long)odd)), EXACT(labs(odd)), EXACT(llabs(odd));
  EXACT(__popcll(p)), EXACT(__clzll(p)), EXACT(__ffsll(p)), EXACT(__brevll(p));
  EXACT(__mul64hi(p, q)), EXACT(__umul64hi(p, q));
  EXACT(__nv_bswap16(p)), EXACT(__nv_bswap32(p)), EXACT(__nv_bswap64(p));
}

#define DOT(name, first, second)                                      \
  EXACT(name(a, b, c)), EXACT(name((int)a, (int)b, (int)c)),          \
      EXACT(name(from_bits<first>(a), from_bits<second>(b), (int)c)), \
      EXACT(name(from_bits<u##first>(a), from_bits<u##second>(b), c))

__device__ __noinline__ void of_words(prober &out, unsigned a, unsigned b, unsigned c) {
  EXACT(__popc(a)), EXACT(__clz(a)), EXACT(__ffs(a)), EXACT(__brev(a)), EXACT(__byte_perm(a, b, c));
  EXACT(__fns(a, b % 32, (int)c % 8));
  EXACT(__funnelshift_l(a, b, c)), EXACT(__funnelshift_lc(a, b, c)), EXACT(__funnelshift_r(a, b, c)),
      EXACT(__funnelshift_rc(a, b, c));
  EXACT(__mul24(a, b)), EXACT(__umul24(a, b)), EXACT(__mulhi(a, b)), EXACT(__umulhi(a, b));
  EXACT(__hadd(a, b)), EXACT(__rhadd(a, b)), EXACT(__uhadd(a, b)), EXACT(__urhadd(a, b));
  EXACT(__sad(a, b, c)), EXACT(__usad(a, b, c));
  DOT(__dp4a, char4, char4), DOT(__dp2a_lo, short2, char4), DOT(__dp2a_hi, short2, char4);
}

#define LANES(name, ...) EXACT(name##2(__VA_ARGS__)), EXACT(name##4(__VA_ARGS__))
#define SIGNED_AND_NOT(name) LANES(name##s, a, b), LANES(name##u, a, b)
#define COMPARISONS(name)                                                                           \
  LANES(name##eq, a, b), LANES(name##ne, a, b), SIGNED_AND_NOT(name##lt), SIGNED_AND_NOT(name##le), \
      SIGNED_AND_NOT(name##gt), SIGNED_AND_NOT(name##ge)

__device__ __noinline__ void of_lanes(prober &out, unsigned a, unsigned b) {
  LANES(__vabs, a), LANES(__vabsss, a), LANES(__vneg, a), LANES(__vnegss, a);
  LANES(__vadd, a, b), LANES(__vaddss, a, b), LANES(__vaddus, a, b), LANES(__vhaddu, a, b);
  LANES(__vsub, a, b), LANES(__vsubss, a, b), LANES(__vsubus, a, b);
  SIGNED_AND_NOT(__vabsdiff), SIGNED_AND_NOT(__vsad), SIGNED_AND_NOT(__vavg), SIGNED_AND_NOT(__vmin),
      SIGNED_AND_NOT(__vmax);
  COMPARISONS(__vcmp), COMPARISONS(__vset);
}

#define THREE_WAY(name)                                                                                               \
  EXACT(name##_s32(a, b, c)), EXACT(name##_u32(a, b, c)), EXACT(name##_s16x2(a, b, c)), EXACT(name##_u16x2(a, b, c)), \
      EXACT(name##_s32_relu(a, b, c)), EXACT(name##_s16x2_relu(a, b, c))
#define WHICH(name)                                                                                              \
  EXACT(name##32(a, b, &low)), out.write("predicate of " #name "32", low), EXACT(name##16x2(a, b, &high, &low)), \
      out.write("predicates of " #name "16x2", together(high, low))
#define EXTREMES(op)                                                                \
  THREE_WAY(__vi##op##3), THREE_WAY(__viadd##op), EXACT(__vi##op##_s32_relu(a, b)), \
      EXACT(__vi##op##_s16x2_relu(a, b)), WHICH(__vib##op##_s), WHICH(__vib##op##_u)

__device__ __noinline__ void extremes(prober &out, unsigned a, unsigned b, unsigned c) {
  bool high, low;
  EXTREMES(min), EXTREMES(max);
}

__device__ void integers(prober &out, int row) {
  const word p = integer_bits(row, 0), q = integer_bits(row, 1), r = integer_bits(row, 2);
  of_wide_words(out, p, q);
  of_words(out, p, q, r);
  of_lanes(out, p, q);
  extremes(out, p, q, r);
}

PROBE(integers)
