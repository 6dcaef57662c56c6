// Reports what a kernel can reach and the CPU cannot do.
//
// Assumes that dead code has gone, so that a source may hold such things where they never run.
#include "compiler/passes.h"

namespace tenon {
namespace {

// Empty if the use of this symbol is fine.
std::string objection_to(const GlobalObject &symbol) {
  if (!symbol.isDeclaration() || area_of(&symbol) || is_shared_variable(&symbol)) return "";
  const std::string name = demangle(symbol.getName().str());
  const auto *function = dyn_cast<Function>(&symbol);
  if (!function) return "the variable " + name + " is never defined";
  if (function->hasFnAttribute("dontcall-error"))
    return function->getFnAttribute("dontcall-error").getValueAsString().str();
  if (function->getIntrinsicID() == Intrinsic::vastart)
    return "a function with a va_list cannot run on the CPU backend";
  if (function->getName().starts_with("llvm.nvvm.")) return "the built-in " + name + " cannot run on the CPU backend";
  if (function->isIntrinsic() || is_from_libc(*function) || primitive_named(function->getName()) != Primitive::none)
    return "";
  return "the function " + name + " is never defined";
}

const Instruction *instruction_using(const Value &value) {
  for (const User *user : value.users()) {
    const auto *instruction = isa<Instruction>(user) ? cast<Instruction>(user) : nullptr;
    if (!instruction && !isa<GlobalValue>(user)) instruction = instruction_using(*user);
    if (instruction) return instruction;
  }
  return nullptr;
}

} // namespace

void report_undefined(Program &program, const GlobalObject &symbol) {
  const std::string objection = symbol.use_empty() ? "" : objection_to(symbol);
  if (objection.empty()) return;
  if (const Instruction *user = instruction_using(symbol)) return program.report_error(*user, objection);
  errs() << "error: " << objection << '\n';
  program.has_failed = true;
}

void report_unsupported(Program &program) {
  StringSet<> reported;
  for (const GlobalObject &symbol : program.module.global_objects()) report_undefined(program, symbol);
  for (Function *function : definitions_of(program.module)) {
    for (const CallInst *call : instructions_of<CallInst>(*function)) {
      if (primitive_of(call) != Primitive::unsupported) continue;
      StringRef message = "this cannot run on the CPU backend";
      getConstantStringInfo(call->getArgOperand(0), message);
      if (reported.insert(message).second) program.report_error(*call, message);
    }
  }
}

} // namespace tenon
