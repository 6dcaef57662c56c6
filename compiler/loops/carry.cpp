// Carries values from the region that makes them to the others that use them.
//
// Assumes find_regions. Index arithmetic is computed again. A uniform value gets a place in Area::uniforms, and any
// other an array in Area::storage; a region loads what it needs at its start. Leaves no value that is used outside its
// region, no phi at a region's head, and no wait; and each barrier's list of the uniform values that are live there.
#include "compiler/loops/loops.h"

namespace tenon {
namespace {

// In instructions, counting those that are shared more than once.
constexpr unsigned most_recomputed = 40;

class Carrier {
 public:
  explicit Carrier(Work &work)
      : work_(work), graph_(work.function()), shapes_(Shapes::in_block(graph_)), copies_(work.regions.size()) {
    for (const Region &region : work.regions) starts_.push_back(region.head->getFirstInsertionPt()->getIterator());
  }

  void run() {
    for (const Region &region : work_.regions) {
      fold_phis(*region.head);
      for (BasicBlock *exit : region.exits) fold_phis(*exit);
    }
    SmallVector<std::pair<Use *, unsigned>> crossings;
    for (const auto &[number, region] : enumerate(work_.regions)) find_crossings(unsigned(number), crossings);
    for (const Region &region : work_.regions) {
      for (PHINode &phi : region.head->phis()) share_array(phi);
    }
    // What is computed again is copied from instructions that still have their own operands.
    for (const auto &[use, number] : crossings) value_in(number, use->get());
    for (const Region &region : work_.regions) {
      for (PHINode &phi : region.head->phis()) store_on_edges(phi);
    }
    for (const auto &[use, number] : crossings) use->set(value_in(number, use->get()));
    for (const auto &[instruction, home] : homes_) store_after_definition(*instruction);
    list_live_uniforms();
  }

 private:
  struct Home {
    bool is_uniform;
    uint64_t offset;
    SmallVector<unsigned> readers{}; // regions
  };

  // A phi at a loop's exit would hide index arithmetic, and is needed only if threads leave at different times.
  void fold_phis(BasicBlock &block) const {
    if (block.getSinglePredecessor() && !shapes_.is_divergent_join(block)) FoldSingleEntryPHINodes(&block);
  }

  unsigned region_of(const Instruction &instruction) const { return point_of(work_, instruction.getParent()); }

  bool is_at_point(const Value *value) const {
    const auto *phi = dyn_cast<PHINode>(value);
    return phi && region_of(*phi) != TN_CPU_ENDED && work_.regions[region_of(*phi)].head == phi->getParent();
  }

  unsigned region_of(const Use &use) const {
    const auto *phi = dyn_cast<PHINode>(use.getUser());
    return phi ? point_of(work_, phi->getIncomingBlock(use)) : region_of(*cast<Instruction>(use.getUser()));
  }

  bool is_foreign(const Value *value, unsigned number) const {
    return isa<Instruction>(value) && (is_at_point(value) || region_of(*cast<Instruction>(value)) != number);
  }

  // The operands of a point's phis wait for store_on_edges.
  void find_crossings(unsigned number, SmallVectorImpl<std::pair<Use *, unsigned>> &crossings) const {
    for (BasicBlock *block : work_.regions[number].blocks) {
      for (Instruction &instruction : *block) {
        for (Use &use : instruction.operands()) {
          if (!is_at_point(&instruction) && is_foreign(use.get(), number)) crossings.emplace_back(&use, number);
        }
      }
    }
  }

  bool fits_uniform(const Instruction &instruction) const {
    return shapes_.is_uniform(&instruction) &&
           work_.module().getDataLayout().getTypeAllocSize(instruction.getType()) <= sizeof(uint64_t);
  }

  unsigned recomputing_cost(const Value *value) {
    const auto *instruction = dyn_cast<Instruction>(value);
    if (!instruction || index_of(value) || is_invariant_load(*instruction) || fits_uniform(*instruction)) return 0;
    if (!is_pure(*instruction) || !instruction->getType()->isIntOrPtrTy() || !isSafeToSpeculativelyExecute(instruction))
      return most_recomputed + 1;
    if (const auto known = costs_.find(value); known != costs_.end()) return known->second;
    unsigned cost = 1;
    for (const Value *operand : instruction->operand_values()) cost += recomputing_cost(operand);
    return costs_[value] = std::min(cost, most_recomputed + 1);
  }

  bool is_recomputed(const Instruction &instruction) {
    if (index_of(&instruction) || is_invariant_load(instruction)) return true;
    return !fits_uniform(instruction) && recomputing_cost(&instruction) <= most_recomputed;
  }

  Home &home_of(Instruction &instruction) {
    if (const auto known = homes_.find(&instruction); known != homes_.end()) return known->second;
    const bool is_uniform = fits_uniform(instruction);
    const uint64_t offset = is_uniform ? work_.kernel.code.uniform_count++ * sizeof(uint64_t)
                                       : work_.reserve_for_each_thread(stored_type(instruction));
    return homes_.insert({&instruction, {is_uniform, offset}}).first->second;
  }

