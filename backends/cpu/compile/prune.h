/* Leaves out the built-ins that a source never names, which the compiler would take longer to parse than to build a
 * small kernel. All the overloads of a name stay or go together, so what the source means does not change. */
#ifndef TN_CPU_COMPILE_PRUNE_H
#define TN_CPU_COMPILE_PRUNE_H

#include "backends/cpu/compile/tokens.h"

/* Erases the functions and structs before `built_ins_end` that no other token leads to. Names that begin `__tenon`
 * stay, for the code that the plugin adds. False if memory ran out. */
bool tn_cpu_prune(tn_tokens *tokens, tn_token *built_ins_end);

#endif
