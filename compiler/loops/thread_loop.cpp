// Puts a region into a loop over its active threads.
//
// Assumes outline_regions. The loop goes row by row, and along a row span by span (spans.h). A span runs as full
// vectors, and then as one masked vector, which takes it across the boundary that ended it. Where spans stay short, or
// vectors would not gain, threads run one by one, through the region's own blocks.
#include "compiler/loops/loops.h"
#include "compiler/loops/widener.h"

namespace tenon {
namespace {

// In instructions. A longer region has only its masked form.
constexpr unsigned most_for_two_forms = 3000;
constexpr unsigned most_for_unswitching = 40;

// To start a new span costs more than to run this many vectors masked.
constexpr unsigned few_vectors = 4;

// Threads run one by one for twice as long each time that a span is short, up to this many.
constexpr unsigned most_scalar_threads = 256;

class ThreadLoop {
 public:
  ThreadLoop(const Work &work, const Graph &graph, bool is_first_region)
      : work_(work),
        graph_(graph),
        builder_(graph.function.getContext()),
        done_(graph.order.back()),
        size_(graph.function.getInstructionCount()),
        is_first_region_(is_first_region) {}

  // Without `spans`, the loop is scalar.
  void emit(const Spans *spans) {
    BasicBlock *once = graph_.order.front();
    BasicBlock *start = add_block("start");
    builder_.SetInsertPoint(start);
    emit_rows([&](const Position &first, Value *most_threads) {
      return spans ? emit_span(*spans, first, most_threads) : emit_scalar(first, most_threads);
    });
    builder_.CreateBr(done_);
    once->getTerminator()->setSuccessor(0, start);
    if (scalar_) connect_scalar_blocks();
    EliminateUnreachableBlocks(graph_.function);
  }

 private:
  struct ScalarLoop {
    BasicBlock *enter, *latch;
    Position position;
  };

  BasicBlock *add_block(const Twine &name = "") {
    return BasicBlock::Create(builder_.getContext(), name, &graph_.function);
  }
  Value *minimum(Value *one, Value *other) { return builder_.CreateBinaryIntrinsic(Intrinsic::umin, one, other); }
  Value *load(AllocaInst *variable) { return builder_.CreateLoad(variable->getAllocatedType(), variable); }
  Value *field(size_t offset) {
    return builder_.CreateLoad(builder_.getInt32Ty(),
                               address_in(work_.module(), Area::block, offsetof(tn_cpu_block, loops) + offset));
  }

  AllocaInst *variable(Value *first, const Twine &name) {
    AllocaInst *made = create_variable(builder_, first->getType(), name);
    builder_.CreateStore(first, made);
    return made;
  }

  // `body` returns whether to go round again.
  void repeat(const Twine &name, function_ref<Value *()> body) {
    BasicBlock *start = add_block(name);
    builder_.CreateBr(start);
    builder_.SetInsertPoint(start);
    Value *goes_on = body();
    BasicBlock *after = add_block();
    BranchInst *back = builder_.CreateCondBr(goes_on, start, after);
    LLVMContext &context = builder_.getContext();
    MDNode *hints = MDNode::getDistinct(
        context, {nullptr, MDNode::get(context, MDString::get(context, "llvm.loop.disable_nonforced"))});
    hints->replaceOperandWith(0, hints);
    back->setMetadata(LLVMContext::MD_loop, hints);
    builder_.SetInsertPoint(after);
  }

  void when(Value *condition, function_ref<void()> body) {
    BasicBlock *inside = add_block();
    BasicBlock *after = add_block();
    builder_.CreateCondBr(condition, inside, after);
    builder_.SetInsertPoint(inside);
    body();
    builder_.CreateBr(after);
    builder_.SetInsertPoint(after);
  }

  // A region that knows its threads only by rank has them all in one row.
  bool has_rows() const {
    return any_of(graph_.order, [](const BasicBlock *block) {
      return any_of(*block, [](const Instruction &each) {
        return needs_position(each) || index_of(&each).value_or(__TENON_RANK) < __TENON_RANK;
      });
    });
  }

