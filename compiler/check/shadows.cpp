// The arithmetic of undefined bits. The rules for `and`, `or` and equality are those of MemorySanitizer (Stepanov and
// Serebryany, CGO 2015).
#include "compiler/check/shadows.h"

namespace tenon {
namespace {

using namespace PatternMatch;

unsigned part_count(const Type *type) {
  return type->isStructTy() ? type->getStructNumElements() : unsigned(type->getArrayNumElements());
}

Constant *all_ones(Type *type) {
  if (!type->isAggregateType()) return Constant::getAllOnesValue(type);
  SmallVector<Constant *> parts;
  for (unsigned i = 0; i < part_count(type); i++) parts.push_back(all_ones(ExtractValueInst::getIndexedType(type, i)));
  return type->isStructTy() ? ConstantStruct::get(cast<StructType>(type), parts)
                            : ConstantArray::get(cast<ArrayType>(type), parts);
}

Value *has_bit(Builder &builder, Value *bits) {
  Type *type = bits->getType();
  if (type->isVectorTy()) return builder.CreateIsNotNull(builder.CreateOrReduce(bits));
  if (!type->isAggregateType()) return builder.CreateIsNotNull(bits);
  Value *found = builder.getFalse();
  for (unsigned i = 0; i < part_count(type); i++)
    found = builder.CreateOr(has_bit(builder, builder.CreateExtractValue(bits, i)), found);
  return found;
}

// A shift by too much is poison in LLVM, where the source's has been made defined around it.
Value *frozen(Builder &builder, Value *value) { return isa<ConstantInt>(value) ? value : builder.CreateFreeze(value); }

// A carry takes an undefined bit to all those above it.
Value *spread_up(Builder &builder, Value *bits) { return builder.CreateOr(bits, builder.CreateNeg(bits)); }

Value *bits_of_binary(Builder &builder, BinaryOperator &operation, Shadow left, Shadow right) {
  Value *one = operation.getOperand(0);
  Value *other = operation.getOperand(1);
  const auto where_passed = [&](Value *passes_left, Value *passes_right) {
    return builder.CreateOr(builder.CreateAnd(left.bits, builder.CreateOr(right.bits, frozen(builder, passes_left))),
                            builder.CreateAnd(right.bits, frozen(builder, passes_right)));
  };
  const auto unless_zero = [&](Value *value) {
    return builder.CreateSExt(builder.CreateIsNotNull(value), value->getType());
  };
  switch (operation.getOpcode()) {
    case Instruction::And: return where_passed(other, one);
    case Instruction::Or: return where_passed(builder.CreateNot(other), builder.CreateNot(one));
    case Instruction::Xor: return builder.CreateOr(left.bits, right.bits);
    case Instruction::Add:
    case Instruction::Sub: return spread_up(builder, builder.CreateOr(left.bits, right.bits));
    case Instruction::Mul: return spread_up(builder, where_passed(unless_zero(other), unless_zero(one)));
    case Instruction::Shl:
    case Instruction::LShr:
    case Instruction::AShr:
      return builder.CreateOr(frozen(builder, builder.CreateBinOp(operation.getOpcode(), left.bits, other)),
                              unless_zero(right.bits));
    default: return nullptr;
  }
}

// Two values are surely unequal if they differ in a bit that is defined.
Value *bits_of_equality(Builder &builder, ICmpInst &comparison, Shadow left, Shadow right) {
  Value *undefined = builder.CreateOr(left.bits, right.bits);
  Value *differing = frozen(builder, builder.CreateXor(comparison.getOperand(0), comparison.getOperand(1)));
  return builder.CreateAnd(builder.CreateIsNotNull(undefined),
                           builder.CreateIsNull(builder.CreateAnd(differing, builder.CreateNot(undefined))));
}

// The same instruction, on the shadows of its first operands. The others say which bits go where.
Value *move_bits(Builder &builder, Instruction &instruction, unsigned moved_count,
                 function_ref<Shadow(Value *)> shadow_of) {
  if (!all_of(drop_begin(instruction.operands(), moved_count), [&](Value *each) { return shadow_of(each).is_clean(); }))
    return nullptr;
  Instruction *copy = instruction.clone();
  for (unsigned i = 0; i < moved_count; i++) copy->setOperand(i, shadow_of(instruction.getOperand(i)).bits);
  copy->mutateType(shadow_type(instruction.getType()));
  return builder.CreateFreeze(builder.Insert(copy));
}

// Null if any undefined bit spoils the whole.
Value *bits_of(Builder &builder, Instruction &instruction, function_ref<Shadow(Value *)> shadow_of) {
  const auto operand = [&](unsigned index) { return shadow_of(instruction.getOperand(index)); };
  Type *type = shadow_type(instruction.getType());
  if (auto *operation = dyn_cast<BinaryOperator>(&instruction))
    return bits_of_binary(builder, *operation, operand(0), operand(1));
  auto *comparison = dyn_cast<ICmpInst>(&instruction);
  if (comparison && comparison->isEquality() && comparison->getOperand(0)->getType()->isIntegerTy())
    return bits_of_equality(builder, *comparison, operand(0), operand(1));
  if (isa<SExtInst>(instruction)) return builder.CreateSExt(operand(0).bits, type);
  if (isa<ZExtInst, TruncInst, PtrToIntInst, IntToPtrInst>(instruction))
    return builder.CreateZExtOrTrunc(operand(0).bits, type);
  if (isa<ExtractValueInst, ExtractElementInst>(instruction)) return move_bits(builder, instruction, 1, shadow_of);
  if (isa<InsertValueInst, InsertElementInst, ShuffleVectorInst>(instruction))
    return move_bits(builder, instruction, 2, shadow_of);
  const auto *intrinsic = dyn_cast<IntrinsicInst>(&instruction);
  switch (intrinsic ? intrinsic->getIntrinsicID() : Intrinsic::not_intrinsic) {
    case Intrinsic::bswap:
    case Intrinsic::bitreverse: return move_bits(builder, instruction, 1, shadow_of);
    case Intrinsic::fshl:
    case Intrinsic::fshr: return move_bits(builder, instruction, 2, shadow_of);
    default: return nullptr;
  }
}

Shadow shadow_of_select(Builder &builder, SelectInst &select, function_ref<Shadow(Value *)> shadow_of) {
  const Shadow one = shadow_of(select.getTrueValue());
  const Shadow other = shadow_of(select.getFalseValue());
  const Shadow condition = shadow_of(select.getCondition());
  const Shadow chosen = {builder.CreateSelect(select.getCondition(), one.bits, other.bits),
                         builder.CreateSelect(select.getCondition(), one.origin, other.origin)};
  if (condition.is_clean()) return chosen;
  return {builder.CreateSelect(builder.CreateIsNull(condition.origin), chosen.bits, all_ones(chosen.bits->getType())),
          later_origin(builder, condition.origin, chosen.origin)};
}

bool is_maximum(const Value *value) {
  return match(value, m_Intrinsic<Intrinsic::umax>()) && value->getType()->isIntegerTy();
}

bool is_inner_maximum(const Value *value) {
  return is_maximum(value) && value->hasOneUse() && is_maximum(value->user_back());
}

bool is_mostly_zero(const Value *value) {
  const auto *phi = dyn_cast<PHINode>(value);
  return phi && phi->hasOneUse() && any_of(phi->incoming_values(), [](Value *each) { return match(each, m_Zero()); });
}

void combine_rarely(Instruction &root, const DominatorTree &dominators) {
  SmallVector<Value *> leaves;
  for (SmallVector<Value *> rest = {&root}; !rest.empty();) {
    Value *value = rest.pop_back_val();
    if (value == &root || is_inner_maximum(value)) {
      append_range(rest, cast<CallInst>(value)->args());
    } else {
      leaves.push_back(value);
    }
  }
  if (none_of(leaves, is_mostly_zero) || !all_of(leaves, [](const Value *leaf) { return isa<Instruction>(leaf); }))
    return;
  // They all dominate the root, and so they are in a line.
  stable_sort(leaves, [&](Value *one, Value *other) {
    const auto *first = cast<Instruction>(one);
    const auto *second = cast<Instruction>(other);
    return first->getParent() == second->getParent() ? first->comesBefore(second)
                                                     : dominators.dominates(first->getParent(), second->getParent());
  });
  auto *latest = cast<Instruction>(leaves.front());
  for (Value *leaf : drop_begin(leaves)) {
    auto *next = cast<Instruction>(leaf);
    if (!is_mostly_zero(next) || next->getParent() == latest->getParent()) {
      Instruction *later = next->getParent() == latest->getParent() && next->comesBefore(latest) ? latest : next;
      Builder builder(later->getParent(), *later->getInsertionPointAfterDef());
      latest = cast<Instruction>(builder.CreateBinaryIntrinsic(Intrinsic::umax, latest, next));
      continue;
    }
    auto &phi = *cast<PHINode>(next);
    for (BasicBlock *from : SetVector<BasicBlock *>(phi.block_begin(), phi.block_end())) {
      Builder builder(from->getTerminator());
      phi.setIncomingValueForBlock(from, later_origin(builder, latest, phi.getIncomingValueForBlock(from)));
    }
    latest = next;
  }
  root.replaceAllUsesWith(latest);
}

} // namespace

Type *shadow_type(Type *type) {
  constexpr unsigned pointer_bits = 64;
  LLVMContext &context = type->getContext();
  if (type->isStructTy()) return StructType::get(context, to_vector(map_range(type->subtypes(), shadow_type)));
  if (type->isArrayTy()) return ArrayType::get(shadow_type(type->getArrayElementType()), type->getArrayNumElements());
  // Labels, metadata and nothing at all have no size.
  const unsigned bits = type->isPtrOrPtrVectorTy() ? pointer_bits : std::max(type->getScalarSizeInBits(), 1U);
  return type->getWithNewType(IntegerType::get(context, bits));
}

Shadow clean_shadow(Type *type) {
  return {Constant::getNullValue(shadow_type(type)), ConstantInt::get(Type::getInt32Ty(type->getContext()), 0)};
}

Shadow whole_shadow(Builder &builder, Type *type, Value *origin) {
  Type *bits = shadow_type(type);
  return {builder.CreateSelect(builder.CreateIsNull(origin), Constant::getNullValue(bits), all_ones(bits)), origin};
}

Shadow exact_shadow(Builder &builder, Value *bits, Value *origin) {
  return {bits, builder.CreateSelect(has_bit(builder, bits), origin, builder.getInt32(0))};
}

Value *later_origin(Builder &builder, Value *one, Value *other) {
  if (match(one, m_Zero())) return other;
  if (match(other, m_Zero()) || one == other) return one;
  return builder.CreateBinaryIntrinsic(Intrinsic::umax, one, other);
}

void combine_origins_rarely(Function &function) {
  const DominatorTree dominators(function);
  for (CallInst *call : instructions_of<CallInst>(function)) {
    if (is_maximum(call) && !is_inner_maximum(call) && dominators.isReachableFromEntry(call->getParent()))
      combine_rarely(*call, dominators);
  }
}

Shadow computed_shadow(Builder &builder, Instruction &instruction, function_ref<Shadow(Value *)> shadow_of) {
  auto *select = dyn_cast<SelectInst>(&instruction);
  if (select && !select->getCondition()->getType()->isVectorTy()) return shadow_of_select(builder, *select, shadow_of);
  Value *origin = builder.getInt32(0);
  for (Value *operand : instruction.operand_values()) origin = later_origin(builder, origin, shadow_of(operand).origin);
  if (isa<BitCastInst, FreezeInst, AddrSpaceCastInst>(instruction)) {
    return {builder.CreateBitCast(shadow_of(instruction.getOperand(0)).bits, shadow_type(instruction.getType())),
            origin};
  }
  Value *bits = bits_of(builder, instruction, shadow_of);
  return bits ? exact_shadow(builder, bits, origin) : whole_shadow(builder, instruction.getType(), origin);
}

} // namespace tenon
