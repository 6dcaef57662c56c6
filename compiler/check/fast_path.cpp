// The code for an access that is plainly in bounds, written and in order. It is most of the cost of checking.
//
// backends/cpu/check/abi.h has the rules for a site's cache. A function of the module applies them for each size and
// kind of access, and calls the hook where they do not settle it.
#include <llvm/Analysis/Utils/Local.h>

#include "compiler/check/sites.h"

namespace tenon {
namespace {

constexpr uint64_t most_words = 4;

struct Kind {
  uint64_t bytes;
  Align alignment;
  bool writes, is_shadowed;
  bool is_shared;    // surely; many threads then read most words, and no other stream does
  bool has_contexts; // its site's cache may be for another place
};

// An offset in units of the alignment. One that is misaligned becomes too large, so that one comparison tests both.
Value *in_units(Builder &builder, Value *offset, Align alignment) {
  return builder.CreateIntrinsic(Intrinsic::fshr, offset->getType(),
                                 {offset, offset, builder.getInt64(Log2(alignment))});
}

Value *load_field(Builder &builder, Value *cache, Type *type, size_t offset) {
  return builder.CreateLoad(type, builder.CreateConstGEP1_64(builder.getInt8Ty(), cache, offset));
}

Value *units_in_cache(Builder &builder, Value *cache, Value *address, Align alignment) {
  Value *base = load_field(builder, cache, builder.getInt64Ty(), offsetof(tn_check_cache, base));
  return in_units(builder, builder.CreateSub(builder.CreatePtrToInt(address, base->getType()), base), alignment);
}

Value *misses_cache(Builder &builder, Value *cache, Value *units) {
  return builder.CreateICmpUGE(units, load_field(builder, cache, units->getType(), offsetof(tn_check_cache, limit)));
}

// Term by term where it can, since the terms show much of the offset's range and alignment.
Value *offset_from(Builder &builder, Value *base, Value *address) {
  auto *element = dyn_cast<GEPOperator>(address);
  if (address == base) return builder.getInt64(0);
  if (!element) return builder.CreatePtrDiff(builder.getInt8Ty(), address, base);
  return builder.CreateAdd(
      offset_from(builder, base, element->getPointerOperand()),
      emitGEPOffset(&builder, builder.GetInsertBlock()->getModule()->getDataLayout(), element, true));
}

// ptr (ptr cache, i64 place, ptr address, ptr base), and for a shared variable the i64 offset in that
class Helper {
 public:
  Helper(Function &function, Sites &sites, const Kind &kind)
      : function_(function), sites_(sites), kind_(kind), builder_(add_block()), slow_(add_block()) {}

  void build() {
    Value *address = function_.getArg(2);
    Value *units = kind_.is_shared ? in_units(builder_, function_.getArg(4), kind_.alignment)
                                   : units_in_cache(builder_, function_.getArg(0), address, kind_.alignment);
    require(builder_.CreateNot(misses_cache(builder_, function_.getArg(0), units)));
    if (kind_.has_contexts)
      require(builder_.CreateICmpEQ(function_.getArg(1), field(word(), offsetof(tn_check_cache, place))));
    if (kind_.is_shadowed) record(address, builder_.CreateShl(units, Log2(kind_.alignment) - Log2_64(word_bytes)));
    builder_.CreateRet(address);

    builder_.SetInsertPoint(slow_);
    builder_.CreateRet(sites_.call_hook(builder_, HOOK(access), function_.getArg(1),
                                        {address, builder_.getInt64(kind_.bytes), function_.getArg(3)},
                                        builder_.getPtrTy()));
  }

 private:
  BasicBlock *add_block() { return BasicBlock::Create(function_.getContext(), "", &function_); }
  Type *word() { return builder_.getInt64Ty(); }

  Value *field(Type *type, size_t offset) { return load_field(builder_, function_.getArg(0), type, offset); }

  Value *common(size_t offset) { return builder_.CreateLoad(word(), sites_.in_common(builder_, offset)); }

  // The builder goes on where the condition does not hold.
  void leave_for(BasicBlock *target, Value *condition, MDNode *weights = nullptr) {
    BasicBlock *next = add_block();
    builder_.CreateCondBr(condition, target, next, weights);
    builder_.SetInsertPoint(next);
  }

