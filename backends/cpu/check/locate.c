/* Finds the memory that an access is in, or says why a GPU has none there. */
#include "backends/cpu/check/locate.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "backends/cpu/check/order.h"
#include "backends/cpu/check/pages.h"
#include "backends/cpu/check/protect.h"
#include "backends/cpu/check/shadow.h"

enum { NEAR_NULL_BYTES = 1 << 20 };

typedef struct {
  const char *base;
  size_t bytes;
} byte_range;

static bool lies_in(byte_range memory, const void *address) {
  return (uintptr_t)address - (uintptr_t)memory.base < memory.bytes;
}

static size_t distance(const tn_check_region *region, const void *address) {
  if ((uintptr_t)address < (uintptr_t)region->base) return (uintptr_t)region->base - (uintptr_t)address;
  const size_t offset = (uintptr_t)address - (uintptr_t)region->base;
  return offset < region->label.bytes ? 0 : offset - region->label.bytes + 1;
}

static tn_check_region *nearest(tn_check_region *regions, size_t count, const void *address) {
  tn_check_region *best = NULL;
  for (size_t i = 0; i < count; i++) {
    if (!best || distance(&regions[i], address) < distance(best, address)) best = &regions[i];
  }
  return best;
}

tn_check_region *tn_check_find_shared(const void *address) {
  const tn_check_block *block = tn_check_running_block;
  const byte_range near = {block->runner->block.shared, tn_check_shared_stride(block->runner->code)};
  return lies_in(near, address) ? nearest(block->shared, tn_check_running->image->tables->shared_count, address) : NULL;
}

static tn_check_region *find_global(const void *address) {
  tn_check_regions_lock();
  tn_check_region *region = tn_check_regions_find(address, 1);
  tn_check_regions_unlock();
  return region;
}

static tn_check_region *find_variable(const void *address) {
  const tn_check_image *image = tn_check_running->image;
  tn_check_region *region = nearest(image->variables, image->variable_count, address);
  return region && distance(region, address) <= TN_CHECK_VARIABLE_ALIGNMENT ? region : NULL;
}

static void set_region(tn_check_access *access, tn_check_region *region, const void *address) {
  access->region = region;
  if (region) access->offset = (uintptr_t)address - (uintptr_t)region->base;
}

void tn_check_find_nearest(const void *address, tn_check_access *access) {
  tn_check_region *region = tn_check_find_shared(address);
  if (!region) region = find_global(address);
  set_region(access, region ? region : find_variable(address), address);
}

/* The memory that the address was computed from, or NULL. A pointer may have been moved out of its allocation on
 * purpose, so it counts only where that can hardly have put it in another. */
static tn_check_region *find_intended(const tn_check_site *site, const void *base) {
  const tn_check_image *image = tn_check_running->image;
  const size_t shared_count = image->tables->shared_count;
  if (site->variable > shared_count) return &image->variables[site->variable - 1 - shared_count];
  if (site->variable) return &tn_check_running_block->shared[site->variable - 1];
  tn_check_region *region = tn_check_find_shared(base);
  if (region) return region;
  region = find_global(base);
  return region && !distance(region, base) && tn_check_pages_are_own(region) ? region : NULL;
}

/* threadIdx and its kin, which lie in the runner; and memory that is not checked. */
static byte_range find_unwatched(const void *address, bool writes) {
  const byte_range runner = {(const char *)tn_check_running_block->runner, sizeof(tn_cpu_runner)};
  if (!writes && lies_in(runner, address)) return runner;
  byte_range other = {0};
  tn_check_find_unchecked(address, &other.base, &other.bytes);
  return other;
}

static byte_range page_of(const void *address) {
  const uintptr_t page_bytes = (uintptr_t)sysconf(_SC_PAGESIZE);
  return (byte_range){(const char *)((uintptr_t)address & -page_bytes), page_bytes};
}

static bool is_mapped(const void *address) {
  unsigned char is_resident = 0;
  return mincore((void *)page_of(address).base, 1, &is_resident) == 0;
}

/* Whether the running block, or another of its launch, has its stacks there, or its shared memory. */
static bool is_of_a_block(const void *address, bool wants_stacks) {
  for (const tn_check_block *block = tn_check_running->first_block; block; block = block->next) {
    const tn_cpu_region *memory = wants_stacks ? &block->worker->stacks : &block->worker->state;
    if (lies_in((byte_range){(const char *)memory->start, memory->bytes}, address)) return true;
  }
  return false;
}

/* The kernel of an array operation stands in the text around the recipe's fields, which has this name. Core has looked
 * at where that puts its result. */
static bool is_of_array_operation(const tn_check_frame *frame) { return frame && strcmp(frame->file, "params") == 0; }

