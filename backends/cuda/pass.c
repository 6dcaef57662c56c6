/* One pass of a source through NVRTC, which runs in the program tenon-nvrtc. */
#include "backends/common/workspace.h"
#include "backends/cuda/compile.h"

static void add_options(const tn_cuda_session *session, tn_strings *request) {
  /* As on the CPU, __device__ may be left out. */
  static const char *const always[] = {"--std=c++17", "--device-as-default-execution-space", "--device-int128",
                                       "--disable-warnings", "--define-macro=TENON_BACKEND_CUDA=1"};
  const tenon_compile_job *job = session->rtc.job;
  for (size_t i = 0; i < TN_COUNT(always); i++) TN_RTC_ADD_OPTION(request, "%s", always[i]);
  TN_RTC_ADD_OPTION(request, "--gpu-architecture=%s", job->target);
  if (job->fast_math) TN_RTC_ADD_OPTION(request, "%s", "--use_fast_math");
  if (job->no_fma) TN_RTC_ADD_OPTION(request, "%s", "--fmad=false");

  TN_RTC_ADD_OPTION(request, "--include-path=%s", session->rtc.workspace);
  for (const char *const *folder = job->include_dirs; *folder; folder++)
    TN_RTC_ADD_OPTION(request, "--include-path=%s", *folder);
  if (!*session->toolkit.headers) return;
  TN_RTC_ADD_OPTION(request, "--include-path=%s", session->toolkit.headers);
  TN_RTC_ADD_OPTION(request, "--include-path=%s/cccl", session->toolkit.headers);
}

/* NVRTC looks for the source's quoted includes beside the path that it is given. */
tenon_status tn_cuda_run_pass(const tn_cuda_session *session, tn_cuda_pass pass, tn_rtc_output *output) {
  const tenon_compile_job *job = session->rtc.job;
  tn_strings request = {0};
  tn_rtc_begin_request(&session->rtc, &request);
  tn_strings_add(&request, "%s/tenon_source.cu", job->directory ? job->directory : session->rtc.workspace);
  tn_rtc_add_defines(job, &request);
  tn_add_named_source(&request, job->name, job->text);
  tn_strings_add(&request, "\n%s\n", pass.appendix ? pass.appendix : "");
  add_options(session, &request);
  if (pass.check_only) tn_strings_add(&request, "%c", TN_RTC_CHECK_ONLY);
  if (pass.expressions && pass.expressions->bytes) {
    TN_RTC_ADD_OPTION(&request, "--pre-include=%s/tenon/signature.cuh", session->rtc.workspace);
  }
  return tn_rtc_run(&session->rtc, &request, pass.expressions, output);
}
