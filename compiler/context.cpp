// Connects the module to the plugin.
//
// lower_primitives leaves loads and stores in the areas, and calls through the block's pointers. pass_context then
// gives every function and every call of one a first parameter, the tn_cpu_thread, and finds the areas from that.
// Thread-local storage would be slower, and a fiber's would not follow it.
#include "compiler/passes.h"

namespace tenon {
namespace {

Value *call_plugin(Builder &builder, size_t offset, Type *result, ArrayRef<Value *> arguments) {
  SmallVector<Type *> types;
  for (const Value *argument : arguments) types.push_back(argument->getType());
  Value *callee =
      builder.CreateLoad(builder.getPtrTy(), address_in(*builder.GetInsertBlock()->getModule(), Area::block, offset));
  return builder.CreateCall(FunctionType::get(result, types, false), callee, arguments);
}

Value *lower_call(CallInst &call, Primitive primitive) {
  Builder builder(&call);
  SmallVector<Value *> arguments(call.args());
  switch (primitive) {
    case Primitive::wait:
      arguments[wait_value] = builder.CreateZExt(arguments[wait_value], builder.getInt64Ty());
      return builder.CreateTrunc(call_plugin(builder, offsetof(tn_cpu_block, wait), builder.getInt64Ty(), arguments),
                                 call.getType());
    case Primitive::fail: return call_plugin(builder, offsetof(tn_cpu_block, fail), call.getType(), arguments);
    case Primitive::settle: return call_plugin(builder, offsetof(tn_cpu_block, settle), call.getType(), arguments);
    case Primitive::now:
      return call_plugin(builder, offsetof(tn_cpu_block, now_nanoseconds), call.getType(), arguments);
    default: return call_plugin(builder, offsetof(tn_cpu_block, swap_wide), call.getType(), arguments);
  }
}

void lower_primitives(Function &function) {
  Value *indices[__TENON_VECTOR_LANE] = {};
  for (CallInst *call : instructions_of<CallInst>(function)) {
    const Primitive primitive = primitive_of(call);
    if (primitive == Primitive::none) continue;
    if (primitive != Primitive::index) {
      replace_instruction(*call, lower_call(*call, primitive));
      continue;
    }
    const __tenon_which which = *index_of(call);
    BasicBlock &first = function.getEntryBlock();
    if (!indices[which]) {
      indices[which] = Builder(&first, first.getFirstNonPHIOrDbgOrAlloca())
                           .CreateLoad(call->getType(), address_of_index(*function.getParent(), which));
    }
    replace_instruction(*call, indices[which]);
  }
}

// A call through a pointer passes the context, which the C library does not take.
void wrap_if_address_taken(Function &function) {
  if (!is_from_libc(function) || !function.hasAddressTaken()) return;
  Function *wrapper = Function::Create(function.getFunctionType(), GlobalValue::InternalLinkage,
                                       function.getName() + ".wrapper", function.getParent());
  function.replaceAllUsesWith(wrapper);
  Builder builder(BasicBlock::Create(function.getContext(), "", wrapper));
  Value *result = builder.CreateCall(&function, SmallVector<Value *>(make_pointer_range(wrapper->args())));
  builder.CreateRet(result->getType()->isVoidTy() ? nullptr : result);
}

FunctionType *with_context(const FunctionType *type) {
  SmallVector<Type *> parameters = {PointerType::getUnqual(type->getContext())};
  append_range(parameters, type->params());
  return FunctionType::get(type->getReturnType(), parameters, type->isVarArg());
}

AttributeList with_context(LLVMContext &context, const AttributeList &attributes, size_t parameter_count) {
  SmallVector<AttributeSet> parameters(1);
  for (unsigned i = 0; i < parameter_count; i++) parameters.push_back(attributes.getParamAttrs(i));
  // allocsize names a parameter by its place.
  return AttributeList::get(context, attributes.getFnAttrs().removeAttribute(context, Attribute::AllocSize),
                            attributes.getRetAttrs(), parameters);
}

Function *add_parameter(Function &old) {
  Function *function = Function::Create(with_context(old.getFunctionType()), old.getLinkage(), "", old.getParent());
  function->copyAttributesFrom(&old);
  function->setAttributes(with_context(old.getContext(), old.getAttributes(), old.arg_size()));
  function->copyMetadata(&old, 0);
  function->takeName(&old);
  function->splice(function->begin(), &old);
  for (Argument &argument : old.args()) argument.replaceAllUsesWith(function->getArg(argument.getArgNo() + 1));
  old.replaceAllUsesWith(function);
  old.eraseFromParent();
  return function;
}

void add_argument(CallInst &old) {
  const auto *callee = dyn_cast<Function>(old.getCalledOperand());
  if (callee && callee->isDeclaration()) return;
  SmallVector<Value *> arguments = {old.getFunction()->getArg(0)};
  append_range(arguments, old.args());
  CallInst *call = Builder(&old).CreateCall(with_context(old.getFunctionType()), old.getCalledOperand(), arguments);
  call->setAttributes(with_context(old.getContext(), old.getAttributes(), old.arg_size()));
  replace_instruction(old, call);
}

Value *find_area(Function &function, Area area) {
  BasicBlock &first = function.getEntryBlock();
  Builder builder(&first, first.begin());
  const auto load = [&](Value *base, size_t offset) {
    return builder.CreateLoad(builder.getPtrTy(), builder.CreateConstGEP1_64(builder.getInt8Ty(), base, offset));
  };
  if (area == Area::thread) return function.getArg(0);
  Value *block = load(function.getArg(0), offsetof(tn_cpu_thread, block));
  switch (area) {
    case Area::arguments: return load(block, offsetof(tn_cpu_block, arguments));
    case Area::shared: return load(block, offsetof(tn_cpu_block, shared));
    case Area::storage: return load(block, offsetof(tn_cpu_block, loops.storage));
    case Area::uniforms: return load(block, offsetof(tn_cpu_block, loops.uniforms));
    default: return block;
  }
}

void replace_area(Module &module, Area area) {
  auto *placeholder = cast<GlobalVariable>(address_in(module, area)->stripPointerCasts());
  convertUsersOfConstantsToInstructions({placeholder});
  DenseMap<Function *, Value *> starts;
  for (Use &use : make_early_inc_range(placeholder->uses())) {
    auto *user = dyn_cast<Instruction>(use.getUser());
    if (!user) continue;
    Value *&start = starts[user->getFunction()];
    if (!start) start = find_area(*user->getFunction(), area);
    use.set(start);
  }
  // Only a variable's initialiser can be left, where no one address would be right.
  placeholder->replaceAllUsesWith(Constant::getNullValue(placeholder->getType()));
  placeholder->eraseFromParent();
}

} // namespace

void lower_primitives(Program &program) {
  if (!program.options.debugger) StripDebugInfo(program.module);
  for (Function &function : make_early_inc_range(program.module)) wrap_if_address_taken(function);
  for (Function *function : definitions_of(program.module)) lower_primitives(*function);
}

void pass_context(Program &program) {
  DenseMap<const Function *, Function *> replacements;
  for (Function *old : definitions_of(program.module)) replacements[old] = add_parameter(*old);
  for (Kernel &kernel : program.kernels) {
    kernel.function = replacements[kernel.function];
    kernel.unshadowed = replacements.lookup(kernel.unshadowed);
  }
  for (Function *function : definitions_of(program.module)) {
    for (CallInst *call : instructions_of<CallInst>(*function)) add_argument(*call);
  }
  for (const Area area : all_areas) replace_area(program.module, area);
}

} // namespace tenon
