// How values differ between threads that run in lockstep. Shapes start unknown and only rise, to a fixed point.
#include "compiler/loops/shapes.h"

#include <map>

namespace tenon {
namespace {

using namespace PatternMatch;

constexpr Shape uniform{Shape::linear, 0}, varying{Shape::varying, 0};

// Larger strides gain nothing over a gather, and smaller ones cannot overflow below.
constexpr unsigned stride_bits = 24;

auto operands_of(const Instruction &instruction) {
  const auto *call = dyn_cast<CallInst>(&instruction);
  return call ? call->args() : instruction.operands();
}

std::optional<int64_t> small_constant(const Value *value) {
  const auto *constant = dyn_cast<ConstantInt>(value);
  if (!constant || !constant->getValue().isSignedIntN(stride_bits)) return std::nullopt;
  return constant->getSExtValue();
}

unsigned bits_of(const Type &type) { return type.isIntegerTy() ? type.getIntegerBitWidth() : 64; }

} // namespace

bool is_pure(const Instruction &instruction) {
  return !instruction.mayReadOrWriteMemory() && !instruction.mayHaveSideEffects() && !instruction.isTerminator() &&
         !isa<PHINode, AllocaInst>(instruction);
}

std::optional<Instruction::BinaryOps> any_division_of(const Instruction &instruction) {
  if (instruction.isIntDivRem()) return cast<BinaryOperator>(instruction).getOpcode();
  return division_of(&instruction);
}

bool is_invariant_load(const Instruction &instruction) {
  const auto *load = dyn_cast<LoadInst>(&instruction);
  if (!load || !load->isSimple() || !isa<Constant>(load->getPointerOperand())) return false;
  const auto *variable = dyn_cast<GlobalVariable>(getUnderlyingObject(load->getPointerOperand()));
  if (!variable || !variable->isConstant()) return false;
  return area_of(variable) ||
         isDereferenceablePointer(load->getPointerOperand(), load->getType(), load->getModule()->getDataLayout());
}

Shapes Shapes::in_block(const Graph &graph) {
  Shapes shapes(graph, 0);
  shapes.find_unordered_blocks();
  shapes.solve([](const Instruction &) { return false; });
  return shapes;
}

Shapes Shapes::in_vector(const Graph &graph, unsigned width, Assumption assumes) {
  Shapes shapes(graph, width);
  shapes.solve(assumes);
  return shapes;
}

Shape Shapes::of(const Value *value) const { return isa<Instruction>(value) ? shapes_.lookup(value) : uniform; }

void Shapes::solve(Assumption assumes) {
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (const BasicBlock *block : graph_.order) {
      for (const Instruction &instruction : *block) {
        const Shape shape = transfer(instruction, assumes);
        has_changed |= !(std::exchange(shapes_[&instruction], shape) == shape);
      }
      const Instruction *branch = block->getTerminator();
      if (branch->getNumSuccessors() > 1 && !is_uniform(branch) && branches_.insert(block).second)
        mark_divergence(*block);
    }
  }
}

Shape Shapes::of_index(__tenon_which which) const {
  const bool runs_along_x = which == __TENON_THREAD_X || which == __TENON_RANK || which == __TENON_VECTOR_LANE;
  if (width_) return {Shape::linear, runs_along_x};
  return runs_along_x || which == __TENON_THREAD_Y || which == __TENON_THREAD_Z ? varying : uniform;
}

Shape Shapes::of_phi(const PHINode &phi) const {
  if (is_divergent_join(*phi.getParent()) || of(&phi).kind == Shape::varying) return varying;
  Shape merged;
  for (const Value *incoming : phi.incoming_values()) {
    const Shape shape = of(incoming);
    if (shape.kind == Shape::unknown || (isa<UndefValue>(incoming) && phi.getNumIncomingValues() > 1)) continue;
    if (!shape.is_linear() || (merged.is_linear() && merged.stride != shape.stride)) return varying;
    merged = shape;
  }
  if (!merged.is_linear()) merged = uniform;
  return of(&phi).is_linear() && !(of(&phi) == merged) ? varying : merged;
}

bool Shapes::is_same_for_same_operands(const Instruction &instruction) const {
  const auto *load = dyn_cast<LoadInst>(&instruction);
  if (isa<StoreInst>(instruction)) return !instruction.isAtomic();
  if (!load) return is_pure(instruction) || instruction.isTerminator();
  if (load->isAtomic()) return false;
  // A vector's lanes read at one moment, but a block's vectors do not.
  return width_ || is_invariant_load(*load) || (!load->isVolatile() && !unordered_.contains(load->getParent()));
}

