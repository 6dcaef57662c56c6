/* Records of one size, packed on huge pages. The caller holds TN_LOCK_MEMORY.
 *
 * Among a million allocations, finding one costs its misses in the cache and in the page tables; this spares the
 * latter. Records are reused, and never go back to the system. */
#ifndef TN_MEMORY_RECORDS_H
#define TN_MEMORY_RECORDS_H

#include <stddef.h>

typedef struct {
  size_t record_bytes; /* the rest starts zeroed */
  void *spare;         /* a list through each record's first word */
  char *next;
  size_t left_bytes;
} tn_records;

/* Not cleared. NULL if memory ran out. */
void *tn_record_take(tn_records *records);

static inline void tn_record_give_back(tn_records *records, void *record) {
  __builtin_memcpy(record, &records->spare, sizeof records->spare);
  records->spare = record;
}

#endif
