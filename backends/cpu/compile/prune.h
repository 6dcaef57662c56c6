/* Leaves out the dialect's functions and types that nothing names, as parsing them is most of a small kernel's build.
 */
#ifndef TN_CPU_COMPILE_PRUNE_H
#define TN_CPU_COMPILE_PRUNE_H

#include "backends/cpu/compile/tokens.h"

/* Marks as dropped each declaration before `prunable_end` that the rest of the tokens cannot come to name. It counts
 * the words of edits, and of `appendix`. False if memory ran out. */
bool tn_cpu_prune(const tn_tokens *tokens, const tn_token *prunable_end, const char *appendix);

#endif
