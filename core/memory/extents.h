/* The record of Tenon's live memory, by address. The caller holds TN_LOCK_MEMORY. */
#ifndef TN_MEMORY_EXTENTS_H
#define TN_MEMORY_EXTENTS_H

#include <tenon/memory.h>

typedef enum { TN_OWNED_BY_ALLOCATOR, TN_OWNED_BY_MODULE, TN_OWNED_BY_USER, TN_OWNED_BY_SHARING } tn_owner;

typedef struct {
  char *base;
  size_t bytes; /* as asked for */
  tenon_device *device;
  tenon_memory kind;
  tn_owner owner;
} tn_extent;

/* The extent stays the caller's, and stays put, until it is removed. */
tenon_status tn_extents_add(tn_extent *extent);
void tn_extents_remove(const tn_extent *extent);

/* The extent that starts last, but not after `address`; it may end before it. NULL if there is none. The time that it
 * takes does not grow with their number. */
tn_extent *tn_extents_at_or_before(const void *address);

#endif
