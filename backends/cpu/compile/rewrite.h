/* Turns preprocessed CUDA into C++, where macros alone cannot.
 *
 *   __global__              a mark that the survey can see; then a function that is always inlined into its entry
 *   __device__ variable     kept, as the host may write to it
 *   __shared__              thread-local to the worker, which runs one block at a time
 *   extern __shared__       the one dynamic array
 *   __launch_bounds__(...)  a call that names the bounds, at the start of the body
 *   asm(...), <<<...>>>     errors that name the feature
 *
 * It looks at a few tokens around each, and decides nothing about which kernels exist. */
#ifndef TN_CPU_COMPILE_REWRITE_H
#define TN_CPU_COMPILE_REWRITE_H

#include "backends/cpu/compile/tokens.h"
#include "backends/cpu/services.h"

/* The alignment that marks a kernel for the survey. */
#define TN_CPU_KERNEL_MARK 2048

/* The parts of dialect/main.cuh follow each other, each but the first starting at its marker. */
typedef struct {
  tn_tokens tokens;
  tn_token *executor, *hooks, *source;
  bool compiler_is_clang, is_checked;
} tn_cpu_unit;

/* `unit` starts zeroed, and points into `preprocessed`. Free it even if this fails. */
tenon_status tn_cpu_unit_read(tn_text *preprocessed, tn_cpu_unit *unit);
void tn_cpu_unit_free(tn_cpu_unit *unit);

/* Each prints the unit, and then `appendix`. In the survey the executor's functions are undefined symbols. */
void tn_cpu_unit_print_for_survey(tn_cpu_unit *unit, const tn_text *appendix, tn_text *out);
void tn_cpu_unit_print_for_image(tn_cpu_unit *unit, bool with_hooks, const tn_text *appendix, tn_text *out);

#endif
