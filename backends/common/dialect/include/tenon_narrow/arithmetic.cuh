// One 16-bit format's arithmetic, comparisons and math, for scalars and pairs. Included after types.cuh.
//
// A float has more than twice the digits of either format, so rounding its result again gives the nearest value.

// clang-format off
#define TENON_PAIR1(name, scalar) \
  TENON_LAZY TENON_TWO name(TENON_TWO a) { return {scalar(a.x), scalar(a.y)}; }
#define TENON_PAIR2(name, scalar) \
  TENON_LAZY TENON_TWO name(TENON_TWO a, TENON_TWO b) { return {scalar(a.x, b.x), scalar(a.y, b.y)}; }
#define TENON_PAIR3(name, scalar)                                                                                    \
  TENON_LAZY TENON_TWO name(TENON_TWO a, TENON_TWO b, TENON_TWO c) {                                                 \
    return {scalar(a.x, b.x, c.x), scalar(a.y, b.y, c.y)};                                                           \
  }
// `value` is a float expression of x, or of x and y.
#define TENON_UNARY(name, pair_name, value)                                                                          \
  TENON_LAZY TENON_ONE name(TENON_ONE a) { const float x = TENON_WIDEN(a); return TENON_ROUND(value); }              \
  TENON_PAIR1(pair_name, name)
#define TENON_BINARY(name, pair_name, value)                                                                         \
  TENON_LAZY TENON_ONE name(TENON_ONE a, TENON_ONE b) {                                                              \
    const float x = TENON_WIDEN(a), y = TENON_WIDEN(b);                                                              \
    return TENON_ROUND(value);                                                                                       \
  }                                                                                                                  \
  TENON_PAIR2(pair_name, name)
