// Instructions on the bits and bytes of integers.

template <class T>
constexpr u32 width = 8 * sizeof(T);
template <class T>
constexpr bool is_signed = T(-1) < 0;

// The low `count` bits, extended as the type is.
template <class T>
T extend(T value, u32 count) {
  if (count >= width<T>) return value;
  return count ? T(u64(value) << (width<T> - count)) >> (width<T> - count) : 0;
}

// The GPU takes the low byte of a position or a length only in 32 bits.
template <class T>
u32 field_number(u32 number) {
  return sizeof(T) == sizeof(u32) ? number & 0xff : number;
}

template <class T>
T extract(T value, u32 start, u32 count) {
  return extend<T>(value >> field_number<T>(start), field_number<T>(count));
}

template <class T>
T insert(T field, T whole, u32 start, u32 count) {
  const T mask = ~(~T(0) << field_number<T>(count)) << field_number<T>(start);
  return (whole & ~mask) | (field << field_number<T>(start) & mask);
}

// Of the highest bit that differs from the sign.
template <class T, bool IsShift>
u32 find_bit(T value) {
  const T digits = value < 0 ? ~value : value;
  const u32 zeros = sizeof(T) == sizeof(u32) ? __clz(digits) : __clzll(digits);
  return !digits ? ~0U : IsShift ? zeros : width<T> - 1 - zeros;
}

// A nibble of the selector names a byte; its top bit asks for that byte's sign.
inline u32 permute(u32 low, u32 high, u32 selector) {
  u32 result = 0;
#pragma unroll
  for (int i = 0; i < 4; i++) {
    const u32 nibble = selector >> 4 * i;
    const u32 byte = (nibble & 4 ? high : low) >> 8 * (nibble & 3) & 0xff;
    result |= (nibble & 8 ? (byte >> 7) * 0xff : byte) << 8 * i;
  }
  return result;
}

// A mode has four selectors, the first in the low bits.
template <u64 Selectors>
u32 permute_in_mode(u32 low, u32 high, u32 choice) {
  return permute(low, high, Selectors >> 16 * (choice & 3));
}

template <class T, int Shift>
u32 multiply_24(T x, T y) {
  return s64(extend(x, 24)) * extend(y, 24) >> Shift;
}

template <class T, int Shift>
u32 multiply_add_24(T x, T y, u32 term) {
  return multiply_24<T, Shift>(x, y) + term;
}

template <class T>
T add_distance(T x, T y, T sum) {
  return u64(sum) + (x > y ? u64(x) - y : u64(y) - x);
}

// `Count` parts of x, by as many bytes of y from byte `First` on.
template <class X, class Y, int Count, int First>
u32 dot(X x, Y y, u32 sum) {
#pragma unroll
  for (int i = 0; i < Count; i++)
    sum += u32(extract<X>(x, 32 / Count * i, 32 / Count)) * extract<Y>(y, 8 * (First + i), 8);
  return sum;
}

template <s32 Lowest, s32 Highest>
u32 pack_bytes(s32 high, s32 low, u32 rest) {
  return rest << 16 | (max(min(high, Highest), Lowest) & 0xff) << 8 | (max(min(low, Highest), Lowest) & 0xff);
}

#define FIELDS(T)                              \
  PTX("bfe." #T, extract<T>)                   \
  PTX("bfind." #T, find_bit<T, false>)         \
  PTX("bfind.shiftamt." #T, find_bit<T, true>) \
  PTX("sad." #T, add_distance<T>)
#define OF_WORDS(T)                                                                   \
  PTX("szext.clamp." #T, extend<T>)                                                   \
  PTX("szext.wrap." #T, [](T value, u32 count) { return extend(value, count & 31); }) \
  PTX("mul24.lo." #T, multiply_24<T, 0>)                                              \
  PTX("mul24.hi." #T, multiply_24<T, 16>)                                             \
  PTX("mad24.lo." #T, multiply_add_24<T, 0>)                                          \
  PTX("mad24.hi." #T, multiply_add_24<T, 16>)
#define DOTS(X, Y)                           \
  PTX("dp4a." #X "." #Y, dot<X, Y, 4, 0>)    \
  PTX("dp2a.lo." #X "." #Y, dot<X, Y, 2, 0>) \
  PTX("dp2a.hi." #X "." #Y, dot<X, Y, 2, 2>)

// clang-format off
FIELDS(u32) FIELDS(s32) FIELDS(u64) FIELDS(s64)
OF_WORDS(u32) OF_WORDS(s32)
DOTS(u32, u32) DOTS(u32, s32) DOTS(s32, u32) DOTS(s32, s32)
PTX("sad.u16", add_distance<u16>)
PTX("sad.s16", add_distance<short>)
PTX("mad24.hi.sat.s32", [](s32 x, s32 y, s32 term) { return __builtin_elementwise_add_sat(s32(multiply_24<s32, 16>(x, y)), term); })
PTX("popc.b32", __popc<>)
PTX("popc.b64", __popcll<>)
PTX("clz.b32", __clz<>)
PTX("clz.b64", __clzll<>)
PTX("brev.b32", [](u32 x) { return __builtin_bitreverse32(x); })
PTX("brev.b64", [](u64 x) { return __builtin_bitreverse64(x); })
PTX("fns.b32", __fns<>)
PTX("bfi.b32", insert<u32>)
PTX("bfi.b64", insert<u64>)
PTX("bmsk.clamp.b32", [](u32 start, u32 count) { return ~(~0U << count) << start; })
PTX("bmsk.wrap.b32", [](u32 start, u32 count) { return ~(~0U << (count & 31)) << (start & 31); })
PTX("shf.l.wrap.b32", __funnelshift_l<>)
PTX("shf.r.wrap.b32", __funnelshift_r<>)
PTX("shf.l.clamp.b32", __funnelshift_lc<>)
PTX("shf.r.clamp.b32", __funnelshift_rc<>)
PTX("prmt.b32", permute)
PTX("prmt.f4e.b32", permute_in_mode<0x6543'5432'4321'3210>)
PTX("prmt.b4e.b32", permute_in_mode<0x0123'7012'6701'5670>)
PTX("prmt.rc8.b32", permute_in_mode<0x3333'2222'1111'0000>)
PTX("prmt.ecl.b32", permute_in_mode<0x3333'3222'3211'3210>)
PTX("prmt.ecr.b32", permute_in_mode<0x3210'2210'1110'0000>)
PTX("prmt.rc16.b32", permute_in_mode<0x3232'1010'3232'1010>)
PTX("cvt.pack.sat.u8.s32.b32", pack_bytes<0, 255>)
PTX("cvt.pack.sat.s8.s32.b32", pack_bytes<-128, 127>)

// The video instructions that sources still use.
PTX("vabsdiff4.add.u32.u32.u32", [](u32 x, u32 y, u32 sum) { return __vsadu4(x, y) + sum; })
PTX("vshl.clamp.add.u32.u32.u32", [](u32 x, u32 count, u32 term) { return (x << count) + term; })
PTX("vshr.clamp.add.u32.u32.u32", [](u32 x, u32 count, u32 term) { return (x >> count) + term; })
PTX("vadd.add.s32.s32.s32", [](u32 x, u32 y, u32 term) { return x + y + term; })
    // clang-format on
