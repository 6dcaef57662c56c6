// The values and masks of a vector of threads, and running an instruction lane by lane.
#include "compiler/loops/widener.h"

namespace tenon {
namespace {

// What a lane's value is kept as in memory.
Type *stored_type(Type *type) {
  if (type->isStructTy()) return type->getStructElementType(0);
  return type->isIntegerTy(1) ? Type::getInt8Ty(type->getContext()) : type;
}

} // namespace

AllocaInst *create_variable(Builder &builder, Type *type, const Twine &name) {
  BasicBlock &first = builder.GetInsertBlock()->getParent()->getEntryBlock();
  return Builder(&first, first.begin()).CreateAlloca(type, nullptr, name);
}

bool has_vector_form(const CallInst &call) {
  const Intrinsic::ID id = call.getIntrinsicID();
  return division_of(&call) || (isTriviallyVectorizable(id) && id != Intrinsic::powi && !call.getType()->isStructTy());
}

bool needs_position(const Instruction &instruction) {
  const auto *call = dyn_cast<CallInst>(&instruction);
  if (!call) return false;
  return primitive_of(call) == Primitive::fail || !call->getCalledFunction() ||
         !call->getCalledFunction()->isDeclaration();
}

void store_position(Builder &builder, const Position &position) {
  for (const __tenon_which which : {__TENON_THREAD_X, __TENON_THREAD_Y, __TENON_THREAD_Z, __TENON_RANK}) {
    builder.CreateStore(position.of(which), address_of_index(*builder.GetInsertBlock()->getModule(), which));
  }
}

Widener::Widener(Builder &into, const Target &target, unsigned width, const Shapes &shapes, const Span &span,
                 Value *distance)
    : builder(into),
      target_(target),
      width_(width),
      shapes_(shapes),
      span_(span),
      distance_(distance),
      mask_type_(FixedVectorType::get(into.getIntNTy(target.has_masks ? 1 : 32), width)) {}

Value *Widener::to_mask(Value *bits) { return builder.CreateSExt(bits, mask_type_); }
Value *Widener::to_bits(Value *mask) { return target_.has_masks ? mask : builder.CreateIsNeg(mask); }
Value *Widener::as_integer(Value *mask) { return builder.CreateBitCast(to_bits(mask), builder.getIntNTy(width_)); }
Value *Widener::any(Value *mask) { return builder.CreateIsNotNull(as_integer(mask)); }
Value *Widener::all(Value *mask) { return builder.CreateIsNull(builder.CreateNot(as_integer(mask))); }
Value *Widener::blend(Value *mask, Value *active, Value *inactive) {
  return mask ? builder.CreateSelect(to_bits(mask), active, inactive) : active;
}

Value *Widener::lanes_below(Value *count) {
  return to_mask(builder.CreateICmpSLT(multiples_of(count->getType(), 1), builder.CreateVectorSplat(width_, count)));
}

Type *Widener::vector_type(Type *scalar) const {
  return scalar->isIntegerTy(1) ? mask_type_ : FixedVectorType::get(scalar, width_);
}

Constant *Widener::multiples_of(Type *type, int64_t stride) const {
  SmallVector<Constant *> lanes;
  for (int64_t lane = 0; lane < width_; lane++)
    lanes.push_back(ConstantInt::get(type, APInt(64, uint64_t(lane * stride)).sextOrTrunc(type->getIntegerBitWidth())));
  return ConstantVector::get(lanes);
}

// start + count * stride, where the count is an i64.
Value *Widener::advance(Value *start, Value *count, int64_t stride) {
  if (!stride) return start;
  Value *offset = stride == 1 ? count : builder.CreateMul(count, builder.getInt64(uint64_t(stride)));
  if (start->getType()->isPointerTy()) return builder.CreateGEP(builder.getInt8Ty(), start, offset);
  return builder.CreateAdd(start, builder.CreateSExtOrTrunc(offset, start->getType()));
}

Value *Widener::lane_0(Value *value) {
  if (Value *scalar = scalars_.lookup(value)) return scalar;
  if (Value *origin = span_.origins.lookup(value)) return advance(origin, distance_, shapes_.of(value).stride);
  return isa<UndefValue>(value) ? Constant::getNullValue(value->getType()) : value;
}

Value *Widener::vector(Value *value) {
  const Shape shape = shapes_.of(value);
  if (!shape.is_linear()) return vectors_.lookup(value);
  Value *first = lane_0(value);
  if (first->getType()->isIntegerTy(1)) first = builder.CreateSExt(first, mask_type_->getScalarType());
  if (!shape.stride) return builder.CreateVectorSplat(width_, first);
  if (first->getType()->isPointerTy())
    return builder.CreateGEP(builder.getInt8Ty(), first, multiples_of(builder.getInt64Ty(), shape.stride));
  return builder.CreateAdd(builder.CreateVectorSplat(width_, first), multiples_of(first->getType(), shape.stride));
}

Value *Widener::natural(Value *value) {
  return value->getType()->isIntegerTy(1) ? to_bits(vector(value)) : vector(value);
}

Value *Widener::either(Value *condition, function_ref<Value *()> usual, function_ref<Value *()> otherwise,
                       bool is_near_certain) {
  Function *function = builder.GetInsertBlock()->getParent();
  BasicBlock *blocks[2] = {};
  for (BasicBlock *&block : blocks) block = BasicBlock::Create(function->getContext(), "", function);
  builder.CreateCondBr(condition, blocks[0], blocks[1], is_near_certain ? mostly(function->getContext()) : nullptr);
  BasicBlock *after = BasicBlock::Create(function->getContext(), "", function);
  Value *values[2] = {};
  for (const unsigned way : {0U, 1U}) {
    builder.SetInsertPoint(blocks[way]);
    values[way] = way ? otherwise() : usual();
    blocks[way] = builder.CreateBr(after)->getParent();
  }
  builder.SetInsertPoint(after);
  if (!values[0] || values[0]->getType()->isVoidTy()) return nullptr;
  PHINode *phi = builder.CreatePHI(values[0]->getType(), 2);
  for (const unsigned way : {0U, 1U}) phi->addIncoming(values[way], blocks[way]);
  return phi;
}

// A loop over the active lanes, in order, with the operands and the result in memory.
Value *Widener::for_each_lane(Instruction &instruction, Value *mask) {
  const auto buffer_of = [&](Value *wide) {
    AllocaInst *buffer = create_variable(builder, wide->getType());
    builder.CreateStore(wide, buffer);
    return buffer;
  };
  SmallDenseMap<const Value *, Value *> buffers;
  for (Value *operand : instruction.operand_values()) {
    if (shapes_.of(operand).is_linear() || buffers.count(operand)) continue;
    Value *wide = natural(operand);
    buffers[operand] = buffer_of(
        operand->getType()->isIntegerTy(1) ? builder.CreateZExt(wide, vector_type(builder.getInt8Ty())) : wide);
  }
  Type *element = instruction.use_empty() ? nullptr : stored_type(instruction.getType());
  AllocaInst *results = element ? buffer_of(Constant::getNullValue(vector_type(element))) : nullptr;
  Value *lanes = mask ? builder.CreateZExt(as_integer(mask), builder.getInt64Ty()) : builder.getInt64(0);

  BasicBlock *before = builder.GetInsertBlock();
  BasicBlock *loop = BasicBlock::Create(before->getContext(), "lane", before->getParent());
  builder.CreateBr(loop);
  builder.SetInsertPoint(loop);
  PHINode *state = builder.CreatePHI(builder.getInt64Ty(), 2); // the lanes that are left, or with no mask the lane
  Value *lane = mask ? builder.CreateBinaryIntrinsic(Intrinsic::cttz, state, builder.getTrue()) : cast<Value>(state);
  Instruction *copy = instruction.clone();
  for (Use &operand : copy->operands()) {
    Type *type = stored_type(operand->getType());
    Value *buffer = buffers.lookup(operand.get());
    operand.set(buffer ? builder.CreateTruncOrBitCast(builder.CreateLoad(type, builder.CreateGEP(type, buffer, lane)),
                                                      operand->getType())
                       : advance(lane_0(operand.get()), lane, shapes_.of(operand.get()).stride));
  }
  if (needs_position(instruction)) {
    Value *distance = builder.CreateAdd(distance_, lane);
    store_position(builder, {advance(span_.first.x, distance, 1), span_.first.y, span_.first.z,
                             advance(span_.first.rank, distance, 1)});
  }
  Value *result = builder.Insert(copy);
  if (element) {
    result = result->getType()->isStructTy() ? builder.CreateExtractValue(result, 0)
                                             : builder.CreateZExtOrBitCast(result, element);
    builder.CreateStore(result, builder.CreateGEP(element, results, lane));
  }
  Value *next = mask ? builder.CreateAnd(state, builder.CreateSub(state, builder.getInt64(1)))
                     : builder.CreateAdd(state, builder.getInt64(1));
  state->addIncoming(lanes, before);
  state->addIncoming(next, loop);
  BasicBlock *after = BasicBlock::Create(before->getContext(), "", before->getParent());
  builder.CreateCondBr(builder.CreateICmpEQ(next, builder.getInt64(mask ? 0 : width_)), after, loop);
  builder.SetInsertPoint(after);
  if (!element) return nullptr;
  Value *wide = builder.CreateLoad(vector_type(element), results);
  return instruction.getType()->isIntegerTy(1) ? builder.CreateIsNotNull(wide) : wide;
}

} // namespace tenon
