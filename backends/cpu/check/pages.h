/* Places an allocation far from every other, and fills it with a value that says "not written". */
#ifndef TN_CPU_CHECK_PAGES_H
#define TN_CPU_CHECK_PAGES_H

#include "backends/cpu/check/region.h"

/* Sets the base and the span from `bytes`. With `wants_pages` the memory has pages of its own if there are mappings to
 * spare. False if memory ran out. */
bool tn_check_pages_take(tn_check_region *region, size_t alignment, bool wants_pages);
bool tn_check_pages_are_own(const tn_check_region *region);

/* The first gives up the contents and most of the gaps, and keeps the addresses from being used again. */
void tn_check_pages_retire(tn_check_region *region);
void tn_check_pages_release(tn_check_region *region);

/* `base` is aligned, and has room up to a whole word. */
void tn_check_poison(void *base, size_t bytes);
void tn_check_pages_poison(const tn_check_region *region);

/* Makes a shared variable of the running block unwritten. */
static inline void tn_check_poison_shared(const tn_check_region *region) {
  if (region->cells && region->is_poisoned) tn_check_poison(region->base, region->label.bytes);
}

#endif
