/* Checks the accesses that a module leaves to the checker. */
#include "backends/cpu/check/access.h"

#include <string.h>

#include "backends/cpu/check/conflicts.h"
#include "backends/cpu/check/copies.h"
#include "backends/cpu/check/locals.h"
#include "backends/cpu/check/locate.h"
#include "backends/cpu/check/origins.h"
#include "backends/cpu/check/races.h"
#include "backends/cpu/check/releases.h"
#include "backends/cpu/check/undefined.h"

/* The atomic that has begun. It is recorded before it is made, since the host may act on it at once. */
static tn_check_access atomic;

static tn_check_access describe(const tn_check_cache *cache, size_t bytes) {
  const unsigned flags = tn_check_site_at(tn_check_running->image, cache->place)->flags;
  const tn_check_record kind = (flags & TN_CHECK_SITE_WRITES ? TN_CHECK_WRITES : 0) |
                               (flags & (TN_CHECK_SITE_VOLATILE | TN_CHECK_SITE_ATOMIC) ? TN_CHECK_STRONG : 0);
  return (tn_check_access){.bytes = bytes,
                           .record = tn_check_state.common.self | (cache->tag & TN_CHECK_PLACE_BITS) | kind,
                           .frame = cache->frame,
                           .site_flags = flags};
}

static tn_check_memory blank_stand_in(const void *address, size_t bytes) {
  const tn_check_memory stand_in = {NULL,
                                    (char *)tn_check_state.stand_in + (uintptr_t)address % TN_CHECK_MOST_ALIGNMENT};
  tn_check_define(stand_in, bytes);
  return stand_in;
}

/* A bad read gives zeros, and a bad write is lost. */
static void *divert(const tn_check_access *access) {
  if (access->site_flags & TN_CHECK_SITE_UNBOUNDED) return NULL;
  return memset(blank_stand_in(NULL, access->bytes).address, 0, access->bytes);
}

static void *stand_in_for(const tn_check_access *access, void *address) {
  if (access->site_flags & TN_CHECK_SITE_UNBOUNDED) return address;
  const tn_check_memory stand_in = blank_stand_in(address, access->bytes);
  memcpy(stand_in.address, address, access->bytes);
  tn_check_copy_undefined(stand_in, (tn_check_memory){access->region, address}, access->bytes, access);
  return stand_in.address;
}

static bool is_aligned(tn_check_place place, const void *address, const tn_check_access *described) {
  const unsigned alignment = tn_check_site_at(tn_check_running->image, place)->alignment;
  if (!((uintptr_t)address & (alignment - 1))) return true;
  tn_check_access access = *described;
  tn_check_finding *finding = tn_check_finding_start(
      &(tn_check_subject){TN_CHECK_ALIGNMENT, "misaligned", .frame = access.frame}, tn_check_rank());
  if (!finding) return false;
  tn_check_find_nearest(address, &access);
  tn_text_add(&finding->message, "misaligned ");
  tn_check_print_verb(&access, &finding->message);
  tn_text_printf(&finding->message, ", which needs %u bytes' alignment%s", alignment, access.region ? "," : "");
  if (access.region) {
    tn_check_print_place(&access.region->label, access.offset, &finding->message);
    tn_check_add_allocation(finding, &access.region->label);
  }
  tn_check_finding_end(finding);
  return false;
}

static void settle_before_update(const tn_check_access *access, tn_check_memory memory) {
  if (access->site_flags & TN_CHECK_ATOMIC_UPDATES && tn_check_is_all_undefined(memory, access->bytes)) {
    const uint32_t origin = access->region->origins[access->offset / TN_CHECK_WORD_BYTES];
    tn_check_report_use(access->frame, origin ? origin : tn_check_origin_of_read(access), TN_CHECK_FOR_RESULT);
  }
  tn_check_settle_undefined(memory, access->bytes);
}

/* Returns the address to use. */
static void *follow_undefined(const tn_check_access *access, void *address) {
  const tn_check_memory memory = {access->region, address};
  const unsigned flags = access->site_flags;
  if (access->region) tn_check_pending_copies(access);
  if (flags & TN_CHECK_SITE_WRITES && !(flags & TN_CHECK_ATOMIC_UPDATES)) {
    tn_check_define(memory, access->bytes);
  } else if (tn_check_has_undefined(memory, access->bytes)) {
    /* An atomic on a byte takes the whole word, with neighbours that may be unwritten. */
    const bool is_of_part = flags & TN_CHECK_SITE_ATOMIC && !tn_check_is_all_undefined(memory, access->bytes);
    if (!is_of_part && !(flags & (TN_CHECK_ATOMIC_UPDATES | TN_CHECK_ATOMIC_STARTS_LOOP)))
      return stand_in_for(access, address);
    if (access->region) settle_before_update(access, memory);
  }
  return address;
}

/* Whether the host, or another process, can be at the other end of a flag in it. */
static bool is_seen_outside(const tn_check_region *region) {
  return region->label.space != TENON_MEM_DEVICE && region->label.space <= TN_CHECK_PINNED_BY_USER;
}

static void record(const tn_check_access *access) {
  if (tn_check_running->is_shadowed) tn_check_record_access(access);
}

static void note_poll(const tn_check_access *access) {
  tn_check_poll(access->region, access->offset);
  tn_check_note_flag(access);
}

