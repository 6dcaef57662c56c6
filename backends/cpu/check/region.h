/* The memory that kernels may touch, by address. */
#ifndef TN_CPU_CHECK_REGION_H
#define TN_CPU_CHECK_REGION_H

#include <stdint.h>

#include "backends/cpu/check/record.h"
#include "backends/cpu/services.h"
#include "support/text.h"

/* The first are those of tenon_memory. */
typedef enum {
  TN_CHECK_IMPORTED = TENON_MEM_SHAREABLE + 1,
  TN_CHECK_PINNED_BY_USER,
  TN_CHECK_HEAP,
  TN_CHECK_VARIABLE,
  TN_CHECK_STATIC_SHARED,
  TN_CHECK_DYNAMIC_SHARED
} tn_check_space;

/* What a finding says of a region. It may outlive that. */
typedef struct {
  size_t bytes;
  unsigned space;
  uint64_t number;                    /* among its handle's allocations, from 1 */
  const char *name;                   /* a variable's, interned; empty for a literal */
  const struct tn_check_frame *frame; /* of a kernel's malloc */
  const struct tn_check_stack *stack; /* of the host's allocation */
} tn_check_label;

typedef struct tn_check_region {
  char *base;
  char *span; /* it and the gaps around it, in which nothing else lies */
  size_t span_bytes;
  tn_check_label label;
  bool is_poisoned, is_freed, is_constant;
  struct tn_check_region *previous, *next;

  /* These belong to whoever has the turn. */
  tn_check_record *cells; /* NULL until it has a shadow; see shadow.h */
  uint32_t *undefined, *origins;
  uint8_t *writers;
  uint32_t *copied_by; /* for each byte: 1 more than the number of a pending copy's frame, or 0; see copies.h */
  struct tn_check_list *lists;
  size_t list_count;
  tn_text writer_records;
  tn_check_time born;             /* a cell below it is of no access */
  const tn_check_time *past;      /* no record below it can conflict */
  tn_check_time own_past;         /* of memory that is not shared, for the slice that began at `touched` */
  tn_check_time touched, written; /* the start of the last slice that did so */
  bool is_contested;              /* work that is not in one order has touched it */
  bool is_written_by_host;

  /* See protect.h. */
  bool is_protected, is_withheld, is_open, is_breached;
  unsigned unawaited_count;
  uint64_t attached, attached_before, attached_since; /* two streams' serials, and a task's number */
  struct tn_check_region *next_protected, *next_open;
} tn_check_region;

/* Guards all below, protection, and whatever else the host shares with the turn. Nothing waits while it is held. */
void tn_check_regions_lock(void);
void tn_check_regions_unlock(void);

/* The region stays the caller's. False if memory ran out, or its span meets another. */
bool tn_check_regions_add(tn_check_region *region);
void tn_check_regions_remove(tn_check_region *region);

/* A region whose span meets these bytes, or NULL. */
tn_check_region *tn_check_regions_find(const void *address, size_t bytes);

/* The others follow by `next`. */
tn_check_region *tn_check_regions_first(void);

/* The memory of handles that do not check is only known to be there. These take the lock themselves. */
void tn_check_note_unchecked(void *base, size_t bytes);
void tn_check_forget_unchecked(void *base);
bool tn_check_find_unchecked(const void *address, const char **base, size_t *bytes);

static inline bool tn_check_region_holds(const tn_check_region *region, const void *address, size_t bytes) {
  const size_t offset = (uintptr_t)address - (uintptr_t)region->base;
  return offset < region->label.bytes && bytes <= region->label.bytes - offset;
}

static inline bool tn_check_is_shared(const tn_check_region *region) {
  return region->label.space >= TN_CHECK_STATIC_SHARED;
}

/* Whether a GPU lets the host touch it. */
static inline bool tn_check_is_hosts_too(const tn_check_region *region) {
  const unsigned space = region->label.space;
  return space == TENON_MEM_PINNED || space == TENON_MEM_MANAGED || space == TENON_MEM_MANAGED_HOST ||
         space == TN_CHECK_PINNED_BY_USER;
}

#endif
