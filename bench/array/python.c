/* The times of the peers that peers.py runs. */
#include "bench/array/python.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/common/bench.h"

enum { LINE_BYTES = 256 };

void python_run(char *const *arguments, tn_text *times) {
  int ends[2];
  if (pipe(ends) != 0) bench_die("cannot make a pipe");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  pid_t child = 0;
  int error = posix_spawnp(&child, arguments[0], &actions, NULL, arguments, environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);

  char piece[LINE_BYTES];
  for (ssize_t bytes = 0; (bytes = read(ends[0], piece, sizeof piece)) > 0;)
    tn_text_add_bytes(times, piece, (size_t)bytes);
  close(ends[0]);
  int status = 0;
  if (error) {
    printf("CuPy and PyTorch: skipped (%s: %s)\n", arguments[0], strerror(error));
  } else if (waitpid(child, &status, 0) < 0 || status != 0) {
    bench_die("%s failed", arguments[1]);
  }
}

double python_seconds(const tn_text *times, const char *peer, const char *operation, const char *type, size_t count) {
  char start[LINE_BYTES];
  (void)snprintf(start, sizeof start, "%s %s %s %zu ", peer, operation, type, count);
  const char *line = strstr(tn_text_string(times), start);
  return line ? strtod(line + strlen(start), NULL) : 0;
}
