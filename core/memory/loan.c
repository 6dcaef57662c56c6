/* Keeping an allocation for another library. */
#include "core/memory/loan.h"

#include "core/memory/block.h"
#include "core/runtime/device.h"

tenon_status tn_loan_begin(const void *base, tn_loan **loan) {
  tn_lock(TN_LOCK_MEMORY);
  tn_extent *extent = tn_extents_at_or_before(base);
  const bool is_allocation = extent && extent->base == base && extent->owner == TN_OWNED_BY_ALLOCATOR;
  tn_block *block = is_allocation ? TN_OWNER(extent, tn_block, extent) : NULL;
  if (block && block->freed_on_loan) block = NULL;
  if (block) block->loan_count++;
  tn_unlock(TN_LOCK_MEMORY);
  *loan = block;
  return block ? TENON_OK
               : tn_fail(TENON_ERR_INVALID, "the memory at %p is not a live allocation of tenon_alloc", base);
}

void tn_loan_end(tn_loan *loan) {
  if (!loan || !tn_device_is_usable(loan->extent.device)) return;
  tn_lock(TN_LOCK_MEMORY);
  void *abandoned = --loan->loan_count == 0 && loan->freed_on_loan ? loan->extent.base : NULL;
  if (abandoned) loan->freed_on_loan = false;
  tn_unlock(TN_LOCK_MEMORY);
  (void)tenon_free(abandoned);
}
