/* Checks a kernel's atomics. Each is recorded before it is made, since the host may act on it at once. */
#include "backends/cpu/check/atomics.h"

#include "backends/cpu/check/access.h"
#include "backends/cpu/check/races.h"
#include "backends/cpu/check/releases.h"
#include "backends/cpu/check/shadow.h"

/* The atomic that has begun. No thread waits before it is recorded. */
static tn_check_access current;
static unsigned current_how;

bool tn_check_begin_atomic(tn_check_place place, const void *address, size_t bytes, unsigned how) {
  current = (tn_check_access){.bytes = bytes, .record = TN_CHECK_STRONG};
  current_how = how;
  if (!tn_check_resolve(place, address, &current)) return false;
  if (!current.region) return true;
  if (how & TN_CHECK_ATOMIC_READS && !tn_check_is_initialised(&current)) return false;
  if (how & TN_CHECK_ATOMIC_TESTS) tn_check_allow_earlier_read(&current);
  return true;
}

bool tn_check_record_atomic(bool writes) {
  tn_check_region *region = current.region;
  if (writes && current_how & TN_CHECK_ATOMIC_RELEASES) tn_check_fence(false);
  if (!region) return true;
  /* Such a loop skips its swap if the memory happens to hold the new value already. */
  if (current_how & TN_CHECK_ATOMIC_STARTS_LOOP) writes = tn_check_is_unwritten(region, current.offset, current.bytes);

  /* Only a fence, or a read that changes nothing, makes any other atomic look like part of a handover. */
  const bool is_signal = current_how & TN_CHECK_ATOMIC_SIGNALS;
  const bool is_seen = tn_check_is_seen_outside(region);
  tn_check_acquire(region, current.offset, is_signal || (is_seen && !writes));
  current.record =
      tn_check_record_at(tn_check_line_of(current.record)) | TN_CHECK_STRONG | (writes ? TN_CHECK_WRITES : 0);
  if (!tn_check_record_access(&current)) return false;
  if (writes) tn_check_release(region, current.offset, is_signal || (is_seen && tn_check_has_fenced()));
  return true;
}
