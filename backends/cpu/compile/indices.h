/* Finds the uses of the built-in indices that do not care where one block ends and the next begins.
 *
 * A kernel that sees threadIdx.x and blockIdx.x only as blockIdx.x * blockDim.x + threadIdx.x can run a row of blocks
 * as one long loop. For the survey, each use that is known to be harmless gets another name; the symbols that a kernel
 * still reaches then say what it may do. A use that is not recognised costs speed only. */
#ifndef TN_CPU_COMPILE_INDICES_H
#define TN_CPU_COMPILE_INDICES_H

#include "backends/cpu/compile/tokens.h"

#define TN_CPU_INDEX_ACROSS "__tenon_index_across"     /* .y or .z */
#define TN_CPU_INDEX_GLOBAL "__tenon_index_global"     /* part of the global index */
#define TN_CPU_INDEX_FROM_ONE "__tenon_index_from_one" /* the same, with 1 added, as a stencil skips its edge */
#define TN_CPU_INDEX_STRIDED "__tenon_index_strided"   /* the same, as the start of a loop of strided.h */

/* For blockIdx.x * WIDTH + threadIdx.x, which is the global index in blocks of that width. It takes the width. */
#define TN_CPU_INDEX_TILED "__tenon_index_tiled"

/* Marks from `first` on. If memory runs out, `tokens->owned` says so. */
void tn_cpu_mark_indices(tn_tokens *tokens, tn_token *first, bool is_for_clang);

/* Each returns the token after the expression at `token`, or NULL if it is not that expression. */
tn_token *tn_cpu_match_global_index(tn_token *token);
tn_token *tn_cpu_match_grid_stride(tn_token *token); /* blockDim.x * gridDim.x */
tn_token *tn_cpu_match_index_type(tn_token *token);  /* an integer type of at least 32 bits */

#endif
