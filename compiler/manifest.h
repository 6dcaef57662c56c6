// Tells the plugin what an object holds. A line is one of
//
//   kernel SYMBOL NUMBER FRAME_BYTES STATIC_SHARED_BYTES PARAMETER_COUNT {KIND BYTES}...
//   instance PLACE, and then the same from SYMBOL on
//   variable SYMBOL NUMBER BYTES
//   group NUMBER: the kernels after it are deferred, and have nothing between SYMBOL and PARAMETER_COUNT
//
// SYMBOL is the one in the bitcode. NUMBER ends the name that the object exports. PLACE is that of the
// __tenon_instance_PLACE which had the kernel's address.
#ifndef TN_COMPILER_MANIFEST_H
#define TN_COMPILER_MANIFEST_H

#include "compiler/program.h"

namespace tenon {

std::string make_manifest(const Program &program, const StringMap<uint64_t> &frame_bytes);

} // namespace tenon

#endif
