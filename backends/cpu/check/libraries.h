/* What Thrust's and CUB's own kernels may do, and a user's may not. Such code has no line of the user's in its chain.
 */
#ifndef TN_CPU_CHECK_LIBRARIES_H
#define TN_CPU_CHECK_LIBRARIES_H

#include "backends/cpu/check/messages.h"

/* They compute with the unwritten ends of their own tiles, in local and shared memory, in ways that change no result.
 */
bool tn_check_library_may_use(const tn_check_frame *use, const tn_check_frame *read, bool is_of_global_memory);

/* They select in place: a tile posts its count, without a fence, once it has used all that it has read. To
 * drop repeats it also reads the item before its own, which another tile may write again with the same value. */
bool tn_check_library_may_race(const tn_check_access *access, tn_check_record earlier);

#endif
