// Keeps a warp in step for code that leaves out __syncwarp, as much that was written before Volta does.
//
// Such code has a race, which a GPU hides by running a warp's lanes together. A step changes no result of a program
// without races, and costs a region. So this is a guess, from the form of two addresses with no wait between them. It
// looks at shared memory, and at global memory if the kernel has warp operations. It follows no back edge.
#include "compiler/lockstep.h"

namespace tenon {
namespace {

using namespace PatternMatch;

constexpr unsigned lane_bits = 5;
// These keep the work in proportion to the kernel.
constexpr size_t most_pending = 32;
constexpr unsigned deepest_term = 8;

// An address is a constant plus a sum of terms, each a value times a factor. The arithmetic wraps.
struct Access {
  Instruction *instruction;
  const Value *object; // a variable, or the place of a kernel's argument
  uint64_t offset = 0;
  SmallDenseMap<Value *, uint64_t, 4> terms{};
};

using Accesses = SmallVector<const Access *>;

void remember(Accesses &pending, const Access *access) {
  if (is_contained(pending, access)) return;
  if (pending.size() == most_pending) pending.erase(pending.begin());
  pending.push_back(access);
}

void add_terms(Access &access, Value *value, uint64_t factor, unsigned depth = 0) {
  const auto add = [&](Value *part, uint64_t times) { add_terms(access, part, factor * times, depth + 1); };
  Value *one = nullptr;
  Value *other = nullptr;
  const APInt *number = nullptr;
  if (depth == deepest_term || value->getType()->getScalarSizeInBits() > 64) {
    access.terms[value] += factor;
    return;
  }
  if (match(value, m_APInt(number))) {
    access.offset += factor * uint64_t(number->getSExtValue());
  } else if (auto *element = dyn_cast<GEPOperator>(value)) {
    const DataLayout &layout = access.instruction->getModule()->getDataLayout();
    add(element->getPointerOperand(), 1);
    for (auto step = gep_type_begin(element); step != gep_type_end(element); ++step) {
      if (StructType *fields = step.getStructTypeOrNull()) {
        access.offset += factor * layout.getStructLayout(fields)->getElementOffset(constant_of(step.getOperand()));
      } else {
        add(step.getOperand(), step.getSequentialElementStride(layout));
      }
    }
  } else if (isa<SExtInst, ZExtInst, AddrSpaceCastOperator>(value)) {
    add(cast<User>(value)->getOperand(0), 1);
  } else if (match(value, m_AddLike(m_Value(one), m_Value(other)))) {
    add(one, 1);
    add(other, 1);
  } else if (match(value, m_Mul(m_Value(one), m_APInt(number)))) {
    add(one, uint64_t(number->getSExtValue()));
  } else if (match(value, m_Shl(m_Value(one), m_APInt(number))) && number->ult(64)) {
    add(one, uint64_t{1} << number->getZExtValue());
  } else {
    access.terms[value] += factor;
  }
}

bool is_lane_index(const Value *value) {
  return index_of(value) == __TENON_THREAD_X || index_of(value) == __TENON_RANK;
}

// Whether it drops the lane from a thread's number, in its block or in the grid.
bool numbers_warp(Value *value) {
  Value *thread = nullptr;
  const APInt *number = nullptr;
  const bool drops_lane =
      (match(value, m_Shr(m_Value(thread), m_APInt(number))) && number->uge(lane_bits)) ||
      (match(value, m_And(m_Value(thread), m_APInt(number))) && number->countr_zero() >= lane_bits) ||
      (match(value, m_IDiv(m_Value(thread), m_APInt(number))) && number->countr_zero() >= lane_bits);
  if (!drops_lane) return false;
  Access sum{cast<Instruction>(value), nullptr};
  add_terms(sum, thread, 1);
  return any_of(sum.terms, [](const auto &term) { return is_lane_index(term.first) && term.second == 1; });
}

// The values that are computed from the lane.
SetVector<Value *> find_lane_values(Function &kernel) {
  SetVector<Value *> found;
  for (Instruction &instruction : instructions(kernel)) {
    if (is_lane_index(&instruction)) found.insert(&instruction);
  }
  for (size_t i = 0; i < found.size(); i++) {
    for (User *user : found[i]->users()) {
      if (!numbers_warp(user)) found.insert(user);
    }
  }
  return found;
}

class Finder {
 public:
  explicit Finder(Function &kernel)
      : dominators_(kernel),
        loops_(dominators_),
        lane_values_(find_lane_values(kernel)),
        has_warp_operations_(any_of(instructions(kernel), [](const Instruction &instruction) {
          return operation_of(&instruction) >= __TENON_ACTIVE_MASK;
        })) {
    for (BasicBlock *block : ReversePostOrderTraversal<Function *>(&kernel)) visit(*block);
  }

  // The instructions that get a step before them.
  ArrayRef<Instruction *> places() const { return places_.getArrayRef(); }

