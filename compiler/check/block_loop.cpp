// Makes the entry of a checked kernel run all the threads of a block, which spares each a switch of stacks.
//
// The threads run in rounds. In each, every thread that has not ended goes on from its barrier to its next, and notes
// which that is. That is the order that fibers would have. What a thread needs after a barrier is computed again, or
// kept in an array by rank.
//
// Assumes that it waits only at barriers, and that its local variables have a constant size. Leaves no wait, and no
// index of the thread as a primitive.
#include "compiler/check/sites.h"
#include "compiler/loops/shapes.h"

namespace tenon {
namespace {

constexpr unsigned most_recomputed_depth = 4;

bool reads_thread(Function &entry) {
  return any_of(reachable_from(entry), [](const GlobalObject *object) { return area_of(object) == Area::thread; });
}

class BlockLoop {
 public:
  BlockLoop(Function &entry, Sites &sites, unsigned most_threads)
      : entry_(entry),
        sites_(sites),
        most_threads_(most_threads),
        builder_(entry.getContext()),
        locals_(instructions_of<AllocaInst>(entry)),
        calls_(instructions_of<CallInst>(entry)),
        body_(&entry.getEntryBlock()),
        head_(add_block(body_)),
        round_(add_block(head_)),
        start_(add_block(round_)),
        latch_(add_block()),
        step_(add_block()) {}

  void build(std::optional<Row> row, bool stores_index) {
    const auto exits = instructions_of<ReturnInst>(entry_);
    const bool has_barriers = any_of(calls_, [](const CallInst *call) { return is_meeting(*call); });
    start_round(stores_index);
    if (has_barriers) cut_at_barriers();
    if (!has_barriers) builder_.CreateBr(body_);
    for (ReturnInst *exit : exits) leave_at(*exit, TN_CHECK_ENDED);
    set_indices(indices_[__TENON_THREAD_X], indices_[__TENON_RANK]);
    end_round();
    if (row) try_rows(*row);
    for (AllocaInst *local : locals_) {
      if (!has_barriers) local->moveBefore(*start_, start_->begin());
      if (has_barriers) give_each_thread(*local);
    }
    if (has_barriers) carry_values();
  }

 private:
  BasicBlock *add_block(BasicBlock *before = nullptr) {
    return BasicBlock::Create(entry_.getContext(), "", &entry_, before);
  }

  AllocaInst *add_array(Type *type) {
    return Builder(start_, start_->begin()).CreateAlloca(ArrayType::get(type, most_threads_));
  }

  Value *own_element(Builder &builder, AllocaInst *array) {
    return builder.CreateGEP(array->getAllocatedType()->getArrayElementType(), array, wide_rank_);
  }

  void start_round(bool stores_index) {
    builder_.SetInsertPoint(start_);
    sizes_[0] = create_index(builder_, __TENON_BLOCK_SIZE_X);
    sizes_[1] = create_index(builder_, __TENON_BLOCK_SIZE_Y);
    sizes_[2] =
        builder_.CreateMul(builder_.CreateMul(sizes_[0], sizes_[1]), create_index(builder_, __TENON_BLOCK_SIZE_Z));
    self_ = sites_.in_common(builder_, offsetof(tn_check_common, self));
    builder_.CreateBr(round_);
    Builder(round_).CreateBr(head_);
    builder_.SetInsertPoint(head_);
    for (PHINode *&index : indices_) {
      index = builder_.CreatePHI(builder_.getInt32Ty(), 2);
      index->addIncoming(builder_.getInt32(0), round_);
    }
    wide_rank_ = builder_.CreateZExt(indices_[__TENON_RANK], builder_.getInt64Ty());
    for (unsigned which = 0; stores_index && which <= __TENON_RANK; which++)
      builder_.CreateStore(indices_[which], address_of_index(*entry_.getParent(), __tenon_which(which)));
  }

  // In the code that has come into the entry since the last call.
  void set_indices(Value *x, Value *rank) {
    Value *const indices[] = {x, indices_[__TENON_THREAD_Y], indices_[__TENON_THREAD_Z], rank};
    for (CallInst *call : instructions_of<CallInst>(entry_)) {
      const std::optional<__tenon_which> which = index_of(call);
      if (which && *which <= __TENON_RANK) replace_instruction(*call, indices[*which]);
    }
  }

  void move_self(Value *thread_count) {
    Value *step = builder_.CreateShl(builder_.CreateZExt(thread_count, builder_.getInt64Ty()), TN_CHECK_THREAD_SHIFT);
    builder_.CreateStore(builder_.CreateAdd(builder_.CreateLoad(builder_.getInt64Ty(), self_), step), self_);
  }

  void leave_at(Instruction &exit, uint32_t state) {
    Builder builder(&exit);
    if (states_) builder.CreateStore(builder.getInt32(state), own_element(builder, states_));
    ReplaceInstWithInst(&exit, BranchInst::Create(latch_));
  }

