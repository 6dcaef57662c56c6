/* The record of Tenon's live memory, by address. The caller holds TN_LOCK_MEMORY. */
#ifndef TN_MEMORY_EXTENTS_H
#define TN_MEMORY_EXTENTS_H

#include <stdbool.h>
#include <stdint.h>
#include <tenon/memory.h>

typedef enum { TN_OWNED_BY_ALLOCATOR, TN_OWNED_BY_MODULE, TN_OWNED_BY_USER, TN_OWNED_BY_SHARING } tn_owner;

/* What a module puts in the extents of its variables, so that a loan of one can keep the module. */
typedef struct tn_lender {
  bool (*try_retain)(struct tn_lender *lender); /* false if it is going */
  void (*release)(struct tn_lender *lender);
} tn_lender;

/* All that a copy's check or a free has to know, so that neither waits for a second read from main memory. */
typedef struct {
  char *base;
  size_t bytes; /* as asked for */
  tenon_device *device;
  unsigned char kind, owner; /* a tenon_memory and a tn_owner */
  bool freed_on_loan;        /* its owner has let go, and the last loan to end frees it */
  unsigned loan_count;
  union { /* by `owner` */
    struct tn_block *block;
    tn_lender *lender;
    struct tn_loan *loans; /* of the user's memory, a list; under TN_LOCK_LENT too */
    struct tn_shared *shared;
  };
} tn_extent;

static inline bool tn_extent_holds(const tn_extent *extent, const void *address) {
  return extent && (uintptr_t)address - (uintptr_t)extent->base < extent->bytes;
}

/* The record keeps a copy. */
tenon_status tn_extents_add(const tn_extent *extent);
void tn_extents_remove(const void *base);

/* The extent that starts last, but not after `address`; it may end before it. NULL if there is none. It may move when
 * the record next changes. The time that this takes does not grow with their number. */
tn_extent *tn_extents_at_or_before(const void *address);

#endif
