/* Checks a kernel's atomics, and carries them out. See dialect/check/state.h. */
#ifndef TN_CPU_CHECK_ATOMICS_H
#define TN_CPU_CHECK_ATOMICS_H

#include "backends/cpu/check/record.h"

int tn_check_atomic_load(void *address, void *old, unsigned long bytes, int kind, __tenon_place place);
int tn_check_atomic_swap(void *address, void *old, const void *value, unsigned long bytes, int kind, int *is_done);

enum {
  TN_CHECK_LOAD,
  TN_CHECK_STORE,
  TN_CHECK_COMPARE,
  TN_CHECK_ADD,
  TN_CHECK_SUB,
  TN_CHECK_AND,
  TN_CHECK_OR,
  TN_CHECK_XOR
};

/* One of the compiler's __atomic functions. It replaces values[0], the operand, by what it found. A comparison expects
 * values[1]. */
int tn_check_builtin(void *address, unsigned long bytes, int operation, int order, uint64_t values[2],
                     __tenon_place place);

#endif
