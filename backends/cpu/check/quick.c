/* Records an access that is plainly in bounds, written and in order: one that is not of whole words. */
#include "backends/cpu/check/quick.h"

enum { WORD = TN_CHECK_WORD_BYTES };

static bool cannot_conflict(tn_check_record earlier, tn_check_record mine, tn_check_time past) {
  return earlier < past || tn_check_is_near(earlier) || !(earlier & mine & __TENON_RECORD_BYTES);
}

/* Of a region that is too large for a cell for each byte. */
static bool note_part_of_write(const tn_check_window *window, size_t word, tn_check_record mine) {
  tn_check_cell *cell = &window->cells[word];
  const tn_check_time past = *window->past;
  const tn_check_record second = cell->other & __TENON_RECORD_LINKED ? window->seconds[word] : 0;
  if (!window->is_large || cell->write & __TENON_RECORD_LINKED) return false;
  if (!cannot_conflict(cell->write, mine, past) || !cannot_conflict(cell->other, mine, past) ||
      !cannot_conflict(second, mine, past))
    return false;
  cell->write = mine | __TENON_RECORD_WRITES;
  return true;
}

/* A byte without a write may be the host's, or nobody's, which takes a closer look. */
static bool note_bytes(const tn_check_window *window, size_t offset, size_t end, bool writes, tn_check_record mine) {
  for (; offset < end; offset++) {
    if (!window->is_shared && !window->cells[offset].write) return false;
    if (!(writes ? tn_check_note_write(window, offset, mine) : tn_check_note_read(window, offset, mine, NULL)))
      return false;
  }
  return true;
}

static bool note_parts(const tn_check_window *window, size_t offset, size_t bytes, bool writes) {
  const tn_check_record self = tn_check_state.self | window->site;
  const size_t end = offset + bytes;
  if (offset >= window->bytes || bytes > window->bytes - offset) return false;
  if (!window->cells) return true;
  if (window->is_in_bytes) return note_bytes(window, offset, end, writes, self | __TENON_RECORD_BYTES);
  for (; offset < end; offset = (offset / WORD + 1) * WORD) {
    const size_t word = offset / WORD;
    const tn_check_record mine = self | tn_check_bytes_in_word(offset, end);
    const bool is_whole = (mine & __TENON_RECORD_BYTES) == __TENON_RECORD_BYTES;
    if (writes ? !(is_whole ? tn_check_note_write : note_part_of_write)(window, word, mine)
               : !tn_check_note_read(window, word, mine, (const void *)window->base)) {
      return false;
    }
  }
  return true;
}

TN_CHECK_UNSANITIZED void tn_check_look_closer(const void *address, size_t bytes, bool writes, __tenon_place place) {
  const void *key = TN_CHECK_WINDOW_KEY(place.code, writes);
  const tn_check_window *window = TN_CHECK_WINDOW_OF(key);
  if (window->code == key && note_parts(window, (uintptr_t)address - (uintptr_t)window->base, bytes, writes)) return;
  TN_CHECK_REQUIRE(tn_check_load_or_store(address, bytes, writes, place));
}
