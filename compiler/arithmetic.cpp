// The GPU's results where C++ has none, as an H100 gives them, and the choice of fused multiply-adds.
//
// define_arithmetic assumes unoptimised code. It leaves no shift, division or conversion whose result is poison; a
// division that could be is a primitive, which LLVM can move and merge, and lower_arithmetic expands. The C
// library's functions that processors have instructions for are intrinsics.
// fuse_multiply_adds leaves no fast-math flag, so that scalar and vector code made from one instruction agree.
#include "compiler/passes.h"

namespace tenon {
namespace {

using namespace PatternMatch;

// The count is taken as 32 bits without a sign, and one past the width shifts everything out.
void define_shift(BinaryOperator &shift) {
  const unsigned width = shift.getType()->getScalarSizeInBits();
  const APInt *constant = nullptr;
  if (match(shift.getOperand(1), m_APInt(constant)) && constant->ult(width)) return;
  Builder builder(&shift);
  Value *count = shift.getOperand(1);
  if (width > 32) count = builder.CreateAnd(count, UINT32_MAX);
  Value *last = ConstantInt::get(shift.getType(), width - 1);
  if (shift.getOpcode() == Instruction::AShr)
    return shift.setOperand(1, builder.CreateBinaryIntrinsic(Intrinsic::umin, count, last));
  Value *shifted = builder.CreateBinOp(shift.getOpcode(), shift.getOperand(0), count);
  replace_instruction(shift, builder.CreateSelect(builder.CreateICmpULE(count, last), shifted,
                                                  Constant::getNullValue(shift.getType())));
}

bool is_safe_divisor(Value *divisor) {
  const APInt *constant = nullptr;
  return match(divisor, m_APInt(constant)) && !constant->isZero() && !constant->isAllOnes();
}

void define_division(BinaryOperator &division) {
  if (is_safe_divisor(division.getOperand(1))) return;
  Builder builder(&division);
  const auto create = division.getType()->isVectorTy() ? expand_division : create_division;
  replace_instruction(division, create(builder, division.getOpcode(), division.getOperand(0), division.getOperand(1)));
}

// It saturates to at least 32 bits, and a NaN gives the top bit if either type has 64.
void define_conversion(IntrinsicInst &conversion) {
  Value *real = conversion.getArgOperand(0);
  const unsigned width = std::max(conversion.getType()->getScalarSizeInBits(), 32U);
  if (width > 64) return;
  Builder builder(&conversion);
  Type *type = conversion.getType()->getWithNewBitWidth(width);
  Value *whole = builder.CreateIntrinsic(type, conversion.getIntrinsicID(), {real});
  if (width == 64 || real->getType()->getScalarType()->isDoubleTy()) {
    whole = builder.CreateSelect(builder.CreateFCmpUNO(real, real), ConstantInt::get(type, APInt::getSignMask(width)),
                                 whole);
  }
  replace_instruction(conversion, builder.CreateTrunc(whole, conversion.getType()));
}

void use_intrinsic(CallInst &call) {
  if (!call.getCalledFunction() || !is_from_libc(*call.getCalledFunction())) return;
  const StringRef name = call.getCalledFunction()->getName();
  const Intrinsic::ID id = StringSwitch<Intrinsic::ID>(name.drop_back(call.getType()->isFloatTy()))
                               .Case("sqrt", Intrinsic::sqrt)
                               .Case("fabs", Intrinsic::fabs)
                               .Case("floor", Intrinsic::floor)
                               .Case("ceil", Intrinsic::ceil)
                               .Case("trunc", Intrinsic::trunc)
                               .Case("rint", Intrinsic::rint)
                               .Case("nearbyint", Intrinsic::rint)
                               .Case("copysign", Intrinsic::copysign)
                               .Case("fma", Intrinsic::fma)
                               .Default(Intrinsic::not_intrinsic);
  if (id)
    replace_instruction(call, Builder(&call).CreateIntrinsic(call.getType(), id, SmallVector<Value *>(call.args())));
}

// No processor divides vectors of integers, but a double holds any quotient of 32 bits well enough to truncate.
Value *divide(Builder &builder, bool is_signed, Value *dividend, Value *divisor) {
  Type *type = dividend->getType();
  if (!type->isVectorTy() || type->getScalarSizeInBits() > 32) {
    return builder.CreateBinOp(is_signed ? Instruction::SDiv : Instruction::UDiv, dividend, divisor);
  }
  Type *real = type->getWithNewType(builder.getDoubleTy());
  const auto widen = is_signed ? Instruction::SIToFP : Instruction::UIToFP;
  Value *quotient =
      builder.CreateFDiv(builder.CreateCast(widen, dividend, real), builder.CreateCast(widen, divisor, real));
  return builder.CreateCast(is_signed ? Instruction::FPToSI : Instruction::FPToUI, quotient, type);
}

bool can_contract(const Value *value) {
  return isa<FPMathOperator>(value) && cast<FPMathOperator>(value)->hasAllowContract();
}

// A product is fused only if that does away with it, so that no two uses see it rounded differently.
BinaryOperator *fusable_product(Value *value) {
  if (!match(value, m_FMul(m_Value(), m_Value())) || !can_contract(value)) return nullptr;
  const auto is_sum = [](User *user) {
    return can_contract(user) &&
           (match(user, m_FAdd(m_Value(), m_Value())) || match(user, m_FSub(m_Value(), m_Value())));
  };
  return all_of(value->users(), is_sum) ? cast<BinaryOperator>(value) : nullptr;
}

// Of two products it takes the first, as NVIDIA's compiler does.
void fuse(BinaryOperator &sum) {
  const unsigned side = fusable_product(sum.getOperand(0)) ? 0 : 1;
  BinaryOperator *product = fusable_product(sum.getOperand(side));
  if (!product) return;
  Builder builder(&sum);
  Value *factor = product->getOperand(0);
  Value *term = sum.getOperand(1 - side);
  if (sum.getOpcode() == Instruction::FSub) {
    Value *&subtracted = side == 0 ? term : factor;
    subtracted = builder.CreateFNeg(subtracted);
  }
  replace_instruction(sum,
                      builder.CreateIntrinsic(sum.getType(), Intrinsic::fma, {factor, product->getOperand(1), term}));
  if (product->use_empty()) product->eraseFromParent();
}

} // namespace

// x / 0 has every bit set, and x % 0 is x. The GPU divides in 32 bits where both operands fit.
Value *expand_division(Builder &builder, Instruction::BinaryOps opcode, Value *dividend, Value *divisor) {
  Type *type = dividend->getType();
  const bool is_signed = opcode == Instruction::SDiv || opcode == Instruction::SRem;
  Value *all_ones = Constant::getAllOnesValue(type);
  dividend = builder.CreateFreeze(dividend);
  divisor = builder.CreateFreeze(divisor);
  Value *by_zero = builder.CreateIsNull(divisor);
  Value *negates = is_signed ? builder.CreateICmpEQ(divisor, all_ones) : Constant::getNullValue(by_zero->getType());
  Value *safe = builder.CreateSelect(builder.CreateOr(by_zero, negates), ConstantInt::get(type, 1), divisor);
  Value *quotient =
      builder.CreateSelect(negates, builder.CreateNeg(dividend), divide(builder, is_signed, dividend, safe));
  if (opcode == Instruction::SRem || opcode == Instruction::URem) {
    return builder.CreateSub(dividend, builder.CreateMul(quotient, divisor));
  }
  if (type->getScalarSizeInBits() == 64) {
    Value *narrow_ones = ConstantInt::get(type, UINT32_MAX);
    all_ones = builder.CreateSelect(builder.CreateICmpULE(dividend, narrow_ones), narrow_ones, all_ones);
  }
  return builder.CreateSelect(by_zero, all_ones, quotient);
}

void define_arithmetic(Program &program) {
  for (Function *function : definitions_of(program.module)) {
    for (Instruction *instruction : instructions_of(*function)) {
      if (instruction->isShift()) {
        define_shift(*cast<BinaryOperator>(instruction));
      } else if (instruction->isIntDivRem()) {
        define_division(*cast<BinaryOperator>(instruction));
      } else if (match(instruction,
                       m_CombineOr(m_Intrinsic<Intrinsic::fptosi_sat>(), m_Intrinsic<Intrinsic::fptoui_sat>()))) {
        define_conversion(*cast<IntrinsicInst>(instruction));
      } else if (auto *call = dyn_cast<CallInst>(instruction)) {
        use_intrinsic(*call);
      }
    }
  }
}

void fold_divisions(Function &function) {
  for (CallInst *call : instructions_of<CallInst>(function)) {
    const std::optional<Instruction::BinaryOps> opcode = division_of(call);
    if (!opcode || !is_safe_divisor(call->getArgOperand(1))) continue;
    replace_instruction(*call, Builder(call).CreateBinOp(*opcode, call->getArgOperand(0), call->getArgOperand(1)));
  }
}

void lower_arithmetic(Program &program) {
  for (Function *function : definitions_of(program.module)) {
    for (CallInst *call : instructions_of<CallInst>(*function)) {
      const std::optional<Instruction::BinaryOps> opcode = division_of(call);
      Builder builder(call);
      if (opcode)
        replace_instruction(*call, expand_division(builder, *opcode, call->getArgOperand(0), call->getArgOperand(1)));
    }
  }
}

void fuse_multiply_adds(Program &program) {
  for (Function *function : definitions_of(program.module)) {
    SmallVector<BinaryOperator *> sums = {};
    for (BinaryOperator *operation : instructions_of<BinaryOperator>(*function)) {
      const bool is_sum = operation->getOpcode() == Instruction::FAdd || operation->getOpcode() == Instruction::FSub;
      if (is_sum && program.target.has_fma) sums.push_back(operation);
    }
    for (BinaryOperator *sum : sums) fuse(*sum);
    for (Instruction &instruction : instructions(function)) {
      if (isa<FPMathOperator>(instruction)) instruction.copyFastMathFlags(FastMathFlags());
    }
  }
}

} // namespace tenon
