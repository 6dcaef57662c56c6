// The kernel compiler: from the bitcode that Clang makes of CUDA device code, to an object for the CPU backend.
//
// main.cpp lists the passes in their order, and passes.h declares them. The early ones make the module the CPU's, and
// give it the GPU's semantics. LLVM then simplifies each kernel as the program of one thread, in which whatever is
// particular to CUDA is a call of a primitive (primitives.h). loops/ turns a kernel into vector loops over a block's
// threads, where it can; any other kernel stays the program of one thread, and runs on fibers. The last passes lower
// the primitives to the structures of backends/cpu/abi.h.
#ifndef TN_COMPILER_PROGRAM_H
#define TN_COMPILER_PROGRAM_H

#include "compiler/llvm.h"

extern "C" {
#include <tenon/backend.h>

#include "backends/cpu/abi.h"
#include "support/parameters.h"
}

namespace tenon {

using namespace llvm;
using Builder = IRBuilder<>;

// `bounds` checks addresses alone, and `unshadowed` all that needs no record of earlier accesses. `both` is `all`, with
// a second entry for each kernel that is `unshadowed`.
enum class Checking : uint8_t { off, bounds, unshadowed, all, both };

struct Options {
  std::string target;
  unsigned vector_width = 0; // 0 leaves it to the target and the cost model
  Checking check = Checking::off;
  bool fibers = false, debugger = false;
  bool may_defer = false;
  unsigned group = 0;   // of the deferred kernels to compile, in place of the rest
  std::string source{}; // a module's text, for the lines that findings show

  bool is_checked() const { return check != Checking::off; }
  // Whether each access of the source stays an access.
  bool keeps_source() const { return is_checked() || debugger; }
};

struct Target {
  std::unique_ptr<TargetMachine> machine;
  unsigned vector_width = 1; // in 32-bit lanes
  bool has_fma = false;
  bool has_masks = false; // mask registers, which make masked stores and scatters cheap
  bool has_gathers = false;
};

struct Point {
  tn_cpu_point fields{};
  std::vector<uint32_t> uniforms;
};

struct Kernel {
  Function *function = nullptr;   // as the source has it; after make_entries, the entry, which takes no parameter
  Function *unshadowed = nullptr; // see Checking
  std::string symbol;
  std::vector<unsigned> instances; // the numbers under which it was asked for by name
  std::vector<tenon_parameter> parameters;
  uint64_t argument_bytes = 0;

  bool runs_as_loops = false;
  bool can_be_checked_in_loops = false;
  std::string description;
  tn_cpu_code code{}; // but for its pointers
  std::vector<Point> points;
  std::vector<std::string> callees; // every function that it can reach, itself included
};

struct Variable {
  GlobalVariable *global;
  std::string symbol;
  uint64_t bytes;
};

struct Program {
  Module &module;
  const Options &options;
  const Target &target;
  std::vector<Kernel> kernels{};
  std::vector<Variable> variables{};
  std::vector<std::vector<Kernel>> deferred{}; // by group; they have no function
  bool has_failed = false;

  // Prints the message as a compiler does, with the user's line.
  void report_error(const Instruction &at, const Twine &message);
  void report_error(const Function &in, const Twine &message);
};

// The innermost place in the user's own files from which the instruction came; null if there is none.
const DILocation *users_location(const Instruction &instruction);

// Whether the file is one of those that define CUDA's built-ins; and whether it is such, or Tenon's, or CCCL's.
bool is_dialect_file(StringRef name);
bool is_library_file(StringRef name);

// The instructions of a type, in a list of their own, so that the caller may change the function.
template <class Kind = Instruction>
SmallVector<Kind *, 32> instructions_of(Function &function) {
  SmallVector<Kind *, 32> found;
  for (Instruction &instruction : instructions(function)) {
    if (auto *match = dyn_cast<Kind>(&instruction)) found.push_back(match);
  }
  return found;
}

inline std::vector<Function *> definitions_of(Module &module) {
  std::vector<Function *> found;
  for (Function &function : module) {
    if (!function.isDeclaration()) found.push_back(&function);
  }
  return found;
}

inline void replace_instruction(Instruction &old, Value *value) {
  if (!old.use_empty()) old.replaceAllUsesWith(value);
  old.eraseFromParent();
}

inline unsigned constant_of(const Value *value) { return unsigned(cast<ConstantInt>(value)->getZExtValue()); }

// For a branch whose first way is hardly ever taken, or nearly always.
constexpr uint32_t long_odds = 2000;
inline MDNode *rarely(LLVMContext &context) { return MDBuilder(context).createBranchWeights(1, long_odds); }
inline MDNode *mostly(LLVMContext &context) { return MDBuilder(context).createBranchWeights(long_odds, 1); }

} // namespace tenon

#endif
