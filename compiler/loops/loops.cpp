// What the steps that make loops share: storage for each thread, and questions about a kernel's code.
#include "compiler/loops/loops.h"

namespace tenon {

uint64_t Work::reserve(uint64_t bytes, Align alignment) {
  // Arrays for 1024 threads would otherwise all start in one set of the cache.
  constexpr uint64_t stagger_bytes = uint64_t{17} * TN_CPU_CACHE_LINE_BYTES;
  const uint64_t offset = alignTo(kernel.code.storage_bytes, std::max(alignment, Align(TN_CPU_CACHE_LINE_BYTES)));
  kernel.code.storage_bytes = offset + bytes + stagger_bytes;
  return offset;
}

uint64_t Work::reserve_for_each_thread(Type *type) {
  return reserve(capacity() * module().getDataLayout().getTypeAllocSize(type));
}

Value *element_of_thread(Builder &builder, Type *type, uint64_t offset, Value *distance) {
  Value *rank = builder.CreateZExt(create_index(builder, __TENON_RANK), builder.getInt64Ty());
  if (distance) rank = builder.CreateAdd(rank, builder.CreateSExt(distance, builder.getInt64Ty()));
  return builder.CreateGEP(type, address_in(*builder.GetInsertBlock()->getModule(), Area::storage, offset), rank);
}

void simplify_loops(Function &function, Optimiser &optimiser) { optimiser.run(function, "loop-simplify,lcssa"); }

bool is_in_global_memory(const Value *address) {
  SmallVector<const Value *> objects;
  getUnderlyingObjects(address, objects, nullptr, 0);
  return !all_of(objects, [](const Value *object) {
    return isa<AllocaInst>(object) || area_of(object) ||
           (isa<GlobalVariable>(object) && cast<GlobalVariable>(object)->isConstant());
  });
}

bool has_wait(const Loop &loop) {
  return any_of(loop.blocks(), [](const BasicBlock *block) {
    return any_of(*block, [](const Instruction &instruction) { return operation_of(&instruction).has_value(); });
  });
}

} // namespace tenon
