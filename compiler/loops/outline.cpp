// Makes a function of each region, and one that goes from region to region.
//
// outline_regions assumes carry_values. Each function is still the program of one thread, but for its first block,
// which has whatever is uniform and can be done once at the start, and its last, which returns the next point. If the
// region's threads can go different ways, those that go to the earliest point stay active, and the others are left.
#include "compiler/loops/loops.h"

namespace tenon {
namespace {

Constant *loops_field(Module &module, size_t offset) {
  return address_in(module, Area::block, offsetof(tn_cpu_block, loops) + offset);
}

Function *create_like_kernel(const Work &work, ArrayRef<Type *> parameters, const Twine &suffix) {
  auto *type = FunctionType::get(Type::getInt32Ty(work.module().getContext()), parameters, false);
  Function *function =
      Function::Create(type, GlobalValue::InternalLinkage, work.function().getName() + suffix, work.module());
  function->addFnAttrs(AttrBuilder(function->getContext(), work.function().getAttributes().getFnAttrs()));
  return function;
}

// Returns the phi of the point that a thread goes to.
PHINode *move_blocks(Work &work, Region &region) {
  Function &function = *region.function;
  Builder builder(BasicBlock::Create(function.getContext(), "once", &function));
  builder.CreateBr(region.head);
  for (BasicBlock *block : region.blocks) function.splice(function.end(), &work.function(), block->getIterator());
  for (AllocaInst *local : instructions_of<AllocaInst>(function))
    local->moveBefore(function.front(), function.front().begin());
  builder.SetInsertPoint(BasicBlock::Create(function.getContext(), "done", &function));
  PHINode *next = builder.CreatePHI(builder.getInt32Ty(), unsigned(region.exits.size()), "next");
  builder.CreateRet(next);
  for (BasicBlock *exit : region.exits) {
    next->addIncoming(builder.getInt32(point_of(work, exit->getSingleSuccessor())), exit);
    exit->getTerminator()->setSuccessor(0, next->getParent());
  }
  return next;
}

void leave_thread(Builder &builder, unsigned point) {
  Module &module = *builder.GetInsertBlock()->getModule();
  Value *rank = builder.CreateZExt(create_index(builder, __TENON_RANK), builder.getInt64Ty());
  builder.CreateStore(
      builder.getInt16(uint16_t(point)),
      builder.CreateGEP(builder.getInt16Ty(), loops_field(module, offsetof(tn_cpu_loops, waiting)), rank));
  builder.CreateStore(builder.getInt32(1), loops_field(module, offsetof(tn_cpu_loops, has_split)));
  if (point != TN_CPU_ENDED)
    builder.CreateStore(builder.getInt8(1), loops_field(module, offsetof(tn_cpu_loops, has_waiters) + point));
}

void lower_exits(Work &work, Region &region, PHINode &next, bool is_uniform) {
  Builder builder(&next);
  const unsigned earliest = *std::min_element(region.successors.begin(), region.successors.end());
  region.can_split = region.successors.size() > 1 && !is_uniform;
  if (region.successors.size() <= 1 || region.can_split) {
    for (const auto &[exit, point] : zip(next.blocks(), next.incoming_values())) {
      builder.SetInsertPoint(exit->getTerminator());
      if (constant_of(point) != earliest) leave_thread(builder, constant_of(point));
    }
    return replace_instruction(next, builder.getInt32(earliest));
  }
  Value *chosen = address_in(work.module(), Area::uniforms, work.kernel.code.uniform_count++ * sizeof(uint64_t));
  for (const auto &[exit, point] : zip(next.blocks(), next.incoming_values()))
    Builder(exit->getTerminator()).CreateStore(point, chosen);
  replace_instruction(next, Builder(next.getNextNode()).CreateLoad(next.getType(), chosen));
}

// A load at the start of the head is one that every thread does, and all may as well do it first. A uniform value has
// one instance that is live, so it can be stored whether or not a thread came by; but a phi's is stored on its edges.
void hoist_uniform_work(const Graph &graph, const Region &region) {
  BasicBlock &once = *graph.order.front();
  for (BasicBlock *block : drop_begin(graph.order)) {
    if (succ_empty(block)) continue;
    bool is_at_start = block == region.head;
    for (Instruction &instruction : make_early_inc_range(*block)) {
      const auto *load = dyn_cast<LoadInst>(&instruction);
      const auto *store = dyn_cast<StoreInst>(&instruction);
      const bool keeps_value = store && points_into(store->getPointerOperand(), Area::uniforms) &&
                               (region.exits.size() == 1 || !is_contained(region.exits, block));
      const bool can_move = (is_pure(instruction) && !is_thread_index(&instruction) &&
                             (block == region.head || isSafeToSpeculativelyExecute(&instruction))) ||
                            is_invariant_load(instruction) || (load && load->isSimple() && is_at_start) ||
                            keeps_value || is_marked_once(instruction);
      const auto is_ready = [&](const Value *operand) {
        return !isa<Instruction>(operand) || cast<Instruction>(operand)->getParent() == &once;
      };
      if (can_move && all_of(instruction.operand_values(), is_ready)) {
        instruction.moveBefore(once, once.getTerminator()->getIterator());
      } else if (instruction.mayWriteToMemory()) {
        is_at_start = false;
      }
    }
  }
}

std::optional<unsigned> limit_of(const tn_cpu_point &point) {
  const unsigned operation = point.operation;
  if (operation == __TENON_JOIN || operation == __TENON_STEP) return TN_CPU_JOIN_LIMIT;
  if (operation == __TENON_BARRIER) return TN_CPU_BARRIER_LIMIT;
  const bool needs_plugin =
      operation < __TENON_SYNC_WARP || operation > __TENON_SHUFFLE_XOR || point.masks_offset != TN_CPU_NO_OFFSET;
  return needs_plugin ? std::nullopt : std::optional<unsigned>(TN_CPU_WARP_LIMIT);
}

} // namespace

void outline_regions(Work &work) {
  std::vector<PHINode *> nexts;
  for (const auto &[number, region] : enumerate(work.regions)) {
    region.function = create_like_kernel(work, {}, ".region" + Twine(number));
    nexts.push_back(move_blocks(work, region));
  }
  for (BasicBlock &block : work.function()) block.dropAllReferences();
  for (const auto &[region, next] : zip(work.regions, nexts)) {
    for (Instruction &instruction : instructions(*region.function)) instruction.setDebugLoc({});
    simplify_loops(*region.function, work.optimiser);
    const Graph graph(*region.function);
    const bool is_uniform = Shapes::in_block(graph).is_uniform(next);
    lower_exits(work, region, *next, is_uniform);
    hoist_uniform_work(graph, region);
  }
}

void make_driver(Work &work) {
  LLVMContext &context = work.module().getContext();
  Function *driver = create_like_kernel(work, {Type::getInt32Ty(context)}, ".run");
  Builder builder(BasicBlock::Create(context, "", driver));
  std::vector<BasicBlock *> calls;
  calls.reserve(work.regions.size());
  for (size_t i = 0; i < work.regions.size(); i++) calls.push_back(BasicBlock::Create(context, "region", driver));
  SwitchInst *start = builder.CreateSwitch(driver->getArg(0), calls.front());
  for (unsigned number = 1; number < calls.size(); number++) start->addCase(builder.getInt32(number), calls[number]);

  const auto go_on_if = [&](Value *condition, BasicBlock *otherwise) {
    BasicBlock *next = BasicBlock::Create(context, "", driver);
    builder.CreateCondBr(condition, next, otherwise);
    builder.SetInsertPoint(next);
  };
  const auto field = [&](size_t offset) {
    return builder.CreateLoad(builder.getInt32Ty(), loops_field(work.module(), offset));
  };
  for (const auto &[region, call] : zip(work.regions, calls)) {
    builder.SetInsertPoint(call);
    Value *next = builder.CreateCall(region.function);
    BasicBlock *back = BasicBlock::Create(context, "back", driver);
    Builder(back).CreateRet(next);
    if (region.can_split) go_on_if(builder.CreateIsNull(field(offsetof(tn_cpu_loops, has_split))), back);
    SwitchInst *choice = builder.CreateSwitch(next, back);
    for (const unsigned point : region.successors) {
      const std::optional<unsigned> limit =
          point == TN_CPU_ENDED ? std::nullopt : limit_of(work.kernel.points[point].fields);
      if (!limit) continue;
      builder.SetInsertPoint(BasicBlock::Create(context, "", driver));
      choice->addCase(builder.getInt32(point), builder.GetInsertBlock());
      builder.CreateCondBr(builder.CreateICmpULT(builder.getInt32(point),
                                                 field(offsetof(tn_cpu_loops, limits) + *limit * sizeof(uint32_t))),
                           calls[point], back);
    }
  }
  driver->setLinkage(GlobalValue::ExternalLinkage);
  driver->addFnAttr(vectorised_attribute);
  work.function().eraseFromParent();
  work.kernel.function = driver;
}

} // namespace tenon
