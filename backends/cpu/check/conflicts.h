/* Decides whether two accesses that nothing orders are a bug. Two kinds are not, and only what follows tells:
 *
 * - A write that changes nothing, as when threads all write the same value. It is pending until it has been made.
 * - A plain read beside atomics, as at the top of a compare-and-swap loop. Its finding is deferred to the launch's end.
 */
#ifndef TN_CPU_CHECK_CONFLICTS_H
#define TN_CPU_CHECK_CONFLICTS_H

#include "backends/cpu/check/report.h"

/* `write` is the last write of those bytes, or 0. Each of these is false after a finding. */
bool tn_check_conflict(const tn_check_access *access, tn_check_record earlier, tn_check_record write);

/* Checks the pending write, if there is one: at any later hook, and before another thread runs. */
bool tn_check_pending_write(void);

/* Plain reads at this line may go beside atomics, for the rest of the launch. */
void tn_check_allow_reads_at(unsigned line);

void tn_check_report_deferred(void);

#endif
