// Lets a thread make way for others where it may depend on them without a barrier.
//
// Leaves __TENON_SPIN on the back edge of each loop that may wait for another thread, and __TENON_STEP between volatile
// accesses, which keeps a warp in step for code that exchanges values through them; lockstep.cpp does so for plain
// memory. Sets `waits` and `spins`.
#include "compiler/lockstep.h"
#include "compiler/passes.h"

namespace tenon {
namespace {

using namespace PatternMatch;

Value *without_casts(Value *value) {
  while (isa<BitCastInst, FreezeInst>(value)) value = cast<Instruction>(value)->getOperand(0);
  return value;
}

bool is_result_of(Value *value, const AtomicCmpXchgInst &swap) {
  return match(without_casts(value), m_ExtractValue<0>(m_Specific(&swap)));
}

// The way that the branch goes once the swap has succeeded, if it tells.
std::optional<unsigned> way_after_success(const Instruction &branch, AtomicCmpXchgInst &swap) {
  if (!isa<BranchInst>(branch) || branch.getNumSuccessors() != 2) return std::nullopt;
  Value *condition = cast<BranchInst>(branch).getCondition();
  if (match(condition, m_ExtractValue<1>(m_Specific(&swap)))) return 0;
  const auto *comparison = dyn_cast<ICmpInst>(condition);
  for (unsigned side = 0; comparison && comparison->isEquality() && side < 2; side++) {
    if (!is_result_of(comparison->getOperand(side), swap)) continue;
    if (comparison->getOperand(1 - side) == swap.getCompareOperand()) return comparison->isTrueWhenEqual() ? 0 : 1;
  }
  return std::nullopt;
}

// A loop that swaps with what it last found, and ends once that works, fails only because another thread got on.
bool is_retried(const Loop &loop, AtomicCmpXchgInst &swap) {
  auto *expected = dyn_cast<PHINode>(without_casts(swap.getCompareOperand()));
  if (!expected || expected->getParent() != loop.getHeader()) return false;
  if (!is_result_of(expected->getIncomingValueForBlock(loop.getLoopLatch()), swap)) return false;
  const Instruction &branch = *swap.getParent()->getTerminator();
  const std::optional<unsigned> way = way_after_success(branch, swap);
  return way && !loop.contains(branch.getSuccessor(*way));
}

// Another thread's write can reach such memory only through an atomic or a fence, which the caller sees.
bool is_of_global_memory(const LoadInst &load) {
  SmallVector<const Value *> objects;
  getUnderlyingObjects(load.getPointerOperand(), objects);
  return all_of(objects, [](const Value *object) {
    return isa<GlobalVariable>(object)
               ? !is_shared_variable(object)
               : isa<LoadInst>(object) && points_into(cast<LoadInst>(object)->getPointerOperand(), Area::arguments);
  });
}

// The instructions of the loop that decide when it ends.
SetVector<Instruction *> exit_slice(const Loop &loop, const DominatorTree &dominators) {
  SetVector<Instruction *> slice;
  const auto add_every_branch = [&] {
    for (BasicBlock *block : loop.blocks()) slice.insert(block->getTerminator());
  };
  SmallVector<BasicBlock *> exiting;
  loop.getExitingBlocks(exiting);
  bool has_every_branch =
      any_of(exiting, [&](BasicBlock *block) { return !dominators.dominates(block, loop.getLoopLatch()); });
  for (BasicBlock *block : exiting) slice.insert(block->getTerminator());
  if (has_every_branch) add_every_branch();
  for (size_t i = 0; i < slice.size(); i++) {
    if (isa<PHINode>(slice[i]) && slice[i]->getParent() != loop.getHeader() && !std::exchange(has_every_branch, true))
      add_every_branch();
    for (Value *operand : slice[i]->operand_values()) {
      if (isa<Instruction>(operand) && loop.contains(cast<Instruction>(operand)))
        slice.insert(cast<Instruction>(operand));
    }
  }
  return slice;
}

bool may_spin(const Loop &loop, const DominatorTree &dominators, const Effects &effects) {
  bool sees_others = false;
  bool orders_loads = false;
  for (const BasicBlock *block : loop.blocks()) {
    for (const Instruction &instruction : *block) {
      if (!(effects.of(instruction) & polls)) continue;
      orders_loads |= isa<FenceInst, CallInst>(instruction);
      sees_others |= orders_loads || !instruction.use_empty();
    }
  }
  if (!sees_others) return false;
  return loop.hasNoExitBlocks() || any_of(exit_slice(loop, dominators), [&](Instruction *instruction) {
           if (auto *swap = dyn_cast<AtomicCmpXchgInst>(instruction)) return !is_retried(loop, *swap);
           const auto *load = dyn_cast<LoadInst>(instruction);
           if (load && load->isSimple()) {
             return !points_into(load->getPointerOperand(), Area::arguments) &&
                    (orders_loads || !is_of_global_memory(*load));
           }
           return instruction->mayReadFromMemory();
         });
}

void insert_spins(Function &function, const Effects &effects) {
  DominatorTree dominators(function);
  LoopInfo loops(dominators);
  for (Loop *loop : loops.getLoopsInPreorder()) {
    if (!may_spin(*loop, dominators, effects)) continue;
    Builder builder(SplitEdge(loop->getLoopLatch(), loop->getHeader(), &dominators, &loops)->getTerminator());
    create_wait(builder, __TENON_SPIN);
  }
}

// A run of loads needs no step between.
void insert_steps(BasicBlock &block) {
  enum { nothing, loads, anything } since_wait = anything;
  for (Instruction &instruction : block) {
    const Value *address = getLoadStorePointerOperand(&instruction);
    if (!address || !instruction.isVolatile() || isa<AllocaInst>(getUnderlyingObject(address))) {
      if (instruction.mayWriteToMemory()) since_wait = operation_of(&instruction) ? nothing : anything;
      continue;
    }
    const bool is_load = isa<LoadInst>(instruction);
    Builder builder(&instruction);
    if (since_wait == anything || (since_wait == loads && !is_load)) create_wait(builder, __TENON_STEP);
    since_wait = is_load ? loads : anything;
  }
}

} // namespace

void insert_yields(Program &program, Optimiser &optimiser) {
  const Effects before(program.module);
  for (Function *function : definitions_of(program.module)) {
    if (!(before.of(*function) & polls)) continue;
    optimiser.run(*function, "fix-irreducible,loop-simplify");
    insert_spins(*function, before);
    for (BasicBlock &block : *function) insert_steps(block);
  }
  for (Kernel &kernel : program.kernels) {
    if (!program.options.keeps_source()) keep_warps_in_step(*kernel.function);
  }
  const Effects after(program.module);
  for (Kernel &kernel : program.kernels) {
    kernel.code.waits = (after.of(*kernel.function) & waits) != 0;
    kernel.code.spins = (after.of(*kernel.function) & spins) != 0;
  }
}

} // namespace tenon
