/* Turns what a compiler said into the reason for a failure. */
#ifndef TN_CPU_COMPILE_DIAGNOSTICS_H
#define TN_CPU_COMPILE_DIAGNOSTICS_H

#include "backends/cpu/services.h"

/* Always fails. `outcome` is the compiler's wait status. */
tenon_status tn_cpu_report_diagnostics(const char *compiler, int outcome, const char *log_path);

#endif
