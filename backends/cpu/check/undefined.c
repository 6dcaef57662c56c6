/* Which bits of memory are undefined, and why. */
#include "backends/cpu/check/undefined.h"

#include <limits.h>
#include <string.h>

#include "backends/cpu/check/origins.h"

enum { WORD = TN_CHECK_WORD_BYTES };

/* Offsets count from `start`, at which a word begins. */
typedef struct {
  tn_check_region *region;
  char *start;
  size_t at, end;
} cursor;

static cursor cursor_of(tn_check_memory memory, size_t bytes) {
  char *start = memory.region ? memory.region->base : memory.address - (uintptr_t)memory.address % WORD;
  const size_t at = (size_t)(memory.address - start);
  return (cursor){memory.region, start, at, at + bytes};
}

static size_t count_at(const cursor *place) { return tn_check_count_in_word(place->at, place->end); }
static unsigned shift_at(const cursor *place) { return place->at % WORD * CHAR_BIT; }
static char *word_at(const cursor *place) { return place->start + place->at / WORD * WORD; }

static uint32_t mask_at(const cursor *place) {
  return (uint32_t)(((uint64_t)1 << count_at(place) * CHAR_BIT) - 1) << shift_at(place);
}

static uint32_t *in_plane(const cursor *place, unsigned plane) {
  return (void *)(word_at(place) + plane * tn_check_state.common.plane_bytes);
}

static uint32_t *origin_at(const cursor *place) {
  return place->region ? &place->region->origins[place->at / WORD] : in_plane(place, TN_CHECK_ORIGIN_PLANE);
}

/* Past a region's end there may be no memory, so those bytes count as poison. */
static uint32_t value_of(const tn_check_region *region, size_t word) {
  uint32_t value = TN_CHECK_POISON;
  const size_t left_bytes = region->label.bytes - word * WORD;
  if (left_bytes >= WORD) {
    memcpy(&value, region->base + word * WORD, WORD);
  } else {
    memcpy(&value, region->base + word * WORD, left_bytes);
  }
  return value;
}

/* The host's last byte or two could be the poison's by chance. */
static bool may_be_hosts_tail(const tn_check_region *region, size_t word) {
  if (!word || (word + 1) * WORD <= region->label.bytes || tn_check_is_shared(region)) return false;
  return region->is_written_by_host || (!region->cells[word - 1] && value_of(region, word - 1) != TN_CHECK_POISON);
}

uint32_t tn_check_undefined_bits(tn_check_region *region, size_t word) {
  tn_check_record *cell = &region->cells[word];
  if ((*cell & ~TN_CHECK_UNDEFINED) < region->born) {
    const bool is_fresh = region->is_poisoned && value_of(region, word) == TN_CHECK_POISON;
    region->is_written_by_host |= !is_fresh;
    *cell = 0;
    if (!is_fresh || may_be_hosts_tail(region, word)) return 0;
    *cell = region->born | TN_CHECK_UNDEFINED;
    if (region->origins[word]) region->origins[word] = 0;
    return region->undefined[word] = UINT32_MAX;
  }
  if (!(*cell & TN_CHECK_UNDEFINED)) return 0;
  if (tn_check_is_shared(region) || !((value_of(region, word) ^ TN_CHECK_POISON) & region->undefined[word]))
    return region->undefined[word];
  *cell &= ~TN_CHECK_UNDEFINED;
  return 0;
}

/* Of the cursor's bytes in its word. */
static uint32_t bits_at(const cursor *place) {
  const uint32_t all = place->region ? tn_check_undefined_bits(place->region, place->at / WORD)
                                     : *in_plane(place, TN_CHECK_SHADOW_PLANE);
  return all & mask_at(place);
}

/* Each word is asked, even after the answer is known, so that no record hides a fresh one. */
bool tn_check_has_undefined(tn_check_memory memory, size_t bytes) {
  uint32_t found = 0;
  for (cursor place = cursor_of(memory, bytes); place.at < place.end; place.at += count_at(&place))
    found |= bits_at(&place);
  return found;
}

bool tn_check_is_all_undefined(tn_check_memory memory, size_t bytes) {
  for (cursor place = cursor_of(memory, bytes); place.at < place.end; place.at += count_at(&place)) {
    if (bits_at(&place) != mask_at(&place)) return false;
  }
  return true;
}