static void record_volatile(tn_check_access *access) {
  tn_check_thread *thread = tn_check_running_thread();
  const bool is_signal = is_seen_outside(access->region);
  if (!(access->record & TN_CHECK_WRITES)) {
    thread->volatile_read = access->frame;
    /* A read of data is judged by what its thread knew before. */
    const bool polls = access->site_flags & TN_CHECK_SITE_POLLS;
    if (!polls) record(access);
    if (polls) tn_check_note_locking(false, false);
    tn_check_acquire(access->region, access->offset, is_signal);
    if (!polls) return;
    note_poll(access);
    record(access);
    return;
  }
  /* A line that reads volatile memory and then writes it, such as s[t] += s[t + 16], computes, unless it is a flag's.
   */
  if (access->frame && tn_check_is_same_line(thread->volatile_read, access->frame) && !tn_check_is_flag(access))
    access->record &= ~(tn_check_record)TN_CHECK_STRONG;
  thread->volatile_read = NULL;
  record(access);
  tn_check_release(access->region, access->offset, is_signal);
}

static __attribute__((noinline)) void *check_in_full(tn_check_cache *cache, void *address, size_t bytes,
                                                     const void *base) {
  tn_check_access access = describe(cache, bytes);
  const bool is_atomic = access.site_flags & TN_CHECK_SITE_ATOMIC;
  tn_check_pending_write();
  if (is_atomic) atomic = access;
  if (!bytes) return address;
  if (!is_aligned(cache->place, address, &access) && is_atomic) return divert(&access);

  const bool is_local = tn_check_is_on_stack(address) || tn_check_is_on_stack(base);
  if (!(is_local ? tn_check_local_access(&access, address, base) : tn_check_locate(cache, address, base, &access)))
    return divert(&access);
  if (!access.region && !tn_check_is_on_stack(address)) return address;
  void *used = tn_check_running->is_shadowed ? follow_undefined(&access, address) : address;
  if (!access.region) return used;

  if (is_atomic) {
    atomic = access;
    if (access.site_flags & TN_CHECK_ATOMIC_TESTS && tn_check_running->is_shadowed)
      tn_check_allow_earlier_read(&access);
  } else if (access.site_flags & TN_CHECK_SITE_VOLATILE) {
    record_volatile(&access);
  } else {
    record(&access);
  }
  return used;
}

/* The module has no code of its own for these. */
static bool is_plain_part(const tn_check_site *site) {
  const unsigned kind = site->flags & (TN_CHECK_SITE_SHADOWED | TN_CHECK_SITE_VOLATILE | TN_CHECK_SITE_ATOMIC);
  return kind == TN_CHECK_SITE_SHADOWED && site->bytes && site->bytes < TN_CHECK_WORD_BYTES;
}

void *tn_check_access_memory(tn_check_place place, void *address, size_t bytes, const void *base) {
  tn_check_cache *cache = tn_check_cache_at(tn_check_running->image, place);
  const tn_check_site *site = tn_check_site_at(tn_check_running->image, place);
  const size_t offset = (uintptr_t)address - (uintptr_t)cache->base;
  if (is_plain_part(site) && offset < cache->limit * site->alignment && !(offset & (site->alignment - 1U)) &&
      tn_check_record_part(cache, offset, bytes)) {
    return address;
  }
  return check_in_full(cache, address, bytes, base);
}

void tn_check_record_atomic(bool writes) {
  const tn_check_region *region = atomic.region;
  if (writes && atomic.site_flags & TN_CHECK_ATOMIC_RELEASES) tn_check_fence(false);
  if (!region) return;

  /* Only a fence, or a read that changes nothing, makes any other atomic look like part of a handover. */
  const unsigned flags = atomic.site_flags;
  const bool is_signal = flags & TN_CHECK_ATOMIC_SIGNALS;
  const bool is_seen = is_seen_outside(region);
  tn_check_note_locking(flags & TN_CHECK_ATOMIC_LOCKS && !tn_check_is_shared(region), writes);
  /* An arrival at a barrier may start with a load too. */
  if (!(flags & TN_CHECK_SITE_WRITES) && (is_signal || !(flags & TN_CHECK_ATOMIC_STARTS_LOOP)))
    tn_check_test_barrier(region->base + atomic.offset);
  tn_check_acquire(region, atomic.offset, is_signal || (is_seen && !writes));
  if (flags & TN_CHECK_SITE_POLLS) note_poll(&atomic);
  atomic.record = tn_check_state.common.self | (atomic.record & TN_CHECK_PLACE_BITS) | TN_CHECK_STRONG |
                  (writes ? TN_CHECK_WRITES : 0);
  record(&atomic);
  if (writes) tn_check_release(region, atomic.offset, is_signal || (is_seen && tn_check_has_fenced()));
}

void *tn_check_miss_variable(tn_check_place place, void *address, size_t bytes, const void *variable,
                             size_t variable_bytes) {
  tn_check_access access = describe(tn_check_cache_at(tn_check_running->image, place), bytes);
  access.offset = (uintptr_t)address - (uintptr_t)variable;
  if (bytes && (bytes > variable_bytes || access.offset > variable_bytes - bytes))
    return tn_check_refuse_overrun(&access, variable_bytes) ? address : divert(&access);
  if (bytes) is_aligned(place, address, &access);
  return address;
}

void tn_check_use_dead_local(tn_check_place place, size_t bytes, bool writes) {
  tn_check_refuse_dead_local(
      &(tn_check_access){.bytes = bytes, .record = writes ? TN_CHECK_WRITES : 0, .frame = tn_check_frame_at(place)});
}
