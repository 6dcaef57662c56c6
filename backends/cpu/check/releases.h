/* Order through memory: a fence and then a strong write release, and a strong read of that word acquires.
 *
 * What a thread has acquired is one time: that of the last strong write to any word that it has read. All
 * that anybody had released by then counts as before it. That may hide a race, and never makes one up. */
#ifndef TN_CPU_CHECK_RELEASES_H
#define TN_CPU_CHECK_RELEASES_H

#include "backends/cpu/check/task.h"

/* For tables by word, in which several words share an entry. */
enum { TN_CHECK_HASH_COUNT = 64 * 1024 };
size_t tn_check_hash_of(const tn_check_region *region, size_t offset);

/* By the running thread. */
void tn_check_fence(bool is_for_block);

/* `is_signal` says that the host or another process may be at the other end, unseen. */
void tn_check_release(const tn_check_region *region, size_t offset, bool is_signal);
void tn_check_acquire(const tn_check_region *region, size_t offset, bool is_signal);

/* The running thread acts on what a strong read has given. */
void tn_check_poll(const tn_check_region *region, size_t offset);

/* Before each strong read. `may_lock` says that it tries for a lock, and `succeeds` that it gets it. */
void tn_check_note_locking(bool may_lock, bool succeeds);

bool tn_check_has_fenced(void);
tn_check_time tn_check_acquired_time(void);

/* Whether the running thread has acquired this access, which another thread of a launch made. */
bool tn_check_is_acquired(tn_check_record record);

/* The last strong read of a word, if the running thread has fenced, and so takes part in a handover; else 0. */
tn_check_record tn_check_last_acquirer(const tn_check_region *region, size_t offset);

/* What barriers hand on: the fences before them, and what each thread has acquired. */
void tn_check_share_in_warp(unsigned warp, unsigned lanes);
void tn_check_share_in_block(void);

void tn_check_forget_releases(void);

#endif
