/* What this machine lets this process use. */
#ifndef TN_SUPPORT_HOST_H
#define TN_SUPPORT_HOST_H

#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
  cpu_set_t sets[8];
} tn_cores;

/* The calling thread's affinity mask; or, where OpenMP has bound it to one of its places, the cores of them all. False
 * if that is not known. */
bool tn_host_cores(tn_cores *cores);
static inline size_t tn_cores_count(const tn_cores *cores) { return (size_t)CPU_COUNT_S(sizeof *cores, cores->sets); }

/* Those cores, within the CPU quota, shared out among the ranks on this node. At least 1. */
unsigned tn_host_threads(void);

/* Within the limit of the control group. */
size_t tn_host_memory_bytes(void);
size_t tn_host_free_bytes(void);

/* Adds `bytes` to a total, unless that would pass `limit_bytes`. Linux would promise more memory than it has, and kill
 * the process once the pages were touched. */
bool tn_host_reserve(atomic_size_t *total_bytes, size_t bytes, size_t limit_bytes);

/* The processor's model. */
void tn_host_name(char *name, size_t name_bytes);

#endif
