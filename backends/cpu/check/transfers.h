/* Checks a copy or a fill against the work of other streams, and against freed memory. */
#ifndef TN_CPU_CHECK_TRANSFERS_H
#define TN_CPU_CHECK_TRANSFERS_H

#include "backends/cpu/check/turns.h"

/* A fill has no `src`. Calls `write` unless there is a finding. */
void tn_check_transfer(tn_check_stream *stream, const tenon_strided_job *shape, void (*write)(const void *context),
                       const void *context);

#endif
