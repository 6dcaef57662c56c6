// Inlining within a budget, from the leaves of the call graph up.
#include "compiler/passes.h"

namespace tenon {
namespace {

// In instructions. They keep the work in proportion to the source, however the calls nest.
constexpr unsigned tiny_callee = 8, largest_callee = 3000, largest_caller = 15000;

bool is_worth_inlining(const Function &callee, unsigned size, const Effects &effects) {
  if (size <= tiny_callee || effects.of(callee) & (waits | polls)) return true;
  return !callee.hasFnAttribute(Attribute::NoInline) && (size <= largest_callee || callee.hasOneUse());
}

using Worth = function_ref<bool(const Function &, const Function &, unsigned)>;

void inline_calls(const Program &program, Function &caller, const DenseMap<const Function *, unsigned> &sizes,
                  Worth is_worth) {
  const bool is_checked = program.options.is_checked();
  unsigned size = caller.getInstructionCount();
  for (CallInst *call : instructions_of<CallInst>(caller)) {
    Function *callee = call->getCalledFunction();
    const auto known = sizes.find(callee);
    if (known == sizes.end() || !is_worth(caller, *callee, known->second)) continue;
    if (size + known->second > largest_caller && known->second > tiny_callee && !callee->hasOneUse()) continue;
    // An entry has no source of its own, and takes the kernel's place in it. To the checker that would be a call.
    if (caller.hasExternalLinkage() && callee->getSubprogram() && !is_checked) {
      call->setDebugLoc(
          DILocation::get(call->getContext(), callee->getSubprogram()->getLine(), 0, callee->getSubprogram()));
    }
    InlineFunctionInfo info;
    if (InlineFunction(*call, info, false, nullptr, is_checked).isSuccess()) size += known->second;
  }
}

} // namespace

// From the leaves up, so that a function's size is known before it is copied.
void inline_from_leaves(Program &program, Worth is_worth, function_ref<void(Function &)> clean) {
  std::vector<std::pair<Function *, bool>> order;
  {
    CallGraph graph(program.module);
    for (auto component = scc_begin(&graph); !component.isAtEnd(); ++component) {
      for (const CallGraphNode *node : *component) {
        Function *function = node->getFunction();
        if (function && !function->isDeclaration()) order.emplace_back(function, component.hasCycle());
      }
    }
  }
  DenseMap<const Function *, unsigned> sizes; // of those that can be inlined
  for (const auto &[function, is_recursive] : order) {
    inline_calls(program, *function, sizes, is_worth);
    clean(*function);
    if (!is_recursive && isInlineViable(*function).isSuccess()) sizes[function] = function->getInstructionCount();
  }
}

void inline_all(Program &program, Optimiser &optimiser) {
  const Effects effects(program.module);
  const auto is_worth = [&](const Function &caller, const Function &callee, unsigned size) {
    return caller.hasExternalLinkage() || is_worth_inlining(callee, size, effects);
  };
  inline_from_leaves(program, is_worth, [&](Function &function) {
    optimiser.run(function, "sroa,early-cse,lower-expect,simplifycfg");
    recognise_indices(function);
  });
}

} // namespace tenon
