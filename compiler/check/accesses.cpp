// Announces loads, stores, copies, atomics, fences and calls of the heap.
//
// Assumes one variable for dynamic shared memory, atomics as instructions, and local variables still in memory. Leaves
// a hook before each access that is not provably inside a local variable or a constant. No thread may wait between a
// hook and its access, so a volatile access gets its yield here, and is no longer volatile to insert_yields.
#include <llvm/Transforms/Utils/LowerAtomic.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>

#include "compiler/check/check.h"

namespace tenon {
namespace {

using namespace PatternMatch;

struct Access {
  Value *address;
  Value *bytes;
  Align alignment;
  bool writes;
  bool is_volatile = false;
};

// The size of a variable; empty for any other value.
std::optional<uint64_t> variable_bytes(const Module &module, const Value *value) {
  if (const auto *global = dyn_cast<GlobalVariable>(value)) return bytes_of(module, global->getValueType());
  const auto *parameter = dyn_cast<Argument>(value);
  if (parameter && parameter->hasByValAttr()) return bytes_of(module, parameter->getParamByValType());
  const auto *local = dyn_cast<AllocaInst>(value);
  if (!local || !local->isStaticAlloca()) return std::nullopt;
  return bytes_of(module, local->getAllocatedType()) * cast<ConstantInt>(local->getArraySize())->getZExtValue();
}

// Finds the variable that an address is computed from. It sees through local pointers, which stay in memory for a
// debugger.
class Origins {
 public:
  explicit Origins(Function &function) : module_(*function.getParent()) {
    for (AllocaInst *local : instructions_of<AllocaInst>(function)) {
      if (!local->getAllocatedType()->isPointerTy() || !isAllocaPromotable(local)) continue;
      SmallVector<Value *> &values = stored_[local];
      for (User *user : local->users()) {
        if (auto *store = dyn_cast<StoreInst>(user)) values.push_back(store->getValueOperand());
      }
    }
  }

  // Null unless there is just one.
  Value *of(Value *address) const {
    Value *found = nullptr;
    SmallPtrSet<const Value *, 4> followed;
    for (SmallVector<Value *> rest = {address}; !rest.empty();) {
      Value *source = getUnderlyingObject(rest.pop_back_val(), 0);
      const auto stored = stored_.find(getLoadStorePointerOperand(source));
      if (stored != stored_.end()) {
        if (followed.insert(stored->first).second) append_range(rest, stored->second);
      } else if (variable_bytes(module_, source) && (!found || found == source)) {
        found = source;
      } else {
        return nullptr;
      }
    }
    return found;
  }

