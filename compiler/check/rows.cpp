// Checks the accesses of a row of threads at once, in a kernel whose addresses follow from its indices.
//
// The plan is the kernel cut down to its addresses and the branches that lead to them. It runs for the row's first
// thread, works out how each value changes from one thread to the next, and lists the accesses for the hook
// `record_row`. It gives up if the row's threads would part ways, or an index would wrap or overflow. The threads of a
// row that is not recorded run with their usual tests, so every finding comes from those.
//
// Assumes placeholders, and an entry that never waits.
#include "compiler/check/sites.h"
#include "compiler/loops/shapes.h"

namespace tenon {
namespace {

// Past these a kernel takes longer to compile than that saves in a short run.
constexpr size_t most_sites = 48, most_instructions = 1500;

constexpr uint64_t most_listed = TN_CHECK_MOST_ROW_ACCESSES, least_threads = 8;

// How a value differs between the threads of a row. A linear one changes by a stride, modulo its width.
enum class Variation : uint8_t { uniform, linear, unknown };

bool is_x(const Value *value) { return index_of(value) == __TENON_THREAD_X || index_of(value) == __TENON_RANK; }

bool is_remainder(const Instruction &instruction) {
  return any_division_of(instruction) == Instruction::SRem || any_division_of(instruction) == Instruction::URem;
}

// Whether all that it does to memory is in plain accesses, and all that it reads is defined if those are.
bool is_simple(Instruction &instruction) {
  if (const std::optional<Access> access = Access::from(&instruction)) {
    const uint64_t bytes = access->constant_bytes().value_or(0);
    return !access->has(TN_CHECK_SITE_VOLATILE | TN_CHECK_SITE_ATOMIC) && isPowerOf2_64(bytes) &&
           bytes <= TN_CHECK_MOST_ALIGNMENT && !is_private(base_of(access->address()), access->flags());
  }
  if (isa<AllocaInst>(instruction) || instruction.isAtomic()) return false;
  const auto is_special = [](const Value *operand) {
    return operand->getType()->isPointerTy() && (is_in_unwritten(operand) || points_into(operand, Area::thread));
  };
  if (any_of(instruction.operand_values(), is_special)) return false;
  const auto *call = dyn_cast<CallInst>(&instruction);
  if (!call || isa<MemIntrinsic>(call) || is_pure(*call)) return true;
  if (is_hook(call)) return !isa<Constant>(call->getArgOperand(hook_condition));
  return call->getCalledFunction() && call->getCalledFunction()->hasFnAttribute(opaque_attribute);
}

// How all values vary, given that the threads take the same ways. A branch that may differ, and is passed over, makes
// all unknown up to where its ways join.
class Variations {
 public:
  explicit Variations(Function &function) : joins_(function) {
    for (bool has_changed = true; std::exchange(has_changed, false);) {
      for (BasicBlock *block : ReversePostOrderTraversal<Function *>(&function)) {
        for (Instruction &instruction : *block) {
          const Variation variation = std::max(of(&instruction), find(instruction));
          has_changed |= std::exchange(variations_[&instruction], variation) != variation;
          if (instruction.isTerminator() && variation != Variation::uniform) has_changed |= pass_over(*block);
        }
      }
    }
  }

  Variation of(const Value *value) const { return variations_.lookup(value); }

  // Null if the ways never join.
  BasicBlock *join_of(const BasicBlock &block) const {
    const DomTreeNode *join = joins_.getNode(&block)->getIDom();
    return join ? join->getBlock() : nullptr;
  }

 private:
  bool pass_over(BasicBlock &branching) {
    BasicBlock *join = join_of(branching);
    if (!passed_.insert(&branching).second) return false;
    SetVector<BasicBlock *> ways(succ_begin(&branching), succ_end(&branching));
    for (size_t i = 0; i < ways.size(); i++) {
      for (const Instruction &instruction : *ways[i]) {
        if (ways[i] != join || isa<PHINode>(instruction)) variations_[&instruction] = Variation::unknown;
      }
      if (ways[i] != join) ways.insert(succ_begin(ways[i]), succ_end(ways[i]));
    }
    return true;
  }

  Variation find(Instruction &instruction) const {
    if (is_x(&instruction)) return Variation::linear;
    if (is_invariant_load(instruction)) return Variation::uniform;
    if (!is_pure(instruction) && !isa<PHINode>(instruction) && !instruction.isTerminator() &&
        !Access::from(&instruction)) {
      return Variation::unknown;
    }
    Variation variation = Variation::uniform;
    for (const Value *operand : instruction.operand_values()) variation = std::max(variation, of(operand));
    return variation == Variation::linear ? of_linear_operands(instruction) : variation;
  }

