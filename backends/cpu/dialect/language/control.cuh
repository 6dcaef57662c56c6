// Time, and ways to stop.

extern "C" long long __tenon_now_nanoseconds();

// The clock ticks once a nanosecond.
inline long long clock64() { return __tenon_now_nanoseconds(); }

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
