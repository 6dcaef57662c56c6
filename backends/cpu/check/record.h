/* The checker's state, and the records in which it remembers accesses.
 *
 * One checked task of the process runs at a time (turns.h), and of a launch one thread (grid.h), so all of this belongs
 * to whoever has the turn. A kernel calls hooks (abi.h, hooks.c). An access is looked up among the regions of memory
 * (locate.h), and compared with the records in its region's shadow (races.h). Two that touch the same bytes are in
 * order if barriers, streams, or fences and flags put them so (order.h); if not, conflicts.h decides. Most accesses are
 * plainly in order, and only take fast_path.h. */
#ifndef TN_CPU_CHECK_RECORD_H
#define TN_CPU_CHECK_RECORD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "backends/cpu/check/abi.h"

/* An access to a word, as the shadow remembers it. The time is in the top bits, so records compare by age. */
typedef uint64_t tn_check_record;

enum {
  TN_CHECK_LINKED = 1, /* see tn_check_cell */
  TN_CHECK_STRONG = 2, /* atomic or volatile */
  TN_CHECK_WRITES = 4,
  TN_CHECK_BYTES_SHIFT = 3, /* a bit for each byte of the word */
  TN_CHECK_LINE_SHIFT = 7,  /* see lines.h */
  TN_CHECK_THREAD_SHIFT = 21,
  TN_CHECK_TIME_SHIFT = 31,
  TN_CHECK_BYTES_BITS = 15 << TN_CHECK_BYTES_SHIFT,
  TN_CHECK_THREAD_BITS = (TN_CPU_MAX_BLOCK_THREADS - 1) << TN_CHECK_THREAD_SHIFT
};

/* A record with nothing but its time. Time moves on at each launch, block, barrier and fence. */
typedef tn_check_record tn_check_time;

#define TN_CHECK_TICK ((tn_check_time)1 << TN_CHECK_TIME_SHIFT)

enum {
  TN_CHECK_WORD_BYTES = 4,
  TN_CHECK_POISON = 0x7fa5c3e7, /* fills new memory; a signalling NaN, which no arithmetic gives */
  TN_CHECK_CACHE_COUNT = 512,
  TN_CHECK_LINE_COUNT = 1 << (TN_CHECK_THREAD_SHIFT - TN_CHECK_LINE_SHIFT),
  /* A write that is older than everything. */
  TN_CHECK_ANCIENT = TN_CHECK_BYTES_BITS | TN_CHECK_WRITES
};

/* A word's last plain write, and its reads and strong writes since. A linked `other` says that there is a second one,
 * in an array of its own. A linked `write` says that the two are not plain reads of one launch. */
typedef struct {
  tn_check_record write, other;
} tn_check_cell;

/* The memory that a site last touched. */
typedef struct {
  tn_check_place place;
  const char *base;
  size_t bytes;
  size_t word_count;    /* 0 unless it has a cell for each word */
  tn_check_cell *cells; /* NULL if the memory has no shadow */
  tn_check_record *seconds;
  const tn_check_record *past; /* no record below it can conflict */
  uint32_t line;               /* as in a record */
  bool is_shared;              /* a record of the past then means "not written" */
  bool is_in_bytes;            /* it has a cell for each byte */
  bool is_large;               /* it will never have one for each */
} __attribute__((aligned(TN_CPU_CACHE_LINE_BYTES))) tn_check_cache;

typedef struct {
  const unsigned char *stack; /* of the running thread */
  size_t stack_bytes;
  tn_check_time now;
  tn_check_record self; /* the same, with the running thread */
  /* When the launch, and the block, last began to run; and the block's last barrier, if that is later. */
  tn_check_time launch_since, since, barrier;
  bool has_pending_write; /* see conflicts.h */
} tn_check_globals;

extern tn_check_globals tn_check_state __attribute__((visibility("hidden")));
extern tn_check_cache tn_check_caches[TN_CHECK_CACHE_COUNT] __attribute__((visibility("hidden")));

#define TN_CHECK_CACHE_OF(place) \
  (&tn_check_caches[((place) >> TN_CHECK_SITE_SHIFT ^ (place) >> (TN_CHECK_CALLER_SHIFT - 3)) % TN_CHECK_CACHE_COUNT])
#define TN_CHECK_MISALIGNMENT(address, place) ((uintptr_t)(address) & (place) % TN_CHECK_MOST_ALIGNMENT)
#define TN_CHECK_IS_ON_STACK(address) \
  ((uintptr_t)(address) - (uintptr_t)tn_check_state.stack < tn_check_state.stack_bytes)

static inline tn_check_time tn_check_time_of(tn_check_record record) { return record & -TN_CHECK_TICK; }

static inline unsigned tn_check_thread_of(tn_check_record record) {
  return (unsigned)((record & TN_CHECK_THREAD_BITS) >> TN_CHECK_THREAD_SHIFT);
}

/* The bits for the bytes from `start` up to `end`, or to the end of its word. */
static inline tn_check_record tn_check_bytes_in_word(size_t start, size_t end) {
  const size_t skew = start % TN_CHECK_WORD_BYTES;
  const size_t count = end - start < TN_CHECK_WORD_BYTES - skew ? end - start : TN_CHECK_WORD_BYTES - skew;
  return ((1U << count) - 1) << skew << TN_CHECK_BYTES_SHIFT;
}

static inline unsigned tn_check_line_of(tn_check_record record) {
  return (unsigned)(record >> TN_CHECK_LINE_SHIFT) % TN_CHECK_LINE_COUNT;
}

#endif
