/* One pass of a source through a run-time compiler, which runs in a program of its own. */
#include "backends/gpu/rtc.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/clock.h"
#include "support/file.h"

#define LOADER_PATH "LD_LIBRARY_PATH="

/* Core returns the status it is given; naming it again lets analysers see that. */
#define fail(session, status, ...) ((session)->services->fail(status, __VA_ARGS__), (tenon_status)(status))
#define out_of_memory(session) fail(session, TENON_ERR_NO_MEMORY, "the host is out of memory")

void tn_rtc_begin_request(const tn_rtc_session *session, tn_strings *request) {
  const double microseconds_per_second = 1e6;
  long long microseconds = (long long)((session->deadline_seconds - tn_now_seconds()) * microseconds_per_second);
  tn_strings_add(request, "%s", session->library);
  tn_strings_add(request, "%lld", microseconds > 0 ? microseconds + 1 : 1);
}

void tn_rtc_add_defines(const tenon_compile_job *job, tn_text *source) {
  for (const char *const *define = job->defines; *define; define++) {
    int name_bytes = (int)strcspn(*define, "=");
    tn_text_printf(source, "#define %.*s %s\n\n", name_bytes, *define, *define + name_bytes + 1);
  }
}

bool tn_rtc_is_repeated(const char *const *list, const char *const *item) {
  while (strcmp(*list, *item) != 0) list++;
  return list != item;
}

bool tn_rtc_is_listed(const char *const *list, const char *name) {
  while (*list && strcmp(*list, name) != 0) list++;
  return *list != NULL;
}

/* Where the settings say; beside the plugin; in a build tree, one folder up; or else where `make install` puts it. */
static void find_program(const tn_rtc_session *session, char path[PATH_MAX]) {
  const char *program = session->compiler->program;
  const char *configured = session->services->setting_text(session->settings, "helper_dir");
  Dl_info info;
  char plugin[PATH_MAX];
  if (!*configured && dladdr(session->compiler, &info) && realpath(info.dli_fname, plugin)) {
    *strrchr(plugin, '/') = 0;
    const char *up = tn_ends_with(plugin, "/.libs") ? "/.." : "";
    if (snprintf(path, PATH_MAX, "%s%s/%s", plugin, up, program) < PATH_MAX && access(path, X_OK) == 0) return;
  }
  (void)snprintf(path, PATH_MAX, "%s/%s", *configured ? configured : TN_PLUGIN_DIR, program);
}

/* The rest of the environment stays behind: compilers read flags from it, which the cache's key does not cover. */
static char *loader_path_variable(void) {
  char **variable = environ;
  while (variable && *variable && !tn_starts_with(*variable, LOADER_PATH)) variable++;
  return variable ? *variable : NULL;
}

/* The program's timer needs SIGALRM as it is by default. */
static int start(const char *workspace, char *const *arguments, pid_t *child) {
  char scratch[PATH_MAX];
  (void)snprintf(scratch, sizeof scratch, "TMPDIR=%s", workspace);
  char *environment[] = {scratch, loader_path_variable(), NULL};
  sigset_t none;
  sigset_t alarm;
  sigemptyset(&none);
  sigemptyset(&alarm);
  sigaddset(&alarm, SIGALRM);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setsigdefault(&attributes, &alarm);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  posix_spawn_file_actions_t silence;
  posix_spawn_file_actions_init(&silence);
  int error = 0;
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO && !error; stream++) {
    error = posix_spawn_file_actions_addopen(&silence, stream, "/dev/null", O_RDWR, 0);
  }
  if (!error) error = posix_spawn(child, arguments[0], &silence, &attributes, arguments, environment);
  posix_spawn_file_actions_destroy(&silence);
  posix_spawnattr_destroy(&attributes);
  return error;
}

