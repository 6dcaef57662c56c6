// The last stage of the instrumentation: turns placeholders into code.
//
// Assumes that calls are inlined, and yields inserted. Leaves no placeholder, and no access that needs its alignment.
#include "compiler/check/sites.h"
#include "compiler/package/package.h"

namespace tenon {
namespace {

using namespace PatternMatch;

// Unmarked bytes after a local variable, in which an overrun through a pointer shows.
constexpr uint64_t local_gap_bytes = 32;

// Clang returns a struct as a value, and so loads and stores some whole.
void split_aggregate(Instruction &access) {
  Type *type = getLoadStoreType(&access);
  if (!type->isAggregateType()) return;
  Builder builder(&access);
  auto *store = dyn_cast<StoreInst>(&access);
  Value *whole = store ? store->getValueOperand() : Constant::getNullValue(type);
  const uint64_t count = type->isStructTy() ? type->getStructNumElements() : type->getArrayNumElements();
  for (unsigned i = 0; i < count; i++) {
    Value *address = builder.CreateConstGEP2_32(type, getLoadStorePointerOperand(&access), 0, i);
    if (store) {
      split_aggregate(*builder.CreateAlignedStore(builder.CreateExtractValue(whole, i), address, Align(1)));
      continue;
    }
    LoadInst *part = builder.CreateAlignedLoad(ExtractValueInst::getIndexedType(type, i), address, Align(1));
    whole = builder.CreateInsertValue(whole, part, i);
    split_aggregate(*part);
  }
  replace_instruction(access, whole);
}

void simplify_accesses(Function &function) {
  expand_small_copies(function);
  for (Instruction *instruction : instructions_of(function)) {
    if (isa<LoadInst, StoreInst>(instruction)) split_aggregate(*instruction);
  }
  for (Instruction &instruction : instructions(function)) {
    if (instruction.isAtomic()) continue;
    if (auto *load = dyn_cast<LoadInst>(&instruction)) load->setAlignment(Align(1));
    if (auto *store = dyn_cast<StoreInst>(&instruction)) store->setAlignment(Align(1));
  }
}

// Whether an access that the compiler cannot tie to the variable may reach it.
bool escapes(AllocaInst &local) {
  SetVector<Value *> pointers;
  pointers.insert(&local);
  for (size_t i = 0; i < pointers.size(); i++) {
    for (User *user : pointers[i]->users()) {
      if (const std::optional<Access> access = Access::from(user)) {
        if (base_of(access->address()) != &local || !is_private(&local, access->flags())) return true;
      } else if (isa<GetElementPtrInst, PHINode, SelectInst>(user)) {
        pointers.insert(user);
      } else if (isa<StoreInst>(user) ? user->getOperand(0) == pointers[i]
                                      : !isa<LoadInst, IntrinsicInst, ICmpInst>(user)) {
        return true;
      }
    }
  }
  return false;
}

void mark_life(AllocaInst &local, Sites &sites) {
  const uint64_t element_bytes = bytes_of(*local.getModule(), local.getAllocatedType());
  Builder builder(&local);
  Value *bytes = builder.CreateMul(builder.CreateZExt(local.getArraySize(), builder.getInt64Ty()),
                                   builder.getInt64(element_bytes));
  local.setAllocatedType(builder.getInt8Ty());
  local.setOperand(0, builder.CreateAdd(bytes, builder.getInt64(local_gap_bytes)));
  const auto mark = [&](Instruction *before, bool is_live) {
    builder.SetInsertPoint(before);
    Value *plane = sites.in_plane(builder, &local, TN_CHECK_LIFE_PLANE);
    builder.CreateMemSet(plane, builder.getInt8(is_live ? TN_CHECK_LIVE : TN_CHECK_DEAD), bytes, Align(1));
    if (!is_live) return;
    builder.CreateMemSet(builder.CreateGEP(builder.getInt8Ty(), plane, bytes), builder.getInt8(0), local_gap_bytes,
                         Align(1));
  };
  bool has_start = false;
  for (User *user : to_vector(local.users())) {
    if (!cast<Instruction>(user)->isLifetimeStartOrEnd()) continue;
    const bool is_start = cast<IntrinsicInst>(user)->getIntrinsicID() == Intrinsic::lifetime_start;
    mark(cast<Instruction>(user), is_start);
    has_start |= is_start;
  }
  if (has_start) return;
  mark(local.getNextNode(), true);
  for (ReturnInst *end : instructions_of<ReturnInst>(*local.getFunction())) {
    if (local.isStaticAlloca()) mark(end, false);
  }
}

void lower_hook(CallInst &placeholder, Sites &sites) {
  Builder builder(&placeholder);
  Value *condition = placeholder.getArgOperand(hook_condition);
  if (!match(condition, m_One())) enter_if(builder, condition);
  Value *result = sites.call_hook(builder, constant_of(placeholder.getArgOperand(hook_offset)),
                                  sites.place_of(builder, placeholder),
                                  SmallVector<Value *>(drop_begin(placeholder.args(), hook_arguments)),
                                  placeholder.use_empty() ? nullptr : placeholder.getType());
  sites.forget(placeholder);
  replace_instruction(placeholder, result);
}

// Those of a constant size are part of the frame only while they stay in the first block, which tests split.
void gather_locals(Function &function, ArrayRef<AllocaInst *> locals) {
  BasicBlock &first = function.getEntryBlock();
  for (AllocaInst *local : locals) {
    if (isa<ConstantInt>(local->getArraySize()) && local != &first.front()) local->moveBefore(first, first.begin());
  }
}

bool is_about_addresses(const CallInst &hook) {
  return is_contained({HOOK(bad_index), HOOK(use_dead_local), HOOK(allocate), HOOK(release)},
                      constant_of(hook.getArgOperand(hook_offset)));
}

void lower_for_bounds(Function &function, Sites &sites, bool is_in_vectors) {
  forget_unwritten(function);
  for (CallInst *call : instructions_of<CallInst>(function)) {
    if (is_hook(call) && is_about_addresses(*call)) {
      lower_hook(*call, sites);
    } else if (is_hook(call)) {
      call->eraseFromParent();
    } else if (const std::optional<Access> access = Access::from(call)) {
      guard_access(*access, sites, is_in_vectors);
    } else if (calls_source(*call)) {
      sites.pass_context(*call);
    }
  }
}

void lower_for_all(Function &function, Sites &sites, bool is_shadowed) {
  test_overflows(function);
  mark_polls(function);
  const bool finds_passing = function.hasExternalLinkage() && is_packaged(*function.getParent());
  follow_values(function, sites, is_shadowed,
                finds_passing ? announce_passing(function) : DenseMap<const CallInst *, uint64_t>());
  for (CallInst *call : instructions_of<CallInst>(function)) {
    if (is_hook(call)) {
      lower_hook(*call, sites);
    } else if (const std::optional<Access> access = Access::from(call)) {
      Value *address = lower_access(*access, sites, is_shadowed);
      sites.forget(*call);
      replace_instruction(*call, address);
    }
  }
}

} // namespace

bool has_escaping_local(Function &function) {
  return any_of(instructions_of<AllocaInst>(function), [](AllocaInst *local) { return escapes(*local); });
}

void lower_function(Function &function, Sites &sites, Checking level, bool is_in_vectors) {
  EliminateUnreachableBlocks(function);
  simplify_accesses(function);
  const auto locals = instructions_of<AllocaInst>(function);
  gather_locals(function, locals);
  const auto escaping = to_vector(make_filter_range(locals, [](AllocaInst *local) { return escapes(*local); }));
  if (level == Checking::bounds) {
    lower_for_bounds(function, sites, is_in_vectors);
  } else {
    lower_for_all(function, sites, level != Checking::unshadowed);
  }
  for (AllocaInst *local : escaping) mark_life(*local, sites);
  // No two variables may share a word, or their room.
  for (AllocaInst *local : locals) local->setAlignment(std::max(local->getAlign(), Align(TN_CHECK_WORD_BYTES)));
  for (IntrinsicInst *mark : instructions_of<IntrinsicInst>(function)) {
    if (mark->isLifetimeStartOrEnd()) mark->eraseFromParent();
  }
  gather_locals(function, instructions_of<AllocaInst>(function));
  sites.end_function();
}

} // namespace tenon
