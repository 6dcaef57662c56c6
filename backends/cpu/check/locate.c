/* Finds the memory that an access is in, or says why a GPU has none there. */
#include "backends/cpu/check/locate.h"

#include <sys/mman.h>
#include <unistd.h>

#include "backends/cpu/check/order.h"
#include "backends/cpu/check/protect.h"
#include "backends/cpu/check/shadow.h"

enum {

  NEAR_NULL_BYTES = 1 << 20,
  NEAR_SHARED_BYTES = __TENON_CHECKED_SHARED_ALIGNMENT
};

typedef struct {
  const char *base;
  size_t bytes;
} stretch;

static bool lies_in(stretch memory, const void *address) {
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
  const tn_check_shared *items = (const void *)tn_check_running->image->shared.data;
  const size_t count = tn_check_running->image->shared.bytes / sizeof *items;
  const char *start = block->runner->block.shared;
  if (!lies_in((stretch){start - NEAR_SHARED_BYTES, block->runner->code->shared_bytes + 2 * (size_t)NEAR_SHARED_BYTES},
               address))
    return NULL;
  for (size_t i = 0; i < count; i++) block->shared[i].base = (char *)start + items[i].offset;
  return nearest(block->shared, count, address);
}

static tn_check_region *find_global(const void *address) {
  tn_check_regions_lock();
  tn_check_region *region = tn_check_regions_find(address, 1);
  tn_check_regions_unlock();
  return region;
}

static tn_check_region *find_variable(const void *address) {
  const tn_check_image *image = tn_check_running->image;
  const size_t gap_bytes = __TENON_CHECKED_VARIABLE_ALIGNMENT;
  if (!lies_in((stretch){image->start, image->bytes + gap_bytes}, address)) return NULL;
  return nearest((void *)image->variables.data, image->entered_count, address);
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

/* What the dialect and the compiler keep for themselves, and memory that is not checked. */
static stretch find_unwatched(const void *address, tn_check_caller caller, bool writes) {
  const tn_check_image *image = tn_check_running->image;
  const tn_cpu_runner *runner = tn_check_running_block->runner;
  const stretch constants = {image->start,
                             image->variables_start < image->bytes ? image->variables_start : image->bytes};
  const stretch dialects[] = {{(const char *)runner, sizeof *runner},
                              {(const char *)runner->grid->arguments, runner->grid->kernel->argument_bytes}};
  if (!writes && lies_in(constants, address)) return constants;
  for (size_t i = 0; caller.is_dialects && i < TN_COUNT(dialects); i++) {
    if (lies_in(dialects[i], address)) return dialects[i];
  }
  const tn_check_shared *guards = (const void *)image->own_shared.data;
  for (size_t i = 0; i < image->own_shared.bytes / sizeof *guards; i++) {
    const stretch guard = {runner->block.shared + guards[i].offset, guards[i].bytes};
    if (lies_in(guard, address)) return guard;
  }
  stretch other = {0};
  tn_check_find_unchecked(address, &other.base, &other.bytes);
  return other;
}

static stretch page_of(const void *address) {
  const uintptr_t page_bytes = (uintptr_t)sysconf(_SC_PAGESIZE);
  return (stretch){(const char *)((uintptr_t)address & -page_bytes), page_bytes};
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

static bool refuse_stray(const void *address, tn_check_caller caller, tn_check_access *access,
                         tn_check_window *window) {
  const tn_cpu_region *stacks = &tn_check_running_block->worker->stacks;
  if ((uintptr_t)address + NEAR_NULL_BYTES < 2 * (uintptr_t)NEAR_NULL_BYTES)
    return refuse_bounds("", access, " through a NULL pointer");
  if (lies_in((stretch){(const char *)stacks->start, stacks->bytes}, address)) {
    return refuse_bounds("out-of-bounds ", access, " in another thread's local memory");
  }
  if (!is_mapped(address))
    return refuse_bounds("out-of-bounds ", access, " far from every allocation, or in memory that was freed");
  /* Core has looked at where an array operation puts its result. */
  if (caller.is_arrays || !tn_check_finds(TN_CHECK_HOST_POINTERS)) {
    *window = (tn_check_window){.base = page_of(address).base, .bytes = page_of(address).bytes};
    return true;
  }
  return tn_check_report(TN_CHECK_HOST_POINTERS, "", access,
                         " outside every allocation, in ordinary host memory; use tenon_alloc or tenon_pin");
}

static bool enter_region(const void *address, tn_check_access *access) {
  tn_check_region *region = access->region;
  if (region->is_freed) return refuse_bounds("use after free: ", access, ", which has been freed");
  if (!tn_check_region_holds(region, address, access->bytes)) return refuse_bounds("out-of-bounds ", access, "");
  if (region->touched == tn_check_state.launch_since && region->is_open == region->is_protected) return true;

  const char *reason = tn_check_why_not_attached(region, tn_check_running->stream);
  if (reason) return tn_check_report(TN_CHECK_HOST_ACCESS, "", access, reason);
  if (!tn_check_shadow_make(region)) return tn_check_report_no_memory();
  tn_check_open(region);
  tn_check_find_past(region);
  return true;
}

static void open_window(tn_check_region *region, tn_check_window *window) {
  window->base = region->base;
  window->cells = region->cells;
  window->seconds = region->seconds;
  window->past = &region->past;
  window->is_shared = tn_check_is_shared(region);
  window->is_in_bytes = region->cell_bytes == 1;
  window->is_large = region->bytes > TN_CHECK_MOST_BYTE_CELLS;
  window->bytes = window->is_in_bytes ? region->bytes : region->bytes & -(size_t)TN_CHECK_WORD_BYTES;
  if ((uintptr_t)region->base % TN_CHECK_WORD_BYTES) window->bytes = 0;
  window->word_count = window->is_in_bytes ? 0 : window->bytes / TN_CHECK_WORD_BYTES;
}

/* The region whose `past` a window points to. */
static tn_check_region *region_behind(const tn_check_window *window) {
  return window->cells ? (void *)((char *)window->past - offsetof(tn_check_region, past)) : NULL;
}

bool tn_check_locate(const void *address, tn_check_caller caller, tn_check_access *access, tn_check_window *window) {
  tn_check_region *last = region_behind(window);
  if (last && tn_check_region_holds(last, address, access->bytes)) {
    access->region = last;
    access->offset = (uintptr_t)address - (uintptr_t)last->base;
    return true;
  }
  tn_check_find_nearest(address, access);
  if (!access->region || distance(access->region, address)) {
    const stretch unwatched = find_unwatched(address, caller, access->record & __TENON_RECORD_WRITES);
    if (lies_in(unwatched, address) && lies_in(unwatched, (const char *)address + access->bytes - 1)) {
      *window = (tn_check_window){.base = unwatched.base, .bytes = unwatched.bytes};
      access->region = NULL;
      return true;
    }
  }
  if (!access->region) return refuse_stray(address, caller, access, window);
  if (!enter_region(address, access)) return false;
  if (access->region) open_window(access->region, window);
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
