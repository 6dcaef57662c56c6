// PTX's types.
#ifndef TN_COMPILER_PTX_TYPES_H
#define TN_COMPILER_PTX_TYPES_H

#include "compiler/program.h"

namespace tenon::ptx {

// A set of them.
using Types = uint32_t;

constexpr Types b8 = 1U << 0, b16 = 1U << 1, b32 = 1U << 2, b64 = 1U << 3, b128 = 1U << 4;
constexpr Types u8 = b128 << 1, u16 = u8 << 1, u32 = u8 << 2, u64 = u8 << 3, u16x2 = u8 << 4;
constexpr Types s8 = u16x2 << 1, s16 = s8 << 1, s32 = s8 << 2, s64 = s8 << 3, s16x2 = s8 << 4;
constexpr Types f16 = s16x2 << 1, f16x2 = f16 << 1, bf16 = f16 << 2, bf16x2 = f16 << 3;
constexpr Types tf32 = bf16x2 << 1, f32 = tf32 << 1, f64 = tf32 << 2, pred = tf32 << 3;

constexpr Types untyped = b16 | b32 | b64;
constexpr Types integers = u16 | u32 | u64 | s16 | s32 | s64;
constexpr Types halves = f16 | f16x2 | bf16 | bf16x2;
constexpr Types reals = f32 | f64;

struct DataType {
  StringLiteral name;
  Types itself;
  unsigned lane_bits;
  unsigned lanes = 1;

  bool is(Types set) const { return itself & set; }
  bool is_signed() const { return name.starts_with("s"); }
  unsigned bits() const { return lane_bits * lanes; }
  StringRef lane_name() const { return name.split('x').first; }

  // A float or a double, and otherwise an integer, also for halves and pairs.
  Type *in(LLVMContext &context) const {
    if (is(reals)) return is(f32) ? Type::getFloatTy(context) : Type::getDoubleTy(context);
    return Type::getIntNTy(context, bits());
  }
};

inline constexpr DataType data_types[] = {
    {"b8", b8, 8},           {"b16", b16, 16},        {"b32", b32, 32},         {"b64", b64, 64},
    {"b128", b128, 128},     {"u8", u8, 8},           {"u16", u16, 16},         {"u32", u32, 32},
    {"u64", u64, 64},        {"s8", s8, 8},           {"s16", s16, 16},         {"s32", s32, 32},
    {"s64", s64, 64},        {"f16", f16, 16},        {"bf16", bf16, 16},       {"tf32", tf32, 32},
    {"f32", f32, 32},        {"f64", f64, 64},        {"pred", pred, 1},        {"u16x2", u16x2, 16, 2},
    {"s16x2", s16x2, 16, 2}, {"f16x2", f16x2, 16, 2}, {"bf16x2", bf16x2, 16, 2}};

// Null if it is none.
inline const DataType *type_named(StringRef name) {
  const DataType *found = find_if(data_types, [&](const DataType &each) { return each.name == name; });
  return found == std::end(data_types) ? nullptr : found;
}

} // namespace tenon::ptx

#endif
