// Lets a worker add to counters of its own, where a kernel adds integers to an array and never asks for the old values.
//
// A histogram then needs no locked instruction, and its bins do not move between cores. The plugin adds the worker's
// counters to the array after each batch of blocks. Integer additions commute, so only a read could tell: the kernel
// may have no other way to see or tell another thread, and an access that follows an addition first settles what it
// touches.
#include "compiler/loops/loops.h"

namespace tenon {
namespace {

bool is_unwatched_addition(const Instruction &instruction) {
  const auto *update = dyn_cast<AtomicRMWInst>(&instruction);
  return update && is_addition(*update) && update->use_empty() && update->getOrdering() == AtomicOrdering::Monotonic;
}

bool allows_delay(const Instruction &instruction) {
  if (const auto *call = dyn_cast<CallInst>(&instruction)) {
    const std::optional<__tenon_operation> operation = operation_of(call);
    if (operation) return *operation != __TENON_SPIN && *operation != __TENON_GRID_BARRIER;
    return is_pure(*call) || primitive_of(call) == Primitive::fail;
  }
  if (isa<AtomicRMWInst, AtomicCmpXchgInst>(instruction) && points_into(instruction.getOperand(0), Area::shared))
    return true;
  return is_unwatched_addition(instruction) || !(instruction.isAtomic() || instruction.isVolatile());
}

// The argument or variable that the address was computed from; or null.
Value *array_of(Value *address) {
  Value *array = getUnderlyingObject(address, 0);
  const bool is_fixed =
      isa<Instruction>(array) ? is_invariant_load(*cast<Instruction>(array)) : isa<GlobalVariable>(array);
  return is_fixed && !area_of(array) ? array : nullptr;
}

struct Counters {
  Value *array;
  Type *element;
  SmallVector<AtomicRMWInst *> additions;
};

SmallVector<Counters> find_counters(const Work &work) {
  const Graph graph(work.function());
  const Shapes shapes =
      Shapes::in_vector(graph, work.width, [](const Instruction &each) { return !any_division_of(each); });
  SmallVector<Counters> found;
  for (AtomicRMWInst *update : instructions_of<AtomicRMWInst>(work.function())) {
    Value *array = array_of(update->getPointerOperand());
    // Where each thread has an element to itself, there is nothing to add up.
    if (!array || shapes.of(update->getPointerOperand()).stride) continue;
    if (!is_unwatched_addition(*update) || !(update->getType()->isIntegerTy(32) || update->getType()->isIntegerTy(64)))
      continue;
    Counters *same =
        find_if(found, [&](const Counters &each) { return each.array == array && each.element == update->getType(); });
    if (same == found.end() && found.size() == TN_CPU_COUNTER_SETS) continue;
    (same == found.end() ? found.emplace_back(Counters{array, update->getType(), {}}) : *same)
        .additions.push_back(update);
  }
  return found;
}

// Those that can come after one of the additions, in the same thread or past a barrier.
SetVector<Instruction *> later_accesses(const Counters &counters) {
  SetVector<Instruction *> accesses;
  SetVector<BasicBlock *> blocks;
  const auto add_from = [&](Instruction &first) {
    for (Instruction &each : make_range(first.getIterator(), first.getParent()->end())) {
      if (isa<LoadInst, StoreInst>(each) && is_in_global_memory(getLoadStorePointerOperand(&each)))
        accesses.insert(&each);
    }
    blocks.insert(succ_begin(first.getParent()), succ_end(first.getParent()));
  };
  for (AtomicRMWInst *addition : counters.additions) add_from(*addition);
  for (size_t i = 0; i < blocks.size(); i++) add_from(blocks[i]->front());
  return accesses;
}

class Rewriter {
 public:
  Rewriter(Module &module, Value *array, size_t number)
      : module_(module),
        array_(array),
        start_(offsetof(tn_cpu_block, loops.counters) + number * sizeof(tn_cpu_counters)) {}

  Constant *field(size_t offset) const { return address_in(module_, Area::block, start_ + offset); }

