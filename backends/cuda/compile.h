/* One job's passes through NVRTC, and the kernels that they find. */
#ifndef TN_BACKENDS_CUDA_COMPILE_H
#define TN_BACKENDS_CUDA_COMPILE_H

#include "backends/cuda/exchange.h"
#include "backends/cuda/toolkit.h"

typedef struct {
  const tenon_compile_job *job;
  tenon_product *product;
  tn_cuda_toolkit toolkit;
  char *workspace; /* holds the job's headers */
  double deadline_seconds;
} tn_cuda_session;

typedef struct {
  bool check_only;               /* stop before making code */
  const char *appendix;          /* follows the source; may be NULL */
  const tn_strings *expressions; /* may use <tenon/signature.cuh>; may be NULL */
} tn_cuda_pass;

typedef struct {
  tn_strings reply; /* holds the rest; the caller frees it, whatever the pass returned */
  bool accepted;
  char *log; /* in the reply, a symbol for each expression follows it */
  const char *image;
  size_t image_bytes;
} tn_nvrtc_output;

/* A source that NVRTC rejects is not a failure. */
tenon_status tn_cuda_run_pass(const tn_cuda_session *session, tn_cuda_pass pass, tn_nvrtc_output *output);

/* Reports an errno value from writing to the workspace. */
tenon_status tn_cuda_fail_to_write(int error);

/* Adds the expression whose symbol spells the parameters of the function that `address` points to. */
void tn_cuda_add_probe(tn_strings *expressions, const char *address);

/* Emits a kernel, with the parameters that the symbol of its probe spells. */
tenon_status tn_cuda_emit_probed(const tn_cuda_session *session, tenon_kernel_record record, const char *probe_symbol);

/* Emits kernels that are not instances of a template, asking the compiler whatever their symbols do not tell. */
tenon_status tn_cuda_emit_kernels(const tn_cuda_session *session, const tn_strings *symbols);

#endif
