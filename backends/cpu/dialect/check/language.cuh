// The parts of the language that differ in a checked module.

// The compiler mostly does not watch what it takes for constant, and to each thread its indices are. The executor
// writes them through check/executor.cuh.
#define __TENON_INDEX(Type, name)                                                                             \
  extern const Type name __asm__("__tenon_" #name) __attribute__((visibility("hidden")));                     \
  __asm__(".pushsection .bss\n.balign 4\n.hidden __tenon_" #name "\n.globl __tenon_" #name "\n__tenon_" #name \
          ": .zero 12\n.popsection")
namespace __tenon_indices {
__TENON_INDEX(uint3, threadIdx);
__TENON_INDEX(uint3, blockIdx);
__TENON_INDEX(dim3, blockDim);
__TENON_INDEX(dim3, gridDim);
} // namespace __tenon_indices
using namespace __tenon_indices;

extern "C" {
inline void __tenon_check_load(void *address, void *old, size_t bytes, int kind);
inline bool __tenon_check_swap(void *address, void *old, const void *value, size_t bytes, int kind);
inline void __tenon_check_fence(bool is_for_block);
inline void __tenon_check_return();
inline void __tenon_check_index(const volatile void *array, long offset, size_t bytes, const char *file, int line);
}

// Stands before each `return;` of the source.
constexpr void __tenon_note_return() {
  if (!__builtin_is_constant_evaluated()) __tenon_check_return();
}

#include "subscript.cuh"