  MDNode *likely() const { return MDBuilder(function_.getContext()).createBranchWeights(4, 1); }

  void require(Value *condition) { leave_for(slow_, builder_.CreateNot(condition), rarely(function_.getContext())); }

  Value *own_record() {
    return builder_.CreateOr(common(offsetof(tn_check_common, self)), field(word(), offsetof(tn_check_cache, tag)));
  }

  // Whether it is a plain access to the whole word by this thread, at this time.
  Value *is_own(Value *cell) {
    const uint64_t ignored = TN_CHECK_PLACE_BITS | TN_CHECK_WRITES;
    return builder_.CreateIsNull(builder_.CreateAnd(builder_.CreateXor(cell, own_record()), ~ignored));
  }

  void record_read(Value *slot, Value *is_past, Value *cell, Value *value_address) {
    BasicBlock *first = add_block();
    BasicBlock *other = add_block();
    BasicBlock *done = add_block();
    const uint64_t flags =
        TN_CHECK_UNDEFINED | TN_CHECK_BYTES_BITS | TN_CHECK_WRITES | TN_CHECK_STRONG | TN_CHECK_LISTED;
    const auto leave_if_just_read = [&] {
      Value *kept = builder_.CreateAnd(cell, ~uint64_t{TN_CHECK_PLACE_BITS | TN_CHECK_THREAD_BITS});
      leave_for(done, builder_.CreateICmpEQ(kept, common(offsetof(tn_check_common, just_read))), likely());
    };
    if (kind_.is_shared) leave_if_just_read();
    leave_for(first, is_past);
    if (!kind_.is_shared) leave_if_just_read();
    leave_for(other, builder_.CreateICmpNE(builder_.CreateAnd(cell, flags), builder_.getInt64(TN_CHECK_BYTES_BITS)));
    Value *age = builder_.CreateSub(cell, common(offsetof(tn_check_common, review_start)));
    builder_.CreateCondBr(builder_.CreateICmpUGE(age, common(offsetof(tn_check_common, review_span))), done, other,
                          mostly(function_.getContext()));

    builder_.SetInsertPoint(other);
    require(is_own(cell));
    builder_.CreateBr(done);

    builder_.SetInsertPoint(first);
    Value *value = builder_.CreateAlignedLoad(builder_.getInt32Ty(), value_address, Align(word_bytes));
    require(builder_.CreateICmpNE(value, builder_.getInt32(TN_CHECK_POISON)));
    builder_.CreateStore(own_record(), slot);
    builder_.CreateBr(done);
    builder_.SetInsertPoint(done);
  }

  void record_write(Value *slot, Value *is_past, Value *cell, Value *index) {
    BasicBlock *free = add_block();
    leave_for(free, is_past, likely());
    require(is_own(cell));
    builder_.CreateBr(free);
    builder_.SetInsertPoint(free);
    builder_.CreateStore(own_record(), slot);
    if (kind_.is_shared) return;
    Value *writers = field(builder_.getPtrTy(), offsetof(tn_check_cache, writers));
    Value *writer = field(builder_.getInt8Ty(), offsetof(tn_check_cache, writer));
    builder_.CreateStore(writer, builder_.CreateGEP(builder_.getInt8Ty(), writers, index));
  }

  // The hook takes the whole access if any word needs it. Recording a word twice does no harm.
  void record(Value *address, Value *first) {
    Value *cells = field(builder_.getPtrTy(), offsetof(tn_check_cache, cells));
    Value *past = field(word(), offsetof(tn_check_cache, past));
    for (uint64_t i = 0; i < kind_.bytes / word_bytes; i++) {
      Value *index = builder_.CreateAdd(first, builder_.getInt64(i));
      Value *slot = builder_.CreateGEP(word(), cells, index);
      Value *cell = builder_.CreateLoad(word(), slot);
      Value *is_past = builder_.CreateICmpULT(cell, past);
      if (kind_.writes) {
        record_write(slot, is_past, cell, index);
      } else {
        record_read(slot, is_past, cell, builder_.CreateConstGEP1_64(builder_.getInt32Ty(), address, i));
      }
    }
  }

