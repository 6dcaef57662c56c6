/* Finds the system's C++ compiler, and runs it. */
#ifndef TN_CPU_COMPILE_COMPILER_H
#define TN_CPU_COMPILE_COMPILER_H

#include <limits.h>

#include "backends/cpu/services.h"
#include "support/spawn.h"
#include "support/text.h"

/* Sets `path`, which is absolute. `identity`, if not NULL, gets text that changes when the program does. */
bool tn_cpu_compiler_find(const tenon_settings *settings, char path[PATH_MAX], char identity[TENON_IDENTITY_BYTES]);

/* The system's `ld`, likewise. */
bool tn_cpu_linker_find(char path[PATH_MAX]);

/* By its file's name, for a flag that only saves time. The preprocessor gives the real answer. */
bool tn_cpu_compiler_is_surely_gcc(const char *path);

/* The failure for a compiler that was not found. */
tenon_status tn_cpu_compiler_missing(const tenon_settings *settings);

/* A command is a tn_text of arguments, each with its NUL, the first of which is the program. */
void tn_cpu_command_add(tn_text *command, const char *argument);
void tn_cpu_command_add_words(tn_text *command, const char *words);

typedef struct {
  const char *directory; /* where it runs */
  const char *output;    /* the file that it makes there */
  double deadline_seconds, timeout_seconds;
  const tn_guard *guard;
  tn_text *warnings; /* gets what a run that succeeds says; may be NULL */
} tn_cpu_run;

/* Appends the output file to `product`. A run that makes none is TENON_ERR_COMPILE, with what the compiler said. */
tenon_status tn_cpu_compiler_run(const tn_text *command, const tn_cpu_run *run, tn_text *product);

#endif
