/* What follows a kernel's write that may have undefined bits.
 *
 * Local and shared memory are a thread's workings, and carry such bits on. Global memory holds results, so a write of
 * them there is a finding, unless it copies a struct or a word of which only a part is undefined. */
#include "backends/cpu/check/stores.h"

#include <limits.h>
#include <string.h>

#include "backends/cpu/check/locals.h"
#include "backends/cpu/check/origins.h"
#include "backends/cpu/check/undefined.h"

static bool is_stand_in(const void *address) {
  return (uintptr_t)address - (uintptr_t)tn_check_state.stand_in < TN_CHECK_STAND_IN_BYTES + TN_CHECK_MOST_ALIGNMENT;
}

/* False if its bits are not followed. The site's access has just filled its cache, if it is in a region. */
static bool find_memory(const tn_check_cache *cache, const void *address, tn_check_memory *memory) {
  *memory = (tn_check_memory){NULL, (char *)address};
  if (!tn_check_running->is_shadowed) return false;
  if (tn_check_is_on_stack(address) || is_stand_in(address)) return true;
  memory->region = cache->region;
  return cache->region && tn_check_region_holds(cache->region, address, 1);
}

static bool is_result(tn_check_memory memory, uint64_t flags) {
  return memory.region && !tn_check_is_shared(memory.region) && !(flags & TN_CHECK_SITE_FORWARDS);
}

/* Outside a region that has the poison, nothing would tell that the host has written the bytes since. */
static bool can_be_undefined(tn_check_memory memory) {
  return tn_cpu_device_finds(tn_check_running->stream->device, TN_CHECK_UNINITIALISED) &&
         (!memory.region || memory.region->is_poisoned || memory.region->label.space == TN_CHECK_VARIABLE);
}

static void judge_copy(const tn_check_cache *cache, tn_check_memory memory, size_t bytes, uint32_t origin) {
  if (!tn_check_is_all_undefined(memory, bytes)) return;
  tn_check_report_use(cache->frame, origin, TN_CHECK_FOR_RESULT);
  tn_check_settle_undefined(memory, bytes);
}

void tn_check_store_undefined(tn_check_place place, char *start, char *address, size_t bytes, uint64_t shadow,
                              uint32_t origin, uint64_t flags) {
  const tn_check_cache *cache = tn_check_cache_at(tn_check_running->image, place);
  const size_t whole_bytes = tn_check_site_at(tn_check_running->image, place)->bytes;
  tn_check_memory memory;
  if (!find_memory(cache, address, &memory)) return;
  if (is_result(memory, 0) && tn_check_may_use(cache->frame, origin)) return;
  const bool is_all = bytes == whole_bytes && (size_t)__builtin_popcountll(shadow) == bytes * CHAR_BIT;
  if (is_result(memory, flags) && (is_all || !(flags & TN_CHECK_SITE_COPIES))) {
    tn_check_report_use(cache->frame, origin, TN_CHECK_FOR_RESULT);
  } else if (can_be_undefined(memory)) {
    tn_check_undefine(memory, bytes, shadow, origin);
    if (is_result(memory, flags)) judge_copy(cache, (tn_check_memory){memory.region, start}, whole_bytes, origin);
  }
}

void tn_check_fill(void *to, int byte, size_t bytes) {
  if (!to) return;
  memset(to, byte, bytes);
  if (tn_check_is_on_stack(to)) tn_check_define((tn_check_memory){NULL, to}, bytes);
}

void tn_check_copy(tn_check_place place, void *to, const void *from, size_t bytes, tn_check_place from_place) {
  if (!from) tn_check_fill(to, 0, bytes);
  if (!from || !to || !bytes || from == to) return;
  memmove(to, from, bytes);
  const tn_check_cache *cache = tn_check_cache_at(tn_check_running->image, place);
  const tn_check_cache *from_cache = tn_check_cache_at(tn_check_running->image, from_place);
  tn_check_memory destination;
  tn_check_memory source;
  if (!find_memory(cache, to, &destination)) return;
  if (!destination.region) tn_check_define(destination, bytes);
  if (!find_memory(from_cache, from, &source) || !can_be_undefined(destination)) return;

  const tn_check_access read = {source.region, source.region ? (size_t)(source.address - source.region->base) : 0,
                                bytes, .frame = from_cache->frame};
  tn_check_copy_undefined(destination, source, bytes, &read);
  if (!is_result(destination, tn_check_site_at(tn_check_running->image, place)->flags)) return;
  const size_t word = (size_t)(destination.address - destination.region->base) / TN_CHECK_WORD_BYTES;
  judge_copy(cache, destination, bytes, destination.region->origins[word]);
}
