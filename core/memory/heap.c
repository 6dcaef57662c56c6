/* Splitting slabs into blocks, and joining them again. */
#include "core/memory/heap.h"

#include "core/memory/records.h"
#include "support/sizes.h"

/* A large block is cut only from one that is larger by at most this fraction, and the rounding. */
enum { WASTE_DIVISOR = 8 };

static tn_records blocks = {.record_bytes = sizeof(tn_block)};

tn_block *tn_block_new(void) {
  tn_block *block = tn_record_take(&blocks);
  if (block) *block = (tn_block){0};
  return block;
}

void tn_block_delete(tn_block *block) { tn_record_give_back(&blocks, block); }

static tn_block *queued_at(tn_link *link) { return TN_OWNER(link, tn_block, in_queue); }
static bool is_whole_slab(const tn_block *block) { return !block->before && !block->after; }

static bool is_large(size_t bytes) { return bytes > TN_SLAB_UNIT_BYTES / 2; }

static tn_block *find(const tn_bins *bins, size_t bytes, tn_epoch latest) {
  return tn_bins_find(&bins[is_large(bytes)], bytes, tn_round_up(bytes + bytes / WASTE_DIVISOR, TN_SLAB_UNIT_BYTES),
                      latest);
}

void tn_heap_start(tn_heap *heap) {
  tn_list_start(&heap->pending);
  tn_list_start(&heap->idle_slabs);
}

static void enter_ready(tn_heap *heap, tn_block *block) {
  block->state = TN_READY;
  heap->ready_bytes += block->room_bytes;
  tn_bins_add(&heap->ready_bins[block->for_large], block);
  if (is_whole_slab(block)) tn_list_insert_before(&heap->idle_slabs, &block->in_queue);
}

static void leave_ready(tn_heap *heap, tn_block *block) {
  block->state = TN_LIVE;
  heap->ready_bytes -= block->room_bytes;
  tn_bins_remove(&heap->ready_bins[block->for_large], block);
  if (is_whole_slab(block)) tn_list_remove(&block->in_queue);
}

static void enter_pending(tn_heap *heap, tn_block *block, tn_link *place) {
  block->state = TN_PENDING;
  heap->pending_bytes += block->room_bytes;
  tn_bins_add(&heap->pending_bins[block->for_large], block);
  tn_list_insert_before(place, &block->in_queue);
}

static void leave_pending(tn_heap *heap, tn_block *block) {
  block->state = TN_LIVE;
  heap->pending_bytes -= block->room_bytes;
  tn_bins_remove(&heap->pending_bins[block->for_large], block);
  tn_list_remove(&block->in_queue);
}

/* Returns what is past `bytes` as a new block. NULL if the block stays whole, as it may when memory is short. */
static tn_block *split(tn_block *block, size_t bytes) {
  if (block->room_bytes == bytes) return NULL;
  tn_block *rest = tn_block_new();
  if (!rest) return NULL;
  rest->base = block->base + bytes;
  rest->room_bytes = block->room_bytes - bytes;
  rest->for_large = block->for_large;
  rest->epoch = block->epoch;
  rest->before = block;
  rest->after = block->after;
  if (rest->after) rest->after->before = rest;
  block->after = rest;
  block->room_bytes = bytes;
  return rest;
}

static void absorb_next(tn_block *block) {
  tn_block *next = block->after;
  block->room_bytes += next->room_bytes;
  block->after = next->after;
  if (block->after) block->after->before = block;
  tn_block_delete(next);
}

static void carve(tn_heap *heap, tn_block *block, size_t bytes) {
  tn_block *rest = split(block, bytes);
  if (rest) enter_ready(heap, rest);
}

void tn_heap_add_slab(tn_heap *heap, tn_block *slab, size_t bytes) {
  slab->for_large = is_large(bytes);
  carve(heap, slab, bytes);
}

tn_block *tn_heap_take_ready(tn_heap *heap, size_t bytes) {
  if (heap->ready_bytes < bytes) return NULL;
  tn_block *block = find(heap->ready_bins, bytes, UINT64_MAX);
  if (!block) return NULL;
  leave_ready(heap, block);
  carve(heap, block, bytes);
  return block;
}

tn_block *tn_heap_take_pending(tn_heap *heap, size_t bytes, tn_epoch latest) {
  tn_block *block = find(heap->pending_bins, bytes, latest);
  if (!block) return NULL;
  tn_link *place = block->in_queue.next;
  leave_pending(heap, block);
  tn_block *rest = split(block, bytes);
  if (rest) enter_pending(heap, rest, place);
  return block;
}

static void put_ready(tn_heap *heap, tn_block *block) {
  if (block->after && block->after->state == TN_READY) {
    leave_ready(heap, block->after);
    absorb_next(block);
  }
  if (block->before && block->before->state == TN_READY) {
    block = block->before;
    leave_ready(heap, block);
    absorb_next(block);
  }
  enter_ready(heap, block);
}

void tn_heap_settle(tn_heap *heap) {
  const tn_freed *end = heap->freed + heap->freed_count;
  for (const tn_freed *freed = heap->freed; freed < end; freed++) {
    if (freed->block->before) __builtin_prefetch(&freed->block->before->state);
    if (freed->block->after) __builtin_prefetch(&freed->block->after->state);
  }
  for (const tn_freed *freed = heap->freed; freed < end; freed++) {
    freed->block->epoch = freed->epoch;
    if (freed->epoch) {
      enter_pending(heap, freed->block, &heap->pending);
    } else {
      put_ready(heap, freed->block);
    }
  }
  heap->freed_count = heap->freed_bytes = 0;
}

void tn_heap_put(tn_heap *heap, tn_freed freed, size_t bytes) {
  if (heap->freed_count == TN_FREED_BATCH) tn_heap_settle(heap);
  __builtin_prefetch(freed.block);
  __builtin_prefetch(&freed.block->in_bin.next);
  heap->freed[heap->freed_count++] = freed;
  heap->freed_bytes += tn_round_up(bytes, TN_BLOCK_UNIT_BYTES);
}

void tn_heap_ripen(tn_heap *heap, tn_epoch clear) {
  for (tn_link *link = heap->pending.next; link != &heap->pending && queued_at(link)->epoch <= clear;) {
    tn_block *block = queued_at(link);
    link = link->next;
    leave_pending(heap, block);
    put_ready(heap, block);
  }
}

tn_epoch tn_heap_epoch_leaving(const tn_heap *heap, size_t bytes) {
  tn_epoch epoch = 0;
  size_t left_bytes = heap->pending_bytes;
  for (tn_link *link = heap->pending.next; left_bytes > bytes; link = link->next) {
    left_bytes -= queued_at(link)->room_bytes;
    epoch = queued_at(link)->epoch;
  }
  return epoch;
}

tn_block *tn_heap_take_idle_slab(tn_heap *heap) {
  if (tn_list_is_empty(&heap->idle_slabs)) return NULL;
  tn_block *slab = queued_at(heap->idle_slabs.next);
  leave_ready(heap, slab);
  return slab;
}
