// Gives a program's math functions, and the intrinsics that the headers compute by other means, NVIDIA's bodies.
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Support/MemoryBuffer.h>

#include "compiler/package/package.h"

namespace tenon {
namespace {

// Without the prefix __nv_.
std::string name_of_math(StringRef name, const PackageOptions &options) {
  static constexpr StringLiteral have_fast_forms[] = {"sinf",  "cosf",   "tanf", "sincosf", "logf",
                                                      "log2f", "log10f", "expf", "exp10f",  "powf"};
  if (name == "__saturatef") return "saturatef";
  if (name == "__tanhf") return "tanhf";
  if (name.consume_front("__") || (options.fast_math && is_contained(have_fast_forms, name)))
    return "fast_" + name.str();
  return (name.starts_with("lrint") || name.starts_with("lround") ? "l" : "") + name.str();
}

// An intrinsic such as __fmaf_rz has a twin of its own name. LLVM does better with its own instructions for some.
std::string name_of_intrinsic(const Function &function) {
  static constexpr StringLiteral kept[] = {"_as_", "popc", "clz", "ffs", "hadd", "2hiint", "2loint", "hiloint"};
  const DISubprogram *source = function.getSubprogram();
  StringRef name = source && is_dialect_file(source->getFilename()) ? source->getName().split('<').first : "";
  if (!name.consume_front("__") || any_of(kept, [&](StringRef part) { return name.contains(part); })) return "";
  return name.str();
}

// libdevice asks how the program was compiled.
void answer_questions(Module &module, const PackageOptions &options) {
  Function *reflect = module.getFunction("__nvvm_reflect");
  for (User *user : reflect ? to_vector(reflect->users()) : SmallVector<User *>()) {
    auto *call = cast<CallInst>(user);
    StringRef question;
    getConstantStringInfo(call->getArgOperand(0)->stripPointerCasts(), question);
    const unsigned answer = StringSwitch<unsigned>(question)
                                .Case("__CUDA_FTZ", options.flushes)
                                .Case("__CUDA_ARCH", 10 * options.ptx_target)
                                .Case("__CUDA_PREC_DIV", !options.approximates_division)
                                .Case("__CUDA_PREC_SQRT", !options.approximates_sqrt)
                                .Default(0);
    replace_instruction(*call, ConstantInt::get(call->getType(), answer));
  }
}

} // namespace

Error link_libdevice(Module &module, const PackageOptions &options) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> file = MemoryBuffer::getFile(options.libdevice);
  if (!file) return createFileError(options.libdevice, file.getError());
  Expected<std::unique_ptr<Module>> library = getOwningLazyBitcodeModule(std::move(*file), module.getContext());
  if (!library) return createFileError(options.libdevice, library.takeError());

  for (Function &function : make_early_inc_range(module)) {
    const std::string name =
        function.isDeclaration() ? name_of_math(math_name(function), options) : name_of_intrinsic(function);
    const Function *twin = (*library)->getFunction("__nv_" + name);
    if (!twin || twin->getFunctionType() != function.getFunctionType()) continue;
    function.replaceAllUsesWith(module.getOrInsertFunction(twin->getName(), twin->getFunctionType()).getCallee());
    function.eraseFromParent();
  }
  (*library)->setTargetTriple(module.getTargetTriple());
  (*library)->setDataLayout(module.getDataLayout());
  Linker::linkModules(module, std::move(*library), Linker::LinkOnlyNeeded);
  for (Function *function : definitions_of(module)) {
    if (!function->hasFnAttribute(kernel_mark)) function->setLinkage(GlobalValue::InternalLinkage);
  }
  answer_questions(module, options);
  return Error::success();
}

} // namespace tenon
