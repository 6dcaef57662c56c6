/* Records an access that is plainly in bounds, written and in order. It is most of the cost of checking. */
#ifndef TN_CPU_CHECK_QUICK_H
#define TN_CPU_CHECK_QUICK_H

#include <stdint.h>

#include "backends/cpu/check/access.h"
#include "backends/cpu/check/hook.h"

#define TN_CHECK_LIKELY(condition) __builtin_expect(!!(condition), 1)

/* Whether it is from the running block, and before a barrier or by the running thread. */
TN_CHECK_IN_HOOK bool tn_check_is_near(tn_check_record record) {
  const __tenon_checker *state = &tn_check_state;
  return record >= state->since && (record < state->barrier || !((record ^ state->self) & __TENON_RECORD_THREAD));
}

TN_CHECK_IN_HOOK bool tn_check_note_read(const tn_check_window *window, size_t word, tn_check_record mine) {
  tn_check_cell *cell = &window->cells[word];
  const tn_check_time past = *window->past;
  const tn_check_record other = cell->other;
  if (cell->write & __TENON_RECORD_LINKED) return false;
  if (cell->write >= past
          ? !tn_check_is_near(cell->write)
          : window->is_shared || ((const uint32_t *)(const void *)window->base)[word] == TN_CHECK_POISON) {
    return false;
  }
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
  if (cell->write & __TENON_RECORD_LINKED) return false;
  if (cell->write >= past && !tn_check_is_near(cell->write)) return false;
  if (cell->other >= past) {
    if (!tn_check_is_near(cell->other)) return false;
    if (cell->other & __TENON_RECORD_LINKED && !tn_check_is_near(window->seconds[word])) return false;
  }
  *cell = (tn_check_cell){mine | __TENON_RECORD_WRITES, 0};
  return true;
}

/* False if it needs a closer look. Noting a word twice does no harm. */
TN_CHECK_IN_HOOK bool tn_check_note(const void *address, size_t bytes, bool writes, const void *code) {
  enum { WORD = TN_CHECK_WORD_BYTES };
  const void *key = TN_CHECK_WINDOW_KEY(code, writes);
  const tn_check_window *window = TN_CHECK_WINDOW_OF(key);
  const size_t offset = (uintptr_t)address - (uintptr_t)window->base;
  if (!TN_CHECK_LIKELY(window->code == key && offset < window->bytes &&
                       (bytes <= WORD || bytes <= window->bytes - offset))) {
    return (uintptr_t)address - (uintptr_t)tn_check_state.stack < tn_check_state.stack_bytes;
  }
  if (!TN_CHECK_LIKELY(window->cells)) return true;

  const size_t skew = offset % WORD;
  const tn_check_record mine = tn_check_state.self | window->site;
  if (bytes % WORD || !TN_CHECK_LIKELY(!skew)) {
    return !writes && bytes < WORD && skew + bytes <= WORD &&
           tn_check_note_read(window, offset / WORD, mine | ((1U << bytes) - 1) << skew << __TENON_RECORD_BYTES_SHIFT);
  }
  for (size_t i = 0; i < bytes / WORD; i++) {
    const bool is_noted = writes ? tn_check_note_write(window, offset / WORD + i, mine | __TENON_RECORD_BYTES)
                                 : tn_check_note_read(window, offset / WORD + i, mine | __TENON_RECORD_BYTES);
    if (!TN_CHECK_LIKELY(is_noted)) return false;
  }
  return true;
}

/* In a hook. */
#define TN_CHECK_WATCH(address, bytes, writes)                                                            \
  TN_CHECK_REQUIRE(TN_CHECK_LIKELY(tn_check_note(address, bytes, writes, __builtin_return_address(0))) || \
                   tn_check_load_or_store(address, bytes, writes, TN_CHECK_HERE))

#endif