  Function &function_;
  Sites &sites_;
  const Kind kind_;
  Builder builder_;
  BasicBlock *slow_;
};

Function *helper_for(Module &module, Sites &sites, const Kind &kind) {
  const std::string name =
      ("check.access." + Twine(kind.bytes) + "." + Twine(kind.alignment.value()) + "." + Twine(int(kind.writes)) +
       Twine(int(kind.is_shadowed)) + Twine(int(kind.is_shared)) + Twine(int(kind.has_contexts)))
          .str();
  if (Function *known = module.getFunction(name)) return known;
  Type *pointer = PointerType::getUnqual(module.getContext());
  Type *word = Type::getInt64Ty(module.getContext());
  SmallVector<Type *> parameters = {pointer, word, pointer, pointer};
  if (kind.is_shared) parameters.push_back(word);
  FunctionType *type = FunctionType::get(pointer, parameters, false);
  Function *function = Function::Create(type, GlobalValue::InternalLinkage, name, module);
  function->addFnAttr(helper_attribute);
  function->setDoesNotThrow();
  Helper(*function, sites, kind).build();
  return function;
}

Value *size_of_variable(Builder &builder, Value *variable) {
  const Module &module = *builder.GetInsertBlock()->getModule();
  if (variable->getName() == dynamic_shared_name)
    return builder.CreateZExt(create_index(builder, __TENON_DYNAMIC_SHARED_BYTES), builder.getInt64Ty());
  if (const std::optional<uint64_t> bytes = variable_bytes(module, variable)) return builder.getInt64(*bytes);
  auto *local = cast<AllocaInst>(variable);
  return builder.CreateMul(builder.CreateZExt(local->getArraySize(), builder.getInt64Ty()),
                           builder.getInt64(bytes_of(module, local->getAllocatedType())));
}

// The variable that an access is in, if only its bounds matter; else null.
Value *bounded_variable(Access access, bool is_shadowed) {
  Value *base = base_of(access.address());
  if (area_of(base)) return nullptr;
  const auto *global = dyn_cast<GlobalVariable>(base);
  const bool is_only_bounded = !is_shadowed && global && !(access.has(TN_CHECK_SITE_WRITES) && global->isConstant());
  return is_only_bounded || is_private(base, access.flags()) ? base : nullptr;
}

Value *misses_variable(Builder &builder, Access access, Value *variable) {
  Value *offset = builder.CreatePtrDiff(builder.getInt8Ty(), access.address(), variable);
  Value *end = builder.CreateAdd(size_of_variable(builder, variable), builder.getInt64(1));
  Value *limit = builder.CreateBinaryIntrinsic(Intrinsic::usub_sat, end, access.bytes());
  return builder.CreateOr(builder.CreateICmpUGE(offset, limit),
                          builder.CreateIsNotNull(builder.CreateAnd(offset, access.alignment().value() - 1)));
}

// An address that is an offset into all of shared memory, as in PTX, names no variable.
Value *intended_base(Access access) {
  Value *base = base_of(access.address());
  return area_of(base) || primitive_of(base) == Primitive::shared_start ? access.address() : base;
}

// Returns the address to use.
Value *call_access_hook(Builder &builder, Access access, Sites &sites) {
  Value *base = intended_base(access);
  SmallVector<Value *> arguments = {access.address(), access.bytes(), base};
  const bool is_own = !area_of(base) && is_private(base, access.flags());
  if (is_own) arguments.push_back(size_of_variable(builder, base));
  return sites.call_hook(builder, is_own ? HOOK(miss_variable) : HOOK(access), sites.place_of(builder, access.call()),
                         arguments, builder.getPtrTy());
}

bool has_cache(Access access) {
  const uint64_t bytes = access.constant_bytes().value_or(0);
  return bytes && bytes <= TN_CHECK_STAND_IN_BYTES;
}

// The pointer whose alignment decides that of the address.
Value *root_of(Value *address, Align alignment, const DataLayout &layout) {
  while (auto *element = dyn_cast<GEPOperator>(address)) {
    if (element->getMaxPreservedAlignment(layout) < alignment) break;
    address = element->getPointerOperand();
  }
  return address;
}

// By the cache as it was when the function began. Loops over threads work out from that how many threads need no test.
Value *missed_cache_at_start(Builder &builder, Access access, Value *cache) {
  Function &function = *access.call().getFunction();
  Builder start(&*function.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  Type *word = builder.getInt64Ty();
  Value *base = load_field(start, cache, word, offsetof(tn_check_cache, base));
  Value *limit =
      start.CreateShl(load_field(start, cache, word, offsetof(tn_check_cache, limit)), Log2(access.alignment()));
  Value *root = root_of(access.address(), access.alignment(), function.getParent()->getDataLayout());
  Value *offset = builder.CreateSub(builder.CreatePtrToInt(access.address(), word), base);
  return builder.CreateOr(
      builder.CreateICmpUGE(offset, limit),
      builder.CreateIsNotNull(builder.CreateAnd(builder.CreatePtrToInt(root, word), access.alignment().value() - 1)));
}

void guard_users(Instruction &pointer, Value *is_allowed) {
  for (User *user : SetVector<User *>(pointer.user_begin(), pointer.user_end())) {
    auto &access = *cast<Instruction>(user);
    if (isa<GetElementPtrInst>(access)) {
      guard_users(access, is_allowed);
      continue;
    }
    BasicBlock *before = access.getParent();
    Instruction *end = SplitBlockAndInsertIfThen(is_allowed, &access, false);
    BasicBlock *after = access.getParent();
    access.moveBefore(*end->getParent(), end->getIterator());
    if (access.use_empty()) continue;
    PHINode *value = Builder(&after->front()).CreatePHI(access.getType(), 2);
    access.replaceAllUsesWith(value);
    value->addIncoming(&access, access.getParent());
    value->addIncoming(Constant::getNullValue(access.getType()), before);
  }
}

} // namespace

Value *lower_access(Access access, Sites &sites, bool is_shadowed) {
  Builder builder(&access.call());
  const bool is_plain = !access.has(TN_CHECK_SITE_VOLATILE | TN_CHECK_SITE_ATOMIC);
  if (Value *variable = bounded_variable(access, is_shadowed || !is_plain)) {
    BasicBlock *before = enter_if(builder, misses_variable(builder, access, variable));
    return leave_if(builder, before, call_access_hook(builder, access, sites), access.address());
  }

  if (is_shadowed) sites.add_flags(access.call(), TN_CHECK_SITE_SHADOWED);
  const uint64_t bytes = access.constant_bytes().value_or(0);
  const bool has_whole_words =
      bytes % word_bytes == 0 && bytes <= most_words * word_bytes && access.alignment() >= word_bytes;
  if (!is_plain || !has_cache(access) || (is_shadowed && !has_whole_words))
    return call_access_hook(builder, access, sites);
  Function &function = *access.call().getFunction();
  const Kind kind = {bytes,
                     access.alignment(),
                     access.has(TN_CHECK_SITE_WRITES),
                     is_shadowed,
                     is_shared_variable(base_of(access.address())),
                     !function.hasExternalLinkage()};
  SmallVector<Value *> arguments = {sites.cache_of(access.call()), sites.place_of(builder, access.call()),
                                    access.address(), intended_base(access)};
  if (kind.is_shared) arguments.push_back(offset_from(builder, base_of(access.address()), access.address()));
  return builder.CreateCall(helper_for(*function.getParent(), sites, kind), arguments);
}

void guard_access(Access access, Sites &sites, bool is_in_vectors) {
  Builder builder(&access.call());
  SmallVector<BasicBlock *, 2> tests;
  if (Value *variable = bounded_variable(access, false)) {
    tests.push_back(enter_if(builder, misses_variable(builder, access, variable)));
  } else if (has_cache(access)) {
    Value *cache = sites.cache_of(access.call());
    if (is_in_vectors) tests.push_back(enter_if(builder, missed_cache_at_start(builder, access, cache)));
    Value *units = units_in_cache(builder, cache, access.address(), access.alignment());
    tests.push_back(enter_if(builder, misses_cache(builder, cache, units)));
  }
  Value *is_allowed = builder.CreateICmpEQ(call_access_hook(builder, access, sites), access.address());
  for (BasicBlock *test : reverse(tests)) is_allowed = leave_if(builder, test, is_allowed, builder.getTrue());
  guard_users(access.call(), is_allowed);
  sites.forget(access.call());
  access.drop();
}

} // namespace tenon
