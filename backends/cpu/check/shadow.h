/* The records of a region's accesses: a cell for each word, or for each byte once a small region is written in bytes.
 */
#ifndef TN_CPU_CHECK_SHADOW_H
#define TN_CPU_CHECK_SHADOW_H

#include "backends/cpu/check/region.h"

enum { TN_CHECK_MOST_BYTE_CELLS = 256 * 1024 }; /* all of shared memory fits */

/* Both are false if memory ran out. */
bool tn_check_shadow_make(tn_check_region *region);
bool tn_check_shadow_prepare_write(tn_check_region *region, size_t offset, size_t bytes);

void tn_check_shadow_release(tn_check_region *region);

/* Keeps only what has been written. */
void tn_check_shadow_forget(tn_check_region *region);

/* Whether nothing has written any of these bytes. Part of them may be a struct's padding. */
bool tn_check_is_unwritten(const tn_check_region *region, size_t offset, size_t bytes);

#endif
