/* Tells a use that can only read a variable from one that may change it. */
#ifndef TN_CPU_COMPILE_READS_H
#define TN_CPU_COMPILE_READS_H

#include "backends/cpu/compile/tokens.h"

/* Whether this use of a number or a pointer is neither assigned to, nor bound to a reference. In doubt it is false. */
bool tn_cpu_only_reads(const tn_token *token);

/* The same, for `token` followed by a dot and a member. */
bool tn_cpu_only_reads_member(const tn_token *token);

#endif
