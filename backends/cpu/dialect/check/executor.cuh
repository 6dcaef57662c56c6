// The executor of a checked module.
// clang-format off

template <class T>
__attribute__((always_inline, no_sanitize("alignment"))) inline T &__tenon_writable(const T &index) {
  T *address = const_cast<T *>(&index);
  __asm__("" : "+r"(address));
  return *address;
}

#define threadIdx __tenon_writable(threadIdx)
#define blockIdx __tenon_writable(blockIdx)
#define blockDim __tenon_writable(blockDim)
#define gridDim __tenon_writable(gridDim)

#include "../executor/context.cuh"
#include "state.h"
#include "thread.cuh"
#include "../executor/waits.cuh"
#include "../executor/support.cuh"
#include "../executor/entry.cuh"
#include "ways.cuh"
#include "atomics.cuh"
#include "stubs.cuh"

#undef threadIdx
#undef blockIdx
#undef blockDim
#undef gridDim