  // `run` does some of the threads that are left in a row, from the first on, and returns how many.
  void emit_rows(function_ref<Value *(const Position &, Value *)> run) {
    const auto first = [&](size_t offset) { return is_first_region_ ? builder_.getInt32(0) : field(offset); };
    const size_t index = offsetof(tn_cpu_loops, first_index);
    AllocaInst *x = variable(first(index + offsetof(tn_cpu_xyz, x)), "x");
    AllocaInst *y = variable(first(index + offsetof(tn_cpu_xyz, y)), "y");
    AllocaInst *z = variable(first(index + offsetof(tn_cpu_xyz, z)), "z");
    AllocaInst *rank = variable(first(offsetof(tn_cpu_loops, first)), "rank");
    Value *end = field(offsetof(tn_cpu_loops, end));
    Value *width = has_rows() ? field(offsetof(tn_cpu_loops, width)) : nullptr;
    is_dense_ =
        is_first_region_ ? builder_.getTrue() : builder_.CreateIsNotNull(field(offsetof(tn_cpu_loops, is_dense)));
    patience_ = variable(builder_.getInt32(1), "patience");
    leading_count_ = variable(builder_.getInt32(0), "leading_count");

    const auto run_row = [&](Value *row_end) {
      repeat("span", [&] {
        Value *count = run({load(x), load(y), load(z), load(rank)}, builder_.CreateSub(row_end, load(rank)));
        builder_.CreateStore(builder_.CreateAdd(load(x), count), x);
        builder_.CreateStore(builder_.CreateAdd(load(rank), count), rank);
        return builder_.CreateICmpNE(load(rank), row_end);
      });
    };
    if (!width) return run_row(end);
    repeat("row", [&] {
      Value *row_end = builder_.CreateAdd(load(rank), builder_.CreateSub(width, load(x)));
      run_row(is_first_region_ ? row_end : minimum(row_end, end));
      Value *next_y = builder_.CreateAdd(load(y), builder_.getInt32(1));
      Value *ends_plane = builder_.CreateICmpEQ(next_y, create_index(builder_, __TENON_BLOCK_SIZE_Y));
      builder_.CreateStore(builder_.getInt32(0), x);
      builder_.CreateStore(builder_.CreateSelect(ends_plane, builder_.getInt32(0), next_y), y);
      builder_.CreateStore(builder_.CreateAdd(load(z), builder_.CreateZExt(ends_plane, builder_.getInt32Ty())), z);
      return builder_.CreateICmpNE(load(rank), end);
    });
  }

  // Whether each of the threads from `rank` on is active, where `type` is i16 or a vector of them.
  Value *are_active(Type *type, Value *rank) {
    Value *waiting = address_in(work_.module(), Area::block, offsetof(tn_cpu_block, loops.waiting));
    Value *address =
        builder_.CreateGEP(builder_.getInt16Ty(), waiting, builder_.CreateZExt(rank, builder_.getInt64Ty()));
    return builder_.CreateIsNull(builder_.CreateAlignedLoad(type, address, Align(sizeof(int16_t))));
  }

  Value *emit_scalar(const Position &first, Value *count) {
    AllocaInst *distance = variable(builder_.getInt32(0), "distance");
    repeat("thread", [&] {
      const Position position{builder_.CreateNSWAdd(first.x, load(distance)), first.y, first.z,
                              builder_.CreateNSWAdd(first.rank, load(distance))};
      BasicBlock *check = add_block();
      scalar_ = {add_block(), add_block(), position};
      builder_.CreateCondBr(is_dense_, scalar_->enter, check);
      builder_.SetInsertPoint(check);
      builder_.CreateCondBr(are_active(builder_.getInt16Ty(), position.rank), scalar_->enter, scalar_->latch);
      builder_.SetInsertPoint(scalar_->latch);
      builder_.CreateStore(builder_.CreateNSWAdd(load(distance), builder_.getInt32(1)), distance);
      return builder_.CreateICmpNE(load(distance), count);
    });
    return count;
  }

