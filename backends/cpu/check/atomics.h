/* Checks a kernel's atomics. abi.h has the protocol. */
#ifndef TN_CPU_CHECK_ATOMICS_H
#define TN_CPU_CHECK_ATOMICS_H

#include "backends/cpu/check/record.h"

/* Both are false after a finding. */
bool tn_check_begin_atomic(tn_check_place place, const void *address, size_t bytes, unsigned how);
bool tn_check_record_atomic(bool writes);

#endif
