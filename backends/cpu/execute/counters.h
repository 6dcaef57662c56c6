/* Adds what a worker has counted by itself to the kernel's arrays. compiler/loops/counters.cpp says when that is done.
 */
#ifndef TN_CPU_EXECUTE_COUNTERS_H
#define TN_CPU_EXECUTE_COUNTERS_H

#include "backends/cpu/abi.h"

/* The group that holds this offset. */
void tn_cpu_counters_settle(tn_cpu_thread *thread, tn_cpu_counters *counters, uint64_t offset);

void tn_cpu_counters_settle_all(tn_cpu_counters *counters);

#endif
