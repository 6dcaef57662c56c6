// A kernel for each function of accuracy.h and each type. A row of the grid is one block, of any width.
#include "accuracy.h"

#define KERNEL(real, function, arguments)                                               \
  __global__ void run_##function(const double *xs, const double *ys, double *results) { \
    const int i = blockIdx.y * blockDim.x + threadIdx.x;                                \
    [[maybe_unused]] const real x = xs[i], y = ys[i];                                   \
    results[i] = function arguments;                                                    \
  }
#define KERNELS(name, arguments, ...) KERNEL(float, name##f, arguments) KERNEL(double, name, arguments)

MEASURED_FUNCTIONS(KERNELS)
