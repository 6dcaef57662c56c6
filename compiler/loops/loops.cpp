// Chooses how each kernel runs.
#include "compiler/passes.h"

namespace tenon {

void make_loops(Program &program, Optimiser &) {
  for (Kernel &kernel : program.kernels) kernel.description = "runs on fibers";
}

} // namespace tenon
