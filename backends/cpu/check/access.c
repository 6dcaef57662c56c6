/* Checks the loads and stores that the fast path leaves, and calls of the heap. */
#include "backends/cpu/check/access.h"

#include <string.h>

#include "backends/cpu/check/allocations.h"
#include "backends/cpu/check/conflicts.h"
#include "backends/cpu/check/locate.h"
#include "backends/cpu/check/races.h"
#include "backends/cpu/check/releases.h"
#include "backends/cpu/check/shadow.h"

static bool report_misalignment(tn_check_place place, const void *address, tn_check_access *access) {
  tn_check_find_nearest(address, access);
  tn_text finding = tn_check_finding_start(access->record);
  tn_text_add(&finding, "misaligned ");
  tn_check_print_access(&(tn_check_access){.bytes = access->bytes, .record = access->record}, &finding);
  tn_text_printf(&finding, ", which needs %u bytes' alignment%s", (unsigned)(place % TN_CHECK_MOST_ALIGNMENT) + 1,
                 access->region ? "," : "");
  tn_check_print_place(access, &finding);
  return tn_check_finding_end(TN_CHECK_ALIGNMENT, &finding);
}

bool tn_check_resolve(tn_check_place place, const void *address, tn_check_access *access) {
  if (!tn_check_pending_write()) return false;
  const unsigned line = tn_check_line_at(tn_check_running->image, place);
  access->record |= tn_check_record_at(line);
  if (TN_CHECK_MISALIGNMENT(address, place) && tn_check_finds(TN_CHECK_ALIGNMENT))
    return report_misalignment(place, address, access);
  if (TN_CHECK_IS_ON_STACK(address)) return true;

  tn_check_cache *cache = TN_CHECK_CACHE_OF(place);
  if (cache->place != place) *cache = (tn_check_cache){0};
  if (!tn_check_locate(place, address, access, cache)) return false;
  cache->place = place;
  cache->line = line << TN_CHECK_LINE_SHIFT;
  return true;
}

bool tn_check_is_initialised(const tn_check_access *access) {
  return !tn_check_is_unwritten(access->region, access->offset, access->bytes) ||
         !tn_check_finds(TN_CHECK_UNINITIALISED) ||
         tn_check_report(TN_CHECK_UNINITIALISED, "uninitialised ", access, ", which nothing has written");
}

bool tn_check_is_seen_outside(const tn_check_region *region) {
  return region->space != TENON_MEM_DEVICE && region->space <= TN_CHECK_PINNED_BY_USER;
}

static bool access_volatile(tn_check_access *access) {
  tn_check_thread *thread = tn_check_running_thread();
  const bool is_signal = tn_check_is_seen_outside(access->region);
  const unsigned line = tn_check_line_of(access->record);
  if (!(access->record & TN_CHECK_WRITES)) {
    thread->volatile_line = line;
    tn_check_acquire(access->region, access->offset, is_signal);
    return tn_check_record_access(access);
  }
  /* A line that reads volatile memory and then writes it, such as s[t] += s[t + 16], computes; it raises no flag. */
  if (line && thread->volatile_line == line) access->record &= ~(tn_check_record)TN_CHECK_STRONG;
  thread->volatile_line = 0;
  if (!tn_check_record_access(access)) return false;
  tn_check_release(access->region, access->offset, is_signal);
  return true;
}

/* For a lane or an item that has no input, CUB reads its temporary storage all the same, and drops the value. */
static bool may_be_unwritten(tn_check_place place, const tn_check_region *region) {
  return region->space >= TN_CHECK_STATIC_SHARED && tn_check_site_at(tn_check_running->image, place)->is_in_cub;
}

bool tn_check_load_or_store(tn_check_place place, const void *address, size_t bytes, tn_check_record flags) {
  tn_check_access access = {.bytes = bytes, .record = flags};
  if (!bytes) return true;
  if (!tn_check_resolve(place, address, &access)) return false;
  if (!access.region) return true;
  const bool needs_value = !(flags & TN_CHECK_WRITES) && !may_be_unwritten(place, access.region);
  if (needs_value && !tn_check_is_initialised(&access)) return false;
  return flags & TN_CHECK_STRONG ? access_volatile(&access) : tn_check_record_access(&access);
}

void *tn_check_malloc(tn_check_place place, size_t bytes, size_t alignment) {
  if (bytes > tn_check_running->stream->device->memory_bytes) return NULL;
  return tn_check_heap_alloc(bytes, alignment, tn_check_line_at(tn_check_running->image, place));
}

bool tn_check_free_in_kernel(tn_check_place place, void *pointer) {
  if (!pointer) return true;
  if (!tn_check_pending_write()) return false;
  tn_check_access access = {0};
  tn_check_find_nearest(pointer, &access);
  const bool is_heaps = access.region && access.region->space == TN_CHECK_HEAP && access.offset == 0;
  if (is_heaps && !access.region->is_freed) {
    for (tn_check_cache *cache = tn_check_caches; cache < tn_check_caches + TN_CHECK_CACHE_COUNT; cache++) {
      if (cache->base == pointer) memset(cache, 0, sizeof *cache);
    }
    tn_check_heap_free(access.region);
    return true;
  }
  if (!tn_check_finds(TN_CHECK_BOUNDS)) return true;
  tn_text finding = tn_check_finding_start(tn_check_record_at(tn_check_line_at(tn_check_running->image, place)));
  tn_text_add(&finding,
              is_heaps ? "free of memory that has been freed already" : "free of a pointer that malloc did not return");
  return tn_check_finding_end(TN_CHECK_BOUNDS, &finding);
}
