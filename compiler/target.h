// The processors that the compiler makes code for.
#ifndef TN_COMPILER_TARGET_H
#define TN_COMPILER_TARGET_H

#include "compiler/program.h"

namespace tenon {

// The name is one that backends/cpu/compile/target.c has.
Expected<Target> find_target(const Options &options);

// Appends the object file, and gives the size of each function's stack frame.
StringMap<uint64_t> generate_code(Program &program, SmallVectorImpl<char> &object);

} // namespace tenon

#endif
