/* The instruction sets that kernels are compiled for. */
#ifndef TN_CPU_COMPILE_TARGET_H
#define TN_CPU_COMPILE_TARGET_H

#include "backends/cpu/services.h"

typedef struct {
  const char *name;
  const char *flags; /* separated by spaces */
} tn_cpu_target;

/* The best that this processor runs. */
const tn_cpu_target *tn_cpu_target_of_host(void);

tenon_status tn_cpu_target_find(const char *name, const tn_cpu_target **target);

#endif
