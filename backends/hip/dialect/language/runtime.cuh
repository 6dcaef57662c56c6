// What a kernel has of the C run time without an include: output, time, and ways to stop.

extern "C" {
int printf(const char *format, ...);
unsigned long long __ockl_steadyctr_u64();
}

TENON_INLINE void *memcpy(void *dst, const void *src, size_t bytes) { return __builtin_memcpy(dst, src, bytes); }
TENON_INLINE void *memset(void *dst, int value, size_t bytes) { return __builtin_memset(dst, value, bytes); }

// The steady counter's rate differs between GPUs. The plugin writes it here before it loads the image: see module.c.
template <int = 0>
__device__ volatile unsigned __tenon_clock_kilohertz = 100000;

// The clock ticks once a nanosecond, as on the CPU. Some GPUs' counter of cycles has only 20 bits.
TENON_LAZY long long clock64() {
  const unsigned long long nanoseconds_per_millisecond = 1000000;
  const unsigned long long ticks = __ockl_steadyctr_u64(), rate = __tenon_clock_kilohertz<>;
  return ticks / rate * nanoseconds_per_millisecond + ticks % rate * nanoseconds_per_millisecond / rate;
}

TENON_LAZY clock_t clock() { return clock64(); }

// s_sleep(1) takes about 64 cycles.
inline void __nanosleep(unsigned nanoseconds) {
  const unsigned longest = 1000000, nanoseconds_per_sleep = 40;
  for (unsigned slept = 0; slept < nanoseconds && slept < longest; slept += nanoseconds_per_sleep)
    __builtin_amdgcn_s_sleep(1);
}

[[noreturn]] TENON_INLINE void __trap() { __builtin_trap(); }
[[noreturn]] TENON_INLINE void __brkpt() { __builtin_trap(); }
inline void __prof_trigger(int) {}

// Inlined, so that printf knows the lengths of the strings.
[[noreturn]] TENON_INLINE void __tenon_fail(const char *what, const char *file, int line) {
  printf("%s:%d: %s\n", file ? file : "kernel", line, what);
  __builtin_trap();
}
