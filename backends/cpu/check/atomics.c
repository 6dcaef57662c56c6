/* Checks a kernel's atomics, and carries them out. */
#include "backends/cpu/check/atomics.h"

#include <string.h>

#include "backends/cpu/check/access.h"
#include "backends/cpu/check/atomic_kinds.h"
#include "backends/cpu/check/races.h"
#include "backends/cpu/check/releases.h"

typedef union {
  uint8_t of1;
  uint16_t of2;
  uint32_t of4;
  uint64_t of8;
} word;

/* The atomic that has been loaded, and not yet swapped. No thread waits between the two. */
static tn_check_access current;

/* The host and other processes may use the word too. One of 16 bytes is only the kernels', which take turns. */
static void load(const void *address, void *old, size_t bytes) {
  word found;
  switch (bytes) {
    case sizeof found.of1: found.of1 = __atomic_load_n((const uint8_t *)address, __ATOMIC_SEQ_CST); break;
    case sizeof found.of2: found.of2 = __atomic_load_n((const uint16_t *)address, __ATOMIC_SEQ_CST); break;
    case sizeof found.of4: found.of4 = __atomic_load_n((const uint32_t *)address, __ATOMIC_SEQ_CST); break;
    case sizeof found.of8: found.of8 = __atomic_load_n((const uint64_t *)address, __ATOMIC_SEQ_CST); break;
    default: memcpy(old, address, bytes); return;
  }
  memcpy(old, &found, bytes);
}

static bool swap(void *address, void *old, const void *value, size_t bytes) {
  word found;
  word next;
  memcpy(&found, old, bytes);
  memcpy(&next, value, bytes);
  enum { ORDER = __ATOMIC_SEQ_CST };
  bool is_done = false;
  switch (bytes) {
    case sizeof found.of1:
      is_done = __atomic_compare_exchange_n((uint8_t *)address, &found.of1, next.of1, false, ORDER, ORDER);
      break;
    case sizeof found.of2:
      is_done = __atomic_compare_exchange_n((uint16_t *)address, &found.of2, next.of2, false, ORDER, ORDER);
      break;
    case sizeof found.of4:
      is_done = __atomic_compare_exchange_n((uint32_t *)address, &found.of4, next.of4, false, ORDER, ORDER);
      break;
    default: is_done = __atomic_compare_exchange_n((uint64_t *)address, &found.of8, next.of8, false, ORDER, ORDER);
  }
  memcpy(old, &found, bytes);
  return is_done;
}

int tn_check_atomic_load(void *address, void *old, unsigned long bytes, int kind, __tenon_place place) {
  current = (tn_check_access){.bytes = bytes, .record = __TENON_RECORD_STRONG};
  const bool is_local = (uintptr_t)address - (uintptr_t)tn_check_state.stack < tn_check_state.stack_bytes;
  if (!is_local && !tn_check_aim(address, place, &current)) return false;
  if (current.region) {
    if ((uintptr_t)address % bytes && tn_check_finds(TN_CHECK_ALIGNMENT))
      return tn_check_report(TN_CHECK_ALIGNMENT, "misaligned ", &current, "");
    if (kind <= __TENON_ATOMIC_TESTS && !tn_check_is_initialised(&current)) return false;
    if (kind != __TENON_ATOMIC_COUNTS) tn_check_excuse_peek(&current);
  }
  load(address, old, bytes);
  return true;
}

/* Only a fence, or a read that changes nothing, makes an atomic look like part of a handover. */
static bool record_current(bool writes, bool is_signal) {
  if (!current.region) return true;
  const bool is_seen = tn_check_is_seen_outside(current.region);
  tn_check_acquire(current.region, current.offset, is_signal || (is_seen && !writes));
  current.record = tn_check_record_at(tn_check_site_of(current.record)) | __TENON_RECORD_STRONG |
                   (writes ? __TENON_RECORD_WRITES : 0);
  if (!tn_check_record_access(&current)) return false;
  if (writes) tn_check_release(current.region, current.offset, is_signal || (is_seen && tn_check_has_fenced()));
  return true;
}

int tn_check_atomic_swap(void *address, void *old, const void *value, unsigned long bytes, int kind, int *is_done) {
  const bool writes = kind == __TENON_ATOMIC_REPLACES || memcmp(old, value, bytes) != 0;
  if (writes && kind == __TENON_ATOMIC_ORDERS) tn_check_fence(false);
  /* Whoever sees the new value must find it recorded. */
  if (!record_current(writes, false)) return false;
  if (writes && bytes > sizeof(word)) memcpy(address, value, bytes);
  *is_done = !writes || bytes > sizeof(word) || swap(address, old, value, bytes);
  return true;
}

static uint64_t outcome(int operation, uint64_t old, const uint64_t values[2]) {
  switch (operation) {
    case TN_CHECK_STORE: return values[0];
    case TN_CHECK_COMPARE: return old == values[1] ? values[0] : old;
    case TN_CHECK_ADD: return old + values[0];
    case TN_CHECK_SUB: return old - values[0];
    case TN_CHECK_AND: return old & values[0];
    case TN_CHECK_OR: return old | values[0];
    default: return old ^ values[0];
  }
}

int tn_check_builtin(void *address, unsigned long bytes, int operation, int order, uint64_t values[2],
                     __tenon_place place) {
  const size_t skip = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? sizeof(uint64_t) - bytes : 0;
  const bool writes = operation != TN_CHECK_LOAD;
  uint64_t old = 0;
  if (!tn_check_atomic_load(address, (char *)&old + skip, bytes, __TENON_ATOMIC_ORDERS, place)) return false;
  if (current.region && operation != TN_CHECK_STORE && !tn_check_is_initialised(&current)) return false;
  if (writes && order >= __ATOMIC_RELEASE) tn_check_fence(false);
  /* Tenon's signals, which the host may use in any memory, are the ones that only acquire or only release. */
  if (!record_current(writes, order == __ATOMIC_ACQUIRE || order == __ATOMIC_RELEASE)) return false;
  for (bool is_done = !writes; !is_done;) {
    const uint64_t value = outcome(operation, old, values);
    is_done = swap(address, (char *)&old + skip, (const char *)&value + skip, bytes);
  }
  values[0] = old;
  return true;
}
