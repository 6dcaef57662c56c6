// Turns a region's control flow into that of a vector of threads.
//
// A uniform branch stays a branch. After a divergent one each way runs in turn, under a mask, if any thread takes it.
// Blocks are emitted down the dominator tree, each inside the test for its dominator, so that the instructions' values
// need no phi. An edge leaves its mask, and the values of its target's phis, in variables, which LLVM later promotes.
// A divergent loop goes round until no thread does, and its exits collect the threads that have left.
#include "compiler/loops/widener.h"

namespace tenon {
namespace {

class Lineariser {
 public:
  Lineariser(const Graph &graph, const Shapes &shapes, Widener &widener)
      : graph_(graph), shapes_(shapes), widener_(widener), builder_(widener.builder) {
    for (BasicBlock *block : drop_begin(graph.order, 2)) {
      BasicBlock *dominator = graph.dominators.getNode(block)->getIDom()->getBlock();
      const Loop *left = nullptr;
      for (const Loop *loop = graph.loops.getLoopFor(dominator); loop && !loop->contains(block);
           loop = loop->getParentLoop())
        left = loop;
      if (left) {
        after_loop_[left].push_back(block);
      } else if (!is_emitted_on_edge(*dominator, *block)) {
        after_block_[dominator].push_back(block);
      }
    }
  }

  void emit_block(BasicBlock &block, Value *mask) {
    if (succ_empty(&block)) return;
    const SmallVector<BasicBlock *> joins = after_block_.lookup(&block);
    const unsigned open_count = prepare(joins);
    widener_.emit(block, mask);
    emit_branch(cast<BranchInst>(*block.getTerminator()), mask);
    emit_joins(joins, mask, open_count);
  }

 private:
  struct Join {
    AllocaInst *is_reached, *mask;
    SmallVector<AllocaInst *> phis{};
    SmallVector<Value *> edge_masks{}; // of the edges that have been emitted
    unsigned loop_depth;               // at which its variables were set up
  };

  bool is_emitted_on_edge(const BasicBlock &from, const BasicBlock &to) const {
    if (graph_.loops.isLoopHeader(&to)) return !graph_.is_back_edge(&from, &to);
    return to.getSinglePredecessor() && graph_.loops.getLoopFor(&from) == graph_.loops.getLoopFor(&to);
  }

  Value *value_for(PHINode &phi, Value *value) {
    return shapes_.of(&phi).is_linear() ? widener_.lane_0(value) : widener_.vector(value);
  }
  Value *load(AllocaInst *variable) { return builder_.CreateLoad(variable->getAllocatedType(), variable); }
  Value *spelled_out(Value *mask) const { return mask ? mask : Constant::getAllOnesValue(widener_.mask_type()); }

  void clear(Join &join) {
    builder_.CreateStore(builder_.getFalse(), join.is_reached);
    builder_.CreateStore(Constant::getNullValue(widener_.mask_type()), join.mask);
    for (AllocaInst *variable : join.phis)
      builder_.CreateStore(UndefValue::get(variable->getAllocatedType()), variable);
  }

  // Returns how many edges lead to blocks that are yet to be emitted.
  unsigned prepare(ArrayRef<BasicBlock *> blocks) {
    for (BasicBlock *block : blocks) {
      Join join{create_variable(builder_, builder_.getInt1Ty(), "reached"),
                create_variable(builder_, widener_.mask_type(), "mask"),
                {},
                {},
                loop_depth_};
      for (PHINode &phi : block->phis()) {
        join.phis.push_back(create_variable(
            builder_, shapes_.of(&phi).is_linear() ? phi.getType() : widener_.vector_type(phi.getType()),
            phi.getName()));
      }
      clear(join);
      joins_[block] = std::move(join);
    }
    return open_count_;
  }

  void note_edge(BasicBlock &from, BasicBlock &to, Value *mask) {
    Join &join = joins_[&to];
    const bool is_header = graph_.loops.isLoopHeader(&to);
    const bool keeps_others =
        !is_header && shapes_.is_divergent_join(to) && (!join.edge_masks.empty() || join.loop_depth != loop_depth_);
    builder_.CreateStore(builder_.getTrue(), join.is_reached);
    builder_.CreateStore(is_header ? spelled_out(mask) : builder_.CreateOr(spelled_out(mask), load(join.mask)),
                         join.mask);
    for (const auto &[phi, variable] : zip(to.phis(), join.phis)) {
      Value *value = value_for(phi, phi.getIncomingValueForBlock(&from));
      builder_.CreateStore(keeps_others ? widener_.blend(mask, value, load(variable)) : value, variable);
    }
    join.edge_masks.push_back(mask);
    open_count_++;
  }

