// Atomic instructions.
//
// normalise_atomics leaves each atomic of up to 8 bytes an instruction, with the order that the source gave it.
// lower_atomics assumes that those on shared memory have the scope of a single thread, where that is known, and leaves
// only what the processor does as a GPU would.
#include <llvm/Transforms/Utils/LowerAtomic.h>

#include "compiler/passes.h"

namespace tenon {
namespace {

void replace_calls(Module &module, StringRef name, AtomicRMWInst::BinOp operation) {
  Function *function = module.getFunction(name);
  if (!function) return;
  for (User *user : make_early_inc_range(function->users())) {
    auto *call = cast<CallInst>(user);
    Builder builder(call);
    replace_instruction(*call, builder.CreateAtomicRMW(operation, call->getArgOperand(0), call->getArgOperand(1),
                                                       MaybeAlign(), AtomicOrdering::Monotonic));
  }
}

Value *flush(Builder &builder, Value *value, Value *is_shared) {
  Value *least = builder.CreateSelect(is_shared, ConstantFP::get(value->getType(), 0),
                                      ConstantFP::get(value->getType(), std::numeric_limits<float>::min()));
  Value *is_tiny = builder.CreateFCmpOLT(builder.CreateUnaryIntrinsic(Intrinsic::fabs, value), least);
  return builder.CreateSelect(is_tiny, builder.CreateCopySign(Constant::getNullValue(value->getType()), value), value);
}

// `add` gets the old value, and makes the new one. Returns the old value. The builder is at the end of a block.
Value *update_atomically(Builder &builder, const AtomicRMWInst &model, Value *address,
                         function_ref<Value *(Value *)> add) {
  Type *type = builder.getIntNTy(model.getType()->getScalarSizeInBits());
  BasicBlock *before = builder.GetInsertBlock();
  BasicBlock *retry = BasicBlock::Create(builder.getContext(), "retry", before->getParent());
  BasicBlock *done = BasicBlock::Create(builder.getContext(), "", before->getParent());
  LoadInst *first = builder.CreateAlignedLoad(type, address, model.getAlign());
  first->setAtomic(AtomicOrdering::Monotonic);
  builder.CreateBr(retry);

  builder.SetInsertPoint(retry);
  PHINode *bits = builder.CreatePHI(type, 2);
  Value *old = builder.CreateBitCast(bits, model.getType());
  Value *swap = builder.CreateAtomicCmpXchg(address, bits, builder.CreateBitCast(add(old), type), model.getAlign(),
                                            model.getOrdering(), AtomicOrdering::Monotonic, model.getSyncScopeID());
  bits->addIncoming(first, before);
  bits->addIncoming(builder.CreateExtractValue(swap, 0), retry);
  builder.CreateCondBr(builder.CreateExtractValue(swap, 1), done, retry);
  builder.SetInsertPoint(done);
  return old;
}

void expand_float_add(AtomicRMWInst &add, uint64_t shared_bytes) {
  BasicBlock *before = add.getParent();
  BasicBlock *after = before->splitBasicBlock(&add);
  before->getTerminator()->eraseFromParent();
  Builder builder(before);
  builder.SetCurrentDebugLocation(add.getDebugLoc());
  Value *address = add.getPointerOperand();
  Value *offset = builder.CreatePtrDiff(builder.getInt8Ty(), address, address_in(*add.getModule(), Area::shared));
  Value *old = add_reals_atomically(builder, add, address, add.getValOperand(),
                                    builder.CreateICmpULT(offset, builder.getInt64(shared_bytes)));
  builder.CreateBr(after);
  replace_instruction(add, old);
}

} // namespace

// A GPU adds floats in global memory, though not in shared memory, with subnormal numbers flushed to zero.
Value *add_reals_atomically(Builder &builder, const AtomicRMWInst &model, Value *address, Value *terms,
                            Value *is_shared) {
  const auto add = [&](Value *old) -> Value * {
    if (terms->getType()->isVectorTy()) return builder.CreateFAddReduce(old, terms);
    return builder.CreateFAdd(old, terms);
  };
  if (!model.getType()->isFloatTy()) return update_atomically(builder, model, address, add);
  terms = flush(builder, terms, is_shared);
  return update_atomically(builder, model, address,
                           [&](Value *old) { return flush(builder, add(flush(builder, old, is_shared)), is_shared); });
}

void normalise_atomics(Program &program) {
  replace_calls(program.module, "__tenon_increment", AtomicRMWInst::UIncWrap);
  replace_calls(program.module, "__tenon_decrement", AtomicRMWInst::UDecWrap);
  for (Function *function : definitions_of(program.module)) {
    for (AtomicCmpXchgInst *swap : instructions_of<AtomicCmpXchgInst>(*function)) swap->setWeak(false);
  }
}

// Locks are often written without fences, and work on a GPU, whose compiler moves no access past an atomic.
void order_atomics(Function &function) {
  for (Instruction &instruction : instructions(function)) {
    if (auto *swap = dyn_cast<AtomicCmpXchgInst>(&instruction)) {
      swap->setSuccessOrdering(AtomicOrdering::SequentiallyConsistent);
      swap->setFailureOrdering(AtomicOrdering::SequentiallyConsistent);
    }
    auto *update = dyn_cast<AtomicRMWInst>(&instruction);
    if (update && !(update->use_empty() && is_addition(*update)))
      update->setOrdering(AtomicOrdering::SequentiallyConsistent);
  }
}

bool is_addition(const AtomicRMWInst &update) {
  return is_contained({AtomicRMWInst::Add, AtomicRMWInst::Sub, AtomicRMWInst::FAdd}, update.getOperation());
}

void lower_atomics(Program &program) {
  const uint64_t shared_bytes = program.kernels.empty() ? 0 : program.kernels.front().code.shared_bytes;
  for (Function *function : definitions_of(program.module)) {
    for (AtomicCmpXchgInst *swap : instructions_of<AtomicCmpXchgInst>(*function)) {
      if (swap->getSyncScopeID() == SyncScope::SingleThread) lowerAtomicCmpXchgInst(swap);
    }
    for (AtomicRMWInst *update : instructions_of<AtomicRMWInst>(*function)) {
      if (update->getSyncScopeID() == SyncScope::SingleThread) {
        lowerAtomicRMWInst(update);
      } else if (update->getOperation() == AtomicRMWInst::FAdd && update->getType()->isFloatTy()) {
        expand_float_add(*update, shared_bytes);
      }
    }
  }
}

} // namespace tenon
