/* Finds the programs that compile a kernel, and runs them. */
#ifndef TN_CPU_COMPILE_COMPILER_H
#define TN_CPU_COMPILE_COMPILER_H

#include <limits.h>

#include "backends/cpu/services.h"
#include "support/cccl.h"
#include "support/spawn.h"
#include "support/text.h"

enum { TN_CPU_OLDEST_CLANG = 18 };

/* Absolute paths. */
typedef struct {
  char clang[PATH_MAX], helper[PATH_MAX], linker[PATH_MAX];
} tn_cpu_programs;

/* Fails with what is missing, and how to get it. */
tenon_status tn_cpu_programs_find(const tenon_settings *settings, tn_cpu_programs *programs);

/* Text that changes when Clang does; "" if any of the programs is missing. */
void tn_cpu_programs_identify(const tenon_settings *settings, char identity[TENON_IDENTITY_BYTES]);

/* A command is a tn_text of arguments, each with its NUL, the first of which is the program. */
void tn_cpu_command_add(tn_text *command, const char *argument);
void tn_cpu_command_add_words(tn_text *command, const char *words);

typedef struct {
  const char *directory; /* where it runs */
  const char *output;    /* the file that it makes there */
  double deadline_seconds, timeout_seconds;
  const tn_guard *guard;
  tn_text *warnings; /* gets what a run that succeeds says; may be NULL */
  tn_text *log;      /* gets what any run says, as it was said; may be NULL */
  const tn_cccl *cccl;
} tn_cpu_run;

/* Appends the output file to `product`, if that is not NULL. A run that makes none is TENON_ERR_COMPILE, with what the
 * compiler said. */
tenon_status tn_cpu_compiler_run(const tn_text *command, const tn_cpu_run *run, tn_text *product);

/* The same, but a failure only leaves `product` empty. */
void tn_cpu_compiler_ask(const tn_text *command, const tn_cpu_run *run, tn_text *product);

#endif