void tn_check_define(tn_check_memory memory, size_t bytes) {
  tn_check_region *region = memory.region;
  if (!region) {
    memset(memory.address + TN_CHECK_SHADOW_PLANE * tn_check_state.common.plane_bytes, 0, bytes);
    return;
  }
  for (cursor place = cursor_of(memory, bytes); place.at < place.end; place.at += count_at(&place)) {
    const size_t word = place.at / WORD;
    const uint32_t left = count_at(&place) == WORD ? 0 : tn_check_undefined_bits(region, word) & ~mask_at(&place);
    if (left) {
      region->undefined[word] = left;
    } else if (region->cells[word] & TN_CHECK_UNDEFINED) {
      region->cells[word] &= ~TN_CHECK_UNDEFINED;
    }
  }
}

/* Returns the bits of the bytes that it has poisoned: those that are wholly undefined, and that a kernel will read back
 * as the zeros that they are. Any other has been computed, and the program may rely on it. */
static uint32_t poison(char *word, uint32_t bits) {
  uint32_t poisoned = 0;
  for (unsigned shift = 0; shift < WORD * CHAR_BIT; shift += CHAR_BIT) {
    if ((bits >> shift & UCHAR_MAX) != UCHAR_MAX || word[shift / CHAR_BIT]) continue;
    word[shift / CHAR_BIT] = (char)(TN_CHECK_POISON >> shift);
    poisoned |= (uint32_t)UCHAR_MAX << shift;
  }
  return poisoned;
}

static void undefine_at(const cursor *place, uint32_t bits, uint32_t origin) {
  tn_check_region *region = place->region;
  if (region && !tn_check_is_shared(region)) bits = poison(word_at(place), bits);
  if (!bits) return;
  if (region) {
    const size_t word = place->at / WORD;
    region->undefined[word] = bits | (region->cells[word] & TN_CHECK_UNDEFINED ? region->undefined[word] : 0);
    region->cells[word] |= TN_CHECK_UNDEFINED;
    origin = tn_check_lasting_origin(origin);
  } else {
    *in_plane(place, TN_CHECK_SHADOW_PLANE) |= bits;
  }
  if (*origin_at(place) != origin) *origin_at(place) = origin;
}

void tn_check_undefine(tn_check_memory memory, size_t bytes, uint64_t shadow, uint32_t origin) {
  for (cursor place = cursor_of(memory, bytes); place.at < place.end; place.at += count_at(&place)) {
    undefine_at(&place, (uint32_t)shadow << shift_at(&place) & mask_at(&place), origin);
    shadow >>= count_at(&place) * CHAR_BIT;
  }
}

static bool holds_poison(const cursor *place, uint32_t bits) {
  return place->region && !((value_of(place->region, place->at / WORD) ^ TN_CHECK_POISON) & bits);
}

static void clear(char *address, size_t bytes, uint32_t bits) {
  for (size_t i = 0; i < bytes; i++) address[i] = (char)(address[i] & ~(char)(bits >> i * CHAR_BIT));
}

void tn_check_copy_undefined(tn_check_memory to, tn_check_memory from, size_t bytes, const tn_check_access *read) {
  uint32_t first_read = 0;
  for (cursor place = cursor_of(from, bytes); place.at < place.end;) {
    const size_t count = count_at(&place);
    const uint32_t bits = bits_at(&place);
    if (bits) {
      uint32_t origin = *origin_at(&place);
      if (!origin && read && from.region) origin = first_read = first_read ? first_read : tn_check_origin_of_read(read);
      if (holds_poison(&place, bits)) clear(to.address, count, bits >> shift_at(&place));
      tn_check_undefine(to, count, bits >> shift_at(&place), origin);
    }
    place.at += count;
    to.address += count;
  }
}

void tn_check_settle_undefined(tn_check_memory memory, size_t bytes) {
  for (cursor place = cursor_of(memory, bytes); place.at < place.end; place.at += count_at(&place)) {
    const uint32_t bits = bits_at(&place);
    if (holds_poison(&place, bits)) clear(place.start + place.at, count_at(&place), bits >> shift_at(&place));
  }
  tn_check_define(memory, bytes);
}
