/* The PTX instructions that compute a value, on special and seeded operands. ptx_values.h lists them. The expected
 * values follow the PTX ISA, with the host's own rounding modes, and the cases run on a GPU too. */
#include <fenv.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "t/language/ptx.h"

__extension__ typedef unsigned __int128 u128;
__extension__ typedef __int128 s128;

enum { SAMPLES = 4096, MOST_CASES = 128 };

/* ---- Integers */

static s64 limit(s64 value, s64 lowest, s64 highest) {
  if (value < lowest) return lowest;
  return value > highest ? highest : value;
}

static u32 pair(u32 low, u32 high) { return high << 16 | (u16)low; }

static u64 field(u64 value, u64 start, u64 count, bool is_signed) {
  const u64 sign = is_signed && count ? value >> limit((s64)(start + count - 1), 0, 63) & 1 : 0;
  u64 result = 0;
  for (u64 bit = 0; bit < 64; bit++)
    result |= (bit < count && start + bit < 64 ? value >> (start + bit) & 1 : sign) << bit;
  return result;
}

static u64 inserted(u64 part, u64 value, u64 start, u64 count) {
  for (u64 bit = start; bit < start + count && bit < 64; bit++) {
    value = (value & ~(1ULL << bit)) | (part >> (bit - start) & 1) << bit;
  }
  return value;
}

static int highest_bit(u64 value) { return value ? 1 + highest_bit(value >> 1) : -1; }

static u64 reversed(u64 value) {
  u64 result = 0;
  for (int bit = 0; bit < 64; bit++) result = result << 1 | (value >> bit & 1);
  return result;
}

static u32 nth_set_bit(u32 mask, int base, int offset) {
  int left = offset ? abs(offset) : 1;
  for (int bit = base; bit >= 0 && bit<32; bit += offset> 0 ? 1 : -1) {
    if (mask >> bit & 1 && --left == 0) return (u32)bit;
    if (!offset) break;
  }
  return ~0U;
}

static u32 permuted(u32 low, u32 high, u64 selector) {
  u32 result = 0;
  for (u64 place = 0; place < 4; place++, selector >>= 4) {
    const u64 byte = field((u64)high << 32 | low, selector % 8 * 8, 8, true);
    result |= (u32)(u8)(selector & 8 ? byte >> 8 : byte) << 8 * place;
  }
  return result;
}

static u32 dot(u32 parts, u64 part_bits, bool are_signed, u32 bytes, bool bytes_are_signed) {
  u64 sum = 0;
  for (u64 place = 0; place < 32 / part_bits; place++) {
    sum += field(parts, place * part_bits, part_bits, are_signed) * field(bytes, place * 8, 8, bytes_are_signed);
  }
  return (u32)sum;
}

static u32 distance_of_bytes(u32 one, u32 other) {
  return one || other ? (u32)abs((u8)one - (u8)other) + distance_of_bytes(one >> 8, other >> 8) : 0;
}

/* ---- Reals */

typedef struct {
  int digits, lowest_exponent, highest_exponent; /* as <float.h> counts them */
} format;

static const format half = {11, -13, 16}, brain = {8, FLT_MIN_EXP, FLT_MAX_EXP},
                    tensor = {11, FLT_MIN_EXP, FLT_MAX_EXP}, single = {FLT_MANT_DIG, FLT_MIN_EXP, FLT_MAX_EXP};

/* The expression's operands must be volatile, so that it is worked out between the two changes of mode. */
static volatile double kept;
#define IN(mode, expression) (fesetround(mode), kept = (expression), fesetround(FE_TONEAREST), kept)

static long double to_whole(int mode, long double value) {
  if (mode == FE_TONEAREST) return nearbyintl(value);
  if (mode == FE_TOWARDZERO) return truncl(value);
  return mode == FE_UPWARD ? ceill(value) : floorl(value);
}

static double rounded(const format *to, int mode, long double value) {
  if (!isfinite(value)) return (double)value;
  int exponent = 0;
  frexpl(value, &exponent);
  const int unit = (exponent < to->lowest_exponent ? to->lowest_exponent : exponent) - to->digits;
  const long double result = ldexpl(to_whole(mode, ldexpl(value, -unit)), unit);
  const double largest = ldexp(1 - ldexp(1, -to->digits), to->highest_exponent);
  if (fabsl(result) <= largest) return (double)result;
  const bool goes_outwards = mode == FE_TONEAREST || mode == (value < 0 ? FE_DOWNWARD : FE_UPWARD);
  return copysign(goes_outwards ? INFINITY : largest, (double)value);
}

static u64 whole(int mode, double value, s128 lowest, s128 highest, u64 for_nan) {
  if (isnan(value)) return for_nan;
  const long double result = to_whole(mode, value);
  if (result <= (long double)lowest) return (u64)lowest;
  return (u64)(result >= (long double)highest ? highest : (s128)result);
}

