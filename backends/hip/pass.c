/* One pass of a source through hipRTC, which runs in the program tenon-hiprtc. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "backends/common/workspace.h"
#include "backends/hip/session.h"
#include "support/embedded.h"

/* A compiler looks for a quoted include beside the source first. From this deep, "../../x.h" stays in the workspace. */
#define SOURCE_PATH "tenon-source/s/s/s/s/s/s/s/source"
#define DIALECT "tenon-dialect/"
#define DEVICE_BY_DEFAULT "clang force_cuda_host_device"

extern const tn_embedded tn_hip_dialect;

/* Two strings for each: its name and its text. The libraries' functions have no qualifiers. As system headers, the
 * files cause no warning, nor do their macros in a source. */
static void list_dialect(tn_strings *dialect) {
  for (const tenon_header *file = tn_hip_dialect.files; file->name; file++) {
    tn_strings_add(dialect, DIALECT "%s", file->name);
    tn_text_add(dialect, "#pragma clang system_header\n");
    if (tn_starts_with(file->name, "include/")) {
      tn_strings_add(dialect, "#pragma " DEVICE_BY_DEFAULT " begin\n#line 1\n%s#pragma " DEVICE_BY_DEFAULT " end",
                     file->text);
    } else {
      tn_strings_add(dialect, "#line 1\n%s", file->text);
    }
  }
}

static int write_files(tn_rtc_session *session, const char *source, const tn_strings *dialect) {
  const tenon_compile_job *job = session->job;
  tenon_header *files = calloc(1 + tn_hip_dialect.count + job->header_count, sizeof *files);
  if (!files) return ENOMEM;
  size_t count = 0;
  files[count++] = (tenon_header){SOURCE_PATH, source};
  for (const char *name, *text = NULL; (name = tn_strings_next(dialect, text));) {
    text = tn_strings_next(dialect, name);
    files[count++] = (tenon_header){name, text};
  }
  for (size_t i = 0; i < job->header_count; i++) files[count++] = job->headers[i];
  int error = tn_workspace_create(files, count, &session->workspace);
  free(files);
  return error;
}

tenon_status tn_hip_make_workspace(tn_rtc_session *session) {
  tn_text source = {0};
  tn_strings dialect = {0};
  list_dialect(&dialect);
  tn_rtc_add_defines(session->job, &source);
  tn_text_add(&source, "#include <" DIALECT "language/assert.cuh>\n");
  tn_text_add(&source, "#include <" DIALECT "language/short_types.cuh>\n");
  tn_text_add(&source, "#include <" DIALECT "language/legacy_warp.cuh>\n");
  tn_add_named_source(&source, session->job->name, session->job->text);
  int error = source.failed || dialect.failed ? ENOMEM : write_files(session, source.data, &dialect);
  tn_text_free(&dialect);
  tn_text_free(&source);
  return error ? tn_rtc_fail_to_write(session, error) : TENON_OK;
}

static void add_options(const tn_rtc_session *session, tn_strings *request) {
  /* Kernels pun types freely, and NVRTC lets an initializer narrow. signatures.c reads the DWARF, whose
   * lines also serve a profiler. */
  static const char *const always[] = {"--hiprtc-no-builtin-header",
                                       "-std=c++17",
                                       "-nostdinc",
                                       "-Wall",
                                       "-Wno-unknown-pragmas",
                                       "-fno-exceptions",
                                       "-fno-rtti",
                                       "-fno-strict-aliasing",
                                       "-Wno-c++11-narrowing",
                                       "-Wno-register",
                                       "-fno-color-diagnostics",
                                       "-gdwarf-4",
                                       "-fstandalone-debug"};
  static const char *const fast_math[] = {"-D__TENON_FAST_MATH", "-fgpu-flush-denormals-to-zero",
                                          "-fno-hip-fp32-correctly-rounded-divide-sqrt"};
  const tenon_compile_job *job = session->job;
  for (size_t i = 0; i < TN_COUNT(always); i++) TN_RTC_ADD_OPTION(request, "%s", always[i]);
  for (size_t i = 0; job->fast_math && i < TN_COUNT(fast_math); i++) TN_RTC_ADD_OPTION(request, "%s", fast_math[i]);
  if (job->no_fma) TN_RTC_ADD_OPTION(request, "%s", "-ffp-contract=off");
  TN_RTC_ADD_OPTION(request, "--offload-arch=%s", job->target);

  if (job->directory) TN_RTC_ADD_OPTION(request, "-iquote%s", job->directory);
  TN_RTC_ADD_OPTION(request, "-I%s", session->workspace.path);
  for (const char *const *folder = job->include_dirs; *folder; folder++) TN_RTC_ADD_OPTION(request, "-I%s", *folder);
  TN_RTC_ADD_OPTION(request, "-I%s/" DIALECT "include", session->workspace.path);
}

static tenon_status run(const tn_rtc_session *session, bool device_by_default, const tn_strings *expressions,
                        tn_rtc_output *output) {
  tn_strings request = {0};
  tn_rtc_begin_request(session, &request);
  tn_strings_add(&request, "tenon_source.cu");
  tn_text_printf(&request, "#include <" DIALECT "main.cuh>\n%s\n",
                 device_by_default ? "#pragma " DEVICE_BY_DEFAULT " begin" : "");
  tn_strings_add(&request, "#include <" SOURCE_PATH ">\n#line 1 \"--kernel\"\n");
  add_options(session, &request);
  return tn_rtc_run(session, &request, expressions, output);
}

/* While functions are __device__ by default, clang lets no kernel be declared twice. Such a source goes without. */
tenon_status tn_hip_run_pass(const tn_rtc_session *session, const tn_strings *expressions, tn_rtc_output *output) {
  tenon_status status = run(session, true, expressions, output);
  if (status != TENON_OK || output->accepted || !strstr(output->log, "' attributes are not compatible")) return status;
  tn_text_free(&output->reply);
  return run(session, false, expressions, output);
}
