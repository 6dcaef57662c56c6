// Inlining for what cannot cross a call, whatever the settings and the sizes.
#ifndef TN_COMPILER_PTX_INLINING_H
#define TN_COMPILER_PTX_INLINING_H

#include "compiler/program.h"

namespace tenon::ptx {

// At each direct call from another function. Returns the callers that have changed.
inline SmallSetVector<Function *, 4> inline_into_callers(Function &function) {
  SmallVector<CallInst *> calls;
  for (Use &use : function.uses()) {
    auto *call = dyn_cast<CallInst>(use.getUser());
    if (call && call->isCallee(&use) && call->getCalledFunction() && call->getFunction() != &function)
      calls.push_back(call);
  }
  SmallSetVector<Function *, 4> callers;
  for (CallInst *call : calls) {
    Function *caller = call->getFunction();
    InlineFunctionInfo info;
    if (InlineFunction(*call, info, false, nullptr, false).isSuccess()) callers.insert(caller);
  }
  return callers;
}

// The functions that are not recursive, each after those that it calls.
inline std::vector<Function *> callees_first(Module &module) {
  std::vector<Function *> order;
  CallGraph graph(module);
  for (auto component = scc_begin(&graph); !component.isAtEnd(); ++component) {
    Function *function = component->front()->getFunction();
    if (function && !function->isDeclaration() && !component.hasCycle()) order.push_back(function);
  }
  return order;
}

} // namespace tenon::ptx

#endif