  Variation of_linear_operands(Instruction &instruction) const {
    const auto is_uniform = [&](unsigned operand) { return of(instruction.getOperand(operand)) == Variation::uniform; };
    const auto linear_if = [](bool holds) { return holds ? Variation::linear : Variation::unknown; };
    if (Access::from(&instruction)) return Variation::linear;
    if (instruction.getType()->isVectorTy()) return Variation::unknown;
    if (any_division_of(instruction))
      return is_uniform(1) && !is_remainder(instruction) ? Variation::uniform : linear_if(is_uniform(1));
    switch (instruction.getOpcode()) {
      case Instruction::ICmp:
        return instruction.getOperand(0)->getType()->isIntegerTy() ? Variation::uniform : Variation::unknown;
      case Instruction::Mul: return linear_if(is_uniform(0) || is_uniform(1));
      case Instruction::Shl: return linear_if(is_uniform(1));
      case Instruction::Select: return linear_if(is_uniform(0));
      case Instruction::GetElementPtr:
        return linear_if(all_of(drop_begin(instruction.operand_values()), [&](const Value *index) {
          return of(index) == Variation::uniform || index->getType()->isIntegerTy(64);
        }));
      case Instruction::Add:
      case Instruction::Sub: return Variation::linear;
      default: return linear_if(isa<PHINode, SExtInst, ZExtInst, TruncInst, FreezeInst>(instruction));
    }
  }

  const PostDominatorTree joins_;
  DenseMap<const Value *, Variation> variations_;
  DenseSet<const BasicBlock *> passed_;
};

// Turns a copy of the entry into the plan.
class Planner {
 public:
  Planner(Function &plan, Sites &sites) : plan_(plan), sites_(sites), variations_(plan), builder_(plan.getContext()) {}

  bool knows_addresses() const {
    return all_of(accesses_of(plan_),
                  [&](Access access) { return variations_.of(&access.call()) != Variation::unknown; }) &&
           all_of(plan_, [&](const BasicBlock &block) {
             return variations_.of(block.getTerminator()) == Variation::uniform || variations_.join_of(block);
           });
  }

  // `places` has those of its accesses.
  void build(const DenseMap<const Value *, Value *> &places) {
    keep_addresses();
    SmallVector<Instruction *, 0> all;
    for (BasicBlock *block : ReversePostOrderTraversal<Function *>(&plan_))
      append_range(all, make_pointer_range(*block));
    start();
    for (Instruction *instruction : all) {
      builder_.SetInsertPoint(instruction);
      if (const std::optional<Access> access = Access::from(instruction)) {
        list(*access, places.lookup(instruction));
      } else if (isa<ReturnInst>(instruction)) {
        finish(*instruction);
      } else if (!instruction->isTerminator()) {
        follow(*instruction);
      }
    }
    for (const auto &[phi, stride] : phis_) {
      for (const auto &[value, block] : zip(phi->incoming_values(), phi->blocks()))
        stride->addIncoming(stride_of(value), block);
    }
    for (const Access access : accesses_of(plan_)) access.drop();
  }

 private:
  void keep_addresses() {
    SetVector<Instruction *> kept;
    for (const Access access : accesses_of(plan_)) kept.insert(&access.call());
    SmallVector<std::pair<BasicBlock *, BasicBlock *>> shortcuts;
    for (BasicBlock &block : plan_) {
      if (variations_.of(block.getTerminator()) == Variation::uniform) kept.insert(block.getTerminator());
      if (!kept.contains(block.getTerminator())) shortcuts.emplace_back(&block, variations_.join_of(block));
    }
    for (size_t i = 0; i < kept.size(); i++) {
      for (Value *operand : kept[i]->operand_values()) {
        if (auto *source = dyn_cast<Instruction>(operand)) kept.insert(source);
      }
    }
    for (Instruction *instruction : instructions_of(plan_)) {
      if (kept.contains(instruction)) {
        if (variations_.of(instruction) == Variation::linear) strides_[instruction] = nullptr;
      } else {
        replace_instruction(*instruction,
                            instruction->use_empty() ? nullptr : PoisonValue::get(instruction->getType()));
      }
    }
    for (const auto &[block, join] : shortcuts) Builder(block).CreateBr(join);
    EliminateUnreachableBlocks(plan_, nullptr, true);
  }

  void start() {
    refusal_ = BasicBlock::Create(plan_.getContext(), "", &plan_);
    Builder(refusal_).CreateRet(builder_.getFalse());
    builder_.SetInsertPoint(&plan_.front().front());
    list_ = builder_.CreateAlloca(ArrayType::get(word(), most_listed * sizeof(tn_check_row_access) / sizeof(uint64_t)));
    count_ = builder_.CreateAlloca(word());
    builder_.CreateStore(builder_.getInt64(0), count_);
    thread_count_ = builder_.CreateZExt(create_index(builder_, __TENON_BLOCK_SIZE_X), word());
    require(builder_.CreateICmpUGE(thread_count_, builder_.getInt64(least_threads)));
  }