  void take_edge(BasicBlock &from, BasicBlock &to, Value *mask) {
    if (!is_emitted_on_edge(from, to)) return note_edge(from, to, mask);
    if (graph_.loops.isLoopHeader(&to)) return emit_loop(*graph_.loops.getLoopFor(&to), mask);
    for (PHINode &phi : to.phis()) widener_.define(phi, value_for(phi, phi.getIncomingValue(0)));
    emit_block(to, mask);
  }

  void emit_if(
      Value *condition, function_ref<void()> emit_way, function_ref<void()> otherwise = [] {}) {
    widener_.either(
        condition,
        [&]() -> Value * {
          emit_way();
          return nullptr;
        },
        [&]() -> Value * {
          otherwise();
          return nullptr;
        });
  }

  void emit_branch(BranchInst &branch, Value *mask) {
    BasicBlock &from = *branch.getParent();
    if (branch.isUnconditional()) return take_edge(from, *branch.getSuccessor(0), mask);
    if (!shapes_.has_divergent_branch(from)) {
      return emit_if(
          widener_.lane_0(branch.getCondition()), [&] { take_edge(from, *branch.getSuccessor(0), mask); },
          [&] { take_edge(from, *branch.getSuccessor(1), mask); });
    }
    Value *condition = widener_.vector(branch.getCondition());
    for (const unsigned way : {0U, 1U}) {
      BasicBlock &to = *branch.getSuccessor(way);
      Value *taken = way ? builder_.CreateNot(condition) : condition;
      // A mask that is a value of its own tells emit_joins that threads have parted.
      taken = builder_.Insert(BinaryOperator::CreateAnd(taken, spelled_out(mask)));
      if (is_emitted_on_edge(from, to)) {
        emit_if(widener_.any(taken), [&] { take_edge(from, to, taken); });
      } else {
        note_edge(from, to, taken);
      }
    }
  }

  void enter(BasicBlock &block) {
    const Join &join = joins_[&block];
    for (const auto &[phi, variable] : zip(block.phis(), join.phis)) widener_.define(phi, load(variable));
  }

  // `open_count` is what prepare returned. If no edge since then leads further on, all of `mask` comes to the block.
  void emit_joins(ArrayRef<BasicBlock *> blocks, Value *mask, unsigned open_count) {
    for (BasicBlock *block : blocks) {
      const Join join = joins_[block];
      open_count_ -= unsigned(join.edge_masks.size());
      const auto emit_for = [&](Value *arrived) {
        enter(*block);
        emit_block(*block, arrived);
      };
      if (open_count_ == open_count) {
        emit_for(mask);
      } else if (all_of(join.edge_masks, [&](Value *edge) { return edge == mask; })) {
        emit_if(load(join.is_reached), [&] { emit_for(mask); });
      } else {
        Value *arrived = load(join.mask);
        emit_if(widener_.any(arrived), [&] { emit_for(arrived); });
      }
    }
  }

  void emit_loop(const Loop &loop, Value *mask) {
    BasicBlock *header = loop.getHeader();
    const SmallVector<BasicBlock *> joins = after_loop_.lookup(&loop);
    const unsigned open_count = prepare(joins);
    prepare(header);
    note_edge(*loop.getLoopPreheader(), *header, mask);
    open_count_--;

    BasicBlock *start = BasicBlock::Create(header->getContext(), "loop", header->getParent());
    builder_.CreateBr(start);
    builder_.SetInsertPoint(start);
    const bool is_divergent = shapes_.is_divergent(loop);
    Value *going_round = is_divergent ? load(joins_[header].mask) : mask;
    enter(*header);
    clear(joins_[header]);
    loop_depth_++;
    emit_block(*header, going_round);
    loop_depth_--;
    open_count_--;

    BasicBlock *after = BasicBlock::Create(header->getContext(), "", header->getParent());
    // Threads that part in a loop which is not divergent either meet again, or all leave it.
    const Join &again = joins_[header];
    builder_.CreateCondBr(again.edge_masks.back() == mask ? load(again.is_reached) : widener_.any(load(again.mask)),
                          start, after);
    builder_.SetInsertPoint(after);
    emit_joins(joins, mask, open_count);
  }

  const Graph &graph_;
  const Shapes &shapes_;
  Widener &widener_;
  Builder &builder_;
  DenseMap<const BasicBlock *, SmallVector<BasicBlock *>> after_block_; // what it dominates, and no one edge leads to
  DenseMap<const Loop *, SmallVector<BasicBlock *>> after_loop_;        // what lies outside, with its dominator inside
  DenseMap<const BasicBlock *, Join> joins_;
  unsigned open_count_ = 0, loop_depth_ = 0;
};

} // namespace

void linearise(const Graph &graph, const Shapes &shapes, Widener &widener, Value *mask) {
  Lineariser(graph, shapes, widener).emit_block(*graph.order[1], mask);
}

} // namespace tenon
