/* Asynchronous copies into shared memory.
 *
 * Their bytes move at once, and are pending until the copy has been waited for: by its own thread, or, once it is bound
 * to a barrier, by any thread that tests that barrier. A copy counts as its thread's write at the time of the wait, or
 * of the binding, so that other threads need to be in order with that. */
#ifndef TN_CPU_CHECK_COPIES_H
#define TN_CPU_CHECK_COPIES_H

#include "backends/cpu/check/messages.h"

/* Hooks of abi.h, by the running thread. */
void tn_check_begin_copy(const tn_check_frame *frame, char *to, size_t bytes);
void tn_check_commit_copies(void);
void tn_check_await_copies(uint64_t groups_left);
void tn_check_bind_copies(const void *barrier, size_t barrier_bytes);
void tn_check_commit_stage(const void *pipeline);
void tn_check_await_stage(const void *pipeline);

/* Follows an atomic load, which may be such a test. */
void tn_check_test_barrier(const void *address);

/* Reports the access if a copy has yet to write some of its bytes. */
void tn_check_pending_copies(const tn_check_access *access);

/* When the block has ended. */
void tn_check_forget_copies(tn_check_block *block);

#endif
