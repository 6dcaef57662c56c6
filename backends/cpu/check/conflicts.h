/* Decides whether two accesses that nothing orders are a bug. Three kinds are not, and only what follows tells:
 *
 * - A write that changes nothing, as when threads all write the same value. It is pending until it has been made.
 * - A plain read beside atomics, as at the top of a compare-and-swap loop. Its finding is deferred to the launch's end.
 * - Volatile writes to a flag, which is any word that a thread of the launch polls. That finding is deferred too.
 */
#ifndef TN_CPU_CHECK_CONFLICTS_H
#define TN_CPU_CHECK_CONFLICTS_H

#include "backends/cpu/check/messages.h"

/* `write` is the last plain write of those bytes, or 0. Returns whether that is surely a race. */
bool tn_check_conflict(const tn_check_access *access, tn_check_record earlier, tn_check_record write);

/* For a write that is a race only if it changes its bytes; and if both are strong, only if those are no flag. */
void tn_check_defer_write(const tn_check_access *access, tn_check_record earlier);

/* The running thread polls these bytes; and whether any has so far, or the host may. */
void tn_check_note_flag(const tn_check_access *access);
bool tn_check_is_flag(const tn_check_access *access);

/* Checks the pending write, if there is one: before any later access that the module leaves to the checker, which
 * another thread's to those bytes is, and before the block ends or waits. */
void tn_check_pending_write(void);

/* Plain reads on this line may go beside atomics, for the rest of the launch. */
void tn_check_allow_reads_at(const tn_check_frame *frame);

#endif
