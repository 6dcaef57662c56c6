// Stands in for the C library's functions that touch a kernel's memory, to which the linker's --wrap leads their
// callers, and answers the calls of -fsanitize=bounds and its kin.

#define __TENON_WRAP(Result, name, ...) \
  __TENON_NAMED(__TENON_SEPARATE, Result, wrap_##name, "__wrap_" #name, __VA_ARGS__)

typedef unsigned long __attribute__((aligned(1))) __tenon_loose_word;

__TENON_PRIMITIVE void *__tenon_copy(char *dst, const char *src, size_t bytes) {
  size_t at = 0;
  for (; at + sizeof(long) <= bytes; at += sizeof(long))
    *(__tenon_loose_word *)(dst + at) = *(const __tenon_loose_word *)(src + at);
  for (; at < bytes; at++) dst[at] = src[at];
  return dst;
}

__TENON_PRIMITIVE void *__tenon_set(char *dst, int value, size_t bytes) {
  const unsigned long word = (unsigned char)value * (~0UL / 255);
  size_t at = 0;
  for (; at + sizeof word <= bytes; at += sizeof word) *(__tenon_loose_word *)(dst + at) = word;
  for (; at < bytes; at++) dst[at] = value;
  return dst;
}

__TENON_WRAP(void *, memcpy, char *dst, const char *src, size_t bytes) {
  __TENON_WATCH(src, bytes, false);
  __TENON_WATCH(dst, bytes, true);
  return __tenon_copy(dst, src, bytes);
}

__TENON_WRAP(void *, memset, char *dst, int value, size_t bytes) {
  __TENON_WATCH(dst, bytes, true);
  return __tenon_set(dst, value, bytes);
}

#define __TENON_TRAP(kind, data, first, second) \
  if (__tenon_checks->calls.trap)               \
  __tenon_require(__tenon_checks->calls.trap(__TENON_TRAP_##kind, data, first, second, __TENON_HERE))

// See compile/assembly.h.
#ifdef __clang__
#define __TENON_WATCH_STRUCT(address, bytes, alignment, writes)                                        \
  if ((size_t)address & (alignment - 1)) __TENON_TRAP(ALIGNMENT, nullptr, (size_t)address, alignment); \
  __TENON_WATCH(address, bytes, writes)

extern "C" {
__attribute__((used)) __TENON_SEPARATE void __tenon_copy_struct(char *dst, const char *src, size_t bytes,
                                                                size_t dst_alignment, size_t src_alignment) {
  __TENON_WATCH_STRUCT(src, bytes, src_alignment, false);
  __TENON_WATCH_STRUCT(dst, bytes, dst_alignment, true);
  __tenon_copy(dst, src, bytes);
}

__attribute__((used)) __TENON_SEPARATE void __tenon_clear_struct(char *dst, char value, size_t bytes,
                                                                 size_t alignment) {
  __TENON_WATCH_STRUCT(dst, bytes, alignment, true);
  __tenon_set(dst, value, bytes);
}

__attribute__((used)) __TENON_SEPARATE void __tenon_trap_local() {
  __TENON_TRAP(INDEX, nullptr, 0, 0);
  __tenon_go_home();
}
}
#endif

__TENON_WRAP(void *, malloc, size_t bytes) { return __tenon_checks->calls.allocate(bytes, 1, __TENON_HERE); }
__TENON_WRAP(void *, aligned_alloc, size_t alignment, size_t bytes) {
  return __tenon_checks->calls.allocate(bytes, alignment, __TENON_HERE);
}
__TENON_WRAP(void, free, void *pointer) { __tenon_require(__tenon_checks->calls.release(pointer, __TENON_HERE)); }

// The real function is weak, since a module that does not call it is linked without libm.
#define __TENON_WRAP_OUTPUT(Real, name, parameters, ...)                                                     \
  Real __tenon_real_##name parameters __asm__("__real_" #name) __attribute__((weak, visibility("default"))); \
  __TENON_WRAP(Real, name, __TENON_LIST parameters) {                                                        \
    __TENON_WATCH(out, sizeof *out, true);                                                                   \
    return __tenon_real_##name(__VA_ARGS__, out);                                                            \
  }
#define __TENON_LIST(...) __VA_ARGS__
#define __TENON_WRAP_OUTPUTS(Real, f)                         \
  __TENON_WRAP_OUTPUT(Real, frexp##f, (Real x, int *out), x)  \
  __TENON_WRAP_OUTPUT(Real, modf##f, (Real x, Real * out), x) \
  __TENON_WRAP_OUTPUT(Real, remquo##f, (Real x, Real y, int *out), x, y)

#define __TENON_TRAP_HOOK(name, kind)                                                                                \
  __TENON_NAMED(__TENON_SEPARATE, void, trap_##name, "__ubsan_handle_" #name, const void *data, unsigned long first, \
                unsigned long second) {                                                                              \
    __TENON_TRAP(kind, data, first, second);                                                                         \
  }

// clang-format off
__TENON_WRAP_OUTPUTS(float, f)
__TENON_WRAP_OUTPUTS(double, )
__TENON_TRAP_HOOK(out_of_bounds, INDEX)
__TENON_TRAP_HOOK(type_mismatch_v1, ALIGNMENT)
__TENON_TRAP_HOOK(float_cast_overflow, CONVERSION)
__TENON_TRAP_HOOK(divrem_overflow, DIVISION)
// The access that counts on __builtin_assume_aligned is checked itself.
__TENON_NAMED(__TENON_SEPARATE, void, trap_assumption, "__ubsan_handle_alignment_assumption", void) {}