/* An application that reaps children itself takes the exit status, so the reply alone says how it went. */
static tenon_status run(const tn_rtc_session *session, char *request_path, char *reply_path) {
  char program[PATH_MAX];
  find_program(session, program);
  pid_t child = 0;
  int error = start(session->workspace, (char *const[]){program, request_path, reply_path, NULL}, &child);
  if (error == ENOMEM) return out_of_memory(session);
  if (error) {
    return fail(session, TENON_ERR_COMPILE,
                "cannot start %s, which belongs beside the plugin or at %s: %s; reinstall Tenon, or set helper_dir",
                session->compiler->program, program, strerror(error));
  }
  while (waitpid(child, NULL, 0) < 0 && errno == EINTR) continue;
  return TENON_OK;
}

static tenon_status explain_silence(const tn_rtc_session *session) {
  const tenon_compile_job *job = session->job;
  const char *name = session->compiler->name;
  if (tn_now_seconds() < session->deadline_seconds) {
    return fail(session, TENON_ERR_COMPILE,
                "%s gave no answer for %s: it crashed or was killed, memory or TMPDIR is full, or it does not know %s",
                name, job->name, job->target);
  }
  return fail(session, TENON_ERR_TIMEOUT,
              "%s was stopped at its time limit of %g seconds; simplify %s, or raise compile_timeout", name,
              job->timeout_seconds, job->name);
}

static tenon_status read_reply(const tn_rtc_session *session, const tn_strings *expressions, const char *path,
                               tn_rtc_output *output) {
  tn_strings *reply = &output->reply;
  int error = tn_file_read(path, TN_RTC_FILE_LIMIT_BYTES, reply);
  unlink(path);
  if (error == ENOMEM) return out_of_memory(session);
  const char *last = error || !reply->bytes ? NULL : tn_strings_next(reply, reply->data);
  if (!last) return explain_silence(session);
  output->log = reply->data + (last - reply->data);
  if (strcmp(reply->data, TN_RTC_BROKEN) == 0) {
    return fail(session, TENON_ERR_COMPILE, "%s, %s, is broken (%s); reinstall %s", session->compiler->name,
                session->library, output->log, session->compiler->package);
  }
  output->accepted = strcmp(reply->data, TN_RTC_ACCEPTED) == 0;
  if (!output->accepted) return TENON_OK;

  for (const char *expression = NULL; last && expressions && (expression = tn_strings_next(expressions, expression));) {
    last = tn_strings_next(reply, last);
  }
  if (!last) return explain_silence(session);
  output->image = tn_strings_next(reply, last);
  output->image_bytes = output->image ? reply->bytes - (size_t)(output->image - reply->data) : 0;
  return TENON_OK;
}

tenon_status tn_rtc_fail_to_write(const tn_rtc_session *session, int error) {
  if (error == ENOMEM) return out_of_memory(session);
  return fail(session, TENON_ERR_IO,
              "cannot write %s's input to a temporary folder: %s; set TMPDIR to a folder with room",
              session->compiler->name, strerror(error));
}

tenon_status tn_rtc_run(const tn_rtc_session *session, tn_strings *request, const tn_strings *expressions,
                        tn_rtc_output *output) {
  *output = (tn_rtc_output){0};
  char request_path[PATH_MAX];
  char reply_path[PATH_MAX];
  (void)snprintf(request_path, sizeof request_path, "%s/tenon_request", session->workspace);
  (void)snprintf(reply_path, sizeof reply_path, "%s/tenon_reply", session->workspace);

  request->failed |= expressions && expressions->failed;
  for (const char *expression = NULL; expressions && (expression = tn_strings_next(expressions, expression));) {
    tn_strings_add(request, "%c%s", TN_RTC_EXPRESSION, expression);
  }
  int error = tn_strings_write(request, request_path);
  tn_text_free(request);
  if (error) return tn_rtc_fail_to_write(session, error);
  tenon_status status = run(session, request_path, reply_path);
  return status == TENON_OK ? read_reply(session, expressions, reply_path, output) : status;
}
