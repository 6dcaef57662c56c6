/* Lets Clang take things that NVIDIA's compilers take:
 *
 * - an asm that names a register as %laneid, where Clang wants %%laneid;
 * - a __shared__ variable whose type has a constructor, which a GPU never runs.
 *
 * And in programs:
 *
 * - declarations, specialisations and instantiations of one function that differ in __host__ and __device__;
 * - a __host__ __device__ function that needs the host, and that no kernel calls;
 * - a call of a dependent member template without `template`;
 * - alignas after __shared__, a local `__device__ __shared__`, and a size in `extern __shared__`;
 * - a #pragma unroll that is repeated, or has no loop or no valid count;
 * - a case label after a declaration with an initialiser;
 * - `pointer > 0`, {0} for an array of variable size, and spaces inside <<< and >>>.
 *
 * Clang refuses such a source, and says where. The preprocessed source, in which no macro hides anything, is then
 * changed at those places, and keeps its lines. Only a source that needs it pays for this. */
#ifndef TN_COMPILER_REPAIRS_H
#define TN_COMPILER_REPAIRS_H

#include "support/text.h"

/* With these, Clang reports every place, by the lines of the preprocessed file itself. */
#define TN_REPAIR_FLAGS "-fsyntax-only -w -ferror-limit=0 -Xclang -fno-diagnostics-use-presumed-location"

/* A variable can take two, and so can an asm with a line marker between its strings. */
enum { TN_REPAIR_ROUNDS = 16 };

/* Whether Clang's output about a module has an error of a kind that may be repaired. */
bool tn_repair_may_help(const tn_text *log);

/* Repairs the places that `log` names in the preprocessed file. False if that has changed nothing. */
bool tn_repair(const char *path, const tn_text *log);

#endif
