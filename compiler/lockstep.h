// A part of insert_yields.
#ifndef TN_COMPILER_LOCKSTEP_H
#define TN_COMPILER_LOCKSTEP_H

#include "compiler/primitives.h"

namespace tenon {

// Leaves __TENON_STEP where the lanes of a warp seem to pass values through plain memory with no wait between.
void keep_warps_in_step(Function &kernel);

} // namespace tenon

#endif
