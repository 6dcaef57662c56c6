// Loops that go round outside the loop over threads.
//
// interchange_loops puts a point in each loop that walks memory as a GPU likes it: with neighbouring threads at
// neighbouring addresses, and a long jump from one iteration to the next. A grid-stride loop is one. All threads then
// do each iteration together, and read memory in order.
//
// separate_inductions splits the counter of a loop with a point into the thread's own start and an offset that all
// threads have in common, so that no thread has to keep it, and it stays linear.
#include <llvm/Analysis/Utils/Local.h>

#include "compiler/loops/loops.h"

namespace tenon {
namespace {

using namespace PatternMatch;

// Past these, what a thread keeps between two iterations costs more than the order of accesses gains.
constexpr size_t most_carried_values = 12;
constexpr uint64_t most_local_bytes = 256;

constexpr int64_t far_bytes = 512;

// How much a value grows with each iteration of the loop. Empty if that is not a constant.
class Steps {
 public:
  explicit Steps(const Loop &loop) : loop_(loop) {}

  std::optional<int64_t> of(Value *value) {
    auto *instruction = dyn_cast<Instruction>(value);
    if (!instruction || !loop_.contains(instruction)) return 0;
    if (!known_.try_emplace(value, 0).second) return known_[value];
    std::optional<int64_t> step = find(*instruction);
    if (step && !isInt<32>(*step)) step.reset();
    return known_[value] = step;
  }

 private:
  std::optional<int64_t> of_counter(PHINode &phi) {
    Value *next = phi.getIncomingValueForBlock(loop_.getLoopLatch());
    const APInt *constant = nullptr;
    int64_t bytes = 0;
    if (match(next, m_Add(m_Specific(&phi), m_APInt(constant)))) return constant->trySExtValue();
    if (next->getType()->isPointerTy() &&
        GetPointerBaseWithConstantOffset(next, bytes, phi.getModule()->getDataLayout()) == &phi)
      return bytes;
    return std::nullopt;
  }

  // It takes the largest where it cannot tell, and ignores signs.
  std::optional<int64_t> find(Instruction &instruction) {
    if (isa<PHINode>(instruction) && instruction.getParent() == loop_.getHeader())
      return of_counter(cast<PHINode>(instruction));
    int64_t total = 0;
    for (Value *operand : instruction.operand_values()) {
      const std::optional<int64_t> step = of(operand);
      if (!step) return std::nullopt;
      total = std::max(total, std::abs(*step));
    }
    const APInt *constant = nullptr;
    if (match(&instruction, m_Mul(m_Value(), m_APInt(constant))) && constant->isSignedIntN(32))
      return total * constant->getSExtValue();
    if (match(&instruction, m_Shl(m_Value(), m_APInt(constant))) && constant->ult(32))
      return total << constant->getZExtValue();
    if (total && (instruction.getOpcode() == Instruction::Mul || instruction.getOpcode() == Instruction::Shl))
      return std::nullopt;
    const auto *address = dyn_cast<GetElementPtrInst>(&instruction);
    if (!address || of(instruction.getOperand(0)) != 0) return total;
    return total *
           int64_t(std::min<uint64_t>(
               instruction.getModule()->getDataLayout().getTypeAllocSize(address->getSourceElementType()), INT32_MAX));
  }

  const Loop &loop_;
  DenseMap<const Value *, std::optional<int64_t>> known_;
};

bool jumps_through_memory(const Loop &loop, const Shapes &shapes) {
  Steps steps(loop);
  for (BasicBlock *block : loop.blocks()) {
    for (Instruction &instruction : *block) {
      Value *address = getLoadStorePointerOperand(&instruction);
      if (!address || !is_in_global_memory(address)) continue;
      const Shape shape = shapes.of(address);
      if (!shape.has_stride() || shape.stride == 0 || std::abs(shape.stride) > near_bytes) continue;
      const std::optional<int64_t> step = steps.of(address);
      if (!step || std::abs(*step) >= far_bytes) return true;
    }
  }
  return false;
}

void interchange_within(ArrayRef<Loop *> loops, const Shapes &shapes) {
  for (Loop *loop : loops) {
    if (has_wait(*loop)) {
      interchange_within(loop->getSubLoops(), shapes);
    } else if (range_size(loop->getHeader()->phis()) <= most_carried_values && jumps_through_memory(*loop, shapes)) {
      Builder builder(loop->getHeader(), loop->getHeader()->getFirstInsertionPt());
      create_wait(builder, __TENON_JOIN);
    }
  }
}

// What the back edge adds to the phi, if that is the same in every thread.
Value *uniform_step(PHINode &phi, Instruction &next, const Shapes &shapes) {
  Builder builder(&next);
  Value *step = nullptr;
  if (match(&next, m_c_Add(m_Specific(&phi), m_Value(step)))) return shapes.is_uniform(step) ? step : nullptr;
  if (match(&next, m_Sub(m_Specific(&phi), m_Value(step))))
    return shapes.is_uniform(step) ? builder.CreateNeg(step) : nullptr;
  auto *address = dyn_cast<GetElementPtrInst>(&next);
  if (!address || address->getPointerOperand() != &phi) return nullptr;
  if (!all_of(address->indices(), [&](const Value *index) { return shapes.is_uniform(index); })) return nullptr;
  return emitGEPOffset(&builder, phi.getModule()->getDataLayout(), address, true);
}

void separate_induction(PHINode &phi, const Loop &loop, const Shapes &shapes) {
  auto *next = dyn_cast<Instruction>(phi.getIncomingValueForBlock(loop.getLoopLatch()));
  Value *step = next && !shapes.is_uniform(&phi) ? uniform_step(phi, *next, shapes) : nullptr;
  if (!step) return;
  Builder builder(&phi);
  PHINode *offset = builder.CreatePHI(step->getType(), 2, "offset");
  offset->addIncoming(Constant::getNullValue(step->getType()), loop.getLoopPreheader());
  offset->addIncoming(Builder(next).CreateAdd(offset, step), loop.getLoopLatch());

  Instruction *first = &*loop.getHeader()->getFirstInsertionPt();
  builder.SetInsertPoint(operation_of(first) ? first->getNextNode() : first);
  Value *start = phi.getIncomingValueForBlock(loop.getLoopPreheader());
  replace_instruction(phi, phi.getType()->isPointerTy() ? builder.CreateGEP(builder.getInt8Ty(), start, offset)
                                                        : builder.CreateAdd(start, offset));
}

} // namespace

void interchange_loops(Work &work) {
  uint64_t local_bytes = 0;
  for (const AllocaInst *local : instructions_of<AllocaInst>(work.function())) {
    local_bytes += *local->getAllocationSize(work.module().getDataLayout());
  }
  const Graph graph(work.function());
  if (graph.loops.empty() || local_bytes > most_local_bytes || graph.order.size() >= TN_CPU_MAX_POINTS / 2) return;
  const Shapes shapes = Shapes::in_vector(graph, work.width, [](const Instruction &) { return true; });
  interchange_within(graph.loops.getTopLevelLoops(), shapes);
}

void separate_inductions(Work &work) {
  const Graph graph(work.function());
  const Shapes shapes = Shapes::in_block(graph);
  for (const Loop *loop : graph.loops.getLoopsInPreorder()) {
    if (!has_wait(*loop)) continue;
    for (PHINode *phi : SmallVector<PHINode *>(make_pointer_range(loop->getHeader()->phis())))
      separate_induction(*phi, *loop, shapes);
  }
}

} // namespace tenon