#define TENON_ARITHMETIC(name, op)                                                                                   \
  TENON_BINARY(name, name##2, x op y)                                                                                \
  TENON_BINARY(name##_rn, name##2_rn, x op y)                                                                        \
  TENON_BINARY(name##_sat, name##2_sat, __saturatef(x op y))
// `value` is an expression of x, the sum rounded to odd.
#define TENON_FUSED(suffix, value)                                                                                   \
  TENON_LAZY TENON_ONE __hfma##suffix(TENON_ONE a, TENON_ONE b, TENON_ONE c) {                                       \
    const float x = tenon_math::fma_to_odd(TENON_WIDEN(a), TENON_WIDEN(b), TENON_WIDEN(c));                          \
    return TENON_ROUND(value);                                                                                       \
  }                                                                                                                  \
  TENON_PAIR3(__hfma2##suffix, __hfma##suffix)
#define TENON_COMPARISON(name, test)                                                                                 \
  TENON_LAZY bool __h##name(TENON_ONE a, TENON_ONE b) {                                                              \
    const float x = TENON_WIDEN(a), y = TENON_WIDEN(b);                                                              \
    return test;                                                                                                     \
  }                                                                                                                  \
  TENON_LAZY bool __hb##name##2(TENON_TWO a, TENON_TWO b) { return __h##name(a.x, b.x) && __h##name(a.y, b.y); }     \
  TENON_LAZY TENON_TWO __h##name##2(TENON_TWO a, TENON_TWO b) {                                                      \
    return {TENON_ROUND(__h##name(a.x, b.x)), TENON_ROUND(__h##name(a.y, b.y))};                                     \
  }                                                                                                                  \
  TENON_LAZY unsigned __h##name##2_mask(TENON_TWO a, TENON_TWO b) {                                                  \
    return (__h##name(a.x, b.x) ? 0xffff : 0) | (__h##name(a.y, b.y) ? 0xffff0000 : 0);                              \
  }
// clang-format on

TENON_ARITHMETIC(__hadd, +)
TENON_ARITHMETIC(__hsub, -)
TENON_ARITHMETIC(__hmul, *)
TENON_BINARY(__hdiv, __h2div, x / y)
TENON_BINARY(__hmin, __hmin2, fminf(x, y))
TENON_BINARY(__hmax, __hmax2, fmaxf(x, y))
TENON_BINARY(__hmin_nan, __hmin2_nan, x != x || y != y ? x + y : fminf(x, y))
TENON_BINARY(__hmax_nan, __hmax2_nan, x != x || y != y ? x + y : fmaxf(x, y))
TENON_FUSED(, x)
TENON_FUSED(_sat, __saturatef(x))
TENON_FUSED(_relu, x <= 0 ? 0 : x)

// A pair as a complex number.
TENON_LAZY TENON_TWO __hcmadd(TENON_TWO a, TENON_TWO b, TENON_TWO c) {
  const TENON_ONE negated = TENON_FROM_BITS(TENON_BITS(a.y) ^ tenon_math::narrow_sign);
  return {__hfma(negated, b.y, __hfma(a.x, b.x, c.x)), __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))};
}

TENON_UNARY(__hneg, __hneg2, -x)
TENON_UNARY(__habs, __habs2, fabsf(x))
TENON_UNARY(hceil, h2ceil, ceilf(x))
TENON_UNARY(hfloor, h2floor, floorf(x))
TENON_UNARY(htrunc, h2trunc, truncf(x))
TENON_UNARY(hrint, h2rint, rintf(x))
TENON_UNARY(hrcp, h2rcp, 1 / x)
TENON_UNARY(hsqrt, h2sqrt, sqrtf(x))
TENON_UNARY(hrsqrt, h2rsqrt, rsqrtf(x))
TENON_UNARY(hsin, h2sin, sinf(x))
TENON_UNARY(hcos, h2cos, cosf(x))
TENON_UNARY(htanh, h2tanh, tanhf(x))
TENON_UNARY(htanh_approx, h2tanh_approx, tanhf(x))
TENON_UNARY(hexp, h2exp, expf(x))
TENON_UNARY(hexp2, h2exp2, exp2f(x))
TENON_UNARY(hexp10, h2exp10, exp10f(x))
TENON_UNARY(hlog, h2log, logf(x))
TENON_UNARY(hlog2, h2log2, log2f(x))
TENON_UNARY(hlog10, h2log10, log10f(x))

// The names that end in u are also true of a NaN.
TENON_COMPARISON(eq, x == y)
TENON_COMPARISON(ne, x<y || x> y)
TENON_COMPARISON(lt, x < y)
TENON_COMPARISON(le, x <= y)
TENON_COMPARISON(gt, x > y)
TENON_COMPARISON(ge, x >= y)
TENON_COMPARISON(equ, !(x < y || x > y))
TENON_COMPARISON(neu, x != y)
TENON_COMPARISON(ltu, !(x >= y))
TENON_COMPARISON(leu, !(x > y))
TENON_COMPARISON(gtu, !(x <= y))
TENON_COMPARISON(geu, !(x < y))

TENON_LAZY bool __hisnan(TENON_ONE a) { return isnan(TENON_WIDEN(a)); }
TENON_LAZY TENON_TWO __hisnan2(TENON_TWO a) { return __hneu2(a, a); }
TENON_LAZY int __hisinf(TENON_ONE a) { return __builtin_isinf_sign(TENON_WIDEN(a)); }

// clang-format off
#define TENON_OPERATOR(type, op, function)                                                                           \
  TENON_LAZY type operator op(const type &a, const type &b) { return function(a, b); }                               \
  TENON_LAZY type &operator op##=(type &a, const type &b) { return a = function(a, b); }
#define TENON_STEP(type, op, one)                                                                                    \
  TENON_LAZY type &operator op##op(type &a) { return a op##= one; }                                                  \
  TENON_LAZY type operator op##op(type &a, int) { const type before = a; return op##op a, before; }
#define TENON_RELATION(type, op, function) \
  TENON_LAZY bool operator op(const type &a, const type &b) { return function(a, b); }
#define TENON_OPERATORS(type, n, divide, all, one)                                                                   \
  TENON_OPERATOR(type, +, __hadd##n) TENON_OPERATOR(type, -, __hsub##n)                                              \
  TENON_OPERATOR(type, *, __hmul##n) TENON_OPERATOR(type, /, divide)                                                 \
  TENON_STEP(type, +, one) TENON_STEP(type, -, one)                                                                  \
  TENON_LAZY type operator+(const type &a) { return a; }                                                             \
  TENON_LAZY type operator-(const type &a) { return __hneg##n(a); }                                                  \
  TENON_RELATION(type, ==, all##eq##n) TENON_RELATION(type, !=, all##neu##n)                                         \
  TENON_RELATION(type, <, all##lt##n) TENON_RELATION(type, <=, all##le##n)                                           \
  TENON_RELATION(type, >, all##gt##n) TENON_RELATION(type, >=, all##ge##n)
// clang-format on
#if TENON_SCALAR_OPERATORS
TENON_OPERATORS(TENON_ONE, , __hdiv, __h, TENON_ROUND(1))
#endif
#if TENON_PAIR_OPERATORS
TENON_OPERATORS(TENON_TWO, 2, __h2div, __hb, TENON_NAME(__float2, 2_rn)(1))
#endif

#undef TENON_PAIR1
#undef TENON_PAIR2
#undef TENON_PAIR3
#undef TENON_UNARY
#undef TENON_BINARY
#undef TENON_ARITHMETIC
#undef TENON_FUSED
#undef TENON_COMPARISON
#undef TENON_OPERATOR
#undef TENON_STEP
#undef TENON_RELATION
#undef TENON_OPERATORS
