/* Records the accesses of a row of threads at once, if none of them can be a finding. */
#ifndef TN_CPU_CHECK_ROWS_H
#define TN_CPU_CHECK_ROWS_H

#include "backends/cpu/check/record.h"

/* The hook `record_row` of abi.h. */
bool tn_check_record_row(const tn_check_row_access *accesses, size_t count, size_t thread_count);

#endif
