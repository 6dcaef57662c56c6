/* The monotonic clock. */
#ifndef TN_SUPPORT_CLOCK_H
#define TN_SUPPORT_CLOCK_H

#include <time.h>

static inline double tn_now_seconds(void) {
  const double seconds_per_nanosecond = 1e-9;
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * seconds_per_nanosecond;
}

#endif
