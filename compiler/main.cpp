// tenon-llvm: the program that the CPU backend runs on a module's bitcode. It takes LLVM's own options too.
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/thread.h>

#include "compiler/manifest.h"
#include "compiler/passes.h"
#include "compiler/target.h"

namespace tenon {
namespace {

// False after an error in the source, which has been printed.
bool compile(Program &program) {
  Optimiser optimiser(program.target);
  find_kernels(program);
  if (program.has_failed) return false;
  defer_kernels(program);
  lower_ptx(program);
  make_entries(program);
  retarget(program);
  prune(program, optimiser);
  if (program.options.debugger) describe_for_debugger(program);
  if (program.options.check) instrument_operands(program);
  gather_shared_variables(program);
  normalise_atomics(program);
  if (program.options.check) instrument_accesses(program);
  define_arithmetic(program);

  simplify(program, optimiser);
  resolve_spaces(program, optimiser);
  report_unsupported(program);
  if (program.has_failed) return false;
  fuse_multiply_adds(program);
  insert_yields(program, optimiser);
  place_shared_variables(program);

  make_loops(program, optimiser);

  lower_arithmetic(program);
  lower_atomics(program);
  check_stack_depth(program);
  lower_primitives(program);
  tune(program, optimiser);
  pass_context(program);
  export_tables(program);
  return true;
}

Error write_file(StringRef path, StringRef bytes) {
  return writeToOutput(path, [&](raw_ostream &out) {
    out << bytes;
    return Error::success();
  });
}

struct CommandLine {
  cl::opt<std::string> input{cl::Positional, cl::Required, cl::desc("BITCODE")};
  cl::opt<std::string> output{"o", cl::Required, cl::desc("The object file to make")};
  cl::opt<std::string> manifest{"manifest", cl::Required, cl::desc("The file to list kernels and variables in")};
  cl::opt<std::string> target{"target", cl::Required, cl::desc("x86-64-v3, or the like")};
  cl::opt<unsigned> vector_width{"vector-width", cl::desc("Threads in a vector")};
  cl::opt<bool> fibers{"fibers", cl::desc("Make no loops over threads")};
  cl::opt<bool> check{"check", cl::desc("Call the checker")};
  cl::opt<bool> debugger{"debugger", cl::desc("Keep the debugging information, and do not optimise")};
  cl::opt<bool> defer{"defer", cl::desc("Leave out groups of a large module's kernels")};
  cl::opt<unsigned> group{"group", cl::desc("Compile only this one of those groups")};
  cl::opt<bool> print_module{"print-module", cl::desc("Print the IR that goes to the code generator")};
};

int run(int argument_count, char **arguments) {
  // A GPU's compiler unrolls freely, and kernels rely on that to keep small arrays in registers.
  SmallVector<const char *> words = {arguments[0], "-unroll-threshold=600", "-unroll-allow-peeling=false"};
  words.append(arguments + 1, arguments + argument_count);
  const CommandLine line;
  cl::ParseCommandLineOptions(int(words.size()), words.data(), "Tenon's kernel compiler\n");
  const Options options{line.target, line.vector_width, line.fibers, line.check, line.debugger, line.defer, line.group};

  const ExitOnError require("tenon-llvm: ");
  const Target target = require(find_target(options));
  LLVMContext context;
  context.setDiscardValueNames(!line.print_module);
  const std::unique_ptr<MemoryBuffer> bitcode = require(errorOrToExpected(MemoryBuffer::getFile(line.input)));
  const std::unique_ptr<Module> module = require(parseBitcodeFile(*bitcode, context));
  Program program{*module, options, target};
  if (!compile(program)) return EXIT_FAILURE;

  if (line.print_module) module->print(outs(), nullptr);
  if (verifyModule(*module, &errs())) {
    errs() << "tenon-llvm: that is a fault of Tenon's; `fibers = on` in [cpu] may get round it\n";
    return EXIT_FAILURE;
  }
  SmallString<0> object;
  require(write_file(line.manifest, make_manifest(program, generate_code(program, object))));
  require(write_file(line.output, object));
  // Freeing the module, and LLVM's own tables, takes longer than some of the passes.
  outs().flush();
  std::_Exit(EXIT_SUCCESS);
}

} // namespace
} // namespace tenon

// LLVM recurses deeply, and the program that started this one may have a low limit on its stack.
int main(int argument_count, char **arguments) {
  constexpr unsigned stack_bytes = 64U << 20U;
  int status = EXIT_FAILURE;
  llvm::thread(std::optional(stack_bytes), [&] { status = tenon::run(argument_count, arguments); }).join();
  return status;
}
