// Tells a debugger where CUDA's own kinds of variable are.
//
// Assumes one address space, and each extern shared array still a variable of its own. The indices and the shared
// variables have no fixed address, so it leaves each function of the user's with a local pointer to each that it can
// name, described as the variable itself. Later passes fill in those addresses like any others. It leaves no lines in
// the built-ins, whose files a debugger cannot open.
#include <llvm/IR/DIBuilder.h>

#include "compiler/passes.h"

namespace tenon {
namespace {

DIGlobalVariable *source_of(const GlobalVariable &variable) {
  SmallVector<DIGlobalVariableExpression *> sources;
  variable.getDebugInfo(sources);
  return sources.empty() ? nullptr : sources.front()->getVariable();
}

// Clang adds the GPU's address space to each location. A shared variable would also hide its stand-in.
void describe_globals(Module &module, DICompileUnit &unit) {
  LLVMContext &context = module.getContext();
  DenseSet<const DIGlobalVariable *> shared;
  for (GlobalVariable &variable : module.globals()) {
    DIGlobalVariable *source = source_of(variable);
    if (!source) continue;
    if (is_shared_variable(&variable)) shared.insert(source);
    variable.eraseMetadata(LLVMContext::MD_dbg);
    variable.addDebugInfo(DIGlobalVariableExpression::get(context, source, DIExpression::get(context, {})));
  }
  SmallVector<Metadata *> kept;
  for (DIGlobalVariableExpression *entry : unit.getGlobalVariables()) {
    if (!shared.contains(entry->getVariable())) kept.push_back(entry);
  }
  unit.replaceGlobalVariables(MDTuple::get(context, kept));
}

class Describer {
 public:
  Describer(Module &module, DICompileUnit &unit) : module_(module), debug_(module, false, &unit) {
    DebugInfoFinder finder;
    finder.processModule(module);
    for (DIType *type : finder.types()) {
      if (isa<DICompositeType>(type) && !type->isForwardDecl()) structs_[type->getName()] = type;
    }
    index_type_ = create_index_type();
  }

  void describe(Function &function) {
    const std::pair<StringLiteral, __tenon_which> indices[] = {{"threadIdx", __TENON_THREAD_X},
                                                               {"blockIdx", __TENON_BLOCK_X},
                                                               {"blockDim", __TENON_BLOCK_SIZE_X},
                                                               {"gridDim", __TENON_GRID_SIZE_X}};
    for (GlobalVariable *variable : shared_variables_in(function)) {
      const DIGlobalVariable *source = source_of(*variable);
      if (source) {
        declare(function, source->getName(), source->getType(), variable);
      } else {
        const std::string name = demangle(variable->getName().str());
        declare(function, StringRef(name).substr(name.rfind(':') + 1), guess_type(variable->getValueType()), variable);
      }
    }
    for (const auto &[name, first] : indices) declare(function, name, index_type_, address_of_index(module_, first));
  }

 private:
  static SetVector<GlobalVariable *> shared_variables_in(Function &function) {
    SetVector<GlobalVariable *> found;
    for (Instruction &instruction : instructions(function)) {
      for (Value *operand : instruction.operand_values()) {
        Value *object = isa<Constant>(operand) ? getUnderlyingObject(operand, 0) : operand;
        if (is_shared_variable(object)) found.insert(cast<GlobalVariable>(object));
      }
    }
    return found;
  }

  DIType *create_index_type() {
    constexpr uint64_t bits = 32;
    DIType *number = debug_.createBasicType("unsigned int", bits, dwarf::DW_ATE_unsigned);
    SmallVector<Metadata *> members;
    for (const char *name : {"x", "y", "z"}) {
      members.push_back(
          debug_.createMemberType(nullptr, name, nullptr, 0, bits, 0, members.size() * bits, DINode::FlagZero, number));
    }
    return debug_.createStructType(nullptr, "uint3", nullptr, 0, members.size() * bits, 0, DINode::FlagZero, nullptr,
                                   debug_.getOrCreateArray(members));
  }

  // Clang does not describe an extern variable. Its type in the IR tells all but the sign of an integer.
  DIType *guess_type(Type *type) {
    const uint64_t bits = module_.getDataLayout().getTypeAllocSizeInBits(type);
    if (type->isArrayTy()) {
      Metadata *range = debug_.getOrCreateSubrange(0, bits ? int64_t(type->getArrayNumElements()) : -1);
      return debug_.createArrayType(bits, 0, guess_type(type->getArrayElementType()), debug_.getOrCreateArray(range));
    }
    if (type->isPointerTy()) return debug_.createPointerType(nullptr, bits);
    if (type->isFloatingPointTy())
      return debug_.createBasicType(type->isDoubleTy() ? "double" : "float", bits, dwarf::DW_ATE_float);
    if (type->isIntegerTy())
      return debug_.createBasicType(("int" + Twine(bits) + "_t").str(), bits, dwarf::DW_ATE_signed);
    const StringRef name = type->isStructTy() ? type->getStructName() : "";
    DIType *known = structs_.lookup(name.substr(name.find_last_of(".:") + 1));
    if (known && known->getSizeInBits() == bits) return known;
    return guess_type(ArrayType::get(Type::getInt8Ty(type->getContext()), bits / CHAR_BIT));
  }

  // The store has no line, so it is part of the prologue, which a breakpoint follows.
  void declare(Function &function, StringRef name, DIType *type, Constant *address) {
    BasicBlock &first = function.getEntryBlock();
    Builder builder(&first, first.begin());
    builder.SetCurrentDebugLocation({});
    AllocaInst *pointer = builder.CreateAlloca(builder.getPtrTy());
    builder.CreateStore(address, pointer);
    DISubprogram *scope = function.getSubprogram();
    debug_.insertDeclare(pointer, debug_.createAutoVariable(scope, name, scope->getFile(), scope->getLine(), type),
                         debug_.createExpression(ArrayRef<uint64_t>{dwarf::DW_OP_deref}),
                         DILocation::get(function.getContext(), scope->getLine(), 0, scope), &first);
  }

  Module &module_;
  DIBuilder debug_;
  StringMap<DIType *> structs_;
  DIType *index_type_;
};

} // namespace

void describe_for_debugger(Program &program) {
  Module &module = program.module;
  if (module.debug_compile_units().empty()) return;
  DICompileUnit &unit = **module.debug_compile_units_begin();
  Describer describer(module, unit);
  for (Function *function : definitions_of(module)) {
    const DISubprogram *source = function->getSubprogram();
    if (!source) continue;
    if (is_dialect_file(source->getFilename())) {
      stripDebugInfo(*function);
    } else {
      describer.describe(*function);
    }
  }
  describe_globals(module, unit);
}

} // namespace tenon
