// What a kernel has of the C and C++ run time without an include.

extern "C" __TENON_LIBC int __tenon_printf(const char *format, ...) __asm__("printf");
extern "C" __TENON_LIBC void *malloc(size_t bytes);
extern "C" __TENON_LIBC void free(void *pointer);

// CUDA's returns the number of arguments, where C's returns that of the characters.
template <class... Arguments>
inline int printf(const char *format, Arguments... arguments) {
  if (!format) return -1;
  __tenon_printf(format, arguments...);
  return sizeof...(arguments);
}

inline void *memcpy(void *dst, const void *src, size_t bytes) { return __builtin_memcpy(dst, src, bytes); }
inline void *memset(void *dst, int value, size_t bytes) { return __builtin_memset(dst, value, bytes); }
#define alloca(bytes) __builtin_alloca(bytes)

#include "control.cuh"
inline clock_t clock() { return clock64(); }

#include "std.cuh"
