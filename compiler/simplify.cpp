// Inlining, and LLVM's optimisations.
//
// simplify treats a kernel as the program of one thread. It leaves what a kernel calls inlined, within a budget;
// loads of the built-in indices as primitives; and no branch duplicated, so threads meet where the source has them
// meet. tune comes after the loops over threads are made, and lets LLVM vectorise the loops of code that is still
// scalar.
#include "compiler/passes.h"

namespace tenon {
namespace {

// A loop over threads stores the same uniform value for each vector. This lets LLVM move that past the loop's other
// accesses.
void separate_uniforms(Function &function) {
  MDBuilder builder(function.getContext());
  MDNode *scope =
      MDNode::get(function.getContext(), builder.createAliasScope("uniforms", builder.createAliasScopeDomain("tenon")));
  for (Instruction &access : instructions(function)) {
    const Value *address = getLoadStorePointerOperand(&access);
    if (!address) continue;
    SmallVector<const Value *> objects;
    getUnderlyingObjects(address, objects, nullptr, 0);
    const auto count = size_t(count_if(objects, [](const Value *each) { return area_of(each) == Area::uniforms; }));
    if (count == objects.size()) access.setMetadata(LLVMContext::MD_alias_scope, scope);
    if (count == 0) {
      access.setMetadata(LLVMContext::MD_noalias,
                         MDNode::concatenate(access.getMetadata(LLVMContext::MD_noalias), scope));
    }
  }
}

} // namespace

void simplify(Program &program, Optimiser &optimiser) {
  if (program.options.is_checked()) {
    inline_checked(program, optimiser);
  } else if (program.options.debugger) {
    for (Function *function : definitions_of(program.module)) recognise_indices(*function);
  } else {
    stripNonLineTableDebugInfo(program.module);
    inline_all(program, optimiser);
    prune(program, optimiser);
    for (Function *function : definitions_of(program.module)) optimise(*function, optimiser);
  }
  prune(program, optimiser);
  redirect_indices(program.module);
}

void tune(Program &program, Optimiser &optimiser) {
  if (program.options.debugger) return;
  for (Function *function : definitions_of(program.module)) {
    if (program.options.is_checked() && !function->hasFnAttribute(vectorised_attribute)) {
      tune_checked(*function, optimiser);
    } else if (function->hasFnAttribute(vectorised_attribute) || !has_loop(*function)) {
      separate_uniforms(*function);
      optimiser.run(*function, "early-cse,simplifycfg,loop-mssa(licm),early-cse,adce,simplifycfg");
    } else {
      optimiser.run(*function,
                    "early-cse,simplifycfg,instcombine,loop-mssa(licm,simple-loop-unswitch<nontrivial>),simplifycfg,"
                    "loop(indvars,loop-deletion),loop-vectorize,instcombine,simplifycfg,slp-vectorizer,loop-unroll<O2>,"
                    "instcombine,loop-mssa(licm),simplifycfg");
    }
  }
  if (program.options.is_checked()) prune(program, optimiser);
}

} // namespace tenon
