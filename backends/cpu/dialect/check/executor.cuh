// The executor of a checked module.
// clang-format off

// The executor copies structs a field at a time: under gcc the copy of a whole one is a call, and watched.
struct __attribute__((may_alias)) __tenon_index {
  unsigned x, y, z;
  __attribute__((always_inline, no_sanitize("thread", "alignment"))) void operator=(const __tenon_index &other) {
    x = other.x, y = other.y, z = other.z;
  }
};

template <class T>
__attribute__((always_inline, no_sanitize("alignment"))) inline __tenon_index &__tenon_writable(const T &index) {
  __tenon_index *address = (__tenon_index *)&index;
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
