// Built-in indices, shared memory and barriers.

#ifdef __TENON_CHECK
#include "../check/language.cuh"
#define __TENON_IF_CHECKED(...) __VA_ARGS__
#else
#define __TENON_IF_CHECKED(...)
// Nothing takes their addresses, so in a loop over threads the compiler keeps them in registers.
static __thread uint3 threadIdx, blockIdx;
static __thread dim3 blockDim, gridDim;
#endif
constexpr int warpSize = 32;

// What the survey sees in place of the indices: see compile/indices.h.
extern const uint3 __tenon_index_across, __tenon_index_global, __tenon_index_from_one, __tenon_index_strided;
template <unsigned long width>
uint3 __tenon_index_tiled;
template <unsigned long place>
inline void __tenon_span_mark() {}

template <class T>
constexpr unsigned long __tenon_width(const T &) {
  return 0;
}
constexpr unsigned long __tenon_width(unsigned width) { return width; }
constexpr unsigned long __tenon_width(unsigned long width) { return width; }

// What a grid-stride loop that can run in rounds is given: see compile/strided.h.
static __thread bool __tenon_in_rounds;
static __thread unsigned long __tenon_skipped;
static __thread double __tenon_loop_bound;

template <class T>
__attribute__((always_inline)) inline T __tenon_note_bound(T bound) {
  __tenon_loop_bound = bound;
  return bound;
}

// The executor defines these. A kernel that can reach a __tenon_wait function gives each thread a stack.
extern "C" {
inline void __tenon_wait_for_block();
inline unsigned __tenon_wait_for_votes(bool vote);
inline void __tenon_wait_for_grid();
// Counts towards letting other threads run, which happens once the weights add up to __tenon_polls_per_yield.
inline void __tenon_wait_if_spinning(unsigned weight);
inline bool __tenon_grid_is_cooperative();
inline bool __tenon_is_shared(const void *pointer);
inline const char *__tenon_shared_start();
inline void *__tenon_dynamic_shared_start();
[[noreturn]] inline void __tenon_fail(const char *what, const char *file, int line);
}

constexpr unsigned __tenon_polls_per_yield = 256;

// Initialises the pointer that a function's `extern __shared__` array becomes.
struct __tenon_dynamic_shared {
  template <class T>
  operator T *() const {
    return (T *)__tenon_dynamic_shared_start();
  }
};

__attribute__((always_inline)) inline void __syncthreads() { __tenon_wait_for_block(); }
inline int __syncthreads_count(int predicate) { return __tenon_wait_for_votes(predicate != 0); }
inline int __syncthreads_and(int predicate) { return __tenon_wait_for_votes(predicate == 0) == 0; }
inline int __syncthreads_or(int predicate) { return __tenon_wait_for_votes(predicate != 0) != 0; }
inline void __tenon_grid_sync() { __tenon_wait_for_grid(); }

inline unsigned __isShared(const void *pointer) { return __tenon_is_shared(pointer); }
inline size_t __cvta_generic_to_shared(const void *pointer) { return (const char *)pointer - __tenon_shared_start(); }
inline void *__cvta_shared_to_generic(size_t offset) { return (void *)(__tenon_shared_start() + offset); }
inline size_t __cvta_generic_to_global(const void *pointer) { return (size_t)pointer; }
inline void *__cvta_global_to_generic(size_t address) { return (void *)address; }