Shape Shapes::transfer(const Instruction &instruction, Assumption assumes) const {
  if (const auto *phi = dyn_cast<PHINode>(&instruction)) return of_phi(*phi);
  if (const std::optional<__tenon_which> which = index_of(&instruction)) return of_index(*which);
  if (!is_same_for_same_operands(instruction)) return varying;
  bool is_all_uniform = true;
  bool is_checked = false;
  for (const Value *operand : operands_of(instruction)) {
    const Shape shape = of(operand);
    if (!shape.has_stride()) return varying;
    is_all_uniform &= shape.is_uniform();
    is_checked |= shape.kind == Shape::checked;
  }
  if (is_all_uniform) return uniform;

  if (const std::optional<int64_t> stride = linear_stride(instruction)) {
    const unsigned bits = bits_of(*instruction.getType());
    const bool fits = bits > 1 && isIntN(std::min(stride_bits, bits), *stride);
    if (!fits || (is_checked && *stride == 0)) return varying;
    return {is_checked ? Shape::checked : Shape::linear, *stride};
  }
  const std::optional<int64_t> stride = piecewise_stride(instruction);
  if (!stride) return varying;
  if (assumes(instruction)) return {Shape::linear, *stride};
  return isa<SExtInst, ZExtInst>(instruction) ? Shape{Shape::checked, *stride} : varying;
}

// The operands all have strides.
std::optional<int64_t> Shapes::linear_stride(const Instruction &instruction) const {
  const auto stride = [&](unsigned operand) { return of(instruction.getOperand(operand)).stride; };
  const auto constant = [&] { return small_constant(instruction.getOperand(1)); };
  switch (instruction.getOpcode()) {
    case Instruction::Add: return stride(0) + stride(1);
    case Instruction::Sub: return stride(0) - stride(1);
    case Instruction::Mul: return constant() ? std::optional(stride(0) * *constant()) : std::nullopt;
    case Instruction::Shl:
      return constant() && uint64_t(*constant()) < stride_bits ? std::optional(stride(0) * (int64_t(1) << *constant()))
                                                               : std::nullopt;
    case Instruction::Xor: return constant() == -1 ? std::optional(-stride(0)) : std::nullopt;
    case Instruction::Trunc:
    case Instruction::Freeze: return stride(0);
    case Instruction::PtrToInt:
    case Instruction::IntToPtr:
      return bits_of(*instruction.getOperand(0)->getType()) == 64 ? std::optional(stride(0)) : std::nullopt;
    case Instruction::SExt:
    case Instruction::ZExt: {
      const bool is_exact = is_marked_exact(instruction) || is_thread_index(instruction.getOperand(0));
      return is_exact ? std::optional(stride(0)) : std::nullopt;
    }
    case Instruction::Select:
      return is_uniform(instruction.getOperand(0)) && stride(1) == stride(2) ? std::optional(stride(1)) : std::nullopt;
    case Instruction::GetElementPtr: break;
    default: return std::nullopt;
  }
  int64_t total = stride(0);
  for (auto step = gep_type_begin(instruction); step != gep_type_end(instruction); ++step) {
    const int64_t index_stride = of(step.getOperand()).stride;
    if (!index_stride) continue;
    const uint64_t bytes = instruction.getModule()->getDataLayout().getTypeAllocSize(step.getIndexedType());
    if (!step.getOperand()->getType()->isIntegerTy(64) || !isUIntN(stride_bits, bytes)) return std::nullopt;
    total += index_stride * int64_t(bytes);
  }
  return total;
}

// spans.cpp knows how long each of these stretches is.
std::optional<int64_t> Shapes::piecewise_stride(const Instruction &instruction) const {
  if (!width_ || !is_pure(instruction) || instruction.getNumOperands() == 0 || instruction.getType()->isVectorTy())
    return std::nullopt;
  if (!all_of(operands_of(instruction),
              [&](const Value *operand) { return of(operand).is_linear() && bits_of(*operand->getType()) <= 64; }))
    return std::nullopt;
  if (linear_stride(instruction)) return std::nullopt;
  const auto stride = [&](unsigned operand) { return of(instruction.getOperand(operand)).stride; };
  const auto one_of = [&](unsigned first, unsigned second) {
    return !stride(first) != !stride(second) ? std::optional(stride(first) + stride(second)) : std::nullopt;
  };
  if (isa<SExtInst, ZExtInst>(instruction))
    return stride(0) && bits_of(*instruction.getType()) <= 64 ? std::optional(stride(0)) : std::nullopt;
  if (isa<ICmpInst>(instruction)) return one_of(0, 1) ? std::optional(0) : std::nullopt;
  if (isa<MinMaxIntrinsic>(instruction)) return one_of(0, 1);
  if (isa<SelectInst>(instruction)) return stride(0) ? std::nullopt : one_of(1, 2);
  return periodic_stride(instruction);
}

