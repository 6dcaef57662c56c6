// Compiles a program's device code for NVIDIA's GPUs.
#include <llvm/IR/DiagnosticHandler.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/TargetSelect.h>

#include "compiler/optimiser.h"
#include "compiler/package/package.h"

namespace tenon {
namespace {

// A driver of CUDA 12.0 takes the first. Atomics of 16 bytes need the second.
StringRef ptx_version_for(unsigned capability) { return capability < first_with_wide_atomics ? "+ptx80" : "+ptx83"; }

Expected<Target> find_gpu(const Module &module, StringRef processor, StringRef ptx_version) {
  InitializeAllTargetInfos();
  InitializeAllTargets();
  InitializeAllTargetMCs();
  InitializeAllAsmPrinters();
  std::string reason;
  const llvm::Target *family = TargetRegistry::lookupTarget(module.getTargetTriple(), reason);
  if (!family) return createStringError(inconvertibleErrorCode(), "this LLVM was built without NVPTX: " + reason);
  return Target{std::unique_ptr<TargetMachine>(family->createTargetMachine(module.getTargetTriple(), processor,
                                                                           ptx_version, TargetOptions(), std::nullopt,
                                                                           std::nullopt, CodeGenOptLevel::Aggressive))};
}

// Whether no file was compiled with -fmad=false. The driver's compiler may then fuse what LLVM has not.
bool may_fuse(Module &module) {
  return all_of(definitions_of(module), [](Function *function) {
    return all_of(instructions(function), [](const Instruction &each) {
      return each.getOpcode() != Instruction::FMul || each.hasAllowContract();
    });
  });
}

// Like nvcc, it says nothing of a `#pragma unroll` that it cannot follow.
struct NoRemarks : DiagnosticHandler {
  bool handleDiagnostics(const DiagnosticInfo &diagnostic) override {
    return diagnostic.getKind() == DK_OptimizationFailure;
  }
};

// More than the lines would have the driver compile the PTX for a debugger.
bool has_only_lines(const Module &module) {
  return all_of(module.debug_compile_units(), [](const DICompileUnit *unit) {
    return unit->getEmissionKind() == DICompileUnit::DebugDirectivesOnly;
  });
}

// PTX's directives say nothing of inlining, so a built-in's code gets the line that called it.
void flatten_lines(Function &function) {
  DISubprogram *scope = function.getSubprogram();
  for (Instruction &instruction : instructions(function)) {
    const DILocation *place = scope ? users_location(instruction) : nullptr;
    LLVMContext &context = function.getContext();
    instruction.setDebugLoc(place ? DILocation::get(context, place->getLine(), place->getColumn(),
                                                    DILexicalBlockFile::get(context, scope, place->getFile(), 0))
                                  : nullptr);
  }
}

// As under nvcc, a cast is the instruction, which saturates. Before this, LLVM would have made use of its being
// undefined.
void use_instructions(Function &function, const PackageOptions &options) {
  using namespace PatternMatch;
  for (Instruction *instruction : instructions_of(function)) {
    Builder builder(instruction);
    Value *real = nullptr;
    Type *type = instruction->getType();
    if (match(instruction, m_Intrinsic<Intrinsic::fptosi_sat>(m_Value(real))) && type->isIntegerTy()) {
      replace_instruction(
          *instruction,
          builder.CreateTrunc(builder.CreateFPToSI(real, type->isIntegerTy(64) ? type : builder.getInt32Ty()), type));
    } else if (match(instruction, m_Intrinsic<Intrinsic::fptoui_sat>(m_Value(real))) && type->isIntegerTy()) {
      replace_instruction(
          *instruction,
          builder.CreateTrunc(builder.CreateFPToUI(real, type->isIntegerTy(64) ? type : builder.getInt32Ty()), type));
    } else if (instruction->getOpcode() == Instruction::FDiv && type->isFloatTy() &&
               (options.fast_math || options.approximates_division)) {
      const std::string text = std::string(options.fast_math ? "div.approx" : "div.full") +
                               (options.flushes ? ".ftz" : "") + ".f32 $0, $1, $2;";
      replace_instruction(*instruction,
                          create_asm(builder, type, text, {instruction->getOperand(0), instruction->getOperand(1)}));
    }
  }
}

} // namespace

Expected<std::string> make_ptx(Module &module, const PackageOptions &options) {
  const unsigned capability = lower_for_gpu(module);
  const bool fuses = may_fuse(module);
  const std::string processor = "sm_" + utostr(std::max(options.ptx_target, capability));
  const StringRef ptx_version = ptx_version_for(capability);
  if (Error error = link_libdevice(module, options)) return error;
  if (!options.line_info || !has_only_lines(module)) StripDebugInfo(module);
  Expected<Target> target = find_gpu(module, processor, ptx_version);
  if (!target) return target.takeError();
  if (fuses) target->machine->Options.AllowFPOpFusion = FPOpFusion::Fast;
  module.getContext().setDiagnosticHandler(std::make_unique<NoRemarks>());
  for (Function *function : definitions_of(module)) {
    function->addFnAttr("target-cpu", processor);
    function->addFnAttr("target-features", ptx_version);
    if (options.flushes) function->addFnAttr("denormal-fp-math-f32", "preserve-sign,preserve-sign");
  }
  Optimiser(*target).run(module, "default<O3>");
  for (Function *function : definitions_of(module)) {
    use_instructions(*function, options);
    flatten_lines(*function);
  }

  SmallString<0> ptx;
  raw_svector_ostream stream(ptx);
  legacy::PassManager passes;
  target->machine->addPassesToEmitFile(passes, stream, nullptr, CodeGenFileType::AssemblyFile);
  passes.run(module);
  return ptx.str().str();
}

} // namespace tenon
