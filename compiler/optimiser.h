// Runs LLVM's own passes, named as `opt -passes` names them.
#ifndef TN_COMPILER_OPTIMISER_H
#define TN_COMPILER_OPTIMISER_H

#include "compiler/program.h"

namespace tenon {

// No analysis outlives a run, so the caller may change the module freely between two.
class Optimiser {
 public:
  explicit Optimiser(const Target &target);
  Optimiser(const Optimiser &) = delete;
  Optimiser &operator=(const Optimiser &) = delete;
  ~Optimiser();

  void run(Function &function, StringRef pipeline);
  void run(Module &module, StringRef pipeline);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace tenon

#endif
