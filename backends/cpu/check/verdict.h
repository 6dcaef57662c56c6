/* Decides whether two accesses that nothing orders are a bug. Two kinds are not, and only what follows tells:
 *
 * - A write that changes nothing, as when threads all write the same value. It is in doubt until it has been made.
 * - A plain read beside atomics, as at the top of a compare-and-swap loop. It is suspected until the launch ends. */
#ifndef TN_CPU_CHECK_VERDICT_H
#define TN_CPU_CHECK_VERDICT_H

#include "backends/cpu/check/report.h"

/* `write` is the last write of those bytes, or 0. Each of these is false after a finding. */
bool tn_check_judge(const tn_check_access *access, tn_check_record earlier, tn_check_record write);

/* Once the write that is in doubt has been made. */
int tn_check_settle(void);

/* Plain reads at this site may go beside atomics, for the rest of the launch. */
void tn_check_excuse_site(unsigned site);

void tn_check_report_suspicions(void);

#endif
