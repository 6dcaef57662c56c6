/* One pass of a source through NVRTC, which runs in the program tenon-nvrtc. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "backends/common/workspace.h"
#include "backends/cuda/session.h"
#include "support/embedded.h"

#define DIALECT "tenon-dialect"

/* Before this release, CUB includes the host's C++ library. */
enum { FIRST_WITH_CUB = TN_CUDA_RELEASE(12, 5) };

/* The files of dialect/, each of which says what it makes up for. The common dialect's language/ comes before every
 * source, and include/ is the HIP backend's CUB. */
static const struct {
  const char *name;
  int mended_in; /* the first release that does without it */
  bool is_for_toolkits_cub;
} repairs[] = {{"pow.cuh", TN_CUDA_RELEASE(12, 2), false},
               {"cuda/std/cmath", TN_CUDA_RELEASE(12, 9), false},
               {"cuda/std/complex", TN_CUDA_RELEASE(12, 9), false},
               {"cuda/functional", TN_CUDA_RELEASE(12, 9), false},
               {"thrust/type_traits/integer_sequence.h", TN_CUDA_RELEASE(12, 9), true},
               {"cub/config.cuh", TN_CUDA_RELEASE(13, 0), true}};

extern const tn_embedded tn_cuda_dialect;

bool tn_cuda_uses_own_cub(const tn_cuda_toolkit *toolkit) {
  return toolkit->release < FIRST_WITH_CUB || !toolkit->has_cub;
}

static bool is_needed(const tn_cuda_toolkit *toolkit, const char *name) {
  const bool own_cub = tn_cuda_uses_own_cub(toolkit);
  if (own_cub && strcmp(name, "cuda/functional") == 0) return true;
  for (size_t i = 0; i < TN_COUNT(repairs); i++) {
    if (strcmp(name, repairs[i].name) != 0) continue;
    return toolkit->release < repairs[i].mended_in && !(repairs[i].is_for_toolkits_cub && own_cub);
  }
  return own_cub || tn_starts_with(name, "language/");
}

/* Headers go to NVRTC as files: it looks for the quoted includes of one in memory in the working directory. */
tenon_status tn_cuda_make_workspace(tn_cuda_session *session) {
  const tenon_compile_job *job = session->rtc.job;
  tenon_header *files = calloc(job->header_count + tn_cuda_dialect.count, sizeof *files);
  if (!files) return tn_cuda_out_of_memory();
  size_t count = 0;
  for (; count < job->header_count; count++) files[count] = job->headers[count];

  int error = 0;
  for (const tenon_header *file = tn_cuda_dialect.files; file->name && !error; file++) {
    if (!is_needed(session->toolkit, file->name)) continue;
    files[count] = (tenon_header){tn_format(DIALECT "/%s", file->name), file->text};
    if (!files[count++].name) error = ENOMEM;
  }
  if (!error) error = tn_workspace_create(files, count, &session->rtc.workspace);
  while (count > job->header_count) free((char *)files[--count].name);
  free(files);
  return error ? tn_rtc_fail_to_write(&session->rtc, error) : TENON_OK;
}

static void add_options(const tn_cuda_session *session, tn_strings *request) {
  /* As on the CPU, __device__ may be left out. */
  static const char *const always[] = {"--std=c++17", "--device-as-default-execution-space", "--device-int128",
                                       "--define-macro=TENON_BACKEND_CUDA=1"};
  const tenon_compile_job *job = session->rtc.job;
  for (size_t i = 0; i < TN_COUNT(always); i++) TN_RTC_ADD_OPTION(request, "%s", always[i]);
  TN_RTC_ADD_OPTION(request, "--gpu-architecture=%s", job->target);
  if (job->fast_math) TN_RTC_ADD_OPTION(request, "%s", "--use_fast_math");
  if (job->no_fma) TN_RTC_ADD_OPTION(request, "%s", "--fmad=false");
  if (tn_cuda_services->size > offsetof(tenon_services, emit_warnings) && job->line_info)
    TN_RTC_ADD_OPTION(request, "%s", "--generate-line-info");

  TN_RTC_ADD_OPTION(request, "--include-path=%s", session->rtc.workspace.path);
  for (const char *const *folder = job->include_dirs; *folder; folder++)
    TN_RTC_ADD_OPTION(request, "--include-path=%s", *folder);
  TN_RTC_ADD_OPTION(request, "--include-path=%s/" DIALECT, session->rtc.workspace.path);
  TN_RTC_ADD_OPTION(request, "--include-path=%s/" DIALECT "/include", session->rtc.workspace.path);
  for (const char *folder = NULL; (folder = tn_strings_next(&session->toolkit->header_folders, folder));)
    TN_RTC_ADD_OPTION(request, "--include-path=%s", folder);
  if (is_needed(session->toolkit, "pow.cuh"))
    TN_RTC_ADD_OPTION(request, "--pre-include=%s/" DIALECT "/pow.cuh", session->rtc.workspace.path);
}

/* NVRTC looks for the source's quoted includes beside the path that it is given. */
tenon_status tn_cuda_run_pass(const tn_cuda_session *session, tn_cuda_pass pass, tn_rtc_output *output) {
  const tenon_compile_job *job = session->rtc.job;
  tn_strings request = {0};
  tn_rtc_begin_request(&session->rtc, &request);
  tn_strings_add(&request, "%s/tenon_source.cu", job->directory ? job->directory : session->rtc.workspace.path);
  tn_rtc_add_defines(job, &request);
  tn_text_add(&request, "#include <" DIALECT "/language/short_types.cuh>\n");
  tn_text_add(&request, "#include <" DIALECT "/language/legacy_warp.cuh>\n");
  tn_add_named_source(&request, job->name, job->text);
  tn_strings_add(&request, "\n%s\n", pass.appendix ? pass.appendix : "");
  add_options(session, &request);
  if (pass.check_only) {
    tn_strings_add(&request, "%c", TN_RTC_CHECK_ONLY);
    TN_RTC_ADD_OPTION(&request, "%s", "--disable-warnings");
  }
  if (pass.expressions && pass.expressions->bytes) {
    TN_RTC_ADD_OPTION(&request, "--pre-include=%s/tenon/signature.cuh", session->rtc.workspace.path);
  }
  return tn_rtc_run(&session->rtc, &request, pass.expressions, output);
}
