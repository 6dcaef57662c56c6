/* Lets Clang take two things that NVIDIA's compilers take:
 *
 * - an asm that names a register as %laneid, where Clang wants %%laneid;
 * - a __shared__ variable whose type has a constructor, which a GPU never runs.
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

/* Whether Clang's output has an error of a kind that may be repaired. */
bool tn_repair_may_help(const tn_text *log);

/* Repairs the places that `log` names in the preprocessed file. False if that has changed nothing. */
bool tn_repair(const char *path, const tn_text *log);

#endif