/* If the exact result is no double, a number between the same two doubles rounds as it does. */
static long double fused(volatile double x, volatile double y, volatile double z) {
  const long double below = IN(FE_DOWNWARD, fma(x, y, z));
  return (below + IN(FE_UPWARD, fma(x, y, z))) / 2;
}

static float as_float(u32 bits) {
  float value = 0;
  memcpy(&value, &bits, sizeof value);
  return value;
}

static double as_double(u64 bits) {
  double value = 0;
  memcpy(&value, &bits, sizeof value);
  return value;
}

static double bf16(u32 bits) { return as_float(bits << 16); }

static double f16(u32 bits) {
  const int exponent = (int)(bits >> 10 & 31);
  const double sign = bits & 0x8000 ? -1 : 1;
  if (exponent == 31) return bits & 1023 ? NAN : sign * INFINITY;
  return sign * (exponent ? ldexp(1024 + (bits & 1023), exponent - 25) : ldexp(bits & 1023, -24));
}

static float ftz(double value) { return (float)(fabs(value) < FLT_MIN ? copysign(0, value) : value); }
static double half_ftz(double value) { return fabs(value) < 0x1p-14 ? copysign(0, value) : value; }
static double saturated(double value) { return value > 0 ? fmin(value, 1) : 0; }

static double least(double one, double other) {
  if (one == other) return signbit(one) ? one : other;
  return isnan(other) || one < other ? one : other;
}

/* ---- The cases */

typedef enum { BITS, FLOAT, DOUBLE, HALF, BRAIN, NEAR } result_kind;

typedef struct {
  result_kind kind;
  const char *text;
  u64 bits;
  long double real;
} expectation;

#define RESULT_BITS(formula) .bits = (u64)(formula)
#define RESULT_FLOAT(formula) .real = (formula)
#define RESULT_DOUBLE RESULT_FLOAT
#define RESULT_HALF RESULT_FLOAT
#define RESULT_BRAIN RESULT_FLOAT
#define RESULT_NEAR RESULT_FLOAT
#define SOURCE __attribute__((unused)) const

#define FAMILY(name)                                                                \
  static size_t name(const operands *in, expectation *wanted) {                     \
    SOURCE u64 x = in->x, y = in->y, z = in->z;                                     \
    SOURCE u32 a = in->a, b = in->b, c = in->c;                                     \
    SOURCE u16 i = in->i, j = in->j, k = in->k;                                     \
    SOURCE volatile s64 sx = (s64)x, sy = (s64)y;                                   \
    SOURCE s32 sa = (s32)a, sb = (s32)b, sc = (s32)c, si = (s16)i, sj = (s16)j;     \
    SOURCE volatile float fa = as_float(a), fb = as_float(b), fc = as_float(c);     \
    SOURCE volatile double dx = as_double(x), dy = as_double(y), dz = as_double(z); \
    SOURCE long double lx = x;                                                      \
    size_t count = 0;
#define CASE(kind, text, formula) wanted[count++] = (expectation){kind, text, RESULT_##kind(formula)};
#define END     \
  return count; \
  }

#include "t/language/ptx_values.h"

static bool is_same(double found, double wanted) {
  return isnan(wanted) ? isnan(found) : found == wanted && !signbit(found) == !signbit(wanted);
}

/* Loose enough for the GPU's tanh, the worst of its approximations. */
static bool is_near(double found, double wanted) {
  return is_same(found, rounded(&single, FE_TONEAREST, wanted)) ||
         fabs(found - wanted) <= 0x1p-10 * fabs(wanted) + 0x1p-19;
}

/* Null if it is as wanted. A formula's result is rounded to the nearest half if need be. */
static const char *describe_difference(const expectation *wanted, u64 bits) {
  double found = wanted->kind == DOUBLE ? as_double(bits) : as_float((u32)bits);
  double real = (double)wanted->real;
  if (wanted->kind == BITS) return bits == wanted->bits ? NULL : tap_format("%#llx, not %#llx", bits, wanted->bits);
  if (wanted->kind == HALF || wanted->kind == BRAIN) {
    found = wanted->kind == HALF ? f16((u32)bits) : bf16((u32)bits);
    real = rounded(wanted->kind == HALF ? &half : &brain, FE_TONEAREST, wanted->real);
  }
  if (wanted->kind == NEAR ? is_near(found, real) : is_same(found, real)) return NULL;
  return tap_format("%a (%#llx), not %a", found, bits, real);
}

/* ---- Operands */

typedef u64 draw(uint64_t *seed, int bits);

static u64 draw_integer(uint64_t *seed, int bits) {
  const u64 choice = tap_random(seed);
  const u64 any = tap_random(seed);
  const u64 nearby = choice / 4 % 3 - 1;
  switch (choice % 4) {
    case 0: return any % 70;
    case 1: return (any & 1 ? 1ULL << (bits - 1) : 0) + nearby;
    case 2: return ((any & 1 ? 1ULL : ~0ULL) << any / 2 % (u64)bits) + nearby;
    default: return any;
  }
}

