// Finds the kernels and the variables, and gives each kernel an entry.
//
// Assumes the module as Clang made it, with debugging information. Leaves Program::kernels and ::variables filled, and
// no annotation or list that keeps a symbol alive.
#include "compiler/package/package.h"
#include "compiler/passes.h"

namespace tenon {
namespace {

constexpr StringLiteral instance_prefix = "__tenon_instance_";

// Without typedefs and qualifiers, and an enum as its underlying type.
const DIType *plain(const DIType *type) {
  for (;;) {
    const auto *derived = dyn_cast_or_null<DIDerivedType>(type);
    const auto *composite = dyn_cast_or_null<DICompositeType>(type);
    if (derived && !derived->getSizeInBits() && derived->getTag() != dwarf::DW_TAG_pointer_type &&
        derived->getTag() != dwarf::DW_TAG_reference_type && derived->getTag() != dwarf::DW_TAG_rvalue_reference_type &&
        derived->getTag() != dwarf::DW_TAG_ptr_to_member_type) {
      type = derived->getBaseType();
    } else if (composite && composite->getTag() == dwarf::DW_TAG_enumeration_type && composite->getBaseType()) {
      type = composite->getBaseType();
    } else {
      return type;
    }
  }
}

tenon_parameter_kind number_kind(const DIType *type) {
  const auto *basic = dyn_cast_or_null<DIBasicType>(type);
  if (!basic || basic->getSizeInBits() > 64) return TENON_PARAMETER_BYTES;
  switch (basic->getEncoding()) {
    case dwarf::DW_ATE_boolean: return TENON_PARAMETER_BOOL;
    case dwarf::DW_ATE_float: return TENON_PARAMETER_FLOAT;
    case dwarf::DW_ATE_signed:
    case dwarf::DW_ATE_signed_char: return TENON_PARAMETER_INT;
    case dwarf::DW_ATE_unsigned:
    case dwarf::DW_ATE_unsigned_char:
    case dwarf::DW_ATE_UTF: return TENON_PARAMETER_UINT;
    default: return TENON_PARAMETER_BYTES;
  }
}

tenon_parameter_kind kind_of(const DIType *declared) {
  const DIType *type = plain(declared);
  if (!isa_and_nonnull<DIDerivedType>(type) || type->getTag() == dwarf::DW_TAG_ptr_to_member_type)
    return number_kind(type);
  const DIType *element = plain(cast<DIDerivedType>(type)->getBaseType());
  return tn_pointer_kind({number_kind(element), element ? uint32_t(element->getSizeInBits() / CHAR_BIT) : 0});
}

// For NVPTX, each parameter of the source is one of the IR.
uint32_t bytes_of(const Argument &argument) {
  Type *type = argument.hasByValAttr() ? argument.getParamByValType() : argument.getType();
  return uint32_t(argument.getParent()->getParent()->getDataLayout().getTypeAllocSize(type));
}

void describe_parameters(Kernel &kernel) {
  const auto types = kernel.function->getSubprogram()->getType()->getTypeArray();
  for (const Argument &argument : kernel.function->args()) {
    kernel.parameters.push_back({kind_of(types[1 + argument.getArgNo()]), bytes_of(argument)});
  }
}

void read_annotation(const ConstantStruct &annotation, MapVector<Function *, Kernel> &kernels) {
  enum { subject, text, file, line, arguments };
  auto *function = dyn_cast<Function>(annotation.getOperand(subject)->stripPointerCasts());
  StringRef name;
  if (!function || function->isDeclaration() || !getConstantStringInfo(annotation.getOperand(text), name)) return;
  if (name == "tenon.kernel") kernels[function].function = function;
  if (name != "tenon.launch_bounds") return;
  const auto *bounds = dyn_cast<GlobalVariable>(annotation.getOperand(arguments)->stripPointerCasts());
  if (const auto *threads =
          bounds ? dyn_cast<ConstantInt>(bounds->getInitializer()->getAggregateElement(0U)) : nullptr) {
    kernels[function].code.max_threads = uint32_t(threads->getLimitedValue(TN_CPU_MAX_BLOCK_THREADS));
  }
}

void read_instances(Program &program, MapVector<Function *, Kernel> &kernels) {
  for (GlobalVariable &variable : program.module.globals()) {
    StringRef name = variable.getName();
    unsigned place = 0;
    if (!name.consume_front(instance_prefix) || name.getAsInteger(10, place)) continue;
    auto *function = dyn_cast<Function>(variable.getInitializer()->stripPointerCasts());
    if (kernels.count(function) && kernels[function].function) {
      kernels[function].instances.push_back(place);
      continue;
    }
    SmallVector<DIGlobalVariableExpression *> sources;
    variable.getDebugInfo(sources);
    errs() << sources.front()->getVariable()->getFilename() << ": error: it names no kernel that the source defines\n";
    program.has_failed = true;
  }
}

bool is_users_variable(const GlobalVariable &variable) {
  constexpr unsigned shared_space = 3;
  SmallVector<DIGlobalVariableExpression *> sources;
  variable.getDebugInfo(sources);
  if (sources.empty() || variable.getAddressSpace() == shared_space || variable.getName().contains('.')) return false;
  const DIGlobalVariable *source = sources.front()->getVariable();
  return !isa_and_nonnull<DILocalScope>(source->getScope()) && !is_dialect_file(source->getFilename()) &&
         !variable.getName().starts_with(instance_prefix);
}

void check_kernel(Program &program, const Function &function) {
  const std::string name = function.getSubprogram()->getName().str();
  if (!function.getReturnType()->isVoidTy()) program.report_error(function, "kernel " + name + " must return void");
  for (const User *user : function.users()) {
    const auto *call = dyn_cast<CallInst>(user);
    if (!call || call->getCalledFunction() != &function) continue;
    program.report_error(*call, "kernel " + name + " is called as a function; it must be __device__ for that");
  }
}

Value *read_argument(Builder &builder, const Argument &parameter, uint64_t offset, uint64_t bytes) {
  Constant *address = address_in(*builder.GetInsertBlock()->getModule(), Area::arguments, offset);
  const Align alignment(TN_CPU_ARGUMENT_ALIGNMENT(bytes));
  if (parameter.hasByValAttr()) return address;
  if (!parameter.getType()->isIntegerTy(1)) return builder.CreateAlignedLoad(parameter.getType(), address, alignment);
  return builder.CreateIsNotNull(builder.CreateLoad(builder.getInt8Ty(), address));
}

// The host half has the types, and passes the bytes.
void find_marked(Program &program) {
  const DataLayout &layout = program.module.getDataLayout();
  for (Function *function : definitions_of(program.module)) {
    if (!function->hasFnAttribute(kernel_mark)) continue;
    Kernel &kernel = program.kernels.emplace_back();
    kernel.function = function;
    kernel.symbol = function->getName();
    const uint64_t most_threads = function->getFnAttributeAsParsedInteger(kernel_mark);
    kernel.code.max_threads = most_threads && most_threads < TN_CPU_MAX_BLOCK_THREADS
                                  ? uint32_t(most_threads)
                                  : uint32_t{TN_CPU_MAX_BLOCK_THREADS};
    for (const Argument &argument : function->args())
      kernel.parameters.push_back({TENON_PARAMETER_SIZED, bytes_of(argument)});
  }
  for (GlobalVariable &variable : program.module.globals()) {
    if (!variable.hasAttribute(variable_mark)) continue;
    program.variables.push_back(
        {&variable, variable.getName().str(), layout.getTypeAllocSize(variable.getValueType())});
  }
}

} // namespace

void find_kernels(Program &program) {
  Module &module = program.module;
  if (is_packaged(module)) return find_marked(program);
  restore_shared_variables(module);
  MapVector<Function *, Kernel> kernels;
  if (const GlobalVariable *annotations = module.getNamedGlobal("llvm.global.annotations")) {
    for (const Value *annotation : annotations->getInitializer()->operand_values()) {
      read_annotation(*cast<ConstantStruct>(annotation), kernels);
    }
  }
  read_instances(program, kernels);
  // In the source's order, which not every Clang gives its annotations.
  for (Function *function : definitions_of(module)) {
    if (!kernels.count(function)) continue;
    Kernel &kernel = kernels[function];
    // An instance of a template can be launched only by a name that was asked for.
    if (!kernel.function || (kernel.instances.empty() && !function->getSubprogram()->getTemplateParams().empty()))
      continue;
    check_kernel(program, *function);
    kernel.symbol = function->getName();
    if (!kernel.code.max_threads) kernel.code.max_threads = TN_CPU_MAX_BLOCK_THREADS;
    describe_parameters(kernel);
    program.kernels.push_back(std::move(kernel));
  }

  for (GlobalVariable &variable : make_early_inc_range(module.globals())) {
    if (variable.hasAppendingLinkage()) {
      variable.eraseFromParent();
    } else if (is_users_variable(variable)) {
      const uint64_t bytes = module.getDataLayout().getTypeAllocSize(variable.getValueType());
      program.variables.push_back({&variable, variable.getName().str(), bytes});
    }
  }
}

void make_entries(Program &program) {
  Builder builder(program.module.getContext());
  for (Kernel &kernel : program.kernels) {
    Function *body = kernel.function;
    kernel.function = Function::Create(FunctionType::get(builder.getVoidTy(), false), GlobalValue::ExternalLinkage,
                                       "entry." + kernel.symbol, program.module);
    builder.SetInsertPoint(BasicBlock::Create(builder.getContext(), "", kernel.function));
    SmallVector<Value *> arguments;
    for (const Argument &parameter : body->args()) {
      const uint64_t bytes = kernel.parameters[parameter.getArgNo()].bytes;
      const uint64_t offset = TN_CPU_ARGUMENT_OFFSET(kernel.argument_bytes, bytes);
      arguments.push_back(read_argument(builder, parameter, offset, bytes));
      kernel.argument_bytes = offset + bytes;
    }
    builder.CreateCall(body, arguments)->setAttributes(body->getAttributes().removeFnAttributes(builder.getContext()));
    builder.CreateRetVoid();
  }
}

} // namespace tenon
