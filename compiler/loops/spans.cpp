// Stretches of a row of threads in which a region's index arithmetic is linear.
#include "compiler/loops/spans.h"

namespace tenon {
namespace {

using namespace PatternMatch;

DenseSet<const Instruction *> find_known_at_start(const Graph &graph) {
  DenseSet<const Instruction *> known;
  const auto is_known = [&](const Value *operand) {
    const auto *instruction = dyn_cast<Instruction>(operand);
    return !instruction || instruction->getParent() == graph.order.front() || known.contains(instruction);
  };
  for (const BasicBlock *block : drop_begin(graph.order)) {
    for (const Instruction &instruction : *block) {
      if (!is_pure(instruction) || index_of(&instruction) == __TENON_VECTOR_LANE) continue;
      if (isSafeToSpeculativelyExecute(&instruction) && all_of(instruction.operand_values(), is_known))
        known.insert(&instruction);
    }
  }
  return known;
}

bool has_work(const BasicBlock &block) {
  return any_of(block, [](const Instruction &each) { return each.mayHaveSideEffects(); });
}

// As in a test of the lane in a warp, whose pieces are too short to be worth finding.
bool tests_short_period(const Instruction &instruction) {
  constexpr uint64_t short_period = uint64_t{2} * TN_CPU_WARP_LANES;
  const APInt *constant = nullptr;
  return isa<ICmpInst>(instruction) &&
         match(instruction.getOperand(0),
               m_CombineOr(m_And(m_Value(), m_APInt(constant)),
                           m_CombineOr(m_URem(m_Value(), m_APInt(constant)), m_SRem(m_Value(), m_APInt(constant))))) &&
         constant->ule(short_period);
}

// How far the operand of a piecewise instruction can move from `value` without leaving the piece, without a sign.
struct Room {
  Builder &builder;
  Value *value;
  bool rises;

  Value *zero() const { return Constant::getNullValue(value->getType()); }
  Value *one() const { return ConstantInt::get(value->getType(), 1); }
  Value *up_to(Value *bound) const { return rises ? builder.CreateSub(bound, value) : builder.CreateSub(value, bound); }
  Value *before(Value *bound) const { return builder.CreateSub(up_to(bound), one()); }

  Value *before_wrap(bool is_signed) const {
    const unsigned bits = value->getType()->getIntegerBitWidth();
    const APInt most = is_signed ? APInt::getSignedMaxValue(bits) : APInt::getMaxValue(bits);
    return up_to(builder.getInt(rises ? most : ~most));
  }

  Value *in_comparison(CmpInst::Predicate predicate, Value *bound) const {
    if (ICmpInst::isEquality(predicate))
      return builder.CreateSelect(builder.CreateICmpEQ(value, bound), zero(), before(bound));
    // Of the predicate and its inverse, the one that holds until the value crosses the bound.
    const bool is_less = ICmpInst::isLT(predicate) || ICmpInst::isLE(predicate);
    if (is_less != rises) predicate = CmpInst::getInversePredicate(predicate);
    return builder.CreateSelect(builder.CreateICmp(predicate, value, bound),
                                CmpInst::isStrictPredicate(predicate) ? before(bound) : up_to(bound),
                                before_wrap(CmpInst::isSigned(predicate)));
  }

  Value *in_clamp(CmpInst::Predicate is_chosen, Value *bound) const {
    is_chosen = CmpInst::getNonStrictPredicate(is_chosen);
    return builder.CreateSelect(builder.CreateICmp(is_chosen, value, bound), in_comparison(is_chosen, bound), zero());
  }

  Value *in_division(bool is_signed, Value *divisor) const {
    const auto opcode = is_signed ? Instruction::SRem : Instruction::URem;
    Value *remainder = isa<Constant>(divisor) && !match(divisor, m_CombineOr(m_Zero(), m_AllOnes()))
                           ? builder.CreateBinOp(opcode, value, divisor)
                           : create_division(builder, opcode, value, divisor);
    Value *room = builder.CreateBinaryIntrinsic(
        Intrinsic::umin, builder.CreateSub(builder.CreateSub(divisor, one()), remainder), before_wrap(is_signed));
    if (!is_signed) return room;
    return builder.CreateSelect(
        builder.CreateAnd(builder.CreateIsNotNeg(value), builder.CreateICmpSGT(divisor, zero())), room, zero());
  }

