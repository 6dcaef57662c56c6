/* A hook is a function that a kernel calls as if it were the compiler's or the C library's. See
 * dialect/check/stubs.cuh. */
#ifndef TN_CPU_CHECK_HOOK_H
#define TN_CPU_CHECK_HOOK_H

#include <stdbool.h>

#include "backends/cpu/check/record.h"

/* After a finding the thread goes home from inside the hook, so a sanitizer must keep no state for its frame. */
#define TN_CHECK_UNSANITIZED __attribute__((no_sanitize("address", "thread", "undefined")))
#define TN_CHECK_HOOK static __attribute__((noinline)) TN_CHECK_UNSANITIZED
#define TN_CHECK_IN_HOOK static inline __attribute__((always_inline)) TN_CHECK_UNSANITIZED

#define TN_CHECK_HERE ((__tenon_place){__builtin_return_address(0), *(const void **)__builtin_frame_address(0)})

#define TN_CHECK_REQUIRE(is_sound) ((is_sound) ? (void)0 : tn_check_state.go_home())

typedef struct {
  const char *symbol; /* NULL ends a table */
  void (*function)(void);
} tn_check_hook;

#define TN_CHECK_ENTRY(symbol, function) \
  { symbol, (void (*)(void))(function) }

extern const tn_check_hook tn_check_access_hooks[], tn_check_library_hooks[], tn_check_atomic_hooks[],
    tn_check_trap_hooks[];

#endif
