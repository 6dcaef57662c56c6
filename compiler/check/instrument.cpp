// Lowers a checked module, and chooses how each of its kernels runs.
//
// Where only bounds are checked, the order of threads does not matter, and a kernel can run as vector loops. Otherwise
// each thread must run from one wait to the next before another starts: in a loop of the entry's own if all the waits
// are barriers (block_loop.cpp), and else on a fiber. With no waits at all, most rows of threads can be checked at once
// (rows.cpp).
#include "compiler/check/shadows.h"
#include "compiler/check/sites.h"

namespace tenon {
namespace {

// Past these a kernel takes longer to optimise than that saves in a short run.
constexpr size_t most_inlined_helpers = 64, largest_inlined_math = 40, most_accesses_in_vectors = 100;
constexpr unsigned largest_optimised = 8000; // instructions

// For each thread, where all the threads of a block are on one stack.
constexpr uint64_t most_local_bytes = 4096;

bool has_calls(Function &entry) {
  return any_of(instructions_of<CallInst>(entry), [](const CallInst *call) { return calls_source(*call); });
}

bool can_run_as_vectors(const Program &program, const Kernel &kernel) {
  Function &entry = *kernel.function;
  // Such a kernel would go on by a cache that it has read before a `free`.
  const bool frees = any_of(instructions_of<CallInst>(entry), [](const CallInst *call) {
    return is_hook(call) && constant_of(call->getArgOperand(hook_offset)) == HOOK(release);
  });
  return program.options.check == Checking::bounds && !program.options.debugger && !kernel.code.has_fine_sync &&
         !frees && !has_calls(entry) && !has_escaping_local(entry) &&
         accesses_of(entry).size() <= most_accesses_in_vectors;
}

bool can_run_block(const Program &program, const Kernel &kernel, const Effects &effects) {
  uint64_t local_bytes = 0;
  for (Instruction &instruction : instructions(*kernel.function)) {
    if (effects.of(instruction) & waits && operation_of(&instruction) != __TENON_BARRIER) return false;
    if (!isa<AllocaInst>(instruction)) continue;
    const std::optional<uint64_t> bytes = variable_bytes(program.module, &instruction);
    if (!bytes) return false;
    local_bytes += *bytes;
  }
  const bool has_plain_locals = local_bytes <= most_local_bytes && !has_escaping_local(*kernel.function);
  return !program.options.debugger && !program.options.fibers && (!kernel.code.waits || has_plain_locals);
}

bool is_helper_call(const CallInst *call) {
  const Function *callee = call->getCalledFunction();
  return callee &&
         (callee->hasFnAttribute(helper_attribute) ||
          (callee->hasFnAttribute(opaque_attribute) && callee->getInstructionCount() <= largest_inlined_math));
}

// False, with none inlined, if there are too many.
bool inline_helpers(Function &function) {
  auto calls = instructions_of<CallInst>(function);
  erase_if(calls, std::not_fn(is_helper_call));
  if (calls.size() > most_inlined_helpers && !function.hasFnAttribute(opaque_attribute)) return false;
  for (CallInst *call : calls) {
    InlineFunctionInfo info;
    InlineFunction(*call, info);
  }
  return true;
}

void lower_entry(Kernel &kernel, Function &entry, Sites &sites, Optimiser &optimiser, Checking level) {
  const bool stores_index = has_calls(entry);
  const bool may_have_row = level == Checking::all && kernel.code.runs_block && !kernel.code.waits;
  const std::optional<Row> row = may_have_row ? make_row(entry, sites) : std::nullopt;
  lower_function(entry, sites, level, kernel.can_be_checked_in_loops);
  if (kernel.can_be_checked_in_loops) {
    inline_helpers(entry);
    optimise(entry, optimiser);
  } else if (kernel.code.runs_block) {
    loop_over_threads(entry, row, sites, optimiser, stores_index, kernel.code.max_threads);
  }
}

} // namespace

void instrument(Program &program, Optimiser &optimiser) {
  Sites sites(program);
  const Effects effects(program.module);
  const Checking level = std::min(program.options.check, Checking::all);
  std::vector<Function *> functions = definitions_of(program.module);
  for (Kernel &kernel : program.kernels) {
    kernel.code.has_fine_sync = has_fine_sync(*kernel.function);
    kernel.can_be_checked_in_loops = can_run_as_vectors(program, kernel);
    kernel.code.runs_block = !kernel.can_be_checked_in_loops && can_run_block(program, kernel, effects);
    ValueToValueMapTy copies;
    if (program.options.check == Checking::both) kernel.unshadowed = CloneFunction(kernel.function, copies);
    if (kernel.unshadowed) lower_entry(kernel, *kernel.unshadowed, sites, optimiser, Checking::unshadowed);
    lower_entry(kernel, *kernel.function, sites, optimiser, level);
    erase(functions, kernel.function);
  }
  for (Function *function : functions) {
    if (!function->hasFnAttribute(opaque_attribute)) lower_function(*function, sites, level);
  }
  sites.export_tables();
}

void tune_checked(Function &function, Optimiser &optimiser) {
  if (!inline_helpers(function)) {
    optimiser.run(function, "mem2reg,adce,early-cse,simplifycfg");
    if (function.getInstructionCount() <= largest_optimised) return;
    for (const auto kind : {Attribute::AlwaysInline, Attribute::OptimizeForSize, Attribute::MinSize})
      function.removeFnAttr(kind);
    function.addFnAttr(Attribute::OptimizeNone);
    function.addFnAttr(Attribute::NoInline);
    return;
  }
  optimiser.run(function,
                "sroa,adce,early-cse,instcombine,simplifycfg,jump-threading,correlated-propagation,"
                "loop-mssa(licm,loop-rotate,licm),early-cse,instcombine,adce,simplifycfg");
  combine_origins_rarely(function);
  optimiser.run(function, "adce");
}

} // namespace tenon
