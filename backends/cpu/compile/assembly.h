/* Edits the LLVM assembly of a checked module, between adding the checker's calls and optimising:
 *
 *   the copy or clearing of a struct   becomes a call that also has its alignment
 *   the trap of local-bounds           becomes a call. It catches `a[n]++`, which array-bounds takes for an address
 *   a read of threadIdx or its kin     loses its call
 *   every call                         is kept from merging with its like on another line */
#ifndef TN_CPU_COMPILE_ASSEMBLY_H
#define TN_CPU_COMPILE_ASSEMBLY_H

#include "support/text.h"

/* `assembly` is cut into lines. */
void tn_cpu_edit_assembly(char *assembly, tn_text *out);

#endif