/* Exponents at both ends, near 0, and near the ends of narrower types; fractions that are empty, ties, or anything. */
static u64 draw_in_format(uint64_t *seed, int bits, int fraction_bits) {
  const u64 top = (1ULL << (bits - 1 - fraction_bits)) - 1;
  const u64 any = tap_random(seed);
  const u64 exponents[] = {
      0, 0, 1, top - 1, top, top / 2 + any % 3 - 1, top / 2 + any % 3 - 1, top / 2 + any % 96 - 28, any};
  const u64 exponent = exponents[tap_random(seed) % TN_COUNT(exponents)] & top;
  const u64 fractions[] = {0, any >> 8, ~0ULL / 3 << any % (u64)fraction_bits, any >> 8 << any % (u64)fraction_bits};
  const u64 fraction = fractions[tap_random(seed) % TN_COUNT(fractions)] & ((1ULL << fraction_bits) - 1);
  return any >> 63 << (bits - 1) | exponent << fraction_bits | fraction;
}

static u64 draw_real(uint64_t *seed, int bits) {
  return draw_in_format(seed, bits, (bits == 64 ? DBL_MANT_DIG : FLT_MANT_DIG * bits / 32) - 1);
}

static u64 draw_halves(uint64_t *seed, int bits) {
  const u64 low = draw_in_format(seed, 16, (tap_random(seed) & 1 ? half : brain).digits - 1);
  return bits == 16 ? low : draw_halves(seed, bits - 16) << 16 | low;
}

static operands *draw_operands(draw *next) {
  uint64_t seed = 1;
  operands *all = tap_host_memory(SAMPLES * sizeof *all);
  for (operands *in = all; in < all + SAMPLES; in++) {
    u64 drawn[9];
    for (size_t n = 0; n < TN_COUNT(drawn); n++) drawn[n] = next(&seed, 64 >> n / 3);
    *in = (operands){drawn[0],      drawn[1],      drawn[2],      (u32)drawn[3], (u32)drawn[4],
                     (u32)drawn[5], (u16)drawn[6], (u16)drawn[7], (u16)drawn[8]};
  }
  return all;
}

/* Reports the first few failures of each instruction. */
static void check_family(const char *name, size_t (*formulas)(const operands *, expectation *), draw *next) {
  enum { REPORTS = 3 };
  tenon_kernel *kernel = tap_kernel(module_with_ptx("t/language/ptx_values.cu"), name);
  const operands *all = draw_operands(next);
  const size_t bytes = sizeof(u64) * MOST_CASES * SAMPLES;
  void *out = zeroed_on_device(bytes);
  void *uploaded = tap_upload(all, SAMPLES * sizeof *all);
  EXPECT_OK(tenon_launch(tap_stream(), kernel, tenon_blocks(SAMPLES / THREADS, THREADS), TENON_ARGS(out, uploaded)));
  const u64 *results = tap_download(out, bytes);

  unsigned failures[MOST_CASES] = {0};
  size_t failed_count = 0;
  for (const operands *in = all; in < all + SAMPLES; in++) {
    expectation wanted[MOST_CASES];
    const size_t count = formulas(in, wanted);
    for (size_t n = 0; n < count; n++) {
      const char *difference =
          failures[n] < REPORTS ? describe_difference(&wanted[n], results[n * SAMPLES + (size_t)(in - all)]) : NULL;
      if (!difference) continue;
      failed_count += failures[n]++ == 0;
      tap_note("`%s` gives %s, for x y z = %#llx %#llx %#llx, a b c = %#x %#x %#x, i j k = %#x %#x %#x", wanted[n].text,
               difference, in->x, in->y, in->z, in->a, in->b, in->c, in->i, in->j, in->k);
    }
  }
  EXPECT_THAT(failed_count == 0, "%zu instructions differ from their formulas", failed_count);
}

static void integer_instructions_match_their_formulas(void) { check_family("integers", integers, draw_integer); }
static void bit_instructions_match_their_formulas(void) { check_family("bitwise", bitwise, draw_integer); }
static void floating_instructions_match_their_formulas(void) { check_family("reals", reals, draw_real); }
static void conversions_match_their_formulas(void) { check_family("conversions", conversions, draw_real); }
static void half_instructions_match_their_formulas(void) { check_family("halves", halves, draw_halves); }

TAP_MAIN_ON_DEVICES(TAP_CASE(integer_instructions_match_their_formulas),
                    TAP_CASE(bit_instructions_match_their_formulas),
                    TAP_CASE(floating_instructions_match_their_formulas), TAP_CASE(conversions_match_their_formulas),
                    TAP_CASE(half_instructions_match_their_formulas))
