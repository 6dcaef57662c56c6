/* Turns what a compiler said into warnings, or the reason for a failure. Both take the log apart. */
#ifndef TN_CPU_COMPILE_DIAGNOSTICS_H
#define TN_CPU_COMPILE_DIAGNOSTICS_H

#include "backends/cpu/services.h"
#include "support/cccl.h"
#include "support/spawn.h"

void tn_cpu_tidy_diagnostics(tn_text *log, tn_text *message);
tenon_status tn_cpu_report_diagnostics(const char *compiler, const tn_cccl *cccl, tn_outcome *outcome);

#endif