 private:
  // Null for an instruction or a kind of memory that is not looked at.
  const Access *describe(Instruction &instruction) {
    Value *address = getLoadStorePointerOperand(&instruction);
    if (isa<AtomicRMWInst, AtomicCmpXchgInst>(instruction)) address = instruction.getOperand(0);
    if (!address) return nullptr;
    SmallVector<const Value *> objects;
    getUnderlyingObjects(address, objects, nullptr, 0);
    if (objects.empty() || isa<AllocaInst>(objects.front()) || area_of(objects.front())) return nullptr;
    const Value *object = objects.front();
    if (!has_warp_operations_ && !is_shared_variable(object)) return nullptr;
    if (const auto *pointer = dyn_cast<LoadInst>(object)) object = pointer->getPointerOperand();
    accesses_.push_back(std::make_unique<Access>(Access{&instruction, object}));
    add_terms(*accesses_.back(), address, 1);
    return accesses_.back().get();
  }

  // How many lanes further on the one is whose `from` is this lane's `to`, as in s[t] and s[t + 4]. 0 if none is.
  int64_t lanes_between(const Access &from, const Access &to) const {
    if (from.terms != to.terms) return 0;
    const auto bytes = int64_t(to.offset - from.offset);
    for (const auto &[value, factor] : from.terms) {
      const auto stride = int64_t(factor);
      if (!lane_values_.contains(value) || stride <= 0 || bytes % stride) continue;
      if (bytes / stride > -TN_CPU_WARP_LANES && bytes / stride < TN_CPU_WARP_LANES) return bytes / stride;
    }
    return 0;
  }

  // A lane that keeps to its own elements finds them by the same term each time.
  bool are_indexed_differently(const Access &first, const Access &second) const {
    const auto is_of_lane = [&](const auto &term) { return lane_values_.contains(term.first); };
    if (first.object != second.object) return false;
    // Without such terms, one lane may have been chosen to write for all.
    if (none_of(first.terms, is_of_lane) && none_of(second.terms, is_of_lane))
      return !dominators_.dominates(first.instruction->getParent(), second.instruction->getParent());
    return none_of(first.terms, [&](const auto &term) {
      return is_of_lane(term) && second.terms.lookup(term.first) == term.second;
    });
  }

  // A step stays out of the loops that the store is not in.
  Instruction *place_between(const Instruction &store, Instruction &read) const {
    Instruction *place = &read;
    for (const Loop *loop = loops_.getLoopFor(read.getParent()); loop && !loop->contains(&store);
         loop = loop->getParentLoop()) {
      if (BasicBlock *before = loop->getLoopPredecessor()) place = before->getTerminator();
    }
    return place;
  }

  Instruction *place_for_read(const Access &read, const Accesses &stores) const {
    for (const Access *store : reverse(stores)) {
      if (lanes_between(*store, read) || are_indexed_differently(*store, read))
        return place_between(*store->instruction, *read.instruction);
    }
    return nullptr;
  }

  // Lanes run in rising order, so only a store to what a later lane loads needs a step: a scan, or a permutation.
  Instruction *place_for_store(const Access &store, const Accesses &loads) const {
    const Value *value = cast<StoreInst>(store.instruction)->getValueOperand();
    const bool overwrites = is_shared_variable(store.object) && any_of(loads, [&](const Access *load) {
                              return lanes_between(*load, store) > 0 ||
                                     (load->instruction == value && are_indexed_differently(*load, store));
                            });
    return overwrites ? store.instruction : nullptr;
  }

  Accesses stores_before(const BasicBlock &block) const {
    Accesses stores;
    for (const BasicBlock *before : predecessors(&block)) {
      for (const Access *store : stores_after_.lookup(before)) remember(stores, store);
    }
    return stores;
  }

  void visit(BasicBlock &block) {
    Accesses stores = stores_before(block);
    Accesses loads;
    for (Instruction &instruction : block) {
      const Access *access = describe(instruction);
      const bool is_store = isa<StoreInst>(instruction);
      Instruction *place = nullptr;
      if (access) place = is_store ? place_for_store(*access, loads) : place_for_read(*access, stores);
      // One lane may go on to publish what all have written.
      if (isa<FenceInst>(instruction) && has_warp_operations_ && !stores.empty()) place = &instruction;
      if (place) places_.insert(place);
      if (place || operation_of(&instruction)) stores.clear();
      if (place == &instruction || operation_of(&instruction)) loads.clear();
      if (access && !instruction.isAtomic()) remember(is_store ? stores : loads, access);
    }
    stores_after_[&block] = stores;
  }

  DominatorTree dominators_;
  LoopInfo loops_;
  SetVector<Value *> lane_values_;
  bool has_warp_operations_;
  std::vector<std::unique_ptr<Access>> accesses_;
  DenseMap<const BasicBlock *, Accesses> stores_after_; // since the last wait
  SetVector<Instruction *> places_;
};

} // namespace

void keep_warps_in_step(Function &kernel) {
  const Finder finder(kernel);
  for (Instruction *place : finder.places()) {
    Builder builder(place);
    create_wait(builder, __TENON_STEP);
  }
}

} // namespace tenon
