// Makes each wait a store, a point and a load.
//
// Leaves each call of Primitive::wait first in its block, with no operand or result that matters, and its Point in
// Work::waits. A shuffle reads the other threads' values by itself; the plugin does the other operations.
#include "compiler/loops/loops.h"

namespace tenon {
namespace {

constexpr unsigned lanes = TN_CPU_WARP_LANES, last_lane = lanes - 1;

struct Shuffle {
  Builder &builder;
  Type *type;
  uint64_t offset;

  Value *load(Value *distance) const {
    return builder.CreateLoad(type, element_of_thread(builder, type, offset, distance));
  }

  // With one bit, the other lane is at one of two distances, and a vector needs no gather.
  Value *across(Value *lane, Value *bits) const {
    const auto by_gather = [&] { return load(builder.CreateSub(builder.CreateXor(lane, bits), lane)); };
    const auto by_neighbours = [&] {
      return builder.CreateSelect(builder.CreateIsNull(builder.CreateAnd(lane, bits)), load(bits),
                                  load(builder.CreateNeg(bits)));
    };
    Value *is_one_bit = builder.CreateIsNull(builder.CreateAnd(bits, builder.CreateSub(bits, builder.getInt32(1))));
    if (const auto *known = dyn_cast<ConstantInt>(is_one_bit)) return known->isOne() ? by_neighbours() : by_gather();
    Instruction *after = &*builder.GetInsertPoint();
    Instruction *ends[2] = {};
    SplitBlockAndInsertIfThenElse(is_one_bit, after, &ends[0], &ends[1]);
    PHINode *value = Builder(after).CreatePHI(type, 2);
    for (Instruction *end : ends) {
      builder.SetInsertPoint(end);
      value->addIncoming(end == ends[0] ? by_neighbours() : by_gather(), end->getParent());
    }
    builder.SetInsertPoint(after);
    return value;
  }

  // backends/cpu/execute/warp.c has the same rule for fibers. A load may pass the warp's end, where it is not chosen.
  Value *result(const CallInst &call, Value *own) const {
    Value *operand = builder.CreateAnd(call.getArgOperand(wait_operand), last_lane);
    Value *lane = builder.CreateAnd(create_index(builder, __TENON_RANK), last_lane);
    Value *segment_bits =
        builder.CreateAnd(builder.CreateSub(builder.getInt32(lanes), call.getArgOperand(wait_width)), last_lane);
    Value *inner_bits = builder.CreateXor(segment_bits, last_lane);
    Value *place = builder.CreateAnd(create_index(builder, __TENON_RANK), inner_bits); // in its segment
    switch (*operation_of(&call)) {
      case __TENON_SHUFFLE_UP:
        return builder.CreateSelect(builder.CreateICmpSGE(place, operand), load(builder.CreateNeg(operand)), own);
      case __TENON_SHUFFLE_DOWN:
        return builder.CreateSelect(builder.CreateICmpSLE(place, builder.CreateSub(inner_bits, operand)), load(operand),
                                    own);
      case __TENON_SHUFFLE_XOR: {
        Value *other = across(lane, operand);
        return builder.CreateSelect(
            builder.CreateICmpSLE(builder.CreateXor(lane, operand), builder.CreateOr(lane, inner_bits)), other, own);
      }
      default: return load(builder.CreateSub(builder.CreateAnd(operand, inner_bits), place));
    }
  }
};

// After a shuffle a thread's own value is still in the array, so it need not be kept in a second one.
void reload_own_values(Work &work, ArrayRef<std::pair<StoreInst *, Instruction *>> shuffles) {
  const Graph graph(work.function());
  const Shapes shapes = Shapes::in_vector(graph, work.width, [](const Instruction &) { return true; });
  for (const auto &[offer, loaded] : shuffles) {
    Value *value = offer->getValueOperand();
    if (isa<BitCastInst>(value)) value = cast<BitCastInst>(value)->getOperand(0);
    if (shapes.of(value).has_stride()) continue;
    auto *own = cast<Instruction>(Builder(loaded->getNextNode()).CreateBitCast(loaded, value->getType()));
    value->replaceUsesWithIf(own, [&](const Use &use) { return graph.dominators.dominates(own, use); });
  }
}

Point lower_wait(Work &work, CallInst &call, SmallVectorImpl<std::pair<StoreInst *, Instruction *>> &reloads) {
  const __tenon_operation operation = *operation_of(&call);
  Point point{{operation, 0, TN_CPU_NO_OFFSET, 0, 0, 0, 0, nullptr}, {}};
  Builder before(&call);
  Builder after(call.getNextNode());
  if (Value *mask = call.getArgOperand(wait_mask); isa<ConstantInt>(mask)) {
    point.fields.mask = constant_of(mask);
  } else {
    point.fields.masks_offset = int32_t(work.reserve_for_each_thread(mask->getType()));
    before.CreateStore(mask, element_of_thread(before, mask->getType(), uint64_t(point.fields.masks_offset)));
  }
  if (operation != __TENON_COUNTING_BARRIER && (operation < __TENON_ACTIVE_MASK || operation == __TENON_SYNC_WARP))
    return point;

  Type *type = call.getType();
  const uint64_t offset = work.reserve_for_each_thread(type);
  point.fields.values_offset = int32_t(offset);
  point.fields.value_bytes = type->getIntegerBitWidth() / CHAR_BIT;
  StoreInst *offer = before.CreateStore(call.getArgOperand(wait_value), element_of_thread(before, type, offset));
  if (operation == __TENON_COUNTING_BARRIER) {
    call.replaceAllUsesWith(
        after.CreateLoad(type, address_in(work.module(), Area::block, offsetof(tn_cpu_block, loops.tally))));
    return point;
  }
  Instruction *own = after.CreateLoad(type, element_of_thread(after, type, offset));
  if (operation < __TENON_SHUFFLE || operation > __TENON_SHUFFLE_XOR) {
    call.replaceAllUsesWith(own);
  } else {
    call.replaceAllUsesWith(Shuffle{after, type, offset}.result(call, own));
    reloads.emplace_back(offer, own);
  }
  return point;
}

} // namespace

void lower_waits(Work &work) {
  SmallVector<std::pair<StoreInst *, Instruction *>> reloads;
  for (CallInst *call : instructions_of<CallInst>(work.function())) {
    if (!operation_of(call)) continue;
    const Point point = lower_wait(work, *call, reloads);
    for (Use &operand : drop_begin(call->args())) operand.set(Constant::getNullValue(operand->getType()));
    // A loop's header is a point anyway.
    BasicBlock *block = call->getParent();
    const bool is_header = point.fields.operation == __TENON_JOIN && &*block->getFirstInsertionPt() == call;
    work.waits[is_header ? block : block->splitBasicBlock(call)] = point;
  }
  simplify_loops(work.function(), work.optimiser);
  if (reloads.empty()) return;
  reload_own_values(work, reloads);
  simplify_loops(work.function(), work.optimiser);
}

} // namespace tenon
