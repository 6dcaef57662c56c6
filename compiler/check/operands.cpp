// Tests the indices of arrays, conversions to integers, and divisors.
//
// Assumes the code as Clang made it, with PTX still as assembly: its conversions are meant to saturate. Leaves a test
// before each such operation, which goes ahead if the hook returns.
#include <cmath>

#include "compiler/check/check.h"

namespace tenon {
namespace {

using namespace PatternMatch;

// Moves the builder into a branch that is taken if the condition holds. False if it never does.
bool enter_if(Builder &builder, Value *condition) {
  if (match(condition, m_Zero())) return false;
  Instruction *operation = &*builder.GetInsertPoint();
  builder.SetInsertPoint(SplitBlockAndInsertIfThen(condition, operation, false, rarely(builder.getContext())));
  builder.SetCurrentDebugLocation(operation->getDebugLoc());
  return true;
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

void test_indices(GetElementPtrInst &element) {
  constexpr unsigned nested_accessors = 3;
  Type *outer = nullptr;
  for (auto step = gep_type_begin(element); step != gep_type_end(element); outer = step.getIndexedType(), ++step) {
    if (!outer || !has_bounds(outer) || is_whole_shared_variable(element, outer)) continue;
    Builder builder(&element);
    Value *index = builder.CreateSExtOrTrunc(step.getOperand(), builder.getInt64Ty());
    Value *count = builder.getInt64(outer->getArrayNumElements());
    const auto outside = is_dereferenced(element, nested_accessors) ? CmpInst::ICMP_UGE : CmpInst::ICMP_UGT;
    if (enter_if(builder, builder.CreateICmp(outside, index, count)))
      create_hook(builder, HOOK(bad_index), {index, count});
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
  if (!enter_if(builder, builder.CreateOr(is_small, is_large))) return;
  create_hook(builder, HOOK(bad_conversion), {value, builder.getInt64(bits), builder.getInt1(is_signed)});
}

void test_divisor(Instruction &division) {
  Builder builder(&division);
  if (enter_if(builder, builder.CreateIsNull(division.getOperand(1)))) create_hook(builder, HOOK(bad_division));
}

bool is_conversion(Instruction &instruction) {
  return match(&instruction, m_CombineOr(m_Intrinsic<Intrinsic::fptosi_sat>(), m_Intrinsic<Intrinsic::fptoui_sat>()));
}

} // namespace

void instrument_operands(Program &program) {
  for (Function *function : definitions_of(program.module)) {
    for (Instruction *instruction : instructions_of(*function)) {
      if (instruction->getType()->isVectorTy()) continue;
      if (auto *element = dyn_cast<GetElementPtrInst>(instruction)) test_indices(*element);
      if (instruction->isIntDivRem()) test_divisor(*instruction);
      // Those of the built-ins mean what CUDA's do.
      if (is_conversion(*instruction) && written_location(*instruction))
        test_conversion(*cast<IntrinsicInst>(instruction));
    }
  }
}

} // namespace tenon
