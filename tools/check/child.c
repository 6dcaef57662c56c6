/* Runs the checked program. A signal that would end the command goes to the program, so that a report still follows. */
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tools/check/parts.h"

enum { SIGNAL_STATUS = 128 };

static int wait_for(pid_t program, const sigset_t *awaited) {
  int status = 0;
  while (waitpid(program, &status, WNOHANG) == 0) {
    siginfo_t sent;
    const int number = sigwaitinfo(awaited, &sent);
    /* What the terminal sends has reached the program too. */
    if (number > 0 && number != SIGCHLD && sent.si_code != SI_KERNEL) kill(program, number);
  }
  return status;
}

int check_run_program(char **arguments) {
  static const int numbers[] = {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM};
  sigset_t awaited;
  sigset_t before;
  sigemptyset(&awaited);
  for (size_t i = 0; i < TN_COUNT(numbers); i++) sigaddset(&awaited, numbers[i]);
  signal(SIGCHLD, SIG_DFL);
  sigprocmask(SIG_BLOCK, &awaited, &before);

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &before);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  pid_t program = 0;
  const int error = posix_spawnp(&program, arguments[0], NULL, &attributes, arguments, environ);
  posix_spawnattr_destroy(&attributes);
  if (error) {
    const bool is_here = !strchr(arguments[0], '/') && access(arguments[0], X_OK) == 0;
    fprintf(stderr, "tenon: cannot run %s: %s%s%s\n", arguments[0], strerror(error), is_here ? "; write ./" : "",
            is_here ? arguments[0] : "");
    return -1;
  }
  /* The signals stay blocked: `timeout` and batch systems send a second one to the whole group. */
  const int status = wait_for(program, &awaited);
  if (!WIFSIGNALED(status)) return WEXITSTATUS(status);
  fprintf(stderr, "tenon check: %s was ended by a signal: %s\n", arguments[0], strsignal(WTERMSIG(status)));
  return SIGNAL_STATUS + WTERMSIG(status);
}
