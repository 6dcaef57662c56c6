// The integer intrinsics.
#pragma once

TENON_LAZY int __popc(unsigned x) { return __builtin_popcount(x); }
TENON_LAZY int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
TENON_LAZY int __clz(int x) { return x ? __builtin_clz(x) : 32; }
TENON_LAZY int __clzll(long long x) { return x ? __builtin_clzll(x) : 64; }
TENON_LAZY int __ffs(int x) { return __builtin_ffs(x); }
TENON_LAZY int __ffsll(long long x) { return __builtin_ffsll(x); }

TENON_LAZY unsigned short __nv_bswap16(unsigned short x) { return __builtin_bswap16(x); }
TENON_LAZY unsigned __nv_bswap32(unsigned x) { return __builtin_bswap32(x); }
TENON_LAZY unsigned long long __nv_bswap64(unsigned long long x) { return __builtin_bswap64(x); }

TENON_LAZY unsigned long long __brevll(unsigned long long x) {
  x = (x & 0x5555555555555555) << 1 | (x >> 1 & 0x5555555555555555);
  x = (x & 0x3333333333333333) << 2 | (x >> 2 & 0x3333333333333333);
  return __builtin_bswap64((x & 0x0f0f0f0f0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f0f0f0f0f));
}
TENON_LAZY unsigned __brev(unsigned x) { return __brevll(x) >> 32; }

TENON_LAZY unsigned __fns(unsigned mask, unsigned base, int offset) {
  const unsigned none = ~0U;
  if (offset == 0) return base < 32 && (mask >> base & 1) ? base : none;
  const int step = offset > 0 ? 1 : -1;
  for (unsigned bit = base; bit < 32; bit += step)
    if ((mask >> bit & 1) && (offset -= step) == 0) return bit;
  return none;
}

TENON_LAZY unsigned __byte_perm(unsigned low, unsigned high, unsigned selector) {
  const unsigned long long bytes = (unsigned long long)high << 32 | low;
  unsigned result = 0;
  for (int i = 0; i < 4; i++) result |= (bytes >> 8 * (selector >> 4 * i & 7) & 0xff) << 8 * i;
  return result;
}

TENON_LAZY unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift) {
  return ((unsigned long long)high << 32 | low) << (shift < 32 ? shift : 32) >> 32;
}
TENON_LAZY unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift) {
  return ((unsigned long long)high << 32 | low) >> (shift < 32 ? shift : 32);
}
TENON_LAZY unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
  return __funnelshift_lc(low, high, shift & 31);
}
TENON_LAZY unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
  return __funnelshift_rc(low, high, shift & 31);
}

TENON_LAZY int __mul24(int x, int y) {
  return (unsigned)((int)((unsigned)x << 8) >> 8) * ((int)((unsigned)y << 8) >> 8);
}
TENON_LAZY unsigned __umul24(unsigned x, unsigned y) { return (x & 0xffffff) * (y & 0xffffff); }
TENON_LAZY int __mulhi(int x, int y) { return (long long)x * y >> 32; }
TENON_LAZY unsigned __umulhi(unsigned x, unsigned y) { return (unsigned long long)x * y >> 32; }
TENON_LAZY long long __mul64hi(long long x, long long y) { return (__int128)x * y >> 64; }
TENON_LAZY unsigned long long __umul64hi(unsigned long long x, unsigned long long y) {
  return (unsigned __int128)x * y >> 64;
}

TENON_INLINE int __hadd(int x, int y) { return ((long long)x + y) >> 1; }
TENON_LAZY int __rhadd(int x, int y) { return ((long long)x + y + 1) >> 1; }
TENON_LAZY unsigned __uhadd(unsigned x, unsigned y) { return ((long long)x + y) >> 1; }
TENON_LAZY unsigned __urhadd(unsigned x, unsigned y) { return ((long long)x + y + 1) >> 1; }
TENON_LAZY unsigned __sad(int x, int y, unsigned sum) { return x > y ? sum + x - y : sum + y - x; }
TENON_LAZY unsigned __usad(unsigned x, unsigned y, unsigned sum) { return x > y ? sum + x - y : sum + y - x; }

// clang-format off
#define TENON_DOT_PRODUCTS(word, pair, quad)                                                                          \
  TENON_LAZY word __dp2a_lo(pair a, quad b, word sum) { return (unsigned)sum + (a.x * b.x + a.y * b.y); }             \
  TENON_LAZY word __dp2a_hi(pair a, quad b, word sum) { return (unsigned)sum + (a.x * b.z + a.y * b.w); }             \
  TENON_LAZY word __dp4a(quad a, quad b, word sum) {                                                                  \
    return (unsigned)sum + (a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w);                                           \
  }                                                                                                                   \
  TENON_PACKED_DOT(__dp2a_lo, word, pair, quad)                                                                       \
  TENON_PACKED_DOT(__dp2a_hi, word, pair, quad)                                                                       \
  TENON_PACKED_DOT(__dp4a, word, quad, quad)
#define TENON_PACKED_DOT(name, word, first, second)                                                                   \
  TENON_LAZY word name(word a, word b, word sum) {                                                                    \
    return name(__builtin_bit_cast(first, a), __builtin_bit_cast(second, b), sum);                                    \
  }
// clang-format on
TENON_DOT_PRODUCTS(int, short2, char4)
TENON_DOT_PRODUCTS(unsigned, ushort2, uchar4)
#undef TENON_DOT_PRODUCTS
#undef TENON_PACKED_DOT
