/* Reports what the compiler's own checks find: an index, an alignment, a conversion or a division. */
#ifndef TN_CPU_CHECK_TRAPS_H
#define TN_CPU_CHECK_TRAPS_H

#include "backends/cpu/check/record.h"

enum { TN_CHECK_TRAP_INDEX, TN_CHECK_TRAP_ALIGNMENT, TN_CHECK_TRAP_CONVERSION, TN_CHECK_TRAP_DIVISION };

/* The arguments are those of a __ubsan_handle function. Without `data` it is an unknown index, or an address and the
 * alignment that it lacks. */
int tn_check_trap(int kind, const void *data, unsigned long first, unsigned long second, __tenon_place place);

/* An element of a shared array that lies outside it. Without `array`, the numbers are an index and a count. */
int tn_check_index(const void *array, long offset, unsigned long bytes, const char *file, int line);

#endif
