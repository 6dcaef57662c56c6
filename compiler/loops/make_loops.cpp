// Chooses how each kernel runs, and takes it through the steps that make loops of it.
//
// Assumes simplified kernels, with their yields, and shared memory placed. Leaves each kernel's description; and one
// that runs as loops with its points, and a function that is its `run_regions`.
#include "compiler/loops/loops.h"

namespace tenon {
namespace {

std::string objection_to_control_flow(Function &function) {
  const DominatorTree dominators(function);
  const LoopInfo loops(dominators);
  ReversePostOrderTraversal<const Function *> order(&function);
  if (containsIrreducibleCFG<const BasicBlock *>(order, loops)) return "a goto leads into a loop";
  const bool never_ends = any_of(loops.getLoopsInPreorder(), [](const Loop *loop) { return loop->hasNoExitBlocks(); });
  return never_ends ? "it has a loop that never ends" : "";
}

uint64_t callees_local_bytes(Function &kernel) {
  uint64_t bytes = 0;
  for (GlobalObject *object : reachable_from(kernel)) {
    if (!isa<Function>(object) || object == &kernel) continue;
    for (const AllocaInst *local : instructions_of<AllocaInst>(*cast<Function>(object))) {
      if (local->isStaticAlloca()) bytes += *local->getAllocationSize(kernel.getParent()->getDataLayout());
    }
  }
  return bytes;
}

// Empty if the kernel can run as loops.
std::string objection_to_loops(const Program &program, Function &kernel, const Effects &effects) {
  if (program.options.debugger) return "it is compiled with -g";
  if (program.options.fibers) return "`fibers` is on";
  // A wait makes at most a point of its own, and each block one.
  size_t wait_count = 0;
  for (const Instruction &instruction : instructions(kernel)) {
    if (operation_of(&instruction)) {
      wait_count++;
    } else if (effects.of(instruction) & waits) {
      return "a thread waits in a function that is recursive, called through a pointer, or too large to inline";
    }
    if (isa<AllocaInst>(instruction) && !cast<AllocaInst>(instruction).isStaticAlloca()) return "it calls alloca";
    if (any_of(instruction.operand_values(), [](const Value *operand) {
          return isa<Constant>(operand) && operand->getType()->isPointerTy() &&
                 area_of(getUnderlyingObject(operand)) == Area::thread;
        })) {
      return "it takes the address of threadIdx";
    }
  }
  if (wait_count && wait_count + 2 * kernel.size() >= TN_CPU_MAX_POINTS) return "it has too many barriers and branches";
  if (callees_local_bytes(kernel) > TN_CPU_MAX_LOOP_FRAME_BYTES)
    return "the functions that it calls have large local arrays";
  return objection_to_control_flow(kernel);
}

// A thread that fails goes no further. To let it seem to go on with the others keeps them together for the analyses.
void continue_after_failure(BasicBlock &block, BasicBlock &end) {
  BasicBlock *before = block.getSinglePredecessor();
  BasicBlock *other = &end;
  if (before && isa<BranchInst>(before->getTerminator()) && succ_size(before) == 2) {
    other = before->getTerminator()->getSuccessor(before->getTerminator()->getSuccessor(0) == &block);
  }
  for (PHINode &phi : other->phis()) phi.addIncoming(phi.getIncomingValueForBlock(before), &block);
  block.getTerminator()->eraseFromParent();
  Builder(&block).CreateBr(other);
}

// Leaves one return, alone in the last block, and no hint that the vectoriser would have to know.
void normalise(Function &function, Optimiser &optimiser) {
  for (CallInst *call : instructions_of<CallInst>(function)) {
    const auto *intrinsic = dyn_cast<IntrinsicInst>(call);
    if (intrinsic && intrinsic->isAssumeLikeIntrinsic() && call->use_empty()) call->eraseFromParent();
  }
  for (CallInst *call : instructions_of<CallInst>(function)) {
    if (operation_of(call) != __TENON_EXIT) continue;
    BasicBlock *block = call->getParent();
    block->splitBasicBlock(call);
    block->getTerminator()->eraseFromParent();
    Builder(block).CreateRetVoid();
  }
  for (PossiblyDisjointInst *sum : instructions_of<PossiblyDisjointInst>(function)) {
    if (sum->isDisjoint())
      replace_instruction(*sum, Builder(sum).CreateAdd(sum->getOperand(0), sum->getOperand(1), "", true, true));
  }
  removeUnreachableBlocks(function);
  optimiser.run(function, "lower-switch");
  BasicBlock *end = BasicBlock::Create(function.getContext(), "end", &function);
  for (BasicBlock &block : drop_end(function)) {
    if (isa<UnreachableInst>(block.getTerminator())) {
      continue_after_failure(block, *end);
    } else if (isa<ReturnInst>(block.getTerminator())) {
      block.getTerminator()->eraseFromParent();
      Builder(&block).CreateBr(end);
    }
  }
  Builder(end).CreateRetVoid();
  simplify_loops(function, optimiser);
}

std::string describe(const Work &work, ArrayRef<std::string> reasons) {
  std::string text;
  raw_string_ostream out(text);
  const size_t count = work.regions.size();
  out << "runs as " << (count == 1 ? "a loop" : "loops") << " over threads";
  if (any_of(reasons, [](const std::string &reason) { return reason.empty(); }))
    out << ", in vectors of " << work.width;
  if (count > 1) out << ", in " << count << " regions";
  if (work.kernel.code.merge_width) out << ", across blocks";
  if (work.kernel.code.counter_set_count) out << ", with counters of each worker's own";
  StringSet<> seen;
  for (const auto &[region, reason] : zip(work.regions, reasons)) {
    if (reason.empty() || !seen.insert(reason).second) continue;
    out << "; scalar";
    if (count > 1 && region.line) out << " from line " << region.line;
    out << ", as " << reason;
  }
  return text;
}

void make_loops(Work &work) {
  normalise(work.function(), work.optimiser);
  if (!work.program.options.is_checked()) {
    allow_merging(work);
    privatise_counters(work);
    interchange_loops(work);
    separate_inductions(work);
    insert_prefetches(work);
  }
  lower_waits(work);
  move_locals(work);
  find_regions(work);
  carry_values(work);
  outline_regions(work);
  std::vector<std::string> reasons;
  reasons.reserve(work.regions.size());
  for (Region &region : work.regions) reasons.push_back(make_thread_loop(work, region));
  make_driver(work);
  work.kernel.runs_as_loops = true;
  work.kernel.description = describe(work, reasons);
}

} // namespace

void make_loops(Program &program, Optimiser &optimiser) {
  const Effects effects(program.module);
  for (Kernel &kernel : program.kernels) {
    const bool is_held_back = program.options.is_checked() && !kernel.can_be_checked_in_loops;
    const std::string objection =
        is_held_back ? "`check` is on" : objection_to_loops(program, *kernel.function, effects);
    if (!objection.empty()) {
      kernel.description = "runs on fibers, as " + objection;
      continue;
    }
    const unsigned chosen_width = program.options.vector_width;
    Work work{program, kernel, optimiser, effects, chosen_width ? chosen_width : program.target.vector_width};
    make_loops(work);
  }
}

} // namespace tenon
