// Announces loads, stores, copies, atomics, fences and calls of the heap.
//
// Assumes one variable for dynamic shared memory, atomics as instructions, and local variables still in memory. Leaves
// a placeholder before each access that is not provably inside a local variable or a constant, and no access that is
// implied, as by a parameter. No thread may wait between a placeholder and its access, so a volatile access gets its
// yield here, and is no longer volatile to insert_yields.
#include <llvm/IR/AttributeMask.h>
#include <llvm/Transforms/Utils/LowerAtomic.h>

#include "compiler/check/check.h"

namespace tenon {
namespace {

using namespace PatternMatch;

// Clang sets a bit-field by a load, a mask, an `or` and a store, all at one place.
bool sets_bit_field(const StoreInst &store) {
  Value *old = nullptr;
  return match(store.getValueOperand(), m_Or(m_And(m_Value(old), m_ConstantInt()), m_Value())) && isa<LoadInst>(old) &&
         getLoadStorePointerOperand(old) == store.getPointerOperand() &&
         cast<LoadInst>(old)->getDebugLoc() == store.getDebugLoc();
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
  return describe_order(update.getOrdering()) | (operation == AtomicRMWInst::Xchg ? 0 : TN_CHECK_ATOMIC_UPDATES) |
         (counts ? 0 : TN_CHECK_ATOMIC_TESTS);
}

AllocaInst *add_local(Function &function, Type *type) {
  return Builder(&*function.getEntryBlock().begin()).CreateAlloca(type);
}

// The caller makes the copy that `byval` stands for, and takes the output of the C library in a variable of its own.
void spell_out_accesses(CallInst &call) {
  Builder builder(&call);
  for (unsigned i = 0; i < call.arg_size(); i++) {
    if (!call.isByValArgument(i)) continue;
    Type *type = call.getParamByValType(i);
    AllocaInst *copy = add_local(*call.getFunction(), type);
    copy->setAlignment(std::max(copy->getAlign(), call.getParamAlign(i).valueOrOne()));
    builder.CreateMemCpy(copy, copy->getAlign(), call.getArgOperand(i), call.getParamAlign(i),
                         bytes_of(*call.getModule(), type));
    call.setArgOperand(i, copy);
  }
  Type *type = output_of(call);
  if (!type) return;
  Use &output = call.getArgOperandUse(call.arg_size() - 1);
  AllocaInst *own = add_local(*call.getFunction(), type);
  builder.CreateStore(Constant::getNullValue(type), own);
  builder.SetInsertPoint(call.getNextNode());
  builder.CreateStore(builder.CreateLoad(type, own), output);
  output.set(own);
}

// What they promise of a pointer is what is being checked.
template <class Owner>
void drop_promises(Owner &owner) {
  AttributeMask promises;
  for (const auto kind : {Attribute::ByVal, Attribute::NoAlias, Attribute::NonNull, Attribute::Dereferenceable,
                          Attribute::DereferenceableOrNull, Attribute::Alignment}) {
    promises.addAttribute(kind);
  }
  owner.removeRetAttrs(promises);
  for (unsigned i = 0; i < owner.arg_size(); i++) owner.removeParamAttrs(i, promises);
}

class Announcer {
 public:
  explicit Announcer(Function &function)
      : module_(*function.getParent()),
        builder_(function.getContext()),
        has_swap_(!instructions_of<AtomicCmpXchgInst>(function).empty()),
        is_for_block_(is_block_atomic(function)) {
    for (const StoreInst *store : instructions_of<StoreInst>(function)) {
      if (sets_bit_field(*store)) bit_fields_.insert(store);
    }
  }

