// Makes the module one for the CPU.
//
// Assumes entries. Leaves one address space; only entries and the user's variables external; and no symbol of the
// source's that the C library could have too. Pointer arithmetic may leave its object, as a GPU allows.
#include <llvm/IR/AttributeMask.h>

#include "compiler/passes.h"

namespace tenon {
namespace {

enum : uint8_t { shared_space = 3, constant_space = 4 };

GlobalVariable *move_to_generic_space(GlobalVariable &old) {
  const unsigned space = old.getAddressSpace();
  if (space == 0) return &old;
  auto *moved = new GlobalVariable(*old.getParent(), old.getValueType(), old.isConstant(), old.getLinkage(),
                                   old.hasInitializer() ? old.getInitializer() : nullptr, "", &old);
  moved->copyAttributesFrom(&old);
  moved->copyMetadata(&old, 0);
  moved->takeName(&old);
  if (space == shared_space) moved->setSection(shared_section);
  // The host can write it, but not while a kernel runs.
  if (space == constant_space && !old.isConstant()) {
    moved->setConstant(true);
    moved->setExternallyInitialized(true);
  }
  old.replaceAllUsesWith(ConstantExpr::getAddrSpaceCast(moved, old.getType()));
  old.eraseFromParent();
  return moved;
}

void internalise(GlobalObject &object) {
  object.setComdat(nullptr);
  if (object.isDeclaration()) return;
  object.setVisibility(GlobalValue::DefaultVisibility);
  if (!object.hasPrivateLinkage()) object.setLinkage(GlobalValue::InternalLinkage);
  if (!is_shared_variable(&object)) object.setSection("");
  if (!object.getName().starts_with("_Z") && !object.getName().contains('.'))
    object.setName(object.getName() + ".device");
}

void clear_attributes(Function &function, const Effects &effects) {
  AttributeMask unwanted;
  for (const char *name : {"target-cpu", "target-features", "frame-pointer", "uniform-work-group-size"}) {
    unwanted.addAttribute(name);
  }
  unwanted.addAttribute(Attribute::OptimizeNone);
  // What the source says of a function's memory does not count the context.
  if (!function.isDeclaration()) unwanted.addAttribute(Attribute::Memory);
  if (!(effects.of(function) & waits) && !function.isIntrinsic()) unwanted.addAttribute(Attribute::Convergent);
  function.removeFnAttrs(unwanted);
  if (!function.isDeclaration()) function.addFnAttr("no-builtins");
  function.setCallingConv(CallingConv::C);
  function.setDoesNotThrow();
  if (is_from_libc(function) &&
      none_of(function.args(), [](Argument &each) { return each.getType()->isPointerTy(); }) &&
      function.getReturnType()->isFloatingPointTy()) {
    function.setDoesNotAccessMemory();
    function.setWillReturn();
  }
  // __restrict__ says nothing of what other threads do.
  if (!(effects.of(function) & (waits | polls))) return;
  for (Argument &argument : function.args()) argument.removeAttr(Attribute::NoAlias);
}

void clear_instruction(Instruction &instruction) {
  if (isa<GetElementPtrInst>(instruction)) instruction.dropPoisonGeneratingFlags();
  auto *call = dyn_cast<CallInst>(&instruction);
  if (!call) return;
  call->removeFnAttr(Attribute::Memory);
  if (!call->isIndirectCall()) call->removeFnAttr(Attribute::Convergent);
  if (call->getIntrinsicID() != Intrinsic::trap && call->getIntrinsicID() != Intrinsic::debugtrap) return;
  Builder builder(call);
  create_fail(builder, "a trap was reached");
  call->eraseFromParent();
}

void define_as_failure(Module &module, StringRef name, StringRef what) {
  Function *function = module.getFunction(name);
  if (!function || !function->isDeclaration()) return;
  Builder builder(BasicBlock::Create(module.getContext(), "", function));
  create_fail(builder, what);
  builder.CreateUnreachable();
}

} // namespace

void retarget(Program &program) {
  Module &module = program.module;
#if LLVM_VERSION_MAJOR >= 21
  module.setTargetTriple(program.target.machine->getTargetTriple());
#else
  module.setTargetTriple(program.target.machine->getTargetTriple().str());
#endif
  module.setDataLayout(program.target.machine->createDataLayout());
  if (NamedMDNode *annotations = module.getNamedMetadata("nvvm.annotations")) annotations->eraseFromParent();
  define_as_failure(module, "__cxa_pure_virtual", "a pure virtual function was called");
  define_as_failure(module, "__cxa_deleted_virtual", "a deleted virtual function was called");

  for (Variable &variable : program.variables) variable.global = move_to_generic_space(*variable.global);
  for (GlobalVariable &variable : make_early_inc_range(module.globals())) move_to_generic_space(variable);
  for (GlobalObject &object : module.global_objects()) internalise(object);
  for (const Kernel &kernel : program.kernels) kernel.function->setLinkage(GlobalValue::ExternalLinkage);
  for (const Variable &variable : program.variables) variable.global->setLinkage(GlobalValue::ExternalLinkage);

  for (Function *function : definitions_of(module)) {
    for (Instruction *instruction : instructions_of(*function)) clear_instruction(*instruction);
  }
  const Effects effects(module);
  for (Function &function : module) clear_attributes(function, effects);
  describe_primitives(module);
}

void prune(Program &program, Optimiser &optimiser) { optimiser.run(program.module, "globaldce"); }

} // namespace tenon
