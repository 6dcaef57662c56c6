/* Sorting measurements. */
#ifndef TN_SUPPORT_SORTING_H
#define TN_SUPPORT_SORTING_H

#include <stdlib.h>

static inline int tn_compare_doubles(const void *first, const void *second) {
  const double a = *(const double *)first;
  const double b = *(const double *)second;
  return (a > b) - (a < b);
}

/* The least first. */
static inline void tn_sort_doubles(double *values, size_t count) {
  qsort(values, count, sizeof *values, tn_compare_doubles);
}

#endif
