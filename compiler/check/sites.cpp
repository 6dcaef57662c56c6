// Numbers the sites of a checked module, and exports its tables.
//
// Assumes placeholders for hooks. Leaves calls through pointers that the plugin fills in, to which pass_context adds
// the thread; and, before each call that can lead to a hook in a library, the number of the user's call.
#include "compiler/check/check.h"

namespace tenon {
namespace {

constexpr StringLiteral placeholder_name = "__tenon_hook";
enum { placeholder_hook, placeholder_mask, placeholder_variable, placeholder_arguments };

bool is_placeholder(const CallInst &call) {
  return call.getCalledFunction() && call.getCalledFunction()->getName() == placeholder_name;
}

bool is_in_cub(const Instruction &instruction) {
  const DILocation *location = instruction.getDebugLoc().get();
  return location && location->getFilename().contains("/cub/");
}

const DIGlobalVariable *source_of(const GlobalVariable &variable) {
  SmallVector<DIGlobalVariableExpression *> sources;
  variable.getDebugInfo(sources);
  return sources.empty() ? nullptr : sources.front()->getVariable();
}

// Empty for one that the source does not name. A program has no debugging information but its lines.
std::string name_of(const GlobalVariable &variable) {
  if (const DIGlobalVariable *source = source_of(variable)) return source->getName().str();
  if (variable.hasPrivateLinkage() || variable.getName() == dynamic_shared_name) return "";
  const std::string name = demangle(variable.getName().split('.').first.str());
  return name.substr(name.rfind(':') + 1);
}

uint32_t kind_of(const GlobalVariable &variable) {
  if (is_shared_variable(&variable))
    return variable.getName() == dynamic_shared_name ? TN_CHECK_IS_DYNAMIC_SHARED : TN_CHECK_IS_STATIC_SHARED;
  return variable.isConstant() && !variable.hasExternalLinkage() ? TN_CHECK_IS_CONSTANT : TN_CHECK_IS_WRITABLE;
}

// The linker may not merge it with another, and an overrun should not land in one.
void keep_apart(GlobalVariable &variable) {
  variable.setUnnamedAddr(GlobalValue::UnnamedAddr::None);
  const DIGlobalVariable *source = source_of(variable);
  variable.removeDeadConstantUsers();
  const bool is_users = source ? !is_dialect_file(source->getFilename()) : variable.hasExternalLinkage();
  if (!is_users || variable.use_empty()) return;
  variable.setAlignment(std::max(variable.getAlign().valueOrOne(), Align(TN_CHECK_VARIABLE_ALIGNMENT)));
}

GlobalVariable *add_variable(Module &module, Constant *value, const Twine &name, bool is_constant = true) {
  auto *variable = new GlobalVariable(module, value->getType(), is_constant, GlobalValue::InternalLinkage, value, name);
  variable->setAlignment(Align(alignof(void *)));
  return variable;
}

// The contents of a tn_check_module.
class Tables {
 public:
  explicit Tables(Module &module) : module_(module), builder_(module.getContext()), sites_(1) {
    for (GlobalVariable &variable : module.globals()) {
      if (is_shared_variable(&variable) && !variable.use_empty()) list(variable);
    }
    shared_count_ = uint32_t(variables_.size());
    for (GlobalVariable &variable : module.globals()) {
      if (variable.isDeclaration() || !bytes_of(module, variable.getValueType())) continue;
      keep_apart(variable);
      list(variable);
    }
  }

  uint64_t add_site(const DILocation *location, const Value *variable = nullptr, bool is_in_cub = false) {
    sites_.push_back({location ? add_name(location->getFilename()) : 0, location ? location->getLine() : 0,
                      variable_numbers_.lookup(variable), is_in_cub});
    return sites_.size() - 1;
  }

  void export_with(GlobalVariable *hooks) {
    LLVMContext &context = module_.getContext();
    const StringRef sites(reinterpret_cast<const char *>(sites_.data()), sites_.size() * sizeof(tn_check_site));
    Constant *fields[] = {hooks,
                          add_variable(module_, ConstantDataArray::getString(context, names_), "check.names"),
                          add_variable(module_, ConstantDataArray::getString(context, sites, false), "check.sites"),
                          add_variable(module_, ConstantStruct::getAnon(context, variables_), "check.variables"),
                          builder_.getInt32(uint32_t(sites_.size())),
                          builder_.getInt32(uint32_t(variables_.size())),
                          builder_.getInt32(shared_count_)};
    add_variable(module_, ConstantStruct::getAnon(fields), TN_CHECK_MODULE_SYMBOL)
        ->setLinkage(GlobalValue::ExternalLinkage);
  }

 private:
  uint32_t add_name(StringRef name) {
    const auto [entry, is_new] = name_offsets_.try_emplace(name, uint32_t(names_.size()));
    if (is_new) names_.append(name.begin(), name.end()).push_back('\0');
    return entry->second;
  }

  // In an initialiser, pass_context turns the address of a shared variable into its offset.
  void list(GlobalVariable &variable) {
    variables_.push_back(ConstantStruct::getAnon(
        {&variable, builder_.getInt64(bytes_of(module_, variable.getValueType())),
         builder_.getInt32(add_name(name_of(variable))), builder_.getInt32(kind_of(variable))}));
    variable_numbers_[&variable] = uint32_t(variables_.size());
  }

