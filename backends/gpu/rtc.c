/* One pass of a source through a run-time compiler, which runs in a program of its own. */
#include "backends/gpu/rtc.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "backends/common/helper.h"
#include "support/clock.h"
#include "support/file.h"

#define LOADER_PATH "LD_LIBRARY_PATH="
#define REQUEST_NAME "tenon_request"
#define REPLY_NAME "tenon_reply"

/* Core returns the status it is given; naming it again lets analysers see that. */
#define fail(session, status, ...) ((session)->services->fail(status, __VA_ARGS__), (tenon_status)(status))
#define out_of_memory(session) fail(session, TENON_ERR_NO_MEMORY, "the host is out of memory")

void tn_rtc_begin_request(const tn_rtc_session *session, tn_strings *request) {
  tn_strings_add(request, "%s", session->library);
}

void tn_rtc_add_defines(const tenon_compile_job *job, tn_text *source) {
  for (const char *const *define = job->defines; *define; define++) {
    int name_bytes = (int)strcspn(*define, "=");
    tn_text_printf(source, "#define %.*s %s\n\n", name_bytes, *define, *define + name_bytes + 1);
  }
}

/* The rest of the environment stays behind: compilers read flags from it, which the cache's key does not cover. */
static char *loader_path_variable(void) {
  char **variable = environ;
  while (variable && *variable && !tn_starts_with(*variable, LOADER_PATH)) variable++;
  return variable ? *variable : NULL;
}

/* An application that reaps children itself takes the exit status, so the reply alone says how it went. */
static tenon_status run(const tn_rtc_session *session) {
  const char *name = session->compiler->program;
  char *program = tn_find_helper(session->services->setting_text(session->settings, "helper_dir"), name);
  const tn_command_line command = {(char *const[]){program, (char *)REQUEST_NAME, (char *)REPLY_NAME, NULL},
                                   (char *const[]){(char *)"TMPDIR=.", loader_path_variable(), NULL},
                                   session->workspace.path, session->deadline_seconds};
  tn_outcome outcome = {0};
  const int error = program ? tn_run_guarded(&session->workspace.guard, &command, &outcome) : ENOMEM;
  const int write_error = error ? 0 : tn_outcome_write_error(&outcome);
  tenon_status status = write_error ? tn_rtc_fail_to_write(session, write_error) : TENON_OK;
  if (error == ENOMEM) {
    status = out_of_memory(session);
  } else if (error && error != ETIMEDOUT) {
    status = fail(session, TENON_ERR_COMPILE,
                  "cannot start %s, which belongs beside the plugin or at %s: %s; reinstall Tenon, or set helper_dir",
                  name, program, strerror(error));
  }
  tn_text_free(&outcome.log);
  free(program);
  return status;
}

static tenon_status explain_silence(const tn_rtc_session *session) {
  const tenon_compile_job *job = session->job;
  const char *name = session->compiler->name;
  if (tn_now_seconds() < session->deadline_seconds) {
    return fail(session, TENON_ERR_COMPILE,
                "%s gave no answer for %s: it crashed or was killed, memory is full, or it does not know %s", name,
                job->name, job->target);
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
  return fail(session, TENON_ERR_IO, "cannot write %s's files to a temporary folder: %s; see TMPDIR and ulimit -f",
              session->compiler->name, strerror(error));
}

tenon_status tn_rtc_run(const tn_rtc_session *session, tn_strings *request, const tn_strings *expressions,
                        tn_rtc_output *output) {
  *output = (tn_rtc_output){0};
  char path[TN_TEMPORARY_PATH_BYTES + sizeof "/" REQUEST_NAME];
  (void)snprintf(path, sizeof path, "%s/" REQUEST_NAME, session->workspace.path);
  request->failed |= expressions && expressions->failed;
  for (const char *expression = NULL; expressions && (expression = tn_strings_next(expressions, expression));) {
    tn_strings_add(request, "%c%s", TN_RTC_EXPRESSION, expression);
  }
  int error = tn_strings_write(request, path);
  tn_text_free(request);
  if (error) return tn_rtc_fail_to_write(session, error);
  tenon_status status = run(session);
  (void)snprintf(path, sizeof path, "%s/" REPLY_NAME, session->workspace.path);
  return status == TENON_OK ? read_reply(session, expressions, path, output) : status;
}
