/* The functions that a checked module calls. abi.h describes them. */
#ifndef TN_CPU_CHECK_HOOKS_H
#define TN_CPU_CHECK_HOOKS_H

#include "backends/cpu/check/abi.h"

extern const tn_check_hooks tn_check_hook_table;

#endif
