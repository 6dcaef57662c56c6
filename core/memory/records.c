/* Records of one size, packed on huge pages. */
#include "core/memory/records.h"

#include <stdbool.h>
#include <string.h>
#include <sys/mman.h>
#include "support/sizes.h"

enum { MAPPING_BYTES = 8 * TN_HUGE_PAGE_BYTES, LINE_BYTES = 64 };

static bool map_more(tn_records *records) {
  char *mapping = mmap(NULL, MAPPING_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED) return false;
  /* A program with few allocations stays on small pages. */
  size_t small_bytes = records->next ? 0 : TN_HUGE_PAGE_BYTES;
  (void)madvise(mapping + small_bytes, MAPPING_BYTES - small_bytes, MADV_HUGEPAGE);
  records->next = mapping;
  records->left_bytes = MAPPING_BYTES;
  return true;
}

void *tn_record_take(tn_records *records) {
  void *record = records->spare;
  if (record) {
    memcpy(&records->spare, record, sizeof records->spare);
    return record;
  }
  const size_t bytes = tn_round_up(records->record_bytes, LINE_BYTES);
  if (records->left_bytes < bytes && !map_more(records)) return NULL;
  record = records->next;
  records->next += bytes;
  records->left_bytes -= bytes;
  return record;
}
