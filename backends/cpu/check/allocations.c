/* Makes and frees the memory of a checked handle. Freed memory stays known for a time, and its addresses unused. */
#include "backends/cpu/check/allocations.h"

#include <stdlib.h>
#include <unistd.h>

#include "backends/cpu/check/conflicts.h"
#include "backends/cpu/check/connection.h"
#include "backends/cpu/check/locate.h"
#include "backends/cpu/check/pages.h"
#include "backends/cpu/check/protect.h"
#include "backends/cpu/check/shadow.h"
#include "backends/cpu/check/signals.h"

enum { FREED_COUNT = 2048, MOST_FREED_HEAP_BYTES = 64 * 1024 * 1024 };
static const size_t most_freed_bytes = (size_t)1 << 38; /* of address space */

/* The oldest is at freed_end - freed_count. */
static tn_check_region *freed[FREED_COUNT];
static size_t freed_end, freed_count, freed_weight;

static pid_t allocating_process;

static void note_process(void) { allocating_process = getpid(); }

static bool is_adopted(const tn_check_region *region) { return region->span == region->base; }

/* Memory from the C library's heap keeps its pages until it is forgotten. */
static size_t weight_of(const tn_check_region *region) {
  if (tn_check_pages_are_own(region)) return region->label.bytes;
  return region->label.bytes < MOST_FREED_HEAP_BYTES ? region->label.bytes * (most_freed_bytes / MOST_FREED_HEAP_BYTES)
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

static bool enter(tn_check_region *region, const tn_cpu_device *device) {
  tn_check_regions_lock();
  const bool is_entered = tn_check_regions_add(region);
  if (is_entered && device && (is_adopted(region) || tn_check_pages_are_own(region))) tn_check_protect(region, device);
  tn_check_regions_unlock();
  return is_entered;
}

/* Without a device, it is a kernel's. */
static void *make(tn_check_region wanted, size_t alignment, const tn_cpu_device *device) {
  tn_check_region *region = malloc(sizeof *region);
  if (!region) return NULL;
  *region = wanted;
  if (place(region, alignment, device)) {
    if (region->is_poisoned) tn_check_pages_poison(region);
    if (enter(region, device)) return region->base;
    tn_check_pages_retire(region);
    tn_check_pages_release(region);
  }
  free(region);
  return NULL;
}

static tn_check_region describe(tn_cpu_device *device, unsigned space, size_t bytes) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, note_process);
  tn_check_handle_signals();
  const bool is_hosts = space == TENON_MEM_PINNED || space == TN_CHECK_PINNED_BY_USER;
  return (tn_check_region){.label = {bytes, space, ++device->allocation_count, .stack = tn_check_stack_here(NULL)},
                           .is_poisoned = !is_hosts && tn_cpu_device_finds(device, TN_CHECK_UNINITIALISED)};
}

tenon_status tn_check_alloc(tn_cpu_device *device, tenon_memory kind, size_t bytes, void **pointer) {
  *pointer = make(describe(device, kind, bytes), 1, device);
  return *pointer ? TENON_OK : TN_CPU_FAIL(TENON_ERR_NO_MEMORY, "the host cannot give %zu bytes", bytes);
}

tenon_status tn_check_adopt(tn_cpu_device *device, unsigned space, void *pointer, size_t bytes) {
  if (!device->is_checked) {
    tn_check_note_unchecked(pointer, bytes);
    return TENON_OK;
  }
  tn_check_region *region = malloc(sizeof *region);
  if (!region) return tn_cpu_out_of_memory();
  *region = describe(device, space, bytes);
  region->base = region->span = pointer;
  region->span_bytes = bytes;
  if (space == TENON_MEM_SHAREABLE && region->is_poisoned) tn_check_poison(pointer, bytes);
  if (enter(region, device)) return TENON_OK;
  free(region);
  return TN_CPU_FAIL(TENON_ERR_NO_MEMORY, "cannot check the memory at %p: it was freed, or the host is out of memory",
                     pointer);
}

