/* Free blocks sorted by size. */
#include "core/memory/bins.h"

/* A search looks at this many blocks of a bin, the oldest first, so that its time is bounded. */
enum { STEP_BITS = 4, STEPS = 16, HIGHEST_BIT = 63, LOOKS_PER_BIN = 8 };

/* A block has at least 256 bytes. */
static unsigned bin_of(size_t bytes) {
  unsigned power = HIGHEST_BIT - (unsigned)__builtin_clzll(bytes);
  return power * STEPS + (unsigned)(bytes >> (power - STEP_BITS)) % STEPS;
}

static uint64_t bit_of(unsigned bin) { return (uint64_t)1 << bin % TN_BINS_PER_WORD; }

void tn_bins_add(tn_bins *bins, tn_block *block) {
  unsigned bin = bin_of(block->room_bytes);
  uint64_t *word = &bins->used[bin / TN_BINS_PER_WORD];
  if (!(*word & bit_of(bin))) tn_list_start(&bins->lists[bin]);
  *word |= bit_of(bin);
  tn_list_insert_before(&bins->lists[bin], &block->in_bin);
}

void tn_bins_remove(tn_bins *bins, tn_block *block) {
  unsigned bin = bin_of(block->room_bytes);
  tn_list_remove(&block->in_bin);
  if (tn_list_is_empty(&bins->lists[bin])) bins->used[bin / TN_BINS_PER_WORD] &= ~bit_of(bin);
}

/* The first bin from `bin` on that has a block, or one past `last`. */
static unsigned next_used(const tn_bins *bins, unsigned bin, unsigned last) {
  for (; bin <= last; bin += TN_BINS_PER_WORD - bin % TN_BINS_PER_WORD) {
    uint64_t rest = bins->used[bin / TN_BINS_PER_WORD] >> bin % TN_BINS_PER_WORD;
    if (rest) return bin + (unsigned)__builtin_ctzll(rest);
  }
  return last + 1;
}

static tn_block *best_of(const tn_link *list, size_t least_bytes, size_t most_bytes, tn_epoch latest) {
  tn_block *best = NULL;
  tn_link *link = list->next;
  for (int look = 0; look < LOOKS_PER_BIN && link != list && least_bytes <= most_bytes; look++, link = link->next) {
    tn_block *block = TN_OWNER(link, tn_block, in_bin);
    if (block->room_bytes < least_bytes || block->room_bytes > most_bytes || block->epoch > latest) continue;
    best = block;
    most_bytes = block->room_bytes - 1;
  }
  return best;
}

tn_block *tn_bins_find(const tn_bins *bins, size_t least_bytes, size_t most_bytes, tn_epoch latest) {
  const unsigned last = bin_of(most_bytes);
  for (unsigned bin = next_used(bins, bin_of(least_bytes), last); bin <= last; bin = next_used(bins, bin + 1, last)) {
    tn_block *block = best_of(&bins->lists[bin], least_bytes, most_bytes, latest);
    if (block) return block;
  }
  return NULL;
}
