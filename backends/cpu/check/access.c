/* Checks the loads, stores and heap calls that a kernel does not settle by itself. */
#include "backends/cpu/check/access.h"

#include <string.h>

#include "backends/cpu/check/allocations.h"
#include "backends/cpu/check/locate.h"
#include "backends/cpu/check/races.h"
#include "backends/cpu/check/releases.h"
#include "backends/cpu/check/shadow.h"
#include "backends/cpu/check/verdict.h"

bool tn_check_aim(const void *address, __tenon_place place, tn_check_access *access) {
  const bool writes = access->record & __TENON_RECORD_WRITES;
  /* The hooks of a struct's copy both come before it, so only a write shows that the last one has been made. */
  if ((writes || access->record & __TENON_RECORD_STRONG) && !tn_check_settle()) return false;
  const tn_check_caller caller = tn_check_caller_of(tn_check_running->image, place);
  access->record |= tn_check_record_at(caller.site);

  const void *key = TN_CHECK_WINDOW_KEY(place.code, writes);
  tn_check_window *window = TN_CHECK_WINDOW_OF(key);
  window->code = NULL;
  if (!tn_check_locate(address, caller, access, window)) return false;
  window->site = caller.site << __TENON_RECORD_SITE_SHIFT;
  if (caller.is_steady || !window->cells) window->code = key;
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
  const unsigned site = tn_check_site_of(access->record);
  if (!(access->record & __TENON_RECORD_WRITES)) {
    thread->volatile_site = site;
    tn_check_acquire(access->region, access->offset, is_signal);
    return tn_check_record_access(access);
  }
  /* A line that reads volatile memory and then writes it, such as s[t] += s[t + 16], computes; it raises no flag. */
  if (site && thread->volatile_site == site) access->record &= ~(tn_check_record)__TENON_RECORD_STRONG;
  thread->volatile_site = 0;
  if (!tn_check_record_access(access)) return false;
  tn_check_release(access->region, access->offset, is_signal);
  return true;
}

int tn_check_load_or_store(const void *address, unsigned long bytes, int how, __tenon_place place) {
  const bool writes = how & __TENON_ACCESS_WRITES;
  const bool is_volatile = how & __TENON_ACCESS_VOLATILE;
  tn_check_access access = {.bytes = bytes,
                            .record = (writes ? __TENON_RECORD_WRITES : 0) | (is_volatile ? __TENON_RECORD_STRONG : 0)};
  if (!bytes) return true;
  if (!tn_check_aim(address, place, &access)) return false;
  if (!access.region) return true;
  if (!writes && !tn_check_is_initialised(&access)) return false;
  return is_volatile ? access_volatile(&access) : tn_check_record_access(&access);
}

void *tn_check_malloc(unsigned long bytes, unsigned long alignment, __tenon_place place) {
  if (bytes > tn_check_running->stream->device->memory_bytes) return NULL;
  return tn_check_heap_alloc(bytes, alignment, tn_check_caller_of(tn_check_running->image, place).site);
}

int tn_check_free_in_kernel(void *pointer, __tenon_place place) {
  if (!pointer) return true;
  if (!tn_check_settle()) return false;
  tn_check_access access = {0};
  tn_check_find_nearest(pointer, &access);
  const bool is_heaps = access.region && access.region->space == TN_CHECK_HEAP && access.offset == 0;
  if (is_heaps && !access.region->is_freed) {
    for (tn_check_window *window = tn_check_windows; window < tn_check_windows + TN_CHECK_WINDOW_COUNT; window++) {
      if (window->base == pointer) memset(window, 0, sizeof *window);
    }
    tn_check_heap_free(access.region);
    return true;
  }
  if (!tn_check_finds(TN_CHECK_BOUNDS)) return true;
  tn_text finding = tn_check_finding_start(tn_check_record_at(tn_check_caller_of(tn_check_running->image, place).site));
  tn_text_add(&finding,
              is_heaps ? "free of memory that has been freed already" : "free of a pointer that malloc did not return");
  return tn_check_finding_end(TN_CHECK_BOUNDS, &finding);
}