static bool can_leak(const tn_check_region *region) {
  return !region->is_freed && (region->label.space <= TENON_MEM_SHAREABLE || region->label.space == TN_CHECK_HEAP);
}

/* Closing a device frees what the program has left. The command tells that from other frees by their stacks. */
static void report_leak(const tn_check_label *label, const tn_check_stack *freeing) {
  tn_check_finding *finding = tn_check_finding_start_on_host(
      &(tn_check_subject){TN_CHECK_LEAKS, "leak", .frame = label->frame, .other = freeing, .stack = label->stack});
  if (!finding) return;
  tn_text_add(&finding->message, "leak: ");
  tn_check_print_label(label, &finding->message);
  tn_text_add(&finding->message, " is never freed");
  tn_check_add_allocation(finding, label);
  tn_check_finding_tag(finding, TN_SECTION_FREE);
  tn_check_finding_add_stack(finding, "the device was closed", freeing);
  tn_check_finding_end(finding);
}

void tn_check_free(const tn_cpu_device *device, void *pointer) {
  if (!device->is_checked) {
    tn_check_forget_unchecked(pointer);
    return;
  }
  tn_check_pause();
  tn_check_regions_lock();
  tn_check_region *region = tn_check_regions_find(pointer, 1);
  const tn_check_label label = region->label;
  const bool may_be_leak = can_leak(region) && tn_check_command_wants(TN_CHECK_LEAKS);
  retire(region);
  tn_check_regions_unlock();
  tn_check_resume();
  if (may_be_leak) report_leak(&label, tn_check_stack_here(NULL));
}

void *tn_check_heap_alloc(const tn_check_frame *frame, size_t bytes, size_t alignment) {
  const tn_cpu_device *device = tn_check_running->stream->device;
  if (bytes > device->memory_bytes) return NULL;
  return make((tn_check_region){.label = {bytes, TN_CHECK_HEAP, .frame = frame},
                                .is_poisoned = tn_cpu_device_finds(device, TN_CHECK_UNINITIALISED)},
              alignment, NULL);
}

void tn_check_heap_free(const tn_check_frame *frame, void *pointer) {
  if (!pointer) return;
  tn_check_pending_write();
  tn_check_access access = {0};
  tn_check_find_nearest(pointer, &access);
  const bool is_heaps = access.region && access.region->label.space == TN_CHECK_HEAP && access.offset == 0;
  if (is_heaps && !access.region->is_freed) {
    tn_check_caches_clear(tn_check_running->image, false);
    tn_check_regions_lock();
    retire(access.region);
    tn_check_regions_unlock();
    return;
  }
  tn_check_finding *finding =
      tn_check_finding_start(&(tn_check_subject){TN_CHECK_BOUNDS, "free", .frame = frame}, tn_check_rank());
  if (!finding) return;
  tn_text_add(&finding->message,
              is_heaps ? "free of memory that has been freed already" : "free of a pointer that malloc did not return");
  if (access.region) tn_check_add_allocation(finding, &access.region->label);
  tn_check_finding_end(finding);
}

/* It runs after the program's own destructors. A child of fork has its parent's allocations, and may not free them. */
__attribute__((destructor)) static void report_leaks(void) {
  if (allocating_process != getpid() || !tn_check_command_wants(TN_CHECK_LEAKS)) return;
  tn_text labels = {0};
  tn_check_regions_lock();
  for (const tn_check_region *region = tn_check_regions_first(); region; region = region->next) {
    if (can_leak(region)) tn_text_add_bytes(&labels, &region->label, sizeof region->label);
  }
  tn_check_regions_unlock();
  for (size_t i = labels.bytes / sizeof(tn_check_label); i-- > 0;)
    report_leak((tn_check_label *)(void *)labels.data + i, NULL);
  tn_text_free(&labels);
}