  void list(Access access, Value *place) {
    Value *count = builder_.CreateLoad(word(), count_);
    require(builder_.CreateICmpULT(count, builder_.getInt64(most_listed)));
    Value *item = builder_.CreateGEP(ArrayType::get(builder_.getInt8Ty(), sizeof(tn_check_row_access)), list_, count);
    const auto set = [&](size_t offset, Value *value) {
      builder_.CreateStore(value, builder_.CreateConstGEP1_64(builder_.getInt8Ty(), item, offset));
    };
    set(offsetof(tn_check_row_access, place), place);
    set(offsetof(tn_check_row_access, address), access.address());
    set(offsetof(tn_check_row_access, stride), stride_of(access.address()));
    builder_.CreateStore(builder_.CreateAdd(count, builder_.getInt64(1)), count_);
  }

  void finish(Instruction &end) {
    Value *is_recorded = sites_.call_hook(builder_, HOOK(record_row), builder_.getInt64(0),
                                          {list_, builder_.CreateLoad(word(), count_), thread_count_}, word());
    builder_.CreateRet(builder_.CreateIsNotNull(is_recorded));
    end.eraseFromParent();
  }

  Type *word() { return builder_.getInt64Ty(); }

  void require(Value *condition) {
    Instruction *next = &*builder_.GetInsertPoint();
    BasicBlock *before = next->getParent();
    BasicBlock *after = before->splitBasicBlock(next);
    ReplaceInstWithInst(before->getTerminator(), BranchInst::Create(after, refusal_, condition));
    builder_.SetInsertPoint(next);
  }

  bool is_linear(const Value *value) const { return strides_.contains(value); }
  Type *stride_type(const Value *value) { return value->getType()->isPointerTy() ? word() : value->getType(); }

  Value *stride_of(const Value *value) {
    return is_linear(value) ? strides_.lookup(value) : Constant::getNullValue(stride_type(value));
  }

  // Its value in the last thread. The plan gives up if it wraps before then.
  Value *last_of(Value *value, bool is_signed) {
    if (!is_linear(value)) return value;
    Type *wide = builder_.getIntNTy(2 * std::max(value->getType()->getIntegerBitWidth(), 32U));
    Value *steps = builder_.CreateZExt(builder_.CreateSub(thread_count_, builder_.getInt64(1)), wide);
    Value *exact = builder_.CreateAdd(builder_.CreateIntCast(value, wide, is_signed),
                                      builder_.CreateMul(builder_.CreateSExt(stride_of(value), wide), steps));
    Value *last = builder_.CreateTrunc(exact, value->getType());
    require(builder_.CreateICmpEQ(builder_.CreateIntCast(last, wide, is_signed), exact));
    return last;
  }

  // The difference of the operands is linear, so it has one sign throughout if it has at both ends.
  void require_same(ICmpInst &comparison) {
    Value *left = comparison.getOperand(0);
    Value *right = comparison.getOperand(1);
    Value *last_left = last_of(left, !comparison.isUnsigned());
    Value *last_right = last_of(right, !comparison.isUnsigned());
    const auto require_same_by = [&](CmpInst::Predicate predicate) {
      require(builder_.CreateICmpEQ(builder_.CreateICmp(predicate, left, right),
                                    builder_.CreateICmp(predicate, last_left, last_right)));
    };
    require_same_by(comparison.getPredicate());
    if (comparison.isEquality()) require_same_by(CmpInst::ICMP_SLT);
  }

  // With one quotient throughout, a remainder changes as its dividend does.
  void require_one_quotient(Instruction &division) {
    const bool is_signed = is_contained({Instruction::SDiv, Instruction::SRem}, *any_division_of(division));
    Value *first = division.getOperand(0);
    Value *last = last_of(first, is_signed);
    Instruction *at_last = division.clone();
    at_last->setOperand(0, last);
    Value *change = builder_.CreateSub(builder_.Insert(at_last), builder_.Insert(division.clone()));
    require(is_remainder(division) ? builder_.CreateICmpEQ(change, builder_.CreateSub(last, first))
                                   : builder_.CreateIsNull(change));
  }

  void require_no_overflow(Instruction &operation) {
    Value *const firsts[] = {operation.getOperand(0), operation.getOperand(1)};
    Value *const lasts[] = {last_of(firsts[0], true), last_of(firsts[1], true)};
    for (const auto *operands : {firsts, lasts})
      require(builder_.CreateNot(overflows(builder_, operation, operands[0], operands[1])));
  }

