// Runs LLVM's own passes.
#include "compiler/optimiser.h"

#include <llvm/Passes/PassBuilder.h>

namespace tenon {
namespace {

std::string spelled_for_llvm(StringRef pipeline) {
  std::string text = pipeline.str();
  const auto replace_each = [&](StringRef name, StringRef spelling) {
    for (size_t at = 0; (at = text.find(name, at)) != std::string::npos; at += spelling.size()) {
      text.replace(at, name.size(), spelling);
    }
  };
  // By name, it otherwise stops the program where one round has not been enough.
  replace_each("instcombine", "instcombine<no-verify-fixpoint>");
#if LLVM_VERSION_MAJOR == 18
  replace_each("lower-switch", "lowerswitch");
#endif
  return text;
}

} // namespace

struct Optimiser::State {
  explicit State(TargetMachine *machine) : builder(machine) {}

  PassBuilder builder;
  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager components;
  ModuleAnalysisManager modules;
  StringMap<FunctionPassManager> pipelines;
};

Optimiser::Optimiser(const Target &target) : state_(std::make_unique<State>(target.machine.get())) {
  State &state = *state_;
  state.builder.registerModuleAnalyses(state.modules);
  state.builder.registerCGSCCAnalyses(state.components);
  state.builder.registerFunctionAnalyses(state.functions);
  state.builder.registerLoopAnalyses(state.loops);
  state.builder.crossRegisterProxies(state.loops, state.functions, state.components, state.modules);
}

Optimiser::~Optimiser() = default;

void Optimiser::run(Function &function, StringRef pipeline) {
  const auto [entry, is_new] = state_->pipelines.try_emplace(pipeline);
  if (is_new) cantFail(state_->builder.parsePassPipeline(entry->second, spelled_for_llvm(pipeline)));
  entry->second.run(function, state_->functions);
  state_->functions.clear(function, function.getName());
}

void Optimiser::run(Module &module, StringRef pipeline) {
  ModulePassManager passes;
  cantFail(state_->builder.parsePassPipeline(passes, spelled_for_llvm(pipeline)));
  passes.run(module, state_->modules);
  state_->modules.clear();
}

} // namespace tenon
