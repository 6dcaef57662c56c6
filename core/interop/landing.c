/* The ordinary memory that a copy to the host lands in.
 *
 * The system takes as long to supply and clear new pages as the copy takes to fill them. So large memory is on huge
 * pages, and the latest that was given back is kept for the next batch. */
#include "core/interop/landing.h"

#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "core/base/error.h"
#include "core/base/process.h"
#include "support/sizes.h"

enum { ALIGNMENT_BYTES = 256 };

static tn_landing spare; /* under TN_LOCK_MEMORY */

static tn_landing exchange_spare(tn_landing replacement) {
  tn_lock(TN_LOCK_MEMORY);
  const tn_landing former = spare;
  spare = replacement;
  tn_unlock(TN_LOCK_MEMORY);
  return former;
}

static bool advise(tn_landing landing, int advice) {
  return madvise(landing.memory, landing.bytes - landing.bytes % TN_HUGE_PAGE_BYTES, advice) == 0;
}

tenon_status tn_landing_take(size_t bytes, tn_landing *landing) {
  const bool is_large = bytes >= TN_HUGE_PAGE_BYTES;
  if (is_large) {
    *landing = exchange_spare((tn_landing){0});
    if (landing->bytes >= bytes && landing->bytes / 2 < bytes) return TENON_OK;
    free(landing->memory);
  }
  *landing = (tn_landing){0};
  if (!bytes) return TENON_OK;

  void *memory = NULL;
  if (posix_memalign(&memory, is_large ? TN_HUGE_PAGE_BYTES : ALIGNMENT_BYTES, bytes) != 0) return tn_out_of_memory();
  *landing = (tn_landing){memory, bytes};
  if (is_large) (void)advise(*landing, MADV_HUGEPAGE);
  return TENON_OK;
}

/* MADV_FREE lets the system take the spare's pages whenever it wants them, so keeping it starves nothing. */
void tn_landing_give_back(tn_landing landing) {
  if (landing.bytes >= TN_HUGE_PAGE_BYTES && advise(landing, MADV_FREE)) landing = exchange_spare(landing);
  free(landing.memory);
}
