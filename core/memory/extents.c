/* The record of Tenon's live memory: a 64-way trie on the bits of each extent's start.
 *
 * An extent sits as high in the trie as it can while no other shares its slot. A node's mask of used slots finds the
 * nearest earlier extent in one instruction a level. */
#include "core/memory/extents.h"

#include <stdint.h>

#include "core/base/error.h"
#include "core/base/process.h"
#include "core/memory/records.h"

/* The lowest shifts are 8, 2 and 0, so that one level tells apart neighbours that are 256 bytes apart. */
enum { SLOT_BITS = 6, SLOT_COUNT = 64, TOP_SHIFT = 62, DENSE_SHIFT = 8 };

typedef struct node {
  uint64_t used, inner; /* a bit for each slot: whether it holds anything, and whether that is a node */
  struct node *children[SLOT_COUNT];
  tn_extent extents[SLOT_COUNT];
} node;

static tn_records nodes = {.record_bytes = sizeof(node)};
static node root;
static unsigned root_fork_count;

/* A child of fork starts empty: a GPU's memory is not mapped there, and its addresses may be used again. */
static node *current_root(void) {
  if (root_fork_count != tn_fork_count) root.used = root.inner = 0;
  root_fork_count = tn_fork_count;
  return &root;
}

static unsigned shift_below(unsigned shift) { return shift > SLOT_BITS ? shift - SLOT_BITS : 0; }
static unsigned slot_of(const void *address, unsigned shift) { return (uintptr_t)address >> shift & (SLOT_COUNT - 1U); }
static uint64_t bit(unsigned slot) { return (uint64_t)1 << slot; }
static unsigned highest(uint64_t mask) { return SLOT_COUNT - 1U - (unsigned)__builtin_clzll(mask); }

/* Moves the extent in a slot down into a node of its own. */
static bool deepen(node *parent, unsigned slot, unsigned child_shift) {
  node *child = tn_record_take(&nodes);
  if (!child) return false;
  const tn_extent *resident = &parent->extents[slot];
  unsigned child_slot = slot_of(resident->base, child_shift);
  child->used = bit(child_slot);
  child->inner = 0;
  child->extents[child_slot] = *resident;
  parent->children[slot] = child;
  parent->inner |= bit(slot);
  return true;
}

tenon_status tn_extents_add(const tn_extent *extent) {
  node *at = current_root();
  for (unsigned shift = TOP_SHIFT;; shift = shift_below(shift)) {
    unsigned slot = slot_of(extent->base, shift);
    if (!(at->used & bit(slot))) {
      at->used |= bit(slot);
      at->extents[slot] = *extent;
      return TENON_OK;
    }
    if (!(at->inner & bit(slot))) {
      if (at->extents[slot].base == extent->base) {
        return tn_fail(TENON_ERR_BACKEND, "the backend gave the address %p, which is in use", (void *)extent->base);
      }
      if (!deepen(at, slot, shift_below(shift))) return tn_out_of_memory();
    }
    at = at->children[slot];
  }
}

/* A node goes when it is empty, not sooner, so that allocating and freeing beside a neighbour allocates no nodes. */
static void remove_from(node *at, unsigned shift, const void *base) {
  unsigned slot = slot_of(base, shift);
  if (at->inner & bit(slot)) {
    node *child = at->children[slot];
    remove_from(child, shift_below(shift), base);
    if (child->used) return;
    tn_record_give_back(&nodes, child);
    at->inner &= ~bit(slot);
  }
  at->used &= ~bit(slot);
}

void tn_extents_remove(const void *base) { remove_from(current_root(), TOP_SHIFT, base); }

static tn_extent *last_under(node *at, unsigned slot) {
  while (at->inner & bit(slot)) {
    at = at->children[slot];
    slot = highest(at->used);
  }
  return &at->extents[slot];
}

tn_extent *tn_extents_at_or_before(const void *address) {
  node *at = current_root();
  node *earlier = NULL;
  unsigned earlier_slot = 0;
  for (unsigned shift = TOP_SHIFT;; shift = shift_below(shift)) {
    unsigned slot = slot_of(address, shift);
    if (shift <= DENSE_SHIFT) { /* the extent is on other cache lines than the masks, and need not wait for them */
      __builtin_prefetch(&at->extents[slot].base);
      __builtin_prefetch(&at->extents[slot].block);
    }
    uint64_t before = at->used & (bit(slot) - 1);
    if (before) {
      earlier = at;
      earlier_slot = highest(before);
    }
    if (!(at->inner & bit(slot))) {
      tn_extent *extent = at->used & bit(slot) ? &at->extents[slot] : NULL;
      if (extent && (uintptr_t)extent->base <= (uintptr_t)address) return extent;
      return earlier ? last_under(earlier, earlier_slot) : NULL;
    }
    at = at->children[slot];
  }
}