  // The hook `meet` has the site and the bit of the barrier that follows it. A table for `end_round` gets them instead.
  void cut_at_barriers() {
    states_ = add_array(builder_.getInt32Ty());
    Builder(start_->getTerminator())
        .CreateMemSet(states_, builder_.getInt8(0), most_threads_ * sizeof(uint32_t), Align(1));
    SwitchInst *choice =
        builder_.CreateSwitch(builder_.CreateLoad(builder_.getInt32Ty(), own_element(builder_, states_)), latch_);
    choice->addCase(builder_.getInt32(0), body_);
    barriers_.resize(2);
    for (CallInst *call : calls_) {
      if (hook_of(call) == HOOK(meet)) {
        barriers_.end()[-2] = cast<ConstantInt>(call->getArgOperand(0))->getZExtValue();
        barriers_.back() = cast<ConstantInt>(call->getArgOperand(1))->getZExtValue();
        call->eraseFromParent();
      } else if (is_meeting(*call)) {
        BasicBlock *before = call->getParent();
        const auto state = uint32_t(barriers_.size() / 2);
        choice->addCase(builder_.getInt32(state), before->splitBasicBlock(call));
        leave_at(*before->getTerminator(), state);
        replace_instruction(*call, Constant::getNullValue(call->getType()));
        barriers_.resize(barriers_.size() + 2);
      }
    }
  }

  void end_round() {
    BasicBlock *next = add_block();
    BasicBlock *last = add_block();
    Builder(latch_).CreateBr(step_);
    builder_.SetInsertPoint(step_);
    for (const auto &[ended, index] : zip(ended_, indices_)) {
      ended = builder_.CreatePHI(builder_.getInt32Ty(), 2);
      ended->addIncoming(index, latch_);
    }
    Value *rank = builder_.CreateAdd(ended_[__TENON_RANK], builder_.getInt32(1));
    builder_.CreateCondBr(builder_.CreateICmpEQ(rank, sizes_[2]), last, next, rarely(entry_.getContext()));
    builder_.SetInsertPoint(next);
    Value *carry = builder_.getTrue();
    for (const auto &[index, ended, size] : zip(indices_, ended_, sizes_)) {
      Value *raised = builder_.CreateAdd(ended, builder_.CreateZExt(carry, builder_.getInt32Ty()));
      carry = builder_.CreateICmpEQ(raised, size);
      index->addIncoming(builder_.CreateSelect(carry, builder_.getInt32(0), raised), next);
    }
    indices_[__TENON_RANK]->addIncoming(rank, next);
    move_self(builder_.getInt32(1));
    builder_.CreateBr(head_);

    builder_.SetInsertPoint(last);
    if (states_) {
      Constant *barriers = ConstantDataArray::get(entry_.getContext(), barriers_);
      auto *table =
          new GlobalVariable(*entry_.getParent(), barriers->getType(), true, GlobalValue::PrivateLinkage, barriers);
      Value *goes_on =
          sites_.call_hook(builder_, HOOK(end_round), builder_.getInt64(0), {states_, table}, builder_.getInt64Ty());
      BasicBlock *end = add_block();
      builder_.CreateCondBr(builder_.CreateIsNull(goes_on), end, round_);
      builder_.SetInsertPoint(end);
    }
    builder_.CreateRetVoid();
  }

  void inline_part(CallInst &call, Value *x, Value *rank) {
    Function *part = call.getCalledFunction();
    InlineFunctionInfo info;
    InlineFunction(call, info, false, nullptr, false);
    part->eraseFromParent();
    set_indices(x, rank);
  }

  // The first thread of each row asks the plan. If that agrees, the row runs in a loop of its own.
  void try_rows(Row row) {
    BasicBlock *planning = add_block(body_);
    BasicBlock *running = add_block(body_);
    BasicBlock *next = add_block(body_);
    BasicBlock *done = add_block(body_);
    const bool has_hooks = any_of(instructions(*row.body), [](const Instruction &each) { return hook_of(&each); });
    head_->getTerminator()->eraseFromParent();
    builder_.SetInsertPoint(head_);
    builder_.CreateCondBr(builder_.CreateIsNull(indices_[__TENON_THREAD_X]), planning, body_);
    builder_.SetInsertPoint(planning);
    CallInst *is_recorded = builder_.CreateCall(row.plan);
    builder_.CreateCondBr(is_recorded, running, body_);

    builder_.SetInsertPoint(running);
    PHINode *x = builder_.CreatePHI(builder_.getInt32Ty(), 2);
    Value *rank = builder_.CreateAdd(indices_[__TENON_RANK], x);
    CallInst *thread = builder_.CreateCall(row.body);
    Value *next_x = builder_.CreateAdd(x, builder_.getInt32(1));
    builder_.CreateCondBr(builder_.CreateICmpEQ(next_x, sizes_[0]), done, next, rarely(entry_.getContext()));
    Value *const last[] = {x, indices_[__TENON_THREAD_Y], indices_[__TENON_THREAD_Z], rank};
    for (const auto &[ended, index] : zip(ended_, last)) ended->addIncoming(index, done);
    x->addIncoming(builder_.getInt32(0), planning);
    x->addIncoming(next_x, next);
    builder_.SetInsertPoint(next);
    if (has_hooks) move_self(builder_.getInt32(1));
    builder_.CreateBr(running);
    builder_.SetInsertPoint(done);
    if (!has_hooks) move_self(x);
    builder_.CreateBr(step_);

    inline_part(*is_recorded, builder_.getInt32(0), indices_[__TENON_RANK]);
    inline_part(*thread, x, rank);
  }

