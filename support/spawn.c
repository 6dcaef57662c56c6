/* Running a compiler in a temporary folder, so that neither outlives this process. */
#include "support/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/clock.h"
#include "support/descriptor.h"

enum { LOG_LIMIT_BYTES = 16384, CHUNK_BYTES = 1024, POLL_MILLISECONDS = 20, EXIT_MICROSECONDS = 100 };

/* A scheduler signals every process of the job. A compiler may still be writing as the folder goes. */
static const char GUARD_SCRIPT[] =
    "trap '' HUP INT QUIT TERM USR1 USR2; read -r _; kill -s TERM 0; "
    "for _ in 1 2 3 4 5; do command -p rm -rf -- \"$0\" && break; command -p sleep 1; done; kill -s KILL 0";

static int open_pipe(int ends[2]) {
  if (pipe2(ends, O_CLOEXEC) != 0) return errno;
  for (int i = 0; i < 2; i++) ends[i] = tn_descriptor_adopt(ends[i]);
  if (ends[0] >= 0 && ends[1] >= 0) return 0;
  for (int i = 0; i < 2; i++) {
    if (ends[i] >= 0) close(ends[i]);
  }
  return EMFILE;
}

static int redirect(posix_spawn_file_actions_t *actions, int descriptor, int stream) {
  return descriptor < 0 ? posix_spawn_file_actions_addopen(actions, stream, "/dev/null", O_RDWR, 0)
                        : posix_spawn_file_actions_adddup2(actions, descriptor, stream);
}

/* `input` and `output` may be -1, and `group` 0 for a new one. The program has none of our signal settings. With
 * SIGXFSZ blocked, it says what it could not write and is not just killed. */
static int spawn(const tn_command_line *command, int input, int output, pid_t group, pid_t *child) {
  posix_spawnattr_t attributes;
  sigset_t signals;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
  posix_spawnattr_setpgroup(&attributes, group);
  sigemptyset(&signals);
  sigaddset(&signals, SIGXFSZ);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int error = posix_spawn_file_actions_addchdir_np(&actions, command->directory);
  if (!error) error = redirect(&actions, input, STDIN_FILENO);
  if (!error) error = redirect(&actions, output, STDOUT_FILENO);
  if (!error) error = redirect(&actions, output, STDERR_FILENO);
  if (!error)
    error = posix_spawn(child, command->arguments[0], &actions, &attributes, command->arguments, command->environment);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  return error;
}

static void reap(pid_t child) {
  while (waitpid(child, NULL, 0) < 0 && errno == EINTR) continue;
}

tn_guard tn_guard_start(const char *folder) {
  char *const arguments[] = {(char *)"/bin/sh", (char *)"-c", (char *)GUARD_SCRIPT, (char *)folder, NULL};
  const tn_command_line command = {.arguments = arguments, .environment = (char *const[]){NULL}, .directory = "/"};
  int ends[2];
  if (open_pipe(ends) != 0) return (tn_guard){0};
  tn_guard guard = {.pipe = ends[1]};
  if (spawn(&command, ends[0], -1, 0, &guard.process) != 0) {
    close(ends[1]);
    guard.process = 0;
  }
  close(ends[0]);
  return guard;
}

void tn_guard_stop(tn_guard *guard) {
  if (!guard->process) return;
  kill(-guard->process, SIGKILL);
  reap(guard->process);
  close(guard->pipe);
  guard->process = 0;
}

/* False at the end of the output, or when none has come for a while. */
static bool read_some(int output, int milliseconds, tn_text *log, bool *has_ended) {
  if (*has_ended || poll(&(struct pollfd){.fd = output, .events = POLLIN}, 1, milliseconds) <= 0) return false;
  char chunk[CHUNK_BYTES];
  const ssize_t bytes = read(output, chunk, sizeof chunk);
  *has_ended = bytes == 0;
  if (bytes > 0 && log->bytes < LOG_LIMIT_BYTES) tn_text_add_bytes(log, chunk, (size_t)bytes);
  return bytes > 0;
}

/* The output's end is not waited for: a child of fork in another thread may hold the pipe too. */
static bool await_exit(pid_t child, int output, double deadline_seconds, tn_outcome *outcome) {
  bool has_ended = false;
  while (waitpid(child, &outcome->status, WNOHANG) == 0) {
    if (tn_now_seconds() > deadline_seconds) return false;
    read_some(output, POLL_MILLISECONDS, &outcome->log, &has_ended);
    if (has_ended) usleep(EXIT_MICROSECONDS);
  }
  while (outcome->log.bytes < LOG_LIMIT_BYTES && !outcome->log.failed &&
         read_some(output, 0, &outcome->log, &has_ended))
    continue;
  return true;
}

int tn_run_guarded(const tn_guard *guard, const tn_command_line *command, tn_outcome *outcome) {
  *outcome = (tn_outcome){0};
  int ends[2];
  int error = open_pipe(ends);
  if (error) return error;
  pid_t child = 0;
  error = spawn(command, -1, ends[1], guard->process, &child);
  close(ends[1]);
  if (!error && !await_exit(child, ends[0], command->deadline_seconds, outcome)) {
    kill(guard->process ? -guard->process : -child, SIGKILL);
    reap(child);
    error = ETIMEDOUT;
  }
  close(ends[0]);
  return !error && outcome->log.failed ? ENOMEM : error;
}

int tn_outcome_write_error(const tn_outcome *outcome) {
  static const struct {
    int error;
    const char *text;
  } reasons[] = {{ENOSPC, ": No space left on device"}, {EDQUOT, ": Disk quota exceeded"}, {EFBIG, ": File too large"}};
  for (size_t i = 0; i < TN_COUNT(reasons); i++) {
    if (strstr(tn_text_string(&outcome->log), reasons[i].text)) return reasons[i].error;
  }
  return 0;
}