  Value *in_low_bits(Value *low_bits) const { return builder.CreateAnd(builder.CreateNot(value), low_bits); }

  // The piece ends at a carry out of the mask's lowest run of like bits. One that is not constant is taken to end in
  // 1s.
  Value *in_mask(Value *mask) const {
    if (isa<ConstantInt>(mask) && !cast<ConstantInt>(mask)->getValue()[0]) mask = builder.CreateNot(mask);
    return in_low_bits(builder.CreateAnd(mask, builder.CreateNot(builder.CreateAdd(mask, one()))));
  }
};

Value *origin_of(const Span &span, Value *value) {
  return span.origins.lookup(value) ? span.origins.lookup(value) : value;
}

// How many threads after the first stay in the piece, as an i64.
Value *further_threads(Builder &builder, const Span &span, const Instruction &piece, const Shapes &shapes) {
  const auto operand = [&](unsigned number) {
    Value *value = origin_of(span, piece.getOperand(number));
    return value->getType()->isPointerTy() ? builder.CreatePtrToInt(value, builder.getInt64Ty()) : value;
  };
  if (isa<SelectInst>(piece)) {
    Value *takes_linear = shapes.is_uniform(piece.getOperand(2)) ? operand(0) : builder.CreateNot(operand(0));
    return builder.CreateSExt(takes_linear, builder.getInt64Ty());
  }
  const unsigned moving = shapes.is_uniform(piece.getOperand(0));
  const int64_t stride = shapes.of(piece.getOperand(moving)).stride;
  const Room room{builder, operand(moving), stride > 0};
  Value *distance = nullptr;
  if (isa<CastInst>(piece)) {
    distance = room.before_wrap(isa<SExtInst>(piece));
  } else if (const auto *comparison = dyn_cast<ICmpInst>(&piece)) {
    distance =
        room.in_comparison(moving ? comparison->getSwappedPredicate() : comparison->getPredicate(), operand(!moving));
  } else if (const auto *clamp = dyn_cast<MinMaxIntrinsic>(&piece)) {
    distance = room.in_clamp(clamp->getPredicate(), operand(!moving));
  } else if (const std::optional<Instruction::BinaryOps> opcode = any_division_of(piece)) {
    distance = room.in_division(opcode == Instruction::SDiv || opcode == Instruction::SRem, operand(1));
  } else if (piece.isShift()) {
    distance = room.in_low_bits(builder.CreateSub(builder.CreateShl(room.one(), operand(1)), room.one()));
  } else {
    distance = room.in_mask(operand(!moving));
  }
  return builder.CreateUDiv(builder.CreateZExt(builder.CreateFreeze(distance), builder.getInt64Ty()),
                            builder.getInt64(uint64_t(std::abs(stride))));
}

Value *distribute_extension(Builder &builder, Value *value, bool is_signed, const Shapes &shapes, unsigned depth = 0) {
  constexpr unsigned most_depth = 6;
  const auto *operation = dyn_cast<OverflowingBinaryOperator>(value);
  const bool cannot_wrap = isa<BinaryOperator>(value) && operation &&
                           (is_signed ? operation->hasNoSignedWrap() : operation->hasNoUnsignedWrap());
  if (!cannot_wrap || shapes.is_uniform(value) || depth == most_depth)
    return builder.CreateIntCast(value, builder.getInt64Ty(), is_signed);
  Value *left = distribute_extension(builder, operation->getOperand(0), is_signed, shapes, depth + 1);
  Value *right = distribute_extension(builder, operation->getOperand(1), is_signed, shapes, depth + 1);
  return builder.CreateBinOp(cast<BinaryOperator>(value)->getOpcode(), left, right);
}

} // namespace

Spans::Spans(const Graph &graph, unsigned width)
    : graph_(graph),
      width_(width),
      known_at_start_(find_known_at_start(graph)),
      best_(with_every_piece()),
      full_pieces_(pieces_behind(true)),
      masked_pieces_(pieces_behind(false)),
      full_(Shapes::in_vector(graph, width, [&](const Instruction &piece) { return full_pieces_.contains(&piece); })),
      masked_(
          Shapes::in_vector(graph, width, [&](const Instruction &piece) { return masked_pieces_.contains(&piece); })) {}

Shapes Spans::with_every_piece() const {
  return Shapes::in_vector(graph_, width_, [&](const Instruction &piece) {
    return known_at_start_.contains(&piece) && !tests_short_period(piece);
  });
}

// Each piece shortens the spans, so only those count that make an address linear, or spare a division or a mask.
Spans::Pieces Spans::pieces_behind(bool include_branches) const {
  SetVector<const Instruction *> slice;
  const auto add = [&](const Value *value) {
    if (isa_and_nonnull<Instruction>(value) && best_.of(value).has_stride()) slice.insert(cast<Instruction>(value));
  };
  for (const Instruction &instruction : instructions(graph_.function)) {
    add(isa<AtomicRMWInst>(instruction) ? instruction.getOperand(0) : getLoadStorePointerOperand(&instruction));
    if (division_of(&instruction) || (include_branches && instruction.isTerminator())) add(&instruction);
  }
  Pieces pieces;
  for (size_t i = 0; i < slice.size(); i++) {
    if (best_.of(slice[i]).is_linear() && best_.is_piecewise(*slice[i])) pieces.insert(slice[i]);
    for (const Value *operand : slice[i]->operand_values()) add(operand);
  }
  return pieces;
}

bool Spans::can_stay_short() const {
  return any_of(masked_pieces_, [](const Instruction *piece) {
    return !isa<CastInst>(piece) && !(isa<BinaryOperator>(piece) && isa<Constant>(piece->getOperand(1)));
  });
}

Instruction *Spans::fixed_test_of(const BasicBlock *block, const Shapes &shapes) const {
  const auto *branch = block ? dyn_cast<BranchInst>(block->getTerminator()) : nullptr;
  auto *test = branch && branch->isConditional() ? dyn_cast<Instruction>(branch->getCondition()) : nullptr;
  const bool is_fixed =
      test && shapes.is_uniform(test) && (known_at_start_.contains(test) || test->getParent() == graph_.order.front());
  return is_fixed ? test : nullptr;
}

MapVector<Value *, std::optional<bool>> Spans::fixed_tests() const {
  MapVector<Value *, std::optional<bool>> tests;
  BasicBlock *above_work = nullptr;
  for (BasicBlock *block : drop_begin(graph_.order)) {
    if (Instruction *test = fixed_test_of(block, full_)) tests.insert({test, std::nullopt});
    if (has_work(*block))
      above_work = above_work ? graph_.dominators.findNearestCommonDominator(above_work, block) : block;
  }
  for (const DomTreeNode *node = above_work ? graph_.dominators.getNode(above_work) : nullptr; node;
       node = node->getIDom()) {
    const BasicBlock *before = node->getBlock()->getSinglePredecessor();
    if (Instruction *test = fixed_test_of(before, full_))
      tests[test] = before->getTerminator()->getSuccessor(0) == node->getBlock();
  }
  return tests;
}

// For each block, a condition that is true if the span's threads can reach it.
DenseMap<const BasicBlock *, Value *> Spans::find_reached(Builder &builder, const Span &span,
                                                          const Shapes &shapes) const {
  DenseMap<const BasicBlock *, Value *> reached = {{graph_.order.front(), builder.getTrue()}};
  for (const BasicBlock *block : drop_begin(graph_.order)) {
    Value *condition = reached[graph_.dominators.getNode(block)->getIDom()->getBlock()];
    if (Instruction *test = fixed_test_of(block->getSinglePredecessor(), shapes)) {
      Value *outcome = builder.CreateFreeze(origin_of(span, test));
      const bool if_true = block->getSinglePredecessor()->getTerminator()->getSuccessor(0) == block;
      condition = builder.CreateAnd(if_true ? outcome : builder.CreateNot(outcome), condition);
    }
    reached[block] = condition;
  }
  return reached;
}

// A test that guards a piece is a piece itself, so a piece that the first thread does not reach can be left out.
Value *Spans::count_threads(Builder &builder, const Span &span, const Pieces &pieces, const Shapes &shapes,
                            Value *most_threads) const {
  const DenseMap<const BasicBlock *, Value *> reached = find_reached(builder, span, shapes);
  Value *further = builder.CreateZExt(builder.CreateSub(most_threads, builder.getInt32(1)), builder.getInt64Ty());
  for (const Instruction *piece : pieces) {
    if (!shapes.of(piece).is_linear()) continue;
    Value *limited =
        builder.CreateBinaryIntrinsic(Intrinsic::umin, further, further_threads(builder, span, *piece, shapes));
    // An extension hardly ever ends a span, and the test would cost more than it saves.
    further =
        isa<CastInst>(piece) ? limited : builder.CreateSelect(reached.lookup(piece->getParent()), limited, further);
  }
  return builder.CreateAdd(builder.CreateTrunc(further, builder.getInt32Ty()), builder.getInt32(1));
}

Span Spans::start(Builder &builder, const Position &first, Value *most_threads) const {
  Span span{first};
  for (const BasicBlock *block : graph_.order) {
    for (const Instruction &instruction : *block) {
      if (!known_at_start_.contains(&instruction) || !full_.of(&instruction).is_linear()) continue;
      if (is_thread_index(&instruction)) {
        span.origins[&instruction] = first.of(*index_of(&instruction));
        continue;
      }
      Instruction *copy = instruction.clone();
      for (Use &operand : copy->operands()) operand.set(origin_of(span, operand.get()));
      copy->dropPoisonGeneratingFlags();
      span.origins[&instruction] = builder.Insert(copy);
    }
  }
  span.full_count = count_threads(builder, span, full_pieces_, full_, most_threads);
  span.masked_count = builder.CreateBinaryIntrinsic(
      Intrinsic::umax, span.full_count, count_threads(builder, span, masked_pieces_, masked_, most_threads));

  const DenseMap<const BasicBlock *, Value *> reached = find_reached(builder, span, full_);
  SetVector<Value *> conditions;
  for (const BasicBlock *block : drop_begin(graph_.order)) {
    if (has_work(*block)) conditions.insert(reached.lookup(block));
  }
  span.has_work = conditions.contains(builder.getTrue()) ? builder.getTrue() : nullptr;
  if (!span.has_work)
    span.has_work = conditions.empty() ? builder.getFalse() : builder.CreateOr(conditions.getArrayRef());
  return span;
}

void widen_indices(const Graph &graph, const Shapes &shapes) {
  for (CastInst *extension : instructions_of<CastInst>(graph.function)) {
    Value *narrow = extension->getOperand(0);
    if (!isa<SExtInst, ZExtInst>(extension) || !extension->getType()->isIntegerTy(64) || is_marked_exact(*extension))
      continue;
    if (!shapes.of(narrow).is_linear() || shapes.is_uniform(narrow) || !isa<BinaryOperator>(narrow)) continue;
    Builder builder(extension);
    const bool is_signed =
        isa<SExtInst>(extension) || (extension->hasNonNeg() && isa<OverflowingBinaryOperator>(narrow) &&
                                     cast<Instruction>(narrow)->hasNoSignedWrap());
    extension->replaceAllUsesWith(distribute_extension(builder, narrow, is_signed, shapes));
  }
  for (GetElementPtrInst *address : instructions_of<GetElementPtrInst>(graph.function)) {
    Value *term = nullptr;
    ConstantInt *constant = nullptr;
    if (address->getNumIndices() != 1 || !shapes.of(address).has_stride() ||
        !address->getOperand(1)->getType()->isIntegerTy(64))
      continue;
    if (!match(address->getOperand(1), m_Add(m_Value(term), m_ConstantInt(constant)))) continue;
    address->setOperand(
        0, Builder(address).CreateGEP(address->getSourceElementType(), address->getPointerOperand(), term));
    address->setOperand(1, constant);
  }
}

} // namespace tenon
