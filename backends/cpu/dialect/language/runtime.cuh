// What a kernel has of the C and C++ run time without an include: output, time, and ways to stop.

extern "C" __TENON_LIBC int __tenon_printf(const char *format, ...) __asm__("printf");
extern "C" __TENON_LIBC void *malloc(size_t bytes);
extern "C" __TENON_LIBC void free(void *pointer);
extern "C" long long __tenon_now_nanoseconds();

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

// The clock ticks once a nanosecond.
inline long long clock64() { return __tenon_now_nanoseconds(); }
inline clock_t clock() { return clock64(); }

inline void __nanosleep(unsigned nanoseconds) {
  const unsigned longest = 1000000;
  const long long end = __tenon_now_nanoseconds() + (nanoseconds < longest ? nanoseconds : longest);
  while (__tenon_now_nanoseconds() < end) continue;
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