// Of a quotient, a remainder, a shift to the right or a mask, between two of its steps.
std::optional<int64_t> Shapes::periodic_stride(const Instruction &instruction) const {
  const auto stride = [&](unsigned operand) { return of(instruction.getOperand(operand)).stride; };
  const std::optional<Instruction::BinaryOps> division = any_division_of(instruction);
  const bool is_shift = instruction.getOpcode() == Instruction::LShr || instruction.getOpcode() == Instruction::AShr;
  if (!division && !is_shift && instruction.getOpcode() != Instruction::And) return std::nullopt;
  const bool is_swapped = !division && !is_shift && !stride(0);
  const int64_t rise = stride(is_swapped);
  if (rise <= 0 || stride(!is_swapped)) return std::nullopt;
  bool keeps_rise = division ? division == Instruction::URem || division == Instruction::SRem : !is_shift;
  if (const auto *constant = dyn_cast<ConstantInt>(instruction.getOperand(!is_swapped))) {
    const APInt &value = constant->getValue();
    const uint64_t period_bits = is_shift ? value.getLimitedValue() : std::max(value.countr_one(), value.countr_zero());
    const uint64_t period = division ? value.getLimitedValue() : uint64_t(1) << std::min<uint64_t>(period_bits, 32);
    if (period < uint64_t(rise) * width_) return std::nullopt;
    keeps_rise &= division || value[0];
  } else if (is_shift) {
    return std::nullopt;
  }
  return keeps_rise ? rise : 0;
}

// Follows the paths from the branch, in the graph's order, until they have all met. A block that two of them reach is
// a divergent join, and starts a path of its own. A loop is divergent if one path goes round while another leaves.
void Shapes::mark_divergence(const BasicBlock &branching) {
  struct Arrival {
    const BasicBlock *block, *path;
    bool is_back_edge;
  };
  std::map<unsigned, Arrival> frontier;
  const auto arrive = [&](const BasicBlock *from, const BasicBlock *to, const BasicBlock *path) {
    const bool is_back_edge = graph_.is_back_edge(from, to);
    if (is_back_edge && !graph_.loops.getLoopFor(to)->contains(&branching)) return;
    const unsigned place = is_back_edge ? 2 * graph_.place_of(from) + 1 : 2 * graph_.place_of(to);
    Arrival &arrival = frontier.try_emplace(place, Arrival{to, path, is_back_edge}).first->second;
    if (arrival.path == path) return;
    arrival.path = to;
    joins_.insert(to);
  };
  for (const BasicBlock *successor : successors(&branching)) arrive(&branching, successor, successor);
  while (frontier.size() > 1) {
    const Arrival next = frontier.begin()->second;
    frontier.erase(frontier.begin());
    if (!next.is_back_edge) {
      for (const BasicBlock *successor : successors(next.block)) arrive(next.block, successor, next.path);
      continue;
    }
    const Loop *loop = graph_.loops.getLoopFor(next.block);
    loops_.insert(loop);
    SmallVector<BasicBlock *> exits;
    loop->getUniqueExitBlocks(exits);
    for (const BasicBlock *exit : exits) {
      joins_.insert(exit);
      frontier[2 * graph_.place_of(exit)] = {exit, exit, false};
    }
  }
}

// After a branch on what an atomic or a volatile load gave, and up to the next barrier.
void Shapes::find_unordered_blocks() {
  SetVector<const Instruction *> tainted;
  for (const Instruction &instruction : instructions(graph_.function)) {
    const bool is_opaque_call = isa<CallInst>(instruction) && !is_pure(instruction) && !operation_of(&instruction);
    if (instruction.isAtomic() || instruction.isVolatile() || is_opaque_call) tainted.insert(&instruction);
  }
  SmallVector<const BasicBlock *> reached;
  for (size_t i = 0; i < tainted.size(); i++) {
    for (const User *user : tainted[i]->users()) tainted.insert(cast<Instruction>(user));
    if (tainted[i]->isTerminator()) append_range(reached, successors(tainted[i]));
  }
  while (!reached.empty()) {
    const BasicBlock *block = reached.pop_back_val();
    const std::optional<__tenon_operation> operation = operation_of(&block->front());
    if (!(operation && is_barrier(*operation)) && unordered_.insert(block).second)
      append_range(reached, successors(block));
  }
}

} // namespace tenon
