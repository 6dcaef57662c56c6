// Whether a region can run as vectors, and whether it should. Costs are rough counts of instructions.
#include <llvm/IR/ProfDataUtils.h>

#include "compiler/loops/widener.h"

namespace tenon {
namespace {

// The code generator's time grows faster than its input.
constexpr unsigned most_instructions = 12000;

constexpr double iterations_per_loop = 8;
constexpr double divergent_loop_waste = 1.5; // lanes idle until the last has left
constexpr double mask_cost = 4;              // for a divergent branch
constexpr double shuffle_cost = 3;           // for each element of a strided access
constexpr double call_cost = 20;
// For each lane.
constexpr double gather_cost = 2, gather_cost_without_masks = 3, lane_loop_cost = 8;

bool fits_a_lane(const Type &type) {
  if (type.isIntegerTy())
    return type.isIntegerTy(1) || (type.getIntegerBitWidth() >= CHAR_BIT && isPowerOf2_32(type.getIntegerBitWidth()));
  return type.isVoidTy() || type.isFloatTy() || type.isDoubleTy() || type.isPointerTy();
}

bool can_widen(const Instruction &instruction) {
  if (isa<AtomicCmpXchgInst>(instruction))
    return all_of(instruction.users(), [](const User *user) { return isa<ExtractValueInst>(user); });
  if (isa<ExtractValueInst>(instruction)) return isa<AtomicCmpXchgInst>(instruction.getOperand(0));
  if (isa<LoadInst, StoreInst>(instruction) &&
      getLoadStoreType(const_cast<Instruction *>(&instruction))->isIntegerTy(1))
    return false;
  if (!instruction.use_empty() && !fits_a_lane(*instruction.getType())) return false;
  return isa<CallInst>(instruction) || instruction.isTerminator() ||
         all_of(instruction.operand_values(), [](const Value *operand) { return fits_a_lane(*operand->getType()); });
}

// A failure, or what follows a branch that the source or the compiler has marked as unlikely.
bool is_rare(const BasicBlock &block, const Graph &graph) {
  if (any_of(block, [](const Instruction &each) { return primitive_of(&each) == Primitive::fail; })) return true;
  constexpr unsigned most_steps = 4;
  const DomTreeNode *node = graph.dominators.getNode(&block);
  for (unsigned steps = 0; node && steps < most_steps; node = node->getIDom(), steps++) {
    const BasicBlock *before = node->getBlock()->getSinglePredecessor();
    uint64_t weights[2] = {};
    if (!before || succ_size(before) != 2 || !extractBranchWeights(*before->getTerminator(), weights[0], weights[1]))
      continue;
    const bool way = before->getTerminator()->getSuccessor(1) == node->getBlock();
    if (100 * weights[way] < weights[!way]) return true;
  }
  return false;
}

struct Costs {
  double scalar = 0, vector = 0;
  double scattered = 0, by_lanes = 0; // parts of `vector`
};

double scalar_cost(const Instruction &instruction) {
  if (isa<PHINode, GetElementPtrInst, SExtInst, ZExtInst, TruncInst, BitCastInst, FreezeInst>(instruction) ||
      index_of(&instruction) || is_prefetch(instruction))
    return 0;
  const auto *call = dyn_cast<CallInst>(&instruction);
  const bool is_locked = instruction.isAtomic() && getAtomicSyncScopeID(&instruction) != SyncScope::SingleThread;
  return is_locked || (call && !has_vector_form(*call)) ? call_cost : 1;
}

Costs costs_of(const Instruction &instruction, const Shapes &shapes, const Target &target, unsigned width) {
  const double scalar = scalar_cost(instruction);
  Costs costs{scalar * width, scalar};
  // Scalar code hoists some of what is uniform, and hides some of the rest.
  if (shapes.of(&instruction).has_stride() || is_prefetch(instruction)) return {costs.scalar / 2, scalar};
  const auto *call = dyn_cast<CallInst>(&instruction);
  const auto *update = dyn_cast<AtomicRMWInst>(&instruction);
  if (update && can_combine_lanes(*update, shapes)) {
    costs.vector += width;
  } else if (instruction.isAtomic() || (call && !has_vector_form(*call))) {
    costs.vector = costs.by_lanes = (scalar + lane_loop_cost) * width;
  } else if (isa<LoadInst, StoreInst>(instruction)) {
    const Access access = access_of(instruction, shapes);
    if (access == Access::strided) costs.vector = shuffle_cost;
    if (access == Access::scattered)
      costs.vector = costs.scattered = (target.has_masks ? gather_cost : gather_cost_without_masks) * width;
  } else if (instruction.isTerminator()) {
    costs.vector = mask_cost;
  } else if (instruction.getType()->getScalarSizeInBits() > 64 ||
             (any_division_of(instruction) && instruction.getType()->isIntegerTy(64))) {
    costs.vector = costs.by_lanes = lane_loop_cost * width;
  } else {
    costs.vector = instruction.getType()->isPointerTy() || instruction.getType()->getScalarSizeInBits() > 32 ? 2 : 1;
  }
  return costs;
}

} // namespace

std::string objection_to_vectors(const Graph &graph, const Shapes &shapes, const Target &target, unsigned width,
                                 bool must_gain) {
  if (graph.function.getInstructionCount() > most_instructions) return "it is very long";
  Costs total;
  for (const BasicBlock *block : drop_begin(graph.order)) {
    double runs = 1;
    double waste = 1;
    for (const Loop *loop = graph.loops.getLoopFor(block); loop; loop = loop->getParentLoop()) {
      runs *= iterations_per_loop;
      if (shapes.is_divergent(*loop)) waste = divergent_loop_waste;
    }
    if (is_rare(*block, graph)) runs = 0;
    for (const Instruction &instruction : *block) {
      if (!shapes.of(&instruction).is_linear() && !can_widen(instruction))
        return "it has a value that fits no lane of a vector";
      const Costs costs = costs_of(instruction, shapes, target, width);
      total.scalar += runs * costs.scalar;
      total.vector += runs * waste * costs.vector;
      total.scattered += runs * costs.scattered;
      total.by_lanes += runs * costs.by_lanes;
    }
  }
  if (!must_gain || total.vector < total.scalar) return "";
  return total.scattered > total.by_lanes ? "most of its time would go in gathers and scatters"
                                          : "most of its time would go in calls and atomics, lane by lane";
}

} // namespace tenon
