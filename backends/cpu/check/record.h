/* The checker's state, and the records in which it remembers accesses. All of it belongs to whoever has the turn. */
#ifndef TN_CPU_CHECK_RECORD_H
#define TN_CPU_CHECK_RECORD_H

#include "backends/cpu/dialect/abi.h"
/* It uses the types above. */
#include "backends/cpu/dialect/check/state.h"

typedef __tenon_record tn_check_record;

/* A record with nothing but its time. Time moves on at each launch, block, barrier and fence. */
typedef __tenon_record tn_check_time;

#define TN_CHECK_TICK ((tn_check_time)1 << __TENON_RECORD_TIME_SHIFT)

enum {
  TN_CHECK_SITE_COUNT = 1 << (__TENON_RECORD_THREAD_SHIFT - __TENON_RECORD_SITE_SHIFT),
  /* A write that is older than everything. */
  TN_CHECK_ANCIENT = __TENON_RECORD_BYTES | __TENON_RECORD_WRITES
};

extern __tenon_checker tn_check_state __attribute__((visibility("hidden")));

static inline tn_check_time tn_check_time_of(tn_check_record record) { return record & -TN_CHECK_TICK; }

static inline unsigned tn_check_thread_of(tn_check_record record) {
  return (unsigned)((record & __TENON_RECORD_THREAD) >> __TENON_RECORD_THREAD_SHIFT);
}

static inline unsigned tn_check_site_of(tn_check_record record) {
  return (unsigned)(record >> __TENON_RECORD_SITE_SHIFT) % TN_CHECK_SITE_COUNT;
}

#endif
