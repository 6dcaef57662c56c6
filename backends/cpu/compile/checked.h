/* What makes a module a checked one: the compiler's flags, and a few more edits of the source. */
#ifndef TN_CPU_COMPILE_CHECKED_H
#define TN_CPU_COMPILE_CHECKED_H

#include "backends/cpu/compile/tokens.h"

/* `instrumenting` makes LLVM assembly from the source, and `linking` the library from that. A compiler without the
 * first does both at once. */
typedef struct {
  const char *instrumenting, *linking;
} tn_cpu_checked_flags;

extern const tn_cpu_checked_flags tn_cpu_checked_gcc, tn_cpu_checked_clang;

/* Every function but the executor's stays a function, each `return;` of the source says that it ran, and a subscript of
 * a shared or local array becomes a call: see dialect/check/subscript.cuh. */
void tn_cpu_edit_for_checking(tn_token *first, const tn_token *executor, tn_token *source, const tn_token *end);

#endif
