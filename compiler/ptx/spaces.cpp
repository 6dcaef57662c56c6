// Tells whether a pointer leads to local or to constant memory, for isspacep, __isLocal and their kin.
//
// Assumes simplified functions. No range of addresses holds either kind, so a pointer is compared with each variable
// that it may point to. Local variables are all in view only in a kernel's entry, so a function that has to ask is
// inlined. Leaves no call of __tenon_is_local or __tenon_is_constant.
#include <llvm/Transforms/Utils/PromoteMemToReg.h>

#include "compiler/passes.h"
#include "compiler/ptx/inlining.h"

namespace tenon {
namespace {

SmallVector<CallInst *, 32> calls_of(const Function *question, Function &function) {
  auto calls = instructions_of<CallInst>(function);
  erase_if(calls, [&](const CallInst *call) { return call->getCalledOperand() != question; });
  return calls;
}

// The variables that it points into; false if that is not known. A kernel's argument points into none of these.
bool find_variables(const Value *pointer, SmallVectorImpl<const Value *> &objects) {
  getUnderlyingObjects(pointer, objects);
  return all_of(objects, [](const Value *object) {
    const auto *load = dyn_cast<LoadInst>(object);
    return isa<AllocaInst, GlobalVariable>(object) || (load && points_into(load->getPointerOperand(), Area::arguments));
  });
}

// Where the answer is the same for every variable that the pointer can come from.
bool fold(CallInst &question, function_ref<bool(const Value *)> is_inside) {
  SmallVector<const Value *> objects;
  if (!find_variables(question.getArgOperand(0), objects)) return false;
  const bool answer = any_of(objects, is_inside);
  if (answer != all_of(objects, is_inside)) return false;
  replace_instruction(question, ConstantInt::getBool(question.getContext(), answer));
  return true;
}

void compare(CallInst &question, ArrayRef<std::pair<Value *, Type *>> variables) {
  Builder builder(&question);
  Value *answer = builder.getFalse();
  for (const auto &[start, type] : variables) {
    Value *offset = builder.CreatePtrDiff(builder.getInt8Ty(), question.getArgOperand(0), start);
    Value *bytes = builder.getInt64(question.getModule()->getDataLayout().getTypeAllocSize(type));
    answer = builder.CreateOr(builder.CreateICmpULT(offset, bytes), answer);
  }
  replace_instruction(question, answer);
}

// retarget has made it constant, though the host can write it.
bool is_constant_variable(const Value *object) {
  const auto *variable = dyn_cast<GlobalVariable>(object);
  return variable && variable->isConstant() && variable->isExternallyInitialized();
}

void resolve_constant(Function &question) {
  SmallVector<std::pair<Value *, Type *>> variables;
  for (GlobalVariable &variable : question.getParent()->globals()) {
    if (is_constant_variable(&variable)) variables.emplace_back(&variable, variable.getValueType());
  }
  for (Function *function : definitions_of(*question.getParent())) {
    for (CallInst *call : calls_of(&question, *function)) {
      if (!fold(*call, is_constant_variable)) compare(*call, variables);
    }
  }
}

void compare_with_locals(Function &entry, ArrayRef<CallInst *> calls) {
  SmallVector<std::pair<Value *, Type *>> variables;
  for (AllocaInst *local : instructions_of<AllocaInst>(entry)) {
    if (!local->isStaticAlloca() || isAllocaPromotable(local)) continue;
    if (local != &entry.front().front()) local->moveBefore(entry.front(), entry.front().begin());
    variables.emplace_back(local, ArrayType::get(local->getAllocatedType(), constant_of(local->getArraySize())));
  }
  for (CallInst *call : calls) compare(*call, variables);
}

void resolve_local(Program &program, Function &question, Optimiser &optimiser) {
  for (Function *function : ptx::callees_first(program.module)) {
    auto calls = calls_of(&question, *function);
    erase_if(calls,
             [](CallInst *call) { return fold(*call, [](const Value *each) { return isa<AllocaInst>(each); }); });
    if (calls.empty()) continue;
    if (function->hasExternalLinkage()) {
      compare_with_locals(*function, calls);
    } else {
      ptx::inline_into_callers(*function);
    }
  }
  prune(program, optimiser);
}

} // namespace

void resolve_spaces(Program &program, Optimiser &optimiser) {
  constexpr StringLiteral local_name = "__tenon_is_local";
  Module &module = program.module;
  if (Function *question = module.getFunction("__tenon_is_constant")) resolve_constant(*question);
  if (Function *question = module.getFunction(local_name)) resolve_local(program, *question, optimiser);
  Function *question = module.getFunction(local_name);
  if (!question) return;
  for (User *user : make_early_inc_range(question->users())) {
    Builder builder(cast<CallInst>(user));
    create_unsupported(builder,
                       "the CPU backend cannot tell local from global memory in a function that is recursive, or "
                       "called through a pointer");
    replace_instruction(*cast<CallInst>(user), builder.getFalse());
  }
}

} // namespace tenon