  void redirect(AtomicRMWInst &addition) const {
    Builder builder(&addition);
    Value *offset = offset_of(builder, addition.getPointerOperand());
    MDNode *likely = mostly(addition.getContext());
    Instruction *near = nullptr;
    Instruction *beyond = nullptr;
    Instruction *far = nullptr;
    Instruction *outside = nullptr;
    SplitBlockAndInsertIfThenElse(is_near(builder, offset), &addition, &near, &beyond, likely);
    builder.SetInsertPoint(beyond);
    SplitBlockAndInsertIfThenElse(is_inside(builder, offset), beyond, &far, &outside, likely);
    addition.moveBefore(*outside->getParent(), outside->getIterator());
    for (Instruction *end : {near, far}) {
      builder.SetInsertPoint(end);
      builder.CreateAtomicRMW(addition.getOperation(),
                              builder.CreateGEP(builder.getInt8Ty(), field(offsetof(tn_cpu_counters, sums)), offset),
                              addition.getValOperand(), addition.getAlign(), AtomicOrdering::Monotonic,
                              SyncScope::SingleThread);
    }
    builder.CreateStore(builder.getInt8(1), flag_of(builder, offset));
  }

  void settle_before(Instruction &access) const {
    Builder builder(&access);
    Value *offset = offset_of(builder, getLoadStorePointerOperand(&access));
    builder.SetInsertPoint(
        SplitBlockAndInsertIfThen(is_inside(builder, offset), &access, false, rarely(access.getContext())));
    Value *is_touched = builder.CreateIsNotNull(builder.CreateLoad(builder.getInt8Ty(), flag_of(builder, offset)));
    is_touched = builder.CreateOr(is_touched, is_near(builder, offset));
    builder.SetInsertPoint(SplitBlockAndInsertIfThen(is_touched, &*builder.GetInsertPoint(), false));
    create_settle(builder, field(0), offset);
  }

 private:
  Value *offset_of(Builder &builder, Value *address) const {
    return builder.CreateSub(builder.CreatePtrToInt(address, builder.getInt64Ty()),
                             builder.CreatePtrToInt(array_, builder.getInt64Ty()));
  }

  static Value *is_near(Builder &builder, Value *offset) {
    return builder.CreateICmpULT(offset, builder.getInt64(TN_CPU_UNFLAGGED_COUNTER_BYTES));
  }

  static Value *is_inside(Builder &builder, Value *offset) {
    return builder.CreateICmpULT(offset, builder.getInt64(TN_CPU_COUNTER_BYTES));
  }

  Value *flag_of(Builder &builder, Value *offset) const {
    return builder.CreateGEP(builder.getInt8Ty(), field(offsetof(tn_cpu_counters, is_touched)),
                             builder.CreateLShr(offset, Log2_32(TN_CPU_COUNTER_GROUP_BYTES)));
  }

  Module &module_;
  Value *array_;
  size_t start_;
};

} // namespace

void privatise_counters(Work &work) {
  Function &function = work.function();
  if (!all_of(instructions(function), allows_delay)) return;
  const SmallVector<Counters> sets = find_counters(work);
  const auto accesses = to_vector(map_range(sets, later_accesses));
  for (const auto &[number, counters] : enumerate(sets)) {
    // The array's address is needed everywhere, and by the plugin.
    Builder builder(&*function.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
    Value *array =
        isa<Instruction>(counters.array) ? builder.Insert(cast<Instruction>(counters.array)->clone()) : counters.array;
    const Rewriter rewriter(work.module(), array, number);
    mark_once(*builder.CreateStore(array, rewriter.field(offsetof(tn_cpu_counters, array))));
    mark_once(*builder.CreateStore(builder.getInt32(counters.element->getIntegerBitWidth() / CHAR_BIT),
                                   rewriter.field(offsetof(tn_cpu_counters, element_bytes))));
    for (Instruction *access : accesses[number]) rewriter.settle_before(*access);
    for (AtomicRMWInst *addition : counters.additions) rewriter.redirect(*addition);
  }
  work.kernel.code.counter_set_count = uint32_t(sets.size());
  if (!sets.empty()) work.optimiser.run(function, "early-cse,loop-simplify,lcssa");
}

} // namespace tenon