  // It comes last, as the vector forms are made from these blocks.
  void connect_scalar_blocks() {
    Builder(scalar_->enter).CreateBr(graph_.order[1]);
    for (BasicBlock *block : drop_end(drop_begin(graph_.order))) {
      block->getTerminator()->replaceSuccessorWith(done_, scalar_->latch);
      for (Instruction &instruction : make_early_inc_range(*block)) {
        Builder builder(&instruction);
        if (needs_position(instruction)) store_position(builder, scalar_->position);
        if (!is_thread_index(&instruction)) continue;
        const __tenon_which which = *index_of(&instruction);
        replace_instruction(instruction,
                            which == __TENON_VECTOR_LANE ? builder.getInt32(0) : scalar_->position.of(which));
      }
    }
  }

  void emit_full_vectors(const Spans &spans, const Span &span, Value *count) {
    Value *end = builder_.CreateZExt(count, builder_.getInt64Ty());
    AllocaInst *distance = variable(builder_.getInt64(0), "distance");
    repeat("full", [&] {
      Widener widener(builder_, work_.program.target, work_.width, spans.full_shapes(), span, load(distance));
      linearise(graph_, spans.full_shapes(), widener, nullptr);
      builder_.CreateStore(builder_.CreateNUWAdd(load(distance), builder_.getInt64(work_.width)), distance);
      return builder_.CreateICmpNE(load(distance), end);
    });
  }

  // A short loop with one test is made once for each outcome.
  void emit_full_form(const Spans &spans, Span span, Value *count) {
    SmallVector<Value *> open_tests;
    for (const auto &[test, outcome] : spans.fixed_tests()) {
      if (outcome) span.origins[test] = builder_.getInt1(*outcome);
      if (!outcome) open_tests.push_back(test);
    }
    if (open_tests.size() != 1 || size_ > most_for_unswitching) return emit_full_vectors(spans, span, count);
    Value *test = open_tests.front();
    Value *outcome = builder_.CreateFreeze(span.origins.count(test) ? span.origins[test] : test);
    for (const bool value : {true, false}) {
      span.origins[test] = builder_.getInt1(value);
      when(value ? outcome : builder_.CreateNot(outcome), [&] { emit_full_vectors(spans, span, count); });
    }
  }

  // One vector, from the count that is done on; or, if `runs_to_end`, the rest of the span.
  void emit_masked_vectors(const Spans &spans, const Span &span, AllocaInst *done, Value *runs_to_end) {
    repeat("masked", [&] {
      Value *distance = load(done);
      Value *count = minimum(builder_.CreateSub(span.masked_count, distance), builder_.getInt32(work_.width));
      Widener widener(builder_, work_.program.target, work_.width, spans.masked_shapes(), span,
                      builder_.CreateZExt(distance, builder_.getInt64Ty()));
      Value *mask = widener.lanes_below(count);
      if (is_first_region_) {
        linearise(graph_, spans.masked_shapes(), widener, mask);
      } else {
        Value *active =
            are_active(widener.vector_type(builder_.getInt16Ty()), builder_.CreateAdd(span.first.rank, distance));
        mask = builder_.CreateAnd(mask, widener.to_mask(active));
        when(widener.any(mask), [&] { linearise(graph_, spans.masked_shapes(), widener, mask); });
      }
      builder_.CreateStore(builder_.CreateAdd(distance, count), done);
      return builder_.CreateAnd(runs_to_end, builder_.CreateICmpNE(load(done), span.masked_count));
    });
  }

  Value *emit_vectors(const Spans &spans, const Span &span) {
    const bool has_full_form = size_ <= most_for_two_forms;
    AllocaInst *done = variable(span.full_count, "done");
    when(span.has_work, [&] {
      Value *takes_full = has_full_form ? is_dense_ : builder_.getFalse();
      Value *full_count = builder_.CreateSelect(
          takes_full, builder_.CreateAnd(span.full_count, builder_.getInt32(~(work_.width - 1))), builder_.getInt32(0));
      builder_.CreateStore(full_count, done);
      if (has_full_form) when(builder_.CreateIsNotNull(full_count), [&] { emit_full_form(spans, span, full_count); });
      when(builder_.CreateICmpNE(full_count, span.masked_count), [&] {
        Value *is_nearly_done = builder_.CreateICmpULE(builder_.CreateSub(span.masked_count, full_count),
                                                       builder_.getInt32(few_vectors * work_.width));
        emit_masked_vectors(spans, span, done, builder_.CreateOr(builder_.CreateNot(takes_full), is_nearly_done));
      });
    });
    return load(done);
  }