  void give_each_thread(AllocaInst &local) {
    const uint64_t bytes = alignTo(variable_bytes(*entry_.getParent(), &local).value_or(0), local.getAlign());
    AllocaInst *array = add_array(ArrayType::get(builder_.getInt8Ty(), bytes));
    array->setAlignment(local.getAlign());
    Builder builder(&local);
    replace_instruction(local, own_element(builder, array));
  }

  bool is_at_hand(const Value *value) const {
    const auto *instruction = dyn_cast<Instruction>(value);
    return !instruction || instruction->getParent() == start_ || instruction->getParent() == head_;
  }

  bool can_recompute(const Value *value, unsigned depth) const {
    if (is_at_hand(value)) return true;
    const auto &instruction = *cast<Instruction>(value);
    const auto *load = dyn_cast<LoadInst>(value);
    if (index_of(value) || is_invariant_load(instruction) ||
        (load && load->hasMetadata(LLVMContext::MD_invariant_load)))
      return true;
    return depth && is_pure(instruction) && !isa<FreezeInst, CallInst>(instruction) &&
           all_of(instruction.operand_values(),
                  [&](const Value *operand) { return can_recompute(operand, depth - 1); });
  }

  Value *recompute(Builder &builder, Value *value) const {
    if (is_at_hand(value)) return value;
    Instruction *copy = cast<Instruction>(value)->clone();
    for (Use &operand : copy->operands()) operand.set(recompute(builder, operand.get()));
    return builder.Insert(copy);
  }

  // Those that a thread can now use in a later round than it made them in.
  void carry_values() {
    const DominatorTree dominators(entry_);
    SmallVector<std::tuple<Instruction *, bool, SmallVector<Use *>>, 0> carried;
    for (Instruction &value : instructions(entry_)) {
      SmallVector<Use *> uses(make_pointer_range(value.uses()));
      erase_if(uses, [&](const Use *use) { return dominators.dominates(&value, *use); });
      if (!uses.empty()) carried.emplace_back(&value, can_recompute(&value, most_recomputed_depth), uses);
    }
    // Copies are made from instructions that still have their own operands.
    SmallVector<std::pair<Use *, Value *>> changes;
    for (const auto &[value, is_recomputed, uses] : carried) {
      AllocaInst *array = is_recomputed ? nullptr : add_array(value->getType());
      Builder builder(value->getParent(), *value->getInsertionPointAfterDef());
      if (array) builder.CreateStore(value, own_element(builder, array));
      DenseMap<const Instruction *, Value *> loaded;
      for (Use *use : uses) {
        auto *phi = dyn_cast<PHINode>(use->getUser());
        Instruction *user = phi ? phi->getIncomingBlock(*use)->getTerminator() : cast<Instruction>(use->getUser());
        Value *&again = loaded[user];
        builder.SetInsertPoint(user);
        if (!again)
          again = array ? builder.CreateLoad(value->getType(), own_element(builder, array)) : recompute(builder, value);
        changes.emplace_back(use, again);
      }
    }
    for (const auto &[use, value] : changes) use->set(value);
  }

  Function &entry_;
  Sites &sites_;
  const unsigned most_threads_;
  Builder builder_;
  const SmallVector<AllocaInst *, 0> locals_;
  const SmallVector<CallInst *, 0> calls_;
  BasicBlock *body_, *head_, *round_, *start_, *latch_, *step_;
  PHINode *indices_[__TENON_RANK + 1] = {};
  PHINode *ended_[__TENON_RANK + 1] = {}; // those of the thread that has just had its turn
  Value *sizes_[3] = {};                  // the last is the count of threads
  Value *wide_rank_ = nullptr, *self_ = nullptr;
  AllocaInst *states_ = nullptr;
  std::vector<uint64_t> barriers_; // as tn_check_barrier_site
};

} // namespace

void loop_over_threads(Function &entry, std::optional<Row> row, Sites &sites, Optimiser &optimiser, bool has_calls,
                       unsigned most_threads) {
  // Most shadows are dead, and would no longer seem so in memory.
  optimiser.run(entry, "mem2reg,instsimplify,adce");
  BlockLoop(entry, sites, most_threads).build(row, has_calls || reads_thread(entry));
}

} // namespace tenon