  Value *stride_of_element(GetElementPtrInst &element) {
    Value *stride = stride_of(element.getPointerOperand());
    for (auto step = gep_type_begin(element); step != gep_type_end(element); ++step) {
      if (!is_linear(step.getOperand())) continue;
      Value *bytes = builder_.getInt64(bytes_of(*plan_.getParent(), step.getIndexedType()));
      stride = builder_.CreateAdd(builder_.CreateMul(stride_of(step.getOperand()), bytes), stride);
    }
    return stride;
  }

  Value *make_stride(Instruction &instruction) {
    if (is_x(&instruction)) return builder_.getInt32(1);
    if (auto *element = dyn_cast<GetElementPtrInst>(&instruction)) return stride_of_element(*element);
    if (auto *phi = dyn_cast<PHINode>(&instruction))
      return phis_.emplace_back(phi, builder_.CreatePHI(stride_type(phi), 2)).second;
    const auto operand = [&](unsigned index) { return instruction.getOperand(index); };
    const auto stride = [&](unsigned index) { return stride_of(operand(index)); };
    if (isa<SExtInst, ZExtInst>(instruction)) last_of(operand(0), isa<SExtInst>(instruction));
    if (isa<CastInst>(instruction)) return builder_.CreateSExtOrTrunc(stride(0), instruction.getType());
    switch (instruction.getOpcode()) {
      case Instruction::Add: return builder_.CreateAdd(stride(0), stride(1));
      case Instruction::Sub: return builder_.CreateSub(stride(0), stride(1));
      case Instruction::Shl: return builder_.CreateShl(stride(0), operand(1));
      case Instruction::Select: return builder_.CreateSelect(operand(0), stride(1), stride(2));
      case Instruction::Mul:
        return is_linear(operand(0)) ? builder_.CreateMul(stride(0), operand(1))
                                     : builder_.CreateMul(operand(0), stride(1));
      default: return stride(0);
    }
  }

  void follow(Instruction &instruction) {
    if (may_overflow(instruction)) require_no_overflow(instruction);
    instruction.dropPoisonGeneratingFlags();
    if (any_of(instruction.operand_values(), [&](const Value *operand) { return is_linear(operand); })) {
      if (auto *comparison = dyn_cast<ICmpInst>(&instruction)) require_same(*comparison);
      if (any_division_of(instruction)) require_one_quotient(instruction);
    }
    if (!is_linear(&instruction)) return;
    Value *stride = make_stride(instruction);
    strides_[&instruction] = stride;
  }

  Function &plan_;
  Sites &sites_;
  const Variations variations_;
  Builder builder_;
  DenseMap<const Value *, Value *> strides_; // of linear values
  SmallVector<std::pair<PHINode *, PHINode *>> phis_;
  BasicBlock *refusal_ = nullptr;
  Value *list_ = nullptr, *count_ = nullptr, *thread_count_ = nullptr;
};

void expand_clamps(Function &function) {
  for (MinMaxIntrinsic *clamp : instructions_of<MinMaxIntrinsic>(function)) {
    Builder builder(clamp);
    Value *is_left = builder.CreateICmp(clamp->getPredicate(), clamp->getLHS(), clamp->getRHS());
    replace_instruction(*clamp, builder.CreateSelect(is_left, clamp->getLHS(), clamp->getRHS()));
  }
}

Function *make_body(Function &entry, Sites &sites) {
  ValueToValueMapTy copies;
  Function *body = CloneFunction(&entry, copies);
  for (const Access access : accesses_of(*body)) access.drop();
  lower_function(*body, sites, Checking::unshadowed);
  return body;
}

} // namespace

std::optional<Row> make_row(Function &entry, Sites &sites) {
  EliminateUnreachableBlocks(entry);
  const auto accesses = accesses_of(entry);
  if (accesses.empty() || accesses.size() > most_sites || entry.getInstructionCount() > most_instructions ||
      !all_of(instructions(entry), is_simple)) {
    return std::nullopt;
  }
  ValueToValueMapTy copies;
  Function *copy = CloneFunction(&entry, copies);
  Function *plan = Function::Create(FunctionType::get(Type::getInt1Ty(entry.getContext()), false),
                                    GlobalValue::InternalLinkage, "check.plan", entry.getParent());
  plan->splice(plan->begin(), copy);
  copy->eraseFromParent();
  expand_clamps(*plan);
  Planner planner(*plan, sites);
  if (!planner.knows_addresses()) {
    plan->eraseFromParent();
    return std::nullopt;
  }
  // Lowering the body ends the numbers of sites, and the plan needs those that the entry will keep.
  Function *body = make_body(entry, sites);
  DenseMap<const Value *, Value *> places;
  for (const Access access : accesses) {
    Builder builder(&access.call());
    places[copies[&access.call()]] = sites.place_of(builder, access.call());
  }
  planner.build(places);
  return Row{plan, body};
}

} // namespace tenon
