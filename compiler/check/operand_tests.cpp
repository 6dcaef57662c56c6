// Tests the indices of arrays and the arithmetic that leads to them, conversions to integers, divisors and shifts.
//
// test_arithmetic assumes the code as Clang made it, with PTX still as assembly, whose shifts and conversions are
// defined for all operands. test_indices assumes one address space, and test_overflows that values are in registers.
// Each leaves a placeholder before the operation, which goes ahead if the hook returns.
#include <cmath>

#include "compiler/check/check.h"

namespace tenon {
namespace {

using namespace PatternMatch;

void test(Builder &builder, Value *fails, size_t hook, ArrayRef<Value *> arguments = {}) {
  if (!match(fails, m_Zero())) create_hook(builder, hook, arguments, fails);
}

constexpr unsigned nested_accessors = 3;

// Whether the index into an array of this type is tested. One of a single element may stand for more.
bool has_bounds(const Type *type) { return type->isArrayTy() && type->getArrayNumElements() > 1; }

// Whether it selects a part of the object at its pointer, and does not step to another.
bool selects_part(const GetElementPtrInst &element) {
  return element.getNumIndices() > 0 && match(element.getOperand(1), m_Zero());
}

// Whether there has to be an object at the address. If not, it may mark the end of an array.
bool is_dereferenced(const Value &address, unsigned calls_to_follow);

bool are_results_dereferenced(const Function &function, unsigned calls_to_follow) {
  return all_of(function.uses(), [&](const Use &use) {
    const auto *call = dyn_cast<CallInst>(use.getUser());
    return call && call->isCallee(&use) && is_dereferenced(*call, calls_to_follow);
  });
}

bool is_dereferenced(const Value &address, unsigned calls_to_follow) {
  return any_of(address.uses(), [&](const Use &use) {
    const auto *user = cast<Instruction>(use.getUser());
    if (const auto *part = dyn_cast<GetElementPtrInst>(user)) {
      // The decay of a row to a pointer selects its first element, and that too may be only an address.
      return selects_part(*part) && is_dereferenced(*part, calls_to_follow);
    }
    if (isa<ReturnInst>(user))
      return calls_to_follow && are_results_dereferenced(*user->getFunction(), calls_to_follow - 1);
    if (isa<MemIntrinsic>(user)) return isa<ConstantInt>(cast<MemIntrinsic>(user)->getLength());
    if (const auto *call = dyn_cast<CallInst>(user)) {
      return call->isArgOperand(&use) &&
             (call->isByValArgument(use.getOperandNo()) || call->getParamDereferenceableBytes(use.getOperandNo()));
    }
    return getLoadStorePointerOperand(user) == &address;
  });
}

// The check of the access reports an overrun of one, by the variable's name.
bool is_whole_shared_variable(const GetElementPtrInst &element, const Type *array) {
  const Value *base = element.getPointerOperand()->stripPointerCasts();
  return is_shared_variable(base) && cast<GlobalVariable>(base)->getValueType() == array;
}

// The reads of a reference, or of a pointer that is set just once, that holds the address and is then dereferenced.
SmallVector<LoadInst *> dereferences_through_variable(GetElementPtrInst &element) {
  auto *store = element.hasOneUse() ? dyn_cast<StoreInst>(element.user_back()) : nullptr;
  auto *variable = store ? dyn_cast<AllocaInst>(store->getPointerOperand()) : nullptr;
  if (!variable || store->getParent() != element.getParent()) return {};
  SmallVector<LoadInst *> loads;
  for (User *user : variable->users()) {
    auto *load = dyn_cast<LoadInst>(user);
    if (!load && user != store && !cast<Instruction>(user)->isLifetimeStartOrEnd()) return {};
    if (load && is_dereferenced(*load, nested_accessors)) loads.push_back(load);
  }
  return loads;
}

void test_indices(GetElementPtrInst &element, const DominatorTree &dominators) {
  Type *outer = nullptr;
  for (auto step = gep_type_begin(element); step != gep_type_end(element); outer = step.getIndexedType(), ++step) {
    if (!outer || !has_bounds(outer) || is_whole_shared_variable(element, outer)) continue;
    Builder builder(&element);
    Value *index = builder.CreateSExtOrTrunc(step.getOperand(), builder.getInt64Ty());
    Value *count = builder.getInt64(outer->getArrayNumElements());
    const auto outside = is_dereferenced(element, nested_accessors) ? CmpInst::ICMP_UGE : CmpInst::ICMP_UGT;
    test(builder, builder.CreateICmp(outside, index, count), HOOK(bad_index), {index, count});
    for (LoadInst *load : dereferences_through_variable(element)) {
      if (!dominators.dominates(element.user_back(), load)) continue;
      builder.SetInsertPoint(load);
      test(builder, builder.CreateICmpEQ(index, count), HOOK(bad_index), {index, count});
    }
  }
}

// The fraction is dropped, so a value fits if it lies between the integers just outside the range.
void test_conversion(IntrinsicInst &conversion) {
  const bool is_signed = conversion.getIntrinsicID() == Intrinsic::fptosi_sat;
  const unsigned bits = conversion.getType()->getIntegerBitWidth();
  const double end = std::ldexp(1.0, int(bits) - is_signed);
  const double least = is_signed ? -end : 0;
  const double before = std::min(least - 1, std::nextafter(least, -HUGE_VAL));

  Builder builder(&conversion);
  Value *value = builder.CreateFPCast(conversion.getArgOperand(0), builder.getDoubleTy());
  Value *is_small = builder.CreateFCmpULE(value, ConstantFP::get(value->getType(), before));
  Value *is_large = builder.CreateFCmpOGE(value, ConstantFP::get(value->getType(), end));
  test(builder, builder.CreateOr(is_small, is_large), HOOK(bad_conversion),
       {value, builder.getInt64(bits), builder.getInt1(is_signed)});
}

void test_divisor(Instruction &division) {
  Builder builder(&division);
  test(builder, builder.CreateIsNull(division.getOperand(1)), HOOK(bad_division));
}

void test_shift(Instruction &shift) {
  Builder builder(&shift);
  Value *count = shift.getOperand(1);
  Value *bits = ConstantInt::get(count->getType(), count->getType()->getIntegerBitWidth());
  Value *fails = builder.CreateICmpUGE(count, bits);
  if (match(fails, m_Zero())) return;
  test(builder, fails, HOOK(bad_shift), {builder.CreateSExtOrTrunc(count, builder.getInt64Ty()), bits});
}

bool is_conversion(Instruction &instruction) {
  return match(&instruction, m_CombineOr(m_Intrinsic<Intrinsic::fptosi_sat>(), m_Intrinsic<Intrinsic::fptoui_sat>()));
}

void test_overflow(Instruction &operation) {
  const bool multiplies = operation.getOpcode() == Instruction::Mul;
  const char other_sign = operation.getOpcode() == Instruction::Add ? '+' : '-';
  Builder builder(&operation);
  Value *left = operation.getOperand(0);
  Value *right = operation.getOperand(1);
  test(builder, overflows(builder, operation, left, right), HOOK(bad_overflow),
       {builder.CreateSExt(left, builder.getInt64Ty()), builder.getInt8(uint8_t(multiplies ? '*' : other_sign)),
        builder.CreateSExt(right, builder.getInt64Ty())});
  operation.setHasNoSignedWrap(false);
}

// Whether an index that it gives is wrong once an operand has wrapped. A hash wraps on purpose, and is then masked,
// shifted or made unsigned.
bool carries_overflow(const Instruction &instruction) {
  if (const std::optional<Instruction::BinaryOps> division = division_of(&instruction))
    return division == Instruction::SDiv || division == Instruction::SRem;
  return is_read(&instruction) || isa<PHINode, SExtInst, ZExtInst, GetElementPtrInst>(instruction) ||
         is_contained({Instruction::Add, Instruction::Sub, Instruction::Mul, Instruction::SDiv, Instruction::SRem},
                      instruction.getOpcode());
}

} // namespace

void test_arithmetic(Program &program) {
  for (Function *function : definitions_of(program.module)) {
    for (Instruction *instruction : instructions_of(*function)) {
      if (instruction->getType()->isVectorTy()) continue;
      if (instruction->isIntDivRem()) test_divisor(*instruction);
      // Those of the built-ins mean what CUDA's do.
      if (!is_users(*instruction)) continue;
      if (instruction->isShift()) test_shift(*instruction);
      if (is_conversion(*instruction)) test_conversion(*cast<IntrinsicInst>(instruction));
    }
  }
}

void test_indices(Program &program) {
  for (Function *function : definitions_of(program.module)) {
    const DominatorTree dominators(*function);
    for (GetElementPtrInst *element : instructions_of<GetElementPtrInst>(*function)) {
      if (!element->getType()->isVectorTy()) test_indices(*element, dominators);
    }
  }
}

void test_overflows(Function &function) {
  SetVector<Value *> slice;
  for (const Access access : accesses_of(function)) slice.insert(access.address());
  for (size_t i = 0; i < slice.size(); i++) {
    auto *instruction = dyn_cast<Instruction>(slice[i]);
    if (instruction && carries_overflow(*instruction))
      slice.insert(instruction->value_op_begin(), instruction->value_op_end());
    // For a debugger, variables stay in memory.
    auto *local = dyn_cast_or_null<AllocaInst>(getLoadStorePointerOperand(slice[i]));
    if (!local) continue;
    for (User *user : local->users()) {
      if (auto *store = dyn_cast<StoreInst>(user)) slice.insert(store->getValueOperand());
    }
  }
  for (Value *value : slice) {
    auto *operation = dyn_cast<Instruction>(value);
    if (operation && may_overflow(*operation)) test_overflow(*operation);
  }
}

bool may_overflow(const Instruction &instruction) {
  return isa<BinaryOperator>(instruction) && isa<OverflowingBinaryOperator>(instruction) &&
         instruction.hasNoSignedWrap() && !instruction.isShift() && instruction.getType()->isIntegerTy(32) &&
         is_users(instruction);
}

Value *overflows(Builder &builder, const Instruction &operation, Value *left, Value *right) {
  const Intrinsic::ID other =
      operation.getOpcode() == Instruction::Add ? Intrinsic::sadd_with_overflow : Intrinsic::ssub_with_overflow;
  const Intrinsic::ID id = operation.getOpcode() == Instruction::Mul ? Intrinsic::smul_with_overflow : other;
  return builder.CreateExtractValue(builder.CreateBinaryIntrinsic(id, left, right), 1);
}

} // namespace tenon
