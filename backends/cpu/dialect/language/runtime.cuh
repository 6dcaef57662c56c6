// What a kernel has of the C and C++ run time without an include: output, the heap, time, and ways to stop.

typedef long ptrdiff_t;
typedef long clock_t;

extern "C" {
int __tenon_printf(const char *format, ...) __asm__("printf");
void *malloc(size_t bytes);
void free(void *pointer);
inline long long __tenon_now_nanoseconds();
}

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

inline void *__nv_aligned_device_malloc(size_t bytes, size_t alignment) {
  extern void *__tenon_aligned_alloc(size_t, size_t) __asm__("aligned_alloc");
  return __tenon_aligned_alloc(alignment, (bytes + alignment - 1) & ~(alignment - 1));
}

// Always inlined, so that they never stand in for the program's own.
#define __TENON_HEAP_OPERATOR __attribute__((always_inline)) inline
__TENON_HEAP_OPERATOR void *operator new(size_t bytes) { return malloc(bytes); }
__TENON_HEAP_OPERATOR void *operator new[](size_t bytes) { return malloc(bytes); }
__TENON_HEAP_OPERATOR void operator delete(void *pointer) noexcept { free(pointer); }
__TENON_HEAP_OPERATOR void operator delete[](void *pointer) noexcept { free(pointer); }
inline void *operator new(size_t, void *place) noexcept { return place; }
inline void *operator new[](size_t, void *place) noexcept { return place; }

// The clock ticks once a nanosecond. Threads that watch it let each other run, so that their delays overlap.
inline long long clock64() {
  __tenon_poll(true);
  return __tenon_now_nanoseconds();
}

inline clock_t clock() { return clock64(); }

inline void __nanosleep(unsigned nanoseconds) {
  const unsigned longest = 1000000;
  const long long end = __tenon_now_nanoseconds() + (nanoseconds < longest ? nanoseconds : longest);
  do __tenon_wait_if_spinning(__tenon_polls_per_yield);
  while (__tenon_now_nanoseconds() < end);
}

[[noreturn]] inline void __trap(const char *file = __builtin_FILE(), int line = __builtin_LINE()) {
  __tenon_fail("__trap was called", file, line);
}

[[noreturn]] inline void __brkpt(const char *file = __builtin_FILE(), int line = __builtin_LINE()) {
  __tenon_fail("__brkpt was called", file, line);
}

// A CPU has no profiler counters to raise.
inline void __prof_trigger(int) {}

#include "std.cuh"
