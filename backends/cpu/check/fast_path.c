/* Records an access that is plainly in bounds, written and in order: one that is not of whole words. */
#include "backends/cpu/check/fast_path.h"

enum { WORD = TN_CHECK_WORD_BYTES };

static bool cannot_conflict(tn_check_record earlier, tn_check_record mine, tn_check_time past) {
  return earlier < past || tn_check_is_near(earlier) || !(earlier & mine & TN_CHECK_BYTES_BITS);
}

/* Of a region that is too large for a cell for each byte. */
static bool note_part_of_write(const tn_check_cache *cache, size_t word, tn_check_record mine) {
  tn_check_cell *cell = &cache->cells[word];
  const tn_check_time past = *cache->past;
  const tn_check_record second = cell->other & TN_CHECK_LINKED ? cache->seconds[word] : 0;
  if (!cache->is_large || cell->write & TN_CHECK_LINKED) return false;
  if (!cannot_conflict(cell->write, mine, past) || !cannot_conflict(cell->other, mine, past) ||
      !cannot_conflict(second, mine, past))
    return false;
  cell->write = mine | TN_CHECK_WRITES;
  return true;
}

/* A byte without a write may be the host's, or nobody's, which takes a closer look. */
static bool note_bytes(const tn_check_cache *cache, size_t offset, size_t end, bool writes, tn_check_record mine) {
  for (; offset < end; offset++) {
    if (!cache->is_shared && !cache->cells[offset].write) return false;
    if (!(writes ? tn_check_note_write(cache, offset, mine) : tn_check_note_read(cache, offset, mine, NULL)))
      return false;
  }
  return true;
}

static bool note_parts(const tn_check_cache *cache, size_t offset, size_t bytes, bool writes) {
  const tn_check_record self = tn_check_state.self | cache->line;
  const size_t end = offset + bytes;
  if (offset >= cache->bytes || bytes > cache->bytes - offset) return false;
  if (!cache->cells) return true;
  if (cache->is_in_bytes) return note_bytes(cache, offset, end, writes, self | TN_CHECK_BYTES_BITS);
  for (; offset < end; offset = (offset / WORD + 1) * WORD) {
    const size_t word = offset / WORD;
    const tn_check_record mine = self | tn_check_bytes_in_word(offset, end);
    const bool is_whole = (mine & TN_CHECK_BYTES_BITS) == TN_CHECK_BYTES_BITS;
    if (writes ? !(is_whole ? tn_check_note_write : note_part_of_write)(cache, word, mine)
               : !tn_check_note_read(cache, word, mine, (const void *)cache->base)) {
      return false;
    }
  }
  return true;
}

bool tn_check_note_parts(tn_check_place place, const void *address, size_t bytes, bool writes) {
  const tn_check_cache *cache = TN_CHECK_CACHE_OF(place);
  return cache->place == place && !TN_CHECK_MISALIGNMENT(address, place) &&
         note_parts(cache, (uintptr_t)address - (uintptr_t)cache->base, bytes, writes);
}
