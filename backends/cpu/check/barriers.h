/* Checks that threads meet where they should, and notes the order that their meeting gives. The scheduler calls these.
 */
#ifndef TN_CPU_CHECK_BARRIERS_H
#define TN_CPU_CHECK_BARRIERS_H

#include "backends/cpu/check/task.h"

/* The running thread comes to a barrier or a warp operation. */
void tn_check_note_meeting(unsigned rank, tn_check_place place, uint64_t path);

/* All live threads of the block wait. False after a finding. */
bool tn_check_barrier(void);

/* These lanes of a warp have come with this mask, and it names no other live one. */
void tn_check_exchange(unsigned warp, unsigned mask, unsigned lanes);

/* An operation of the warp can never complete. */
void tn_check_stuck_warp(unsigned warp);

#endif
