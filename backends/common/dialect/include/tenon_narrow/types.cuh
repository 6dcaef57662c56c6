// One 16-bit format's scalar and pair types, with their conversions. Included once for each format, with:
//   TENON_FORMAT              its struct in format.cuh
//   TENON_ONE, TENON_TWO      the scalar and the pair, and TENON_ONE_RAW and TENON_TWO_RAW their plain forms
//   TENON_OTHER               the other format's scalar
//   TENON_NAME(before, after) a function's name, with the format's word in the middle
//   TENON_CONVERSIONS         whether the scalar converts implicitly

struct __attribute__((aligned(2))) TENON_ONE_RAW {
  unsigned short x;
};
struct __attribute__((aligned(4))) TENON_TWO_RAW {
  unsigned short x, y;
};

struct TENON_OTHER;

struct __attribute__((aligned(2))) TENON_ONE {
  TENON_ONE() = default;
  constexpr TENON_ONE(const TENON_ONE_RAW &raw) : __x(raw.x) {}
  TENON_ONE &operator=(const TENON_ONE_RAW &raw) { return __x = raw.x, *this; }
  volatile TENON_ONE &operator=(const volatile TENON_ONE_RAW &raw) volatile {
    __x = raw.x;
    return *this;
  }
  volatile TENON_ONE &operator=(const TENON_ONE_RAW &raw) volatile {
    __x = raw.x;
    return *this;
  }
  operator TENON_ONE_RAW() const { return {__x}; }
  operator TENON_ONE_RAW() const volatile { return {__x}; }

#if TENON_CONVERSIONS
  TENON_ONE(float x) : __x(TENON_FORMAT::nearest(x)) {}
  TENON_ONE(double x) : TENON_ONE(tenon_math::to_odd(x)) {}
  explicit TENON_ONE(TENON_OTHER other);
  TENON_ONE &operator=(float x) { return *this = TENON_ONE(x); }
  TENON_ONE &operator=(double x) { return *this = TENON_ONE(x); }
  operator float() const { return TENON_FORMAT::widen(__x); }
  constexpr operator bool() const { return (__x & ~tenon_math::narrow_sign) != 0; }

  // clang-format off
#define TENON_TO(integer) \
  operator integer() const { return tenon_math::saturate<integer>(TENON_FORMAT::widen(__x)); }
#define TENON_TO_AND_FROM(integer)                                      \
  TENON_TO(integer)                                                     \
  TENON_ONE(integer x) : TENON_ONE(tenon_math::integer_to_odd(x)) {}    \
  TENON_ONE &operator=(integer x) { return *this = TENON_ONE(x); }
  TENON_TO(char) TENON_TO(signed char) TENON_TO(unsigned char)
  TENON_TO_AND_FROM(short) TENON_TO_AND_FROM(unsigned short)
  TENON_TO_AND_FROM(int) TENON_TO_AND_FROM(unsigned)
  TENON_TO_AND_FROM(long) TENON_TO_AND_FROM(unsigned long)
  TENON_TO_AND_FROM(long long) TENON_TO_AND_FROM(unsigned long long)
#undef TENON_TO
#undef TENON_TO_AND_FROM
#endif

 protected:
  unsigned short __x;
};
// clang-format on

struct __attribute__((aligned(4))) TENON_TWO {
  TENON_ONE x, y;

  TENON_TWO() = default;
  constexpr TENON_TWO(const TENON_ONE &x, const TENON_ONE &y) : x(x), y(y) {}
  TENON_TWO(const TENON_TWO_RAW &raw) : x(TENON_ONE_RAW{raw.x}), y(TENON_ONE_RAW{raw.y}) {}
  operator TENON_TWO_RAW() const { return __builtin_bit_cast(TENON_TWO_RAW, *this); }
};

inline unsigned short TENON_NAME(__, _as_ushort)(TENON_ONE a) { return a.operator TENON_ONE_RAW().x; }
inline short TENON_NAME(__, _as_short)(TENON_ONE a) { return TENON_NAME(__, _as_ushort)(a); }
inline TENON_ONE TENON_NAME(__ushort_as_, )(unsigned short bits) { return TENON_ONE_RAW{bits}; }
inline TENON_ONE TENON_NAME(__short_as_, )(short bits) { return TENON_NAME(__ushort_as_, )(bits); }

