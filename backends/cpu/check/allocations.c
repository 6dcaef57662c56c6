/* Makes and frees the memory of a checked handle. Freed memory stays known for a time, and its addresses unused. */
#include "backends/cpu/check/allocations.h"

#include <stdlib.h>

#include "backends/cpu/check/pages.h"
#include "backends/cpu/check/protect.h"
#include "backends/cpu/check/shadow.h"

enum { FREED_COUNT = 2048, MOST_FREED_HEAP_BYTES = 64 * 1024 * 1024 };
static const size_t most_freed_bytes = (size_t)1 << 38; /* of address space */

/* The oldest is at freed_end - freed_count. */
static tn_check_region *freed[FREED_COUNT];
static size_t freed_end, freed_count, freed_weight;

static bool is_adopted(const tn_check_region *region) { return region->span == region->base; }

/* Memory from the C library's heap keeps its pages until it is forgotten. */
static size_t weight_of(const tn_check_region *region) {
  if (tn_check_pages_are_own(region)) return region->bytes;
  return region->bytes < MOST_FREED_HEAP_BYTES ? region->bytes * (most_freed_bytes / MOST_FREED_HEAP_BYTES)
                                               : most_freed_bytes;
}

static void forget_oldest(void) {
  tn_check_region *region = freed[(freed_end - freed_count--) % FREED_COUNT];
  freed_weight -= weight_of(region);
  tn_check_regions_remove(region);
  tn_check_pages_release(region);
  free(region);
}

static void retire(tn_check_region *region) {
  tn_check_unprotect(region);
  tn_check_shadow_release(region);
  tn_check_regions_remove(region);
  if (is_adopted(region)) {
    free(region);
    return;
  }
  region->is_freed = true;
  region->is_protected = false;
  tn_check_pages_retire(region);
  if (!tn_check_regions_add(region)) {
    tn_check_pages_release(region);
    free(region);
    return;
  }
  while (freed_count == FREED_COUNT || freed_weight > most_freed_bytes) forget_oldest();
  freed[freed_end++ % FREED_COUNT] = region;
  freed_count++;
  freed_weight += weight_of(region);
}

static bool place(tn_check_region *region, size_t alignment, bool wants_pages) {
  if (tn_check_pages_take(region, alignment, wants_pages)) return true;
  tn_check_regions_lock();
  while (freed_count) forget_oldest();
  tn_check_regions_unlock();
  return tn_check_pages_take(region, alignment, wants_pages);
}

static bool enter(tn_check_region *region, bool protects) {
  tn_check_regions_lock();
  const bool is_entered = tn_check_regions_add(region);
  if (is_entered && protects) tn_check_protect(region);
  tn_check_regions_unlock();
  return is_entered;
}

static void *make(tn_check_region wanted, size_t alignment, bool protects) {
  tn_check_region *region = malloc(sizeof *region);
  if (!region) return NULL;
  *region = wanted;
  if (place(region, alignment, region->space != TN_CHECK_HEAP)) {
    if (region->is_poisoned) tn_check_pages_poison(region);
    if (enter(region, protects && tn_check_pages_are_own(region))) return region->base;
    tn_check_pages_retire(region);
    tn_check_pages_release(region);
  }
  free(region);
  return NULL;
}

tenon_status tn_check_alloc(tn_cpu_device *device, tenon_memory kind, size_t bytes, void **pointer) {
  const bool is_hosts = kind == TENON_MEM_PINNED;
  const tn_check_region wanted = {
      .bytes = bytes, .space = kind, .number = ++device->allocation_count, .is_poisoned = !is_hosts};
  *pointer = make(wanted, 1, !is_hosts && tn_cpu_device_finds(device, TN_CHECK_HOST_ACCESS));
  return *pointer ? TENON_OK : TN_CPU_FAIL(TENON_ERR_NO_MEMORY, "the host cannot give %zu bytes", bytes);
}

tenon_status tn_check_adopt(tn_cpu_device *device, unsigned space, void *pointer, size_t bytes) {
  if (!device->is_checked) {
    tn_check_note_unchecked(pointer, bytes);
    return TENON_OK;
  }
  tn_check_region *region = malloc(sizeof *region);
  if (!region) return tn_cpu_out_of_memory();
  const bool is_devices = space != TN_CHECK_PINNED_BY_USER;
  *region = (tn_check_region){.base = pointer,
                              .bytes = bytes,
                              .span = pointer,
                              .span_bytes = bytes,
                              .space = space,
                              .number = ++device->allocation_count,
                              .is_poisoned = is_devices};
  if (space == TENON_MEM_SHAREABLE) tn_check_poison(pointer, bytes);
  if (enter(region, is_devices && tn_cpu_device_finds(device, TN_CHECK_HOST_ACCESS))) return TENON_OK;
  free(region);
  return TN_CPU_FAIL(TENON_ERR_NO_MEMORY, "cannot check the memory at %p: it was freed, or the host is out of memory",
                     pointer);
}

void tn_check_free(const tn_cpu_device *device, void *pointer) {
  if (!device->is_checked) {
    tn_check_forget_unchecked(pointer);
    return;
  }
  tn_check_pause();
  tn_check_regions_lock();
  retire(tn_check_regions_find(pointer, 1));
  tn_check_regions_unlock();
  tn_check_resume();
}

void *tn_check_heap_alloc(size_t bytes, size_t alignment, unsigned line) {
  return make((tn_check_region){.bytes = bytes, .space = TN_CHECK_HEAP, .line = line, .is_poisoned = true}, alignment,
              false);
}

void tn_check_heap_free(tn_check_region *region) {
  tn_check_regions_lock();
  retire(region);
  tn_check_regions_unlock();
}
