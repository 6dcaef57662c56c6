/* Arithmetic on sizes and counts. */
#ifndef TN_SUPPORT_SIZES_H
#define TN_SUPPORT_SIZES_H

#include <stddef.h>

enum { TN_HUGE_PAGE_BYTES = 2 << 20 };

static inline size_t tn_smaller(size_t first, size_t second) { return first < second ? first : second; }
static inline size_t tn_larger(size_t first, size_t second) { return first > second ? first : second; }

/* The sum of the two fits a size_t. */
static inline size_t tn_divide_up(size_t total, size_t part) { return (total + part - 1) / part; }
static inline size_t tn_round_up(size_t total, size_t unit) { return tn_divide_up(total, unit) * unit; }

#endif
