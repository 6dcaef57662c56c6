// Emits arithmetic and calls for a vector of threads.
#include <cmath>
#include "compiler/loops/widener.h"

namespace tenon {
namespace {

// LLVM does these lane by lane.
Value *convert_saturating(Builder &builder, Value *real, Type *type, bool is_signed) {
  const unsigned bits = type->getScalarSizeInBits();
  const APInt most = is_signed ? APInt::getSignedMaxValue(bits) : APInt::getMaxValue(bits);
  const double past_most = std::ldexp(1.0, int(bits) - is_signed);
  Value *whole =
      builder.CreateFreeze(builder.CreateCast(is_signed ? Instruction::FPToSI : Instruction::FPToUI, real, type));
  whole = builder.CreateSelect(builder.CreateFCmpOGE(real, ConstantFP::get(real->getType(), past_most)),
                               ConstantInt::get(type, most), whole);
  Value *zero = Constant::getNullValue(type);
  if (!is_signed)
    return builder.CreateSelect(builder.CreateFCmpOGT(real, Constant::getNullValue(real->getType())), whole, zero);
  whole = builder.CreateSelect(builder.CreateFCmpOLT(real, ConstantFP::get(real->getType(), -past_most)),
                               ConstantInt::get(type, ~most), whole);
  return builder.CreateSelect(builder.CreateFCmpORD(real, real), whole, zero);
}

} // namespace

void Widener::emit(BasicBlock &block, Value *mask) {
  find_groups(block);
  for (Instruction &instruction : block) {
    if (!isa<PHINode>(instruction) && !instruction.isTerminator()) emit(instruction, mask);
  }
}

void Widener::emit(Instruction &instruction, Value *mask) {
  const Shape shape = shapes_.of(&instruction);
  if (shape.is_linear() && span_.origins.count(&instruction)) return;
  if (shape.has_stride()) emit_scalar(instruction);
  if (shape.is_linear()) return;
  Value *wide = widen(instruction, mask);
  if (wide) vectors_[&instruction] = wide->getType()->isIntOrIntVectorTy(1) ? to_mask(wide) : wide;
}

void Widener::emit_scalar(Instruction &instruction) {
  if (index_of(&instruction) == __TENON_VECTOR_LANE) {
    scalars_[&instruction] = builder.getInt32(0);
    return;
  }
  Instruction *copy = instruction.clone();
  for (Use &operand : copy->operands()) operand.set(lane_0(operand.get()));
  copy->dropPoisonGeneratingFlags();
  scalars_[&instruction] = builder.Insert(copy);
  if (shapes_.of(&instruction).is_linear()) return;

  SmallVector<Value *> checks;
  for (const Value *operand : instruction.operand_values()) {
    if (Value *check = checks_.lookup(operand)) checks.push_back(check);
  }
  if (checks.empty()) {
    // It is an extension, and holds if the last lane's operand has not wrapped.
    const int64_t stride = shapes_.of(&instruction).stride;
    Value *narrow = copy->getOperand(0);
    const unsigned bits = narrow->getType()->getIntegerBitWidth();
    const APInt most = isa<SExtInst>(copy) ? APInt::getSignedMaxValue(bits) : APInt::getMaxValue(bits);
    Value *room =
        stride > 0 ? builder.CreateSub(builder.getInt(most), narrow) : builder.CreateSub(narrow, builder.getInt(~most));
    checks.push_back(builder.CreateICmpUGE(builder.CreateZExt(room, builder.getInt64Ty()),
                                           builder.getInt64(uint64_t(std::abs(stride)) * (width_ - 1))));
  }
  checks_[&instruction] = builder.CreateAnd(checks);
}

Value *Widener::widen(Instruction &instruction, Value *mask) {
  const auto operand = [&](unsigned number) { return natural(instruction.getOperand(number)); };
  const auto scalar_if_uniform = [&](Value *value) {
    return shapes_.is_uniform(value) ? lane_0(value) : natural(value);
  };
  if (instruction.isBitwiseLogicOp()) {
    return builder.CreateBinOp(cast<BinaryOperator>(instruction).getOpcode(), vector(instruction.getOperand(0)),
                               vector(instruction.getOperand(1)));
  }
  if (const auto *operation = dyn_cast<BinaryOperator>(&instruction)) {
    Value *result = builder.CreateBinOp(operation->getOpcode(), operand(0), operand(1));
    return instruction.isShift() && !isa<Constant>(instruction.getOperand(1)) ? builder.CreateFreeze(result) : result;
  }
  if (const auto *comparison = dyn_cast<CmpInst>(&instruction))
    return builder.CreateCmp(comparison->getPredicate(), operand(0), operand(1));
  if (const auto *conversion = dyn_cast<CastInst>(&instruction)) {
    return builder.CreateCast(conversion->getOpcode(), operand(0), FixedVectorType::get(instruction.getType(), width_));
  }
  if (auto *address = dyn_cast<GetElementPtrInst>(&instruction)) {
    const auto indices = to_vector(map_range(address->indices(), scalar_if_uniform));
    return builder.CreateGEP(address->getSourceElementType(), scalar_if_uniform(address->getPointerOperand()), indices);
  }
  switch (instruction.getOpcode()) {
    case Instruction::FNeg: return builder.CreateFNeg(operand(0));
    case Instruction::Freeze: return vector(instruction.getOperand(0));
    case Instruction::Select:
      return builder.CreateSelect(scalar_if_uniform(instruction.getOperand(0)), vector(instruction.getOperand(1)),
                                  vector(instruction.getOperand(2)));
    case Instruction::Load:
    case Instruction::Store: return widen_access(instruction, mask);
    case Instruction::AtomicRMW: return widen_atomic(cast<AtomicRMWInst>(instruction), mask);
    case Instruction::Call: return widen_call(cast<CallInst>(instruction), mask);
    case Instruction::Fence: builder.Insert(instruction.clone()); return nullptr;
    case Instruction::ExtractValue: {
      // Only a compare-and-swap has a varying struct, of which the value that was found is kept.
      auto *swap = cast<AtomicCmpXchgInst>(instruction.getOperand(0));
      if (cast<ExtractValueInst>(instruction).getIndices()[0] == 0) return vector(swap);
      return builder.CreateICmpEQ(vector(swap), vector(swap->getCompareOperand()));
    }
    default: return for_each_lane(instruction, mask);
  }
}

Value *Widener::widen_call(CallInst &call, Value *mask) {
  const Intrinsic::ID id = call.getIntrinsicID();
  if (id == Intrinsic::prefetch) {
    if (!shapes_.of(call.getArgOperand(0)).has_stride()) return nullptr;
    Instruction *copy = call.clone();
    copy->setOperand(0, lane_0(call.getArgOperand(0)));
    builder.Insert(copy);
    return nullptr;
  }
  if (!has_vector_form(call)) return for_each_lane(call, mask);
  SmallVector<Value *> arguments;
  for (const Use &argument : call.args()) {
    // The flags of ctlz, cttz and abs would allow poison.
    const bool is_immediate = call.paramHasAttr(argument.getOperandNo(), Attribute::ImmArg);
    const bool is_flag = is_immediate && argument->getType()->isIntegerTy(1);
    Value *immediate = is_flag ? builder.getFalse() : argument.get();
    arguments.push_back(is_immediate ? immediate : natural(argument));
  }
  if (const std::optional<Instruction::BinaryOps> opcode = division_of(&call))
    return expand_division(builder, *opcode, arguments[0], arguments[1]);
  Type *type = FixedVectorType::get(call.getType(), width_);
  if (id == Intrinsic::fptosi_sat || id == Intrinsic::fptoui_sat)
    return convert_saturating(builder, arguments[0], type, id == Intrinsic::fptosi_sat);
  return builder.CreateIntrinsic(type, id, arguments);
}

} // namespace tenon
