/* One pass of a source through NVRTC, which runs in the program tenon-nvrtc. */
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

#include "backends/common/workspace.h"
#include "backends/cuda/compile.h"
#include "support/clock.h"
#include "support/file.h"

#define PROGRAM "tenon-nvrtc"
#define LOADER_PATH "LD_LIBRARY_PATH="

#define add_option(request, format, ...) tn_strings_add(request, "%c" format, TN_NVRTC_OPTION, __VA_ARGS__)

static void add_options(const tn_cuda_session *session, tn_strings *request) {
  /* As on the CPU, __device__ may be left out. */
  static const char *const always[] = {"--std=c++17", "--device-as-default-execution-space", "--device-int128",
                                       "--disable-warnings", "--define-macro=TENON_BACKEND_CUDA=1"};
  const tenon_compile_job *job = session->job;
  for (size_t i = 0; i < TN_COUNT(always); i++) add_option(request, "%s", always[i]);
  add_option(request, "--gpu-architecture=%s", job->target);
  if (job->fast_math) add_option(request, "%s", "--use_fast_math");
  if (job->no_fma) add_option(request, "%s", "--fmad=false");

  add_option(request, "--include-path=%s", session->workspace);
  for (const char *const *folder = job->include_dirs; *folder; folder++)
    add_option(request, "--include-path=%s", *folder);
  if (!*session->toolkit.headers) return;
  add_option(request, "--include-path=%s", session->toolkit.headers);
  add_option(request, "--include-path=%s/cccl", session->toolkit.headers);
}

static void add_expressions(const tn_cuda_session *session, const tn_strings *expressions, tn_strings *request) {
  request->failed |= expressions->failed;
  if (expressions->bytes) add_option(request, "--pre-include=%s/tenon/signature.cuh", session->workspace);
  for (const char *expression = NULL; (expression = tn_strings_next(expressions, expression));) {
    tn_strings_add(request, "%c%s", TN_NVRTC_EXPRESSION, expression);
  }
}

/* As lines of the source: an option would also act on NVRTC's own header, which uses names such as T. */
static void add_defines(const tenon_compile_job *job, tn_strings *request) {
  for (const char *const *define = job->defines; *define; define++) {
    int name_bytes = (int)strcspn(*define, "=");
    tn_text_printf(request, "#define %.*s %s\n\n", name_bytes, *define, *define + name_bytes + 1);
  }
}

/* NVRTC looks for the source's quoted includes beside the path that it is given. */
static int write_request(const tn_cuda_session *session, tn_cuda_pass pass, const char *path) {
  const tenon_compile_job *job = session->job;
  const double microseconds_per_second = 1e6;
  long long microseconds = (long long)((session->deadline_seconds - tn_now_seconds()) * microseconds_per_second);

  tn_strings request = {0};
  tn_strings_add(&request, "%s", session->toolkit.library);
  tn_strings_add(&request, "%lld", microseconds > 0 ? microseconds + 1 : 1);
  tn_strings_add(&request, "%s/tenon_source.cu", job->directory ? job->directory : session->workspace);
  add_defines(job, &request);
  tn_add_named_source(&request, job->name, job->text);
  tn_strings_add(&request, "\n%s\n", pass.appendix ? pass.appendix : "");
  add_options(session, &request);
  if (pass.check_only) tn_strings_add(&request, "%c", TN_NVRTC_CHECK_ONLY);
  if (pass.expressions) add_expressions(session, pass.expressions, &request);
  int error = tn_strings_write(&request, path);
  tn_text_free(&request);
  return error;
}

/* Beside the plugin; in a build tree, one folder up; or else where `make install` puts it. */
static void find_program(char path[PATH_MAX]) {
  Dl_info info;
  char plugin[PATH_MAX];
  if (dladdr((const void *)&tn_cuda_services, &info) && realpath(info.dli_fname, plugin)) {
    *strrchr(plugin, '/') = 0;
    const char *up = tn_ends_with(plugin, "/.libs") ? "/.." : "";
    if (snprintf(path, PATH_MAX, "%s%s/" PROGRAM, plugin, up) < PATH_MAX && access(path, X_OK) == 0) return;
  }
  (void)snprintf(path, PATH_MAX, "%s/" PROGRAM, TN_PLUGIN_DIR);
}

