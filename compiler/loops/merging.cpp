// Finds whether neighbouring blocks can run as one, so that the loop over threads is long.
//
// They can if threads never meet, and use threadIdx.x and blockIdx.x only in the sum blockIdx.x * blockDim.x +
// threadIdx.x: then a thread of the next block is no different from one whose threadIdx.x counts on. The sum may be
// spelled in any order, with other terms, or with a constant that blockDim.x turns out to be. Sets `merge_width`.
#include "compiler/loops/loops.h"

namespace tenon {
namespace {

using namespace PatternMatch;

// A value's coefficients of threadIdx.x, of blockIdx.x, and of blockIdx.x * blockDim.x.
struct Terms {
  int64_t thread = 0, block = 0, first_thread = 0;
  bool is_bare = true; // it has no other term, so it does not wrap in a small grid

  bool is_none() const { return !thread && !block && !first_thread; }
  Terms times(int64_t factor) const { return {thread * factor, block * factor, first_thread * factor, false}; }
  Terms plus(const Terms &other) const {
    return {thread + other.thread, block + other.block, first_thread + other.first_thread, false};
  }
};

bool is_block_width(const Value *value) {
  return index_of(isa<ZExtInst, SExtInst>(value) ? cast<CastInst>(value)->getOperand(0) : value) ==
         __TENON_BLOCK_SIZE_X;
}

class Analysis {
 public:
  // False if the instruction can tell a thread from its twin in the merged block.
  bool visit(Instruction &instruction) {
    const std::optional<__tenon_which> which = index_of(&instruction);
    if (which == __TENON_RANK) return false;
    if (which == __TENON_THREAD_X) partial[&instruction] = {1, 0, 0};
    if (which == __TENON_BLOCK_X) partial[&instruction] = {0, 1, 0};
    if (none_of(instruction.operand_values(), [&](Value *operand) { return partial.count(operand); })) return true;
    const std::optional<Terms> terms = terms_of(instruction);
    constexpr unsigned most_bits = 28;
    if (!terms || !isIntN(most_bits, terms->thread) || !isIntN(most_bits, terms->block) ||
        !isIntN(most_bits, terms->first_thread))
      return false;
    affected.push_back(&instruction);
    if (!is_global(*terms)) partial[&instruction] = *terms;
    return true;
  }

  DenseMap<const Value *, Terms> partial; // those that do differ between the twins
  SmallVector<Instruction *> affected;
  int64_t width = TN_CPU_MERGES_AT_ANY_WIDTH;
  bool needs_small_grid = false;

 private:
  bool is_global(const Terms &terms) {
    if (!terms.block) return terms.thread == terms.first_thread;
    if (terms.first_thread || !terms.thread || terms.block % terms.thread) return false;
    const int64_t tile = terms.block / terms.thread;
    if (tile <= 0 || tile > TN_CPU_MAX_BLOCK_THREADS || (width != TN_CPU_MERGES_AT_ANY_WIDTH && width != tile))
      return false;
    width = tile;
    return true;
  }

  std::optional<Terms> product(Value *factor, Value *other) {
    const Terms terms = partial.lookup(factor);
    const APInt *constant = nullptr;
    if (is_block_width(other) && !terms.thread && !terms.first_thread)
      return Terms{0, 0, terms.block, terms.is_bare && terms.block == 1};
    if (!match(other, m_APInt(constant)) || !constant->isSignedIntN(32)) return std::nullopt;
    return terms.times(constant->getSExtValue());
  }

  std::optional<Terms> address(GetElementPtrInst &pointer) {
    Terms total = partial.lookup(pointer.getPointerOperand());
    for (auto step = gep_type_begin(pointer); step != gep_type_end(pointer); ++step) {
      if (!partial.count(step.getOperand())) continue;
      const uint64_t bytes = pointer.getModule()->getDataLayout().getTypeAllocSize(step.getIndexedType());
      if (!step.getOperand()->getType()->isIntegerTy(64) || !isUInt<32>(bytes)) return std::nullopt;
      total = total.plus(partial.lookup(step.getOperand()).times(int64_t(bytes)));
    }
    return total;
  }

  std::optional<Terms> terms_of(Instruction &instruction) {
    Value *first = instruction.getOperand(0);
    Value *second = nullptr;
    const APInt *count = nullptr;
    if (match(&instruction, m_Add(m_Value(), m_Value(second))))
      return partial.lookup(first).plus(partial.lookup(second));
    if (match(&instruction, m_Sub(m_Value(), m_Value(second))))
      return partial.lookup(first).plus(partial.lookup(second).times(-1));
    if (match(&instruction, m_Mul(m_Value(), m_Value(second)))) {
      if (partial.count(first) && partial.count(second)) return std::nullopt;
      return partial.count(first) ? product(first, second) : product(second, first);
    }
    if (match(&instruction, m_Shl(m_Value(), m_APInt(count))) && count->ult(32))
      return partial.lookup(first).times(int64_t(1) << count->getZExtValue());
    if (isa<TruncInst>(instruction) && instruction.getType()->isIntegerTy(32)) return partial.lookup(first);
    if (isa<ZExtInst, SExtInst>(instruction) && partial.lookup(first).is_bare) {
      needs_small_grid |= partial.lookup(first).first_thread != 0;
      return partial.lookup(first);
    }
    return isa<GetElementPtrInst>(instruction) ? address(cast<GetElementPtrInst>(instruction)) : std::nullopt;
  }
};

bool can_tell_blocks_apart(const Instruction &instruction, const Effects &effects) {
  return !index_of(&instruction) && effects.of(instruction) & (waits | asks_index);
}

// As in a transposition: neighbours along x are far apart in memory, and it is the block's rows that share cache lines.
bool relies_on_tiles(const Graph &graph, unsigned width) {
  const Shapes shapes = Shapes::in_vector(graph, width, [](const Instruction &) { return true; });
  DenseSet<const Value *> has_row;
  for (BasicBlock *block : graph.order) {
    for (Instruction &each : *block) {
      const Value *address = getLoadStorePointerOperand(&each);
      if (address && has_row.contains(address) && !shapes.of(address).has_stride()) return true;
      const bool passes_on = isa<CastInst, GetElementPtrInst>(each) || each.getOpcode() == Instruction::Add;
      if (index_of(&each) == __TENON_THREAD_Y ||
          (passes_on && any_of(each.operand_values(), [&](Value *operand) { return has_row.contains(operand); })))
        has_row.insert(&each);
    }
  }
  return false;
}

} // namespace

void allow_merging(Work &work) {
  const Graph graph(work.function());
  Analysis analysis;
  for (BasicBlock *block : graph.order) {
    for (Instruction &instruction : *block) {
      if (can_tell_blocks_apart(instruction, work.effects) || !analysis.visit(instruction)) return;
    }
  }
  // A loop's phi comes before the value of its back edge.
  for (const auto &entry : analysis.partial) {
    if (any_of(entry.first->users(), [](const User *user) { return isa<PHINode>(user); })) return;
  }
  if (relies_on_tiles(graph, work.width)) return;
  // The terms add up to what they did, but a part of the sum may now wrap.
  for (Instruction *instruction : analysis.affected) instruction->dropPoisonGeneratingFlags();
  work.kernel.code.merge_width = int32_t(analysis.width);
  work.kernel.code.merges_only_small_grids = analysis.needs_small_grid;
}

} // namespace tenon
