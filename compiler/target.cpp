// The processors that the compiler makes code for, and LLVM's code generator.
#include "compiler/target.h"

#include <llvm/IR/DiagnosticHandler.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/TargetParser/Host.h>

namespace tenon {
namespace {

struct Level {
  StringLiteral name, processor, features;
  unsigned vector_width;
  bool has_fma, has_masks, has_gathers;
};

constexpr Level levels[] = {{"x86-64", "x86-64", "", 4, false, false, false},
                            {"x86-64-v2", "x86-64-v2", "", 4, false, false, false},
                            {"x86-64-v3", "x86-64-v3", "+fast-gather", 8, true, false, true},
                            {"x86-64-v4", "x86-64-v4", "-prefer-256-bit", 16, true, true, true},
                            {"armv8-a", "generic", "+neon", 4, true, false, false},
                            {"power8", "pwr8", "", 4, true, false, false},
                            {"generic", "", "", 1, false, false, false}};

// The code generator tells a frame's size only as a warning, of a frame that is past a function's limit.
class FrameRecorder : public DiagnosticHandler {
 public:
  explicit FrameRecorder(StringMap<uint64_t> &frame_bytes) : frame_bytes_(frame_bytes) {}

  bool handleDiagnostics(const DiagnosticInfo &diagnostic) override {
    if (diagnostic.getKind() != DK_StackSize) return false;
    const auto &frame = static_cast<const DiagnosticInfoStackSize &>(diagnostic);
    frame_bytes_[frame.getFunction().getName()] = frame.getStackSize();
    return true;
  }

 private:
  StringMap<uint64_t> &frame_bytes_;
};

} // namespace

Expected<Target> find_target(const Options &options) {
  const Level *level = find_if(levels, [&](const Level &candidate) { return candidate.name == options.target; });
  if (level == std::end(levels)) return createStringError(inconvertibleErrorCode(), "no target " + options.target);
  InitializeNativeTarget();
  InitializeNativeTargetAsmPrinter();

#if LLVM_VERSION_MAJOR >= 21
  const Triple triple(sys::getProcessTriple());
#else
  const std::string triple = sys::getProcessTriple();
#endif
  std::string reason;
  const llvm::Target *family = TargetRegistry::lookupTarget(triple, reason);
  if (!family) return createStringError(inconvertibleErrorCode(), reason);
  const CodeGenOptLevel effort = options.debugger ? CodeGenOptLevel::None : CodeGenOptLevel::Default;
  std::unique_ptr<TargetMachine> machine(family->createTargetMachine(
      triple, level->processor, level->features, TargetOptions(), Reloc::PIC_, std::nullopt, effort));
  return Target{std::move(machine), level->vector_width, level->has_fma, level->has_masks, level->has_gathers};
}

StringMap<uint64_t> generate_code(Program &program, SmallVectorImpl<char> &object) {
  StringMap<uint64_t> frame_bytes;
  for (Function *function : definitions_of(program.module)) function->addFnAttr("warn-stack-size", "0");
  program.module.getContext().setDiagnosticHandler(std::make_unique<FrameRecorder>(frame_bytes));

  raw_svector_ostream stream(object);
  legacy::PassManager passes;
  program.target.machine->addPassesToEmitFile(passes, stream, nullptr, CodeGenFileType::ObjectFile);
  passes.run(program.module);
  program.module.getContext().setDiagnosticHandler(std::make_unique<DiagnosticHandler>());
  return frame_bytes;
}

} // namespace tenon
