/* A job's pass through hipRTC, and the kernels that it finds. */
#ifndef TN_BACKENDS_HIP_COMPILE_H
#define TN_BACKENDS_HIP_COMPILE_H

#include "backends/gpu/rtc.h"
#include "backends/hip/dwarf.h"
#include "backends/hip/plugin.h"

/* Makes session->workspace, with the dialect, the job's headers and its source. */
tenon_status tn_hip_make_workspace(tn_rtc_session *session);

/* A source that hipRTC rejects is not a failure. */
tenon_status tn_hip_run_pass(const tn_rtc_session *session, const tn_strings *expressions, tn_rtc_output *output);

typedef struct {
  tn_elf elf;
  tn_dwarf dwarf;
  tenon_product *product;
} tn_hip_object;

/* `instance` is the kernel's name among the job's instances, or NULL. */
tenon_status tn_hip_emit_kernel(const tn_hip_object *object, const tn_elf_symbol *code, const char *instance);

#endif
