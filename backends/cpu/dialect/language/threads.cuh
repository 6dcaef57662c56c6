// Built-in indices, shared memory and barriers.

extern const uint3 threadIdx __asm__("__tenon_thread_index"), blockIdx __asm__("__tenon_block_index");
extern const dim3 blockDim __asm__("__tenon_block_size"), gridDim __asm__("__tenon_grid_size");
constexpr int warpSize = 32;

extern "C" {
unsigned __tenon_index(int which);
unsigned __tenon_wait(int operation, unsigned mask = 0, unsigned value = 0, unsigned operand = 0, unsigned width = 0);
unsigned long long __tenon_wait_wide(int operation, unsigned mask, unsigned long long value, unsigned operand,
                                     unsigned width);
bool __tenon_is_shared(const void *pointer);
__attribute__((const)) bool __tenon_is_local(const void *pointer), __tenon_is_constant(const void *pointer);
char *__tenon_shared_start();
[[noreturn]] void __tenon_fail(const char *what, const char *file, int line);
}

#define __syncthreads __tenon_syncthreads // Clang has a built-in of that name
inline void __syncthreads() { __tenon_wait(__TENON_BARRIER); }
inline void __barrier_sync(unsigned) { __syncthreads(); }
inline int __syncthreads_count(int predicate) { return __tenon_wait(__TENON_COUNTING_BARRIER, 0, predicate != 0); }
inline int __syncthreads_and(int predicate) { return __syncthreads_count(!predicate) == 0; }
inline int __syncthreads_or(int predicate) { return __syncthreads_count(predicate) != 0; }

inline bool __tenon_grid_is_cooperative() { return __tenon_index(__TENON_IS_COOPERATIVE); }
inline void __tenon_grid_sync() { __tenon_wait(__TENON_GRID_BARRIER); }

inline unsigned __isShared(const void *pointer) { return __tenon_is_shared(pointer); }
inline unsigned __isLocal(const void *pointer) { return __tenon_is_local(pointer); }
inline unsigned __isConstant(const void *pointer) { return __tenon_is_constant(pointer); }
inline unsigned __isGridConstant(const void *) { return 0; } // a kernel's parameters are local here
inline unsigned __isGlobal(const void *pointer) {
  return !(__isShared(pointer) | __isLocal(pointer) | __isConstant(pointer));
}
inline size_t __cvta_generic_to_shared(const void *pointer) { return (const char *)pointer - __tenon_shared_start(); }
inline void *__cvta_shared_to_generic(size_t offset) { return __tenon_shared_start() + (unsigned)offset; }
inline size_t __cvta_generic_to_global(const void *pointer) { return (size_t)pointer; }
inline void *__cvta_global_to_generic(size_t address) { return (void *)address; }
inline size_t __cvta_generic_to_local(const void *pointer) { return (size_t)pointer; }
inline void *__cvta_local_to_generic(size_t address) { return (void *)address; }
inline size_t __cvta_generic_to_constant(const void *pointer) { return (size_t)pointer; }
inline void *__cvta_constant_to_generic(size_t address) { return (void *)address; }
