// Makes a stack overflow a fault.
//
// Leaves a check wherever the stack can grow by more than the kernel's frames add up to: in functions that can recurse
// or be called through a pointer, and before each alloca of a size that varies.
#include "compiler/passes.h"

namespace tenon {
namespace {

void insert_check(Instruction &before, Value *needed_bytes) {
  Builder builder(&before);
  Type *word = builder.getInt64Ty();
  Value *limit =
      builder.CreateLoad(word, address_in(*before.getModule(), Area::thread, offsetof(tn_cpu_thread, stack_limit)));
  Value *here = builder.CreatePtrToInt(builder.CreateStackSave(), word);
  Value *left_bytes = builder.CreateBinaryIntrinsic(Intrinsic::usub_sat, here, limit);
  Value *overflows = builder.CreateICmpULE(left_bytes, needed_bytes ? needed_bytes : builder.getInt64(0));
  builder.SetInsertPoint(SplitBlockAndInsertIfThen(overflows, &before, true, rarely(before.getContext())));
  create_fail(builder, "stack overflow; raise `stack_size` in [cpu]");
}

DenseSet<const Function *> recursive_functions(Module &module) {
  DenseSet<const Function *> found;
  CallGraph graph(module);
  for (auto component = scc_begin(&graph); !component.isAtEnd(); ++component) {
    for (const CallGraphNode *node : *component) {
      if (component.hasCycle()) found.insert(node->getFunction());
    }
  }
  return found;
}

} // namespace

void check_stack_depth(Program &program) {
  const DenseSet<const Function *> recursive = recursive_functions(program.module);
  for (Function *function : definitions_of(program.module)) {
    // The check splits the first block, in which an alloca is part of the frame.
    BasicBlock &first = function->getEntryBlock();
    SmallVector<AllocaInst *> varying;
    for (AllocaInst *local : instructions_of<AllocaInst>(*function)) {
      if (!local->isStaticAlloca()) {
        varying.push_back(local);
      } else if (local != &first.front()) {
        local->moveBefore(first, first.begin());
      }
    }
    if (recursive.contains(function) || function->hasAddressTaken()) {
      insert_check(*find_if(first,
                            [](const Instruction &each) {
                              return !isa<AllocaInst>(each) || !cast<AllocaInst>(each).isStaticAlloca();
                            }),
                   nullptr);
    }
    for (AllocaInst *local : varying) {
      Builder builder(local);
      const uint64_t element_bytes = program.module.getDataLayout().getTypeAllocSize(local->getAllocatedType());
      Value *count = builder.CreateZExt(local->getArraySize(), builder.getInt64Ty());
      insert_check(*local, builder.CreateMul(count, builder.getInt64(element_bytes)));
    }
  }
}

} // namespace tenon
