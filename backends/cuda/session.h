/* One job's passes through NVRTC, and the kernels that they find.
 *
 * toolkit.c chooses the NVRTC, and pass.c runs it, with whatever that release lacks. The first pass makes the cubin,
 * whose symbols compile.c reads. signatures.c makes further passes where a symbol does not tell a kernel's parameters.
 */
#ifndef TN_BACKENDS_CUDA_SESSION_H
#define TN_BACKENDS_CUDA_SESSION_H

#include "backends/cuda/toolkit.h"
#include "backends/gpu/rtc.h"

typedef struct {
  tn_rtc_session rtc;
  tenon_product *product;
  const tn_cuda_toolkit *toolkit;
} tn_cuda_session;

typedef struct {
  bool check_only;               /* stop before making code, and give no warnings */
  const char *appendix;          /* follows the source; may be NULL */
  const tn_strings *expressions; /* may use <tenon/signature.cuh>; may be NULL */
} tn_cuda_pass;

/* Makes session->rtc.workspace, with the job's headers and those that make up for an older toolkit. */
tenon_status tn_cuda_make_workspace(tn_cuda_session *session);

/* Whether kernels get the CUB of the CPU and HIP backends, since the toolkit has none that NVRTC can compile. */
bool tn_cuda_uses_own_cub(const tn_cuda_toolkit *toolkit);

/* A source that NVRTC rejects is not a failure. */
tenon_status tn_cuda_run_pass(const tn_cuda_session *session, tn_cuda_pass pass, tn_rtc_output *output);

/* Adds the expression whose symbol spells the parameters of the function that `address` points to. */
void tn_cuda_add_probe(tn_strings *expressions, const char *address);

/* Emits a kernel, with the parameters that the symbol of its probe spells. */
tenon_status tn_cuda_emit_probed(const tn_cuda_session *session, tenon_kernel_record record, const char *probe_symbol);

/* Emits kernels that are not instances of a template, asking the compiler whatever their symbols do not tell. */
tenon_status tn_cuda_emit_kernels(const tn_cuda_session *session, const tn_strings *symbols);

#endif
