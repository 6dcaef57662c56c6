// Sets aside groups of a large module's kernels, so that those which the program never looks up are never compiled.
//
// Assumes the kernels found, and nothing changed. A group becomes an image of its own, so it may share nothing with
// the rest but copies of code and constants. The groups depend on the bitcode alone: each run finds the same ones.
// There are few enough that compiling them all, each from the whole bitcode, takes time in step with the source.
#include <numeric>

#include "compiler/passes.h"

namespace tenon {
namespace {

// In instructions as Clang made them. The least takes about as long to compile as this program takes to start.
constexpr uint64_t least_group_weight = 1500, kernel_weight = 150;
constexpr uint64_t fewest_groups = 3, most_groups = 32;

bool can_be_copied(const GlobalVariable &variable) {
  constexpr unsigned shared_space = 3;
  return variable.isDeclaration() || variable.getAddressSpace() == shared_space ||
         (variable.isConstant() && !variable.isExternallyInitialized());
}

// An address of a function means something in one image only.
bool can_be_copied(Function &function, bool is_kernel) {
  function.removeDeadConstantUsers();
  return (is_kernel || !function.hasAddressTaken()) &&
         none_of(instructions_of<CallInst>(function), [](const CallInst *call) { return call->isIndirectCall(); });
}

// 0 if the kernel cannot be deferred.
uint64_t weigh(const Kernel &kernel) {
  uint64_t weight = kernel_weight;
  for (GlobalObject *object : reachable_from(*kernel.function)) {
    auto *function = dyn_cast<Function>(object);
    if (function ? !can_be_copied(*function, function == kernel.function)
                 : !can_be_copied(*cast<GlobalVariable>(object)))
      return 0;
    if (function) weight += function->getInstructionCount();
  }
  return weight;
}

} // namespace

void defer_kernels(Program &program) {
  const Options &options = program.options;
  if ((!options.may_defer && !options.group) || options.keeps_source()) return;
  const auto weights = to_vector(map_range(program.kernels, weigh));
  const uint64_t total = std::accumulate(weights.begin(), weights.end(), uint64_t{0});
  const uint64_t group_weight = std::max(least_group_weight, total / most_groups);

  std::vector<Kernel> kept;
  std::vector<std::vector<Kernel>> groups;
  uint64_t last_weight = group_weight;
  for (const auto &[kernel, weight] : zip(program.kernels, weights)) {
    if (weight && last_weight >= group_weight) {
      groups.emplace_back();
      last_weight = 0;
    }
    last_weight += weight;
    (weight ? groups.back() : kept).push_back(kernel);
  }
  if (options.group) {
    program.kernels = options.group <= groups.size() ? groups[options.group - 1] : std::vector<Kernel>{};
    program.variables.clear();
  } else if (groups.size() >= fewest_groups) {
    program.kernels = std::move(kept);
    program.deferred = std::move(groups);
  }
}

} // namespace tenon
