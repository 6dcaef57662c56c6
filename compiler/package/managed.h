// __managed__ variables, which both halves of a program reach through a pointer.
#ifndef TN_COMPILER_PACKAGE_MANAGED_H
#define TN_COMPILER_PACKAGE_MANAGED_H

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/ReplaceConstant.h>

namespace tenon {

// toolkit/include/host_defines.h puts them in this section, which declarations keep too.
inline llvm::SmallVector<llvm::GlobalVariable *> take_managed_variables(llvm::Module &module) {
  llvm::SmallVector<llvm::GlobalVariable *> found;
  for (llvm::GlobalVariable &variable : module.globals()) {
    if (variable.getSection() != "tenon.managed") continue;
    variable.setSection("");
    found.push_back(&variable);
  }
  return found;
}

// The name of a variable whose initial value holds the address; empty if there is none.
inline llvm::StringRef initialiser_using(const llvm::Constant &address) {
  for (const llvm::User *user : address.users()) {
    const auto *variable = llvm::dyn_cast<llvm::GlobalVariable>(user);
    llvm::StringRef name = variable && !variable->hasAppendingLinkage() ? variable->getName() : "";
    if (llvm::isa<llvm::ConstantExpr, llvm::ConstantAggregate>(user))
      name = initialiser_using(*llvm::cast<llvm::Constant>(user));
    if (!name.empty()) return name;
  }
  return "";
}

// Gives each instruction that uses the variable what `address` makes, unless that is null.
inline void redirect(llvm::GlobalVariable &variable, llvm::function_ref<llvm::Value *(llvm::IRBuilder<> &)> address) {
  if (const llvm::StringRef holder = initialiser_using(variable); !holder.empty()) {
    variable.getContext().emitError("the address of the __managed__ variable " + variable.getName() +
                                    " is not a constant, and cannot initialise " + holder);
  }
  llvm::convertUsersOfConstantsToInstructions({&variable});
  for (llvm::Use *use : llvm::to_vector(llvm::make_pointer_range(variable.uses()))) {
    auto *user = llvm::dyn_cast<llvm::Instruction>(use->getUser());
    if (!user || use->get() != &variable) continue;
    auto *phi = llvm::dyn_cast<llvm::PHINode>(user);
    llvm::IRBuilder<> builder(phi ? phi->getIncomingBlock(*use)->getTerminator() : user);
    llvm::Value *value = address(builder);
    if (value && phi) phi->setIncomingValueForBlock(phi->getIncomingBlock(*use), value);
    if (value && !phi) use->set(value);
  }
}

} // namespace tenon

#endif
