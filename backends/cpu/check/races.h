/* Compares an access with the records of its bytes, and records it. */
#ifndef TN_CPU_CHECK_RACES_H
#define TN_CPU_CHECK_RACES_H

#include "backends/cpu/check/report.h"

/* The access is in bounds, and its region is ready. False after a finding. */
bool tn_check_record_access(const tn_check_access *access);

/* Before an atomic that a stale value does no harm to: it makes the line of this thread's last plain read of these
 * bytes no race. */
void tn_check_allow_earlier_read(const tn_check_access *access);

#endif
