/* The records of a region's accesses: a cell for each word, or for each byte once a small region is written in bytes.
 */
#include "backends/cpu/check/shadow.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
  WORD = TN_CHECK_WORD_BYTES,
  LEAST_MAPPED_CELLS = 4096,
  STAGGER_COUNT = 7,
  STAGGER_STEP_BYTES = 576,
  CELL_AND_SECOND_BYTES = sizeof(tn_check_cell) + sizeof(tn_check_record)
};

static size_t cell_count(const tn_check_region *region) {
  return (region->bytes / WORD + 1) * WORD / region->cell_bytes;
}

/* Arrays that are used in step would otherwise have their cells in one set of the cache. */
static size_t stagger_bytes(const tn_check_region *region) {
  return region->number % STAGGER_COUNT * STAGGER_STEP_BYTES;
}
static size_t mapped_bytes(const tn_check_region *region) {
  return cell_count(region) * CELL_AND_SECOND_BYTES + stagger_bytes(region);
}

static tn_check_cell *map_cells(const tn_check_region *region) {
  char *start =
      mmap(NULL, mapped_bytes(region), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (start == MAP_FAILED) return NULL;
  madvise(start, cell_count(region) * sizeof(tn_check_cell), MADV_HUGEPAGE);
  return (void *)(start + stagger_bytes(region));
}

static bool allocate(tn_check_region *region, unsigned cell_bytes) {
  region->cell_bytes = cell_bytes;
  const size_t count = cell_count(region);
  tn_check_cell *cells = count < LEAST_MAPPED_CELLS ? calloc(count, CELL_AND_SECOND_BYTES) : map_cells(region);
  if (!cells) return false;
  region->cells = cells;
  region->seconds = (tn_check_record *)(region->cells + count);
  return true;
}

bool tn_check_shadow_make(tn_check_region *region) { return region->cells || allocate(region, WORD); }

void tn_check_shadow_release(tn_check_region *region) {
  if (!region->cells) return;
  if (cell_count(region) < LEAST_MAPPED_CELLS) {
    free(region->cells);
  } else {
    munmap((char *)region->cells - stagger_bytes(region), mapped_bytes(region));
  }
  region->cells = NULL;
}

static tn_check_record for_byte(tn_check_record record, size_t byte) {
  const bool has_it = record >> TN_CHECK_BYTES_SHIFT >> byte % WORD & 1;
  return has_it ? record | TN_CHECK_BYTES_BITS : record & TN_CHECK_LINKED;
}

static bool split(tn_check_region *region) {
  tn_check_region words = *region;
  if (!allocate(region, 1)) {
    region->cell_bytes = WORD;
    return false;
  }
  for (size_t i = 0; i < region->bytes; i++) {
    const tn_check_cell *cell = &words.cells[i / WORD];
    if (!cell->write && !cell->other) continue;
    region->cells[i] = (tn_check_cell){for_byte(cell->write, i), for_byte(cell->other, i)};
    if (cell->other & TN_CHECK_LINKED) region->seconds[i] = for_byte(words.seconds[i / WORD], i);
  }
  tn_check_shadow_release(&words);
  memset(tn_check_caches, 0, sizeof tn_check_caches);
  return true;
}

static bool has_write(const tn_check_region *region, size_t byte) {
  const tn_check_record write = region->cells[region->cell_bytes == 1 ? byte : byte / WORD].write;
  return write & TN_CHECK_BYTES_BITS && (!tn_check_is_shared(region) || write >= region->past);
}

/* Whether the bytes of a word that have no write still hold the poison. If not, the host has written the word. */
static bool holds_poison(const tn_check_region *region, size_t start) {
  static const uint32_t poison = TN_CHECK_POISON;
  for (size_t i = 0; i < WORD && start + i < region->bytes; i++) {
    if (!has_write(region, start + i) && region->base[start + i] != ((const char *)&poison)[i]) return false;
  }
  /* The host's last byte or two could be the poison's by chance. */
  return start == 0 || start + WORD <= region->bytes || holds_poison(region, start - WORD);
}

/* Once part of a word is overwritten, the rest is too short to tell by. */
static void note_hosts_write(tn_check_region *region, size_t start) {
  if (holds_poison(region, start)) return;
  for (size_t i = start; i < start + WORD; i++) {
    if (!has_write(region, i)) region->cells[i].write |= TN_CHECK_ANCIENT;
  }
}

bool tn_check_shadow_prepare_write(tn_check_region *region, size_t offset, size_t bytes) {
  const size_t end = offset + bytes;
  const bool is_whole = offset % WORD == 0 && (end % WORD == 0 || end == region->bytes);
  if (is_whole || region->bytes > TN_CHECK_MOST_BYTE_CELLS) return true;
  if (region->cell_bytes != 1 && !split(region)) return false;
  if (region->is_poisoned) {
    note_hosts_write(region, offset / WORD * WORD);
    note_hosts_write(region, (end - 1) / WORD * WORD);
  }
  return true;
}

void tn_check_shadow_forget(tn_check_region *region) {
  region->touched = 0;
  for (size_t i = 0; region->cells && i < cell_count(region); i++) {
    tn_check_cell *cell = &region->cells[i];
    if (cell->write || cell->other)
      *cell = (tn_check_cell){cell->write & TN_CHECK_BYTES_BITS ? TN_CHECK_ANCIENT : 0, 0};
  }
}

bool tn_check_is_unwritten(const tn_check_region *region, size_t offset, size_t bytes) {
  if (!region->is_poisoned && !tn_check_is_shared(region)) return false;
  for (size_t i = offset; i < offset + bytes; i++) {
    if (has_write(region, i) || (region->is_poisoned && !holds_poison(region, i / WORD * WORD))) return false;
  }
  return true;
}
