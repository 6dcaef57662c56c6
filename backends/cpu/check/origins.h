/* Where undefined values come from, and the findings for their uses.
 *
 * An origin is a number (abi.h). Those that the checker gives are interned by their place, so the details of one are
 * those of the latest read there. */
#ifndef TN_CPU_CHECK_ORIGINS_H
#define TN_CPU_CHECK_ORIGINS_H

#include "backends/cpu/check/messages.h"

/* Of a read of memory that nothing has written. */
uint32_t tn_check_origin_of_read(const tn_check_access *access);

/* Of a shuffle from a lane that takes no part. `why` follows "which". */
uint32_t tn_check_origin_of_shuffle(const tn_check_frame *frame, unsigned lane, const char *why);

/* Of what a branch has chosen by an undefined value. A finding then stands at the branch. */
uint32_t tn_check_origin_of_choice(const tn_check_frame *branch, uint32_t origin);

/* One that means the same outside the running module. */
uint32_t tn_check_lasting_origin(uint32_t origin);

/* `purpose` is one of abi.h's. */
void tn_check_report_use(const tn_check_frame *frame, uint32_t origin, unsigned purpose);

/* Whether its use here is no finding; see libraries.h. */
bool tn_check_may_use(const tn_check_frame *frame, uint32_t origin);

#endif
