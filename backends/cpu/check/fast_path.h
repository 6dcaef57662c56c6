/* Records an access that is plainly in bounds, written and in order. It is most of the cost of checking. */
#ifndef TN_CPU_CHECK_FAST_PATH_H
#define TN_CPU_CHECK_FAST_PATH_H

#include <stdint.h>

#include "backends/cpu/check/access.h"
#include "backends/cpu/execute/fibers.h"

#define TN_CHECK_IN_HOOK static inline __attribute__((always_inline)) TN_CPU_ON_FIBER
#define TN_CHECK_LIKELY(condition) __builtin_expect(!!(condition), 1)

enum { TN_CHECK_CELLS_AHEAD = 64 };

/* Whether it is from the running block, and before a barrier or by the running thread. */
TN_CHECK_IN_HOOK bool tn_check_is_near(tn_check_record record) {
  const tn_check_globals *state = &tn_check_state;
  return record >= state->since && (record < state->barrier || !((record ^ state->self) & TN_CHECK_THREAD_BITS));
}

/* `values` is NULL if the cells are not of words. */
TN_CHECK_IN_HOOK bool tn_check_note_read(const tn_check_cache *cache, size_t word, tn_check_record mine,
                                         const uint32_t *values) {
  tn_check_cell *cell = &cache->cells[word];
  const tn_check_time past = *cache->past;
  const tn_check_record write = cell->write;
  if (write & TN_CHECK_LINKED) return false;
  if (write < past) {
    __builtin_prefetch(cell + TN_CHECK_CELLS_AHEAD, true);
    if (cache->is_shared || (values && values[word] == TN_CHECK_POISON)) return false;
  } else if (!tn_check_is_near(write) && write & mine & TN_CHECK_BYTES_BITS) {
    return false;
  }
  const tn_check_record other = cell->other;
  if (other < past) {
    cell->other = mine;
  } else if (tn_check_is_near(other)) {
    cell->other = mine | (other & TN_CHECK_LINKED);
  } else {
    if (other < tn_check_state.launch_since) return false;
    cell->other = other | TN_CHECK_LINKED;
    cache->seconds[word] = mine;
  }
  return true;
}

TN_CHECK_IN_HOOK bool tn_check_note_write(const tn_check_cache *cache, size_t word, tn_check_record mine) {
  tn_check_cell *cell = &cache->cells[word];
  const tn_check_time past = *cache->past;
  __builtin_prefetch(cell + TN_CHECK_CELLS_AHEAD, true);
  if (cell->write & TN_CHECK_LINKED) return false;
  if (cell->write >= past && !tn_check_is_near(cell->write)) return false;
  if (cell->other >= past) {
    if (!tn_check_is_near(cell->other)) return false;
    if (cell->other & TN_CHECK_LINKED && !tn_check_is_near(cache->seconds[word])) return false;
  }
  *cell = (tn_check_cell){mine | TN_CHECK_WRITES, 0};
  return true;
}

/* Of whole words, in the memory that this site last touched; or of the thread's stack. False if it needs a closer look.
 * Noting a word twice does no harm. */
TN_CHECK_IN_HOOK bool tn_check_note_words(tn_check_place place, const void *address, size_t bytes, bool writes) {
  enum { WORD = TN_CHECK_WORD_BYTES, WORD_BITS = 2, SIZE_BITS = 64 };
  if (TN_CHECK_MISALIGNMENT(address, place)) return false;
  const tn_check_cache *cache = TN_CHECK_CACHE_OF(place);
  const size_t offset = (uintptr_t)address - (uintptr_t)cache->base;
  /* An offset that is not a word's becomes too large. */
  const size_t first = offset >> WORD_BITS | offset << (SIZE_BITS - WORD_BITS);
  if (bytes % WORD || !TN_CHECK_LIKELY(cache->place == place && first < cache->word_count)) {
    return TN_CHECK_IS_ON_STACK(address);
  }
  if (bytes > WORD && bytes / WORD > cache->word_count - first) return false;
  const tn_check_record mine = tn_check_state.self | cache->line | TN_CHECK_BYTES_BITS;
  const uint32_t *values = (const void *)cache->base;
  if (!values) __builtin_unreachable();
  for (size_t i = 0; i < bytes / WORD; i++) {
    const bool is_noted =
        writes ? tn_check_note_write(cache, first + i, mine) : tn_check_note_read(cache, first + i, mine, values);
    if (!TN_CHECK_LIKELY(is_noted)) return false;
  }
  return true;
}

/* The same of any bytes. */
bool tn_check_note_parts(tn_check_place place, const void *address, size_t bytes, bool writes);

#endif
