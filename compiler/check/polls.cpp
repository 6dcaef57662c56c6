// Tells the volatile reads and the atomics by which a thread may wait for another from those that only carry data.
//
// Assumes placeholders for accesses, and values in registers. Leaves TN_CHECK_SITE_POLLS and TN_CHECK_ATOMIC_LOCKS.
#include "compiler/check/check.h"
#include "compiler/loops/shapes.h"

namespace tenon {
namespace {

// Whether what a volatile read gives can decide a branch, or go to other threads or functions.
bool may_poll(Access access) {
  SetVector<User *> slice(access.call().user_begin(), access.call().user_end());
  for (size_t i = 0; i < slice.size(); i++) {
    auto *instruction = cast<Instruction>(slice[i]);
    const auto *call = dyn_cast<CallInst>(instruction);
    if (instruction->isTerminator() || isa<AtomicCmpXchgInst>(instruction) || (call && calls_source(*call)))
      return true;
    if (const std::optional<__tenon_operation> operation = operation_of(instruction)) {
      if (*operation < __TENON_SHUFFLE || *operation > __TENON_SHUFFLE_XOR) return true;
    }
    if (is_hook(instruction) || Access::from(instruction)) continue;
    auto *store = dyn_cast<StoreInst>(instruction);
    Value *holder =
        store && !Access::behind(store->getPointerOperand()) ? base_of(store->getPointerOperand()) : instruction;
    slice.insert(holder->user_begin(), holder->user_end());
  }
  return false;
}

// What the value is computed from; empty unless that is only indices, arguments and the counters of loops.
SetVector<const Value *> arithmetic_behind(const Value *value, const LoopInfo &loops) {
  SetVector<const Value *> slice;
  slice.insert(value);
  for (size_t i = 0; i < slice.size(); i++) {
    const auto *instruction = dyn_cast<Instruction>(slice[i]);
    if (!instruction || is_invariant_load(*instruction)) continue;
    if (isa<PHINode>(instruction) ? !loops.isLoopHeader(instruction->getParent()) : !is_pure(*instruction)) return {};
    slice.insert(instruction->value_op_begin(), instruction->value_op_end());
  }
  return slice;
}

bool is_counted(const Loop &loop, const LoopInfo &loops) {
  const BasicBlock *exiting = loop.getExitingBlock();
  return exiting && !arithmetic_behind(exiting->getTerminator()->getOperand(0), loops).empty();
}

// A flag is tested for equality, or against a constant.
bool is_compared_by_size(Access access) {
  SetVector<const User *> slice(access.call().user_begin(), access.call().user_end());
  for (size_t i = 0; i < slice.size(); i++) {
    const auto *comparison = dyn_cast<CmpInst>(slice[i]);
    if (comparison && !comparison->isEquality() && !isa<Constant>(comparison->getOperand(0)) &&
        !isa<Constant>(comparison->getOperand(1)))
      return true;
    if (isa<LoadInst, CastInst, BinaryOperator>(slice[i])) slice.insert(slice[i]->user_begin(), slice[i]->user_end());
  }
  return false;
}

// It reads shared memory, and no loop can be waiting for it. Each thread has its own element, as in
// `if (s[t + 32] > s[t])`, or all take one quantity, as in `if (t < count)`.
bool compares_data(Access access, const LoopInfo &loops) {
  if (!access.call().getFunction()->hasExternalLinkage() || !is_shared_variable(base_of(access.address())))
    return false;
  const SetVector<const Value *> address = arithmetic_behind(access.address(), loops);
  if (address.empty() || (none_of(address, is_thread_index) && !is_compared_by_size(access))) return false;
  for (const Loop *loop = loops.getLoopFor(access.call().getParent()); loop; loop = loop->getParentLoop()) {
    if (!is_counted(*loop, loops)) return false;
  }
  return true;
}

unsigned describe_atomic(Access access) {
  unsigned flags = 0;
  for (const User *user : access.call().users()) {
    if (isa<CallInst>(user) || (cast<Instruction>(user)->isAtomic() && !user->use_empty()))
      flags |= TN_CHECK_SITE_POLLS;
    const auto *swap = dyn_cast<AtomicCmpXchgInst>(user);
    if (swap && isa<Constant>(swap->getCompareOperand()) && !isAcquireOrStronger(swap->getSuccessOrdering()))
      flags |= TN_CHECK_ATOMIC_LOCKS;
  }
  return flags;
}

} // namespace

void mark_polls(Function &function) {
  const DominatorTree dominators(function);
  const LoopInfo loops(dominators);
  for (const Access access : accesses_of(function)) {
    if (access.has(TN_CHECK_SITE_ATOMIC)) access.add_flags(describe_atomic(access));
    const bool reads_volatile = access.has(TN_CHECK_SITE_VOLATILE) && !access.has(TN_CHECK_SITE_WRITES);
    if (reads_volatile && may_poll(access) && !compares_data(access, loops)) access.add_flags(TN_CHECK_SITE_POLLS);
  }
}

} // namespace tenon
