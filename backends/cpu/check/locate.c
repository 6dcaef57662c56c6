/* Finds the memory that an access is in, or says why a GPU has none there. */
#include "backends/cpu/check/locate.h"

#include <sys/mman.h>
#include <unistd.h>

#include "backends/cpu/check/order.h"
#include "backends/cpu/check/protect.h"
#include "backends/cpu/check/shadow.h"

enum { NEAR_NULL_BYTES = 1 << 20, NEAR_SHARED_BYTES = TN_CHECK_SHARED_GAP_BYTES };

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
  return offset < region->bytes ? 0 : offset - region->bytes + 1;
}

static tn_check_region *nearest(tn_check_region *regions, size_t count, const void *address) {
  tn_check_region *best = NULL;
  for (size_t i = 0; i < count; i++) {
    if (!best || distance(&regions[i], address) < distance(best, address)) best = &regions[i];
  }
  return best;
}

static tn_check_region *find_shared(const void *address) {
  const tn_check_block *block = tn_check_running_block;
  const byte_range near = {block->runner->block.shared, block->runner->code->shared_bytes + NEAR_SHARED_BYTES};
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

/* The variable that the compiler has seen the address computed from, or NULL. */
static tn_check_region *find_intended(tn_check_place place) {
  const tn_check_image *image = tn_check_running->image;
  const size_t number = tn_check_site_at(image, place)->variable;
  const size_t shared_count = image->tables->shared_count;
  if (!number) return NULL;
  return number <= shared_count ? &tn_check_running_block->shared[number - 1]
                                : &image->variables[number - 1 - shared_count];
}

void tn_check_find_nearest(const void *address, tn_check_access *access) {
  tn_check_region *region = find_shared(address);
  if (!region || distance(region, address)) {
    tn_check_region *global = find_global(address);
    region = global ? global : region;
  }
  access->region = region ? region : find_variable(address);
  if (access->region) access->offset = (uintptr_t)address - (uintptr_t)access->region->base;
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

static bool refuse_bounds(const char *before, tn_check_access *access, const char *after) {
  if (tn_check_finds(TN_CHECK_BOUNDS)) return tn_check_report(TN_CHECK_BOUNDS, before, access, after);
  access->region = NULL;
  return true;
}

static bool refuse_stray(tn_check_place place, const void *address, tn_check_access *access, tn_check_cache *cache) {
  const tn_cpu_region *stacks = &tn_check_running_block->worker->stacks;
  if ((uintptr_t)address + NEAR_NULL_BYTES < 2 * (uintptr_t)NEAR_NULL_BYTES)
    return refuse_bounds("", access, " through a NULL pointer");
  if (lies_in((byte_range){(const char *)stacks->start, stacks->bytes}, address)) {
    return refuse_bounds("out-of-bounds ", access, " in another thread's local memory");
  }
  if (!is_mapped(address))
    return refuse_bounds("out-of-bounds ", access, " far from every allocation, or in memory that was freed");
  /* Core has looked at where an array operation puts its result. */
  if (tn_check_is_of_array_operation(tn_check_running->image, place) || !tn_check_finds(TN_CHECK_HOST_POINTERS)) {
    *cache = (tn_check_cache){.base = page_of(address).base, .bytes = page_of(address).bytes};
    return true;
  }
  return tn_check_report(TN_CHECK_HOST_POINTERS, "", access,
                         " outside every allocation, in ordinary host memory; use tenon_alloc or tenon_pin");
}

static bool enter_region(const void *address, tn_check_access *access) {
  tn_check_region *region = access->region;
  if (region->is_freed) return refuse_bounds("use after free: ", access, ", which has been freed");
  if (!tn_check_region_holds(region, address, access->bytes)) return refuse_bounds("out-of-bounds ", access, "");
  if (region->is_constant && access->record & TN_CHECK_WRITES) return refuse_bounds("", access, ", which is constant");
  if (region->touched == tn_check_state.launch_since && region->is_open == region->is_protected) return true;

  const char *reason = tn_check_why_not_attached(region, tn_check_running->stream);
  if (reason) return tn_check_report(TN_CHECK_HOST_ACCESS, "", access, reason);
  if (!tn_check_shadow_make(region)) return tn_check_report_no_memory();
  tn_check_open(region);
  tn_check_find_past(region);
  return true;
}

static void open_cache(tn_check_region *region, tn_check_cache *cache) {
  cache->base = region->base;
  cache->cells = region->cells;
  cache->seconds = region->seconds;
  cache->past = &region->past;
  cache->is_shared = tn_check_is_shared(region);
  cache->is_in_bytes = region->cell_bytes == 1;
  cache->is_large = region->bytes > TN_CHECK_MOST_BYTE_CELLS;
  cache->bytes = cache->is_in_bytes ? region->bytes : region->bytes & -(size_t)TN_CHECK_WORD_BYTES;
  if ((uintptr_t)region->base % TN_CHECK_WORD_BYTES) cache->bytes = 0;
  cache->word_count = cache->is_in_bytes ? 0 : cache->bytes / TN_CHECK_WORD_BYTES;
}

/* The region whose `past` a cache points to. */
static tn_check_region *region_behind(const tn_check_cache *cache) {
  return cache->cells ? (void *)((char *)cache->past - offsetof(tn_check_region, past)) : NULL;
}

bool tn_check_locate(tn_check_place place, const void *address, tn_check_access *access, tn_check_cache *cache) {
  tn_check_region *last = region_behind(cache);
  if (last && tn_check_region_holds(last, address, access->bytes)) {
    access->region = last;
    access->offset = (uintptr_t)address - (uintptr_t)last->base;
    return true;
  }
  tn_check_region *intended = find_intended(place);
  if (intended) {
    access->region = intended;
    access->offset = (uintptr_t)address - (uintptr_t)intended->base;
  } else {
    tn_check_find_nearest(address, access);
  }
  if (!intended && (!access->region || distance(access->region, address))) {
    const byte_range unwatched = find_unwatched(address, access->record & TN_CHECK_WRITES);
    if (lies_in(unwatched, address) && lies_in(unwatched, (const char *)address + access->bytes - 1)) {
      *cache = (tn_check_cache){.base = unwatched.base, .bytes = unwatched.bytes};
      access->region = NULL;
      return true;
    }
  }
  if (!access->region) return refuse_stray(place, address, access, cache);
  if (!enter_region(address, access)) return false;
  if (access->region) open_cache(access->region, cache);
  return true;
}

bool tn_check_locate_operand(const void *address, tn_check_access *access) {
  access->region = find_global(address);
  if (!access->region) return true;
  access->offset = (uintptr_t)address - (uintptr_t)access->region->base;
  /* The program may have pinned only a part of its array. */
  if (access->region->space == TN_CHECK_PINNED_BY_USER &&
      !tn_check_region_holds(access->region, address, access->bytes)) {
    access->bytes = access->region->bytes - access->offset;
  }
  return enter_region(address, access);
}