/* The rest of the environment stays behind: NVRTC reads flags from it, which the cache's key does not cover. */
static char *loader_path_variable(void) {
  char **variable = environ;
  while (variable && *variable && !tn_starts_with(*variable, LOADER_PATH)) variable++;
  return variable ? *variable : NULL;
}

/* The program's timer needs SIGALRM as it is by default. */
static int start(char *const *arguments, pid_t *child) {
  char *environment[] = {loader_path_variable(), NULL};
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
static tenon_status run(char *request_path, char *reply_path) {
  char program[PATH_MAX];
  find_program(program);
  pid_t child = 0;
  int error = start((char *const[]){program, request_path, reply_path, NULL}, &child);
  if (error == ENOMEM) return tn_cuda_out_of_memory();
  if (error) {
    return tn_cuda_fail(TENON_ERR_COMPILE,
                        "cannot start " PROGRAM ", which belongs beside the CUDA plugin or at %s: %s; reinstall Tenon",
                        program, strerror(error));
  }
  while (waitpid(child, NULL, 0) < 0 && errno == EINTR) continue;
  return TENON_OK;
}

static tenon_status explain_silence(const tn_cuda_session *session) {
  const tenon_compile_job *job = session->job;
  if (tn_now_seconds() < session->deadline_seconds) {
    return tn_cuda_fail(TENON_ERR_COMPILE,
                        "NVRTC gave no answer for %s: it crashed or was killed, or memory or TMPDIR is full",
                        job->name);
  }
  return tn_cuda_fail(TENON_ERR_TIMEOUT,
                      "NVRTC was stopped at its time limit of %g seconds; simplify %s, or raise compile_timeout",
                      job->timeout_seconds, job->name);
}

static tenon_status read_reply(const tn_cuda_session *session, tn_cuda_pass pass, const char *path,
                               tn_nvrtc_output *output) {
  tn_strings *reply = &output->reply;
  int error = tn_file_read(path, TN_NVRTC_FILE_LIMIT_BYTES, reply);
  unlink(path);
  if (error == ENOMEM) return tn_cuda_out_of_memory();
  const char *last = error || !reply->bytes ? NULL : tn_strings_next(reply, reply->data);
  if (!last) return explain_silence(session);
  output->log = reply->data + (last - reply->data);
  if (strcmp(reply->data, TN_NVRTC_BROKEN) == 0) {
    return tn_cuda_fail(TENON_ERR_COMPILE, "NVRTC, %s, is broken (%s); reinstall the CUDA toolkit",
                        session->toolkit.library, output->log);
  }
  output->accepted = strcmp(reply->data, TN_NVRTC_ACCEPTED) == 0;
  if (!output->accepted) return TENON_OK;

  for (const char *expression = NULL;
       last && pass.expressions && (expression = tn_strings_next(pass.expressions, expression));) {
    last = tn_strings_next(reply, last);
  }
  if (!last) return explain_silence(session);
  output->image = tn_strings_next(reply, last);
  output->image_bytes = output->image ? reply->bytes - (size_t)(output->image - reply->data) : 0;
  return TENON_OK;
}

tenon_status tn_cuda_fail_to_write(int error) {
  if (error == ENOMEM) return tn_cuda_out_of_memory();
  return tn_cuda_fail(TENON_ERR_IO,
                      "cannot write NVRTC's input to a temporary folder: %s; set TMPDIR to a folder with room",
                      strerror(error));
}

tenon_status tn_cuda_run_pass(const tn_cuda_session *session, tn_cuda_pass pass, tn_nvrtc_output *output) {
  *output = (tn_nvrtc_output){0};
  char request_path[PATH_MAX];
  char reply_path[PATH_MAX];
  (void)snprintf(request_path, sizeof request_path, "%s/tenon_request", session->workspace);
  (void)snprintf(reply_path, sizeof reply_path, "%s/tenon_reply", session->workspace);

  int error = write_request(session, pass, request_path);
  if (error) return tn_cuda_fail_to_write(error);
  tenon_status status = run(request_path, reply_path);
  return status == TENON_OK ? read_reply(session, pass, reply_path, output) : status;
}
