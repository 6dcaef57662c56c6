/* Checks a kernel's atomics, and carries them out. See dialect/check/state.h. */
#ifndef TN_CPU_CHECK_ATOMICS_H
#define TN_CPU_CHECK_ATOMICS_H

#include "backends/cpu/check/record.h"

int tn_check_atomic_load(void *address, void *old, unsigned long bytes, int kind, __tenon_place place);
int tn_check_atomic_swap(void *address, void *old, const void *value, unsigned long bytes, int kind, int *is_done);
int tn_check_builtin(void *address, unsigned long bytes, int operation, int order, unsigned long long values[2],
                     __tenon_place place);

#endif
