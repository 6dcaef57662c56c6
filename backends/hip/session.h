/* A job's pass through hipRTC, and the kernels that it finds. */
#ifndef TN_BACKENDS_HIP_SESSION_H
#define TN_BACKENDS_HIP_SESSION_H

#include "backends/common/mangled.h"
#include "backends/gpu/rtc.h"
#include "backends/hip/dwarf.h"
#include "backends/hip/internal.h"

/* Makes session->workspace, with the dialect, the job's headers and its source. */
tenon_status tn_hip_make_workspace(tn_rtc_session *session);

/* A source that hipRTC rejects is not a failure. */
tenon_status tn_hip_run_pass(const tn_rtc_session *session, const tn_strings *expressions, tn_rtc_output *output);

/* Where the debugging information has the entry of the function at an address. */
typedef struct {
  uint64_t address;
  size_t at;
} tn_hip_function;

/* Too large for the stack of a caller's thread. It starts zeroed. */
typedef struct {
  tn_elf elf;
  tn_dwarf dwarf;
  tn_hip_function *functions; /* sorted by address; the caller frees them */
  size_t function_count;
  tenon_product *product;
  tn_source_name source;
  tenon_parameter parameters[TN_HIP_PARAMETER_LIMIT];
} tn_hip_object;

/* Opens the debugging information of object->elf, and lists its functions. A source without kernels may have none. */
tenon_status tn_hip_list_functions(tn_hip_object *object);

/* `instance` is the kernel's name among the job's instances, or NULL. It overwrites object->source. */
tenon_status tn_hip_emit_kernel(tn_hip_object *object, const tn_elf_symbol *code, const char *instance);

#endif