 private:
  const Module &module_;
  DenseMap<const Value *, SmallVector<Value *>> stored_;
};

// Whether members, and subscripts that operands.cpp tests, lead from the variable to these bytes.
bool is_part_of(const Module &module, const Value *variable, const Value *address, uint64_t bytes) {
  const auto *element = dyn_cast<GetElementPtrInst>(address);
  if (!element) return address->stripPointerCasts() == variable && bytes <= *variable_bytes(module, variable);
  if (!selects_part(*element) || element->getNumIndices() != 2) return false;
  Type *outer = element->getSourceElementType();
  return (outer->isStructTy() || has_bounds(outer)) && bytes <= bytes_of(module, element->getResultElementType()) &&
         is_part_of(module, variable, element->getPointerOperand(), bytes_of(module, outer));
}

bool is_surely_inside(const Module &module, const Value *variable, const Access &access) {
  const auto *length = dyn_cast<ConstantInt>(access.bytes);
  if (!length) return false;
  const uint64_t bytes = length->getZExtValue();
  const uint64_t size = *variable_bytes(module, variable);
  int64_t offset = 0;
  if (GetPointerBaseWithConstantOffset(access.address, offset, module.getDataLayout()) != variable) {
    return is_part_of(module, variable, access.address, bytes);
  }
  return bytes <= size && uint64_t(offset) <= size - bytes && isAligned(access.alignment, uint64_t(offset));
}

// Whether no other thread can change the variable, and it always has a value.
bool is_private(const Value *variable, bool writes) {
  const auto *global = dyn_cast<GlobalVariable>(variable);
  if (!global) return true;
  const bool is_index = global->isDeclaration() && !is_shared_variable(global);
  return !writes &&
         (is_index || (global->isConstant() && !global->hasExternalLinkage() && !global->isExternallyInitialized()));
}

// Clang sets a bit-field by a load, a mask, an `or` and a store, all at one place. That is no read of the source's.
bool keeps_other_bit_fields(const LoadInst &load) {
  const User *masked = load.hasOneUse() ? load.user_back() : nullptr;
  if (!masked || !masked->hasOneUse() || !match(masked, m_And(m_Specific(&load), m_ConstantInt()))) return false;
  const User *merged = masked->user_back();
  if (!merged->hasOneUse() || !match(merged, m_Or(m_Specific(masked), m_Value()))) return false;
  const auto *store = dyn_cast<StoreInst>(merged->user_back());
  return store && store->getPointerOperand() == load.getPointerOperand() && store->getDebugLoc() == load.getDebugLoc();
}

// Returns what a function of the C library writes through its last argument, or null.
Type *output_of(const CallInst &call) {
  const Function *callee = call.getCalledFunction();
  if (!callee || !is_from_libc(*callee)) return nullptr;
  const StringRef name = callee->getName();
  if (name.starts_with("modf")) return call.getType();
  return name.starts_with("frexp") || name.starts_with("remquo") ? Type::getInt32Ty(call.getContext()) : nullptr;
}

unsigned describe_order(AtomicOrdering order) {
  const bool is_one_way = order == AtomicOrdering::Acquire || order == AtomicOrdering::Release;
  return (isReleaseOrStronger(order) ? TN_CHECK_ATOMIC_RELEASES : 0) | (is_one_way ? TN_CHECK_ATOMIC_SIGNALS : 0);
}

unsigned describe_update(const AtomicRMWInst &update) {
  const AtomicRMWInst::BinOp operation = update.getOperation();
  const bool counts =
      is_addition(update) || operation == AtomicRMWInst::UIncWrap || operation == AtomicRMWInst::UDecWrap;
  return describe_order(update.getOrdering()) | (operation == AtomicRMWInst::Xchg ? 0 : TN_CHECK_ATOMIC_READS) |
         (counts ? 0 : TN_CHECK_ATOMIC_TESTS);
}

class Announcer {
 public:
  explicit Announcer(Function &function)
      : module_(*function.getParent()),
        origins_(function),
        builder_(function.getContext()),
        has_swap_(!instructions_of<AtomicCmpXchgInst>(function).empty()) {}

  void announce(Instruction &instruction) {
    builder_.SetInsertPoint(&instruction);
    if (auto *load = dyn_cast<LoadInst>(&instruction)) announce_load(*load);
    if (auto *store = dyn_cast<StoreInst>(&instruction)) announce_store(*store);
    if (auto *update = dyn_cast<AtomicRMWInst>(&instruction)) announce_update(*update);
    if (auto *swap = dyn_cast<AtomicCmpXchgInst>(&instruction)) announce_swap(*swap);
    if (auto *call = dyn_cast<CallInst>(&instruction)) announce_call(*call);
    if (const auto *fence = dyn_cast<FenceInst>(&instruction)) {
      create_hook(builder_, HOOK(fence), builder_.getInt1(fence->getSyncScopeID() == SyncScope::SingleThread));
    }
  }

 private:
  Value *size_of(Type *type) { return builder_.getInt64(module_.getDataLayout().getTypeStoreSize(type)); }

