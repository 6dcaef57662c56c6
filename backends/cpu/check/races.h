/* Compares an access with the records of its bytes, and records it. */
#ifndef TN_CPU_CHECK_RACES_H
#define TN_CPU_CHECK_RACES_H

#include "backends/cpu/check/report.h"

/* The access is in bounds, and its region is ready. False after a finding. */
bool tn_check_record_access(const tn_check_access *access);

/* Before an atomic that a stale value does no harm to: a plain read of these bytes by this thread was only a peek. */
void tn_check_excuse_peek(const tn_check_access *access);

#endif