#define TENON_BITS TENON_NAME(__, _as_ushort)
#define TENON_FROM_BITS TENON_NAME(__ushort_as_, )
#define TENON_WIDEN TENON_NAME(__, 2float)
#define TENON_ROUND TENON_NAME(__float2, )

inline float TENON_WIDEN(TENON_ONE a) { return TENON_FORMAT::widen(TENON_BITS(a)); }
inline TENON_ONE TENON_ROUND(float x) { return TENON_FROM_BITS(TENON_FORMAT::nearest(x)); }
inline TENON_ONE TENON_NAME(__double2, )(double x) { return TENON_ROUND(tenon_math::to_odd(x)); }
inline signed char TENON_NAME(__, 2char_rz)(TENON_ONE a) { return tenon_math::saturate<signed char>(TENON_WIDEN(a)); }
inline unsigned char TENON_NAME(__, 2uchar_rz)(TENON_ONE a) {
  return tenon_math::saturate<unsigned char>(TENON_WIDEN(a));
}

// clang-format off
#define TENON_INTEGER(word, integer, m, to_whole)                                                    \
  TENON_LAZY integer TENON_NAME(__, 2##word##_##m)(TENON_ONE a) {                                    \
    return tenon_math::saturate<integer>(to_whole(TENON_WIDEN(a)));                                  \
  }                                                                                                  \
  TENON_LAZY TENON_ONE TENON_NAME(__##word##2, _##m)(integer x) {                                    \
    return TENON_NAME(__float2, _##m)(tenon_math::integer_to_odd(x));                                \
  }
#define TENON_IN_MODE(m, to_whole)                                                                   \
  inline TENON_ONE TENON_NAME(__float2, _##m)(float x) {                                             \
    return TENON_FROM_BITS(tenon_math::narrow<TENON_FORMAT, tenon_math::m>(x));                      \
  }                                                                                                  \
  TENON_INTEGER(short, short, m, to_whole) TENON_INTEGER(ushort, unsigned short, m, to_whole)        \
  TENON_INTEGER(int, int, m, to_whole) TENON_INTEGER(uint, unsigned, m, to_whole)                    \
  TENON_INTEGER(ll, long long, m, to_whole) TENON_INTEGER(ull, unsigned long long, m, to_whole)
// clang-format on
TENON_IN_MODE(rn, rintf)
TENON_IN_MODE(rz, truncf)
TENON_IN_MODE(ru, ceilf)
TENON_IN_MODE(rd, floorf)
#undef TENON_INTEGER
#undef TENON_IN_MODE

inline TENON_TWO TENON_NAME(make_, 2)(TENON_ONE x, TENON_ONE y) { return {x, y}; }
inline TENON_TWO TENON_NAME(__halves2, 2)(TENON_ONE x, TENON_ONE y) { return {x, y}; }
inline TENON_TWO TENON_NAME(__floats2, 2_rn)(float x, float y) { return {TENON_ROUND(x), TENON_ROUND(y)}; }
inline TENON_TWO TENON_NAME(__float2, 2_rn)(float x) { return {TENON_ROUND(x), TENON_ROUND(x)}; }
inline TENON_TWO TENON_NAME(__float22, 2_rn)(float2 a) { return {TENON_ROUND(a.x), TENON_ROUND(a.y)}; }
inline float2 TENON_NAME(__, 22float2)(TENON_TWO a) { return {TENON_WIDEN(a.x), TENON_WIDEN(a.y)}; }
inline float __low2float(TENON_TWO a) { return TENON_WIDEN(a.x); }
inline float __high2float(TENON_TWO a) { return TENON_WIDEN(a.y); }
inline TENON_ONE TENON_NAME(__low2, )(TENON_TWO a) { return a.x; }
inline TENON_ONE TENON_NAME(__high2, )(TENON_TWO a) { return a.y; }
inline TENON_TWO TENON_NAME(__low2, 2)(TENON_TWO a) { return {a.x, a.x}; }
inline TENON_TWO TENON_NAME(__high2, 2)(TENON_TWO a) { return {a.y, a.y}; }
inline TENON_TWO TENON_NAME(__lows2, 2)(TENON_TWO a, TENON_TWO b) { return {a.x, b.x}; }
inline TENON_TWO TENON_NAME(__highs2, 2)(TENON_TWO a, TENON_TWO b) { return {a.y, b.y}; }
inline TENON_TWO __lowhigh2highlow(TENON_TWO a) { return {a.y, a.x}; }