  // Returns whether the memory may be another thread's too.
  bool announce_plain(const Access &access) {
    Value *variable = origins_.of(access.address);
    Value *writes = builder_.getInt1(access.writes);
    if (variable && is_private(variable, access.writes)) {
      if (is_surely_inside(module_, variable, access)) return false;
      Value *size = builder_.getInt64(*variable_bytes(module_, variable));
      create_hook(builder_, HOOK(access_private), {access.address, access.bytes, writes, variable, size},
                  access.alignment);
      return false;
    }
    const auto call = [&](size_t hook, ArrayRef<Value *> arguments) {
      create_hook(builder_, hook, arguments, access.alignment, cast_or_null<GlobalVariable>(variable));
    };
    if (access.is_volatile) {
      create_wait(builder_, __TENON_STEP);
      call(HOOK(access_volatile), {access.address, access.bytes, writes});
    } else if (match(access.bytes, m_SpecificInt(sizeof(uint32_t)))) {
      call(access.writes ? HOOK(write4) : HOOK(read4), access.address);
    } else if (match(access.bytes, m_SpecificInt(sizeof(uint64_t)))) {
      call(access.writes ? HOOK(write8) : HOOK(read8), access.address);
    } else {
      call(access.writes ? HOOK(write) : HOOK(read), {access.address, access.bytes});
    }
    return true;
  }

  void begin_atomic(Value *address, Type *type, Value *how) {
    const uint64_t bytes = bytes_of(module_, type);
    create_hook(builder_, HOOK(begin_atomic), {address, builder_.getInt64(bytes), how}, Align(bytes),
                dyn_cast_or_null<GlobalVariable>(origins_.of(address)));
  }

  void begin_atomic(Value *address, Type *type, unsigned how) { begin_atomic(address, type, builder_.getInt64(how)); }
  void record_atomic(Value *writes) { create_hook(builder_, HOOK(record_atomic), writes); }

  Value *differ(Value *one, Value *other) {
    Type *bits = builder_.getIntNTy(unsigned(module_.getDataLayout().getTypeSizeInBits(one->getType())));
    return builder_.CreateICmpNE(builder_.CreateBitOrPointerCast(one, bits),
                                 builder_.CreateBitOrPointerCast(other, bits));
  }

  void announce_load(LoadInst &load) {
    Value *address = load.getPointerOperand();
    if (load.isAtomic()) {
      const bool starts_loop = has_swap_ && !written_location(load);
      begin_atomic(address, load.getType(),
                   describe_order(load.getOrdering()) | TN_CHECK_ATOMIC_TESTS |
                       (starts_loop ? TN_CHECK_ATOMIC_STARTS_LOOP : TN_CHECK_ATOMIC_READS));
      record_atomic(builder_.getFalse());
    } else if (!keeps_other_bit_fields(load) &&
               !announce_plain({address, size_of(load.getType()), load.getAlign(), false, load.isVolatile()})) {
      return;
    }
    load.setVolatile(false);
  }

  void announce_store(StoreInst &store) {
    Type *type = store.getValueOperand()->getType();
    if (store.isAtomic()) {
      begin_atomic(store.getPointerOperand(), type, describe_order(store.getOrdering()) | TN_CHECK_ATOMIC_TESTS);
      record_atomic(builder_.getTrue());
    } else if (!announce_plain(
                   {store.getPointerOperand(), size_of(type), store.getAlign(), true, store.isVolatile()})) {
      return;
    }
    store.setVolatile(false);
  }

  // An atomic that changes nothing counts as a read, unless it is an exchange.
  void announce_update(AtomicRMWInst &update) {
    begin_atomic(update.getPointerOperand(), update.getType(), describe_update(update));
    if (update.getOperation() == AtomicRMWInst::Xchg) return record_atomic(builder_.getTrue());
    Value *old = builder_.CreateLoad(update.getType(), update.getPointerOperand());
    record_atomic(differ(old, buildAtomicRMWValue(update.getOperation(), builder_, old, update.getValOperand())));
  }

  void announce_swap(AtomicCmpXchgInst &swap) {
    Type *type = swap.getCompareOperand()->getType();
    begin_atomic(swap.getPointerOperand(), type,
                 describe_order(swap.getSuccessOrdering()) | TN_CHECK_ATOMIC_READS | TN_CHECK_ATOMIC_TESTS);
    Value *old = builder_.CreateLoad(type, swap.getPointerOperand());
    Value *succeeds = builder_.CreateICmpEQ(old, swap.getCompareOperand());
    record_atomic(builder_.CreateAnd(succeeds, differ(old, swap.getNewValOperand())));
  }

