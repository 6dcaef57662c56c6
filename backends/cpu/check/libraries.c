/* What Thrust's and CUB's own kernels may do, and a user's may not. */
#include "backends/cpu/check/libraries.h"

#include "backends/cpu/check/order.h"

static bool is_librarys(const tn_check_frame *frame) { return frame && !frame->is_users; }

bool tn_check_library_may_use(const tn_check_frame *use, const tn_check_frame *read, bool is_of_global_memory) {
  return is_librarys(use) && is_librarys(read) && !is_of_global_memory;
}

bool tn_check_library_may_race(const tn_check_access *access, tn_check_record earlier) {
  if (!tn_check_running->has_fine_sync || !is_librarys(access->frame) || !is_librarys(tn_check_frame_in(earlier)) ||
      !tn_check_is_of_this_task(earlier)) {
    return false;
  }
  return !(earlier & TN_CHECK_WRITES) || (!(access->record & TN_CHECK_WRITES) && !tn_check_is_shared(access->region));
}
