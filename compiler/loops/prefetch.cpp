// Fetches ahead where a block touches short runs of memory that lie far apart, which the processor does not foresee.
//
// Assumes separate_inductions. An access by neighbouring threads to neighbouring addresses prefetches what it will
// touch in a later iteration of its loop, if that has a point; or else, in a block of several rows, in the next block.
#include "compiler/loops/loops.h"

namespace tenon {
namespace {

using namespace PatternMatch;

constexpr size_t most_prefetches = 16;
constexpr unsigned iterations_ahead = 2;

// The instructions that the value is computed from, each after its operands. It stops at those that are not pure.
void find_slice(Value *value, SetVector<Instruction *> &slice) {
  auto *instruction = dyn_cast<Instruction>(value);
  if (!instruction || slice.contains(instruction)) return;
  if (is_pure(*instruction) && isSafeToSpeculativelyExecute(instruction)) {
    for (Value *operand : instruction->operand_values()) find_slice(operand, slice);
  }
  slice.insert(instruction);
}

using Replacements = DenseMap<const Value *, Value *>;

void advance_counters(Builder &builder, const Loop &loop, const SetVector<Instruction *> &slice, Replacements &later) {
  for (PHINode &phi : loop.getHeader()->phis()) {
    Value *step = nullptr;
    if (!slice.contains(&phi) ||
        !match(phi.getIncomingValueForBlock(loop.getLoopLatch()), m_c_Add(m_Specific(&phi), m_Value(step))))
      continue;
    if (!loop.isLoopInvariant(step)) continue;
    later[&phi] = builder.CreateAdd(&phi, builder.CreateMul(step, ConstantInt::get(step->getType(), iterations_ahead)));
  }
}

void advance_block(Builder &builder, const SetVector<Instruction *> &slice, Replacements &later) {
  if (none_of(slice, [](const Instruction *each) { return index_of(each) == __TENON_THREAD_Y; })) return;
  for (Instruction *instruction : slice) {
    if (index_of(instruction) == __TENON_BLOCK_X)
      later[instruction] = builder.CreateAdd(instruction, builder.getInt32(1));
  }
}

// A wrong address costs only time, so no index needs checking for a wrap.
bool insert_prefetch(Instruction &access, const Loop *loop) {
  Builder builder(&access);
  SetVector<Instruction *> slice;
  Replacements later;
  find_slice(getLoadStorePointerOperand(&access), slice);
  if (loop) advance_counters(builder, *loop, slice, later);
  if (later.empty()) advance_block(builder, slice, later);
  if (later.empty()) return false;
  for (Instruction *instruction : slice) {
    const bool changes = any_of(instruction->operand_values(), [&](Value *operand) { return later.count(operand); });
    if (!changes || !is_pure(*instruction) || !isSafeToSpeculativelyExecute(instruction)) continue;
    Instruction *copy = builder.Insert(instruction->clone());
    for (Use &operand : copy->operands())
      operand.set(later.count(operand.get()) ? later[operand.get()] : operand.get());
    copy->dropPoisonGeneratingFlags();
    if (isa<SExtInst, ZExtInst>(copy)) mark_exact(*copy);
    later[instruction] = copy;
  }
  enum { for_reading = 0, into_every_cache = 3, of_data = 1 };
  builder.CreateIntrinsic(builder.getVoidTy(), Intrinsic::prefetch,
                          {later[slice.back()], builder.getInt32(for_reading), builder.getInt32(into_every_cache),
                           builder.getInt32(of_data)});
  return true;
}

} // namespace

void insert_prefetches(Work &work) {
  if (!has_vectors(work)) return;
  const Graph graph(work.function());
  const Shapes shapes = Shapes::in_vector(graph, work.width, [](const Instruction &) { return true; });
  DenseSet<const Value *> bases;
  size_t count = 0;
  for (Instruction *access : instructions_of(work.function())) {
    Value *address = getLoadStorePointerOperand(access);
    if (!address || count == most_prefetches || !is_in_global_memory(address)) continue;
    const Shape shape = shapes.of(address);
    if (!shape.has_stride() || !shape.stride || std::abs(shape.stride) > near_bytes) continue;
    int64_t offset = 0;
    if (!bases.insert(GetPointerBaseWithConstantOffset(address, offset, work.module().getDataLayout())).second)
      continue;
    const Loop *loop = graph.loops.getLoopFor(access->getParent());
    while (loop && !has_wait(*loop)) loop = loop->getParentLoop();
    if (loop || !work.kernel.code.merge_width) count += insert_prefetch(*access, loop);
  }
}

} // namespace tenon