  void announce_wide_swap(CallInst &swap) {
    enum { address, expected };
    Value *how = builder_.CreateSelect(builder_.CreateIsNull(swap.getArgOperand(expected)),
                                       builder_.getInt64(TN_CHECK_ATOMIC_TESTS),
                                       builder_.getInt64(TN_CHECK_ATOMIC_TESTS | TN_CHECK_ATOMIC_READS));
    begin_atomic(swap.getArgOperand(address), builder_.getInt128Ty(), how);
    record_atomic(builder_.getTrue());
  }

  // The write comes last: a yield may follow the first hook, but not the second.
  void announce_copy(MemIntrinsic &copy) {
    if (auto *transfer = dyn_cast<MemTransferInst>(&copy)) {
      announce_plain({transfer->getRawSource(), copy.getLength(), transfer->getSourceAlign().valueOrOne(), false});
    }
    announce_plain({copy.getRawDest(), copy.getLength(), copy.getDestAlign().valueOrOne(), true});
  }

  void announce_call(CallInst &call) {
    if (auto *copy = dyn_cast<MemIntrinsic>(&call)) announce_copy(*copy);
    if (primitive_of(&call) == Primitive::swap_wide) announce_wide_swap(call);
    if (Type *output = output_of(call)) {
      announce_plain(
          {call.getArgOperand(call.arg_size() - 1), size_of(output), Align(bytes_of(module_, output)), true});
    }
    for (unsigned i = 0; i < call.arg_size(); i++) {
      if (!call.isByValArgument(i)) continue;
      announce_plain(
          {call.getArgOperand(i), size_of(call.getParamByValType(i)), call.getParamAlign(i).valueOrOne(), false});
    }
  }

  const Module &module_;
  const Origins origins_;
  Builder builder_;
  const bool has_swap_;
};

// Gives the C library's function a body that calls the checker's heap, so that calls through pointers do too.
void define_heap_function(Module &module, StringRef name) {
  Function *function = module.getFunction(name);
  if (!function || !is_from_libc(*function)) return;
  function->setSection("");
  function->setLinkage(GlobalValue::InternalLinkage);
  function->setSubprogram(nullptr);
  function->setName("checked." + name);
  Builder builder(BasicBlock::Create(module.getContext(), "", function));
  if (name == "free") {
    create_hook(builder, HOOK(release), function->getArg(0));
    builder.CreateRetVoid();
    return;
  }
  Value *alignment = function->arg_size() == 2 ? cast<Value>(function->getArg(0)) : builder.getInt64(1);
  builder.CreateRet(create_hook(builder, HOOK(allocate), {std::prev(function->arg_end()), alignment}));
}

// Whether an access to a local array is aligned then depends on its offset alone.
void align_local_arrays(Function &function) {
  for (AllocaInst *local : instructions_of<AllocaInst>(function)) {
    if (local->getAllocatedType()->isAggregateType())
      local->setAlignment(std::max(local->getAlign(), Align(TN_CHECK_MOST_ALIGNMENT)));
  }
}

} // namespace

void announce_accesses(Program &program) {
  for (Function *function : definitions_of(program.module)) {
    // An entry reads only the arguments.
    if (function->hasExternalLinkage()) continue;
    align_local_arrays(*function);
    Announcer announcer(*function);
    for (Instruction *instruction : instructions_of(*function)) announcer.announce(*instruction);
  }
  for (const char *name : {"malloc", "aligned_alloc", "free"}) define_heap_function(program.module, name);
}

void instrument_accesses(Program &program) {
  const Effects effects(program.module); // of the source, without the yields before volatile accesses
  announce_accesses(program);
  announce_meetings(program, effects);
  connect_hooks(program);
}

} // namespace tenon
