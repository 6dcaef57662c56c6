/* Lets an asm name a register as %laneid, which NVIDIA's compilers take, where Clang wants %%laneid.
 *
 * Clang refuses such a source, and says where. The sign is then doubled at those places of the preprocessed source, in
 * which no macro hides them. Only a source that needs it pays for this. */
#ifndef TN_CPU_COMPILE_ESCAPES_H
#define TN_CPU_COMPILE_ESCAPES_H

#include "support/text.h"

#define TN_CPU_PREPROCESSED_FILE "preprocessed"

/* With these, Clang reports every asm, by the lines of the file itself. */
#define TN_CPU_ESCAPE_FLAGS "-fsyntax-only -w -ferror-limit=0 -Xclang -fno-diagnostics-use-presumed-location"

/* One is enough, but for an asm with a line marker between its strings, or with several raw strings. */
enum { TN_CPU_ESCAPE_ROUNDS = 16 };

/* Whether Clang's output is about a percent sign in an asm. */
bool tn_cpu_blames_escape(const tn_text *log);

/* Mends the places that `log` names in the folder's preprocessed file. False if that has changed nothing. */
bool tn_cpu_mend_escapes(const char *folder, const tn_text *log);

#endif
