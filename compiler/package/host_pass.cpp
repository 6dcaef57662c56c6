// A plugin for Clang, which knows no __managed__ variables in CUDA: has a program's host half ask the runtime where
// they are.
#include <llvm/Config/llvm-config.h>
#include <llvm/Passes/PassBuilder.h>
#if LLVM_VERSION_MAJOR >= 22
#include <llvm/Plugins/PassPlugin.h>
#else
#include <llvm/Passes/PassPlugin.h>
#endif

#include "compiler/package/managed.h"

namespace tenon {
namespace {

using namespace llvm;

// The last argument of __cudaRegisterVar then tells the runtime that it is managed.
Value *managed_address(IRBuilder<> &builder, GlobalVariable &shadow) {
  auto *call = dyn_cast<CallInst>(&*builder.GetInsertPoint());
  if (call && call->getCalledOperand()->getName() == "__cudaRegisterVar") {
    call->setArgOperand(call->arg_size() - 1, builder.getInt32(1));
    return nullptr;
  }
  Type *pointer = builder.getPtrTy();
  CallInst *address =
      builder.CreateCall(shadow.getParent()->getOrInsertFunction("__tenonManagedAddress", pointer, pointer), &shadow);
  address->setDoesNotAccessMemory();
  address->setDoesNotThrow();
  address->addFnAttr(Attribute::WillReturn);
  return address;
}

struct ManagedPass : PassInfoMixin<ManagedPass> {
  static bool isRequired() { return true; }

  static PreservedAnalyses run(Module &module, ModuleAnalysisManager & /*analyses*/) {
    const SmallVector<GlobalVariable *> shadows = take_managed_variables(module);
    for (GlobalVariable *shadow : shadows) {
      redirect(*shadow, [&](IRBuilder<> &builder) { return managed_address(builder, *shadow); });
    }
    return shadows.empty() ? PreservedAnalyses::all() : PreservedAnalyses::none();
  }
};

} // namespace
} // namespace tenon

extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
  llvm::PassPluginLibraryInfo plugin{};
  plugin.APIVersion = LLVM_PLUGIN_API_VERSION;
  plugin.PluginName = "tenon";
  plugin.PluginVersion = "1";
  plugin.RegisterPassBuilderCallbacks = [](llvm::PassBuilder &builder) {
    builder.registerPipelineStartEPCallback(
        [](llvm::ModulePassManager &passes, llvm::OptimizationLevel) { passes.addPass(tenon::ManagedPass()); });
  };
  return plugin;
}
