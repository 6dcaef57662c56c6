// Links device halves, and writes the code that a program carries.
#include "compiler/package/package.h"

#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Support/MemoryBuffer.h>

#include "compiler/optimiser.h"
#include "compiler/package/managed.h"
#include "compiler/passes.h"
#include "support/code.h"

namespace tenon {
namespace {

// The file is bitcode, or a run of codes with any padding between them.
Expected<SmallVector<StringRef>> bitcodes_in(const MemoryBuffer &file) {
  StringRef rest = file.getBuffer();
  if (identify_magic(rest) == file_magic::bitcode) return SmallVector<StringRef>{rest};
  SmallVector<StringRef> found;
  while (!(rest = rest.ltrim('\0')).empty()) {
    tn_code code{};
    std::memcpy(&code, rest.data(), std::min(sizeof code, rest.size()));
    const bool is_code = rest.starts_with(TN_CODE_MAGIC) && code.version <= TN_CODE_VERSION;
    rest = rest.substr(sizeof code).substr(code.name_bytes).substr(1);
    if (!is_code || rest.size() <= code.bitcode_bytes) {
      return createStringError(inconvertibleErrorCode(),
                               "an object has device code that this tenon-nvcc did not make; compile it again");
    }
    found.push_back(rest.take_front(code.bitcode_bytes));
    rest = rest.substr(code.bitcode_bytes + 1).substr(code.ptx_bytes);
  }
  return found;
}

// Under -rdc, Clang gives a static variable a suffix once it sees host code use it. Device code that it has compiled by
// then keeps the first name, which nothing defines.
void join_renamed_statics(Module &half) {
  for (GlobalVariable &variable : half.globals()) {
    const auto [first_name, suffix] = variable.getName().rsplit("__static__");
    GlobalVariable *earlier = suffix.empty() ? nullptr : half.getNamedGlobal(first_name);
    if (earlier && earlier->isDeclaration() && earlier->getType() == variable.getType())
      earlier->replaceAllUsesWith(&variable);
  }
}

Expected<std::unique_ptr<Module>> link(ArrayRef<std::string> paths, LLVMContext &context) {
  std::unique_ptr<Module> whole;
  for (const std::string &path : paths) {
    ErrorOr<std::unique_ptr<MemoryBuffer>> file = MemoryBuffer::getFile(path);
    if (!file) return createFileError(path, file.getError());
    Expected<SmallVector<StringRef>> bitcodes = bitcodes_in(**file);
    if (!bitcodes) return bitcodes.takeError();
    for (const StringRef bitcode : *bitcodes) {
      Expected<std::unique_ptr<Module>> half = parseBitcodeFile(MemoryBufferRef(bitcode, path), context);
      if (!half) return half.takeError();
      join_renamed_statics(**half);
      if (!whole) {
        whole = std::move(*half);
      } else if (Linker::linkModules(*whole, std::move(*half))) {
        return createStringError(inconvertibleErrorCode(), "the device code does not link");
      }
    }
  }
  if (!whole) return createStringError(inconvertibleErrorCode(), "there is no device code to link");
  return whole;
}

// Clang tells kernels and their bounds by annotations up to LLVM 19 or 20, and by attributes after that.
void mark_kernels(Module &module) {
  MapVector<Function *, uint64_t> most_threads;
  for (Function &function : module) {
    if (function.getCallingConv() != CallingConv::PTX_Kernel) continue;
    most_threads[&function] = function.getFnAttributeAsParsedInteger("nvvm.maxntid");
  }
  for (const MDNode *annotation : module.getOrInsertNamedMetadata("nvvm.annotations")->operands()) {
    auto *function = mdconst::dyn_extract_or_null<Function>(annotation->getOperand(0));
    if (!function || annotation->getNumOperands() < 3) continue;
    const StringRef key = cast<MDString>(annotation->getOperand(1))->getString();
    if (key == "kernel") most_threads.insert({function, 0});
    if (key == "maxntidx")
      most_threads[function] = mdconst::extract<ConstantInt>(annotation->getOperand(2))->getZExtValue();
  }
  for (const auto &[kernel, threads] : most_threads) {
    if (!kernel->isDeclaration()) kernel->addFnAttr(kernel_mark, utostr(threads));
  }
}

// The variable keeps the initial value. The runtime sets NAME$managed to the memory that holds it from then on.
void give_pointer(GlobalVariable &variable) {
  PointerType *type = PointerType::getUnqual(variable.getContext());
  auto *pointer = new GlobalVariable(*variable.getParent(), type, false, GlobalValue::ExternalLinkage,
                                     ConstantPointerNull::get(type), variable.getName() + "$managed", nullptr,
                                     GlobalValue::NotThreadLocal, variable.getAddressSpace(), true);
  pointer->addAttribute(variable_mark);
  variable.addAttribute(variable_mark);
  redirect(variable, [&](Builder &builder) {
    LoadInst *address = builder.CreateLoad(type, builder.CreateAddrSpaceCast(pointer, type));
    address->setMetadata(LLVMContext::MD_invariant_load, MDNode::get(variable.getContext(), {}));
    return builder.CreateAddrSpaceCast(address, variable.getType());
  });
  // Clang has cast each use to a generic pointer, which the address is already.
  for (User *load : to_vector(cast<Constant>(ConstantExpr::getAddrSpaceCast(pointer, type))->users())) {
    for (User *back : to_vector(load->user_back()->users())) {
      if (back->getType() == type && isa<AddrSpaceCastInst>(back)) replace_instruction(*cast<Instruction>(back), load);
    }
  }
}

// Those that the host half may have registered.
void mark_variables(Module &module) {
  constexpr unsigned shared_space = 3;
  for (GlobalVariable *variable : take_managed_variables(module)) {
    if (!variable->isDeclaration()) give_pointer(*variable);
  }
  SmallVector<GlobalValue *> kept;
  collectUsedGlobalVariables(module, kept, true);
  const DenseSet<GlobalValue *> is_kept(kept.begin(), kept.end());
  for (GlobalVariable &variable : module.globals()) {
    if (variable.isDeclaration() || variable.hasAppendingLinkage() || variable.getAddressSpace() == shared_space)
      continue;
    // Clang's list of what the host half uses, under -rdc. Kept, it would make each kernel a target of indirect calls.
    if (variable.getName().starts_with("__clang_gpu_used_external")) continue;
    const bool is_visible = variable.hasExternalLinkage() || (!variable.hasLocalLinkage() && !variable.isConstant());
    if (is_kept.contains(&variable) || (is_visible && variable.isExternallyInitialized()))
      variable.addAttribute(variable_mark);
  }
}

// Leaves only the marked kernels and variables, and what they lead to.
void close(Module &module, Optimiser &optimiser) {
  for (GlobalVariable &variable : make_early_inc_range(module.globals())) {
    if (variable.hasAppendingLinkage()) variable.eraseFromParent();
  }
  for (GlobalObject &object : module.global_objects()) {
    const auto *function = dyn_cast<Function>(&object);
    const bool is_marked =
        function ? function->hasFnAttribute(kernel_mark) : cast<GlobalVariable>(object).hasAttribute(variable_mark);
    object.setComdat(nullptr);
    if (object.isDeclaration() || (!is_marked && object.hasLocalLinkage())) continue;
    object.setLinkage(is_marked ? GlobalValue::ExternalLinkage : GlobalValue::InternalLinkage);
    if (is_marked && !function && !cast<GlobalVariable>(object).isConstant())
      cast<GlobalVariable>(object).setExternallyInitialized(true);
  }
  module.getOrInsertNamedMetadata(program_mark);
  optimiser.run(module, "globaldce");
}

SmallVector<GlobalObject *> undefined_in(Module &module) {
  constexpr unsigned shared_space = 3;
  SmallVector<GlobalObject *> found;
  for (GlobalObject &object : module.global_objects()) {
    if (!object.isDeclaration() || object.use_empty() || object.getName().starts_with("__tenon_")) continue;
    auto *function = dyn_cast<Function>(&object);
    if (function ? !function->isIntrinsic() && !is_provided(*function) : object.getAddressSpace() != shared_space)
      found.push_back(&object);
  }
  return found;
}

// A source may name what is never defined where no kernel can reach it. False after printing an error.
bool is_complete(Module &module, Optimiser &optimiser) {
  if (undefined_in(module).empty()) return true;
  const std::unique_ptr<Module> simplified = CloneModule(module);
  optimiser.run(*simplified, "default<O1>");
  const Options no_options;
  const Target no_target;
  Program program{*simplified, no_options, no_target};
  for (const GlobalObject *symbol : undefined_in(*simplified)) report_undefined(program, *symbol);
  return !program.has_failed;
}

std::string encode(const Module &module, unsigned architecture, StringRef ptx) {
  SmallString<0> bitcode;
  raw_svector_ostream stream(bitcode);
  WriteBitcodeToFile(module, stream);
  const StringRef name = module.getSourceFileName();
  const tn_code header = {TN_CODE_MAGIC, TN_CODE_VERSION, architecture, name.size(), bitcode.size(), ptx.size()};
  std::string code(reinterpret_cast<const char *>(&header), sizeof header);
  for (const StringRef part : {name, bitcode.str(), ptx}) code.append(part.begin(), part.end()).push_back('\0');
  code.resize(alignTo(code.size(), TN_CODE_ALIGNMENT));
  return code;
}

} // namespace

Expected<std::string> package(ArrayRef<std::string> paths, const PackageOptions &options) {
  // Nothing is freed: the program is about to end.
  auto *context = new LLVMContext;
  Expected<std::unique_ptr<Module>> linked = link(paths, *context);
  if (!linked) return linked.takeError();
  Module &module = *linked->release();
  if (options.is_relocatable) return encode(module, options.architecture, "");

  Optimiser optimiser({});
  restore_shared_variables(module);
  mark_kernels(module);
  mark_variables(module);
  close(module, optimiser);
  if (!is_complete(module, optimiser)) return "";
  Expected<std::string> ptx = options.libdevice.empty() ? std::string() : make_ptx(*CloneModule(module), options);
  if (!ptx) return ptx.takeError();
  return encode(module, options.architecture, *ptx);
}

} // namespace tenon
