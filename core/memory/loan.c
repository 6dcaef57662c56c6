/* Keeping Tenon's memory for another library. Shareable memory counts its holders already, so there a loan is a hold.
 */
#include "core/memory/loan.h"

#include "core/memory/alloc.h"
#include "core/memory/shared.h"
#include "core/runtime/device.h"

/* Under TN_LOCK_MEMORY. NULL if the memory is shareable, or is no allocation. */
static tn_extent *allocation_at(const void *base, bool *is_shareable) {
  tn_extent *extent = tn_extents_at_or_before(base);
  if (!extent || extent->base != base) return NULL;
  *is_shareable = extent->kind == TENON_MEM_SHAREABLE;
  return !*is_shareable && extent->owner == TN_OWNED_BY_ALLOCATOR ? extent : NULL;
}

tenon_status tn_loan_begin(void *base) {
  bool is_shareable = false;
  tn_lock(TN_LOCK_MEMORY);
  tn_extent *lent = allocation_at(base, &is_shareable);
  const bool is_live = lent && !lent->freed_on_loan;
  if (is_live) lent->loan_count++;
  tn_unlock(TN_LOCK_MEMORY);
  if (is_shareable) return tn_shared_hold(base);
  return is_live ? TENON_OK
                 : tn_fail(TENON_ERR_INVALID, "the memory at %p is not a live allocation of tenon_alloc", base);
}

void tn_loan_end(void *base) {
  if (!base || tn_in_host_function()) return;
  bool is_shareable = false;
  tn_lock(TN_LOCK_MEMORY);
  tn_extent *lent = allocation_at(base, &is_shareable);
  const bool is_abandoned = lent && lent->loan_count && --lent->loan_count == 0 && lent->freed_on_loan;
  if (is_abandoned) lent->freed_on_loan = false;
  tn_unlock(TN_LOCK_MEMORY);
  if (is_shareable || is_abandoned) tn_free(base);
}
