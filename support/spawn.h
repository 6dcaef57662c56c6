/* Running a compiler in a temporary folder, so that neither outlives this process, however it ends.
 *
 * A library may install no signal handler. So each folder has a guard: a shell that leads a process group of its own,
 * and reads a pipe from this process. Compilers join its group. At the pipe's end it stops them and removes the folder.
 * A function that returns int returns 0 or an errno value. */
#ifndef TN_SUPPORT_SPAWN_H
#define TN_SUPPORT_SPAWN_H

#include <sys/types.h>

#include "support/text.h"

typedef struct {
  pid_t process; /* 0 if there is none, as on a machine without a shell */
  int pipe;
} tn_guard;

tn_guard tn_guard_start(const char *folder);

/* Ends the guard, and any program that is left, and leaves the folder alone. */
void tn_guard_stop(tn_guard *guard);

typedef struct {
  char *const *arguments, *const *environment; /* the first argument is the program's path */
  const char *directory;
  double deadline_seconds;
} tn_command_line;

typedef struct {
  int status;  /* of waitpid; 0 if the application has reaped the program itself */
  tn_text log; /* the start of what it printed; the caller frees it, whatever is returned */
} tn_outcome;

/* ETIMEDOUT if it was stopped at the deadline. Any other error is from starting it. */
int tn_run_guarded(const tn_guard *guard, const tn_command_line *command, tn_outcome *outcome);

/* ENOSPC, EDQUOT or EFBIG if a program that failed says that it could not write for that reason; else 0. */
int tn_outcome_write_error(const tn_outcome *outcome);

#endif
