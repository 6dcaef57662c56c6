/* The instruction sets that kernels are compiled for. compiler/target.cpp says what each has. */
#ifndef TN_CPU_COMPILE_TARGET_H
#define TN_CPU_COMPILE_TARGET_H

#include "backends/cpu/services.h"

/* The best that this processor runs. */
const char *tn_cpu_target_of_host(void);

tenon_status tn_cpu_target_check(const char *name);

#endif
