/* What this machine lets this process use. */
#ifndef TN_CPU_HOST_H
#define TN_CPU_HOST_H

#include <stddef.h>

/* The processors of the affinity mask, within the CPU quota, shared out among the ranks on this node. At least 1. */
unsigned tn_cpu_host_threads(void);

size_t tn_cpu_host_memory_bytes(void);
size_t tn_cpu_host_free_bytes(void);

/* The processor's model. */
void tn_cpu_host_name(char *name, size_t name_bytes);

#endif
