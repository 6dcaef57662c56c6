// The arithmetic of undefined bits: which bits of an instruction's result are undefined, given those of its operands.
//
// It is exact for the operations that move and mask bits, by which structs are packed and bit-fields set. The result of
// any other is wholly undefined if an operand has an undefined bit.
#ifndef TN_COMPILER_CHECK_SHADOWS_H
#define TN_COMPILER_CHECK_SHADOWS_H

#include "compiler/check/check.h"

namespace tenon {

// The origin is an i32, and 0 exactly if no bit is set. So most code needs it alone, and the bits are then dead.
struct Shadow {
  Value *bits, *origin;

  bool is_clean() const { return isa<Constant>(origin) && cast<Constant>(origin)->isNullValue(); }
};

// Integers in the shape of the type.
Type *shadow_type(Type *type);

Shadow clean_shadow(Type *type);
Shadow whole_shadow(Builder &builder, Type *type, Value *origin);
// Its origin is the one that is given, if any bit is set.
Shadow exact_shadow(Builder &builder, Value *bits, Value *origin);

Value *later_origin(Builder &builder, Value *one, Value *other);

// Most origins are phis that are 0 but on a rare way. This moves the work of combining them onto those ways.
void combine_origins_rarely(Function &function);

// For an instruction that computes from its operands alone. The builder is after it.
Shadow computed_shadow(Builder &builder, Instruction &instruction, function_ref<Shadow(Value *)> shadow_of);

} // namespace tenon

#endif
