/* Free blocks sorted by size, so that a close fit is found in constant time. */
#ifndef TN_MEMORY_BINS_H
#define TN_MEMORY_BINS_H

#include "core/memory/block.h"

/* Sixteen bins for each power of two. */
enum { TN_BIN_COUNT = 1024, TN_BINS_PER_WORD = 64 };

typedef struct {
  uint64_t used[TN_BIN_COUNT / TN_BINS_PER_WORD];
  tn_link lists[TN_BIN_COUNT]; /* a list is valid only while its bit is set */
} tn_bins;

void tn_bins_add(tn_bins *bins, tn_block *block);
void tn_bins_remove(tn_bins *bins, tn_block *block);

/* One of the smallest blocks with from `least_bytes` to `most_bytes`, whose epoch is `latest` or earlier; or NULL. */
tn_block *tn_bins_find(const tn_bins *bins, size_t least_bytes, size_t most_bytes, tn_epoch latest);

#endif