  void announce(Instruction &instruction) {
    builder_.SetInsertPoint(&instruction);
    if (auto *load = dyn_cast<LoadInst>(&instruction)) announce_load(*load);
    if (auto *store = dyn_cast<StoreInst>(&instruction)) announce_store(*store);
    if (auto *update = dyn_cast<AtomicRMWInst>(&instruction)) announce_update(*update);
    if (auto *swap = dyn_cast<AtomicCmpXchgInst>(&instruction)) announce_swap(*swap);
    if (auto *copy = dyn_cast<MemIntrinsic>(&instruction)) announce_copy(*copy);
    if (primitive_of(&instruction) == Primitive::swap_wide) announce_wide_swap(cast<CallInst>(instruction));
    if (const auto *fence = dyn_cast<FenceInst>(&instruction)) {
      create_hook(builder_, HOOK(fence), builder_.getInt1(fence->getSyncScopeID() == SyncScope::SingleThread));
    }
  }

 private:
  // The dialect gives atomicAdd_block and its kin the same body as the others.
  static bool is_block_atomic(const Function &function) {
    const DISubprogram *source = function.getSubprogram();
    return source && is_dialect_file(source->getFilename()) && source->getName().starts_with("atomic") &&
           source->getName().split('<').first.ends_with("_block");
  }

  Value *size_of(Type *type) { return builder_.getInt64(module_.getDataLayout().getTypeStoreSize(type)); }

  void announce_plain(Use &address, Value *bytes, Align alignment, unsigned flags) {
    const auto *length = dyn_cast<ConstantInt>(bytes);
    if (length && is_surely_private(module_, address, length->getZExtValue(), flags, alignment)) return;
    if (flags & TN_CHECK_SITE_VOLATILE) create_wait(builder_, __TENON_STEP);
    address.set(&Access::create(builder_, address, bytes, flags, alignment).call());
  }

  void begin_atomic(Use &address, Type *type, unsigned flags) {
    const uint64_t bytes = bytes_of(module_, type);
    flags |= TN_CHECK_SITE_ATOMIC | (is_for_block_ ? TN_CHECK_ATOMIC_FOR_BLOCK : 0);
    address.set(&Access::create(builder_, address, builder_.getInt64(bytes), flags, Align(bytes)).call());
  }

  void record_atomic(Value *writes) { create_hook(builder_, HOOK(record_atomic), writes); }

  Value *differ(Value *one, Value *other) {
    Type *bits = builder_.getIntNTy(unsigned(module_.getDataLayout().getTypeSizeInBits(one->getType())));
    return builder_.CreateICmpNE(builder_.CreateBitOrPointerCast(one, bits),
                                 builder_.CreateBitOrPointerCast(other, bits));
  }

  void announce_load(LoadInst &load) {
    Use &address = load.getOperandUse(LoadInst::getPointerOperandIndex());
    if (load.isAtomic()) {
      const bool starts_loop = has_swap_ && !is_users(load);
      begin_atomic(
          address, load.getType(),
          describe_order(load.getOrdering()) | TN_CHECK_ATOMIC_TESTS | (starts_loop ? TN_CHECK_ATOMIC_STARTS_LOOP : 0));
      record_atomic(builder_.getFalse());
    } else {
      announce_plain(address, size_of(load.getType()), load.getAlign(), load.isVolatile() ? TN_CHECK_SITE_VOLATILE : 0);
    }
    load.setVolatile(false);
  }

  void announce_store(StoreInst &store) {
    Use &address = store.getOperandUse(StoreInst::getPointerOperandIndex());
    Type *type = store.getValueOperand()->getType();
    if (store.isAtomic()) {
      begin_atomic(address, type, describe_order(store.getOrdering()) | TN_CHECK_ATOMIC_TESTS | TN_CHECK_SITE_WRITES);
      record_atomic(builder_.getTrue());
    } else {
      announce_plain(address, size_of(type), store.getAlign(),
                     TN_CHECK_SITE_WRITES | (store.isVolatile() ? TN_CHECK_SITE_VOLATILE : 0) |
                         (bit_fields_.contains(&store) ? TN_CHECK_SITE_FORWARDS : 0));
    }
    store.setVolatile(false);
  }