  Module &module_;
  Builder builder_;
  std::string names_;
  StringMap<uint32_t> name_offsets_;
  std::vector<tn_check_site> sites_;
  std::vector<Constant *> variables_;
  DenseMap<const Value *, uint32_t> variable_numbers_;
  uint32_t shared_count_ = 0;
};

// The callees that can reach a hook without passing a line of the user's. Null stands for a call through a pointer.
DenseSet<const Function *> find_callees_without_lines(Module &module) {
  DenseMap<const Function *, SmallVector<const Function *>> callers;
  for (Function *function : definitions_of(module)) {
    for (const CallInst *call : instructions_of<CallInst>(*function)) {
      if (!written_location(*call)) callers[call->getCalledFunction()].push_back(function);
    }
  }
  DenseSet<const Function *> found;
  for (SmallVector<const Function *> rest = {nullptr, module.getFunction(placeholder_name)}; !rest.empty();) {
    const Function *callee = rest.pop_back_val();
    if (found.insert(callee).second) append_range(rest, callers[callee]);
  }
  return found;
}

void call_hook(CallInst &placeholder, GlobalVariable *hooks, Value *place) {
  Builder builder(&placeholder);
  SmallVector<Value *> arguments = {place};
  append_range(arguments, drop_begin(placeholder.args(), placeholder_arguments));
  SmallVector<Type *> types;
  for (const Value *argument : arguments) types.push_back(argument->getType());
  Type *result = placeholder.use_empty() ? builder.getVoidTy() : placeholder.getType();
  Value *slot = builder.CreateGEP(builder.getInt8Ty(), hooks, placeholder.getArgOperand(placeholder_hook));
  Value *hook = builder.CreateLoad(builder.getPtrTy(), slot);
  replace_instruction(placeholder, builder.CreateCall(FunctionType::get(result, types, false), hook, arguments));
}

} // namespace

CallInst *create_hook(Builder &builder, size_t hook, ArrayRef<Value *> arguments, Align alignment,
                      GlobalVariable *variable) {
  const uint64_t mask = std::min<uint64_t>(alignment.value(), TN_CHECK_MOST_ALIGNMENT) - 1;
  SmallVector<Value *> operands = {builder.getInt64(hook), builder.getInt64(mask),
                                   variable ? variable : Constant::getNullValue(builder.getPtrTy())};
  for (Value *argument : arguments) {
    operands.push_back(argument->getType()->isIntegerTy() ? builder.CreateZExt(argument, builder.getInt64Ty())
                                                          : argument);
  }
  Module &module = *builder.GetInsertBlock()->getModule();
  return builder.CreateCall(module.getOrInsertFunction(placeholder_name, FunctionType::get(builder.getPtrTy(), true)),
                            operands);
}

const DILocation *written_location(const Instruction &instruction) {
  const DILocation *location = users_location(instruction);
  return location && location->getLine() && !location->getScope()->getSubprogram()->isArtificial() ? location : nullptr;
}

HiddenArgument::HiddenArgument(Program &program, StringRef name) {
  Constant *zero = Builder(program.module.getContext()).getInt64(0);
  variable_ = add_variable(program.module, zero, "check." + name, false);
  for (const Kernel &kernel : program.kernels) received_[kernel.function] = zero;
}

Value *HiddenArgument::received_by(Function &function) {
  Value *&value = received_[&function];
  BasicBlock &first = function.getEntryBlock();
  if (!value) value = Builder(&first, first.begin()).CreateLoad(variable_->getValueType(), variable_);
  return value;
}

void HiddenArgument::pass(CallInst &call, Value *value) { Builder(&call).CreateStore(value, variable_); }

void connect_hooks(Program &program) {
  Module &module = program.module;
  Tables tables(module);
  Type *slots = ArrayType::get(Type::getInt8Ty(module.getContext()), sizeof(tn_check_hooks));
  GlobalVariable *hooks = add_variable(module, Constant::getNullValue(slots), "check.hooks", false);
  HiddenArgument callers(program, "caller");
  const DenseSet<const Function *> needs_caller = find_callees_without_lines(module);

  for (Function *function : definitions_of(module)) {
    for (CallInst *call : instructions_of<CallInst>(*function)) {
      if (!needs_caller.contains(call->getCalledFunction())) continue;
      Builder builder(call);
      const DILocation *location = written_location(*call);
      Value *caller = location ? builder.getInt64(0) : callers.received_by(*function);
      if (!is_placeholder(*call)) {
        callers.pass(*call, location ? builder.getInt64(tables.add_site(location) << TN_CHECK_CALLER_SHIFT) : caller);
        continue;
      }
      const uint64_t site = tables.add_site(location, call->getArgOperand(placeholder_variable), is_in_cub(*call));
      const uint64_t own_bits = site << TN_CHECK_SITE_SHIFT | constant_of(call->getArgOperand(placeholder_mask));
      call_hook(*call, hooks, builder.CreateOr(caller, own_bits));
    }
  }
  tables.export_with(hooks);
}

} // namespace tenon
