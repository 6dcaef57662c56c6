// A plugin for Clang, on a program's host half: it redirects __managed__ variables, which Clang does not know in CUDA,
// and has kernels registered early.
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

// Clang registers a file's kernels after its static constructors have run, but those may launch them.
bool register_kernels_first(Module &module) {
  const unsigned priority = 101; // the earliest that is not the implementation's
  Function *registration = module.getFunction("__cuda_module_ctor");
  GlobalVariable *constructors = module.getNamedGlobal("llvm.global_ctors");
  if (!registration || !constructors) return false;
  auto *list = cast<ConstantArray>(constructors->getInitializer());
  SmallVector<Constant *> entries;
  for (const Use &use : list->operands()) {
    auto *entry = cast<ConstantStruct>(use);
    Constant *first = ConstantInt::get(entry->getOperand(0)->getType(), priority);
    entries.push_back(entry->getOperand(1) == registration
                          ? ConstantStruct::get(entry->getType(), {first, registration, entry->getOperand(2)})
                          : entry);
  }
  constructors->setInitializer(ConstantArray::get(list->getType(), entries));
  return true;
}

struct ManagedPass : PassInfoMixin<ManagedPass> {
  static bool isRequired() { return true; }

  static PreservedAnalyses run(Module &module, ModuleAnalysisManager & /*analyses*/) {
    const SmallVector<GlobalVariable *> shadows = take_managed_variables(module);
    for (GlobalVariable *shadow : shadows) {
      redirect(*shadow, [&](IRBuilder<> &builder) { return managed_address(builder, *shadow); });
    }
    const bool is_reordered = register_kernels_first(module);
    return shadows.empty() && !is_reordered ? PreservedAnalyses::all() : PreservedAnalyses::none();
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