static bool refuse_stray(const void *address, const tn_check_access *access) {
  if ((uintptr_t)address + NEAR_NULL_BYTES < 2 * (uintptr_t)NEAR_NULL_BYTES)
    return tn_check_refuse(access, "", " through a NULL pointer");
  if (is_of_a_block(address, true))
    return tn_check_refuse(access, "out-of-bounds ", " in another thread's local memory");
  if (is_of_a_block(address, false))
    return tn_check_refuse(access, "out-of-bounds ", " in another block's shared memory");
  if (!is_mapped(address))
    return tn_check_refuse(access, "out-of-bounds ", " far from every allocation, or in memory that was freed");
  if (is_of_array_operation(access->frame) ||
      !tn_cpu_device_finds(tn_check_running->stream->device, TN_CHECK_HOST_POINTERS)) {
    return true;
  }
  tn_check_report(
      TN_CHECK_HOST_POINTERS, "", access,
      " outside every allocation, in ordinary host memory; a kernel needs device, managed or pinned memory");
  return false;
}

static bool refuse_in_region(tn_check_access *access, const char *before, const char *after) {
  const bool goes_ahead = tn_check_refuse(access, before, after);
  access->region = NULL;
  return goes_ahead;
}

static bool make_ready(tn_check_region *region) {
  const bool is_new = !region->cells;
  if (tn_check_running->is_shadowed && !tn_check_shadow_make(region)) {
    tn_check_report_no_memory();
    return false;
  }
  if (tn_check_is_shared(region)) {
    if (is_new) tn_check_poison_shared(region);
    return true;
  }
  tn_check_open(region);
  if (tn_check_running->is_shadowed) tn_check_find_past(region);
  return true;
}

static bool enter_region(const void *address, tn_check_access *access) {
  tn_check_region *region = access->region;
  if (region->is_freed) return refuse_in_region(access, "use after free: ", ", which has been freed");
  if (!tn_check_region_holds(region, address, access->bytes)) return refuse_in_region(access, "out-of-bounds ", "");
  if (region->is_constant && access->record & TN_CHECK_WRITES && tn_check_running->grid)
    return refuse_in_region(access, "", ", which is constant");
  const char *reason = tn_check_why_not_attached(region, tn_check_running->stream);
  if (reason) tn_check_report(TN_CHECK_HOST_ACCESS, "", access, reason);
  return make_ready(region);
}

static void fill_cache(tn_check_cache *cache, const tn_check_site *site, tn_check_region *region) {
  const bool keeps_records = site->flags & TN_CHECK_SITE_SHADOWED;
  const bool is_usable =
      (!keeps_records || tn_check_running->is_shadowed) && (uintptr_t)region->base % site->alignment == 0;
  cache->region = region;
  cache->base = region->base;
  cache->limit = is_usable ? (region->label.bytes - site->bytes) / site->alignment + 1 : 0;
  cache->cells = region->cells;
  cache->past = region->cells ? *region->past : 0;
  cache->writers = region->writers;
  if (keeps_records && is_usable && site->flags & TN_CHECK_SITE_WRITES)
    cache->writer = tn_check_writer_number(region, cache->tag);
  tn_check_cache_note_filled(tn_check_running->image, cache, tn_check_is_shared(region));
}

bool tn_check_locate(tn_check_cache *cache, const void *address, const void *base, tn_check_access *access) {
  if (cache->region && tn_check_region_holds(cache->region, address, access->bytes)) {
    set_region(access, cache->region, address);
    if (cache->cells) cache->past = *cache->region->past;
    return true;
  }
  const tn_check_site *site = tn_check_site_at(tn_check_running->image, cache->place);
  tn_check_region *intended = find_intended(site, base);
  set_region(access, intended, address);
  if (!intended) tn_check_find_nearest(address, access);
  if (!intended && (!access->region || distance(access->region, address))) {
    const byte_range unwatched = find_unwatched(address, access->record & TN_CHECK_WRITES);
    if (lies_in(unwatched, address) && lies_in(unwatched, (const char *)address + access->bytes - 1)) {
      access->region = NULL;
      return true;
    }
  }
  if (!access->region) return refuse_stray(address, access);
  if (!enter_region(address, access)) return false;
  if (access->region) fill_cache(cache, site, access->region);
  return true;
}

bool tn_check_locate_operand(const void *address, tn_check_access *access) {
  set_region(access, find_global(address), address);
  if (!access->region) return true;
  /* The program may have pinned only a part of its array. */
  if (access->region->label.space == TN_CHECK_PINNED_BY_USER &&
      !tn_check_region_holds(access->region, address, access->bytes)) {
    access->bytes = access->region->label.bytes - access->offset;
  }
  return enter_region(address, access);
}
