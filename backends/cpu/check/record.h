/* The checker's run time, and the state that all its parts share.
 *
 * One checked task of the process runs at a time (turns.h), and of a launch one thread (grid.h), so nearly everything
 * here belongs to whoever has the turn, and needs no lock. A kernel calls hooks (abi.h, hooks.c) for what it cannot
 * settle by itself. An access (access.h) then goes through three steps:
 *
 * 1. It is looked up among the regions of memory (locate.h), or on its thread's stack (locals.h).
 * 2. A read finds out which of its bits are undefined (undefined.h), and why (origins.h).
 * 3. It is compared with the records of earlier accesses to its words (shadow.h, races.h). Two are in order if
 * barriers, streams, or fences and flags put them so (order.h); if not, conflicts.h decides.
 *
 * Simple kernels have a row of threads' accesses recorded at once instead (rows.h), where none can be a finding.
 *
 * A finding (findings.h) is worded by messages.h, from frames in kernels (frames.h) and stacks on the host (stacks.h).
 * It faults the device, or goes to `tenon check` (connection.h). Under that command the host's own accesses are judged
 * too, by protecting pages (protect.h, unawaited.h, signals.h). */
#ifndef TN_CPU_CHECK_RECORD_H
#define TN_CPU_CHECK_RECORD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "backends/cpu/check/abi.h"

#define TN_CHECK_TICK ((tn_check_time)1 << TN_CHECK_TIME_SHIFT)

typedef struct {
  tn_check_common common;
  const unsigned char *stack; /* of the running thread */
  size_t stack_bytes;
  unsigned char *stand_in;
  bool has_fine_sync; /* the running task has */
  tn_check_time now;
  tn_check_time launch_since, since; /* when the launch, and the block, last began to run */
} tn_check_globals;

extern tn_check_globals tn_check_state __attribute__((visibility("hidden")));

static inline tn_check_time tn_check_time_of(tn_check_record record) { return record & -TN_CHECK_TICK; }

static inline unsigned tn_check_thread_of(tn_check_record record) {
  return (unsigned)((record & TN_CHECK_THREAD_BITS) >> TN_CHECK_THREAD_SHIFT);
}

/* The rank of the running thread. */
static inline unsigned tn_check_rank(void) { return tn_check_thread_of(tn_check_state.common.self); }

/* How many of the bytes from `start` up to `end` are in the word of the first. */
static inline size_t tn_check_count_in_word(size_t start, size_t end) {
  const size_t room = TN_CHECK_WORD_BYTES - start % TN_CHECK_WORD_BYTES;
  return end - start < room ? end - start : room;
}

/* A record's bits for those. */
static inline tn_check_record tn_check_bytes_in_word(size_t start, size_t end) {
  return ((1U << tn_check_count_in_word(start, end)) - 1) << start % TN_CHECK_WORD_BYTES << TN_CHECK_BYTES_SHIFT;
}

#endif
