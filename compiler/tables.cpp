// Exports the kernels and the variables, as backends/cpu/abi.h describes them, and nothing else.
//
// Assumes that every function has its final form. Fills in Kernel::callees.
#include "compiler/passes.h"

namespace tenon {
namespace {

// A constant with the layout of a C struct: its bytes, with an address in place of each pointer.
template <class Struct>
Constant *constant_struct(LLVMContext &context, const Struct &fields,
                          ArrayRef<std::pair<size_t, Constant *>> pointers) {
  const StringRef bytes(reinterpret_cast<const char *>(&fields), sizeof fields);
  SmallVector<Constant *> parts;
  size_t end = 0;
  for (const auto &[offset, address] : pointers) {
    parts.push_back(ConstantDataArray::getString(context, bytes.slice(end, offset), false));
    parts.push_back(address);
    end = offset + sizeof(void *);
  }
  parts.push_back(ConstantDataArray::getString(context, bytes.substr(end), false));
  return ConstantStruct::getAnon(context, parts);
}

GlobalVariable *add_constant(Module &module, Constant *value) {
  return new GlobalVariable(module, value->getType(), true, GlobalValue::PrivateLinkage, value, "table");
}

Constant *points_table(Module &module, const Kernel &kernel) {
  LLVMContext &context = module.getContext();
  SmallVector<Constant *> points;
  for (const Point &point : kernel.points) {
    tn_cpu_point fields = point.fields;
    fields.uniform_count = uint32_t(point.uniforms.size());
    Constant *uniforms = add_constant(module, ConstantDataArray::get(context, point.uniforms));
    points.push_back(constant_struct(context, fields, {{offsetof(tn_cpu_point, uniforms), uniforms}}));
  }
  return add_constant(module, ConstantStruct::getAnon(context, points));
}

void export_kernel(Module &module, Kernel &kernel, size_t number) {
  kernel.function->setLinkage(GlobalValue::InternalLinkage);
  Constant *unshadowed = Constant::getNullValue(kernel.function->getType());
  if (kernel.unshadowed) {
    kernel.unshadowed->setLinkage(GlobalValue::InternalLinkage);
    unshadowed = kernel.unshadowed;
  }
  kernel.code.point_count = uint32_t(kernel.points.size());
  const size_t entry = kernel.runs_as_loops ? offsetof(tn_cpu_code, run_regions) : offsetof(tn_cpu_code, run_thread);
  Constant *description = add_constant(module, ConstantDataArray::getString(module.getContext(), kernel.description));
  GlobalVariable *table =
      add_constant(module, constant_struct(module.getContext(), kernel.code,
                                           {{entry, kernel.function},
                                            {offsetof(tn_cpu_code, run_unshadowed), unshadowed},
                                            {offsetof(tn_cpu_code, points), points_table(module, kernel)},
                                            {offsetof(tn_cpu_code, description), description}}));
  table->setLinkage(GlobalValue::ExternalLinkage);
  table->setName(TN_CPU_KERNEL_PREFIX + Twine(number));
}

// The host may store the address of any function in a variable, or pass it.
void list_callees(Kernel &kernel, ArrayRef<Function *> address_taken) {
  SetVector<GlobalObject *> reached = reachable_from(*kernel.function);
  if (kernel.unshadowed) reached.set_union(reachable_from(*kernel.unshadowed));
  for (Function *function : address_taken) reached.set_union(reachable_from(*function));
  for (GlobalObject *object : reached) {
    auto *function = dyn_cast<Function>(object);
    if (!function || function->isDeclaration()) continue;
    kernel.callees.push_back(function->getName().str());
    // The plugin tells the places of __activemask apart by the calls that led there.
    if (!kernel.runs_as_loops) function->addFnAttr("frame-pointer", "all");
  }
}

} // namespace

void export_tables(Program &program) {
  Module &module = program.module;
  SmallVector<Function *> address_taken;
  for (Function &function : module) {
    if (function.hasAddressTaken()) address_taken.push_back(&function);
    if (function.isDeclaration()) function.setDSOLocal(false);
  }
  for (const auto &[number, kernel] : enumerate(program.kernels)) {
    list_callees(kernel, address_taken);
    export_kernel(module, kernel, number);
  }
  for (const auto &[number, variable] : enumerate(program.variables)) {
    variable.global->setConstant(false);
    variable.global->setLinkage(GlobalValue::InternalLinkage);
    GlobalAlias::create(GlobalValue::ExternalLinkage, TN_CPU_VARIABLE_PREFIX + Twine(number), variable.global);
  }
  module.setPICLevel(PICLevel::BigPIC);
}

} // namespace tenon