  // Clamped and periodic neighbours make short spans at the ends of a row, where the scalar form is quicker than
  // finding them. So a row starts with as many threads in that form as the last one did.
  Value *emit_vectors_or_scalars(const Spans &spans, const Position &first, Value *most_threads) {
    Value *one = builder_.getInt32(1);
    Value *starts_row = builder_.CreateIsNull(first.x);
    Value *foreseen = builder_.CreateSelect(
        builder_.CreateICmpULE(most_threads, builder_.getInt32(2)), most_threads,
        builder_.CreateSelect(starts_row, minimum(load(leading_count_), most_threads), builder_.getInt32(0)));
    AllocaInst *scalar_count = variable(foreseen, "scalar_count");
    AllocaInst *done = variable(foreseen, "done");
    when(builder_.CreateIsNull(foreseen), [&] {
      const Span span = spans.start(builder_, first, most_threads);
      Value *is_short =
          builder_.CreateICmpULT(span.masked_count, minimum(most_threads, builder_.getInt32(work_.width / 2)));
      when(is_short, [&] {
        Value *count =
            builder_.CreateBinaryIntrinsic(Intrinsic::umax, span.masked_count, minimum(load(patience_), most_threads));
        builder_.CreateStore(count, scalar_count);
        builder_.CreateStore(count, done);
        builder_.CreateStore(builder_.CreateSelect(starts_row, span.masked_count, load(leading_count_)),
                             leading_count_);
        builder_.CreateStore(minimum(builder_.CreateShl(load(patience_), one), builder_.getInt32(most_scalar_threads)),
                             patience_);
      });
      when(builder_.CreateNot(is_short), [&] {
        builder_.CreateStore(one, patience_);
        builder_.CreateStore(emit_vectors(spans, span), done);
      });
    });
    when(builder_.CreateIsNotNull(load(scalar_count)), [&] { emit_scalar(first, load(scalar_count)); });
    return load(done);
  }

  Value *emit_span(const Spans &spans, const Position &first, Value *most_threads) {
    if (spans.can_stay_short()) return emit_vectors_or_scalars(spans, first, most_threads);
    return emit_vectors(spans, spans.start(builder_, first, most_threads));
  }

  const Work &work_;
  const Graph &graph_;
  Builder builder_;
  BasicBlock *done_;
  unsigned size_;
  bool is_first_region_; // which runs for the whole block
  Value *is_dense_ = nullptr;
  AllocaInst *patience_ = nullptr; // the fewest threads to run one by one at the next short span
  AllocaInst *leading_count_ = nullptr;
  std::optional<ScalarLoop> scalar_;
};

bool is_same_for_all_threads(Function &function) {
  const Graph graph(function);
  const Shapes shapes = Shapes::in_block(graph);
  return all_of(instructions(function),
                [&](const Instruction &instruction) { return shapes.is_uniform(&instruction); });
}

void prepare_for_vectors(Work &work, Function &function) {
  {
    const Graph graph(function);
    widen_indices(graph, Spans(graph, work.width).best_shapes());
  }
  work.optimiser.run(function, "early-cse,adce");
  simplify_loops(function, work.optimiser);
}

} // namespace

std::string make_thread_loop(Work &work, Region &region) {
  Function &function = *region.function;
  const Options &options = work.program.options;
  if (is_same_for_all_threads(function)) return "";
  if (has_vectors(work)) prepare_for_vectors(work, function);
  const Graph graph(function);
  std::optional<Spans> spans;
  std::string objection = work.width == 1 ? "`vector_width` is 1" : "its blocks are too small for vectors";
  if (has_vectors(work)) {
    spans.emplace(graph, work.width);
    objection =
        objection_to_vectors(graph, spans->full_shapes(), work.program.target, work.width, !options.vector_width);
  }
  if (objection.empty() || graph.loops.empty()) function.addFnAttr(vectorised_attribute);
  ThreadLoop(work, graph, &region == &work.regions.front()).emit(objection.empty() ? &*spans : nullptr);
  work.optimiser.run(function, "mem2reg");
  return objection;
}

} // namespace tenon