  // An atomic that changes nothing counts as a read, unless it is an exchange.
  void announce_update(AtomicRMWInst &update) {
    begin_atomic(update.getOperandUse(0), update.getType(), describe_update(update) | TN_CHECK_SITE_WRITES);
    if (update.getOperation() == AtomicRMWInst::Xchg) return record_atomic(builder_.getTrue());
    Value *old = builder_.CreateLoad(update.getType(), update.getPointerOperand());
    record_atomic(differ(old, buildAtomicRMWValue(update.getOperation(), builder_, old, update.getValOperand())));
  }

  void announce_swap(AtomicCmpXchgInst &swap) {
    Type *type = swap.getCompareOperand()->getType();
    begin_atomic(swap.getOperandUse(0), type,
                 describe_order(swap.getSuccessOrdering()) | TN_CHECK_ATOMIC_UPDATES | TN_CHECK_ATOMIC_TESTS |
                     TN_CHECK_SITE_WRITES);
    Value *old = builder_.CreateLoad(type, swap.getPointerOperand());
    Value *succeeds = builder_.CreateICmpEQ(old, swap.getCompareOperand());
    record_atomic(builder_.CreateAnd(succeeds, differ(old, swap.getNewValOperand())));
  }

  // Only at run time is it known whether it reads, so it counts as an exchange.
  void announce_wide_swap(CallInst &swap) {
    begin_atomic(swap.getArgOperandUse(0), builder_.getInt128Ty(), TN_CHECK_ATOMIC_TESTS | TN_CHECK_SITE_WRITES);
    record_atomic(builder_.getTrue());
  }

  void announce_copy(MemIntrinsic &copy) {
    copy.setVolatile(builder_.getFalse());
    if (auto *transfer = dyn_cast<MemTransferInst>(&copy))
      announce_plain(transfer->getRawSourceUse(), copy.getLength(), transfer->getSourceAlign().valueOrOne(), 0);
    announce_plain(copy.getRawDestUse(), copy.getLength(), copy.getDestAlign().valueOrOne(),
                   TN_CHECK_SITE_WRITES | TN_CHECK_SITE_COPIES);
  }

  const Module &module_;
  Builder builder_;
  const bool has_swap_, is_for_block_;
  DenseSet<const StoreInst *> bit_fields_;
};

void announce_function(Function &function) {
  for (CallInst *call : instructions_of<CallInst>(function)) spell_out_accesses(*call);
  const auto loads = instructions_of<LoadInst>(function);
  Announcer announcer(function);
  for (Instruction *instruction : instructions_of(function)) announcer.announce(*instruction);
  for (LoadInst *load : loads) {
    if (load->getType()->isAggregateType() || isa<Constant>(load->getPointerOperand())) continue;
    Builder builder(load->getNextNode());
    builder.SetCurrentDebugLocation(load->getDebugLoc());
    CallInst *read = create_read(builder, load);
    load->replaceUsesWithIf(read, [&](const Use &use) { return use.getUser() != read; });
  }
  unwrite_locals(function);
}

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
  Value *memory = create_hook(builder, HOOK(allocate), {std::prev(function->arg_end()), alignment});
  builder.CreateRet(builder.CreateIntToPtr(memory, builder.getPtrTy()));
}

} // namespace

void announce_accesses(Program &program) {
  announce_returns(program);
  const std::vector<Function *> functions = definitions_of(program.module);
  for (Function *function : functions) {
    announce_copy_steps(*function);
    announce_function(*function);
  }
  for (Function *function : functions) {
    drop_promises(*function);
    for (CallInst *call : instructions_of<CallInst>(*function)) {
      if (!isa<IntrinsicInst>(call)) drop_promises(*call);
    }
  }
  for (const char *name : {"malloc", "aligned_alloc", "free"}) define_heap_function(program.module, name);
}

} // namespace tenon