  // A vector of conditions is as wide as one of ints.
  static Type *stored_type(const Value &value) {
    return value.getType()->isIntegerTy(1) ? Type::getInt32Ty(value.getContext()) : value.getType();
  }

  Value *address_of(Builder &builder, Instruction &instruction) {
    const Home &home = home_of(instruction);
    if (home.is_uniform) return address_in(work_.module(), Area::uniforms, home.offset);
    return element_of_thread(builder, stored_type(instruction), home.offset);
  }

  void store(Builder &builder, Value *value, Instruction &owner) {
    if (value->getType()->isIntegerTy(1)) value = builder.CreateSExt(value, stored_type(*value));
    builder.CreateStore(value, address_of(builder, owner));
  }

  Value *value_in(unsigned number, Value *value) {
    if (!isa<Instruction>(value)) return value;
    auto &instruction = *cast<Instruction>(value);
    if (Value *known = copies_[number].lookup(value)) return known;
    Builder builder(&*starts_[number]);
    builder.SetCurrentDebugLocation({});
    if (!is_recomputed(instruction)) {
      home_of(instruction).readers.push_back(number);
      Value *loaded = builder.CreateLoad(stored_type(instruction), address_of(builder, instruction));
      return copies_[number][value] = value->getType()->isIntegerTy(1) ? builder.CreateIsNeg(loaded) : loaded;
    }
    Instruction *copy = instruction.clone();
    for (Use &operand : copy->operands()) operand.set(value_in(number, operand.get()));
    return copies_[number][value] = builder.Insert(copy);
  }

  // A value that goes round a loop can take the array of its phi, if the phi has no use after it.
  void share_array(PHINode &phi) {
    const Loop *loop = graph_.loops.getLoopFor(phi.getParent());
    if (!loop || loop->getHeader() != phi.getParent() || fits_uniform(phi)) return;
    auto *next = dyn_cast<Instruction>(phi.getIncomingValueForBlock(loop->getLoopLatch()));
    if (!next || is_at_point(next) || graph_.loops.getLoopFor(next->getParent()) != loop || homes_.count(next)) return;
    if (fits_uniform(*next) || is_recomputed(*next)) return;
    if (any_of(phi.uses(), [&](const Use &use) { return region_of(use) > region_of(*next); })) return;
    const Home home = home_of(phi);
    homes_.insert({next, home});
  }

  void store_on_edges(PHINode &phi) {
    for (const auto &[block, incoming] : zip(phi.blocks(), phi.incoming_values())) {
      Value *value = incoming.get();
      const auto shared = homes_.find(dyn_cast<Instruction>(value));
      if (isa<UndefValue>(value) || (shared != homes_.end() && !shared->second.is_uniform && !fits_uniform(phi) &&
                                     shared->second.offset == home_of(phi).offset))
        continue;
      const unsigned number = point_of(work_, block);
      Builder builder(block->getTerminator());
      store(builder, is_foreign(value, number) ? value_in(number, value) : value, phi);
    }
  }

  void store_after_definition(Instruction &instruction) {
    if (is_at_point(&instruction)) return;
    Builder builder(instruction.getParent(), *instruction.getInsertionPointAfterDef());
    store(builder, &instruction, instruction);
  }

  void list_live_uniforms() {
    std::vector<SmallVector<unsigned>> sources(work_.regions.size());
    for (const auto &[number, region] : enumerate(work_.regions)) {
      for (const unsigned next : region.successors) {
        if (next != TN_CPU_ENDED) sources[next].push_back(unsigned(number));
      }
    }
    for (const auto &[instruction, home] : homes_) {
      if (!home.is_uniform) continue;
      SetVector<unsigned> live(home.readers.begin(), home.readers.end());
      for (size_t i = 0; i < live.size(); i++) {
        if (live[i] == region_of(*instruction)) continue;
        live.insert(sources[live[i]].begin(), sources[live[i]].end());
        Point &point = work_.kernel.points[live[i]];
        if (is_barrier(point.fields.operation)) point.uniforms.push_back(uint32_t(home.offset / sizeof(uint64_t)));
      }
    }
  }

  Work &work_;
  const Graph graph_;
  const Shapes shapes_;
  std::vector<BasicBlock::iterator> starts_;
  std::vector<DenseMap<const Value *, Value *>> copies_; // by region
  DenseMap<const Value *, unsigned> costs_;
  MapVector<Instruction *, Home> homes_;
};

} // namespace

void carry_values(Work &work) {
  Carrier(work).run();
  for (const Region &region : work.regions) {
    for (PHINode &phi : make_early_inc_range(region.head->phis()))
      replace_instruction(phi, PoisonValue::get(phi.getType()));
  }
  for (CallInst *call : instructions_of<CallInst>(work.function())) {
    if (operation_of(call)) replace_instruction(*call, PoisonValue::get(call->getType()));
  }
}

} // namespace tenon
