/* Waiting for a condition that another thread makes true: a short spin, and then sleep. */
#ifndef TN_CPU_BELL_H
#define TN_CPU_BELL_H

#include <stdatomic.h>
#include <stdbool.h>

/* Starts zeroed, and needs no release. The condition is made of atomics with the default memory order. */
typedef struct {
  atomic_uint rings;
  atomic_bool has_sleepers;
} tn_cpu_bell;

/* Follows each change that may make a waiter's condition true. It makes no system call unless somebody sleeps. */
void tn_cpu_bell_ring(tn_cpu_bell *bell);

void tn_cpu_bell_wait(tn_cpu_bell *bell, bool (*holds)(const void *context), const void *context);

#endif
