/* The checker's state, and the records in which it remembers accesses. All of it belongs to whoever has the turn. */
#ifndef TN_CPU_CHECK_RECORD_H
#define TN_CPU_CHECK_RECORD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "backends/cpu/abi.h"
/* It uses the types above. */
#include "backends/cpu/check/state.h"

typedef __tenon_record tn_check_record;

/* A record with nothing but its time. Time moves on at each launch, block, barrier and fence. */
typedef __tenon_record tn_check_time;

#define TN_CHECK_TICK ((tn_check_time)1 << __TENON_RECORD_TIME_SHIFT)

enum {
  TN_CHECK_WORD_BYTES = 4,
  TN_CHECK_POISON = 0x7fa5c3e7, /* fills new memory; a signalling NaN, which no arithmetic gives */
  TN_CHECK_WINDOW_COUNT = 512,
  TN_CHECK_SITE_COUNT = 1 << (__TENON_RECORD_THREAD_SHIFT - __TENON_RECORD_SITE_SHIFT),
  /* A write that is older than everything. */
  TN_CHECK_ANCIENT = __TENON_RECORD_BYTES | __TENON_RECORD_WRITES
};

/* A word's last plain write, and its reads and strong writes since. A linked `other` says that there is a second one,
 * in an array of its own. A linked `write` says that the two are not plain reads of one launch. */
typedef struct {
  tn_check_record write, other;
} tn_check_cell;

/* The memory that one place in the code last touched. */
typedef struct {
  const void *code;
  const char *base;
  size_t bytes;
  size_t word_count;    /* 0 unless it has a cell for each word */
  tn_check_cell *cells; /* NULL if the memory has no shadow */
  tn_check_record *seconds;
  const tn_check_record *past; /* no record below it can conflict */
  uint32_t site;               /* as in a record */
  bool is_shared;              /* a record of the past then means "not written" */
  bool is_in_bytes;            /* it has a cell for each byte */
  bool is_large;               /* it will never have one for each */
} __attribute__((aligned(TN_CPU_CACHE_LINE_BYTES))) tn_check_window;

extern __tenon_checker tn_check_state __attribute__((visibility("hidden")));
extern tn_check_window tn_check_windows[TN_CHECK_WINDOW_COUNT] __attribute__((visibility("hidden")));

/* A read and a write at one place, as in memcpy, have a window each. */
#define TN_CHECK_WINDOW_KEY(code, writes) ((const char *)(code) + (writes))
#define TN_CHECK_WINDOW_OF(key) (&tn_check_windows[(uintptr_t)(key) % TN_CHECK_WINDOW_COUNT])

static inline tn_check_time tn_check_time_of(tn_check_record record) { return record & -TN_CHECK_TICK; }

static inline unsigned tn_check_thread_of(tn_check_record record) {
  return (unsigned)((record & __TENON_RECORD_THREAD) >> __TENON_RECORD_THREAD_SHIFT);
}

/* The bits for the bytes from `start` up to `end`, or to the end of its word. */
static inline tn_check_record tn_check_bytes_in_word(size_t start, size_t end) {
  const size_t skew = start % TN_CHECK_WORD_BYTES;
  const size_t count = end - start < TN_CHECK_WORD_BYTES - skew ? end - start : TN_CHECK_WORD_BYTES - skew;
  return ((1U << count) - 1) << skew << __TENON_RECORD_BYTES_SHIFT;
}

static inline unsigned tn_check_site_of(tn_check_record record) {
  return (unsigned)(record >> __TENON_RECORD_SITE_SHIFT) % TN_CHECK_SITE_COUNT;
}

#endif
