/* Records an access that is plainly in bounds, written and in order. It is most of the cost of checking. */
#ifndef TN_CPU_CHECK_QUICK_H
#define TN_CPU_CHECK_QUICK_H

#include <stdint.h>

#include "backends/cpu/check/access.h"
#include "backends/cpu/check/hook.h"

#define TN_CHECK_LIKELY(condition) __builtin_expect(!!(condition), 1)

enum { TN_CHECK_CELLS_AHEAD = 64, TN_CHECK_INDICES_BYTES = 4 * sizeof(tn_cpu_xyz) };

/* Whether it is from the running block, and before a barrier or by the running thread. */
TN_CHECK_IN_HOOK bool tn_check_is_near(tn_check_record record) {
  const __tenon_checker *state = &tn_check_state;
  return record >= state->since && (record < state->barrier || !((record ^ state->self) & __TENON_RECORD_THREAD));
}

/* `values` is NULL if the cells are not of words. */
TN_CHECK_IN_HOOK bool tn_check_note_read(const tn_check_window *window, size_t word, tn_check_record mine,
                                         const uint32_t *values) {
  tn_check_cell *cell = &window->cells[word];
  const tn_check_time past = *window->past;
  const tn_check_record write = cell->write;
  if (write & __TENON_RECORD_LINKED) return false;
  if (write < past) {
    __builtin_prefetch(cell + TN_CHECK_CELLS_AHEAD, true);
    if (window->is_shared || (values && values[word] == TN_CHECK_POISON)) return false;
  } else if (!tn_check_is_near(write) && write & mine & __TENON_RECORD_BYTES) {
    return false;
  }
  const tn_check_record other = cell->other;
  if (other < past) {
    cell->other = mine;
  } else if (tn_check_is_near(other)) {
    cell->other = mine | (other & __TENON_RECORD_LINKED);
  } else {
    if (other < tn_check_state.launch_since) return false;
    cell->other = other | __TENON_RECORD_LINKED;
    window->seconds[word] = mine;
  }
  return true;
}

TN_CHECK_IN_HOOK bool tn_check_note_write(const tn_check_window *window, size_t word, tn_check_record mine) {
  tn_check_cell *cell = &window->cells[word];
  const tn_check_time past = *window->past;
  __builtin_prefetch(cell + TN_CHECK_CELLS_AHEAD, true);
  if (cell->write & __TENON_RECORD_LINKED) return false;
  if (cell->write >= past && !tn_check_is_near(cell->write)) return false;
  if (cell->other >= past) {
    if (!tn_check_is_near(cell->other)) return false;
    if (cell->other & __TENON_RECORD_LINKED && !tn_check_is_near(window->seconds[word])) return false;
  }
  *cell = (tn_check_cell){mine | __TENON_RECORD_WRITES, 0};
  return true;
}

/* Of whole words, in the window that this code last used. False if it needs a closer look. Noting a word twice does no
 * harm. */
TN_CHECK_IN_HOOK bool tn_check_note_words(const void *address, size_t bytes, bool writes, const void *code) {
  enum { WORD = TN_CHECK_WORD_BYTES, WORD_BITS = 2, SIZE_BITS = 64 };
  const void *key = TN_CHECK_WINDOW_KEY(code, writes);
  const tn_check_window *window = TN_CHECK_WINDOW_OF(key);
  const size_t offset = (uintptr_t)address - (uintptr_t)window->base;
  /* An offset that is not a word's becomes too large. */
  const size_t first = offset >> WORD_BITS | offset << (SIZE_BITS - WORD_BITS);
  if (bytes % WORD || !TN_CHECK_LIKELY(window->code == key && first < window->word_count)) {
    return (uintptr_t)address - (uintptr_t)tn_check_state.stack < tn_check_state.stack_bytes ||
           (!writes && (uintptr_t)address - (uintptr_t)tn_check_state.indices < TN_CHECK_INDICES_BYTES);
  }
  if (bytes > WORD && bytes / WORD > window->word_count - first) return false;
  const tn_check_record mine = tn_check_state.self | window->site | __TENON_RECORD_BYTES;
  const uint32_t *values = (const void *)window->base;
  if (!values) __builtin_unreachable();
  for (size_t i = 0; i < bytes / WORD; i++) {
    const bool is_noted =
        writes ? tn_check_note_write(window, first + i, mine) : tn_check_note_read(window, first + i, mine, values);
    if (!TN_CHECK_LIKELY(is_noted)) return false;
  }
  return true;
}

/* It goes home after a finding. */
void tn_check_look_closer(const void *address, size_t bytes, bool writes, __tenon_place place);

/* In a hook. */
#define TN_CHECK_WATCH(address, bytes, writes)                                                    \
  if (!TN_CHECK_LIKELY(tn_check_note_words(address, bytes, writes, __builtin_return_address(0)))) \
  tn_check_look_closer(address, bytes, writes, TN_CHECK_HERE)

#endif
