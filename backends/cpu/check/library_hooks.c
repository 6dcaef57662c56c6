/* Stands in for the C library's functions that touch a kernel's memory. */
#include <math.h>
#include <string.h>

#include "backends/cpu/check/quick.h"
#include "backends/cpu/check/traps.h"

#define WATCH_STRUCT(address, bytes, alignment, writes)                                                           \
  TN_CHECK_REQUIRE(((uintptr_t)(address) & ((alignment)-1)) == 0 ||                                               \
                   tn_check_trap(TN_CHECK_TRAP_ALIGNMENT, NULL, (uintptr_t)(address), alignment, TN_CHECK_HERE)); \
  TN_CHECK_WATCH(address, bytes, writes)

/* A struct may be assigned to itself. */
TN_CHECK_HOOK void *copy(void *dst, const void *src, size_t bytes) {
  TN_CHECK_WATCH(src, bytes, false);
  TN_CHECK_WATCH(dst, bytes, true);
  return memmove(dst, src, bytes);
}

TN_CHECK_HOOK void *set(void *dst, int value, size_t bytes) {
  TN_CHECK_WATCH(dst, bytes, true);
  return memset(dst, value, bytes);
}

TN_CHECK_HOOK void copy_struct(void *dst, const void *src, size_t bytes, size_t dst_alignment, size_t src_alignment) {
  WATCH_STRUCT(src, bytes, src_alignment, false);
  WATCH_STRUCT(dst, bytes, dst_alignment, true);
  memmove(dst, src, bytes);
}

TN_CHECK_HOOK void clear_struct(void *dst, int value, size_t bytes, size_t alignment) {
  WATCH_STRUCT(dst, bytes, alignment, true);
  memset(dst, value, bytes);
}

TN_CHECK_HOOK void *allocate_aligned(size_t alignment, size_t bytes) {
  return tn_check_malloc(bytes, alignment, TN_CHECK_HERE);
}
TN_CHECK_HOOK void *allocate(size_t bytes) { return tn_check_malloc(bytes, 1, TN_CHECK_HERE); }
TN_CHECK_HOOK void release(void *pointer) { TN_CHECK_REQUIRE(tn_check_free_in_kernel(pointer, TN_CHECK_HERE)); }

#define OUTPUT_HOOK(Real, name, parameters, ...) \
  TN_CHECK_HOOK Real watch_##name parameters {   \
    TN_CHECK_WATCH(out, sizeof *out, true);      \
    return name(__VA_ARGS__, out);               \
  }

OUTPUT_HOOK(double, frexp, (double x, int *out), x)
OUTPUT_HOOK(float, frexpf, (float x, int *out), x)
OUTPUT_HOOK(double, modf, (double x, double *out), x)
OUTPUT_HOOK(float, modff, (float x, float *out), x)
OUTPUT_HOOK(double, remquo, (double x, double y, int *out), x, y)
OUTPUT_HOOK(float, remquof, (float x, float y, int *out), x, y)

const tn_check_hook tn_check_library_hooks[] = {TN_CHECK_ENTRY("__wrap_memcpy", copy),
                                                TN_CHECK_ENTRY("__wrap_memset", set),
                                                TN_CHECK_ENTRY("__tenon_copy_struct", copy_struct),
                                                TN_CHECK_ENTRY("__tenon_clear_struct", clear_struct),
                                                TN_CHECK_ENTRY("__wrap_malloc", allocate),
                                                TN_CHECK_ENTRY("__wrap_aligned_alloc", allocate_aligned),
                                                TN_CHECK_ENTRY("__wrap_free", release),
                                                TN_CHECK_ENTRY("__wrap_frexp", watch_frexp),
                                                TN_CHECK_ENTRY("__wrap_frexpf", watch_frexpf),
                                                TN_CHECK_ENTRY("__wrap_modf", watch_modf),
                                                TN_CHECK_ENTRY("__wrap_modff", watch_modff),
                                                TN_CHECK_ENTRY("__wrap_remquo", watch_remquo),
                                                TN_CHECK_ENTRY("__wrap_remquof", watch_remquof),
                                                {0}};
