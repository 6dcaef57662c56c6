/* Answers what the compiler makes of its __atomic functions, which Tenon's own headers use. */
#include <stdint.h>

#include "backends/cpu/check/atomics.h"
#include "backends/cpu/check/hook.h"
#include "backends/cpu/check/releases.h"

#define RUN(bits, operation, operand, expected) \
  uint64_t values[] = {operand, expected};      \
  TN_CHECK_REQUIRE(tn_check_builtin(address, sizeof(uint##bits##_t), operation, order, values, TN_CHECK_HERE))

#define CHANGE_HOOK(bits, name, operation)                                                  \
  TN_CHECK_HOOK uint##bits##_t name##bits(void *address, uint##bits##_t value, int order) { \
    RUN(bits, operation, value, 0);                                                         \
    return (uint##bits##_t)values[0];                                                       \
  }

#define HOOKS(bits)                                                                                        \
  TN_CHECK_HOOK uint##bits##_t load##bits(void *address, int order) {                                      \
    RUN(bits, TN_CHECK_LOAD, 0, 0);                                                                        \
    return (uint##bits##_t)values[0];                                                                      \
  }                                                                                                        \
  TN_CHECK_HOOK uint##bits##_t compare##bits(void *address, uint##bits##_t expected, uint##bits##_t value, \
                                             int order) {                                                  \
    RUN(bits, TN_CHECK_COMPARE, value, expected);                                                          \
    return (uint##bits##_t)values[0];                                                                      \
  }                                                                                                        \
  TN_CHECK_HOOK bool try##bits(void *address, uint##bits##_t *expected, uint##bits##_t value, int order) { \
    RUN(bits, TN_CHECK_COMPARE, value, *expected);                                                         \
    *expected = (uint##bits##_t)values[0];                                                                 \
    return values[0] == values[1];                                                                         \
  }                                                                                                        \
  CHANGE_HOOK(bits, store, TN_CHECK_STORE)                                                                 \
  CHANGE_HOOK(bits, add, TN_CHECK_ADD)                                                                     \
  CHANGE_HOOK(bits, sub, TN_CHECK_SUB)                                                                     \
  CHANGE_HOOK(bits, and, TN_CHECK_AND)                                                                     \
  CHANGE_HOOK(bits, or, TN_CHECK_OR)                                                                       \
  CHANGE_HOOK(bits, xor, TN_CHECK_XOR)

HOOKS(8)
HOOKS(16)
HOOKS(32)
HOOKS(64)

static void fence(void) { tn_check_fence(false); }

#define ENTRY(bits, name, function) TN_CHECK_ENTRY("__tsan_atomic" #bits "_" #name, function##bits)
#define ENTRIES(bits)                                                                                            \
  ENTRY(bits, load, load), ENTRY(bits, store, store), ENTRY(bits, exchange, store), ENTRY(bits, fetch_add, add), \
      ENTRY(bits, fetch_sub, sub), ENTRY(bits, fetch_and, and), ENTRY(bits, fetch_or, or),                       \
      ENTRY(bits, fetch_xor, xor), ENTRY(bits, compare_exchange_val, compare),                                   \
      ENTRY(bits, compare_exchange_strong, try), ENTRY(bits, compare_exchange_weak, try)

const tn_check_hook tn_check_atomic_hooks[] = {
    ENTRIES(8), ENTRIES(16), ENTRIES(32), ENTRIES(64), TN_CHECK_ENTRY("__tsan_atomic_thread_fence", fence), {0}};
